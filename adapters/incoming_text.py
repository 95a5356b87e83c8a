"""Turns bytes into text, and takes out what nobody typed."""

import codecs
import re
from typing import NamedTuple

# Python also has codecs that are not character sets, and a file must not be able to choose those.
_CHARACTER_SETS = ("utf", "ascii", "cp", "iso", "mac", "koi8", "shift_jis", "euc", "gb", "big5", "tis")
# What spreadsheets and address books write. With every encoding in the running, a short file fits too many.
_LIKELY = (
    "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1250 cp1251 cp1252 cp1253 cp1254 "
    "cp1255 cp1256 cp874 cp932 cp949 gb18030 big5hkscs koi8-r mac-roman iso2022_jp_2"
).split()
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]"
)
_HALF_A_CHARACTER = re.compile(r"[\ud800-\udfff]")


class Encoding(NamedTuple):
    name: str
    is_guessed: bool = False

    @classmethod
    def of(cls, data: bytes, named: str = "") -> "Encoding":
        if named:
            return cls(named)
        import chardet

        # It names none for bytes that are no text. Each reader refuses those in its own words.
        name = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_LIKELY)["encoding"] or "utf-8"
        return cls(name, is_guessed=not cls(name).is_unicode)

    @property
    def is_unicode(self) -> bool:
        return codecs.lookup(self.name).name.startswith(("utf", "ascii"))

    @property
    def is_wide(self) -> bool:
        return codecs.lookup(self.name).name.startswith(("utf-16", "utf-32"))

    @property
    def remarks(self) -> list[str]:
        guess = f"The file does not name its encoding, so it was read as {self.name}."
        way_out = "If letters came out wrong, undo this and name the right one, as in --encoding cp1252."
        return [f"{guess} {way_out}"] if self.is_guessed else []

    def text(self, data: bytes) -> str:
        return data.decode(self.name, "replace").removeprefix("\ufeff")


def is_character_set(name: str) -> bool:
    try:
        return codecs.lookup(name).name.startswith(_CHARACTER_SETS)
    except (LookupError, ValueError):
        return False


def with_plain_line_ends(text: str) -> str:
    """Early iPhones end their lines with two carriage returns."""
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def trimmed(text: str) -> str:
    return visible(text).strip()


def visible(text: str) -> str:
    """Without the control characters, colour codes and direction marks that nobody typed."""
    if not text.isprintable():
        text = _INVISIBLE.sub("", _HALF_A_CHARACTER.sub("\ufffd", with_plain_line_ends(text)))
    return text
