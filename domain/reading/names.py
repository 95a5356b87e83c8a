"""The shapes that names take in a text: where one ends, how several are listed, and the role that leads up to one.

None of it depends on who has a card.
"""

import re
from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar

from ..language.language import Language
from ..language.topics import Topic
from ..model.limits import check_people
from ..text.message import Message
from ..text.words import APOSTROPHES
from .dates import written_dates

_MOST_LATER_WORDS, _MOST_ADJECTIVES = 4, 2
_JOINING_SIGNS = ("&", "+", "/")


def is_a_title(key: str, language: Language) -> bool:
    return key in language.grammar.titles or key in language.grammar.family_titles


def surname_end(text: Message, first: int, language: Language) -> int:
    """The index past the capitalised words that carry a name on from `first`."""
    last = first
    for at in range(first, first + _MOST_LATER_WORDS):
        if text[at - 1].possessive or not _joins_a_name(text, at, language):
            break
        if _could_be_a_surname(text, at, language):
            last = at + 1
        elif text[at].key not in language.grammar.name_particles and text[at].gap != "-":
            break
    return last


def _joins_a_name(text: Message, at: int, language: Language) -> bool:
    is_shortened = len(text[at - 1].key) == 1 or text[at - 1].key in language.grammar.titles
    return text[at].gap in (" ", "-") or (text[at].gap in (".", ". ") and is_shortened)


def _could_be_a_surname(text: Message, at: int, language: Language) -> bool:
    word, before = text[at], text[at - 1]
    if not word.capitalised or not word.text.replace("'", "").replace("’", "").isalpha():
        return False
    if re.split(f"[{APOSTROPHES}]", word.text.lower())[0] in language.grammar.first_person:
        return False  # "tell Dev I'll be late"
    if word.text.isupper() and len(word.text) > 1:  # PIN, or a message in capitals
        return before.text.isupper() and language.is_name_like(word.key) and not language.is_detail(word.key)
    dates = written_dates(text.words[at : at + 2], language)
    if word.key in language.dates.weekdays or any(one.readings[0].day for one in dates):
        return False  # "coffee with Priya Thursday"
    if language.is_listed_name(word.key):
        return True
    is_a_detail = language.is_detail(word.key) or language.is_detail_phrase(text.keys, at)
    if is_a_detail or language.is_small(word.key) or Topic.MEDICINE in language.topics_of([word.key]):
        return False  # "gave Ella Calpol"
    if text[at + 1].key in language.naming.follows_a_service:
        return not language.knows(word.key)  # "Mel Netflix password"
    # "Mel Likes Tea" is only capitals, but Tom Banks likes tea.
    return not language.is_finite_verb(word.key) or not text[at + 1].capitalised


def past_a_label(text: Message, first: int, language: Language) -> int:
    """The index past "mobile" or "work email". Such a label for a phone or an email is no part of a name."""
    lists = language.statements
    at_label = text.past(first, lists.places)
    last = text.past(at_label, lists.labels)
    return last if lists.labels.get(text.key(at_label, last)) in (Topic.PHONE, Topic.EMAIL) else first


# Several in a row


class Joint(NamedTuple):
    """What stands between two items of a list."""

    next: int
    """Where the second starts."""
    is_a_word: bool
    closes: bool
    """It shows that this is a list, as "and" and "&" do."""
    has_a_comma: bool


class _Item(Protocol):
    @property
    def last(self) -> int: ...


Item = TypeVar("Item", bound=_Item)


def list_from(
    first: Item,
    text: Message,
    language: Language,
    following: Callable[[Item, Joint], Item | None],
    is_plainly_one: Callable[[list[Item]], bool] | None = None,
) -> list[Item]:
    """`following` gives the item after a joint. As a rule, commas alone make no list: "Mel, Sam's sister"."""
    items, closed = [first], 1
    while (joint := _joint_at(text, items[-1].last, language)) and (item := following(items[-1], joint)):
        check_people(len(items))
        items.append(item)
        if joint.closes or (is_plainly_one and is_plainly_one(items)):
            closed = len(items)
    return items[:closed]


def _joint_at(text: Message, at: int, language: Language) -> Joint | None:
    gap = re.sub(r'^[^"”]*["”](?=[\s,])', "", text[at].gap).strip(' "“”')  # a quoted name may end in a full stop
    word = text[at]
    is_in_one_word = word.gap.endswith(_JOINING_SIGNS) and (
        len(word.key) == 1 or word.number is not None
    )  # "R&D", "+1"
    is_in_one_word = is_in_one_word or (word.key in language.naming.joins_names and text.quoted(at) is not None)
    if at >= len(text) or is_in_one_word or gap not in ("", ",", *_JOINING_SIGNS):
        return None
    is_a_word = text.keys[at] in language.naming.joins_names and gap not in _JOINING_SIGNS
    return Joint(at + is_a_word, is_a_word, closes=is_a_word or gap in _JOINING_SIGNS, has_a_comma=gap == ",")


# What someone is to someone else


class RolePhrase(NamedTuple):
    """Without the words that only describe it: the sister of "lovely little sister"."""

    first: int
    last: int
    may_be_over: bool
    """As in "old boss" and "late wife"."""
    is_a_job: bool


def role_phrase_at(text: Message, first: int, language: Language) -> RolePhrase | None:
    """For a relative, a friend, a pet, or someone with a job. "Big sister" and "best friend" are roles as they are."""
    found, may_be_over = None, False
    keys = text.keys[: text.find(language.statements.is_, first)]  # "manager is" is a phrase too, but names nobody
    for at in range(first, first + _MOST_ADJECTIVES + 1):
        relation = language.relation_at(keys, at)
        if last := relation or language.occupation_at(keys, at):
            found = RolePhrase(at, last, may_be_over, is_a_job=not relation)
        key = text[at].key
        # "Baby" and "ex" are someone only where no other role follows.
        is_led_on = (last or 0) <= at + 1 and not text[at].possessive and text[at + 1].gap in (" ", "-")
        if not (is_led_on and may_describe_a_role(key, language)):
            break
        may_be_over = may_be_over or key in language.vocabulary.ends_a_relation
    return found


def may_describe_a_role(key: str, language: Language) -> bool:
    return key in language.vocabulary.describes_a_relation or key in language.vocabulary.ends_a_relation


def relative_at(text: Message, first: int, language: Language) -> RolePhrase | None:
    """The same, for a tie that could be a link: a little sister is a sister, but an old boss is no boss."""
    role = role_phrase_at(text, first, language)
    return role if role and not (role.may_be_over or role.is_a_job) else None
