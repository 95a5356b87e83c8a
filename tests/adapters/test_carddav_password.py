"""Where the password may go. No request to a named host leaves the process."""

import datetime as dt
import ipaddress
import ssl

import httpx
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from myfolks.adapters.sources.carddav import CardDav
from myfolks.domain.model.errors import SourceError
from support.digest import behind_digest
from support.fake_carddav import BOOK, IS_BOOK, FakeCardDav, card, found, listening, listing, names, redirect
from support.radicale import radicale


@pytest.fixture
def fake(monkeypatch):
    return FakeCardDav(monkeypatch)


@pytest.fixture(params=["redirect", "home", "book"])
def point_to(request, fake):
    def point_to(server):
        if request.param == "home":
            fake.home = f"{server}/home/"
        elif request.param == "book":
            fake.first = lambda asked: listing(found(server + BOOK, IS_BOOK)) if asked.url.path == "/home/" else None
        else:
            fake.first = lambda asked: None if asked.url.query or asked.url.path != BOOK else redirect(server + moved)

    moved = f"{BOOK}?moved"
    return point_to


def servers(fake):
    return {f"{request.url.scheme}://{request.url.netloc.decode()}" for request in fake.requests}


@pytest.mark.parametrize(
    ("typed", "other"),
    [
        ("https://dav.example", "https://other.example"),
        ("https://dav.example", "https://sub.dav.example"),
        ("https://dav.example", "https://dav.example@other.example"),
        ("https://dav.example", "//other.example"),
        ("https://dav.example", "http://dav.example:8080"),
        ("https://dav.example", "ftp://dav.example"),
        ("https://dav.example", "https://xn--.example"),
        ("https://dav.example", "http://127.0.0.1:5232"),
        ("https://ann.co.uk", "https://eve.co.uk"),
        ("https://ann.hosting.example", "https://eve.hosting.example"),
        ("https://dav.example", "https://contacts.icloud.com"),
        ("https://contacts.icloud.com", "https://p1-contacts.icloud.com.other.example"),
        ("https://contacts.icloud.com", "https://contacts.icloud.com.cn"),
        ("https://contacts.icloud.com", "http://p1-contacts.icloud.com"),
        ("https://carddav.fastmail.com", "https://eve.fastmail.com"),
        ("http://127.0.0.1:5232", "http://127.0.0.1:5233"),
        ("http://localhost:5232", "https://dav.example"),
    ],
)
def test_it_never_follows_to_another_provider(fake, point_to, typed, other):
    point_to(other)
    with pytest.raises(SourceError, match="points to"):
        CardDav(typed, "ann", "pw").read()
    assert servers(fake) == {typed}


@pytest.mark.parametrize(
    ("typed", "other", "reached"),
    [
        ("contacts.icloud.com", "https://p42-contacts.icloud.com:443", "https://p42-contacts.icloud.com"),
        ("contacts.icloud.com.cn", "https://p2-contacts.icloud.com.cn", "https://p2-contacts.icloud.com.cn"),
        ("fastmail.com", "https://carddav.fastmail.com", "https://carddav.fastmail.com"),
        ("dav.example", "https://DAV.example:2080", "https://dav.example:2080"),
        ("dav.example", "http://dav.example", "https://dav.example"),
    ],
)
def test_it_follows_within_a_provider(fake, point_to, typed, other, reached):
    point_to(other)
    contacts = CardDav(typed, "ann", "pw").read()
    assert (names(contacts), contacts.source) == (["Ada", "Bo"], typed)
    assert servers(fake) == {f"https://{typed}", reached}
    assert {request.headers["Authorization"] for request in fake.requests} == {"Basic YW5uOnB3"}


@pytest.mark.parametrize(
    ("url", "problem"),
    [
        ("https://ann:hunter2@dav.example", "password in it"),
        ("ann:hunter2@dav.example", "password in it"),
        ("https://ann:hunter2/x@dav.example", "not a server's address"),
        ("http://dav.example", "https://"),
        ("http://127.0.0.1.other.example", "https://"),
        ("http://localhost@other.example", "https://"),
        *((url, "not a server's address") for url in ("", "ftp://dav.example", "a b", "[", "a:99999", "a\udcff")),
    ],
)
def test_an_unsafe_address_is_refused_before_any_request(fake, url, problem):
    with pytest.raises(SourceError, match=problem) as caught:
        CardDav(url, "ann", "pw").check()
    assert "hunter2" not in str(caught.value)
    assert not fake.requests


def test_redirects_end(fake):
    fake.first = lambda _request: redirect("/again", 302)
    with pytest.raises(SourceError, match="keeps redirecting"):
        CardDav("dav.example", "ann", "pw").check()
    assert len(fake.requests) < 20


@pytest.mark.parametrize("algorithm", ["MD5", "SHA-256"])
def test_a_server_that_asks_for_digest_gets_it(tmp_path, algorithm):
    with radicale(tmp_path) as server, behind_digest(server, algorithm) as door:
        server.put("ada", card("Ada", "1"), book="old friends")
        assert names(CardDav(door.url, server.user, server.password).read()) == ["Ada"]
        assert door.nonces_spent
        with pytest.raises(SourceError, match="did not accept the user name and password"):
            CardDav(door.url, server.user, "wrong").check()


@pytest.mark.parametrize(("offered", "tries"), [("Basic", 1), ('Digest realm="x"', 2)])
def test_a_refused_password_is_not_tried_again_and_again(fake, offered, tries):
    fake.first = lambda _request: httpx.Response(401, headers={"WWW-Authenticate": offered})
    with pytest.raises(SourceError, match="app password"):
        CardDav("dav.example", "ann", "pw").check()
    assert len(fake.requests) == tries


@pytest.fixture
def certificate(tmp_path):
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=test")
    now, day = dt.datetime.now(dt.UTC), dt.timedelta(days=1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    here = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    pem = serialization.Encoding.PEM
    public = builder.add_extension(here, critical=False).sign(key, hashes.SHA256()).public_bytes(pem)
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (tmp_path / "server.pem").write_bytes(public + private)
    return tmp_path / "server.pem"


def test_it_is_sent_only_once_the_certificate_is_trusted(certificate, monkeypatch):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    heard = []

    def refuse(connection):
        with context.wrap_socket(connection, server_side=True) as secured:
            heard.append(secured.recv(4096))
            secured.sendall(b"HTTP/1.1 401 No\r\nContent-Length: 0\r\n\r\n")
            while secured.recv(4096):
                pass

    with listening(refuse) as port:
        source = CardDav(f"127.0.0.1:{port}", "ann", "pw")
        with pytest.raises(SourceError, match="not trusted"):
            source.check()
        assert not heard
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        with pytest.raises(SourceError, match="app password"):
            source.check()
    assert b"Basic YW5uOnB3" in heard[0]
