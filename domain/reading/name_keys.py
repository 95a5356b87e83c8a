"""The keys under which a person is found. A key is a kind, a colon, and folded words."""

from enum import StrEnum

from ..language.language import Language
from ..model.limits import NAME_CHARACTERS
from ..model.records import Person
from ..text.message import Message
from ..text.words import Word, fold, key_of, split_words, tag_key, without_umlauts
from .names import relative_at

_LONGEST_LIST = 10


class Key(StrEnum):
    ONE_WORD = "1:"
    """A given name, or a whole name of one word."""
    WORDS = "n:"
    SURNAME = "s:"
    SHORT = "1!"
    """A whole name of one word that the owner typed."""
    FORGOTTEN = "f:"
    TAG = "t:"
    ORDER = "a:"
    """The whole name, which puts people in order."""
    TAG_ORDER = "u:"
    OWNER = "o:"
    IMPORTED = "i:"


def name_key(words: str) -> str:
    return (Key.WORDS if " " in words else Key.ONE_WORD) + words


def tag_order(tag: str) -> str:
    """Followed by a name, it puts the people of one tag in order."""
    return f"{Key.TAG_ORDER}{tag_key(tag)}\n"


def keys_of(person: Person, language: Language) -> set[str]:
    called: set[str] = set()
    surnames: set[str] = set()
    for name in {*person.names, *map(without_umlauts, person.names)}:
        _add_forms(split_words(name), called, surnames, language)
    if person.forgotten:
        return {Key.FORGOTTEN + form for form in called}
    keys = {name_key(form) for form in called} | {Key.SURNAME + form for form in surnames}
    name = key_of(person.name)
    keys.update(prefix + name for prefix in (Key.ORDER, *map(tag_order, person.tags)))
    if not person.imported and not person.is_owner and " " not in name:
        keys.add(Key.SHORT + name)
    keys.update(Key.TAG + tag_key(tag) for tag in person.tags)
    keys.update(key.value for key, holds in ((Key.OWNER, person.is_owner), (Key.IMPORTED, person.imported)) if holds)
    return keys


def given_name(words: str, language: Language) -> str:
    """The first of these folded words that is no title."""
    return next((word for word in words.split() if word not in language.grammar.titles), words)


def name_words(person: Person) -> frozenset[str]:
    """Every folded word of every name that this person has."""
    return frozenset(key_of(" ".join(person.names)).split())


def past_a_list_with(names: frozenset[str], text: Message, language: Language) -> int:
    """The index past "Mel and Sam" or "she and her son", where that opens the line and takes in the holder. Else 0."""
    naming, joiners = language.naming, language.naming.joins_names
    opens_with_them = text[0].key in naming.holder_in_a_list and text[1].key in joiners
    if not opens_with_them and names.isdisjoint(text.keys[:_LONGEST_LIST]):
        return 0
    last = int(opens_with_them or text[0].key in language.questions.takes_in_each)
    while last < _LONGEST_LIST and not text[last].possessive and _may_be_listed(names, text[last].key, language):
        last += 1
    if text[last - 1].key in joiners or "&" in text[last].gap:
        last = _past_a_relative(text, last, language) or _past_a_joint_owner(text, last, language) or last
    is_a_list = not joiners.isdisjoint(text.keys[1 : last - 1]) or any("&" in word.gap for word in text.words[1:last])
    has_them = opens_with_them or not names.isdisjoint(text.keys[:last])
    return last if is_a_list and has_them and not text[last].possessive else 0


def _past_a_relative(text: Message, first: int, language: Language) -> int:
    """As "her husband Alan" and "the kids" are, straight before a verb that is not for one alone."""
    lists = language.statements
    role = relative_at(text, text.past(first, lists.determiners), language)
    if role is None or text[role.last - 1].possessive:
        return 0
    last = role.last + (text[role.last].gap == " " and text[role.last].capitalised)
    verb = text[text.past(text.past(last, language.questions.takes_in_each), language.grammar.adverbs)].key
    is_a_verb = language.is_verb(verb) or verb in language.grammar.auxiliaries
    is_shared = is_a_verb and not lists.each_their_own.search(text.key(last))
    return last if is_shared and text[last].gap == " " and not language.is_s_form(verb) else 0


def _past_a_joint_owner(text: Message, name: int, language: Language) -> int:
    """As Raj is in "Mel and Raj's anniversary". In "Mel and Raj's mum went shopping", she may be his alone."""
    is_a_thing = language.is_detail_phrase(text.keys, name + 1) and not language.relation_at(text.keys, name + 1)
    return name + 1 if text[name].possessive and is_a_thing else 0


def _may_be_listed(names: frozenset[str], key: str, language: Language) -> bool:
    is_a_name = key.isalpha() and language.is_name_like(key) and not language.is_finite_verb(key)
    return is_a_name or key in names or key in language.naming.joins_names or key in language.naming.speaker_in_a_list


def as_their_line(person: Person, text: str, language: Language) -> str:
    """As `after_own_name`, but a list of names stays whole, since it has no sense without its first."""
    rest = after_own_name(person, text)
    return text if rest != text and past_a_list_with(name_words(person), Message(text), language) else rest


def after_own_name(person: Person, text: str) -> str:
    """A sentence as the line that it would be, were it typed after “remember”."""
    return after_names(name_words(person), text)


def after_names(names: frozenset[str], text: str) -> str:
    first = text[:NAME_CHARACTERS].partition(" ")[0]
    folded = fold(first)
    if not any(name in folded for name in names) or names.isdisjoint(key_of(first).split()):
        return text
    return text[next((word.start for word in split_words(text) if word.key not in names), 0) :]


def gist(person: Person, text: str) -> str:
    """The folded words of a line, without its person's name."""
    own = name_words(person)
    return " ".join(word.key for word in split_words(text) if word.key not in own)


def is_whole_name(person: Person, words: str) -> bool:
    return words in map(key_of, person.names)


def _add_forms(words: list[Word], called: set[str], surnames: set[str], language: Language) -> None:
    if not words:
        return
    spaced = _parts(words, " ")
    called.add(" ".join(spaced))
    if words[0].possessive or words[0].key in language.grammar.opens_a_description or spaced[0].isdigit():
        return  # "Mel's Mum" is not Mel, and a number has no given name
    if words[0].unspaced:
        called.update(spaced)
        if len(spaced) == 1 and len(words) == 3:
            called.add(f"{words[1].key} {words[2].key}")
        return
    for parts in (spaced, _parts(words, "")) if len(spaced) < len(words) else (spaced,):
        _add_spaced_forms(parts, called, surnames, language)


def _add_spaced_forms(parts: list[str], called: set[str], surnames: set[str], language: Language) -> None:
    while len(parts) > 2 and parts[-1] in language.grammar.name_suffixes:
        parts = parts[:-1]
    if len(parts) > 1 and parts[0] in language.grammar.titles | language.grammar.family_titles:
        title, *parts = parts
        called.update((f"{title} {parts[0]}", f"{title} {parts[-1]}"))
    called.update(" ".join(parts[:count]) for count in range(1, len(parts) + 1))
    if len(parts) > 1:
        called.add(f"{parts[0]} {parts[-1]}")
        surnames.update(" ".join(parts[count:]) for count in range(1, len(parts)))


def _parts(words: list[Word], hyphen: str) -> list[str]:
    """What stands between the spaces, so that Mary-Jane is one given name."""
    parts = [words[0].key]
    for word in words[1:]:
        if any(character.isspace() for character in word.gap):
            parts.append(word.key)
        else:
            parts[-1] += hyphen + word.key
    return parts
