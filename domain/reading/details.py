"""Whether a line is just a phone, a birthday or the like, and how two such details compare. In doubt it is a note."""

import re

from ..language.language import Language
from ..model.contacts import DEVICES, OTHER_NAMES, WEDDING, Detail, Field, date_text
from ..text.shapes import Reach, emails, has_url, phone_numbers, telling_digits
from ..text.words import key_of
from .dates import written_dates

_LONGEST, _MOST_WORDS = 300, 6
_EARLIEST_YEAR = 1901  # address books use 1900 and 1604 for "no year"
_ONE_OF_EACH = frozenset(Field) - {Field.NOTE, Field.OTHER, Field.RELATIVE, Field.WEBSITE}
_AT_A_PLACE = (Field.PHONE, Field.EMAIL, Field.ADDRESS, Field.WEBSITE)
_DIALLED = re.compile(f"(.*(?:{'|'.join(DEVICES)})) (.+)", re.IGNORECASE)
_DATED = re.compile(r"(.+?) (\d{4}-\d\d-\d\d|\d\d? \w+)")


def detail_of(line: str, language: Language) -> Detail | None:
    """Where its `line` differs from the text, the text says it in other words."""
    if len(line) > _LONGEST or not line.isprintable():
        return None
    text, lists, first = language.message(line), language.statements, 0
    while text[first].key in lists.before_a_label:
        first += 1
    at_label = text.past(first, lists.places)
    last = text.past(at_label, lists.labels)
    at_value = text.past(last, lists.after_a_label)
    gaps = {word.gap for word in text.words[1:last]} | {text[0].gap or " "}
    rest = line[text[at_value - 1].end :].removeprefix(":")
    if last == at_label or not gaps <= {" ", "-"} or not rest.startswith(" "):
        return _unlabelled(line, language)
    field, place = (
        Field[lists.labels[text.key(at_label, last)].upper()],
        lists.places.get(text.key(first, at_label), ""),
    )
    # A work anniversary is no wedding.
    if not (value := _value(field, rest.strip(), language)) or (place and field not in _AT_A_PLACE):
        return None
    if field is Field.PHONE:
        return Detail(field, value, f"{place} {lists.devices.get(text[at_label].key, '')}".strip())
    return Detail(field, value, WEDDING if field is Field.DATE else place)


def labelled(field: Field, line: str) -> Detail | None:
    """An imported line whose kind is known, taken apart at the word for that kind."""
    label, word, value = line.partition(f"{field.value} ")
    return Detail(field, value, label.strip()) if word and field in _ONE_OF_EACH else None


def as_imported(field: Field, line: str, language: Language) -> Detail | None:
    """The same for every kind that an address book has a field for, whatever its label."""
    if field is Field.PHONE and (parts := _DIALLED.fullmatch(line)):
        return Detail(field, parts[2], f" {parts[1]}".removesuffix(f" {field.value}").strip())
    if field is Field.DATE and (parts := _DATED.fullmatch(line)) and (day := _date(parts[2], language)):
        return Detail(field, day, parts[1])
    if field is Field.OTHER and (label := next((one for one in OTHER_NAMES if line.startswith(f"{one} ")), "")):
        return Detail(field, line[len(label) + 1 :], label)
    label, word, value = line.partition(f"{field.value} ")
    is_reachable = word and field in (Field.EMAIL, Field.ADDRESS, Field.WEBSITE) and line.isprintable()
    return Detail(field, value, label.strip()) if is_reachable else None


def number_in(line: str, language: Language) -> str:
    """The same for one phone number in any layout. Empty unless the line is just that."""
    detail = detail_of(line, language) if line[-1:].isdigit() and phone_numbers(line) else None
    return telling_digits(detail.value) if detail and detail.field is Field.PHONE else ""


def adds_nothing(new: Detail, known: Detail, language: Language) -> bool:
    """It is the same value in another layout, or with a part left out."""
    if new.field is not known.field or new.field not in _ONE_OF_EACH:
        return False
    if new.field in (Field.PHONE, Field.EMAIL):
        return bool(Reach.of([new.value], [new.value]).shared_with(Reach.of([known.value], [known.value])))
    if new.field in (Field.BIRTHDAY, Field.DATE):
        ours, theirs = (_date(one.value, language) or one.value for one in (new, known))
        return _kind(new, language) == _kind(known, language) and theirs.endswith(ours.removeprefix("-"))
    streets = language.statements.streets
    ours, theirs = (" ".join(key for key in key_of(one.value).split() if key not in streets) for one in (new, known))
    # An engineer is not a senior engineer, but an address may leave out its postcode.
    return bool(ours) and (ours == theirs or (new.field is Field.ADDRESS and f"{theirs} ".startswith(f"{ours} ")))


def agree(one: Detail, other: Detail, language: Language) -> bool:
    return adds_nothing(one, other, language) or adds_nothing(other, one, language)


def are_rivals(one: Detail, other: Detail, language: Language) -> bool:
    """Both claim the same place. A work phone is no rival to a home phone, but one with no label is to both."""
    if one.field is not other.field or one.field not in _ONE_OF_EACH:
        return False
    ours, theirs = _kind(one, language), _kind(other, language)
    is_set_apart = one.field is Field.DATE or not language.statements.set_apart.isdisjoint(ours | theirs)
    return ours == theirs or (not is_set_apart and (ours <= theirs or theirs <= ours))


def _kind(detail: Detail, language: Language) -> set[str]:
    lists = language.statements
    keys = set(key_of(detail.label).split()) - lists.says_nothing_of_a_kind
    return {lists.places.get(key) or lists.devices.get(key, key) for key in keys}


def _unlabelled(line: str, language: Language) -> Detail | None:
    field = Field.PHONE if line.startswith("+") else Field.WEBSITE if "://" in line else Field.EMAIL
    return Detail(field, value) if (value := _value(field, line, language)) else None


def _value(field: Field, text: str, language: Language) -> str:
    """Empty unless the whole text is a value of this kind: not "address is unknown", nor "works at Acme as a nurse"."""
    lists, bare = language.statements, text.rstrip(".")
    name = [word for word in text.split() if word not in lists.inside_a_firms_name]
    is_a_name = 0 < len(name) <= _MOST_WORDS and not any(map(str.islower, name))
    match field:
        case Field.PHONE:
            return bare if lists.dialled.fullmatch(text) and len(phone_numbers(text)) == 1 else ""
        case Field.EMAIL:
            return bare if emails(bare) == [bare.casefold()] else ""
        case Field.WEBSITE:
            return text if " " not in text and has_url(text) else ""
        case Field.ADDRESS:
            return text if not text[:1].islower() and text == text.strip(",") else ""
        case Field.COMPANY | Field.JOB:
            return text if is_a_name or (field is Field.JOB and len(text.split()) <= 2) else ""
    return _date(text, language)


def _date(text: str, language: Language) -> str:
    words = language.message(text).words
    when = next(
        (one.certain for one in written_dates(words, language) if (one.first, one.last) == (0, len(words))), None
    )
    if not (when and when.month and when.day) or (when.year or _EARLIEST_YEAR) < _EARLIEST_YEAR:
        return ""
    return date_text(when.year, when.month, when.day)
