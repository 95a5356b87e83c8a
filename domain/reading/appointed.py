"""When something is due: its day and its time of day."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from ..language.language import Language
from ..language.topics import Shape
from ..model.periods import Period, Repeat, shifted
from ..model.value import Value
from ..text.message import Message
from .clock import NOON, Clock, clock_at
from .compound_dates import length_or_one_at
from .dates import Placed, ahead_from, no_such_days, number_at
from .outline import outline_of
from .reader import ANY_DAY, Reading
from .relative_dates import length_at
from .repeats import Span, repeat_in


class When(Value):
    day: date | None = None
    at: time | None = None
    after: timedelta | None = None
    """For "in 20 minutes"."""
    repeat: Repeat | None = None
    day_words: tuple[Span, ...] = ()
    time_words: tuple[Span, ...] = ()
    unread: str = ""
    """A date, as typed, that does not exist, could be read two ways or was only half read."""

    def first(self, saved: datetime) -> tuple[date, time | None] | None:
        """A time with no day is the next such time."""
        if self.unread or not (self.day or self.at or self.after or self.repeat):
            return None
        if self.after:
            later = saved + self.after
            return later.date(), later.time().replace(second=0)
        start = self.day or saved.date() + timedelta(self.at is not None and self.at < saved.time())
        return next(self.repeat.days(start), start) if self.repeat else start, self.at


def when_of(reading: Reading, first: int = 0) -> When:
    """Of what the words from `first` on say is to come."""
    text, language = reading.message, reading.language
    repeat, repeat_words = repeat_in(reading)
    clock, after, time_words = _time_in(reading, range(_start_of_its_hour(reading), len(text)))
    ahead = [one for one in reading.periods if one.first >= first and one.period.last >= reading.day]
    ahead = ahead or [one for one in reading.periods if one.first >= first and _is_a_fixed_deadline(reading, one)]
    ahead = [one for one in ahead if not any(start <= one.first < end for start, end in repeat_words)]
    joints = {start for start, _ in repeat_words if text[start].key in language.naming.joins_names}
    ahead = [one for one in ahead if one.last not in joints]  # "the 1st and 15th of each month" starts on neither
    ahead = [one for one in ahead if not any(_is_a_near_day_after(reading, one, other) for other in ahead)]
    # In "book the table for Friday tomorrow", Friday is the table's.
    placed = min(ahead, key=lambda one: text[one.first - 1].key in language.dates.leads_to_a_subject, default=None)
    if placed and (half_read := _with_what_is_left(reading, placed, [*repeat_words, *time_words])):
        return When(day_words=(half_read,), unread=text.span(*half_read))
    doubts = [] if placed else [*no_such_days(text.words, language), *reading.two_ways]
    spans = [(one.first, one.last) for one in (placed, *doubts[:1]) if one]
    day = None if placed is None else max(placed.period.first, reading.day) if repeat else _day_of(reading, placed)
    begun = (one.period.first for one in reading.periods if text[one.first - 1].key in language.dates.starts_a_repeat)
    if repeat and not placed and (start := next(begun, None)):
        day = repeat.first_from(start, reading.day)
    return When(
        day,
        clock and _less_any_notice(text, clock.at, language),
        None if placed else after,
        repeat,
        (*spans, *repeat_words),
        tuple(time_words),
        text.span(*spans[0]) if doubts else "",
    )


def _start_of_its_hour(reading: Reading) -> int:
    """Past the event's own hour in "scan is on Friday at 3pm, remind me the day before at 9am"."""
    text, lists = reading.message, reading.language.dates
    notice = text.find(lists.before | lists.after, ahead_from(text, lists))
    return notice if text[notice + 1].key in lists.leads_to_a_time and text[notice + 2].key[:1].isdigit() else 0


def _is_a_near_day_after(reading: Reading, one: Placed, other: Placed) -> bool:
    """As in "book a table for her birthday on 20 March tomorrow"."""
    is_near = reading.message.key(other.first, other.last) in reading.language.dates.near_days
    return is_near and other.first == one.last and other.period.last < one.period.first


def time_not_taken(reading: Reading, when: When) -> Span | None:
    """A day or an hour that is listed beside its own, as in "on Friday and Sunday"."""
    text, language = reading.message, reading.language
    taken = {at for first, last in (*when.day_words, *when.time_words) for at in range(first, last)}
    times = [(one.first, one.last) for one in reading.periods]
    times += [(one.first, one.last) for one in reading.values if one.shape is Shape.CLOCK]
    times += [
        (at, at + 1)
        for at, key in enumerate(text.keys)
        if key in language.dates.weekdays or _is_an_ordinal(text, at, language)
    ]

    def leads_to_its_own(words: range) -> bool:
        reached = next((at for at in words if not language.is_small(text.keys[at])), words.stop)
        link = (text.keys[at] for at in range(words.start, reached, words.step))
        return reached in taken and not language.naming.joins_names.isdisjoint(link)

    others = () if when.unread else (one for one in times if taken.isdisjoint(range(*one)))
    listed = (
        x for x in others if leads_to_its_own(range(x[0] - 1, -1, -1)) or leads_to_its_own(range(x[1], len(text)))
    )
    return next(listed, None)


def _is_an_ordinal(text: Message, at: int, language: Language) -> bool:
    number = number_at(text, at, language.dates)
    return number is not None and number.is_ordinal


def has_an_unread_end(reading: Reading, when: When) -> bool:
    """As "daily until Easter" has."""
    is_endless = when.repeat is not None and when.repeat.last == date.max
    return is_endless and not reading.language.dates.ends.isdisjoint(reading.message.keys)


def hour_of(reading: Reading, plan: Period) -> time | None:
    """None where it is in doubt, since the reply to a plan shows no hour that could be put right.

    In "dentist 26 Jan 3.40 and optician 28 Jan 10am", each day has the hour of its own part.
    """
    clock = _time_in(reading, _words_for(reading, plan))[0]
    is_by_day = not reading.language.dates.in_the_morning.isdisjoint(reading.message.keys)
    return clock.at if clock and (is_by_day or not clock.is_in_doubt) else None


def _words_for(reading: Reading, plan: Period) -> range:
    """From the part that has its day, up to the part that has the next. "12 and 19 March" share their words."""
    ahead = [one for one in reading.periods if one.period.last >= reading.day]
    starts = [part.first for part in outline_of(reading)] if ahead[1:] else []
    cuts = [
        max((at for at in starts if one.last <= at <= other.first), default=other.first)
        for one, other in pairwise(ahead)
        if other.first - one.last > 1 and not all(plan.overlaps(x.period.first, x.period.last) for x in (one, other))
    ]
    own = next((one.first for one in ahead if one.period.first == plan.first), None)
    end = len(reading.words)
    if own is None:
        return range(end)
    return range(max((x for x in cuts if x <= own), default=0), min((x for x in cuts if x > own), default=end))


def _less_any_notice(text: Message, at: time, language: Language) -> time:
    """For "an hour before dinner at 7pm". It stays within its day."""
    waits = filter(None, (_length_of_a_wait(text, first, language) for first in range(len(text))))
    notice = next((wait for wait, last in waits if text[last].key in language.dates.before), timedelta())
    return max(datetime.combine(ANY_DAY, at) - notice, datetime.combine(ANY_DAY, time.min)).time()


def _with_what_is_left(reading: Reading, placed: Placed, others: Sequence[Span]) -> Span | None:
    """Where more words of a date are tied to it and were not read: "a Monday in April", "in two weeks and a half"."""
    text, language, lists = reading.message, reading.language, reading.language.dates
    read = {at for first, last in (*others, *((x.first, x.last) for x in reading.periods)) for at in range(first, last)}
    link = _with_its_article(reading, placed) - 1
    if text[link].key in lists.links_dates and text[link - 1].key in lists.weekdays and link - 1 not in read:
        return link - 1, placed.last
    at = placed.last + 1
    if text[placed.last].key not in language.statements.joiners or text[placed.last - 1].key not in lists.units:
        return None
    if text[at].key in language.statements.indefinite and text[at + 1].key in lists.part_of_a_length:
        return placed.first, at + 2
    length = None if at in read else length_at(text, at, language)
    return (placed.first, length[2]) if length else None


def _with_its_article(reading: Reading, placed: Placed) -> int:
    return placed.first - (reading.message[placed.first - 1].key in reading.language.statements.definite)


def _is_a_fixed_deadline(reading: Reading, placed: Placed) -> bool:
    """As "by 15 January 2024" is, which counts though it has passed."""
    is_a_day = not placed.is_relative and placed.period.first == placed.period.last
    return is_a_day and reading.message[placed.first - 1].key in reading.language.dates.leads_to_a_deadline


def _day_of(reading: Reading, placed: Placed) -> date:
    """The first day of "next week", the last of "by next week", the day after it, or so many days from either."""
    text, lists, period = reading.message, reading.language.dates, placed.period
    is_a_deadline = text[placed.first - 1].key in lists.leads_to_a_deadline or period.first < reading.day
    day = period.last if is_a_deadline else period.first
    if text[_with_its_article(reading, placed) - 1].key in lists.after:
        return period.last + timedelta(1)
    for at in (*range(placed.first), *range(placed.last, len(text))):
        length = length_or_one_at(text, at, reading.language)
        if length and text[length[2]].key in lists.before | lists.after and _counts_from(reading, length[2], placed):
            step = 1 if text[length[2]].key in lists.after else -1
            return max(shifted(day, length[1], step * length[0]), reading.day)
    return day


def _counts_from(reading: Reading, word: int, placed: Placed) -> bool:
    """The "before" or "after" leads on to the day, or to nothing: "is on Friday, remind me the day before"."""
    after, lists, dates = reading.message[word + 1], reading.language.statements, reading.language.dates
    leads_on = lists.leads_to_a_purpose | lists.pointing_back | dates.leads_to_a_time
    is_bare = not after.key or after.follows_a_break or after.key in leads_on
    return word < placed.first or (is_bare and placed.first < ahead_from(reading.message, dates) < word)


def _time_in(reading: Reading, within: range) -> tuple[Clock | None, timedelta | None, list[Span]]:
    text, language, lists = reading.message, reading.language, reading.language.dates
    dated = {at for one in reading.periods for at in range(one.first, one.last)}
    parts = [at for at in within if text.keys[at] in lists.parts_of_a_day and _is_of_the_day(text, at, dated, language)]
    usual = lists.parts_of_a_day[text.keys[parts[0]]] if parts else None
    is_an_evening = usual is None and _is_an_evening(text, dated, language)
    for at in (at for at in within if at not in dated):
        if wait := _wait_at(text, at, language):
            return None, wait[0], [(at, wait[1])]
        if clock := clock_at(text, at, language, NOON if is_an_evening else usual, is_led=at - 1 in dated):
            return clock, None, [(at, clock.last), *_spans(parts, dated)]
    return None if usual is None else Clock(time(usual), parts[0] + 1), None, _spans(parts, dated)


def _is_an_evening(text: Message, dated: set[int], language: Language) -> bool:
    """As "dinner with Mel" and "coming for dinner" are, but not "buy drinks" or "dinner money due"."""
    at = text.find(language.dates.in_the_evening, 0)
    before = text[at - 1].key
    is_the_plan = not language.is_verb(before) or language.has_a_form_in(language.grammar.have, before)
    after = text[at + 1].key
    is_dated = at + 1 in dated or after in language.dates.weekdays
    stands_alone = is_dated or language.is_small(after) or after in language.statements.keeps_company
    is_its_subject = before in language.dates.leads_to_a_subject or before in language.statements.speaker_as_an_object
    return is_the_plan and stands_alone and (is_its_subject or at < ahead_from(text, language.dates))


def _spans(places: Sequence[int], besides: set[int]) -> list[Span]:
    return [(at, at + 1) for at in places if at not in besides]


def _is_of_the_day(text: Message, at: int, dated: set[int], language: Language) -> bool:
    """As in "Friday evening" and "at noon", but not in "parents' evening"."""
    lists = language.dates
    before = text[at - 1].key
    is_led = before in lists.leads_to_a_time or before in lists.every or before in lists.days_of_a_week
    return is_led or not dated.isdisjoint({at - 1, at}) or text.key(max(at - 2, 0), at) in lists.in_the


def _wait_at(text: Message, first: int, language: Language) -> tuple[timedelta, int] | None:
    at = text.past(first, language.dates.ahead)
    return _length_of_a_wait(text, at, language) if at > first else None


def _length_of_a_wait(text: Message, at: int, language: Language) -> tuple[timedelta, int] | None:
    lists = language.dates
    if (last := text.past(at, lists.waits)) > at:
        return timedelta(minutes=lists.waits[text.key(at, last)]), last
    count = number_at(text, at, lists)
    minutes = lists.minutes_in.get(text[count.last].key) if count else None
    return (timedelta(minutes=count.value * minutes), count.last + 1) if count and minutes else None
