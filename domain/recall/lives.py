"""When someone was born, whether they have died, and when the owner last met them. The index tells all three."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from ..language.topics import SEXES, Topic
from ..model.periods import PartialDate, Period
from ..model.records import Line, Person, State, grouped
from ..notebook.indexing import DIED, LOST_SOMEONE, birthday_key, born_in, contact_key, is_a_plain_birthday
from ..notebook.turn import Turn
from ..notebook.view import Hit
from ..people.kin import Kin, far_person
from ..reading.events import relatives_who_died, tells_of_death
from ..reading.verbs import is_past_tense

Contact = tuple[date, Line]

_OLDEST, _LATELY = 120, timedelta(365)
_ONLY_ONE = frozenset({Topic.PARENT, Topic.PARTNER})


class Loss(NamedTuple):
    """A death that is told on a relative's card, and someone whose it may be."""

    person: Person
    told_in: Hit
    is_sure: bool


def the_dead(turn: Turn) -> Mapping[int, Hit]:
    """By id, each with a current line that says so. That may be a relative's "dad passed away"."""
    return turn.once(_deaths)


def losses(turn: Turn) -> list[Loss]:
    return turn.once(_losses)


def _deaths(turn: Turn) -> dict[int, Hit]:
    own = {hit[0].id: hit for hit in turn.view.lines_with([{DIED}]) if hit[1].state is State.CURRENT}
    return {one.person.id: one.told_in for one in losses(turn) if one.is_sure} | own


def _losses(turn: Turn) -> list[Loss]:
    kin, found = Kin(turn), list[Loss]()
    for holder, line in (hit for hit in turn.view.lines_with([{LOST_SOMEONE}]) if hit[1].state is State.CURRENT):
        # A widow may marry again.
        tied = {far_person(one, holder) for one in kin.ties_of(holder) if one.link.saved_at <= line.saved_at}
        for word in relatives_who_died(turn.read(line)) if tied else ():
            people = kin.meant_by(holder, word)
            is_one = len(people) == 1 and not _ONLY_ONE.isdisjoint(word.topics) and _is_lately(turn, line)
            is_one = is_one and SEXES & word.topics <= kin.likely_sex(people[0])
            found += [Loss(x, (holder, line), is_one and not _lives_on(turn, x, line)) for x in people if x in tied]
    return found


def _is_lately(turn: Turn, line: Line) -> bool:
    return all(line.day - one.period.last < _LATELY for one in turn.read(line).periods)


def _lives_on(turn: Turn, person: Person, death: Line) -> bool:
    """Their own card has since told of them in the present."""
    since = (turn.read(line) for line in turn.view.card(person).current if line.id > death.id)
    return any(not is_past_tense(x.message.keys, turn.language) and not tells_of_death(x) for x in since)


def birthday_of(turn: Turn, person: Person, among: Collection[Line] | None = None) -> PartialDate | None:
    """From the newest line that states it, outside `review`. Another may add the year."""
    keys = turn.everything.keys_starting(birthday_key(person.id))
    if len(keys) == 1 and is_a_plain_birthday(keys[0]) and among is None and turn.lens is None:
        return born_in(keys[0])
    keyed = turn.view.lines_keyed(birthday_key(person.id))
    lines = [(line, key) for line, key in keyed if line.state is State.CURRENT and (among is None or line in among)]
    stated = [
        born_in(key) for _, key in sorted(lines, key=lambda one: (not one[0].may_replace, one[0].id), reverse=True)
    ]
    with_a_year = (born for born in stated if born.year and (born.month, born.day) == (stated[0].month, stated[0].day))
    return next(with_a_year, stated[0]) if stated else None


def age_of(turn: Turn, person: Person) -> int | None:
    """An age needs a year, and someone who has died has none."""
    born, today = birthday_of(turn, person), turn.today
    if born is None or born.year is None or person.id in the_dead(turn):
        return None
    age = today.year - born.year - (born.first_day(today.year) > today)
    return age if 0 <= age <= _OLDEST else None


def contacts_with(turn: Turn, person: Person) -> Iterator[Contact]:
    """The latest first."""
    return _seen(turn, turn.everything.keys_starting(contact_key(person.id)))


def last_contact(turn: Turn, person: Person) -> Contact | None:
    return next(contacts_with(turn, person), None)


def last_contacts(turn: Turn) -> dict[Person, Contact]:
    by_card = grouped((key.partition(" ")[0], key) for key in turn.everything.keys_starting(contact_key()))
    latest = filter(None, (next(_seen(turn, keys), None) for keys in by_card.values()))
    return {person: one for one in latest if (person := turn.view.person(one[1].person_id)) and not person.is_owner}


def contacts_during(turn: Turn, period: Period) -> list[Hit]:
    first, last = period.first.isoformat(), period.last.isoformat()
    keys = [key for key in turn.everything.keys_starting(contact_key()) if first <= key.split()[1] <= last]
    return [(person, line) for _, line in _seen(turn, keys) if (person := turn.view.person(line.person_id))]


def _seen(turn: Turn, keys: Sequence[str]) -> Iterator[Contact]:
    for day, line_id in sorted(((key.split()[1], int(key.split()[2])) for key in keys), reverse=True):
        hit = turn.view.with_its_person(turn.everything.line(line_id))
        if hit and hit[1].state is State.CURRENT:
            yield date.fromisoformat(day), hit[1]
