"""Finds the address books, from whichever address the owner gave (RFC 6764 and 6352)."""

import httpx

from ...domain.model.errors import SourceError
from .carddav_http import DavResponse, DeadEndError, Server
from .carddav_xml import CARDDAV, DAV, propfind

_WELL_KNOWN = "/.well-known/carddav"
_NEXTCLOUD = "/remote.php/dav/"
# Nextcloud makes these itself, of everyone on the server and of whoever was last written to.
_NOT_THE_OWNERS = ("/z-server-generated--system", "/z-app-generated--contactsinteraction--recent")
_BOOK = f"{CARDDAV}addressbook"
_HOMES = f"{CARDDAV}addressbook-home-set"
_PRINCIPAL = f"{DAV}current-user-principal"
_KINDS = propfind("d:resourcetype")
_WHAT_IS_HERE = propfind("d:resourcetype", "d:current-user-principal", "c:addressbook-home-set")


def address_books(server: Server) -> list[httpx.URL]:
    """At least one."""
    path = server.url.raw_path.decode().partition("?")[0].rstrip("/")
    bare = path in ("", _WELL_KNOWN)
    starts = (_WELL_KNOWN, "/", _NEXTCLOUD) if bare else (str(server.url), path + _NEXTCLOUD, _WELL_KNOWN)
    dead_end: SourceError | None = None
    statuses = []
    for start in starts:
        try:
            reply = server.ask("PROPFIND", server.resolve(server.url, start), _WHAT_IS_HERE)
        except DeadEndError as error:
            dead_end = dead_end or error
            continue
        named = not bare and start == starts[0]
        if named and (reply.status in (403, 404, 410) or reply.status >= 500):
            raise server.failure(reply.status)  # one book was perhaps meant, so do not go on to read them all
        if reply.listed and (books := _books_from(server, reply, named=named)):
            return list(dict.fromkeys(books))
        statuses.append(None if reply.listed else reply.status)
    if None in statuses:
        raise SourceError(f"{server.host} has no address book for that user. Make one there, or check the user name.")
    if faults := [status for status in statuses if status and (status == 403 or status >= 500)]:
        raise dead_end or server.failure(faults[0])
    raise dead_end or SourceError(
        f"No address book was found at {server.host}. Connect with the CardDAV address that your provider gives."
    )


def _books_from(server: Server, reply: DavResponse, *, named: bool) -> list[httpx.URL]:
    if any(resource.is_a(_BOOK) for resource in server.listing(reply)):
        return [reply.url]
    homes = _links(server, reply, _HOMES)
    # An address that the owner named may be a home, and not always their principal's.
    if named and not homes:
        inside = server.ask("PROPFIND", reply.url, _KINDS, 1)
        if inside.listed and (books := _books_in(server, inside)):
            return books
    if not homes and (principals := _links(server, reply, _PRINCIPAL)):
        homes = _links(server, server.ask("PROPFIND", principals[0], _WHAT_IS_HERE), _HOMES)
    return [book for home in homes for book in _books_in(server, server.ask("PROPFIND", home, _KINDS, 1))]


def _books_in(server: Server, reply: DavResponse) -> list[httpx.URL]:
    books = [found for found in server.listing(reply) if found.is_a(_BOOK) and not found.key.endswith(_NOT_THE_OWNERS)]
    return [server.resolve(reply.url, book.href) for book in sorted(books, key=lambda book: book.key)]


def _links(server: Server, reply: DavResponse, name: str) -> list[httpx.URL]:
    return [server.resolve(reply.url, href) for resource in server.listing(reply) for href in resource.hrefs(name)]
