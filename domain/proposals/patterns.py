"""Wordings, written as they read. They are matched against folded words with one space between them."""

import re


def any_of(wordings: str) -> re.Pattern[str]:
    """Commas set the wordings apart. Each is a regular expression for whole words, and `_` is any one word."""
    each = (" ".join(wording.split()).replace("_", r"\S+") for wording in re.split(r",\s", wordings.strip() + " "))
    return re.compile(rf"(?<!\S)(?:{'|'.join(filter(None, each))})(?!\S)")
