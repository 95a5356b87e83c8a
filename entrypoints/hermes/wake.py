"""Tells a message for myfolks from one for the model. Every chat message pays for this, so it is one match."""

import re

_ADDRESSED = re.compile(r"\s*(?:/(?:myfolks|contacts)(?:@\w+)?|myfolks)(?:[,:]|[.!?]*$|(?=\s))", re.IGNORECASE)


def words_for_us(text: str) -> str | None:
    match = _ADDRESSED.match(text)
    return text[match.end() :].lstrip() if match else None
