"""`merge` and `move`. Both carry whole lines, with their history and what the caller may not see."""

from collections.abc import Sequence
from dataclasses import replace

from ..changes import Action
from ..names.choosing import choose, choose_or_make_owner, name_at, person_at
from ..names.mention import Mention
from ..records import Card, Line, Link, Person, State
from ..replies.outcome import Kind, Outcome, Section, refusal
from ..text.words import key_of
from ..turn import Turn
from .browsing import card_note
from .line_numbers import current, numbers_at, whole_card
from .pairs import next_in_review


def merge(turn: Turn, at: int) -> Outcome:
    message, usage = turn.message, "merge NAME and NAME"
    has_joiner = not {"and", "with", "into"}.isdisjoint(message.keys[at:])
    kept, mention = person_at(turn, at, usage, surnames=has_joiner)
    second = message.skip(mention.last, "and", "with", "into")
    if second == len(message):
        raise refusal(f"That needs two names, as in {turn.example(usage)}.")
    other = choose(turn, _besides(_final_name(turn, second, usage), kept))
    if other.id == kept.id:
        raise refusal(
            f"Both names mean {kept.name}. Tell two cards apart by number, as in {turn.example('merge #1 and #2')}."
        )
    if message[mention.last].key == "into":
        kept, other = other, kept
    merged = merge_people(turn, kept, other)
    lead = f"Merged {other.name} into {kept.name}."
    hint = f"Take that back with {turn.example('undo')}."
    return Outcome(
        Kind.DONE,
        lead,
        [Section(merged, note=card_note(turn, merged))],
        next_in_review(turn, kept, other),
        hint=hint,
        change=turn.draft.finish(Action.MERGE),
    )


def merge_people(turn: Turn, kept: Person, other: Person) -> Person:
    ours, theirs = whole_card(turn, kept), whole_card(turn, other)
    said = {(line.text, line.visibility) for line in ours.current}
    with_links = {link.line_id for link in theirs.links}
    for line in _carry(turn, theirs.lines, kept):
        if line.state is State.CURRENT and (line.text, line.visibility) in said and line.id not in with_links:
            turn.draft.end(line, State.REPLACED)
    _relink(turn, theirs.links, other, ours)
    _carry_imports(turn, other, kept)
    turn.draft.edit(other, None)
    merged = replace(
        kept,
        aliases=_distinct(
            (*kept.aliases, *([] if other.is_owner and other.name == "Me" else [other.name]), *other.aliases), kept.name
        ),
        former_names=_distinct((*kept.former_names, *other.former_names), kept.name),
        tags=_distinct((*kept.tags, *other.tags), ""),
        is_owner=kept.is_owner or other.is_owner,
        imported=kept.imported or other.imported,
    )
    return turn.draft.put(kept, merged)


def move(turn: Turn, at: int) -> Outcome:
    message, usage = turn.message, "move NAME 2 to NAME"
    person, mention = person_at(turn, at, usage)
    at_to = message.keys.index("to", mention.last) if "to" in message.keys[mention.last : -1] else 0
    if not at_to or not (numbers := numbers_at(turn, mention.last, at_to)):
        raise refusal(f"Give the line’s number and who gets it, as in {turn.example(usage)}.")
    for number in numbers:
        current(turn, turn.view.card(person), number)
    target = choose_or_make_owner(turn, _besides(_final_name(turn, at_to + 1, usage), person))
    if target.id == person.id:
        raise refusal(f"That line is on {person.name}’s card already.")
    card = whole_card(turn, person)
    moved = _carry(turn, [line for line in card.lines if line.number in numbers], target)
    links = [link for link in card.links if link.line_id in {line.id for line in moved}]
    _relink(turn, links, person, whole_card(turn, target))
    section = Section(target, [line for line in moved if line.state is State.CURRENT])
    return Outcome(Kind.DONE, f"Moved from {person.name}.", [section], change=turn.draft.finish(Action.MOVE))


def _carry_imports(turn: Turn, source: Person, target: Person) -> None:
    """Its contacts feed the merged card from now on, and what waits in `review` is about that."""
    for origin in turn.notebook.origins_of(source.id):
        turn.draft.put(origin, replace(origin, person_id=target.id))
    for proposal in turn.notebook.proposals(source.id):
        turn.draft.put(proposal, replace(proposal, person_id=target.id))
    paired = {end for pair in turn.notebook.pairs(target.id) for end in (pair.person_id, pair.other_id)} | {target.id}
    for pair in turn.notebook.pairs(source.id):
        one, other = (target.id if end == source.id else end for end in (pair.person_id, pair.other_id))
        turn.draft.edit(pair, None if {one, other} <= paired else replace(pair, person_id=one, other_id=other))


def _final_name(turn: Turn, first: int, usage: str) -> Mention:
    mention = name_at(turn, first)
    if mention.people and mention.last < len(turn.message):
        raise refusal(f"There are more words after “{mention.typed}”. Say it as in {turn.example(usage)}.")
    return mention


def _besides(mention: Mention, person: Person) -> Mention:
    """The second name does not mean the first person, if it could mean someone else."""
    return replace(mention, people=tuple(other for other in mention.people if other.id != person.id) or mention.people)


def _carry(turn: Turn, lines: Sequence[Line], target: Person) -> list[Line]:
    numbers = {number: turn.draft.next_number(target.id) for number in dict.fromkeys(line.number for line in lines)}
    return [turn.draft.put(line, replace(line, person_id=target.id, number=numbers[line.number])) for line in lines]


def _relink(turn: Turn, links: Sequence[Link], source: Person, target: Card) -> None:
    """A link that would join someone to themselves, or repeat one made with `link`, is dropped."""
    standing = {(link.person_id, key_of(link.relation), link.other_id) for link in target.links if link.line_id is None}
    for link in links:
        ends = [target.person.id if end == source.id else end for end in (link.person_id, link.other_id)]
        is_dropped = ends[0] == ends[1] or (ends[0], key_of(link.relation), ends[1]) in standing
        turn.draft.edit(link, None if is_dropped else replace(link, person_id=ends[0], other_id=ends[1]))


def _distinct(names: Sequence[str], but: str) -> tuple[str, ...]:
    by_key: dict[str, str] = {}
    for name in names:
        by_key.setdefault(key_of(name), name)
    return tuple(name for key, name in by_key.items() if key != key_of(but))
