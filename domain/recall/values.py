"""Values that say what they are by their shape."""

import re

# Every repeat is bounded, so that a long line cannot stall the search.
_PHONE = re.compile(r"(?<![\w+])\+?\(?\d(?:[\s().\-\u2011\u2013]{0,3}\d){6,14}(?!\d)")
_DATE_SHAPED = re.compile(r"\d{4}([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2\d{4}|(?:19|20)\d\d ?[-–] ?(?:19|20)\d\d")
_EMAIL = re.compile(r"\w@[\w-]{1,63}\.\w")


def phone_numbers(text: str) -> list[str]:
    """The digits of each phone number."""
    found = (match[0] for match in _PHONE.finditer(text))
    return [re.sub(r"\D", "", number) for number in found if not _DATE_SHAPED.match(number)]


def has_email(text: str) -> bool:
    return "@" in text and _EMAIL.search(text) is not None
