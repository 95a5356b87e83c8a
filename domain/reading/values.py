"""Values that say what they are by their shape: a phone, a date, a street, an age, a name."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..language.language import Language
from ..language.topics import Shape, Topic
from ..text.message import Message
from ..text.shapes import POSTCODE, URL, WHOLE_EMAIL, phones_in
from ..text.words import Word
from .dates import WrittenDate, day_in

_OLDEST, _FEWEST_IN_A_CODE = 120, 3
_DIGIT = re.compile(r"\d")
_ARROW = re.compile(r" (?:=|=>|->|→) ")
_ONLINE = {Shape.EMAIL: WHOLE_EMAIL, Shape.URL: URL}


class Value(NamedTuple):
    shape: Shape
    first: int
    last: int


def values_in(text: Message, dates: Sequence[WrittenDate], language: Language) -> list[Value]:
    found = list(_by_pattern(text, language))
    found += [Value(Shape.DATE, one.first, one.last) for one in dates]
    found += [Value(Shape.YEAR, one.first, one.last) for one in dates if one.readings[0].year]
    taken = {index for value in found for index in range(value.first, value.last)}
    for index, word in enumerate(text.words):
        if word.key in language.grammar.numbers or not word.key.isalpha():
            shapes: Iterable[Shape] = _of_a_known_value(word) if index in taken else _of_a_number(text, index, language)
        elif ends_a_street(text, index, language):
            shapes = [Shape.STREET]
        elif not language.knows(word.key) and language.statements.drug.match(word.key):
            shapes = [Shape.DRUG]
        elif word.capitalised:
            shapes = _of_a_capital(text, index, language)
        elif _is_a_name_in_lower_case(text, index, language):
            shapes = [Shape.NAME, Shape.PERSON]
        else:
            continue
        found += [Value(shape, index, index + 1) for shape in shapes]
    return found


def ends_a_street(text: Message, index: int, language: Language) -> bool:
    lists, word = language.statements, text.words[index]
    if word.key not in lists.streets or word.gap != " " or not index or language.is_small(text.keys[index - 1]):
        return False
    *before, name = text.words[max(index - 4, 0) : index]
    for earlier in reversed(before):
        if earlier.key[:1].isdigit():
            return name.capitalised or name.key[:1].isdigit() or word.key in lists.numbered_streets
        if language.is_small(earlier.key):
            break
    goes_on = text[index + 1].capitalised and text[index + 1].gap == " "
    return name.capitalised and word.capitalised and word.key in lists.plain_streets and not goes_on


def _by_pattern(text: Message, language: Language) -> Iterator[Value]:
    lists, ends = language.statements, [word.end for word in text.words]
    found: list[tuple[Shape, re.Match[str]]] = []
    if _DIGIT.search(text.text):
        found += [(Shape.PHONE, match) for match in phones_in(text.text)]
        in_figures = {
            Shape.STREET: POSTCODE,
            Shape.CLOCK: lists.clock,
            Shape.MONEY: lists.money,
            Shape.DOSE: lists.dose,
        }
        found += [(shape, match) for shape, pattern in in_figures.items() for match in pattern.finditer(text.text)]
    if "." in text.text or "/" in text.text:
        found += [(shape, match) for shape, pattern in _ONLINE.items() for match in pattern.finditer(text.text)]
    found += [(Shape.EFFECT, match) for match in _ARROW.finditer(text.text)]
    for shape, match in found if ends else ():
        first, final = (
            min(bisect_right(ends, position), len(ends) - 1) for position in (match.start(), match.end() - 1)
        )
        yield Value(shape, first, final + 1)


def _of_a_known_value(word: Word) -> list[Shape]:
    """A gate's code may look like a year."""
    return [Shape.NUMBER, Shape.DIGITS] if len(word.key) >= _FEWEST_IN_A_CODE and word.key.isdigit() else [Shape.NUMBER]


def _of_a_number(text: Message, index: int, language: Language) -> Iterator[Shape]:
    word, after = text[index], text[index + 1]
    yield Shape.NUMBER
    if len(word.key) >= _FEWEST_IN_A_CODE or after.number is not None:
        yield Shape.DIGITS
    if text[index - 1].key in language.statements.definite and word.number is None and day_in(word.key, language.dates):
        if after.gap != " " or language.is_small(after.key):
            yield Shape.DATE
    elif _is_an_age(text, index, language):
        yield Shape.AGE


def _is_an_age(text: Message, index: int, language: Language) -> bool:
    lists, (before, word, after) = language.statements, (text[index - 1], text[index], text[index + 1])
    if lists.age.match(text.key(index, index + 3)):
        return True
    if not (word.key in language.grammar.numbers or (word.number is not None and word.number < _OLDEST)):
        return False
    ends = not after.key or after.gap.strip() in (",", ")", ";", "),") or after.key in lists.follows_an_age
    follows_a_child = word.gap == " " and language.sex_by_name(before.key) and index > 1  # "kids: Archie 5, Isla 2"
    is_an_aside = before.capitalised and (word.gap.strip() in (",", "(") or bool(follows_a_child))
    return before.key in lists.gives_an_age or (ends and (before.key in lists.leads_to_an_age or is_an_aside))


def _is_a_name_in_lower_case(text: Message, index: int, language: Language) -> bool:
    """As in "teacher is mrs alvarez" and "husband is tom"."""
    before, key = text[index - 1].key, text.keys[index]
    if before in language.grammar.titles:
        return language.is_name_like(key)
    if before not in language.statements.is_ or index < 2 or not language.is_name_like(key):
        return False
    is_a_role = not language.topics_of(text.keys[max(index - 4, 0) : index - 1]).isdisjoint(
        {Topic.RELATION, Topic.OCCUPATION}
    )
    return is_a_role and not language.naming.unlike_a_name.match(key)


def _of_a_capital(text: Message, index: int, language: Language) -> Iterator[Shape]:
    lists, key = language.statements, text.keys[index]
    has_an_article = text[index - 1].key in lists.definite
    before = text[index - (2 if has_an_article else 1)].key
    is_a_month = key in language.dates.months and before not in lists.calling and before not in lists.is_
    if is_a_month or language.is_small(key) or key in language.dates.weekdays or key in lists.weekly:
        return
    yield Shape.NAME
    if not has_an_article and (before not in lists.leads_to_a_place or before in lists.leads_to_a_person):
        yield Shape.PERSON
    if index == 1 and before in lists.leads_to_an_origin:
        yield Shape.FROM
    is_labelled = index == 1 and before in lists.labels_a_place and ":" in text[index].gap  # "Work: Aviva"
    if (is_labelled or before in lists.leads_to_a_place) and not _is_no_place(text[index], before, language):
        yield Shape.SOMEWHERE


def _is_no_place(word: Word, before: str, language: Language) -> bool:
    """As in "at Easter" and "promoted to COO". In "works at Baker Tilly" the baker is a name."""
    topics = language.topics_of([word.key])
    return Topic.FESTIVAL in topics or (Topic.OCCUPATION in topics and before in language.statements.leads_to_a_person)
