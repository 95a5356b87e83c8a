"""Whether two lines tell the same thing in different layouts, and what follows from that for who may see them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise, product

from ..language.language import Language
from ..language.topics import Shape
from ..model.contacts import Field
from ..model.records import Line, Pair, Person, Visibility
from ..model.value import Value
from ..reading.details import detail_of
from ..reading.name_keys import after_own_name
from ..reading.reader import Reading
from ..text.shapes import Reach
from .draft import Draft
from .notebook import Notebook
from .turn import Turn

_LONG_ENOUGH_RUN_TOGETHER = 8
_Sides = dict[int | None, list[Line]]
"""The lines of one card, by the card that each comes from. None for those that are new."""


class Substance(Value):
    """A line without its layout."""

    words: frozenset[str]
    value: frozenset[str]
    """The same without the label of a detail, such as "home address"."""
    run_together: str
    telltales: frozenset[object]
    """Each is enough by itself: the day of a birthday, or a house and its street."""
    reach: Reach

    @classmethod
    def of(cls, text: str, language: Language) -> "Substance":
        reading, detail = Reading(text, language), detail_of(text, language)
        words, has_a_street = reading.words, any(value.shape is Shape.STREET for value in reading.values)
        is_a_day = detail is not None and detail.field in (Field.BIRTHDAY, Field.DATE)
        days = [when for found in reading.dates for when in found.readings if when.day] if is_a_day else []
        is_an_address = (detail is not None and detail.field is Field.ADDRESS) or has_a_street
        houses = [(one.key, two.key) for one, two in pairwise(words) if one.key[0].isdigit()] if is_an_address else []
        telltales = frozenset([*((when.month, when.day) for when in days), *houses])
        run_together = "".join(word.key for word in words)
        stems, value = _stems(text, language), _stems(detail.value if detail else text, language)
        return cls(stems, value, run_together, telltales, Reach.of([text], [text]))

    def tells(self, other: "Substance") -> bool:
        """Whether someone who reads this learns what the other says, or a telling part of it."""
        is_a_part = (len(self.value) > 1 or any(map(str.isdigit, self.value))) and self.value <= other.words
        is_run_in = len(other.run_together) >= _LONG_ENOUGH_RUN_TOGETHER and other.run_together in self.run_together
        return (
            self.run_together == other.run_together
            or is_run_in
            or is_a_part
            or (bool(other.value) and other.value <= self.words)
            or not self.telltales.isdisjoint(other.telltales)
            or bool(self.reach.shared_with(other.reach))
        )

    def is_in(self, other: "Substance") -> bool:
        """For a tag, where one word is enough: "Diabetes" gives away "has type 2 diabetes"."""
        return self.tells(other) or (bool(self.words) and self.words <= other.words)


def _stems(text: str, language: Language) -> frozenset[str]:
    keys = (word.key for word in language.message(text).words)
    return frozenset(
        language.stem(x) for x in keys if not language.is_small(x) and x not in language.statements.streets
    )


def keep_the_stricter(turn: Turn, draft: Draft) -> list[Line]:
    """Where a draft brings lines together that tell the same, each gets the stricter setting. Gives those it raised.

    A new card that may be someone's duplicate counts as theirs, or the words would be out until the two are merged.
    """
    arriving: dict[int, _Sides] = defaultdict(lambda: defaultdict(list))
    for edit in draft.edits:
        came_from = edit.before.person_id if isinstance(edit.before, Line) else None
        if isinstance(edit.after, Line) and came_from != edit.after.person_id:
            arriving[edit.after.person_id][came_from].append(edit.after)
    notebook, last_id = turn.everything, turn.everything.last_ids().person
    doubles, raised = possible_doubles(notebook, draft), list[Line]()
    for person_id, arrivals in arriving.items():
        others = doubles.get(person_id, [])
        cards = filter(None, (notebook.card(id_) for id_ in (person_id, *others) if id_ <= last_id))
        here = list(filter(None, (draft.as_drafted(line) for card in cards for line in card.lines)))
        sides: _Sides = {person_id: [line for line in here if line.person_id == person_id]}
        sides.update(arrivals)
        elsewhere = [line for line in here if line.person_id in others]
        if any(line.visibility for line in chain(elsewhere, *sides.values())):
            person = notebook.person(person_id) or Person(person_id, "")
            raised += _raise(draft, draft.as_drafted(person) or person, sides, elsewhere, turn.language)
    return raised


def possible_doubles(notebook: Notebook, draft: Draft) -> dict[int, list[int]]:
    doubles = defaultdict(list)
    for pair in (*notebook.pairs(), *(edit.after for edit in draft.edits)):
        if isinstance(pair, Pair) and not pair.kept:
            doubles[pair.person_id].append(pair.other_id)
            doubles[pair.other_id].append(pair.person_id)
    return doubles


def _raise(draft: Draft, person: Person, sides: _Sides, elsewhere: list[Line], language: Language) -> Iterator[Line]:
    """Lines that were together already stay as the owner left them."""
    read = {x.id: Substance.of(after_own_name(person, x.text), language) for x in chain(elsewhere, *sides.values())}
    for side, lines in sides.items():
        others = [line for other, some in sides.items() if other != side for line in some]
        kept_back = [line for line in (*others, *(elsewhere if side != person.id else ())) if line.visibility]
        needed: dict[int, Visibility] = defaultdict(lambda: Visibility.ORDINARY)
        for line, secret in product(lines, kept_back):
            if secret.visibility > line.visibility and read[line.id].tells(read[secret.id]):
                needed[line.number] = max(needed[line.number], secret.visibility)
        for line in lines:
            if needed[line.number] > line.visibility:
                yield draft.put(line, replace(line, visibility=needed[line.number]))
