"""When a passage was said. Times are given in this machine's zone, as those of saved lines are."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal

from ...domain.language.language import Language
from ...domain.reading.dates import written_dates
from ...domain.text.words import split_words

_YEARS = range(1971, 2200)
_FIRST_IN_MILLISECONDS = 10**11
_LONGEST_TITLE = 200
_YEAR_FIRST = re.compile(r"(?<!\d)(\d{4})([-_./]?)(\d\d)\2(\d\d)(?:\d{4}|\d{6})?(?!\d)")
_WITH_A_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d")
_NOON = 12  # the same day in nearly every zone


def time_of(value: object) -> datetime | None:
    """From seconds or milliseconds since 1970, or from ISO 8601."""
    with suppress(ValueError, ArithmeticError, OSError):
        if isinstance(value, str):
            moment = datetime.fromisoformat(value)
        elif isinstance(value, int | float | Decimal):
            moment = datetime.fromtimestamp(float(value) / (1000 if value >= _FIRST_IN_MILLISECONDS else 1), UTC)
        else:
            return None
        return moment.astimezone() if moment.year in _YEARS else None
    return None


def date_in(title: str, language: Language, *, is_all_of_it: bool = False) -> datetime | None:
    """The date that a title gives. Not one in doubt, such as 03/04/2024, nor one still to come, which is a plan."""
    if len(title) > _LONGEST_TITLE or not re.search(r"\d{4}", title):
        return None
    moment = time_of(title) if _WITH_A_TIME.match(title) else None
    moment = moment or _in_words(title, language, is_all_of_it=is_all_of_it)
    if not moment and not is_all_of_it and (found := _YEAR_FIRST.search(title)):
        moment = _noon(int(found[1]), int(found[3]), int(found[4]))
    return moment if moment and moment.date() <= datetime.now().astimezone().date() else None


def _in_words(title: str, language: Language, *, is_all_of_it: bool) -> datetime | None:
    words = [word for word in split_words(title) if word.key not in language.dates.weekdays]
    for written in written_dates(words, language):
        day, fills_it = written.certain, (written.first, written.last) == (0, len(words))
        if day and day.year and day.month and day.day and (fills_it or not is_all_of_it):
            return _noon(day.year, day.month, day.day)
    return None


def _noon(year: int, month: int, day: int) -> datetime | None:
    return time_of(f"{year:04}-{month:02}-{day:02}T{_NOON}:00")
