"""Facts that are a label and a value, such as a birthday or an address."""

import re

from ..language.grammar import SMALL_WORDS
from ..language.language import Language
from ..reading.dates import MONTHS
from ..text.message import Message
from ..text.words import Word
from . import wordings
from .clauses import clause_at, folded
from .nouns import topics_in


def gives_a_detail(message: Message, language: Language, first: int, *, labelled: bool = False) -> bool:
    """As in "birthday is 14 March" and "new address: 4 Elm Road"."""
    for start in range(first, first + 3):
        if found := wordings.DETAILS.match(message.key(start)):
            last = start + found[0].count(" ") + 1
            has_verb = message[last].key in ("is", "are", "falls")
            is_given = has_verb or labelled or ":" in message[last].gap or message[last - 1].possessive
            return is_given and _is_a_value(language, found[0], clause_at(message, last + has_verb))
        if message[start].key in SMALL_WORDS or message[start].possessive:
            break
    return False


def _is_a_value(language: Language, detail: str, value: list[Word]) -> bool:
    if not value or wordings.SOFTWARE.search(folded(value)):
        return False
    if re.search(r"birth|bday|dob|anniv|wedding|due", detail):
        has_day = any(re.fullmatch(r"\d\d?(?:st|nd|rd|th)|christmas|halloween", word.key) for word in value)
        is_numeric = any(word.gap in ("/", "-", ".") and word.number for word in value)
        return has_day or is_numeric or any(word.key in MONTHS for word in value)
    if detail.endswith(("days", "hours", "off")):
        return not {"this", "next", "today", "tomorrow"} & {word.key for word in value}
    if wordings.PASSING.search(folded(value)):
        return False
    if "mail" in detail:
        return any("@" in word.gap for word in value)
    if re.search(r"phone|mobile|cell|number|landline|address|code", detail):
        return any(character.isdigit() for character in folded(value))
    if detail.endswith("name"):
        return any(word.capitalised or not language.knows(word.key) for word in value)
    return not detail.startswith("job") or value[0].capitalised or "occupation" in topics_in(value, language)
