"""Google's contacts, read through a request function, so that who holds the sign-in makes no difference here."""

import hashlib
import time
from collections.abc import Callable, Iterator
from functools import cached_property
from urllib.parse import urlencode

from ...domain.model.contacts import Contact, Contacts, Skipped
from ...domain.model.errors import SourceError
from ...domain.model.limits import IMPORT_PEOPLE
from .google_calls import UNREADABLE, Calls, RefusedError, Request, Response
from .google_json import Json, listed, number, part, parts, text
from .google_person import PERSON_FIELDS, contact_of
from .secrets_left_out import without_secrets

__all__ = ["GooglePeople", "Request", "Response"]

_NAME = "google"
_PAGES = 5000  # a full page holds 1,000, so this only ends a listing that would never end
_QUERY = {
    "personFields": PERSON_FIELDS,
    "sources": "READ_SOURCE_TYPE_CONTACT",  # or else public profiles are mixed in
    "pageSize": "1000",
    "requestSyncToken": "true",
}


class GooglePeople:
    """`seconds` limits a whole read, waits included."""

    def __init__(
        self, request: Request, seconds: float | None = None, sleep: Callable[[float], object] = time.sleep
    ) -> None:
        self._request, self._seconds, self._sleep = request, seconds, sleep

    def read(self, bookmark: str = "") -> Contacts:
        calls = Calls(self._request, self._seconds, self._sleep)
        stamp, _, since = bookmark.partition(":")
        if stamp == _stamp() and since and since.isascii():
            try:
                return _list(calls, {**_QUERY, "syncToken": since})
            except RefusedError as refusal:
                # Expiry is documented only by its reason, and a corrupt token is a 400 with no reason of its own.
                if refusal.status not in (400, 410) and refusal.reason != "EXPIRED_SYNC_TOKEN":
                    raise
        return _list(calls, _QUERY)


class _Groups:
    """Listed only once someone is in one, so that a sync with nothing new is a single request."""

    def __init__(self, calls: Calls) -> None:
        self._calls = calls

    def name(self, resource: str) -> str:
        if resource == "contactGroups/starred":
            return "starred"
        return "" if resource == "contactGroups/myContacts" else self._names.get(resource, "")

    @cached_property
    def _names(self) -> dict[str, str]:
        return {
            text(group, "resourceName"): text(group, "name")
            for page in _pages(self._calls, "v1/contactGroups", {"groupFields": "groupType,name", "pageSize": "1000"})
            for group in parts(page, "contactGroups")
            if text(group, "groupType") != "SYSTEM_CONTACT_GROUP"
        }


def _stamp() -> str:
    """A sync token is good only for the query that gave it."""
    return hashlib.sha256(urlencode(_QUERY).encode()).hexdigest()[:12]


def _list(calls: Calls, query: dict[str, str]) -> Contacts:
    found: dict[str | int, Contact] = {}
    skipped = []
    groups, count, until = _Groups(calls), 0, ""
    for page in _pages(calls, "v1/people/me/connections", query):
        if not isinstance(page.get("connections") or [], list):
            raise SourceError(UNREADABLE)
        people = listed(page, "connections")
        if max(count + len(people), number(page, "totalItems")) > IMPORT_PEOPLE:
            raise SourceError(
                f"This Google account has more than the limit of {IMPORT_PEOPLE:,} people. "
                "Export some of them as a file, and import that."
            )
        for person in people:
            count += 1
            if not isinstance(person, dict):
                skipped.append(Skipped(f"contact {count}", "it is not well-formed"))
                continue
            # Someone who is edited during the listing may come twice, and the later one stands.
            key = text(person, "resourceName") or count
            if part(person, "metadata").get("deleted"):
                found.pop(key, None)
            else:
                found[key] = contact_of(person, groups.name)
        until = text(page, "nextSyncToken")
    bookmark = until and f"{_stamp()}:{until}"
    return without_secrets(Contacts(_NAME, list(found.values()), skipped, origin=_NAME, bookmark=bookmark))


def _pages(calls: Calls, path: str, query: dict[str, str]) -> Iterator[Json]:
    """An empty page is not the end. Only a page that names no next one is."""
    seen: set[str] = set()
    while True:
        page = calls.get(path, query)
        yield page
        if not (following := text(page, "nextPageToken")):
            return
        if following in seen or len(seen) >= _PAGES:
            raise SourceError("Google's list of contacts did not come to an end. Try again later.")
        seen.add(following)
        query = {**query, "pageToken": following}
