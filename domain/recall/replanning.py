"""What has become of each plan on a card, after the later lines that move one or call one off."""

from collections.abc import Sequence

from ..model.records import Line, Person, State, grouped
from ..model.value import Value
from ..notebook.indexing import CHANGES_A_PLAN, card_term, months_around
from ..notebook.turn import Turn
from ..reading.affairs import Fit
from ..reading.plans import changes_a_plan, moves_a_plan, plans_in, replanned, takes_back_a_change


class Fate(Value):
    is_moved: bool = False
    is_off: bool = False
    later: tuple[Line, ...] = ()
    """The lines that bear on it."""


def fates_of(turn: Turn, plans: Sequence[tuple[Person, Line]]) -> dict[Line, Fate]:
    """Only cards with such a later line are read. These plans count even if they have been replaced since."""
    changes = turn.view.lines_with([{card_term(person.id) for person, _ in plans}, {CHANGES_A_PLAN}])
    cards, asked = {card_term(person.id) for person, _ in changes}, {line for _, line in plans}
    hits = turn.view.lines_with([cards, {CHANGES_A_PLAN, *months_around(turn.today)}])
    by_card = grouped((person, line) for person, line in hits if line.state is State.CURRENT or line in asked)
    return {line: fate for lines in by_card.values() for line, fate in _followed(turn, lines).items()}


def _followed(turn: Turn, lines: Sequence[Line]) -> dict[Line, Fate]:
    """A line that fits several plans alike ends none, and any news of one that was off puts it back in sight."""
    fates: dict[Line, Fate] = {}
    for line in lines:
        reading = turn.read(line)
        earlier = fates.items() if changes_a_plan(reading) else ()
        standing = [plan for plan, fate in earlier if not fate.is_moved or takes_back_a_change(reading)]
        fits = {plan: fit for plan in standing if (fit := replanned(turn.read(plan), reading)) is not Fit.NOT}
        plain = [plan for plan, fit in fits.items() if fit is Fit.PLAINLY]
        plain = [plan for plan in plain if not fates[plan].is_off] or plain
        for plan in fits:
            if plain == [plan]:
                fates[plan] = Fate(is_moved=moves_a_plan(reading), is_off=True, later=(*fates[plan].later, line))
            elif len(plain) != 1:
                fates[plan] = Fate(later=(*fates[plan].later, line))
        if any(plans_in(reading)):
            fates[line] = Fate()
    return fates
