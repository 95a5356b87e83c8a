"""The notebook as one caller may see it. Names and lines are read through it, so the policy precedes any search."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from datetime import datetime
from functools import cached_property
from itertools import filterfalse, islice

from ..model.access import Caller, Right
from ..model.changes import Action, Change, Entry
from ..model.records import Card, Line, Link, Person, State, Visibility
from ..reading.name_keys import Key, tag_order
from ..text.words import tag_key
from .notebook import Notebook

_MAY_START_A_CARD = frozenset({Action.SAVE, Action.FIX, Action.ADD_PERSON, Action.LINK})


def is_named_outright(person: Person) -> bool:
    """By an address book or a tag, whatever the lines say."""
    return person.imported or person.is_owner or bool(person.tags)


def starts_a_bare_card(change: Change) -> bool:
    """As `new person` and `link` do, where no line is behind the name."""
    return change.entry.action in (Action.ADD_PERSON, Action.LINK) and not _lines_behind(change)


class PrivateNames:
    """A private "boyfriend is Tom Ray" starts a card for Tom, and so does a private "Tom Ray is ill"."""

    def __init__(self, notebook: Notebook) -> None:
        self._notebook = notebook

    def include(self, person: Person) -> bool:
        card = None if is_named_outright(person) else self._notebook.card(person.id)
        if card is None or any(line.visibility is Visibility.ORDINARY for line in card.lines):
            return False
        if not all(self._is_kept_back(link.line_id) for link in card.links):
            return False
        start = self._start_of(card)
        if card.lines or card.links:
            return not (start and starts_a_bare_card(start))
        # The line has been moved, unlinked or undone since, and the name still comes from it.
        return start is not None and any(self._is_kept_back(id_, start) for id_ in _lines_behind(start))

    def _is_kept_back(self, line_id: int | None, saved_by: Change | None = None) -> bool:
        if line_id is None:
            return False
        as_saved = (edit.after for edit in saved_by.edits if edit.key == (Line, line_id)) if saved_by else iter(())
        line = self._notebook.line(line_id) or next(as_saved, None)
        return not isinstance(line, Line) or line.visibility is not Visibility.ORDINARY

    def _start_of(self, card: Card) -> Change | None:
        """Ids only grow, so the search ends at the first card that is no newer."""
        records: list[Line | Link] = [*card.lines, *card.links]
        earliest = min((record.saved_at for record in records), default=None)
        for entry in self._possible_starts:
            if entry.id > card.revision or (earliest and entry.at > earliest):
                continue
            change = self._notebook.change(entry.id)
            started = [e.record.id for e in change.edits if e.key[0] is Person and not e.before] if change else []
            if started and min(started) <= card.person.id:
                return change if card.person.id in started else None
        return None

    @cached_property
    def _possible_starts(self) -> list[Entry]:
        return [entry for entry in self._notebook.entries() if entry.action in _MAY_START_A_CARD]


def _lines_behind(change: Change) -> set[int]:
    made = [edit.after for edit in change.edits if edit.before is None]
    return {one.id for one in made if isinstance(one, Line)} | {
        one.line_id for one in made if isinstance(one, Link) and one.line_id
    }


Hit = tuple[Person, Line]
"""A line, with the person on whose card it is."""
Lens = Callable[[Line], Line | None]
"""Shows a line as it stood at some time, or not at all."""


class View:
    def __init__(
        self, notebook: Notebook, caller: Caller, lens: Lens | None = None, left_out: Collection[int] = ()
    ) -> None:
        self._left_out = left_out
        self._notebook, self._caller, self._lens = notebook, caller, lens
        self._tags = set(map(tag_key, caller.tags))
        self._cards: dict[int, Card] = {}
        self._private_names = PrivateNames(notebook)

    @property
    def last_change(self) -> int:
        return self._notebook.last_ids().change

    def card(self, person: Person) -> Card:
        if card := self._cards.get(person.id):
            return card
        card = self._notebook.card(person.id) or Card(person)
        if self._lens or card.links or not self._caller.sees_everything:
            lines = tuple(filter(None, map(self._seen, card.lines)))
            links = tuple([link for link in card.links if self._stands(link, person.id)])
            card = Card(card.person, lines, links, card.last_number, card.revision)
        self._cards[person.id] = card
        return card

    def person(self, person_id: int) -> Person | None:
        person = self._notebook.person(person_id)
        return person if person and self._knows(person) else None

    def people(self) -> list[Person]:
        return list(filter(self._knows, self._notebook.people()))

    def people_with(self, key: str, limit: int | None = None) -> Sequence[Person]:
        """By a key that no forgotten person has."""
        if self._caller.may(Right.MANAGE):
            people = self._notebook.people_with(key, limit and limit + len(self._left_out))
            return [person for person in people if person.id not in self._left_out][:limit]
        found = filter(self._knows, self._notebook.people_with(key, None if self._caller.tags else limit))
        return list(islice(filterfalse(self._private_names.include, found), limit))

    def people_starting(self, prefix: str, limit: int, offset: int = 0) -> Sequence[Person]:
        """By the start of a key. Such lists, counts and tags are the owner's alone."""
        return self._notebook.people_with_keys_starting(prefix, limit, offset) if self._caller.may(Right.MANAGE) else ()

    def people_in_order(self, tag: str, limit: int, offset: int = 0) -> Sequence[Person]:
        return self.people_starting(tag_order(tag) if tag else Key.ORDER, limit, offset)

    def count_people(self, tag: str = "") -> int:
        prefix = tag_order(tag) if tag else Key.ORDER
        return self._notebook.count_keys_starting(prefix) if self._caller.may(Right.MANAGE) else 0

    def tags(self, limit: int) -> list[str]:
        """Each as the first card that has it spells it."""
        keys = self._notebook.keys_starting(Key.TAG, limit) if self._caller.may(Right.MANAGE) else ()
        holders = ((key, person) for key in keys for person in self._notebook.people_with(key, 1))
        return [next(tag for tag in person.tags if Key.TAG + tag_key(tag) == key) for key, person in holders]

    def links(self) -> list[Link]:
        return [
            link
            for link in self._notebook.links()
            if self.person(link.person_id) and self._stands(link, link.person_id)
        ]

    def line_counts(self) -> Counter[int]:
        """How many current lines each person has, by their id. Those with none are there too."""
        rows = self._notebook.line_counts()
        is_owner = self._caller.may(Right.MANAGE)
        in_the_open = {person_id for person_id, visibility, *_ in rows if visibility is Visibility.ORDINARY}
        people = (x for x in self.people() if is_owner or x.id in in_the_open or not self._private_names.include(x))
        counts = Counter({person.id: 0 for person in people})
        for person_id, visibility, state, count in rows:
            if person_id in counts and state is State.CURRENT and self._caller.sees_lines(visibility, state):
                counts[person_id] += count
        return counts

    def ids_with(self, groups: Sequence[Collection[str]]) -> set[int]:
        """To choose among lines that this view has given."""
        return {line_id for line_id, _ in self._notebook.ids_with(groups)}

    def lines_keyed(self, prefix: str) -> list[tuple[Line, str]]:
        """Each line that has a key which starts so, with that key."""
        keyed = (
            (self._notebook.line(int(key.rpartition(" ")[2])), key) for key in self._notebook.keys_starting(prefix)
        )
        return [(seen, key) for line, key in keyed if (seen := self._seen(line))]

    def lines_with(self, groups: Sequence[Collection[str]]) -> list[Hit]:
        """Lines that are not forgotten, each with its person."""
        return [hit for line in self._notebook.lines_with(groups) if (hit := self.with_its_person(line))]

    def just_saved(self, since: datetime | None = None) -> list[Hit]:
        """The lines that the caller's own last change wrote, as they stand. None unless it saved, fixed or moved."""
        entry = next((one for one in self._notebook.entries() if one.author == self._caller.author), None)
        if entry is None or entry.action not in (Action.SAVE, Action.FIX, Action.MOVE) or (since and entry.at < since):
            return []
        change = self._notebook.change(entry.id)
        lines = (self._notebook.line(e.record.id) for e in (change.edits if change else ()) if e.key[0] is Line)
        return [hit for line in lines if (hit := self.with_its_person(line)) and hit[1].state is State.CURRENT]

    def with_its_person(self, line: Line | None) -> Hit | None:
        """None unless it may be found."""
        if (line := self._seen(line)) is None or self._was_forgotten(line):
            return None
        return (person, line) if (person := self.person(line.person_id)) else None

    def _knows(self, person: Person) -> bool:
        if person.forgotten or person.id in self._left_out:
            return False
        return not self._tags or not self._tags.isdisjoint(map(tag_key, person.tags))

    def _seen(self, line: Line | None) -> Line | None:
        if line is None or not self._caller.sees(line):
            return None
        if line.state is not State.CURRENT and not self._caller.may(Right.MANAGE) and self._was_forgotten(line):
            return None
        return self._lens(line) if self._lens else line

    def _was_forgotten(self, line: Line) -> bool:
        if line.state is State.REPLACED and (card := self._notebook.card(line.person_id)):
            return card.was_forgotten(line)
        return line.state is State.FORGOTTEN

    def _stands(self, link: Link, near_end: int) -> bool:
        if self.person(link.far_end(near_end)) is None:
            return False
        if link.line_id is None:
            return True
        line = self._seen(self._notebook.line(link.line_id))
        return line is not None and line.state is State.CURRENT
