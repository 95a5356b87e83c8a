"""Google's numbered columns, such as "Phone 1 - Label" and "Phone 1 - Value"."""

from itertools import zip_longest

from ...domain.model.contacts import Field
from .file_details import Gathered, one_line, plain_label

_JOINT = ":::"
_FIELDS = {
    "email": Field.EMAIL,
    "phone": Field.PHONE,
    "website": Field.WEBSITE,
    "relation": Field.RELATIVE,
    "event": Field.DATE,
}
_ADDRESS_PARTS = ("po box", "extended address", "street", "city", "region", "postal code", "country")


def values_in(cell: str) -> list[str]:
    return [value.strip() for value in cell.split(_JOINT)]


def read_block(gathered: Gathered, block: str, cells: dict[str, str]) -> None:
    """A cell may hold several values. Those in the same place in each cell belong together."""
    kind = block.rpartition(" ")[0]
    label = ""
    for values in zip_longest(*map(values_in, cells.values())):
        parts = {part: value for part, value in zip(cells, values, strict=True) if value is not None}
        label = plain_label(parts.get("label", parts.get("type", label)))
        if kind == "address":
            address = one_line([parts.get("formatted", "")]) or one_line(parts.get(p, "") for p in _ADDRESS_PARTS)
            gathered.add(Field.ADDRESS, address, label)
        elif kind == "organization":
            gathered.add(Field.COMPANY, parts.get("name", ""))
            gathered.add(Field.JOB, parts.get("title", ""))
            for part in ("department", "location", "job description"):
                gathered.add(Field.OTHER, parts.get(part, ""), part)
        elif kind == "im":
            gathered.add(Field.OTHER, parts.get("value", ""), plain_label(parts.get("service", "")) or "chat")
        else:
            gathered.add(_FIELDS.get(kind, Field.OTHER), parts.get("value", ""), label)
