"""Whether the words that open a save are a name, when they could also be just words."""

from dataclasses import replace

from ..language.grammar import ADVERBS, ARTICLES, POSSESSIVE_PRONOUNS, SMALL_WORDS
from ..notebook.turn import Turn
from ..reading.dates import MONTHS
from ..text.words import key_of
from .lists import names_joined_to
from .mention import Mention, linked_to_owner, mention_at
from .subject import known_names

_AFTER_A_VERB = ARTICLES | POSSESSIVE_PRONOUNS | {"to", "it", "that", "this", "up", "down"}


def past_preposition(turn: Turn, first: int) -> int:
    """Skips the "to" of "to Mel:" and the "for" of "for Mel", but not the "to" of "to mark the date"."""
    message, name = turn.message, turn.message[first + 1]
    if message[first].key not in ("to", "for", "about", "on"):
        return first
    has_colon = any(":" in message[index].gap for index in range(first + 2, first + 6))
    is_loose = message[first].key in ("for", "about")
    if mention := mention_at(turn, first + 1, leading=True):
        return first + (is_loose or has_colon or mention.is_marked or (name.capitalised and name.key not in MONTHS))
    return first + (name.capitalised and (has_colon or is_loose) and turn.language.is_name_like(name.key))


def is_name(turn: Turn, opener: Mention) -> bool:
    """False of the first word in "hope to see Mel", "June 5 is the party" and "Baker Street is closed"."""
    message, language = turn.message, turn.language
    word, after = message[opener.first], message[opener.last]
    if opener.is_marked or opener.last > opener.first + 1 or word.possessive or not language.knows(word.key):
        return True
    verb = message[opener.last + (after.key in ADVERBS)]
    is_verb = language.is_finite_verb(verb.key) and verb.key not in ("do", "have", "be")
    is_subject = is_verb or ":" in after.gap or len(names_joined_to(turn, opener)) > 1
    if is_subject or language.is_detail_phrase(message.keys, opener.last):
        return word.capitalised or language.is_name_like(word.key) or not _names_someone_later(turn, opener)
    if (word.key in MONTHS and after.key[:1].isdigit()) or (word.key in SMALL_WORDS and not word.capitalised):
        return False
    if after.key in _AFTER_A_VERB:
        return False
    is_given_name = any(word.key == key_of(name).split(" ")[0] for person in opener.people for name in person.names)
    return is_given_name or not (after.capitalised or _names_someone_later(turn, opener))


def relative_after_my(turn: Turn, me: Mention) -> Mention | None:
    """Whoever is linked as "my mum", unless the save is about who that is."""
    message = turn.message
    last = turn.language.relation_at(message.keys, me.last) if me.possessive else None
    if last is None or message[last].capitalised:
        return None
    past_verb = message.skip(last, "is", "was")
    if message[past_verb].key in ("called", "named", "name") or (
        message[past_verb].capitalised and not message[last - 1].possessive
    ):
        return None
    relative = linked_to_owner(turn, me.last, last)
    return replace(relative, first=me.first, start=me.start) if relative else None


def _names_someone_later(turn: Turn, opener: Mention) -> bool:
    return any(found.first >= opener.last for found in known_names(turn, opener.first))
