"""One signed-in conversation with a server: redirects, waiting, and the limits on time and size."""

import base64
import math
import ssl
import time
import urllib.request
import zlib
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from typing import cast
from xml.etree.ElementTree import Element

import httpx

from ...domain.model.errors import SourceError
from ...domain.model.limits import REPLY_BYTES
from ..incoming_files import MEGABYTE
from .carddav_address import host_of, is_loopback, next_address
from .carddav_xml import DAV, Resource, parse, resources

_SILENT_SECONDS = 30
_REPLY_SECONDS = 300
_REDIRECTS = 5
_PAUSES = (0.5, 1.0, 2.0)
_LONGEST_PAUSE = 5


class TooLargeError(SourceError):
    """Asking for less may help."""


class DeadEndError(SourceError):
    """A redirect that is not followed. Another address on the same server may still work."""


@dataclass(frozen=True, slots=True)
class DavResponse:
    url: httpx.URL
    """After redirects."""
    status: int
    root: Element | None

    @property
    def listed(self) -> list[Resource] | None:
        """None unless it is a WebDAV listing."""
        if self.status not in (200, 207) or self.root is None or self.root.tag != f"{DAV}multistatus":
            return None
        return resources(self.root)


def too_slow(host: str) -> SourceError:
    return SourceError(f"{host} took too long to answer. Check the connection, and try again.")


class Server:
    """Uses httpx's transport and not its client, which logs every address, and a card's address may be a name."""

    def __init__(self, url: httpx.URL, user: str, password: str, deadline: float = math.inf) -> None:
        self.url = url
        self.host = host_of(url)
        self._deadline, self._digest, self._wants_digest = deadline, httpx.DigestAuth(user, password), False
        self._headers = {
            "Authorization": "Basic " + base64.b64encode(f"{user}:{password}".encode(errors="replace")).decode(),
            "Accept-Encoding": "gzip",
            "Content-Type": "application/xml; charset=utf-8",
            "User-Agent": "myfolks",
        }
        try:
            self._transport = httpx.HTTPTransport(proxy=_proxy(url))
        except (httpx.InvalidURL, ImportError, OSError, ValueError):
            raise SourceError(
                "This computer's proxy or certificate settings cannot be used. Check HTTPS_PROXY and SSL_CERT_FILE."
            ) from None

    def close(self) -> None:
        self._transport.close()

    def ask(self, method: str, url: httpx.URL, body: bytes, depth: int = 0) -> DavResponse:
        target = str(url)
        for _ in range(_REDIRECTS + 1):
            url = self.resolve(url, target)  # the first too, so that no request goes unchecked
            response, content = self._patiently(method, url, body, depth)
            if response.status_code == 401:
                raise self._not_signed_in()
            if not response.has_redirect_location:
                return DavResponse(url, response.status_code, parse(content))
            target = response.headers["Location"]
        raise DeadEndError(f"{self.host} keeps redirecting. Connect with the full address of your address book.")

    def resolve(self, current: httpx.URL, reference: str) -> httpx.URL:
        try:
            return next_address(self.url, current, reference)
        except SourceError as error:
            raise DeadEndError(str(error)) from None

    def listing(self, reply: DavResponse) -> list[Resource]:
        """All of it, or an error."""
        listed = reply.listed
        if listed is None:
            raise self.failure(reply.status)
        if any(resource.status == 507 for resource in listed):
            raise SourceError(f"{self.host} gave only part of a list. Export the contacts, and import the file.")
        return listed

    def failure(self, status: int) -> SourceError:
        if status == 403:
            problem = "refused access (403). Check the address and the user name, and use an app password for contacts"
        elif status in (404, 410):
            problem = f"has no address book at that address ({status}). Check the address"
        elif status >= 500:
            problem = f"has a fault of its own ({status}). Try again later"
        elif status < 300:
            problem = "sent a reply that is not CardDAV, or not safe to read. Check the address"
        else:
            problem = f"did not accept a CardDAV request ({status}). Check the address"
        return SourceError(f"{self.host} {problem}.")

    def _patiently(self, method: str, url: httpx.URL, body: bytes, depth: int) -> tuple[httpx.Response, bytes]:
        for usual in (*_PAUSES, math.inf):
            response, content = self._exchange(method, url, body, depth)
            if response.status_code not in (429, 503):
                return response, content
            asked = response.headers.get("Retry-After", "")
            pause = max(usual, float(asked) if asked.isdecimal() else 0)
            if pause > min(_LONGEST_PAUSE, self._deadline - time.monotonic()):
                break
            time.sleep(pause)
        raise SourceError(f"{self.host} is busy ({response.status_code}). Try again in a few minutes.")

    def _exchange(self, method: str, url: httpx.URL, body: bytes, depth: int) -> tuple[httpx.Response, bytes]:
        left = min(_REPLY_SECONDS, self._deadline - time.monotonic())
        if left <= 0:
            raise too_slow(self.host)
        end = time.monotonic() + left
        request = httpx.Request(method, url, headers={**self._headers, "Depth": str(depth)}, content=body)
        request.extensions["timeout"] = httpx.Timeout(min(_SILENT_SECONDS, left)).as_dict()
        try:
            with closing(self._signed_in(request)) as response:
                return response, self._content(response, end)
        except httpx.TimeoutException:
            raise too_slow(self.host) from None
        except (httpx.HTTPError, OSError, UnicodeError, zlib.error) as error:  # their text may quote the reply
            raise SourceError(f"{self.host} {_trouble(error)}.") from None

    def _signed_in(self, request: httpx.Request) -> httpx.Response:
        """With Basic, until a server offers only Digest."""
        if not self._wants_digest:
            response = self._transport.handle_request(request)
            offered = response.headers.get("WWW-Authenticate", "").lower()
            self._wants_digest = response.status_code == 401 and offered.startswith("digest") and "basic" not in offered
            if not self._wants_digest:
                return response
            response.close()
        del request.headers["Authorization"]
        flow = self._digest.sync_auth_flow(request)
        response = self._transport.handle_request(next(flow))
        response.request = request
        try:
            answer = flow.send(response)
        except (StopIteration, KeyError, ValueError, NotImplementedError, httpx.ProtocolError):
            return response  # it needs no answer, or its challenge is one that httpx cannot meet
        response.close()
        return self._transport.handle_request(answer)

    def _content(self, response: httpx.Response, end: float) -> bytes:
        # Unpacked here, because httpx sets no bound on what one piece may grow to.
        packed = response.headers.get("Content-Encoding", "").lower() == "gzip"
        unpacker = zlib.decompressobj(zlib.MAX_WBITS | 16)
        content, received = bytearray(), 0
        for piece in cast("Iterable[bytes]", response.stream):
            received += len(piece)
            content += unpacker.decompress(piece, REPLY_BYTES + 1 - len(content)) if packed else piece
            if max(received, len(content)) > REPLY_BYTES:
                raise TooLargeError(
                    f"{self.host} sent a reply over the limit of {REPLY_BYTES // MEGABYTE} MB. "
                    "Export the contacts, and import the file."
                )
            if time.monotonic() > end:
                raise too_slow(self.host)
        return bytes(content)

    def _not_signed_in(self) -> SourceError:
        return SourceError(
            f"{self.host} did not accept the user name and password. iCloud, Fastmail and Nextcloud need an app "
            "password, not your usual one: make one in the account's security settings, and connect again."
        )


def _proxy(url: httpx.URL) -> str | None:
    """A proxy sees only a TLS tunnel. Loopback may be in the clear, so it never goes through one."""
    if is_loopback(url) or urllib.request.proxy_bypass(host_of(url)):
        return None
    proxies = urllib.request.getproxies()
    proxy = proxies.get("https") or proxies.get("all")
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy


def _trouble(error: BaseException) -> str:
    cause: BaseException | None = error
    while cause is not None and not isinstance(cause, ssl.SSLError):
        cause = cause.__cause__ or cause.__context__
    if isinstance(cause, ssl.SSLCertVerificationError):
        return "has a certificate that is not trusted. Check the address, or name your own authority in SSL_CERT_FILE"
    if isinstance(error, httpx.ConnectError | httpx.ProxyError | UnicodeError):
        if cause is not None:
            return "did not answer over HTTPS. Check the address and the port"
        return "cannot be reached. Check the address and the connection, and try again"
    return "broke off its reply. Try again"
