"""When someone was born, whether they have died, and when the owner last met them. The index tells all three."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date

from ..model.periods import PartialDate, Period
from ..model.records import Line, Person, State, grouped
from ..notebook.indexing import DIED, LOST_SOMEONE, birthday_key, born_in, card_term, contact_key, is_a_plain_birthday
from ..notebook.turn import Turn
from ..notebook.view import Hit
from ..people.kin import Kin
from ..reading.events import relatives_who_died

Contact = tuple[date, Line]

_OLDEST = 120


def the_dead(turn: Turn, only: Person | None = None) -> dict[int, Line]:
    """By id, those whom a current line of their own says have died, with that line."""
    groups = [{DIED}, {card_term(only.id)}] if only else [{DIED}]
    return {person.id: line for person, line in turn.view.lines_with(groups) if line.state is State.CURRENT}


def losses_among(turn: Turn, people: Collection[Person]) -> Iterator[Hit]:
    """Each "dad passed away" on a relative's card that may be about one of them. It is only shown, since it may not."""
    kin = Kin(turn)
    for holder, line in turn.view.lines_with([{LOST_SOMEONE}]) if people else ():
        is_linked = line.state is State.CURRENT and turn.view.card(holder).links
        words = relatives_who_died(turn.read(line)) if is_linked else ()
        if any(person in people for word in words for person in kin.meant_by(holder, word)):
            yield holder, line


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
    if born is None or born.year is None or the_dead(turn, person):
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
