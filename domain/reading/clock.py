"""A time of day: "6pm", "7.30", "half past nine", "2-4pm"."""

from datetime import time
from string import ascii_lowercase, digits
from typing import NamedTuple

from ..language.language import Language
from ..text.message import Message
from .dates import DASHES, number_at

NOON, _HOURS, _MINUTES, _FIRST_MORNING_HOUR = 12, 24, 60, 7
_EITHER_WAY, _LONGEST_MOVE = (7, 8), 12


class Clock(NamedTuple):
    at: time
    last: int
    is_in_doubt: bool = False
    """As "at 7" is, which is as likely in the evening as in the morning."""


def clock_at(text: Message, first: int, language: Language, usual: int | None, *, is_led: bool) -> Clock | None:
    """`usual` is the hour of the part of the day that is named. With none, "at 3" is after noon and "at 8" before."""
    lists, at = language.dates, text.past(first, language.dates.off_the_hour)
    minute, key = lists.off_the_hour.get(text.key(first, at), 0), text[at].key
    figures = key.rstrip(ascii_lowercase)
    hour = int(figures) if figures.isascii() and figures.isdigit() and len(figures) <= 2 else lists.spelt.get(key)
    mark, last = key[len(figures) :] if figures.isdigit() else "", at + 1
    if hour is None:
        return None
    following = text[last].key.rstrip(ascii_lowercase)
    has_minutes = not mark and text[last].gap in (":", ".") and len(following) == 2 and following.isdigit()
    if has_minutes:
        minute, mark, last = int(following), text[last].key[2:], last + 1
    elif not mark and (spoken := number_at(text, last, lists)) and not spoken.is_ordinal and spoken.value >= 10:
        has_minutes, minute, last = is_led, spoken.value, spoken.last
    if not mark and (past := text.past(last, lists.after_an_hour)) > last:
        mark, last = text.key(last, past), past
    if not mark and (start := _start_of_a_stretch(text, last, hour, language)) is not None:
        return Clock(time(start, minute % _MINUTES), last)
    is_plain = not text[last].key or bool(text[last].gap.strip()) or text[last].key in lists.follows_a_day
    is_a_time = (
        mark in lists.after_an_hour if mark else (has_minutes and ((is_led and is_plain) or text[at + 1].gap != "."))
    )
    is_announced = text[first - 1].key in lists.leads_to_a_time or (is_led and at > first)
    is_a_time = is_a_time or (not mark and is_announced and (is_plain or has_minutes))
    if not is_a_time or hour >= _HOURS or minute >= _MINUTES:
        return None
    is_in_doubt = False
    if (added := lists.after_an_hour.get(mark, -1)) < 0:
        is_in_doubt = usual is None and hour in _EITHER_WAY and not key.startswith("0")
        is_later = hour < _FIRST_MORNING_HOUR or hour == NOON if usual is None else usual >= NOON
        added = NOON * (is_later and not key.startswith("0"))
    minutes = (hour % NOON + added if 0 < hour <= NOON else hour) * _MINUTES + minute
    return Clock(time(*divmod(minutes % (_HOURS * _MINUTES), _MINUTES)), last, is_in_doubt)


def _start_of_a_stretch(text: Message, past: int, hour: int, language: Language) -> int | None:
    """The hour that the 2 of "2-4pm" or the 11 of "11 to 1pm" stands for. `past` is the index after it."""
    lists, at = language.dates, text.past(past, language.dates.joins_two_dates)
    if not text[at].key[:1].isdigit():
        return None
    moves = (
        language.has_a_form_in(lists.moves, key)
        for key in text.keys[max(past - _LONGEST_MOVE, 0) : past + _LONGEST_MOVE]
    )
    is_joined = text[past].gap in DASHES if at == past else not any(moves)  # "moved from 7 to 8pm"
    is_the_last = text[at + 1].gap not in DASHES and text[at + 1].key not in lists.joins_two_dates
    end = clock_at(text, at, language, None, is_led=False) if is_joined and is_the_last else None
    if end is None or lists.after_an_hour.get(text.keys[end.last - 1].lstrip(digits), -1) < 0 or not 0 < hour <= NOON:
        return None
    return max((one for one in (hour % NOON, hour % NOON + NOON) if one <= end.at.hour), default=None)
