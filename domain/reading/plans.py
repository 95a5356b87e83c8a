"""The days on which a line says that something is to happen, and the later line that moves it or calls it off."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import pairwise
from typing import NamedTuple

from ..language.topics import Topic, Trait
from ..model.periods import Period, shifted
from .affairs import affair_of
from .dates import Placed, is_given_up, is_put_off_to, nearest
from .gist import Fit
from .outline import is_a_name, is_named_alongside, outline_of
from .reader import Reading
from .relative_dates import length_at
from .terms import Effect, Mark, Term
from .timing import LONGEST_PLAN, span_of
from .verbs import is_past_tense

APPOINTMENTS = frozenset(
    {
        Topic.APPOINTMENT,
        Topic.HOSPITAL,
        Topic.THERAPY,
        Topic.MEDICAL_TEST,
        Topic.HEALTH_WORKER,
        Topic.VACCINATION,
        Topic.SURGERY,
    }
)
_GREAT = frozenset({Trait.MILESTONE, Topic.SURGERY})
_NO_SUBJECT = frozenset({Topic.TIME_WORD, Topic.STOPPING, Topic.DELAY, Topic.REFUSAL})


class _Plan(NamedTuple):
    """Words are kept as their stems, here and below."""

    days: tuple[Period, ...]
    words: frozenset[str]
    subject: tuple[str, ...]
    """Its first few words, without the cake of "party with a cake". The last says what it is: "wedding rehearsal"."""
    verbs: frozenset[str]
    relatives: frozenset[str]
    company: frozenset[str]


class _Change(NamedTuple):
    is_sure: bool
    """It says that something is moved or off, and not only that someone can't come."""
    old_days: tuple[Period, ...]
    words: frozenset[str]
    verbs: frozenset[str]
    relatives: frozenset[str]
    company: frozenset[str]


def plans_in(reading: Reading) -> Iterator[Period]:
    """The days and months that lay ahead when it was saved."""
    given_up = _days_given_up(reading)
    kept, periods = [placed for placed in reading.periods if placed not in given_up], list[Period]()
    for earlier, placed in zip([None, *kept], kept, strict=False):
        if span := earlier and span_of(reading.message, earlier, placed, reading.language):
            del periods[-1:]
        periods += [span] if span else _by_itself(reading, placed)
    periods += (nearest(one, reading.day, is_past=False) for written in reading.two_ways for one in written.readings)
    # "Had lunch with her today" is no plan.
    is_told = bool(periods) and (
        is_past_tense(reading.message.keys, reading.language)
        or any(part.fits(reading.language.keeping.contact) for part in outline_of(reading))
    )
    ahead = (one for one in periods if (one.first > reading.day if is_told else one.last >= reading.day))
    return (one for one in ahead if (one.last - one.first).days <= LONGEST_PLAN)


def _by_itself(reading: Reading, placed: Placed) -> list[Period]:
    """A day may have a length beside it: "from 10 Jan for 5 days". The May of "is off carbs until May" is no plan."""
    text, lists, period = reading.message, reading.language.dates, placed.period
    if period.first < period.last:
        return [] if reading.timing.end == period.last and period.first > reading.day else [period]
    lengths = (
        (at, length_at(text, at + 1, reading.language))
        for at, key in enumerate(text.keys)
        if key in lists.leads_to_a_length
    )
    is_begun = text[placed.first - 1].key in lists.starts
    length = next(
        (x for at, x in lengths if x and (at == placed.last or (is_begun and x[2] == placed.first - 1))), None
    )
    last = shifted(period.first, length[1], length[0]) - timedelta(1) if length else period.last
    return [Period(period.first, last) if (last - period.first).days <= LONGEST_PLAN else period]


def is_a_plan_by_itself(reading: Reading, plan: Period) -> bool:
    """Of a line's second date. It is none in "12 March (Thursday)", "not 10 March" or "letter came today"."""
    text, language = reading.message, reading.language
    for earlier, one in pairwise(reading.periods):
        is_a_day = one.period.first == one.period.last == plan.first > reading.day
        is_added = not language.naming.joins_names.isdisjoint(text.keys[earlier.last : one.first])
        if is_a_day and (is_added or not one.is_relative) and text[one.first - 1].key not in language.grammar.negations:
            return True
    return False


def is_told_as_off(reading: Reading, plan: Period) -> bool:
    """As in "wedding on 11 April is off", but not in "dentist on 11 April, last one was cancelled"."""
    text, is_off = reading.message, reading.language.keeping.calls_off_its_day
    days = (one for one in reading.periods if one.period.first == plan.first)
    after = (text.key(day.last, x.last) for day in days for x in outline_of(reading) if x.first <= day.first < x.last)
    return any(map(is_off.fullmatch, after))


def changes_a_plan(reading: Reading) -> bool:
    return _change_in(reading) is not None


def takes_back_a_change(reading: Reading) -> bool:
    return reading.language.keeping.takes_back.search(reading.message.key(0)) is not None


def replanned(old: Reading, new: Reading) -> Fit:
    """Plainly only where the old line has one plan, and the new one says of just that plan that it is moved or off."""
    change = _change_in(new)
    plan = old.language.remembered(_plan, old) if change else None
    if change is None or plan is None or all(days.last < new.day for days in plan.days):
        return Fit.NOT
    is_its_day = any(one.overlaps(days.first, days.last) for one in change.old_days for days in plan.days)
    if not is_its_day and (change.old_days or (change.words and change.words.isdisjoint(plan.words))):
        return Fit.NOT
    # "Can't do Monday, coming Tuesday" names no plan, but repeats the verb of "coming on Monday".
    is_implied = not change.words and is_its_day and not change.verbs.isdisjoint(plan.verbs)
    is_named = is_implied or (change.words <= {*plan.subject} and not change.words.isdisjoint(plan.subject[-1:]))
    is_of_the_same_people = change.relatives == plan.relatives and change.company <= plan.company
    is_the_same = is_named and len(plan.days) == 1 and is_of_the_same_people
    return Fit.PLAINLY if is_the_same and change.is_sure else Fit.MAYBE


def _plan(reading: Reading) -> _Plan | None:
    if not (days := tuple(plans_in(reading))) or affair_of(reading):
        return None
    places = _telling_words(reading)
    first_run = [at for index, at in enumerate(places) if at == places[0] + index]
    words, subject = (tuple(_word_for(reading, at) for at in some) for some in (places, first_run))
    return _Plan(days, frozenset(words), subject, _verbs(reading), _relatives(reading), _company(reading))


def _change_in(reading: Reading) -> _Change | None:
    return reading.language.remembered(_change, reading)


def _change(reading: Reading) -> _Change | None:
    """A reminder to cancel something has not done so."""
    lists, said, moves = reading.language.keeping, reading.message.key(0), moves_a_plan(reading)
    is_off = lists.calls_off.search(said) is not None
    is_retimed = lists.gives_a_new_time.search(said) is not None and bool(_telling_words(reading))
    if not (moves or is_off or is_retimed or lists.may_change_a_plan.search(said)) or affair_of(reading):
        return None
    is_in_doubt = reading.has(Effect.DOUBT) or reading.has(Effect.ADDITION)
    dated = (x for x in reading.clauses if not moves or any(x.first <= one.first < x.last for one in reading.periods))
    is_denied = any(Effect.DENIAL in clause.effects for clause in dated) and not _days_given_up(reading)
    is_sure = (moves or is_off) and not (is_in_doubt or is_denied)
    old_days = tuple(one.period for one in (_days_given_up(reading) if moves else reading.periods))
    words = frozenset(_word_for(reading, at) for at in _telling_words(reading))
    return _Change(is_sure, old_days, words, _verbs(reading), _relatives(reading), _company(reading))


def moves_a_plan(reading: Reading) -> bool:
    message, lists = reading.message, reading.language.dates
    ahead = [one for one in reading.periods if one.period.last >= reading.day]
    is_marked = bool(ahead) and (not lists.marks_a_new_day.isdisjoint(message.keys) or bool(_days_given_up(reading)))
    return is_marked or any(is_put_off_to(message, one.first, lists) for one in ahead)


def _days_given_up(reading: Reading) -> list[Placed]:
    """Monday in "can't do Monday, coming Tuesday". A line with no other day is still about that one."""
    message, language, periods = reading.message, reading.language, reading.periods
    if len(periods) != 2 or message[periods[0].last].key in language.naming.joins_names:
        return []
    return [one for one in periods if is_given_up(message, one.first, language.dates)][:1]


def _telling_words(reading: Reading) -> list[int]:
    """Where the words stand for what is to happen, without who, when, and what became of it."""
    language = reading.language
    spans: list[Placed | Mark | Term] = [
        *reading.periods,
        *(mark for mark in reading.marks.values() if mark.effects != {Effect.DOUBT}),  # not "job interview"
        *(x for x in reading.terms if x.topics & _NO_SUBJECT),
    ]
    idle = {at for one in spans for at in range(one.first, one.last)}
    return [
        at
        for at, key in enumerate(reading.message.keys)
        if at not in idle and key.isalpha() and not is_a_name(reading, at) and not is_named_alongside(reading, at)
        if key not in language.statements.keeps_company
        if not (language.is_light(key) or language.has_a_form_in(language.keeping.befalls_a_plan, key))
    ]


def _word_for(reading: Reading, at: int) -> str:
    """Its stem, unless it names one of life's great events: "getting married" is the "wedding"."""
    terms = (term for term in reading.terms if term.first <= at < term.last and not _GREAT.isdisjoint(term.topics))
    return min((name for term in terms for name in term.names), default=reading.language.stem(reading.message.keys[at]))


def _company(reading: Reading) -> frozenset[str]:
    return frozenset(key for at, key in enumerate(reading.message.keys) if is_named_alongside(reading, at))


def _verbs(reading: Reading) -> frozenset[str]:
    language = reading.language
    return frozenset(
        language.stem(key) for key in reading.message.keys if language.is_verb(key) and not language.is_small(key)
    )


def _relatives(reading: Reading) -> frozenset[str]:
    """Her mum's operation is not her own."""
    owners = (term for term in reading.terms if reading.message[term.last - 1].possessive)
    return frozenset(name for term in owners if Topic.RELATION in term.topics for name in term.names)
