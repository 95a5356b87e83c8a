"""Words that can be told from any other, and the search for them.

The tests are installed with the plugin, so no marker may stand whole in their text.
"""

import re
from contextlib import suppress

_SECRET, _PUBLIC = "kvjxqz"[::-1], "wfjxqy"[::-1]


def secret(word):
    """For what neither the model nor a file may hold."""
    return word + _SECRET


def public(word):
    """For what is meant for the model."""
    return word + _PUBLIC


def secrets_in(text):
    return sorted(set(re.findall(rf"[a-z]*{_SECRET}", text.lower()))) if _SECRET in text.lower() else []


def texts_under(folder):
    """Each file's path from there, and its name and bytes as text."""
    for path in folder.rglob("*"):
        with suppress(OSError):  # a running Hermes removes files too
            if path.is_file():
                yield str(path.relative_to(folder)), f"{path.name}\n{path.read_bytes().decode('latin-1')}"
