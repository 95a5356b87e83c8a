"""Whether a line is just a phone, a birthday or the like, and how two such details compare. In doubt it is a note."""

import re
from collections.abc import Callable

from ..model.contacts import Detail, Field, date_text
from ..text.shapes import Reach, emails, has_url, phone_numbers
from ..text.words import key_of, split_words
from .dates import written_dates
from .values import STREET_WORDS

_LONGEST = 300
_EARLIEST_YEAR = 1901  # address books use 1900 and 1604 for "no year"
_PLACES = {"home": "home", "personal": "home", "work": "work", "office": "work"}
_DEVICES = {"mobile": "mobile", "cell": "mobile", "iphone": "mobile", "fax": "fax", "pager": "pager"}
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
_ONE_OF_EACH = frozenset(Field) - {Field.NOTE, Field.OTHER, Field.RELATIVE, Field.WEBSITE}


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


def labelled(field: Field, text: str) -> Detail | None:
    """An imported line whose kind is known, taken apart at the word for that kind."""
    label, word, value = text.partition(f"{field.value} ")
    return Detail(field, value, label.strip()) if word and field in _ONE_OF_EACH else None


def adds_nothing(new: Detail, known: Detail) -> bool:
    """It is the same value in another layout, or with a part left out."""
    if new.field is not known.field or new.field not in _ONE_OF_EACH:
        return False
    if new.field in (Field.PHONE, Field.EMAIL):
        return bool(Reach.of([new.value], [new.value]).shared_with(Reach.of([known.value], [known.value])))
    if new.field in (Field.BIRTHDAY, Field.DATE):
        ours, theirs = (_date(one.value) or one.value for one in (new, known))
        return _kind(new) == _kind(known) and theirs.endswith(ours.removeprefix("-"))
    ours, theirs = (" ".join(x for x in key_of(one.value).split() if x not in STREET_WORDS) for one in (new, known))
    # An engineer is not a senior engineer, but an address may leave out its postcode.
    return bool(ours) and (ours == theirs or (new.field is Field.ADDRESS and f"{theirs} ".startswith(f"{ours} ")))


def agree(one: Detail, other: Detail) -> bool:
    return adds_nothing(one, other) or adds_nothing(other, one)


def are_rivals(one: Detail, other: Detail) -> bool:
    """Both claim the same place. A work phone is no rival to a home phone, but one with no label is to both."""
    if one.field is not other.field or one.field not in _ONE_OF_EACH:
        return False
    ours, theirs = _kind(one), _kind(other)
    is_set_apart = one.field is Field.DATE or not {"fax", "pager"}.isdisjoint(ours | theirs)
    return ours == theirs or (not is_set_apart and (ours <= theirs or theirs <= ours))


def _kind(detail: Detail) -> set[str]:
    return {_PLACES.get(key) or _DEVICES.get(key, key) for key in key_of(detail.label).split()} - {
        "other",
        "phone",
        "main",
    }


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
