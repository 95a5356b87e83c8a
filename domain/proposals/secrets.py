"""Whether a sentence may hold a password, a key, or a card, bank or identity number. In doubt, it does."""

import re

from ..language.word_lists import Prose
from ..text.shapes import emails

_DIGITS = re.compile(r"\+?\d(?>(?:[ ().-]{0,2}\d)*)")
_DATES = re.compile(r"\d{4}[-.]\d\d?[-.]\d\d?|\d\d?[-.]\d\d?[-.]\d{4}|(?:19|20)\d\d-(?:19|20)\d\d|\d{5}-\d{4}")
_IDENTITY = re.compile(r"\b\d{3}-\d\d-\d{4}\b|\b[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]\b|://[^\s/:]{1,99}:[^\s/]{1,99}@")
_RUN = re.compile(r"[^\s,;()/]{7,}")
_MIXED = re.compile(r"[A-Za-z][!#$%&*_]?\d|\d[A-Za-z]{3}|[A-Za-z]{25}")
_FEWEST_DIGITS, _MOST_IN_A_PHONE = 7, 12


def holds_a_secret(sentence: str, prose: Prose) -> bool:
    text = " ".join(sentence.split())
    if prose.names_a_secret.search(text) or _IDENTITY.search(text):
        return True
    if any(_MIXED.search(run) and not emails(run) for run in _RUN.findall(text)):
        return True
    return any(_is_secret_number(number, text, prose) for number in _DIGITS.findall(text))


def _is_secret_number(number: str, text: str, prose: Prose) -> bool:
    digits = sum(map(str.isdigit, number))
    if digits < _FEWEST_DIGITS or _DATES.fullmatch(number):
        return False
    return not prose.names_a_phone.search(text) or digits > _MOST_IN_A_PHONE + 3 * number.startswith("+")
