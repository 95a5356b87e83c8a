"""When a line is true: from its saving until it is replaced, unless its words say otherwise."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from ..language.language import Language
from ..language.topics import Topic
from ..model.periods import Period, Unit, shifted
from ..model.records import Line, State
from ..text.message import Message
from ..text.shapes import emails_in, phones_in
from .compound_dates import compounded
from .dates import DASHES, Placed, WrittenDate, day_in, is_put_off_to, nearest
from .relative_dates import days_numbered, relative_dates
from .terms import Effect, Mark
from .verbs import is_past_tense, looks_back

LONGEST_PLAN, _SHORT_LINE, _RECENT_DAYS = 31, 16, 45
_LASTING = frozenset({Topic.ALLERGY, Topic.DIET, Topic.HEALTH})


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


def periods_in(
    text: Message, written: Sequence[WrittenDate], saved: date, language: Language, *, by_tense: bool = True
) -> list[Placed]:
    if not written and language.dates.relative_words.isdisjoint(text.keys):
        return []
    relative = relative_dates(text.words, saved, language, by_tense=by_tense)
    # The month of "end of June" is no date of its own.
    others = [one for one in written if not any(x.first <= one.first < x.last for x in relative)]
    placed = sorted([*relative, *_placed(text, others, saved, language, by_tense=by_tense)], key=lambda one: one.first)
    return _counted_on(text, compounded(text, _in_order(placed, others), saved, language), saved, language)


def _in_order(placed: list[Placed], written: Sequence[WrittenDate]) -> list[Placed]:
    """On 4 March, "1-10 March" is under way, though by itself the 1st would be next year's."""
    yearless = {one.first for one in written if one.certain and one.certain.day and not one.certain.year}
    for index, (start, end) in enumerate(pairwise(placed)):
        if {start.first, end.first} <= yearless and end.first - start.last < 3:
            day = shifted(start.period.first, Unit.YEAR, -1)
            if 0 < (end.period.last - day).days <= LONGEST_PLAN:
                placed[index] = replace(start, period=Period(day, day))
    return placed


def _counted_on(text: Message, placed: list[Placed], saved: date, language: Language) -> list[Placed]:
    """In "lands 3 April and leaves on the 18th" and "away Friday to Monday", the second day counts from the first."""
    lists = language.dates
    for index, (start, end) in enumerate(pairwise(placed), 1):
        since, day, between = start.period.first, end.period.first, text.keys[start.last : end.first]
        link = [key for key in between if key not in lists.says_nothing_of_a_stay]
        has_come = not lists.arrives.isdisjoint(text.keys[: start.first])
        is_led_on = bool(link) and all(x in lists.leads_to_its_end or (has_come and x in lists.departs) for x in link)
        if not (is_led_on and saved <= day < since == start.period.last) or is_put_off_to(text, end.first, lists):
            continue
        words = [key for key in text.keys[end.first : end.last] if key not in lists.inside_a_date]
        if len(words) == 1 and words[0] in lists.any_weekday:
            day = since + timedelta((day - since).days % 7)
        elif len(words) == 1 and day_in(words[0], lists) and text[end.first - 1].key not in lists.weekdays:
            day = days_numbered(day.day, since, 1)[0]
        placed[index] = replace(end, period=Period(day, day)) if day >= since else end
    return placed


def span_of(text: Message, start: Placed, end: Placed, language: Language) -> Period | None:
    """Where two dates are the ends of a stay or the like, all its days."""
    is_begun = text[_with_its_article(text, start, language) - 1].key in language.dates.starts
    is_short = 0 < (end.period.last - start.period.first).days <= LONGEST_PLAN
    is_one = is_short and _are_joined(text, start, end, language, is_begun=is_begun)
    return Period(start.period.first, end.period.last) if is_one else None


def _are_joined(text: Message, start: Placed, end: Placed, language: Language, *, is_begun: bool) -> bool:
    """As by "to" or a dash. "And" joins them only after a word such as "between"."""
    lists, first = language.dates, _with_its_article(text, end, language)
    joiners = lists.joins_two_dates | lists.joins_after_a_start | lists.ends if is_begun else lists.joins_two_dates
    is_dashed = text[first].gap.strip() in DASHES
    return (first == start.last + 1 and text[first - 1].key in joiners) or (first == start.last and is_dashed)


def _with_its_article(text: Message, placed: Placed, language: Language) -> int:
    """Where it starts. "Until the 5th of June" is a bound, and "from the 2019 trip" is not."""
    is_a_day = placed.period.first == placed.period.last
    return placed.first - (is_a_day and text[placed.first - 1].key in language.statements.definite)


def timing_of(
    text: Message, placed: Sequence[Placed], marks: Mapping[int, Mark], first: int, language: Language
) -> Timing:
    """`first` is the index past any list of subjects."""
    lists = language.dates
    start, end = _bounds(text, placed, marks, language) if placed else (None, None)
    verb = next(
        (index for index, key in enumerate(text.keys[first : first + 4], first) if key not in lists.before_the_verb), 0
    )
    is_marked = verb in marks and Effect.PAST in marks[verb].effects
    is_told_as_past = is_marked or text.past(verb, lists.past_openings) > verb
    is_over = end is None and is_told_as_past and (lists.looks_back & lists.starts).isdisjoint(text.keys)
    goes_on = not lists.still_going.isdisjoint(text.keys[1:]) or (
        (is_over or end) and _goes_on_to_health(text, language)
    )
    if len(text) > _SHORT_LINE or goes_on:
        # In a long line, a date bounds one of its parts and not the whole.
        start, end, is_over = start if len(text) <= _SHORT_LINE else None, None, False
    typed = tuple((text.span(one.first, one.last), one.period) for one in placed if one.is_relative)
    return Timing(start, end, is_over, tuple(one.period for one in placed), typed)


def _goes_on_to_health(text: Message, language: Language) -> bool:
    """From the past, as "used to live in Osaka and is allergic to soy" and "was a chef until 2020, coeliac" do."""

    def opens_a_part_of_now(at: int) -> bool:
        is_present = language.is_finite_verb(text.keys[at]) and not language.is_past_form(text.keys[at])
        is_joined = is_present and text.keys[at - 1] in language.dates.joins_clauses
        return is_joined or (text[at].follows_a_break and not is_past_tense(text.keys[at:], language))

    first = next(filter(opens_a_part_of_now, range(2, len(text))), len(text))
    is_of_health = any(not _LASTING.isdisjoint(language.topics_of([key])) for key in text.keys[first:])
    return is_of_health and is_past_tense(text.keys[:first], language)


def _placed(
    text: Message, written: Sequence[WrittenDate], saved: date, language: Language, *, by_tense: bool
) -> list[Placed]:
    found = list[Placed]()
    # There is no year in "phone 0161 496 2019" or in "mel.2019@example.org".
    dialled = (match for match in phones_in(text.text) if match[0][0] in "+(0")
    taken = [match.span() for match in (*dialled, *emails_in(text.text))] if written else []
    for one in written:
        position, is_stepped = text[one.first].start, bool(language.dates.steps.get(text[one.first - 1].key))
        if (when := one.certain) and not any(start < position < end for start, end in taken):
            is_past = not when.year and looks_back(text, one.first, language, by_tense=by_tense)
            last_time = nearest(when, saved, is_past=True)
            is_recent = last_time.first == last_time.last and (saved - last_time.last).days <= _RECENT_DAYS
            is_past = is_past or (by_tense and is_recent and _is_the_day_of_an_outing(text, one.first, language))
            period = nearest(when, saved, is_past=is_past)
            found.append(Placed(one.first - is_stepped, one.last, period, is_relative=False))
    return found


def _is_the_day_of_an_outing(text: Message, first: int, language: Language) -> bool:
    """With no verb, "coffee with Greg on 15 December" is two weeks ago rather than fifty weeks ahead."""
    if first > _SHORT_LINE or not language.keeping.opens_an_outing.match(text.key(0, first)):
        return False
    return not any(word.follows_a_break or language.is_finite_verb(word.key) for word in text.words[1:first])


def _is_one_plain_state(text: Message, language: Language) -> bool:
    """As "takes amoxicillin 1-7 March" is."""
    joiners = language.dates.joins_clauses
    is_parted = any("," in word.gap or ";" in word.gap or word.key in joiners for word in text.words)
    has_a_verb = any(map(language.is_finite_verb, text.keys[:3]))
    return has_a_verb and not is_parted and not is_past_tense(text.keys, language)


def _bounds(
    text: Message, placed: Sequence[Placed], marks: Mapping[int, Mark], language: Language
) -> tuple[date | None, date | None]:
    lists, start, end = language.dates, None, None
    if any(is_put_off_to(text, one.first, lists) for one in placed):
        return None, None  # they are the days of a plan, and the line holds at once
    if any(span_of(text, *pair, language) for pair in pairwise(placed)) and not _is_one_plain_state(text, language):
        return None, None  # they are the days of a visit, and what else the line says outlasts it
    for found, earlier in zip(placed, [None, *placed], strict=False):
        first = _with_its_article(text, found, language)
        before = text[first - 1].key
        is_denied = any(index < first and Effect.DENIAL in mark.effects for index, mark in marks.items())
        if earlier and _are_joined(text, earlier, found, language, is_begun=start is not None):
            start, end = earlier.period.first, found.period.last
        elif before in lists.ends and not is_denied and text.key(max(first - 2, 0), first) not in lists.no_end:
            end = found.period.last
        elif not lists.starts.isdisjoint({before, text.key(max(first - 2, 0), first)}) or (
            start is None and not lists.beginnings.isdisjoint(text.keys[:3])
        ):
            start = found.period.first
    return (None, end) if start and end and start > end else (start, end)
