"""A plain list of names, one to a line. With no heading to go by, nearly every line must read as a name."""

import re
from collections.abc import Sequence

from ...domain.model.contacts import Contact, Skipped
from ..incoming_text import trimmed
from .csv_words import folded
from .file_reading import Reading, check_people
from .name_cells import Likeness, Names
from .table_evidence import sample_of

_BULLET = re.compile(r"^(?:[-*•–]|\d{1,6}[.)])\s+(?:\[[ xX]\]\s+)?")
_SURNAME_FIRST = re.compile(r"(?:[a-z]+ )*[^\s,]+, [^,]+|[^,]+, [JjSs]n?r\.?")
_RULING = " -=_*`"
_NAME_IN_OTHER_LANGUAGES = frozenset(
    folded(
        "имя фио ім'я imię jméno namn navn nimi név nume isim όνομα الاسم نام שם नाम 姓名 名字 名前 氏名 이름"
    ).split()
)
_MOST_ODD_LINES = 1 / 5


def read_names(lines: Sequence[str]) -> Reading | None:
    """None if it is no such list."""
    names = Names()
    entries = [(number, _entry(line)) for number, line in enumerate(lines, 1) if line.strip(_RULING + ",;\t")]
    if not entries:
        return None
    skipped: list[Contact | Skipped] = []
    number, first = entries[0]
    if len(entries) > 1 and _is_a_title(first, names, stands_apart=entries[1][0] > number + 1):
        skipped, entries = [Skipped(f"line {number}", "it was taken for the list’s title")], entries[1:]
    sample = [text for _, text in sample_of(entries)]
    odd = sum(not _could_be_a_name(text, names) for text in sample)
    least = Likeness.FAMILIAR if odd or len(sample) == 1 else Likeness.NAME
    if odd > _MOST_ODD_LINES * len(sample) or names.of_column(sample) < least:
        return None
    check_people(len(entries))
    records = (
        Contact(text) if _could_be_a_name(text, names) else Skipped(f"line {number}", "it does not read as a name")
        for number, text in entries
    )
    return Reading([*skipped, *records], [])


def _entry(line: str) -> str:
    text = _BULLET.sub("", trimmed(line)).rstrip(",;\t ")
    return text[1:-1].strip() if text[:1] == text[-1:] == '"' else text


def _is_a_title(text: str, names: Names, *, stands_apart: bool) -> bool:
    if text.startswith("#") or text.endswith(":") or folded(text) in _NAME_IN_OTHER_LANGUAGES:
        return True
    return names.likeness(text) <= (Likeness.WORD if stands_apart else Likeness.LABEL)


def _could_be_a_name(text: str, names: Names) -> bool:
    """Not several cells of a table without headings. Two capitalised words pass, since a name may be any word."""
    if "\t" in text or "|" in text or ("," in text and not _SURNAME_FIRST.fullmatch(text)):
        return False
    likeness, words = names.likeness(text), text.split()
    is_capitalised = len(words) == 2 and all(word.istitle() and word.isalpha() for word in words)
    return likeness >= Likeness.WORD or (likeness is Likeness.LABEL and is_capitalised)
