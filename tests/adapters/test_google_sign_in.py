"""Signing in and renewing, with Google's own libraries against a server on loopback."""

import base64
import hashlib
import json
import logging
import socket
import threading
import time
from contextlib import suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
from myfolks.adapters.sources.google import GooglePeople, Response
from myfolks.adapters.sources.google_calls import API
from myfolks.adapters.sources.google_sign_in import (
    SCOPE,
    SETTINGS,
    Endpoints,
    google_endpoints,
    sign_in,
    signed_in_request,
)
from myfolks.domain.model.errors import SourceError
from support.fake_google import FakeGoogle, discovery, refusal

CLIENT = dict(zip(SETTINGS, ("client-1", "hush-client"), strict=True))
GRANT = json.dumps({"client_id": "client-1", "client_secret": "hush-client", "refresh_token": "hush-refresh"})


def reply_of(status, **body):
    return Response(status, {"Content-Type": "application/json"}, json.dumps(body).encode())


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.answer(
            self.server.exchange(dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode())))
        )

    def do_GET(self):
        time.sleep(self.server.delay)
        signed_in = self.headers["Authorization"] == f"Bearer {self.server.access}"
        self.answer(self.server.google(API + self.path[1:], 1) if signed_in else refusal(401))

    def answer(self, response):
        self.server.paths.append(self.path.partition("?")[0])
        with suppress(ConnectionError):
            self.send_response(response.status)
            for name, value in response.headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(response.body)

    def log_message(self, *_):
        pass


class Accounts(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        base = f"http://127.0.0.1:{self.server_port}/"
        self.endpoints = Endpoints(f"{base}consent", f"{base}exchange", base)
        self.google, self.paths, self.delay = FakeGoogle({"Ada Byrne": "1"}), [], 0
        self.access = self.asked = self.refusal = None
        self.granted = {"scope": SCOPE, "refresh_token": "hush-refresh"}
        self.answer = {"code": "hush-code"}

    def browse(self, address):
        """Does what a browser and its user would, with a spare connection and stray requests first."""
        self.asked = dict(parse_qsl(urlsplit(address).query))
        back = urlsplit(self.asked["redirect_uri"])
        assert back.hostname == "127.0.0.1"
        real = "/?" + urlencode({**self.answer, "state": self.asked["state"]})
        with socket.create_connection((back.hostname, back.port)):
            for path in ("/favicon.ico", "/?code=stale&state=earlier", real):
                connection = HTTPConnection(back.netloc, timeout=5)
                connection.request("GET", path)
                connection.getresponse().read()
                connection.close()

    def exchange(self, form):
        if self.refusal:
            return self.refusal
        if form["grant_type"] == "refresh_token":
            valid = json.loads(GRANT).items() <= form.items()
        else:
            proof = base64.urlsafe_b64encode(hashlib.sha256(form["code_verifier"].encode()).digest()).rstrip(b"=")
            valid = (form["code"], proof.decode()) == ("hush-code", self.asked["code_challenge"])
        if not valid:
            return reply_of(400, error="invalid_grant")
        self.access = f"hush-access-{len(self.paths)}"
        return reply_of(200, access_token=self.access, token_type="Bearer", expires_in=3600, **self.granted)

    def sign_in(self):
        return sign_in(CLIENT.get, self.browse, seconds=5, endpoints=self.endpoints)

    def source(self, grant=GRANT, seconds=None):
        return GooglePeople(signed_in_request(grant, endpoints=self.endpoints), seconds)


@pytest.fixture
def accounts(monkeypatch):
    monkeypatch.setenv("OAUTHLIB_INSECURE_TRANSPORT", "1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Accounts() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_signing_in_lets_contacts_be_read_and_gives_nothing_away(accounts, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    source = accounts.source(accounts.sign_in())
    contacts = source.read()
    source.read(contacts.bookmark)
    assert [contact.name for contact in contacts.found] == ["Ada Byrne"]
    assert {"scope": SCOPE, "access_type": "offline", "prompt": "consent"}.items() <= accounts.asked.items()
    assert capfd.readouterr() == ("", "")
    assert not [private for private in ("hush", "Ada", "mark", "Basic") if private in caplog.text]


@pytest.mark.parametrize("name", SETTINGS)
def test_a_missing_setting_is_named(name, accounts):
    with pytest.raises(SourceError, match=f"set {name}\\.$"):
        sign_in({**CLIENT, name: " "}.get, pytest.fail, endpoints=accounts.endpoints)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"answer": {"error": "access_denied"}}, "refused on Google's page"),
        ({"granted": {"scope": "openid", "refresh_token": "r"}}, "tick the box"),
        ({"granted": {"scope": SCOPE}}, "no lasting sign-in"),
        ({"refusal": reply_of(401, error="invalid_client")}, "does not accept the client"),
        ({"refusal": Response(200, {}, b"<html>")}, "did not accept the sign-in"),
        ({"refusal": reply_of(503)}, "trouble"),
    ],
)
def test_a_failed_sign_in_says_why(accounts, change, words):
    vars(accounts).update(change)
    with pytest.raises(SourceError, match=words):
        accounts.sign_in()


def test_further_scopes_are_no_failure(accounts):
    accounts.granted["scope"] = f"openid {SCOPE}"
    assert accounts.sign_in() == GRANT


def test_an_unanswered_sign_in_ends(accounts):
    with pytest.raises(SourceError, match="not finished in time"):
        sign_in(CLIENT.get, lambda _: None, seconds=0.05, endpoints=accounts.endpoints)


def test_access_is_renewed_only_when_it_lapses(accounts):
    source = accounts.source()
    source.read()
    source.read()
    assert accounts.paths.count("/exchange") == 1
    accounts.access = "lapsed"
    assert source.read().found
    assert accounts.paths.count("/exchange") == 2


@pytest.mark.parametrize(
    ("response", "words"),
    [
        (reply_of(400, error="invalid_grant", error_description="hush"), "revoked.*connect google"),
        (reply_of(401, error="invalid_client"), "does not accept the client"),
        (reply_of(503), "trouble"),
        (Response(307, {"Location": "/elsewhere"}, b""), "trouble"),
        (Response(200, {}, b"<html>"), "did not accept the sign-in"),
    ],
)
def test_a_failed_renewal_says_why(accounts, response, words, caplog):
    accounts.refusal = response
    with pytest.raises(SourceError, match=words):
        accounts.source().read()
    assert accounts.paths == ["/exchange"]
    assert "hush" not in caplog.text


def test_the_sign_in_goes_nowhere_else(accounts):
    accounts.google.script = [Response(302, {"Location": "/elsewhere"}, b"")]
    with pytest.raises(SourceError, match="302"):
        accounts.source().read()
    with pytest.raises(SourceError, match="only for"):
        signed_in_request(GRANT, endpoints=accounts.endpoints)(f"{accounts.endpoints.people}elsewhere", 1)
    assert accounts.paths == ["/exchange", "/v1/people/me/connections"]


def test_a_reply_is_cut_off_at_the_limit(accounts):
    accounts.google.script = [Response(200, {}, b" " * 50_100_000)]
    with pytest.raises(SourceError, match="50 MB"):
        signed_in_request(GRANT, endpoints=accounts.endpoints)(f"{API}v1/contactGroups", 30)


def test_a_silent_server_is_given_up_on(accounts):
    accounts.delay = 1
    with pytest.raises(SourceError, match="too long"):
        accounts.source(seconds=0.3).read()


def test_no_network_is_said(accounts):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        accounts.endpoints = accounts.endpoints._replace(exchange=f"http://127.0.0.1:{closed.getsockname()[1]}/")
        for attempt in (accounts.sign_in, accounts.source().read):
            with pytest.raises(SourceError, match="network"):
                attempt()


@pytest.mark.parametrize("grant", ["", "[]", "{}"])
def test_a_damaged_grant_asks_for_a_new_sign_in(grant, accounts):
    with pytest.raises(SourceError, match="connect google"):
        accounts.source(grant)


def test_hermes_is_told_the_same_addresses_and_no_code_spells_the_exchange():
    root, real = Path(__file__).parents[2], google_endpoints()
    manifest = (root / "plugin.yaml").read_text()
    for line in (f"authorize_url: {real.authorize}", f"token_url: {real.exchange}", SCOPE, urlsplit(API).hostname):
        assert f" {line}\n" in manifest
    assert all(f"name: {name}\n" in manifest and f"_env: {name}\n" in manifest for name in SETTINGS)
    assert SCOPE in discovery()["auth"]["oauth2"]["scopes"]
    ours = (path for folder in ("adapters", "entrypoints", "tests") for path in (root / folder).rglob("*.py"))
    assert not [path for path in ours if real.exchange.encode() in path.read_bytes()]
