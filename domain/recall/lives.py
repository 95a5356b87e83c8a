"""When someone was born, whether they have died, and when the owner last met them. The index tells all three."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date

from ..language.topics import Topic
from ..model.periods import PartialDate, Period
from ..model.records import Line, Person, State, grouped
from ..notebook.indexing import DIED, LOST_SOMEONE, birthday_key, born_in, contact_key, is_a_plain_birthday
from ..notebook.turn import Turn
from ..notebook.view import Hit
from ..people.kin import Kin
from ..reading.events import relatives_who_died

Contact = tuple[date, Line]

_OLDEST = 120
_ONLY_ONE = frozenset({Topic.PARENT, Topic.PARTNER})


def the_dead(turn: Turn) -> Mapping[int, Hit]:
    """By id, each with a current line that says so. That may be a relative's "dad passed away"."""
    return turn.once(_deaths)


def _deaths(turn: Turn) -> dict[int, Hit]:
    hits = turn.view.lines_with([{LOST_SOMEONE}])
    told = {one.id: hit for hit in hits if hit[1].state is State.CURRENT for one in _said_to_have_died(turn, *hit)}
    return told | {hit[0].id: hit for hit in turn.view.lines_with([{DIED}]) if hit[1].state is State.CURRENT}


def _said_to_have_died(turn: Turn, holder: Person, line: Line) -> Iterator[Person]:
    """Only the one parent or partner who was linked by then. A widow may marry again."""
    linked = {link.far_end(holder.id) for link in turn.view.card(holder).links if link.saved_at <= line.saved_at}
    for word in relatives_who_died(turn.read(line)) if linked else ():
        people = Kin(turn).meant_by(holder, word) if not _ONLY_ONE.isdisjoint(word.topics) else ()
        yield from (one for one in people if len(people) == 1 and one.id in linked)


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
