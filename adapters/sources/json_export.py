"""Reads a JSON export, and gives either a sound archive or the place where it is not."""

import json
from operator import attrgetter
from typing import Any

from ...domain.imports.soundness import UnsoundError, check
from ...domain.model.archive import Archive
from ..exports import json_format as form
from ..exports.json_values import ANYTHING, ID, BadValueError, fields_of, list_of
from ..incoming_files import UnreadableError
from .file_reading import check_people

_WAY_OUT = "Mend that or export it afresh"
_FILE = fields_of(
    dict,
    format=ANYTHING,
    version=ID,
    people=list_of(form.PERSON),
    lines=list_of(form.LINE),
    links=list_of(form.LINK),
    origins=list_of(form.ORIGIN),
    pairs=list_of(form.PAIR),
    proposals=list_of(form.PROPOSAL),
    cards=list_of(form.CARD),
    erased=list_of(form.HASH),
    changes=list_of(form.CHANGE),
    last_ids=form.LAST_IDS,
    hash_key=form.HASH_KEY,
)


def read_export(data: bytes) -> Archive:
    document = _parsed(data)
    if document.get("format") != form.FORMAT:
        raise UnreadableError("is JSON, but not a myfolks export. Export the contacts as vCard (.vcf) or CSV")
    if type(version := document.get("version")) is int and form.VERSION < version < 1_000_000:
        raise UnreadableError(
            f"is in export format {version}, and this myfolks reads only format {form.VERSION}. Update myfolks"
        )
    try:
        archive = _archive(_FILE.read(document))
        check_people(len(archive.people))
        check(archive)
    except BadValueError as error:
        raise _damaged(f"{error.place.removeprefix('.') or 'the file'} {error.problem}") from None
    except UnsoundError as error:
        raise _damaged(str(error)) from None
    return archive


def _parsed(data: bytes) -> dict[str, Any]:
    try:
        return dict(json.loads(data.decode(), object_pairs_hook=_without_repeats))
    except UnicodeDecodeError as error:
        row = data.count(b"\n", 0, error.start) + 1
        raise _damaged(f"row {row:,} is not UTF-8") from None
    except json.JSONDecodeError as error:
        raise _damaged(f"it is cut short, or is not JSON, at row {error.lineno:,}, column {error.colno:,}") from None
    except RecursionError:
        raise _damaged("its lists or objects are nested too deeply") from None
    except ValueError:
        raise _damaged("it holds a number with thousands of digits") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Otherwise the last of two lists of lines would silently win."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        id_ = fields.get("id")
        which = f"the object with id {id_}" if type(id_) is int and 0 < id_ < 10**9 else "an object"
        raise _damaged(f"{which} has one field twice")
    return fields


def _archive(parts: dict[str, Any]) -> Archive:
    if parts["version"] != form.VERSION:
        raise BadValueError(f"must be {form.VERSION}").inside("version")
    people, lines, links, origins, pairs, proposals = (
        sorted(parts[name], key=attrgetter("id"))
        for name in ("people", "lines", "links", "origins", "pairs", "proposals")
    )
    cards, changes = sorted(parts["cards"]), sorted(parts["changes"], key=attrgetter("entry.id"))
    key, erased = bytes.fromhex(parts["hash_key"]), frozenset(parts["erased"])
    return Archive(people, lines, links, origins, pairs, proposals, cards, changes, parts["last_ids"], key, erased)


def _damaged(problem: str) -> UnreadableError:
    return UnreadableError(f"is a myfolks export that cannot be used: {problem}. {_WAY_OUT}")
