"""What vCards and tables share once they are parsed: plain labels, groups, addresses and a name of last resort."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date

from ...domain.model.contacts import Contact, Detail, Field, Name, Skipped

_APPLE_LABEL = re.compile(r"_\$!<(.*)>!\$_")
_WORD_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_PLAINER = {
    "other": "",
    "home page": "",
    "homepage": "",
    "cell": "mobile",
    "grand central": "Google Voice",
    "homefax": "home fax",
    "workfax": "work fax",
}
_FILLER_GROUPS = frozenset(
    {"mycontacts", "my contacts", "contacts", "all contacts", "other contacts", "card", "unfiled"}
)
_IMPORT_BATCH = re.compile(r"(imported|importiert|importé|importado|importat[oi]|geïmporteerd)\b[^\d]{1,8}\d")


@dataclass(slots=True)
class Gathered:
    """A contact while it is being read."""

    display_name: str = ""
    name: Name = Name()  # noqa: RUF009 - it cannot change
    record_id: str = ""
    details: list[Detail] = field(default_factory=list)
    nicknames: list[str] = field(default_factory=list)
    groups: list[str] = field(default_factory=list)

    def add(self, kind: Field, value: str, label: str = "", said_on: date | None = None) -> None:
        if value:
            self.details.append(Detail(kind, value, label, said_on))

    def finish(self, which: str) -> Contact | Skipped:
        contact = Contact(
            self.display_name,
            _filled(self.name.in_order),
            tuple(dict.fromkeys(self.details)),
            distinct(self.nicknames),
            distinct(map(_group, self.groups)),
            self.record_id,
            full_name=self.name if any(self.name) else None,
        )
        if contact.name:
            return contact
        if stand_ins := (*contact.values(Field.PHONE), *contact.nicknames):
            return replace(contact, display_name=stand_ins[0])
        return Skipped(which, "it has no name, company, email or phone")


def distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_filled(texts)))


def plain_label(label: str) -> str:
    """Apple wraps its own labels in marks, and Google stars the first choice and writes some in capitals."""
    label = label.removeprefix("* ").strip()
    if built_in := _APPLE_LABEL.fullmatch(label):
        label = _WORD_JOINT.sub(" ", built_in[1]).lower()
    elif label.isupper() or label.istitle():
        label = label.replace("_", " ").lower()
    return _PLAINER.get(label.lower(), label)


def one_line(parts: Iterable[str]) -> str:
    lines = (line.strip(" ,\t") for part in parts for line in part.split("\n"))
    return ", ".join(line for line in lines if line)


def _filled(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(stripped for text in texts if (stripped := text.strip()))


def _group(name: str) -> str:
    """Empty for a group that the application made, which says nothing about a person."""
    name = name.strip().removeprefix("* ").removeprefix("System Group: ")
    key = name.lower()
    if key in _FILLER_GROUPS or _IMPORT_BATCH.match(key):
        return ""
    return "starred" if key in ("starred", "starred in android") else name
