"""Whether a line is just a phone, a birthday or the like. In doubt it is not, and stays a note."""

import re
from collections.abc import Callable

from ..contacts.contact import Detail, Field, date_text
from ..dates.written import written_dates
from ..recall.values import emails, has_url, phone_numbers
from ..text.words import split_words

_LONGEST = 300
_EARLIEST_YEAR = 1901  # address books use 1900 and 1604 for "no year"
_PLACES = {"home": "home", "personal": "home", "work": "work", "office": "work"}
_DEVICES = {"mobile": "mobile", "cell": "mobile", "fax": "fax", "pager": "pager"}
_LABELLED = re.compile(
    r"(?:(?:his|her|their|my|new|main) )*(?:(?P<place>home|personal|work|office) )?(?:"
    r"(?P<PHONE>(?:mobile|cell|fax|pager|phone|telephone|tel|landline)(?: ?phone)?(?: number)?|number)"
    r"|(?P<EMAIL>e-?mail(?: address)?)|(?P<ADDRESS>address|lives at)|(?P<WEBSITE>website|homepage|blog)"
    r"|(?P<BIRTHDAY>birthday|date of birth|(?:was )?born)|(?P<DATE>(?:wedding )?anniversary)"
    r"|(?P<COMPANY>works (?:at|for)|company|employer)|(?P<JOB>job title|works as(?: an?)?)"
    r")(?::| is)?(?: on)? (?P<value>\S.*)",
    re.IGNORECASE,
)
_DIALLED = re.compile(r"\+?[0-9 ()./-]+(?:(?:x|ext\.?) ?[0-9]+)?")
_JOINING = frozenset("of and the for de du la van von der".split())
_MOST_WORDS = 6


def detail_of(text: str) -> Detail | None:
    """Where its `line` differs from the text, the text says it in other words."""
    if len(text) > _LONGEST or not text.isprintable():
        return None
    if not (found := _LABELLED.fullmatch(text)):
        return _unlabelled(text)
    field = next(field for field in _VALUES if found[field.name])
    place = _PLACES.get((found["place"] or "").lower(), "")
    if place and field not in (Field.PHONE, Field.EMAIL, Field.ADDRESS, Field.WEBSITE):
        return None  # a work anniversary is no wedding
    if not (value := _VALUES[field](found["value"].strip())):
        return None
    if field is Field.PHONE:
        device = next((kind for word, kind in _DEVICES.items() if word in found["PHONE"].lower()), "")
        return Detail(field, value, f"{place} {device}".strip())
    return Detail(field, value, "anniversary" if field is Field.DATE else place)


def _unlabelled(text: str) -> Detail | None:
    if "@" in text and (value := _email(text)):
        return Detail(Field.EMAIL, value)
    if text.startswith("+") and (value := _phone(text)):
        return Detail(Field.PHONE, value)
    return Detail(Field.WEBSITE, value) if text.startswith("http") and (value := _website(text)) else None


def _phone(text: str) -> str:
    return text.rstrip(".") if _DIALLED.fullmatch(text) and len(phone_numbers(text)) == 1 else ""


def _email(text: str) -> str:
    text = text.rstrip(".")
    return text if [email.lower() for email in emails(text)] == [text.lower()] else ""


def _website(text: str) -> str:
    return text if " " not in text and has_url(text) else ""


def _address(text: str) -> str:
    """Not "address is unknown", nor "lives at home"."""
    return text if not text[0].islower() and text == text.strip(",") else ""


def _company(text: str) -> str:
    """Not "works at Acme as a nurse", nor "works at night"."""
    words = [word for word in text.split() if word not in _JOINING]
    return text if 0 < len(words) <= _MOST_WORDS and not any(map(str.islower, words)) else ""


def _job(text: str) -> str:
    words = text.split()
    is_a_title = len(words) <= 2 or _company(text)
    return text if is_a_title else ""


def _date(text: str) -> str:
    words = split_words(text)
    whole = (found.certain for found in written_dates(words) if (found.first, found.last) == (0, len(words)))
    when = next(whole, None)
    if not (when and when.month and when.day) or (when.year or _EARLIEST_YEAR) < _EARLIEST_YEAR:
        return ""
    return date_text(when.year, when.month, when.day)


_VALUES: dict[Field, Callable[[str], str]] = {
    Field.PHONE: _phone,
    Field.EMAIL: _email,
    Field.ADDRESS: _address,
    Field.WEBSITE: _website,
    Field.BIRTHDAY: _date,
    Field.DATE: _date,
    Field.COMPANY: _company,
    Field.JOB: _job,
}
