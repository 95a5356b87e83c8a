"""Which reminders, promises and loans are open, and when each is due. A later line may have closed one."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from ..language.topics import Topic
from ..model.periods import shifted
from ..model.records import AGENT, OWNER, Line, Person, State, grouped
from ..model.value import Value
from ..notebook.indexing import DEED, card_term, matter_term
from ..notebook.turn import Turn
from ..reading.affairs import Affair, Deed, Matter, affair_of, deeds_in, fit
from ..reading.appointed import when_of
from ..reading.gist import Fit
from .lives import last_contact

_EARLIEST, _NEARLY_ON_TIME = timedelta(14), timedelta(hours=2)


class Thing(Value):
    person: Person
    line: Line
    affair: Affair
    closed_by: Line | None = None
    since: tuple[Line, ...] = ()
    """Later lines that pay a part of it, or may have been meant to close it."""


def thing_of(turn: Turn, person: Person, line: Line) -> Thing | None:
    """In a line by someone the notebook is shared with, "me" is not the owner."""
    is_the_owners = line.author == OWNER or line.author.startswith(AGENT)
    affair = affair_of(turn.read(line)) if is_the_owners else None
    return Thing(person, line, affair) if affair else None


def things(turn: Turn, terms: Collection[str] = (), among: Collection[Person] | None = None) -> list[Thing]:
    """Open and closed, oldest first. `terms` are those of the index, and with none it gives every matter."""
    cards = [] if among is None else [{card_term(person.id) for person in among}]
    wanted = turn.view.ids_with([*cards, terms]) if terms else None
    every = set(map(matter_term, Matter))
    ids = {id_ for _, id_ in turn.everything.ids_with([*cards, terms or every])}
    hits = turn.view.lines_with([set(map(card_term, ids)), every]) if ids else ()
    latest = {(person, line.number): (person, line) for person, line in hits}.values()
    by_card = grouped((one.person, one) for one in (thing_of(turn, *hit) for hit in latest) if one)
    deeds = turn.view.lines_with([set(map(card_term, ids)), {DEED}]) if ids else []
    later = grouped((person, line) for person, line in deeds if line.author == OWNER and _stands(turn, person, line))
    found = (one for person, some in by_card.items() for one in followed(turn, some, later.get(person, ())))
    current = (one for one in found if one.line.state is State.CURRENT)
    return sorted((one for one in current if wanted is None or one.line.id in wanted), key=lambda one: one.line.id)


def open_things(turn: Turn, matters: Iterable[Matter], among: Collection[Person] | None = None) -> list[Thing]:
    return [one for one in things(turn, set(map(matter_term, matters)), among) if not one.closed_by]


def lines_fitted(turn: Turn, person: Person, deeds: Sequence[Deed]) -> Iterator[Line]:
    """Whatever on the card they fit, open or not. Finding out what is open means reading every deed too."""
    for _, line in turn.view.lines_with([{card_term(person.id)}, set(map(matter_term, Matter))]) if deeds else ():
        if (affair := affair_of(turn.read(line))) and any(fit(affair, deed) is not Fit.NOT for deed in deeds):
            yield line


def followed(turn: Turn, some: Sequence[Thing], later: Iterable[Line]) -> list[Thing]:
    """One card's things, after these lines of it. Where a deed fits several alike, it closes none."""
    state = {one.line.id: one for one in some}
    for line in sorted(later, key=lambda line: line.number):
        earlier = [one for one in state.values() if _was_open_for(one, line)]
        deeds = deeds_in(turn.read(line)) if earlier else []
        fitting = ((one, max(fit(one.affair, deed) for deed in deeds)) for one in earlier if deeds)
        fits = {one.line.id: how for one, how in fitting if how is not Fit.NOT and _is_since(turn, one, line)}
        best = max(fits.values(), default=Fit.NOT)
        meant = [state[id_] for id_, how in fits.items() if how is best]
        # The owner has since said which one it meant, with `done`.
        meant = [one for one in meant if one.line.ended_at] or meant
        is_the_one = best is Fit.BARELY and len(meant) == 1 and not _is_far_off(meant[0], line)
        is_plain = is_the_one or (best is Fit.PLAINLY and (len(meant) == 1 or _are_all_meant(meant)))
        is_plain = is_plain and not any(_is_of_another_time(turn, one, line) for one in meant)
        for one in meant:
            state[one.line.id] = replace(one, closed_by=line) if is_plain else replace(one, since=(*one.since, line))
    return list(state.values())


def due(turn: Turn, thing: Thing, start: date) -> tuple[date, time | None] | None:
    """For one that repeats, the next time from `start` on, or else its last.

    Keeping in touch counts from the last contact.
    """
    when, line = thing.affair.when, thing.line
    first = when.first(datetime.combine(line.day, line.saved_at.time()))
    if first is None or when.repeat is None:
        return first
    if thing.affair.matter is Matter.IN_TOUCH and not when.repeat.weekdays:
        last = last_contact(turn, thing.person)
        met = last[0] if last and last[0] > date.min else None
        if when.day and (met is None or met < line.day):
            return when.day, None  # it was put off
        return shifted(met or line.day, when.repeat.unit, when.repeat.count), None
    return when.repeat.first_from(first[0], start) or max(when.repeat.days(first[0]), default=first[0]), first[1]


def goes_on(turn: Turn, thing: Thing) -> bool:
    """It repeats, and its last time is still to come."""
    repeat = thing.affair.when.repeat
    return (
        repeat is not None
        and repeat.first_from(thing.affair.when.day or thing.line.day, turn.today + timedelta(1)) is not None
    )


def _stands(turn: Turn, person: Person, line: Line) -> bool:
    """A call was made even if its line has since been replaced, but not if it was fixed or forgotten."""
    return line.state is State.CURRENT or turn.view.card(person).was_replaced(line)


def _was_open_for(thing: Thing, line: Line) -> bool:
    """By number, which a line keeps when it is fixed."""
    ended = thing.line.ended_at
    return thing.line.number < line.number and not thing.closed_by and (ended is None or ended >= line.saved_at)


def _is_since(turn: Turn, thing: Thing, line: Line) -> bool:
    """A call last year closes nothing, however late it was saved."""
    periods = turn.read(line).periods[:1]
    return all(one.period.last >= thing.line.day - timedelta(one.is_relative) for one in periods)


def _is_far_off(thing: Thing, line: Line) -> bool:
    """A call in March is not the one that is due on her birthday in June."""
    day = thing.affair.when.day if thing.affair.matter is Matter.REMINDER else None
    return day is not None and day - line.day > _EARLIEST


def _is_of_another_time(turn: Turn, thing: Thing, line: Line) -> bool:
    """The morning's dose is not the evening's. A call may be made early, unless the line gives an hour of its own."""
    when, saved = thing.affair.when, thing.line
    day, hour = when.first(datetime.combine(saved.day, saved.saved_at.time())) or (line.day, None)
    if hour is None:
        return False
    told, is_a_dose = when_of(turn.read(line)).at, Topic.MEDICINE in turn.read(saved).topics
    done = datetime.combine(line.day, told or line.saved_at.time())
    return (is_a_dose or told is not None) and datetime.combine(day, hour) - done > _NEARLY_ON_TIME


def _are_all_meant(some: Sequence[Thing]) -> bool:
    """As debts are by "settled up", and a promise along with the reminder of it."""
    is_each_another = len({one.affair.matter for one in some}) == len(some)
    return is_each_another or all(one.affair.is_money and not _has_a_twin(one, some) for one in some)


def _has_a_twin(thing: Thing, some: Sequence[Thing]) -> bool:
    return any(one is not thing and one.affair.gist.amount == thing.affair.gist.amount for one in some)
