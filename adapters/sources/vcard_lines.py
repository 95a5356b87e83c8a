"""Finds the cards in a file's bytes and the properties in a card, mending what applications get wrong."""

import binascii
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..incoming_text import Encoding, is_character_set

# Starting at the colon lets the search leap over photos.
_CARD_EDGE = re.compile(rb": ?[Vv][Cc][Aa][Rr][Dd][ \t]*+(?=[\r\n]|\Z)")
_BULKY = b"PHOTO|LOGO|SOUND|KEY|X-MS-CARDPICTURE|X-MS-OL-DESIGN"
_BULKY_PROPERTY = re.compile(rb"\n(?:[\w-]++\.)?(?:" + _BULKY + rb")[;:].*+(?>(?:\n[ \t].*+)*)", re.IGNORECASE)
_HEAD = re.compile(rb'(?:[\w-]++\.)?[A-Za-z][\w-]*+(?:;(?>(?:[^":]++|"[^"]*+"|")*))?(?=:)')
_LONGEST_HEAD = 4000
_PARAMETER = re.compile(r'(?>(?:[^";]++|"[^"]*+")+)')
_PARAMETER_NAME = re.compile(r"[A-Za-z0-9_-]+")
_FOLD = re.compile(rb"\r?\n[ \t]")
_FOLDED_LENGTH = 70
_OF_SEVERAL_LINES = ("NOTE", "ADR", "LABEL")
_STANDARD = frozenset(
    "BEGIN END VERSION FN N NICKNAME BDAY ANNIVERSARY GENDER ADR LABEL TEL EMAIL IMPP LANG TZ GEO TITLE ROLE ORG "
    "MEMBER RELATED CATEGORIES NOTE PRODID REV UID URL KIND PHOTO AGENT CLASS MAILER SOURCE NAME PROFILE FBURL".split()
)
_ESCAPE = re.compile(r'\\([\\;,:"nN])')
_ESCAPE_IN_2_1 = re.compile(r"\\([;,])")
_WINDOWS_PATH = re.compile(r"\b[A-Za-z]:\\(?!\\)")


class Head(NamedTuple):
    """What comes before a property's colon."""

    name: str
    group: str
    types: tuple[str, ...]
    parameters: dict[str, str]
    is_quoted_printable: bool = False


class Property(NamedTuple):
    head: Head
    value: str
    """Still escaped."""
    has_plain_backslashes: bool = False

    def unescaped(self, text: str) -> str:
        """Not left to vobject, which keeps Google's escaped colons and turns a final backslash into "eof"."""
        if "\\" not in text:
            return text
        escape = _ESCAPE_IN_2_1 if self.has_plain_backslashes else _ESCAPE
        return escape.sub(lambda match: "\n" if match[1] in "nN" else match[1], text)


_STRAY_TEXT = Head("NOTE", "", (), {})


def encoding_of_cards(data: bytes, named: str = "") -> Encoding:
    """A row may be folded in the middle of a character."""
    return Encoding.of(data if data.isascii() else _FOLD.sub(b"", data), named)


def card_starts(data: bytes) -> Iterator[int]:
    for edge in _CARD_EDGE.finditer(data):
        start = edge.start() - len(b"BEGIN")
        if start < 0 or data[start : edge.start()].upper() != b"BEGIN":
            continue
        before = data[max(start - 40, 0) : start].upper().removesuffix(b"\xef\xbb\xbf")
        last_words = before.rstrip()
        begins_a_line = before.endswith((b"\n", b"\r")) or not last_words or last_words.endswith(b"END:VCARD")
        if begins_a_line and not last_words.endswith(b"AGENT:"):  # 2.1 puts an assistant's card inside another
            yield start


class CardParser:
    """For the cards of one file, which share a few heads: each is parsed once."""

    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        self.has_met_a_photo = False
        self._heads: dict[bytes, Head | None] = {}

    def properties(self, card: bytes) -> list[Property]:
        card = _BULKY_PROPERTY.sub(b"\nPHOTO:", _with_plain_line_ends(card))
        found: list[Property] = []
        is_2_1, depth = False, 0
        for head, pieces in self._unfolded(card):
            raw = b"".join(pieces)
            if head.name in ("BEGIN", "END") and raw.strip().upper().startswith(b"VCARD"):
                depth += 1 if head.name == "BEGIN" else -1
                if not depth:
                    break
            elif head.name == "VERSION" and depth == 1:
                is_2_1 = raw.strip() == b"2.1"
            elif head.name == "PHOTO":
                self.has_met_a_photo = True
            elif depth == 1:
                value = self._text(head, raw)
                is_plain = is_2_1 and (head.is_quoted_printable or bool(_WINDOWS_PATH.search(value)))
                found.append(Property(head, value, is_plain))
        return found

    def _text(self, head: Head, raw: bytes) -> str:
        """The charset that a value declares counts, unless an editor has since saved the file as Unicode."""
        data, declared = _without_transfer_encoding(head, raw), head.parameters.get("CHARSET", "")
        if data.isascii() and not declared:
            return data.decode()
        if data is raw and self._encoding.is_unicode:
            return data.decode(errors="replace")
        if is_character_set(declared):
            return data.decode(declared, "replace")
        return (self._encoding if data is raw else Encoding.of(data)).text(data)

    def _unfolded(self, card: bytes) -> list[tuple[Head, list[bytes]]]:
        found: list[tuple[Head, list[bytes]]] = []
        head, previous = _STRAY_TEXT, b""
        pieces: list[bytes] = []
        for line in card.split(b"\n"):
            if head.is_quoted_printable and previous.endswith(b"=") and line.strip().upper() != b"END:VCARD":
                pieces[-1] = pieces[-1].removesuffix(b"=")
                pieces.append(line)
            elif line.startswith((b" ", b"\t")):
                pieces.append(line[1:])
            elif not line or line.startswith(b"#"):
                previous = b""
                continue
            elif (match := _HEAD.match(line)) and (new := self._head(match[0])) and not _is_prose(match[0], new, head):
                head, pieces = new, [line[match.end() + 1 :]]
                found.append((head, pieces))
            elif len(previous) >= _FOLDED_LENGTH or head.name == "PHOTO":  # a fold that lacks its space
                pieces.append(line)
            elif head.name in _OF_SEVERAL_LINES:
                pieces.append(b"\n" + line)
            else:
                head, pieces = _STRAY_TEXT, [line]
                found.append((head, pieces))
            previous = line
        return found

    def _head(self, raw: bytes) -> Head | None:
        if raw not in self._heads:
            self._heads[raw] = _parsed_head(self._text(_STRAY_TEXT, raw)) if len(raw) <= _LONGEST_HEAD else None
        return self._heads[raw]


def _with_plain_line_ends(data: bytes) -> bytes:
    return data.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _is_prose(raw: bytes, head: Head, before: Head) -> bool:
    """A line of a note, such as "Door code: 12", can look like a property."""
    is_property = head.name in _STANDARD or head.name.startswith("X-") or head.group or head.parameters or raw.isupper()
    return before.name == "NOTE" and not is_property


def _parsed_head(text: str) -> Head | None:
    from vobject.base import ParseError, parseLine

    name, _, rest = text.partition(";")
    try:
        name, listed, _, group = parseLine(";".join([name, *map(_mended, _PARAMETER.findall(rest))]) + ":")
    except ParseError:  # its text quotes the line, so it goes no further
        return None
    parameters = {key.upper(): ",".join(values) for key, *values in listed}
    kinds = [value for key, *values in listed if key.upper() == "TYPE" for value in values]
    types = tuple(kind.strip() for value in kinds for kind in value.split(",") if kind.strip())
    encodings = {word.upper() for word in (*types, parameters.get("ENCODING", ""))}
    return Head(name.upper(), (group or "").lower(), types, parameters, "QUOTED-PRINTABLE" in encodings)


def _mended(parameter: str) -> str:
    """Version 2.1 leaves out "TYPE=", and Android puts labels of any shape there."""
    key, equals, value = parameter.strip().partition("=")
    if not equals or not _PARAMETER_NAME.fullmatch(key):
        key, value = "TYPE", parameter
    unquoted = value.replace('"', "")
    return f'{key}="{unquoted}"'


def _without_transfer_encoding(head: Head, raw: bytes) -> bytes:
    if head.is_quoted_printable:
        return binascii.a2b_qp(raw)
    if head.parameters.get("ENCODING", "").upper() in ("B", "BASE64"):
        try:
            return binascii.a2b_base64(raw + b"==")
        except binascii.Error:
            return b""
    return raw
