"""Exports as files on this computer."""

import os
from collections.abc import Iterable
from datetime import datetime
from typing import TYPE_CHECKING

from ...domain.model.archive import Archive, Format
from ..outgoing_files import check_place_for, created_file, path_from
from ..private_files import printable

if TYPE_CHECKING:
    from ...domain.exports.calendar import Event
    from ...domain.exports.profiles import Profile


class ExportFiles:
    def place_for(self, wanted: str) -> str:
        path = path_from(wanted)
        check_place_for(path)
        return printable(path)

    def write_archive(self, wanted: str, archive: Archive) -> int:
        from .json_writing import json_text

        return _write(wanted, json_text(archive))

    def write_profiles(self, wanted: str, chosen: Format, profiles: Iterable["Profile"]) -> int:
        from .csv_writing import csv_text
        from .vcard_writing import vcard_text

        return _write(wanted, (vcard_text if chosen is Format.VCARD else csv_text)(profiles))

    def write_events(self, wanted: str, events: Iterable["Event"], now: datetime) -> int:
        from .calendar_writing import calendar_text

        return _write(wanted, [calendar_text(events, now)])


def _write(wanted: str, pieces: Iterable[str]) -> int:
    with created_file(path_from(wanted)) as draft, draft.open("wb") as file:
        file.writelines(piece.encode() for piece in pieces)
        file.flush()
        os.fsync(file.fileno())
        return file.tell()
