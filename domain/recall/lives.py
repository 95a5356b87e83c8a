"""When someone was born, how old they are and whether they have died. The index tells all three."""

from collections.abc import Collection

from ..model.periods import PartialDate
from ..model.records import Line, Person, State
from ..notebook.indexing import DIED, birthday_key, born_in, card_term, is_a_plain_birthday
from ..notebook.turn import Turn

_OLDEST = 120


def the_dead(turn: Turn, only: Person | None = None) -> set[int]:
    """The ids of those whom a current line says have died."""
    groups = [{DIED}, {card_term(only.id)}] if only else [{DIED}]
    return {person.id for person, line in turn.view.lines_with(groups) if line.state is State.CURRENT}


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
