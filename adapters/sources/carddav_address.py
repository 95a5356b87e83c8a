"""Where the password may go."""

import ipaddress
import re

import httpx

from ...domain.model.errors import SourceError

# A shared ending proves nothing (co.uk, a hosting domain), so the hosts that count as one provider are listed.
_PROVIDERS = (
    re.compile(r"(www\.|(p\d+-)?contacts\.)?icloud\.com"),
    re.compile(r"(www\.|(p\d+-)?contacts\.)?icloud\.com\.cn"),
    re.compile(r"(www\.|carddav\.)?fastmail\.com|carddav\.messagingengine\.com"),
)
_HOST = re.compile(r"[a-z0-9_.:-]{1,253}")


def typed_address(text: str) -> httpx.URL:
    """The address that the owner gave. It is never quoted, as it may hold a password."""
    text = text.strip()
    url = _joined(httpx.URL(), text if "://" in text else f"https://{text}")
    if url is None:
        raise SourceError("That is not a server's address. Give one such as https://contacts.icloud.com.")
    if url.password:
        raise SourceError("That address has a password in it. Leave it out: the password is asked for separately.")
    if url.scheme == "http" and not is_loopback(url):
        raise SourceError("Over http:// anyone on the way could read the password. Use the server's https:// address.")
    return url.copy_with(userinfo=b"")


def next_address(typed: httpx.URL, current: httpx.URL, reference: str) -> httpx.URL:
    """Where a redirect or an href leads, provided that the password may follow."""
    url = _joined(current, reference)
    if url is None:
        raise SourceError(f"{host_of(typed)} points to an address that cannot be used. Check the server's set-up.")
    if (current.scheme, url.scheme) == ("https", "http") and url.host == current.host and url.port is None:
        # Behind a proxy, Nextcloud often does not know that it is reached over HTTPS.
        url = url.copy_with(scheme="https", port=current.port)
    if url.scheme == "http" and typed.scheme == "https":
        raise SourceError(
            f"{host_of(typed)} points to an http:// address, where the password could be read, so it was not sent "
            "there. Connect with the full https:// address of your address book."
        )
    if not _same_provider(typed, url):
        raise SourceError(
            f"{host_of(typed)} points to another server, {url.netloc.decode()}, so the password was not sent there. "
            "If you trust that server, connect with its address instead."
        )
    return url.copy_with(userinfo=b"")


def host_of(url: httpx.URL) -> str:
    """In ASCII, so that a look-alike letter cannot pass for another."""
    return url.raw_host.decode("ascii")


def is_loopback(url: httpx.URL) -> bool:
    try:
        return url.host == "localhost" or ipaddress.ip_address(url.host).is_loopback
    except ValueError:
        return False


def _same_provider(typed: httpx.URL, url: httpx.URL) -> bool:
    if is_loopback(typed):  # another port here is another program
        return (url.scheme, url.host, url.port) == (typed.scheme, typed.host, typed.port)
    hosts = {host_of(typed), host_of(url)}
    return len(hosts) == 1 or (url.port is None and any(all(map(known.fullmatch, hosts)) for known in _PROVIDERS))


def _joined(base: httpx.URL, reference: str) -> httpx.URL | None:
    try:
        url = base.join(reference).copy_with(fragment=None)
        usable = url.scheme in ("http", "https") and url.host and _HOST.fullmatch(host_of(url))
    except (httpx.InvalidURL, ValueError):
        return None
    return url if usable and 0 <= (url.port or 0) < 2**16 else None
