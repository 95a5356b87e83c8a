"""Reads an address book in LDIF (RFC 2849)."""

import re
from base64 import b64decode
from pathlib import Path

from myfolks.ports import Contact, Contacts, Detail, Field, Skipped, SourceError

_DETAILS = {
    "mobile": (Field.PHONE, "mobile"),
    "homephone": (Field.PHONE, "home"),
    "telephonenumber": (Field.PHONE, "work"),
    "mail": (Field.EMAIL, ""),
    "o": (Field.COMPANY, ""),
    "title": (Field.JOB, ""),
    "description": (Field.NOTE, ""),
}


class LdifFile:
    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self, bookmark: str = "") -> Contacts:  # noqa: ARG002 - a file is always read whole
        found, skipped = [], []
        for number, record in enumerate(self._records(), 1):
            try:
                values = [_value(line) for line in record.split("\n") if line and not line.startswith("#")]
            except ValueError:
                skipped.append(Skipped(f"contact {number}", "it has a line that is not LDIF"))
                continue
            if ("objectclass", "groupofnames") in ((name, value.lower()) for name, value in values):
                skipped.append(Skipped(f"contact {number}", "it is a group, not a person"))
            else:
                found.append(_contact(values))
        return Contacts(self._path.name, found, skipped)

    def _records(self) -> list[str]:
        try:
            text = self._path.read_text(encoding="utf-8-sig")
        except (OSError, UnicodeDecodeError):
            raise SourceError(f"{self._path} cannot be read as UTF-8 text. Check the path, and try again.") from None
        blocks = re.split(r"\n{2,}", text.replace("\n ", ""))
        if records := [block for block in blocks if re.search(r"(?im)^dn:", block)]:
            return records
        raise SourceError(f"{self._path} holds no LDIF record. Export the address book again.")


def _value(line: str) -> tuple[str, str]:
    name, value = line.split(":", 1)
    if name.lower() == "jpegphoto":
        return "jpegphoto", ""
    is_encoded = value.startswith(":")
    return name.lower(), b64decode(value[1:].strip(), validate=True).decode() if is_encoded else value.lstrip(" ")


def _contact(values: list[tuple[str, str]]) -> Contact:
    last = dict(values)
    return Contact(
        display_name=last.get("cn", ""),
        name_parts=tuple(last[part] for part in ("givenname", "sn") if part in last),
        details=tuple(
            Detail(_DETAILS[name][0], value, _DETAILS[name][1]) for name, value in values if name in _DETAILS and value
        ),
        record_id=last.get("dn", ""),
    )
