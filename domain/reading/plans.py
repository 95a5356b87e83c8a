"""The days on which a line says that something is to happen, and the later line that moves it or calls it off."""

from collections.abc import Iterator

from ..language.topics import Topic
from ..model.periods import Period
from .affairs import Fit, affair_of
from .dates import Placed, is_put_off_to, nearest
from .outline import is_a_name, outline_of
from .reader import Reading
from .terms import Effect
from .timing import is_past_tense

_LONGEST_PLAN, _REACH_OF_A_DENIAL = 31, 2
_NO_SUBJECT = frozenset({Topic.TIME_WORD, Topic.STOPPING, Topic.DELAY, Topic.REFUSAL})


def plans_in(reading: Reading) -> Iterator[Period]:
    """The days and months that lay ahead when it was saved."""
    given_up = _days_given_up(reading)
    periods = [placed.period for placed in reading.periods if placed not in given_up]
    periods += (nearest(one, reading.day, is_past=False) for written in reading.two_ways for one in written.readings)
    # "Had lunch with her today" is no plan.
    is_told = bool(periods) and (
        is_past_tense(reading.message.keys, reading.language)
        or any(part.fits(reading.language.keeping.contact) for part in outline_of(reading))
    )
    ahead = (one for one in periods if (one.first > reading.day if is_told else one.last >= reading.day))
    return (one for one in ahead if (one.last - one.first).days <= _LONGEST_PLAN)


def changes_a_plan(reading: Reading) -> bool:
    """A reminder to cancel something has not done so."""
    return (_moves_a_plan(reading) or _calls_off(reading)) and affair_of(reading) is None


def replanned(old: Reading, new: Reading) -> Fit:
    """Plainly, where the new line names nothing but the old one's subject, or else only its day."""
    plans = [one for one in plans_in(old) if one.last >= new.day] if changes_a_plan(new) else []
    if not plans or affair_of(old):
        return Fit.NOT
    old_days = _days_given_up(new) if _moves_a_plan(new) else new.periods
    is_its_day = any(one.period.overlaps(plan.first, plan.last) for one in old_days for plan in plans)
    ours, theirs = _subject(old), _subject(new)
    if not is_its_day and (old_days or (theirs and theirs.isdisjoint(ours))):
        return Fit.NOT
    is_in_doubt = new.has(Effect.DOUBT) or new.has(Effect.ADDITION) or _is_not_off(new)
    return Fit.PLAINLY if (theirs or is_its_day) and theirs <= ours and not is_in_doubt else Fit.MAYBE


def _calls_off(reading: Reading) -> bool:
    words, message = reading.language.keeping, reading.message
    return not words.may_call_off.isdisjoint(message.keys) and words.calls_off.search(message.key(0)) is not None


def _is_not_off(reading: Reading) -> bool:
    """As in "dinner is not cancelled"."""
    denials = (mark for mark in reading.marks.values() if mark.effects == {Effect.DENIAL})
    first = min((mark.first for mark in denials), default=len(reading.words))
    return any(
        term.first > first and not term.topics.isdisjoint({Topic.STOPPING, Topic.DELAY}) for term in reading.terms
    )


def _moves_a_plan(reading: Reading) -> bool:
    message, lists = reading.message, reading.language.dates
    ahead = [one for one in reading.periods if one.period.last >= reading.day]
    is_marked = bool(ahead) and (not lists.marks_a_new_day.isdisjoint(message.keys) or bool(_days_given_up(reading)))
    return is_marked or any(is_put_off_to(message, one.first, lists) for one in ahead)


def _days_given_up(reading: Reading) -> list[Placed]:
    """Monday in "can't do Monday, coming Tuesday". A line with no other day is still about that one."""
    ends = [mark.last for mark in reading.marks.values() if Effect.DENIAL in mark.effects]
    denied = [x for x in reading.periods if any(0 <= x.first - end <= _REACH_OF_A_DENIAL for end in ends)][:1]
    return denied if len(reading.periods) > 1 else []


def _subject(reading: Reading) -> frozenset[str]:
    """The stems of what is to happen, without who, when, and what became of it."""
    language, keys = reading.language, reading.message.keys
    idle = {at for one in reading.periods for at in range(one.first, one.last)}
    idle.update(at for one in reading.marks.values() for at in range(one.first, one.last))
    idle.update(at for x in reading.terms if not _NO_SUBJECT.isdisjoint(x.topics) for at in range(x.first, x.last))
    words = (key for at, key in enumerate(keys) if at not in idle and key.isalpha() and not is_a_name(reading, at))
    said = (
        x for x in words if not (language.is_light(x) or language.has_a_form_in(language.keeping.befalls_a_plan, x))
    )
    return frozenset(map(language.stem, said))
