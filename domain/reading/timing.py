"""When a line is true: from its saving until it is replaced, unless its words say otherwise."""

from collections.abc import Mapping, Sequence
from datetime import date
from string import digits
from typing import NamedTuple

from ..language.language import Language
from ..model.periods import Period
from ..model.records import Line, State
from ..text.message import Message
from ..text.shapes import emails_in, phones_in
from .dates import Placed, WrittenDate, ahead_from, is_put_off_to, is_replanned, nearest
from .relative_dates import relative_dates
from .terms import Effect, Mark

_SHORT_LINE = 16


class Timing(NamedTuple):
    """What a line's words say about time."""

    start: date | None = None
    end: date | None = None
    is_over: bool = False
    """It is past, though no date says since when: "used to live in Leeds"."""
    dates: tuple[Period, ...] = ()
    relative: tuple[tuple[str, Period], ...] = ()
    """Each relative date as typed, and what it was on the day of saving."""


class Validity(NamedTuple):
    """When one line holds, by its words, by any dates that were given with it, and by what became of it."""

    line: Line
    said: Timing

    @classmethod
    def of(cls, line: Line, said: Timing) -> "Validity":
        if line.valid_from or line.valid_until:
            is_over = said.is_over and not line.valid_until
            said = said._replace(start=line.valid_from or said.start, end=line.valid_until or said.end, is_over=is_over)
        return cls(line, said)

    @property
    def first_day(self) -> date:
        return self.said.start or self.line.day

    @property
    def bounds(self) -> tuple[date | None, date | None]:
        """Its first and last day, where its words or its replacement give them."""
        if self.line.state is not State.REPLACED or not self.line.ended_at:
            return self.said.start, self.said.end
        return self.said.start, min(self.line.ended_at.date(), self.said.end or date.max)

    @property
    def is_undated(self) -> bool:
        return self.line.state is State.CURRENT and not (self.said.dates or self.said.start or self.said.end)

    def has_ended(self, today: date) -> bool:
        return self.line.state is State.REPLACED or self.said.is_over or (self.said.end or today) < today

    def holds_on(self, today: date) -> bool:
        return self.first_day <= today and not self.has_ended(today)

    def holds_during(self, period: Period) -> bool:
        (start, end), line = self.bounds, self.line
        if start is None and self.said.end is None:
            if any(period.overlaps(named.first, named.last) for named in self.said.dates):
                return True
            if self.said.is_over:
                return False
            start = line.day
        elif start is None and line.valid_until and line.day <= line.valid_until:
            start = line.day
        return period.overlaps(start, end)

    def order(self, today: date) -> tuple[int, date, int]:
        """Greater for what is valid now than for what is to come or over, then for what is newer."""
        standing = 2 if self.holds_on(today) else 0 if self.has_ended(today) else 1
        return standing, self.said.end or self.first_day, self.line.id


def periods_in(text: Message, written: Sequence[WrittenDate], saved: date, language: Language) -> list[Placed]:
    if not written and language.dates.relative_words.isdisjoint(text.keys):
        return []
    is_past = is_past_tense(text.keys, language)
    relative = relative_dates(text.words, saved, language, is_past=is_past)
    # The month of "end of June" is no date of its own.
    others = [one for one in written if not any(x.first <= one.first < x.last for x in relative)]
    return sorted([*relative, *_placed(text, others, saved, language, is_past=is_past)], key=lambda one: one.first)


def timing_of(text: Message, placed: Sequence[Placed], marks: Mapping[int, Mark], language: Language) -> Timing:
    lists = language.dates
    start, end = _bounds(text, placed, marks, language)
    verb = next((index for index, key in enumerate(text.keys[:4]) if key not in lists.before_the_verb), 0)
    is_marked = verb in marks and Effect.PAST in marks[verb].effects
    is_told_as_past = is_marked or text.past(verb, lists.past_openings) > verb
    is_over = end is None and is_told_as_past and (lists.looks_back & lists.starts).isdisjoint(text.keys)
    if len(text) > _SHORT_LINE or not lists.still_going.isdisjoint(text.keys[1:]):
        # In a long line, a date bounds one of its parts and not the whole.
        start, end, is_over = start if len(text) <= _SHORT_LINE else None, None, False
    typed = tuple((text.span(one.first, one.last), one.period) for one in placed if one.is_relative)
    return Timing(start, end, is_over, tuple(one.period for one in placed), typed)


def is_past_tense(keys: Sequence[str], language: Language) -> bool:
    lists = language.dates
    verbs = (
        key
        for at, key in enumerate(keys[:5])
        if key not in lists.not_past_tense and not _is_a_day(keys[at : at + 3], language)
    )
    return lists.present_tense.isdisjoint(keys[:4]) and any(
        key in language.grammar.irregular or lists.past_tense.match(key) for key in verbs
    )


def _is_a_day(keys: Sequence[str], language: Language) -> bool:
    """As "sat" is in "swimming sat 9am" and "sat 10:30", but not in "sat 3 exams"."""
    lists, (key, *after) = language.dates, keys
    if key not in lists.doubtful_weekdays:
        return False
    letters = [word.lstrip(digits) for word in after]
    is_a_clock = (
        bool(after)
        and after[0][0].isdigit()
        and (bool(letters[0]) or all(not x or x in lists.after_an_hour for x in letters))
    )
    return not after or is_a_clock or after[0] in lists.parts_of_a_day


def _placed(
    text: Message, written: Sequence[WrittenDate], saved: date, language: Language, *, is_past: bool
) -> list[Placed]:
    found, lists = [], language.dates
    # There is no year in "phone 0161 496 2019" or in "mel.2019@example.org".
    dialled = (match for match in phones_in(text.text) if match[0][0] in "+(0")
    taken = [match.span() for match in (*dialled, *emails_in(text.text))] if written else []
    for one in written:
        before, position = text[one.first - 1].key, text[one.first].start
        if (when := one.certain) and not any(start < position < end for start, end in taken):
            step = lists.steps.get(before, 0)
            part = next((at for at in range(one.first, 0, -1) if text[at].gap.strip() in (",", ";", ".")), 0)
            is_told = is_past or (part > 0 and is_past_tense(text.keys[part : one.first], language))
            is_led_on = step > 0 or before in lists.leads_to_a_deadline or is_replanned(text, one.first, lists)
            is_ahead = is_led_on or (is_told and ahead_from(text, lists) < one.first)
            looks_back = before in lists.looks_back or (is_told and not is_ahead)
            period = nearest(when, saved, is_past=looks_back)
            found.append(Placed(one.first - 1 if step else one.first, one.last, period, is_relative=False))
    return found


def _bounds(
    text: Message, placed: Sequence[Placed], marks: Mapping[int, Mark], language: Language
) -> tuple[date | None, date | None]:
    lists, start, end = language.dates, None, None
    if any(is_put_off_to(text, one.first, lists) for one in placed):
        return None, None  # they are the days of a plan, and the line holds at once
    for found, earlier in zip(placed, [None, *placed], strict=False):
        # "Until the 5th of June" is a bound. "From the 2019 trip" is not.
        has_an_article = (
            found.period.first == found.period.last and text[found.first - 1].key in language.statements.definite
        )
        first = found.first - 1 if has_an_article else found.first
        before = text[first - 1].key
        is_joined = before in lists.joins_two_dates or (before in lists.joins_after_a_start and start is not None)
        is_dashed = text[first].gap.strip() in ("-", "–", "—")
        is_denied = any(index < first and Effect.DENIAL in mark.effects for index, mark in marks.items())
        if earlier and (is_joined or is_dashed) and first == (earlier.last + 1 if is_joined else earlier.last):
            start, end = earlier.period.first, found.period.last
        elif before in lists.ends and not is_denied and text.key(max(first - 2, 0), first) not in lists.no_end:
            end = found.period.last
        elif not lists.starts.isdisjoint({before, text.key(max(first - 2, 0), first)}) or (
            start is None and not lists.beginnings.isdisjoint(text.keys[:3])
        ):
            start = found.period.first
    return (None, end) if start and end and start > end else (start, end)
