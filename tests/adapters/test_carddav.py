"""CardDAV against a real Radicale."""

import json
import logging

import pytest
from myfolks.adapters.sources.carddav import CardDav
from myfolks.contract_tests.contact_source import ContactSourceContract
from myfolks.domain.model.errors import SourceError
from support.fake_carddav import card, listening, names
from support.radicale import radicale


@pytest.fixture
def server(tmp_path):
    with radicale(tmp_path) as server:
        yield server


@pytest.fixture(scope="module")
def two_books(tmp_path_factory):
    with radicale(tmp_path_factory.mktemp("radicale")) as server:
        server.put("Ada & co", card("Ada", "1"))
        server.put("bo", card("Bo", "2"), book="at wörk")
        yield server


def account(server, path="", **options):
    return CardDav(server.url + path, server.user, server.password, **options)


class TestCardDav(ContactSourceContract):
    @pytest.fixture
    def source_of(self, server):
        def source_of(people):
            for number, (name, phone) in enumerate(people.items()):
                server.put(str(number), card(name.replace(",", "\\,"), f"id-{number}", phone))
            return account(server)

        return source_of

    @pytest.fixture
    def broken_source(self):
        with listening(lambda _connection: None) as port:
            yield CardDav(f"http://127.0.0.1:{port}", "ann", "pw")


@pytest.mark.parametrize("path", ["", "/", "/.well-known/carddav", "/ann", "/ann/"])
def test_every_book_is_found(two_books, path):
    assert account(two_books, path).check() == 2
    contacts = account(two_books, path, seconds=60).read()
    assert {(contact.name, contact.record_id) for contact in contacts.found} == {("Ada", "1"), ("Bo", "2")}
    assert (contacts.source, contacts.origin) == ("127.0.0.1", "carddav:ann@127.0.0.1")


@pytest.mark.parametrize("path", ["/ann/at wörk", "/ann/at%20w%C3%B6rk/"])
def test_the_address_of_one_book_reads_only_that(two_books, path):
    contacts = account(two_books, path).read()
    assert (names(contacts), contacts.skipped) == (["Bo"], [])


def test_a_mistyped_book_does_not_read_the_others(two_books):
    with pytest.raises(SourceError, match="no address book at that address"):
        account(two_books, "/ann/wrok/").read()


def test_a_wrong_password_points_to_app_passwords(two_books):
    with pytest.raises(SourceError, match="app password") as caught:
        CardDav(two_books.url, "ann", "mistaken").check()
    assert "mistaken" not in str(caught.value)


def test_an_account_without_a_book_says_so(server):
    with pytest.raises(SourceError, match="no address book for that user"):
        account(server).check()


def test_only_changes_are_read_again(server):
    for name in ("Ada", "Bo", "Cy"):
        server.put(name, card(name, name))
    first = account(server).read()
    server.put("Ada", card("Ada Byrne", "Ada"))
    server.delete("Bo")
    server.put("Di", card("Di", "Di"), book="new")
    second = account(server).read(first.bookmark)
    assert (names(second), second.skipped) == (["Ada Byrne", "Di"], [])
    assert names(account(server).read(second.bookmark)) == []


def test_a_stale_token_starts_that_book_over(two_books):
    marks = json.loads(account(two_books).read().bookmark)
    stale = {**marks, "/ann/contacts": "http://radicale.org/ns/sync/" + "0" * 64}
    again = account(two_books).read(json.dumps(stale))
    assert (names(again), json.loads(again.bookmark)) == (["Ada"], marks)


@pytest.mark.parametrize("bookmark", ["[]", '{"/ann/contacts": 3}', '{"/ann/contacts": "<\\u0000\\ud800"}', "[" * 5000])
def test_a_damaged_bookmark_starts_over(two_books, bookmark):
    assert names(account(two_books).read(bookmark)) == ["Ada", "Bo"]


def test_logs_hold_no_password_name_or_address(two_books, caplog):
    with caplog.at_level(logging.DEBUG):
        account(two_books).read()
    assert not [word for word in (two_books.password, "Basic ", "Ada", "/ann/") if word in caplog.text]


def test_a_proxy_never_carries_loopback(two_books, monkeypatch):
    seen = []
    with listening(seen.append) as port:
        for name in ("http_proxy", "https_proxy", "all_proxy"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{port}")
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        assert account(two_books).check() == 2
    assert not seen


def test_a_field_labelled_as_a_secret_is_left_out(server):
    server.put("Ada", card("Ada", "1").replace("END:VCARD", "a.X-FIELD:x9f3\r\na.X-ABLabel:Password\r\nEND:VCARD"))
    contacts = account(server).read()
    assert ("x9f3" in repr(contacts), "“password” were left out" in contacts.remarks[0]) == (False, True)
