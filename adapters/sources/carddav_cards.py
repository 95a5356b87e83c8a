"""Fetches the changed cards of every address book, and gathers them into one result."""

import json
from collections.abc import Iterator
from dataclasses import replace

import httpx

from ...domain.model import limits
from ...domain.model.contacts import Contact, Contacts, Skipped
from ...domain.model.errors import SourceError
from ..incoming_files import MEGABYTE
from .carddav_changes import Mark, changes, check_count, marks_in
from .carddav_discovery import address_books
from .carddav_http import Server, TooLargeError
from .carddav_xml import CARDDAV, Resource, multiget
from .secrets_left_out import without_secrets
from .vcard import Group, read_vcards, with_groups

_BATCH = 100


def read_account(server: Server, origin: str, bookmark: str) -> Contacts:
    before = marks_in(bookmark)
    after: dict[str, Mark] = {}
    haul = _Haul(server)
    for book in address_books(server):
        name = book.path.rstrip("/")  # without the host, which iCloud changes
        mark = before.get(name, "")
        changed = changes(server, book, mark)
        # The mark stays put while a card is owed, or that card would never be asked for again.
        after[name] = changed.mark if haul.fetch(book, changed.paths) else mark
    found = list(with_groups(dict.fromkeys(haul.found), haul.groups))  # a card may have been copied to several books
    bookmark = json.dumps(after, sort_keys=True)
    return without_secrets(Contacts(server.host, found, haul.skipped, origin=origin, bookmark=bookmark))


class _Haul:
    def __init__(self, server: Server) -> None:
        self.found: list[Contact] = []
        self.groups: list[Group] = []
        self.skipped: list[Skipped] = []
        self._server = server
        self._bytes = 0

    @property
    def _count(self) -> int:
        return len(self.found) + len(self.skipped)

    def fetch(self, book: httpx.URL, paths: dict[str, str]) -> bool:
        """Whether the server accounted for every card."""
        check_count(self._server, self._count + len(paths))
        owed = set(paths)
        for card in self._cards(book, list(paths.values())):
            text = card.text(f"{CARDDAV}address-data")
            if text and card.key in owed:
                self._take(card.key, f"{text}\n".encode())
            if text or card.status in (404, 410):  # deleted since it was listed
                owed.discard(card.key)
        for _ in owed:
            self._skip("the server did not hand it over")
        return not owed

    def _cards(self, book: httpx.URL, paths: list[str]) -> Iterator[Resource]:
        done, size = 0, _BATCH
        while batch := paths[done : done + size]:
            try:
                reply = self._server.ask("REPORT", book, multiget(batch))
            except TooLargeError:
                if len(batch) == 1:
                    raise
                size = max(1, len(batch) // 5)  # photos always come along, and can be large
                continue
            yield from self._server.listing(reply)
            done += len(batch)

    def _take(self, key: str, card: bytes) -> None:
        self._bytes += len(card)
        if self._bytes > limits.IMPORT_BYTES:
            raise SourceError(
                f"The contacts on {self._server.host} are over the limit of {limits.IMPORT_BYTES // MEGABYTE} MB. "
                "Connect with the address of one smaller address book."
            )
        if len(card) > limits.CONTACT_BYTES:
            self._skip(f"it is over the limit of {limits.CONTACT_BYTES // MEGABYTE} MB")
            return
        number = 0
        for number, record in enumerate(read_vcards(card, self.groups), 1):
            if isinstance(record, Skipped):
                self._skip(record.why)
            else:
                fallback = key if number == 1 else f"{key}#{number}"
                self.found.append(replace(record, record_id=record.record_id or fallback))
            check_count(self._server, self._count)
        if not number:
            self._skip("it is not a vCard")

    def _skip(self, why: str) -> None:
        self.skipped.append(Skipped(f"contact {self._count + 1}", why))
