"""The XML of WebDAV: the few requests that are sent, and replies read without trusting them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from ...domain.model import limits
from ...domain.model.errors import SourceError

DAV = "{DAV:}"
CARDDAV = "{urn:ietf:params:xml:ns:carddav}"

_ELEMENTS = 15 * limits.IMPORT_PEOPLE  # an element takes far more memory than its few bytes
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_SERVER = re.compile(r"^https?://[^/]*", re.IGNORECASE)
_STATUS = re.compile(r"\b[0-9]{3}\b")


@dataclass(frozen=True, slots=True)
class Resource:
    href: str
    status: int
    """200 unless the server gave one for the resource as a whole."""
    properties: dict[str, Element]

    @property
    def path(self) -> str:
        """As the server spelled it, which is how it must be asked for."""
        return _SERVER.sub("", self.href)

    @property
    def key(self) -> str:
        """The same however the server spells it."""
        return unquote(self.path).rstrip("/")

    def text(self, name: str) -> str:
        return (self.properties[name].text or "").strip() if name in self.properties else ""

    def hrefs(self, name: str) -> list[str]:
        links = self.properties[name].findall(f"{DAV}href") if name in self.properties else []
        return [href for link in links if (href := (link.text or "").strip())]

    def is_a(self, kind: str) -> bool:
        return any(child.tag == kind for child in self.properties.get(f"{DAV}resourcetype", ()))


def propfind(*names: str) -> bytes:
    return _request("d:propfind", f"<d:prop>{''.join(f'<{name}/>' for name in names)}</d:prop>")


def sync_collection(token: str) -> bytes:
    since = f"<d:sync-token>{escape(token, quote=False)}</d:sync-token>"
    return _request("d:sync-collection", f"{since}<d:sync-level>1</d:sync-level><d:prop><d:getetag/></d:prop>")


def multiget(paths: Iterable[str]) -> bytes:
    hrefs = "".join(f"<d:href>{escape(path, quote=False)}</d:href>" for path in paths)
    return _request("c:addressbook-multiget", f"<d:prop><d:getetag/><c:address-data/></d:prop>{hrefs}")


def parse(body: bytes) -> Element | None:
    """None if it is not XML, or has a document type, which is where entities are declared."""
    root = _tree(body)
    if root is None:  # servers pass on a card's stray bytes, and one such card must not stop the rest
        root = _tree(_NOT_XML.sub(" ", body.decode(errors="replace")).lstrip().encode())
    return root


def resources(root: Element) -> list[Resource]:
    found = []
    for response in root.iterfind(f"{DAV}response"):
        properties = {
            value.tag: value
            for group in response.iterfind(f"{DAV}propstat")
            if _status(group) == 200
            for value in group.iterfind(f"{DAV}prop/*")
        }
        status = _status(response)
        found += [Resource((href.text or "").strip(), status, properties) for href in response.iterfind(f"{DAV}href")]
    return found


def _request(name: str, content: str) -> bytes:
    spaces = f'xmlns:d="{DAV[1:-1]}" xmlns:c="{CARDDAV[1:-1]}"'
    return f'<?xml version="1.0" encoding="utf-8"?><{name} {spaces}>{content}</{name}>'.encode(errors="replace")


def _status(element: Element) -> int:
    match = _STATUS.search(element.findtext(f"{DAV}status", ""))
    return int(match[0]) if match else 200


def _tree(body: bytes) -> Element | None:
    # Expat is driven directly because ElementTree's parser reads on after a handler has refused.
    builder = TreeBuilder()
    count = 0

    def start(name: str, _attributes: object) -> None:
        nonlocal count
        count += 1
        if count > _ELEMENTS:
            raise SourceError("The server's reply has too many parts. Connect to one smaller address book.")
        builder.start("{" + name, {})

    def refuse(*_declaration: object) -> None:
        raise expat.ExpatError

    parser = expat.ParserCreate(namespace_separator="}")
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = refuse
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda name: builder.end("{" + name)
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(body, True)  # noqa: FBT003 - it takes no keywords
    except (expat.ExpatError, LookupError, ValueError):  # the last two for an encoding that it does not know
        return None
    return builder.close()
