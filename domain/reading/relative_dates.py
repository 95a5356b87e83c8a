"""Words that mean a day only from a given one: "next Tuesday", "the 8th", "in 3 days", "end of the month"."""

from collections.abc import Sequence
from datetime import date, timedelta

from ..language.language import Language
from ..language.word_lists import Dates
from ..model.periods import PartialDate, Period, Unit, shifted
from ..text.message import Message
from ..text.words import Word
from .clock import clock_at
from .dates import Placed, ahead_from, is_put_off_to, nearest, number_at, written_dates
from .verbs import looks_back

_MONDAY, _FRIDAY, _SATURDAY, _LAST_DAY = 0, 4, 5, 31
_LONGEST_ABBREVIATION = 5
_LONGEST_LEAD = 4
"""As in "in a couple of weeks"."""


def relative_dates(words: Sequence[Word], today: date, language: Language, *, by_tense: bool = False) -> list[Placed]:
    """Without `by_tense`, "on Tuesday" points ahead unless a word such as "since" leads to it."""
    text, found, cues = Message.of(words), list[Placed](), language.dates.relative_words
    starts = {
        at - back for at, key in enumerate(text.keys) if key in cues for back in range(min(at, _LONGEST_LEAD) + 1)
    }
    reader, past = _RelativeReader(text, today, language, by_tense=by_tense) if starts else None, 0
    for index in sorted(starts):
        if reader and index >= past and (placed := reader.at(index)):
            past = placed.last
            found += [] if words[past - 1].possessive else [placed]
    return found


def period_asked(words: Sequence[Word], today: date, language: Language) -> Placed | None:
    """The past period that a question is about: "in 2023", "as of 2023-06-01", "last year"."""
    text, lists = Message.of(words), language.dates
    for written in written_dates(words, language):
        is_led = text[written.first - 1].key in lists.leads_to_a_period or written.last == len(words)
        if is_led and (when := written.certain) and when.year:
            return Placed(written.first, written.last, Period.of(when, when.year))
    looks_back = any(lists.steps.get(key, 0) < 0 or key in lists.ago for key in text.keys)
    return next((one for one in relative_dates(words, today, language) if looks_back and one.period.last < today), None)


def length_at(text: Message, first: int, language: Language) -> tuple[int, Unit, int] | None:
    """Of "3 days", "a fortnight" or "a couple of weeks": how many, of what, and the index past it."""
    lists, word = language.dates, text[first]
    if (last := text.past(first, lists.rough_counts)) > first:
        count = lists.rough_counts[text.key(first, last)]
    elif word.number and len(word.key) <= 3:
        count, last = word.number, first + 1
    elif (number := number_at(text, first, lists)) and not number.is_ordinal:
        count, last = number.value, number.last
    else:
        return None
    unit = lists.units.get(text[last].key)
    return (count, Unit(unit), last + 1) if unit and count else None


def days_from_today(text: Message, today: date, language: Language) -> list[Period]:
    """Those of "tomorrow" and "next week". "Friday" or "Christmas" may be any."""
    lists = language.dates
    placed = () if lists.relative_words.isdisjoint(text.keys) else relative_dates(text.words, today, language)
    return [
        x.period for x in placed if text.key(x.first, x.last) in lists.near_days or text.keys[x.first] in lists.steps
    ]


def _is_somewhere(text: Message, last: int, language: Language) -> bool:
    """As "is in Spain" says, just before this word."""
    return last > 2 and text[last - 1].capitalised and text[last - 3].key in language.grammar.be


class _RelativeReader:
    def __init__(self, text: Message, today: date, language: Language, *, by_tense: bool) -> None:
        self._text, self._today, self._language, self._lists = text, today, language, language.dates
        self._by_tense, self._ahead_from = by_tense, ahead_from(text, language.dates)
        self._written = [one for one in written_dates(text.words, language) if one.readings[0].day]

    def at(self, first: int) -> Placed | None:
        if any(one.first <= first < one.last for one in self._written):
            return None
        ways = (
            self._near_day,
            self._counted,
            self._edge,
            self._weekday,
            self._whole_unit,
            self._day_of_a_month,
            self._named_day,
        )
        return next(filter(None, (way(first) for way in ways)), None)

    def _looks_back(self, first: int) -> bool:
        return looks_back(self._text, first, self._language, by_tense=self._by_tense)

    def _step(self, first: int) -> int | None:
        is_none = self._text[first - 1].key in self._lists.before_no_step
        return None if is_none else self._lists.steps.get(self._text[first].key)

    def _near_day(self, first: int) -> Placed | None:
        text, last = self._text, self._text.past(first, self._lists.near_days)
        is_in_a_title = last == first + 1 and text[first].capitalised and text[first - 1].capitalised
        is_no_step = text[first].key in self._lists.steps and self._step(first) is None
        if last == first or is_in_a_title or is_no_step:
            return None
        return _on(first, last, self._today + timedelta(self._lists.near_days[text.key(first, last)]))

    def _counted(self, first: int) -> Placed | None:
        """As "in 3 days", "two years ago" and "a week on Friday" are."""
        text, lists = self._text, self._lists
        at_count = text.past(first, lists.ahead)
        if (length := length_at(text, at_count, self._language)) is None:
            return None
        count, unit, last = length
        if (past := text.past(last, lists.from_now)) > last:
            return _on(first, past, shifted(self._today, unit, count))
        # "Away for a week from Monday" starts on that day.
        has_a_stay = not lists.stays.isdisjoint(text.keys[max(first - 3, 0) : first])
        is_a_stay = text[first - 1].key in lists.leads_to_a_length and (
            has_a_stay or _is_somewhere(text, first - 1, self._language)
        )
        at = last if is_a_stay else text.past(last, lists.counts_from)
        if start := (self._near_day(at) or self._weekday(at)) if at > last else self._today_after(first, last, unit):
            return _on(first, start.last, shifted(start.period.first, unit, count))
        if text[last].key in lists.ago:
            today = self._today_after(first, last + 1, unit)
            count, last = -count, today.last if today else last + 1
        elif at_count == first or self._looks_back(first):
            return None
        if unit in (Unit.MONTH, Unit.YEAR) and self._ahead_from > first:
            return Placed(first, last, whole(unit, count, self._today))
        return _on(first, last, shifted(self._today, unit, count))

    def _today_after(self, first: int, last: int, unit: Unit) -> Placed | None:
        """The day from which "a week tomorrow" counts. "Off for a week tomorrow" counts from none."""
        text = self._text
        is_counted = unit in (Unit.WEEK, Unit.FORTNIGHT) and text[first - 1].key not in self._lists.leads_to_a_length
        day = self._near_day(last) if is_counted and text[last].gap == " " else None
        return day if day and day.period.first >= self._today else None

    def _edge(self, first: int) -> Placed | None:
        """As "end of the month", "start of next week" and "end of June" are. A week ends with its Friday."""
        text, lists, today = self._text, self._lists, self._today
        if unit := lists.ends_of.get(text[first].key):
            return (
                None if self._weekday(first + 1) or self._near_day(first + 1) else self._end(first, first + 1, unit, 0)
            )
        if (at := text.past(first, lists.edges)) == first:
            return None
        is_the_end, step = lists.edges[text.key(first, at)] > 0, self._step(at)
        at += step is not None
        if month := lists.months.get(text[at].key):
            year = today.year + (month < today.month and not self._looks_back(first))
            period = Period.of(PartialDate(month=month), year - (month > today.month and self._looks_back(first)))
            return _on(first, at + 1, period.last if is_the_end else period.first)
        if (unit := lists.units.get(text[at].key)) is None or self._weekday(at + 1) or self._near_day(at + 1):
            return None
        if is_the_end:
            return self._end(first, at + 1, unit, step or 0)
        return _on(first, at + 1, whole(Unit(unit), 1 if step is None else step, today).first)

    def _end(self, first: int, last: int, unit: str, step: int) -> Placed:
        period = whole(Unit(unit), step, self._today)
        friday = period.first + timedelta(_FRIDAY)
        return _on(first, last, friday if unit == Unit.WEEK and friday >= self._today else period.last)

    def _weekday(self, first: int) -> Placed | None:
        """As "on Tuesday", "last Friday" and "Monday next week" are. "Next Friday" is the Friday of next week."""
        text, lists, today, step = self._text, self._lists, self._today, self._step(first)
        at = first + (step is not None)
        is_led = step is not None or text[first - 1].key in lists.leads_to_a_weekday
        is_put_off, has_a_time = is_put_off_to(text, first, lists), self._has_a_time(at + 1)
        is_led = is_led or (is_put_off and (has_a_time or self._is_set_off(at + 1)))
        ends_a_request = self._ahead_from < first == len(text) - 1 and not self._language.is_light(text[first - 1].key)
        is_a_day = is_led or ends_a_request or has_a_time or self._is_an_end_of_a_stay(at)
        weekday = (lists.any_weekday if is_a_day else lists.weekdays).get(text[at].key)
        following = text.past(at + 1, lists.inside_a_date)
        if weekday is None or any(one.first == following for one in self._written) or self._day_of_a_month(following):
            return None
        if text[at + 1].key in lists.of_a_habit and text[at + 1].gap == " ":
            return None
        last, ahead = at + 1, (weekday - today.weekday()) % 7
        if (week := self._whole_unit(last)) and week.period == whole(Unit.WEEK, 0, week.period.first):
            return _on(first, week.last, week.period.first + timedelta(weekday))
        if step is None and text[first - 1].key in self._language.statements.definite:
            return None  # "moved to the Sunday" counts from some other day
        if (unit := lists.after_a_weekday.get(text[last].key)) and text[last].gap == " " and self._is_set_off(last + 1):
            return _on(first, last + 1, shifted(today + timedelta(ahead), Unit(unit), 1))  # "Tuesday week"
        if step is not None:
            return _on(
                first, last, today + timedelta({0: ahead, -1: ahead - 7, 1: weekday - today.weekday() + 7}[step])
            )
        if not (is_led or self._stands_alone(first)):
            return None
        is_moved = is_put_off or text[first - 1].key in lists.marks_a_new_day
        if (
            not ahead
            and (is_moved or self._ahead_from < first)
            and text[first - 1].key not in lists.leads_to_a_deadline
        ):
            ahead = 7  # on a Friday, "remind me on Friday" is about the next one
        return _on(first, last, today + timedelta(ahead - 7 if ahead and self._looks_back(first) else ahead))

    def _has_a_time(self, index: int) -> bool:
        """It shows that "sat" is a day, in "sat 8pm" and "sat morning"."""
        text, at = self._text, self._text.past(index, self._lists.leads_to_a_time)
        is_a_clock = clock_at(text, at, self._language, None, is_led=True) is not None
        return is_a_clock or text[index].key in self._lists.parts_of_a_day

    def _stands_alone(self, at: int) -> bool:
        """As in "dentist Friday at 3", but not in "every Friday", "Sunday school" or "Monday to Friday"."""
        text, lists = self._text, self._lists
        if self._is_an_end_of_a_stay(at):
            return True
        joined = (at + 2 * way for way in (-1, 1) if not self._language.is_verb(text[at + way].key))
        is_alike = text[at + 2].capitalised or len(text[at].key) <= _LONGEST_ABBREVIATION  # not "Friday and sat"
        days = lists.any_weekday if is_alike else lists.weekdays
        is_in_a_list = any(text[near].key in days for near in joined)
        is_in_a_list = is_in_a_list or any(text[near].key in lists.weekdays for near in (at - 1, at + 1))
        is_booked = text[at - 2].key in lists.appointments and text[at - 1].key in self._language.grammar.be
        if is_in_a_list or (text[at - 1].key in lists.before_no_day and not text[at].gap.strip() and not is_booked):
            return False
        return self._is_set_off(at + 1) or self._ahead_from < at or _starts_a_figure(text, at + 1, lists)

    def _is_an_end_of_a_stay(self, at: int) -> bool:
        """As both days of "is away Friday to Sunday" are. "Monday to Friday" is rather every week's."""
        text, lists = self._text, self._lists
        for start in (one for one in (at, at - 2) if text[one + 1].key in lists.joins_two_dates | lists.ends):
            days = lists.any_weekday.get(text[start].key), lists.any_weekday.get(text[start + 2].key)
            if None not in days and days != (_MONDAY, _FRIDAY) and lists.usually.isdisjoint(text.keys):
                is_somewhere = _is_somewhere(text, start - (text[start - 1].key in lists.starts), self._language)
                return is_somewhere or self._ahead_from < start or not lists.opens_a_range.isdisjoint(text.keys[:start])
        return False

    def _whole_unit(self, first: int) -> Placed | None:
        """As "next week" and "at the weekend" are. "Next week on Tuesday" is that day."""
        text, lists, step = self._text, self._lists, self._step(first)
        if (last := text.past(first, lists.the_weekend)) > first and (
            self._ahead_from < first or self._looks_back(first)
        ):
            is_over = self._looks_back(first) and self._today.weekday() < _SATURDAY
            return Placed(first, last, whole(Unit.WEEKEND, -is_over, self._today))
        if text[first].key in lists.whole_units and (last := text.past(first + 1, lists.after_next)) > first + 1:
            return Placed(first, last, whole(Unit(lists.whole_units[text[first].key]), 2, self._today))
        if step is None or (unit := lists.whole_units.get(text[first + 1].key)) is None:
            return None
        period, at = whole(Unit(unit), step, self._today), text.past(first + 2, lists.leads_to_a_weekday)
        if unit == Unit.WEEK and text[at].key in lists.weekdays:
            return _on(first, at + 1, period.first + timedelta(lists.weekdays[text[at].key]))
        return Placed(first, first + 2, period)

    def _named_day(self, first: int) -> Placed | None:
        """Only for what happens on it, by it or since. "Works on Christmas Day" may be every year's."""
        text, lists, last = self._text, self._lists, self._text.past(first, self._lists.named_days)
        is_past = text[first - 1].key in lists.looks_back  # "since Christmas"
        if (
            last == first
            or not (is_past or text[first - 1].key in lists.leads_to_a_weekday)
            or not self._is_set_off(last)
        ):
            return None
        is_announced = not lists.announces.isdisjoint(text.keys[:first]) and lists.usually.isdisjoint(text.keys)
        if not (is_past or self._ahead_from < first or (is_announced and not self._looks_back(first))):
            return None
        month, day = map(int, lists.named_days[text.key(first, last)].split())
        return Placed(first, last, nearest(PartialDate(None, month, day), self._today, is_past=is_past))

    def _is_set_off(self, index: int) -> bool:
        """Whether the words before it end there, and describe nothing that follows."""
        word = self._text[index]
        return not word.key or bool(word.gap.strip()) or word.key in self._lists.follows_a_day

    def _day_of_a_month(self, first: int) -> Placed | None:
        """As "on the 8th", "Friday 8th" and "the first of next month" are, but not "on the 8th floor"."""
        text, lists, today = self._text, self._lists, self._today
        day, start = number_at(text, first, lists), first - (text[first - 1].key in lists.inside_a_date)
        before = text[start - 1].key
        weekday = lists.any_weekday.get(before)
        follows_a_weekday = weekday is not None and text[first].key[:1].isdigit() and text[first].gap == " "
        if not (day and day.is_ordinal and 0 < day.value <= _LAST_DAY and (start < first or follows_a_weekday)):
            return None
        at = text.past(day.last, lists.inside_a_date)
        if at > day.last and (step := self._step(at)) is not None and lists.units.get(text[at + 1].key) == Unit.MONTH:
            month = whole(Unit.MONTH, step, today)
            return _on(start, at + 2, month.first.replace(day=min(day.value, month.last.day)))
        is_led = before in lists.leads_to_a_day or weekday is not None or self._ahead_from < first
        if not (is_led or is_put_off_to(text, first, lists) or text.key(max(start - 2, 0), start) in lists.week_of):
            return None
        step = -1 if self._looks_back(start - (weekday is not None)) else 1
        ahead, behind = (days_numbered(day.value, today, way) for way in (step, -step))
        # The weekday tells this month's from next month's, and from last month's.
        fitting = next((one for one in (*ahead[:2], behind[0]) if one.weekday() == weekday), None)
        goes_on = self._language.is_light(after := text[day.last].key) or self._language.is_verb(after)
        is_a_day = (fitting and goes_on) or self._is_set_off(day.last) or self._has_a_time(day.last)
        return _on(start, day.last, fitting or ahead[0]) if is_a_day else None


def days_numbered(number: int, today: date, step: int) -> list[date]:
    """The next few, or with a step of -1 the last few."""
    months = (whole(Unit.MONTH, step * count, today) for count in range(4))
    days = (month.first.replace(day=number) for month in months if number <= month.last.day)
    return [one for one in days if (one - today).days * step >= 0]


def _starts_a_figure(text: Message, at: int, lists: Dates) -> bool:
    return text[at].key[:1].isdigit() or number_at(text, at, lists) is not None


def whole(unit: Unit, count: int, today: date) -> Period:
    day = shifted(today, unit, count)
    if unit in (Unit.YEAR, Unit.MONTH):
        return Period.of(PartialDate(month=day.month if unit is Unit.MONTH else None), day.year)
    if unit is Unit.DAY:
        return Period(day, day)
    monday = day - timedelta(day.weekday())
    return Period(monday + timedelta(_SATURDAY if unit is Unit.WEEKEND else 0), monday + timedelta(6))


def _on(first: int, last: int, day: date) -> Placed:
    return Placed(first, last, Period(day, day))
