"""Turns bytes into text, whichever encoding an application chose."""

import codecs
import re
from contextlib import suppress

_SAMPLE_BYTES = 100_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Python also has codecs that are not character sets, and a file must not be able to choose those.
_CHARACTER_SETS = ("utf-8", "cp", "iso", "mac", "koi8", "shift_jis", "euc", "gb", "big5", "tis")
_BEYOND_ASCII = re.compile(rb"[\x80-\xff]+")
# Read as Windows-1252, Central European letters become signs in the middle of words.
_SIGN_IN_A_WORD = re.compile(rb"[A-Za-z][\xa3\xa5\xaf\xb3\xb9\xbc\xbe\xbf][a-z]")
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]"
)


def wide_encoding(data: bytes) -> str | None:
    """Which UTF-16 or UTF-32 a file that starts so is in, if any."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if not encoding and max(even, odd) > len(data[:2000]) / 8:
        encoding = "utf-16-be" if even > odd else "utf-16-le"
    return encoding


def narrowed(data: bytes) -> bytes:
    """UTF-16 and UTF-32 become UTF-8, so that ASCII can be searched for. A byte-order mark is dropped."""
    encoding = wide_encoding(data)
    return (data.decode(encoding, "replace").encode() if encoding else data).removeprefix(codecs.BOM_UTF8)


def decoded(data: bytes, charset: str = "") -> str:
    """UTF-8 outranks the charset named: other text is seldom valid as it, and editors convert without relabelling."""
    if b"\x1b" not in data:  # ISO-2022 is all ASCII, so only its escapes give it away
        with suppress(UnicodeDecodeError):
            return data.decode()
    if is_character_set(charset):
        with suppress(UnicodeError):
            return data.decode(charset)
    return data.decode(guessed_charset(data), "replace")


def is_character_set(name: str) -> bool:
    try:
        return codecs.lookup(name).name.startswith(_CHARACTER_SETS)
    except (LookupError, ValueError):
        return False


def guessed_charset(data: bytes) -> str:
    """For bytes that are not all UTF-8."""
    first = _BEYOND_ASCII.search(data)
    start = max(first.start() - 200, 0) if first else 0
    sample = b"\n".join(line for line in data[start : start + _SAMPLE_BYTES].splitlines() if not line.isascii())
    as_utf8 = sample.decode(errors="replace")
    damaged = as_utf8.count("\ufffd") - sample.count("\ufffd".encode())
    if sum(not character.isascii() for character in as_utf8) >= 2 * damaged:
        return "utf-8"
    runs = [len(run) for run in _BEYOND_ASCII.findall(sample)]
    in_long_runs = sum(run for run in runs if run > 3)
    is_western = in_long_runs < 0.6 * sum(runs) and not _SIGN_IN_A_WORD.search(sample)
    if is_western and "\ufffd" not in sample.decode("cp1252", "replace"):
        return "cp1252"
    from charset_normalizer import from_bytes

    common = ["cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp932", "gb18030", "big5", "cp949"]
    best = from_bytes(sample, cp_isolation=[*common, "koi8_r", "mac_roman"], preemptive_behaviour=False).best()
    return best.encoding if best else "cp1252"


def with_plain_line_ends(data: bytes) -> bytes:
    """Early iPhones end their lines with two carriage returns."""
    return data.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def trimmed(text: str) -> str:
    return visible(text).strip()


def visible(text: str) -> str:
    """Without the control characters, colour codes and direction marks that nobody typed."""
    if not text.isprintable():
        text = _INVISIBLE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    return text
