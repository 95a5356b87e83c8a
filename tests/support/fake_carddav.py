"""A CardDAV server that can be told to misbehave. It stands in for httpx's transport, so nothing is sent anywhere."""

import re
import socketserver
import threading
from contextlib import contextmanager, suppress

import httpx

BOOK = "/home/book/"
IS_BOOK = "<resourcetype><collection/><c:addressbook/></resourcetype>"


def card(name, uid="", phone="020 7946 0100"):
    lines = ["BEGIN:VCARD", "VERSION:3.0", f"FN:{name}", f"TEL:{phone}", *([f"UID:{uid}"] if uid else []), "END:VCARD"]
    return "\r\n".join(lines) + "\r\n"


def names(contacts):
    return sorted(contact.name for contact in contacts.found)


def found(href, properties="<getetag>1</getetag>"):
    group = f"<propstat><prop>{properties}</prop><status>HTTP/1.1 200 OK</status></propstat>"
    return f"<response><href>{href}</href>{group}</response>"


def failed(href, status):
    return f"<response><href>{href}</href><status>HTTP/1.1 {status} No</status></response>"


def listing(*parts, token="", before=""):
    content = "".join(parts) + (f"<sync-token>{token}</sync-token>" if token else "")
    text = f'{before}<multistatus xmlns="DAV:" xmlns:c="urn:ietf:params:xml:ns:carddav">{content}</multistatus>'
    return httpx.Response(207, content=text.encode(errors="surrogateescape"))


def redirect(location, status=301):
    return httpx.Response(status, headers={"Location": location})


class FakeCardDav:
    """Has no sync-collection until `sync` is replaced. `first` may answer any request in its place."""

    def __init__(self, monkeypatch):
        self.cards = {"a": card("Ada", "1"), "b": card("Bo", "2")}
        self.home = "/home/"
        self.requests = []
        self.first = lambda _request: None
        self.sync = lambda _token: httpx.Response(501)
        monkeypatch.setattr(httpx, "HTTPTransport", lambda **_options: httpx.MockTransport(self._answer))

    def multiget(self, hrefs):
        texts = {href: self.cards.get(href.removeprefix(BOOK)) for href in hrefs}
        return listing(
            *(found(h, f"<c:address-data>{t}</c:address-data>") if t else failed(h, 404) for h, t in texts.items())
        )

    def _answer(self, request):
        self.requests.append(request)
        body = request.content.decode()
        if response := self.first(request):
            return response
        if "sync-collection" in body:
            return self.sync(re.search("sync-token>(.*?)<", body)[1])
        if "multiget" in body:
            return self.multiget(re.findall("<d:href>(.*?)<", body))
        inside = request.headers["Depth"] == "1"
        cards = [found(BOOK + name, f"<getetag>{hash(text)}</getetag>") for name, text in self.cards.items()]
        pages = {
            "/": [found("/", "<current-user-principal><href>/ann/</href></current-user-principal>")],
            "/ann/": [found("/ann/", f"<c:addressbook-home-set><href>{self.home}</href></c:addressbook-home-set>")],
            "/home/": [found("/home/"), *[found(BOOK, IS_BOOK)] * inside],
            BOOK: [found(BOOK, IS_BOOK), *cards * inside],
        }
        return listing(*pages[request.url.path]) if request.url.path in pages else httpx.Response(404)


@contextmanager
def listening(answer):
    """Gives a port on loopback, where `answer` is handed each connection."""

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            with suppress(OSError):
                answer(self.request)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()
            thread.join()
