"""Whether a sentence may hold a password, a key, or a card, bank or identity number. In doubt, it does."""

import re

from ..text.shapes import emails

_NAMED = re.compile(
    r"\b(?:pass ?(?:word|code|phrase)s?|passwd|pwd?|pins?|log-?ins?|credentials?|tokens?|otp|2fa|cv[vc]2?|iban|bic|ssn"
    r"|bsb|nino|aadhaa?r|maiden name|social security|national insurance|sort code|bank details|key ?safe|lock ?box"
    r"|(?:seed|recovery|secret|memorable) (?:phrase|word|code)s?|security (?:answer|question)s?|secret is"
    r"|(?:api|access|secret|private|ssh|licen[cs]e|product|wi-?fi|encryption) keys?"
    r"|(?<!post )(?<!postal )(?<!zip )(?<!area )(?:code|combination|combo)"
    r"(?: (?:for|to|on)(?: \S+){1,4})?(?: is| was|:| \d)"
    r"|(?:card|account|acct|passport|licen[cs]e|id|identity|nhs|ni|tax|file|routing|policy|member\w*|insurance|medicare)"
    r" (?:number|no\b|num\b|#))",
    re.IGNORECASE,
)
_HOLDER = re.compile(
    r"\b(?:cards?|visa|amex|mastercard|account|passport|licen[cs]e|id|sin|tfn|nhs|alarm|safe|wi-?fi|unlocks?)\b"
    r"\D{0,30}(?!(?:19|20)\d\d\b)\d[\d -]{2}",
    re.IGNORECASE,
)
_PHONE_WORD = re.compile(r"\b(?:phone|mobile|cell|landline|number|tel|whatsapp|signal|reach\w*|fax)\b", re.IGNORECASE)
_DIGITS = re.compile(r"\+?\d(?>(?:[ ().-]{0,2}\d)*)")
_DATES = re.compile(r"\d{4}[-.]\d\d?[-.]\d\d?|\d\d?[-.]\d\d?[-.]\d{4}|(?:19|20)\d\d-(?:19|20)\d\d|\d{5}-\d{4}")
_IDENTITY = re.compile(r"\b\d{3}-\d\d-\d{4}\b|\b[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]\b|://[^\s/:]{1,99}:[^\s/]{1,99}@")
_RUN = re.compile(r"[^\s,;()/]{7,}")
_MIXED = re.compile(r"[A-Za-z][!#$%&*_]?\d|\d[A-Za-z]{3}|[A-Za-z]{25}")
_FEWEST_DIGITS, _MOST_IN_A_PHONE = 7, 12


def holds_a_secret(sentence: str) -> bool:
    text = " ".join(sentence.split())
    if _NAMED.search(text) or _HOLDER.search(text) or _IDENTITY.search(text):
        return True
    if any(_MIXED.search(run) and not emails(run) for run in _RUN.findall(text)):
        return True
    return any(_is_secret_number(number, text) for number in _DIGITS.findall(text))


def _is_secret_number(number: str, text: str) -> bool:
    digits = sum(map(str.isdigit, number))
    if digits < _FEWEST_DIGITS or _DATES.fullmatch(number):
        return False
    return not _PHONE_WORD.search(text) or digits > _MOST_IN_A_PHONE + 3 * number.startswith("+")
