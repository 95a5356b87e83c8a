"""Phones, emails and web addresses, which have the same shape in every language."""

import re
from collections.abc import Iterable, Iterator
from typing import Self

from ..model.value import Value

CURRENCY_SIGNS = tuple("$£€¥₹")
TELLING_DIGITS = 9
"""How many of a phone number's last digits tell it from others."""

# Every repeat is bounded, so that a long line cannot stall the search.
_PHONE = re.compile(r"(?<![\w+])\+?\(?\d(?:[\s().\-\u2011\u2013]{0,3}\d){6,14}(?!\d)")
_DATE_SHAPED = re.compile(r"\d{4}([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2\d{4}|(?:19|20)\d\d ?[-–] ?(?:19|20)\d\d")
WHOLE_EMAIL = re.compile(r"(?<![\w.+'-])[\w.+'-]{1,64}@[\w-]{1,63}\.[\w.-]{1,190}")
_EMAIL = re.compile(r"\w@[\w-]{1,63}\.\w")
URL = re.compile(r"https?://|www\.|(?<![@\w.-])[\w-]{1,63}\.(?:com|org|net|io|co\.uk|dev)\b")
POSTCODE = re.compile(r"\b[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}\b|\b[A-Z]{2},? \d{5}\b|\b[A-Z]\d[A-Z] ?\d[A-Z]\d\b")


def phones_in(text: str) -> Iterator[re.Match[str]]:
    return (match for match in _PHONE.finditer(text) if not _DATE_SHAPED.match(match[0]))


def phone_numbers(text: str) -> list[str]:
    """The digits of each phone number."""
    return [re.sub(r"\D", "", match[0]) for match in phones_in(text)]


def same_phone(one: str, other: str) -> bool:
    """Country and trunk prefixes differ between ways of writing a number, so only its end is compared."""
    length = min(len(one.lstrip("0")), len(other.lstrip("0")), TELLING_DIGITS)
    return one[-length:] == other[-length:]


def telling_digits(number: str) -> str:
    """The same for one number with and without its country's code. An extension counts."""
    return re.sub(r"\D", "", number).lstrip("0")[-TELLING_DIGITS:]


def emails_in(text: str) -> Iterator[re.Match[str]]:
    return WHOLE_EMAIL.finditer(text)


def emails(text: str) -> list[str]:
    return [match[0].casefold().rstrip(".") for match in emails_in(text)] if "@" in text else []


def has_email(text: str) -> bool:
    return _EMAIL.search(text) is not None


def has_url(text: str) -> bool:
    return URL.search(text) is not None


def email_term(email: str) -> str:
    return f"e:{email}"


def phone_term(digits: str) -> str:
    """The same for every way of writing a number. Hashes of what was erased are made from it."""
    return f"p{digits[-7:]}"


class Reach(Value):
    """Tuples, since an import keeps one for each contact, and a set is four times the size."""

    phones: tuple[str, ...] = ()
    emails: tuple[str, ...] = ()

    @classmethod
    def of(cls, phone_texts: Iterable[str], email_texts: Iterable[str]) -> Self:
        return cls(
            tuple(sorted({digits for text in phone_texts for digits in phone_numbers(text)})),
            tuple(sorted({email for text in email_texts for email in emails(text)})),
        )

    @property
    def terms(self) -> list[str]:
        return sorted([*map(phone_term, self.phones), *map(email_term, self.emails)])

    def shared_with(self, other: "Reach") -> str:
        """What they have in common, in a word. Empty if nothing."""
        if not set(self.emails).isdisjoint(other.emails):
            return "email"
        return "phone" if any(same_phone(one, two) for one in self.phones for two in other.phones) else ""
