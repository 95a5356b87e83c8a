"""Makes each group of cards one. Lines go whole, with their history and what the caller may not see."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from ..language.language import Language
from ..model.records import OWNER_NAME, Card, Line, Link, Pair, Person, State
from ..reading.details import number_in
from ..reading.full_names import is_fuller
from ..text.words import key_of, tag_key
from .draft import Draft
from .notebook import Notebook
from .turn import Turn
from .visibility import keep_the_stricter

Joining = TypeVar("Joining", Link, Pair)
Heirs = Mapping[int, int]
"""For each card that is left or emptied, the card that takes over."""


def merge_groups(turn: Turn, draft: Draft, groups: Sequence[Sequence[Person]]) -> list[Person]:
    """The first of each stays. All go at once, since a link or a doubt may join cards of two groups."""
    heirs = {other.id: kept.id for kept, *others in groups for other in others}
    cards = {person.id: turn.everything.card(person.id) or Card(person) for group in groups for person in group}
    for kept, *others in groups:
        for other in others:
            carry(draft, cards[other.id].lines, kept)
    keep_the_stricter(turn, draft)
    for group in groups:
        _end_repeats(draft, [cards[person.id] for person in group], turn.language)
    links = {link.id: link for card in cards.values() for link in card.links}.values()
    moving = [link for link in links if link.person_id in heirs or link.other_id in heirs]
    relink(draft, moving, heirs, set(links).difference(moving))
    _carry_imports(turn.everything, draft, heirs)
    return [_join_people(draft, group, turn.language) for group in groups]


def name_worth_keeping(person: Person) -> tuple[str, ...]:
    """What stays to find a card that gets another name: its name, unless that only stood in for the owner's."""
    return () if person.is_owner and person.name == OWNER_NAME else (person.name,)


def footing(line: Line) -> object:
    """What must agree, beside their words, for one line to stand in for another."""
    return line.visibility, line.scope and key_of(line.scope), line.valid_from, line.valid_until


def carry(draft: Draft, lines: Sequence[Line], target: Person) -> list[Line]:
    numbers = {number: draft.next_number(target.id) for number in dict.fromkeys(line.number for line in lines)}
    return [draft.put(line, replace(line, person_id=target.id, number=numbers[line.number])) for line in lines]


def relink(draft: Draft, links: Iterable[Link], heirs: Heirs, staying: Iterable[Link]) -> None:
    """A link that would join someone to themselves, or repeat one made with `link`, is dropped."""
    standing = {ends_of(link) for link in staying if link.line_id is None}
    for link in links:
        moved = _between_heirs(link, heirs)
        is_dropped = moved.person_id == moved.other_id or ends_of(moved) in standing
        draft.edit(link, None if is_dropped else moved)
        if link.line_id is None:
            standing.add(ends_of(moved))


def ends_of(link: Link) -> tuple[int, str, int]:
    """The same for two links that say the same."""
    return link.person_id, key_of(link.relation), link.other_id


def _between_heirs(record: Joining, heirs: Heirs) -> Joining:
    one, other = (heirs.get(end, end) for end in (record.person_id, record.other_id))
    return replace(record, person_id=one, other_id=other)


def _end_repeats(draft: Draft, cards: Sequence[Card], language: Language) -> None:
    said: set[object] = set()
    for card in cards:
        with_links = {link.line_id for link in card.links}
        lines = filter(None, map(draft.as_drafted, card.current))
        saying = {line: (number_in(line.text, language) or line.text, footing(line)) for line in lines}
        for line, what in saying.items():
            if what in said and line.id not in with_links:
                draft.end(line, State.REPLACED)
        said.update(saying.values())


def _carry_imports(notebook: Notebook, draft: Draft, heirs: Heirs) -> None:
    """A card's contacts feed the merged one from now on, and what waits in `review` is about that."""
    for gone, heir in heirs.items():
        for origin in notebook.origins_of(gone):
            draft.put(origin, replace(origin, person_id=heir))
        for proposal in notebook.proposals(gone):
            draft.put(proposal, replace(proposal, person_id=heir))
    paired: set[frozenset[int]] = set()
    # Of two pairs that become one, a “keep both” outlasts a doubt, and one that need not move outlasts one that must.
    for pair in sorted(notebook.pairs(), key=lambda p: (not p.kept, p.person_id in heirs or p.other_id in heirs)):
        moved = _between_heirs(pair, heirs)
        ends = frozenset((moved.person_id, moved.other_id))
        draft.edit(pair, None if len(ends) == 1 or ends in paired else moved)
        paired.add(ends)


def _join_people(draft: Draft, group: Sequence[Person], language: Language) -> Person:
    kept, *others = group
    name = kept.name
    for other in others:
        draft.edit(other, None)
        name = other.name if is_fuller(other.name, name, language) else name
    lent = (one for person in group for one in (*name_worth_keeping(person), *person.aliases))
    merged = replace(
        kept,
        name=name,
        aliases=with_names((), lent, but=[name]),
        former_names=with_names((), (one for person in group for one in person.former_names), but=[name]),
        tags=with_tags((), (tag for person in group for tag in person.tags)),
        is_owner=any(person.is_owner for person in group),
        imported=any(person.imported for person in group),
    )
    return draft.put(kept, merged)


def with_tags(ours: Sequence[str], new: Iterable[str], but: Iterable[str] = ()) -> tuple[str, ...]:
    return with_names(ours, new, ("", *but), tag_key)


def with_names(
    ours: Sequence[str], new: Iterable[str], but: Iterable[str] = (), keyed: Callable[[str], str] = key_of
) -> tuple[str, ...]:
    """Adds each that is not there already, whatever its capitals and accents."""
    known, added = set(map(keyed, (*ours, *but))), dict[str, str]()
    for name in new:
        added.setdefault(keyed(name), name)
    return (*ours, *(name for key, name in added.items() if key not in known))
