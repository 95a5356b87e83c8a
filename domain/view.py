"""The notebook as one caller may see it. Names and lines are read through it, so the policy precedes any search."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence

from .access import Caller
from .notebook import Notebook
from .records import Card, Line, Link, Person, State

Lens = Callable[[Line], Line | None]
"""Shows a line as it stood at some time, or not at all."""


class View:
    def __init__(self, notebook: Notebook, caller: Caller, lens: Lens | None = None) -> None:
        self._notebook, self._caller, self._lens = notebook, caller, lens
        self._cards: dict[int, Card] = {}

    def card(self, person: Person) -> Card:
        if person.id not in self._cards:
            whole = self._notebook.card(person.id) or Card(person)
            lines = tuple(filter(None, map(self._seen, whole.lines)))
            links = tuple(link for link in whole.links if self._stands(link, person.id))
            self._cards[person.id] = Card(whole.person, lines, links, whole.last_number, whole.revision)
        return self._cards[person.id]

    def person(self, person_id: int) -> Person | None:
        person = self._notebook.person(person_id)
        return person if person and self._caller.knows(person) else None

    def people(self) -> list[Person]:
        return list(filter(self._caller.knows, self._notebook.people()))

    def people_with(self, key: str, limit: int | None = None) -> Sequence[Person]:
        """By a key that no forgotten person has."""
        if not self._caller.tags:
            return self._notebook.people_with(key, limit)
        return list(filter(self._caller.knows, self._notebook.people_with(key)))[:limit]

    def links(self) -> list[Link]:
        return [
            link
            for link in self._notebook.links()
            if self.person(link.person_id) and self._stands(link, link.person_id)
        ]

    def line_counts(self) -> Counter[int]:
        """How many current lines each person has, by their id. Those with none are there too."""
        counts = Counter({person.id: 0 for person in self.people()})
        for person_id, visibility, state, count in self._notebook.line_counts():
            if person_id in counts and state is State.CURRENT and self._caller.sees_lines(visibility, state):
                counts[person_id] += count
        return counts

    def lines_with(self, groups: Sequence[Collection[str]]) -> list[tuple[Person, Line]]:
        """Lines that are not forgotten, each with its person."""
        return [hit for line in self._notebook.lines_with(groups) if (hit := self.with_its_person(line))]

    def with_its_person(self, line: Line | None) -> tuple[Person, Line] | None:
        """None unless it may be found."""
        if (line := self._seen(line)) is None or line.state is State.FORGOTTEN:
            return None
        return (person, line) if (person := self.person(line.person_id)) else None

    def _seen(self, line: Line | None) -> Line | None:
        if line is None or not self._caller.sees(line):
            return None
        return self._lens(line) if self._lens else line

    def _stands(self, link: Link, near_end: int) -> bool:
        if self.person(link.far_end(near_end)) is None:
            return False
        if link.line_id is None:
            return True
        line = self._seen(self._notebook.line(link.line_id))
        return line is not None and line.state is State.CURRENT
