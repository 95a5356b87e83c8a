"""Keys for matching. What was typed is never altered; only its key is folded."""

import unicodedata

APOSTROPHES = "'’‘ʼʻ`´"

_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "ŧ": "t", "æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys(APOSTROPHES, "")
)


def fold(word: str) -> str:
    """Drops case, apostrophes, Latin accents, and Greek ones, which capitals lack. Other marks tell names apart."""
    if word.isascii():
        return word.lower().replace("'", "").replace("`", "")
    kept: list[str] = []
    for character in unicodedata.normalize("NFKD", word.translate(_PLAIN_LETTERS)).casefold():
        category = unicodedata.category(character)
        is_accent = category == "Mn" and bool(kept) and (kept[-1] < "\u0250" or "α" <= kept[-1] <= "ω")
        if not is_accent and category != "Cf":
            kept.append(character)
    return unicodedata.normalize("NFC", "".join(kept)).translate(_PLAIN_LETTERS)
