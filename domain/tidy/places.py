"""Where people live and work: what a card says of it, and the cards that say two things."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum
from functools import cached_property

from ..actions.commands import LeaveLines, Replace, ThenTidy
from ..actions.lines import is_left_alone
from ..actions.outcome import Choice, Said
from ..language.topics import Shape, Topic
from ..model.records import Line, Person
from ..notebook.indexing import topic_term
from ..reading.name_keys import after_own_name
from ..reading.reader import Reading
from ..recall.rivals import rivals
from ..text.shapes import has_email, phone_numbers
from .findings import Finding, Survey, Untidy
from .repeats import plainly

# Each line is compared with each, so only a card's newest are.
_MOST_COMPARED = 12


class Place(Enum):
    """An employer and a role are two halves of one job, and never each other’s rival. The values are topics."""

    ADDRESS = Topic.ADDRESS
    EMPLOYER = Topic.EMPLOYER
    ROLE = Shape.ROLE

    def is_told_by(self, reading: Reading) -> bool:
        if self is Place.ADDRESS:
            return bool(reading.about(Topic.ADDRESS))
        if not reading.about(Topic.JOB):
            return False
        return bool(reading.about(self.value)) or (self is Place.ROLE and not reading.about(Topic.EMPLOYER))


class Places:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._turn = survey, survey.turn

    def telling(self, lines: Sequence[Line], place: Place, *, least: int = 1) -> list[Line]:
        """Those that tell of it. Where fewer than `least` could, none is read."""
        likely = [line for line in lines if line.id in self._likely[place]]
        likely = [line for line in likely if not has_email(line.text) and not phone_numbers(line.text)]
        if len(likely) < least:
            return []
        return [line for line in likely if place.is_told_by(self._turn.read(line))]

    def outdated(self, kind: Untidy) -> Iterator[Finding]:
        """Lines that only repeat each other are left to `repeats`."""
        places = [Place.ADDRESS] if kind is Untidy.ADDRESSES else [Place.EMPLOYER, Place.ROLE]
        for person in self._survey.people:
            seen = self._survey.lines(person)
            distinct = list({(plainly(after_own_name(person, one.text)), one.scope): one for one in seen}.values())
            pairs = [pair for place in places for pair in self._rivals(person, distinct, place)]
            lines = sorted({line for pair in pairs for line in pair}, key=self._newness)
            if lines and not is_left_alone(self._turn, lines):
                fixes = list(self._fixes(person, lines, kind))
                yield Finding(kind, Said(f"tidy.has_two_{kind}"), [(person, lines)], fixes)

    def _fixes(self, person: Person, lines: Sequence[Line], kind: Untidy) -> Iterator[Choice]:
        who, newest = self._survey.as_it_stands(person), lines[-1]
        for line in lines:
            # An older line was true until the newest began.
            is_older = self._turn.validity(line).first_day < self._turn.validity(newest).first_day
            ending = Replace(who, (line.number,), newest.number if is_older else None)
            yield Choice(Said("tidy.replace", person=person, line=line), ThenTidy(ending))
        yield Choice(Said(f"tidy.leave_{kind}", person=person), LeaveLines(who, tuple(x.number for x in lines)))

    def _rivals(self, person: Person, lines: Sequence[Line], place: Place) -> Iterator[tuple[Line, Line]]:
        telling = self.telling(lines, place, least=2)[-_MOST_COMPARED:]
        for line in telling if len(telling) > 1 else ():
            others = replace(self._survey.whole(person), lines=tuple(one for one in telling if one is not line))
            yield from ((line, old) for old in rivals(self._turn, others, line))

    def _newness(self, line: Line) -> tuple[object, ...]:
        return self._turn.validity(line).order(self._turn.today)

    @cached_property
    def _likely(self) -> dict[Place, set[int]]:
        """An imported “job title” may be one that the language does not know."""
        language = self._turn.language
        having, title = self._survey.ids_with, [language.stem(x.split()[-1]) for x in language.statements.role_labels]
        return {
            Place.ADDRESS: having(topic_term(Topic.ADDRESS)),
            Place.EMPLOYER: having(topic_term(Topic.EMPLOYER)) & having(topic_term(Topic.JOB)),
            Place.ROLE: having(topic_term(Shape.ROLE), *title),
        }
