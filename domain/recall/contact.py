"""When the owner last met, rang or wrote to someone. The index has the days, so no line is read to find them."""

from collections.abc import Iterator, Sequence
from datetime import date

from ..model.periods import Period
from ..model.records import Line, Person, State, grouped
from ..notebook.indexing import contact_key
from ..notebook.turn import Turn
from ..notebook.view import Hit

Contact = tuple[date, Line]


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
