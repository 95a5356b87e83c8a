"""Splits text into words that remember where they stand, so that any part can be cut out exactly."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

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


# Scripts written without spaces, and Korean, which joins particles to names. Each letter is a word of its own.
_UNSPACED = (
    "\u0e00\u0eff",
    "\u1000\u109f",
    "\u1780\u17ff",
    "\u3040\u30ff",
    "\u3400\u9fff",
    "\uac00\ud7af",
    "\uf900\ufaff",
)
_CARD_NUMBER = r"(?<![\w#])#[0-9]{1,15}(?:@[0-9]{1,15})?(?!\w)"
_SIGNS_OF_A_TAG = re.compile(r"[#+]{1,3}+(?!\w)")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_BREAK = re.compile(r"[,;.!?]\S*\s|[\n(—]|\s-+\s|–\s|\s–")
_POSSESSIVE_ENDINGS = "sS"
_SHAPED_WORD = re.compile(rf"{_CARD_NUMBER}(?:'a\b)?|um*|[a0-9][am0-9]*(?:'[a0-9][am0-9]*)*")


class Word(NamedTuple):
    text: str
    """As typed, without a possessive ending."""
    key: str
    start: int
    end: int
    """Past any possessive ending."""
    gap: str
    """What stands between the word before and this one."""
    possessive: bool

    @property
    def capitalised(self) -> bool:
        return self.text[0].isupper()

    @property
    def number(self) -> int | None:
        """None for a height, such as 5'4, whose key is 54."""
        is_in_figures = self.key.isascii() and self.key.isdigit() and len(self.key) <= 15
        return int(self.key) if is_in_figures and not any(mark in self.text for mark in APOSTROPHES) else None

    @property
    def follows_a_break(self) -> bool:
        """After punctuation that may end a clause. There is none in "1,500", "2.5" or "14–21", and a colon leads on."""
        if self.gap == " ":
            return False
        return _BREAK.search(self.gap) is not None or (self.gap in (",", ";", "–") and not self.text[0].isdigit())

    @property
    def unspaced(self) -> bool:
        return is_unspaced(self.text[:1])


def split_words(text: str) -> list[Word]:
    shapes = _NOT_ASCII.sub(lambda match: _shape(match[0]), text.translate(_ASCII_SHAPES))
    words, previous_end = list[Word](), 0
    for match in _SHAPED_WORD.finditer(shapes):
        start, end = match.span()
        typed, gap = text[start:end], text[previous_end:start]
        if possessive := len(typed) > 2 and typed[-2] in APOSTROPHES and typed[-1] in _POSSESSIVE_ENDINGS:
            typed = typed[:-2]
        elif typed[-1] in _POSSESSIVE_ENDINGS and text[end : end + 1] in ("'", "’") and not gap.endswith(("'", "‘")):
            possessive, end = True, end + 1
        words.append(Word(typed, fold(typed), start, end, gap, possessive))
        previous_end = end
    return words


def key_of(text: str) -> str:
    if text.isascii() and text.replace(" ", "").isalpha():  # as most names are
        return " ".join(text.lower().split())
    return " ".join([word.key for word in split_words(text)])


def says_the_same(one: str, other: str) -> bool:
    """A phone's first capital or closing full stop makes no new line. Anything else might: it could be a password."""

    def plain(words: str) -> str:
        return (words[:1].lower() + words[1:]).removesuffix(".") if " " in words else words

    return plain(one) == plain(other)


def without_umlauts(name: str) -> str:
    """As a keyboard with none spells it: Juergen."""
    return name if name.isascii() else unicodedata.normalize("NFC", name).translate(_UMLAUTS)


def tag_key(tag: str) -> str:
    """As `key_of`, but "C#" is not "C++", and a tag may be all signs."""
    words = split_words(tag)
    return " ".join(word.key + signs_at(tag, word.end) for word in words) if words else "".join(tag.split())


def signs_at(text: str, position: int) -> str:
    signs = _SIGNS_OF_A_TAG.match(text, position)
    return signs[0] if signs else ""


def is_unspaced(letter: str) -> bool:
    return not letter.isascii() and any(span[0] <= letter <= span[1] for span in _UNSPACED)


def _shape(character: str) -> str:
    """One ASCII stand-in for each character, because a pattern's idea of a letter leaves out vowel signs."""
    if character in APOSTROPHES:
        return "'"
    if character in "#@0123456789":
        return character
    category = unicodedata.category(character)
    if category[0] == "M" or character in "\u200c\u200d\u00ad":
        return "m"
    if category[0] == "L" or category == "Nd":
        return "u" if is_unspaced(character) else "a"
    return " "


_ASCII_SHAPES = {code: _shape(chr(code)) for code in range(128)}


def within(word: str, candidates: Sequence[str], slips: int) -> list[str]:
    """The candidates that are at most this many slips away, closest first.

    A slip is a letter added, dropped or changed, or two letters swapped.
    """
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    return [
        found for found, _, _ in process.extract(word, candidates, scorer=OSA.distance, score_cutoff=slips, limit=None)
    ]
