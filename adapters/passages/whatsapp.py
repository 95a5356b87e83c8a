"""A chat exported from WhatsApp. It is read twice, since only the whole shows its senders and its order of dates."""

import codecs
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, datetime, time
from functools import lru_cache
from itertools import pairwise
from pathlib import PurePath
from typing import NamedTuple

from ...domain.model import limits
from ...domain.proposals.passage import Passage
from ...domain.text.words import key_of
from ..incoming_files import UnclearError
from ..incoming_text import trimmed
from .chunks import Rereadable
from .senders import Answers, owner_among
from .times import time_of
from .turns import is_a_chat

_MARKS = "\u200e\u200f\ufeff"
_STAMP = re.compile(
    rf"[{_MARKS}]*+(?P<bracket>\[)?(?P<day>\d{{1,4}}[-/.] ?\d\d?[-/.] ?\d{{1,4}})\.?[,،]?\s(?P<before>[^\d:\]]{{0,8}})"
    r"(?P<hour>\d\d?)[:.](?P<minute>\d\d)(?:[:.]\d\d)?(?P<after>\s?[^\d:\]-]{1,12}?)??(?(bracket)\]\s|(?:\s[-–]|:)\s)"
)
_SENDER = re.compile(rf"[{_MARKS}]?(?:~\s)?([^:\"“”\n]{{1,60}}):(?: |$)")
_PLACEHOLDER = re.compile(rf"[{_MARKS}]?<[^<>\n]{{1,120}}>\s*$|^\S+\.\w{{3,4}} \([^()\n]{{1,40}}\)$", re.MULTILINE)
_LINES_LOOKED_AT = 50
_ORDERS = ("day-first", "month-first")


class _Message(NamedTuple):
    stamp: re.Match[str]
    sender: str
    lines: list[str]


def is_whatsapp(head: bytes) -> bool:
    lines = head.decode(errors="replace").lstrip().splitlines()[:_LINES_LOOKED_AT]
    stamps = [(line, stamp) for line in lines if (stamp := _STAMP.match(line))]
    said = sum(bool(_SENDER.match(line, stamp.end())) for line, stamp in stamps)
    return bool(stamps) and stamps[0][0] in lines[:2] and 3 * said >= len(stamps) and not is_a_chat(lines)


def read_whatsapp(chunks: Rereadable, name: str, modified: datetime, answers: Answers) -> Iterator[Passage]:
    senders, days = Counter[str](), dict[str, None]()
    for message in _messages(chunks.quietly()):
        senders[message.sender] += 1
        days[message.stamp["day"]] = None
    if not senders:
        return
    owner = (not answers.me and _owner_by_title(senders, name)) or owner_among(senders, answers.me)
    order = answers.dates or _order_of(list(days))
    for stamp, sender, lines in _messages(chunks.with_progress()):
        day = _day(stamp["day"], order)
        said_at = time_of(datetime.combine(day, _time(stamp)).isoformat()) if day else None
        yield Passage(
            _PLACEHOLDER.sub("", "\n".join(lines)), said_at or modified, sender="" if sender == owner else sender
        )


def _messages(chunks: Iterator[bytes]) -> Iterator[_Message]:
    """A line with no stamp goes on from the one before. Newer iPhones open a notice with a direction mark."""
    message, size = None, 0
    for line in _lines(chunks):
        if stamp := _STAMP.match(line):
            yield from [message] if message else ()
            sender = _SENDER.match(line, stamp.end())
            text = line[sender.end() :] if sender else _MARKS
            is_said = sender and not text.startswith(tuple(_MARKS)) and trimmed(sender[1])
            message, size = _Message(stamp, is_said, [text]) if is_said else None, 0
        elif message and (size := size + len(line) + 1) <= limits.NOTE_CHARACTERS:
            message.lines.append(line)
    yield from [message] if message else ()


def _lines(chunks: Iterable[bytes]) -> Iterator[str]:
    rest = ""
    for text in codecs.iterdecode(chunks, "utf-8", "replace"):
        *lines, rest = (rest + text).replace("\r\n", "\n").split("\n")
        rest = rest[: limits.NOTE_CHARACTERS]
        yield from lines
    yield rest


def _owner_by_title(senders: Counter[str], name: str) -> str:
    """The file of a chat between two is named after the other one."""
    title = f" {key_of(PurePath(name).stem)} "
    others = [sender for sender in senders if f" {key_of(sender)} " not in title]
    return others[0] if "whatsapp" in title and len(senders) == 2 and len(others) == 1 else ""


def _order_of(days: list[str]) -> str:
    """The order in which more of the dates exist, or else the one in which they keep rising."""
    read = {order: [_day(text, order) for text in days] for order in _ORDERS}
    today = datetime.now().astimezone().date()

    def faults(order: str) -> tuple[int, int]:
        real = [day for day in read[order] if day and (day - today).days <= 1]
        return len(days) - len(real), sum((early - late).days > 1 for early, late in pairwise(real))

    # No country writes the month first with dots, and the two orders agree on 3/3/26.
    if read[_ORDERS[0]] == read[_ORDERS[1]] or "." in days[0] or faults(_ORDERS[0]) != faults(_ORDERS[1]):
        return min(_ORDERS, key=faults)
    raise UnclearError(
        f"does not show whether the day or the month comes first in {days[0]}. Which is it? "
        "Run it again with --dates day-first or --dates month-first"
    )


@lru_cache(maxsize=8)
def _day(text: str, order: str) -> date | None:
    numbers = re.findall(r"\d+", text)
    one, two, three = map(int, numbers)
    with suppress(ValueError):
        if len(numbers[0]) == 4:
            return date(one, two, three)
        return date(three + 2000 * (three < 100), *((two, one) if order == _ORDERS[0] else (one, two)))
    return None


def _time(stamp: re.Match[str]) -> time:
    hour, half = int(stamp["hour"]), key_of(stamp["after"] or stamp["before"]).replace(" ", "")
    if half in ("am", "pm"):
        hour = hour % 12 + 12 * (half == "pm")
    return time(min(hour, 23), min(int(stamp["minute"]), 59))
