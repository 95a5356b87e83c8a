"""When a line is true: from its saving until it is replaced, unless its words say otherwise."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache

from ..language.grammar import NEGATIONS
from ..language.stems import IRREGULAR
from ..model.periods import Period
from ..model.records import Line, State
from ..text.words import Word, split_words
from .dates import Placed, nearest, relative_dates, written_dates

_MAY_SPEAK_OF_TIME = re.compile(
    r"\d|day|night|next|last|this|ago|tomorrow|since|til|from| in |used|old|former|previous|longer|lived|worked|was"
)
# The 2019 in "phone 0161 496 2019" is no year.
_ONLY_A_WAY_TO_REACH = re.compile(r"(?:home |work )?(?:phone|mobile|fax|email) (?:[+(0][\d ().-]{7,24}|[^\s@]+@\S+)")
_STARTS = frozenset("since from starting between".split())
_ENDS = frozenset("until till til through".split())
_BEGINNINGS = frozenset(
    "moved moving moves started starting starts joined joining joins switched relocated began".split()
)
_OVER = (
    "used to",
    "old address",
    "old number",
    "old phone",
    "old email",
    "old job",
    "former",
    "previous",
    "lived",
    "worked",
)
_STILL_GOING = frozenset("now currently nowadays still has have hes shes but".split())
_PAST = frozenset("was were had did".split())
_NOT_PAST = frozenset("booked planned scheduled need married engaged invited called named retired goes".split())
_SHORT_LINE = 16


@dataclass(frozen=True, slots=True)
class Timing:
    """What a line says about time, in its words or in dates that were given with it."""

    start: date | None = None
    end: date | None = None
    is_over: bool = False
    """It is past, though no date says since when: "used to live in Leeds"."""
    dates: Sequence[Period] = ()
    relative: Sequence[tuple[str, Period]] = ()
    """Each relative date as typed, and what it was on the day of saving."""


_SILENT = Timing()


def timing(line: Line) -> Timing:
    said = _in_its_words(line.text, line.day)
    if not (line.valid_from or line.valid_until):
        return said
    return replace(
        said,
        start=line.valid_from or said.start,
        end=line.valid_until or said.end,
        is_over=said.is_over and not line.valid_until,
    )


@lru_cache(maxsize=64)
def _in_its_words(text: str, saved: date) -> Timing:
    """One reply asks this of a line several times: to choose it, to order it and to show it."""
    if not _MAY_SPEAK_OF_TIME.search(lower := text.lower()) or _ONLY_A_WAY_TO_REACH.fullmatch(lower):
        return _SILENT
    words = split_words(text)
    keys = [word.key for word in words]
    is_past = _is_past_tense(keys)
    relative = relative_dates(words, saved, is_past=is_past)
    placed = sorted([*relative, *_written(words, saved, is_past=is_past)], key=lambda found: found.first)
    start, end = _bounds(words, placed)
    opening = " ".join(key for key in keys[:4] if key not in ("she", "he", "they", "i", "her", "his", "my"))
    is_over = end is None and (opening + " ").startswith(tuple(f"{over} " for over in _OVER))
    if len(words) > _SHORT_LINE or not _STILL_GOING.isdisjoint(keys[1:]):
        # In a long line, a date bounds one of its parts and not the whole.
        start, end, is_over = start if len(words) <= _SHORT_LINE else None, None, False
    typed = [(text[words[found.first].start : words[found.last - 1].end], found.period) for found in relative]
    return Timing(start, end, is_over and "since" not in keys, [found.period for found in placed], typed)


def validity(line: Line, times: Timing) -> tuple[date | None, date | None]:
    """Its first and last day, where its words or its replacement give them."""
    if line.state is not State.REPLACED or not line.ended_at:
        return times.start, times.end
    return times.start, min(line.ended_at.date(), times.end or date.max)


def first_day(line: Line) -> date:
    return timing(line).start or line.day


def has_ended(line: Line, today: date, times: Timing | None = None) -> bool:
    times = times or timing(line)
    return line.state is State.REPLACED or times.is_over or (times.end is not None and times.end < today)


def holds_during(line: Line, period: Period) -> bool:
    times = timing(line)
    start, end = validity(line, times)
    if start is None and times.end is None:
        if any(period.overlaps(named.first, named.last) for named in times.dates):
            return True
        if times.is_over:
            return False
        start = line.day
    elif start is None and line.valid_until and line.day <= line.valid_until:
        start = line.day
    return period.overlaps(start, end)


def order_in_time(line: Line, today: date) -> tuple[int, date, int]:
    """Greater for what is valid now than for what is to come or over, then for what is newer."""
    times = timing(line)
    start = times.start or line.day
    return (0 if has_ended(line, today, times) else 1 if start > today else 2), times.end or start, line.id


def _is_past_tense(keys: Sequence[str]) -> bool:
    if not {"will", "is", "are", "going", "due"}.isdisjoint(keys[:4]):
        return False
    verbs = (key for key in keys[:5] if key not in _NOT_PAST)
    return any(key in _PAST or key.endswith("ed") or (key in IRREGULAR and key[-1] != "s") for key in verbs)


def _written(words: Sequence[Word], saved: date, *, is_past: bool) -> list[Placed]:
    found = []
    for written in written_dates(words):
        before = words[written.first - 1].key if written.first else ""
        if when := written.certain:
            looks_back = before in ("since", "last") or (is_past and before != "next")
            found.append(
                Placed(
                    written.first - (before in ("last", "next")), written.last, nearest(when, saved, is_past=looks_back)
                )
            )
    return found


def _bounds(words: Sequence[Word], placed: Sequence[Placed]) -> tuple[date | None, date | None]:
    keys, start, end = [word.key for word in words], None, None
    for found, earlier in zip(placed, [None, *placed], strict=False):
        # "Until the 5th of June" is a bound. "From the 2019 trip" is not.
        is_one_day = found.period.first == found.period.last
        first = found.first - (is_one_day and keys[found.first - 1 : found.first] == ["the"])
        before = keys[first - 1] if first else ""
        is_joined = before == "to" or (before == "and" and start is not None)
        is_dashed = words[first].gap.strip() in ("-", "–", "—")
        if earlier and first == earlier.last + is_joined and (is_joined or is_dashed):
            start, end = earlier.period.first, found.period.last
        elif before in _ENDS and NEGATIONS.isdisjoint(keys[:first]):
            end = found.period.last
        elif (
            before in _STARTS
            or keys[max(first - 2, 0) : first] == ["as", "of"]
            or (start is None and not _BEGINNINGS.isdisjoint(keys[:3]))
        ):
            start = found.period.first
    return (start, end) if not (start and end and start > end) else (None, end)
