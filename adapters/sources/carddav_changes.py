"""Which cards of an address book have changed: by sync token (RFC 6578), or else by ETag."""

import json
from dataclasses import dataclass

import httpx

from ...domain.model import limits
from ...domain.model.errors import SourceError
from .carddav_http import Server
from .carddav_xml import DAV, Resource, propfind, sync_collection

Mark = str | dict[str, str]
"""How far one book has been read: a sync token, or each card's ETag."""

_ETAG = f"{DAV}getetag"
_PAGES = 2000


@dataclass(frozen=True, slots=True)
class Changes:
    paths: dict[str, str]
    """Of the cards to fetch, by key."""
    mark: Mark


def marks_in(bookmark: str) -> dict[str, Mark]:
    try:
        marks = json.loads(bookmark)
    except (ValueError, RecursionError):
        return {}
    if not isinstance(marks, dict):
        return {}
    return {book: mark for book, mark in marks.items() if isinstance(mark, str | dict)}


def changes(server: Server, book: httpx.URL, mark: Mark) -> Changes:
    # Servers refuse a stale token, and a report they lack, with any status. Starting over is always safe.
    since = _by_token(server, book, mark) if mark and isinstance(mark, str) else None
    return since or _by_token(server, book, "") or _by_etag(server, book, mark if isinstance(mark, dict) else {})


def check_count(server: Server, count: int) -> None:
    if count > limits.IMPORT_PEOPLE:
        raise SourceError(
            f"{server.host} has more than the limit of {limits.IMPORT_PEOPLE:,} people. "
            "Connect with the address of one smaller address book."
        )


def _by_token(server: Server, book: httpx.URL, token: str) -> Changes | None:
    paths: dict[str, str] = {}
    for _ in range(_PAGES):
        reply = server.ask("REPORT", book, sync_collection(token))
        listed = reply.listed
        if listed is None or reply.root is None or reply.root.find(f".//{DAV}valid-sync-token") is not None:
            return None
        for resource in listed:
            if resource.status == 404:
                paths.pop(resource.key, None)
            elif resource.status != 507 and _is_card(resource, reply.url):
                paths[resource.key] = resource.path
        check_count(server, len(paths))
        more = any(resource.status == 507 for resource in listed)
        before, token = token, reply.root.findtext(f"{DAV}sync-token", "").strip()
        if not token or (more and token == before):
            return None
        if not more:
            return Changes(paths, token)
    return None


def _by_etag(server: Server, book: httpx.URL, known: dict[str, str]) -> Changes:
    reply = server.ask("PROPFIND", book, propfind("d:resourcetype", "d:getetag"), 1)
    cards = [found for found in server.listing(reply) if found.status != 404 and _is_card(found, reply.url)]
    check_count(server, len(cards))
    etags = {card.key: etag for card in cards if (etag := card.text(_ETAG))}
    unchanged = {key for key, etag in etags.items() if known.get(key) == etag}
    return Changes({card.key: card.path for card in cards if card.key not in unchanged}, etags)


def _is_card(resource: Resource, book: httpx.URL) -> bool:
    """A listing also names the book itself, on iCloud without its last slash."""
    folder = resource.href.endswith("/") or resource.is_a(f"{DAV}collection")
    return not folder and resource.key not in ("", book.path.rstrip("/"))
