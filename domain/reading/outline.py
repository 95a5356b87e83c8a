"""A line reduced to its wording, so that one pattern covers "lent Mel £20 on Friday" and "lent her a tenner"."""

import re
from collections.abc import Iterator
from itertools import pairwise, starmap
from typing import NamedTuple

from ..language.wordings import Wordings
from ..text.shapes import CURRENCY_SIGNS
from .reader import Reading

NAME, NAMES, SUM = "NAME", "NAMES", "SUM"

_MOST_WORDS, _LEAST_BARE_SUM = 120, 5
_AMOUNT = re.compile(r"[0-9]{1,3}(?:,[0-9]{3})+(?:\.[0-9]+)?|[0-9]{1,15}(?:\.[0-9]+)?")


class Part(NamedTuple):
    first: int
    last: int
    said: str
    amount: float | None = None

    def fits(self, pattern: Wordings) -> bool:
        return pattern.match(self.said) is not None


def outline_of(reading: Reading) -> list[Part]:
    return reading.language.remembered(_outline, reading)


def is_a_name(reading: Reading, index: int) -> bool:
    return _as_a_name(reading, index) is not None


def is_named_alongside(reading: Reading, at: int) -> bool:
    """As Marco is in "dinner with Lucy and Marco", on Lucy's card."""
    text, language = reading.message, reading.language
    is_joined = (text[at + x].key in language.naming.joins_names and is_a_name(reading, at + 2 * x) for x in (-1, 1))
    return language.is_name_like(text.keys[at]) and any(is_joined)


def is_a_reference(reading: Reading, index: int) -> bool:
    """As the figure of "invoice 1044" is."""
    text = reading.message
    is_a_figure = text[index].key.lstrip("#").isdigit() and text[index].gap == " "
    return is_a_figure and text[index - 1].key in reading.language.keeping.numbered


def part_at(reading: Reading, index: int) -> range:
    """The words around it, up to punctuation or a word such as "and"."""
    return next(part for part in _stretches(reading, len(reading.words)) if index < part.stop)


def _stretches(reading: Reading, count: int) -> Iterator[range]:
    text, joiners = reading.message, reading.language.keeping.parts_at

    def is_a_start(at: int) -> bool:
        is_joined = text.keys[at] in joiners and not _joins_names(reading, at)  # "saw Sam and Mel" is one part
        return is_joined or text[at].follows_a_break or ": " in text[at].gap

    return starmap(range, pairwise([0, *filter(is_a_start, range(1, count)), count]))


def _outline(reading: Reading) -> list[Part]:
    text, joiners = reading.message, reading.language.keeping.parts_at
    stretches = () if _is_only_a_detail(reading) else _stretches(reading, min(len(text), _MOST_WORDS))
    return [_part(reading, one.start + (text[one.start].key in joiners), one.stop) for one in stretches]


def _is_only_a_detail(reading: Reading) -> bool:
    """As most of what an address book gives is: a label, then figures. It has no wording to look at."""
    text, language = reading.message, reading.language
    at = text.past(0, language.statements.labels)
    is_told = (language.is_finite_verb(key) or key in language.grammar.first_person for key in text.keys[at:])
    return at > 0 and text[at].key[:1].isdigit() and not any(is_told)


def _joins_names(reading: Reading, at: int) -> bool:
    return is_a_name(reading, at) or (
        is_a_name(reading, at + 1) and not reading.language.is_finite_verb(reading.message[at + 2].key)
    )


def _part(reading: Reading, first: int, last: int) -> Part:
    said, amounts = list[str](), list[float]()
    for token, amount in _tokens(reading, first, last):
        if said[-1:] == [NAME] and token in (NAME, NAMES):
            said.pop()
        said.append(token)
        amounts += [] if amount is None else [amount]
    return Part(first, last, " ".join(said), amounts[0] if amounts else None)


def _tokens(reading: Reading, first: int, last: int) -> Iterator[tuple[str, float | None]]:
    text, lists, index = reading.message, reading.language.dates, first
    dated = {at: one.last for one in reading.periods for at in (one.first, one.first - 1)}
    starts = {one.first for one in reading.periods}
    while index < last:
        is_a_lead = text.keys[index] in lists.leads_to_a_period or text.keys[index] in lists.leads_to_a_deadline
        if index in starts or (index in dated and is_a_lead):
            index = dated[index]
        elif found := _sum_at(reading, index + (text.keys[index] in reading.language.keeping.before_a_sum)):
            amount, index = found
            yield SUM, amount
        else:
            yield _as_a_name(reading, index) or text.keys[index], None
            index += 1


def _sum_at(reading: Reading, index: int) -> tuple[float, int] | None:
    """A bare number counts where no noun follows: "owes me 20 for lunch"."""
    text, language, word = reading.message, reading.language, reading.message[index]
    lists, last = language.keeping, index + 1
    if word.gap == ":" or is_a_reference(reading, index):
        return None  # "1:1", "invoice 1044"
    if figures := _AMOUNT.match(text.text, word.start):
        while last < len(text) and text[last].start < figures.end():
            last += 1
        ending = text.text[figures.end() : text[last - 1].end].lower()
        has_a_sign = word.gap.rstrip().endswith(CURRENCY_SIGNS) or text.text[figures.end() :].lstrip().startswith(
            CURRENCY_SIGNS
        )
        has_a_sign = has_a_sign or text[index - 1].key in lists.before_a_sum
        is_bare = not ending and (last == len(text) or language.is_small(text[last].key) or "," in text[last].gap)
        amount, is_money = float(figures[0].replace(",", "")), has_a_sign or is_bare or ending in lists.currency
    elif word.key in lists.sums or word.key in language.dates.spelt:
        amount = lists.sums.get(word.key) or language.dates.spelt[word.key]
        is_money = word.key in lists.sums or (last == len(text) and amount >= _LEAST_BARE_SUM)  # "paid me twenty"
    else:
        return None
    past = text.past(last, lists.currency) if text[last].key in lists.currency else last
    return (amount, past) if is_money or past > last else None


def _as_a_name(reading: Reading, index: int) -> str | None:
    """On the owner's own card, it is whoever the line names."""
    text, language, word = reading.message, reading.language, reading.message[index]
    lists, names, key = language.keeping, reading.holder.names, word.key
    subjects = text.keys[: reading.past_its_subjects]
    if index < len(subjects) and language.naming.speaker_in_a_list.isdisjoint(subjects):
        return NAME  # "Mel and Sam owe me" is said of each
    if key in lists.objects or key in lists.owners:
        return NAME if key in lists.objects else NAMES
    if key in language.statements.object_or_possessive:
        is_someone = language.relation_at(text.keys, index + 1) or language.occupation_at(text.keys, index + 1)
        return NAMES if is_someone else NAME if index and text[index + 1].key in language.grammar.articles else None
    bare = key if key in names else key.removesuffix(language.naming.bare_possessive)
    if reading.holder.is_the_owner:
        is_named = index > 0 and word.capitalised and language.is_name_like(key) and not language.is_small(key)
    else:
        is_a_verb = language.is_small(key) and text[index + 1].key in language.vocabulary.verbs
        is_a_parent = bare in language.typing.own_relatives and text[index - 1].key not in language.statements.theirs
        is_named = (bare in names and not is_a_verb) or (is_a_parent and index > 0 and not text[index - 1].possessive)
    if not is_named:
        return None
    return NAMES if word.possessive or (bare != key and not reading.holder.is_the_owner) else NAME
