"""What Radicale cannot be made to do: other servers' habits, faults and limits."""

import gzip
import itertools
import json
import time

import httpx
import pytest
from myfolks.adapters.sources.carddav import CardDav
from myfolks.domain.model import limits
from myfolks.domain.model.errors import SourceError
from support.fake_carddav import BOOK, IS_BOOK, FakeCardDav, card, failed, found, listening, listing, names, redirect

SOURCE = CardDav("dav.example", "ann", "pw")


@pytest.fixture
def fake(monkeypatch):
    return FakeCardDav(monkeypatch)


@pytest.fixture
def pauses(monkeypatch):
    pauses = []
    monkeypatch.setattr(time, "sleep", pauses.append)
    return pauses


@pytest.mark.parametrize("status", [207, 400, 403, 405, 501])
def test_without_the_report_etags_tell_what_changed(fake, status):
    fake.sync = lambda _token: listing() if status == 207 else httpx.Response(status)
    fake.cards["c"] = card("Cy", "3")
    first = SOURCE.read()
    assert names(first) == ["Ada", "Bo", "Cy"]
    fake.cards = {"a": card("Ada Byrne", "1"), "b": fake.cards["b"], "d": card("Di", "4")}
    assert names(SOURCE.read(first.bookmark)) == ["Ada Byrne", "Di"]
    assert {request.method for request in fake.requests} == {"PROPFIND", "REPORT"}


def test_pages_are_followed_to_the_end(fake):
    fake.cards["c"] = card("Cy", "3")
    fake.sync = {
        "": listing(found(BOOK + "a"), found(BOOK + "c"), failed(BOOK, 507), token="1"),
        "1": listing(found(BOOK.rstrip("/")), found(BOOK + "b"), failed(BOOK + "c", 404), token="2"),
    }.get
    contacts = SOURCE.read()
    assert (names(contacts), contacts.skipped) == (["Ada", "Bo"], [])
    assert json.loads(contacts.bookmark) == {"/home/book": "2"}


def test_pages_that_go_nowhere_give_way_to_etags(fake):
    fake.sync = lambda _token: listing(found(BOOK + "a"), failed(BOOK, 507), token="same")
    assert names(SOURCE.read()) == ["Ada", "Bo"]
    assert len(fake.requests) < 12


@pytest.mark.parametrize("status", [207, 403, 412, 500])
def test_a_stale_token_is_known_whatever_the_status(fake, status):
    stale = httpx.Response(status, content=listing("<error><valid-sync-token/></error>", token="old").content)
    fake.sync = {"old": stale, "": listing(found(BOOK + "a"), token="new")}.get
    contacts = SOURCE.read('{"/home/book": "old"}')
    assert (names(contacts), json.loads(contacts.bookmark)) == (["Ada"], {"/home/book": "new"})


def test_a_card_that_vanishes_is_passed_over(fake):
    fake.sync = lambda _token: listing(found(BOOK + "a"), found(BOOK + "gone"), token="1")
    contacts = SOURCE.read()
    assert (names(contacts), contacts.skipped) == (["Ada"], [])


def test_a_card_that_is_withheld_is_asked_for_next_time(fake):
    whole = fake.multiget
    fake.multiget = lambda hrefs: whole(hrefs[:1])
    first = SOURCE.read()
    assert (names(first), len(first.skipped)) == (["Ada"], 1)
    fake.multiget = whole
    assert "Bo" in names(SOURCE.read(first.bookmark))


def test_one_bad_card_never_stops_the_rest(fake, monkeypatch):
    monkeypatch.setattr(limits, "CONTACT_BYTES", 500)
    fake.cards = {"a": "words", "b": card("Bo\x0bLi", phone="1\udcff"), "c": card("C" * 600)}
    contacts = SOURCE.read()
    assert [(contact.name, contact.record_id) for contact in contacts.found] == [("Bo Li", "/home/book/b")]
    assert [skipped.which for skipped in contacts.skipped] == ["contact 1", "contact 3"]


def test_cards_come_in_batches_that_shrink_to_fit(fake):
    fake.cards = {str(number): card(f"P{number}") for number in range(250)}
    whole, sizes = fake.multiget, []

    def multiget(hrefs):
        sizes.append(len(hrefs))
        return whole(hrefs) if len(sizes) != 2 else httpx.Response(207, content=itertools.repeat(b" " * 10**6))

    fake.multiget = multiget
    assert len(SOURCE.read().found) == 250
    assert sizes[:3] == [100, 100, 20]


@pytest.mark.parametrize(("status", "body"), [(500, "Ada"), (207, '<multistatus xmlns="DAV:">Ada')])
def test_a_failure_half_way_gives_nothing_and_quotes_nothing(fake, status, body):
    fake.cards = {str(number): card(f"P{number}") for number in range(150)}
    whole = fake.multiget
    fake.multiget = lambda hrefs: whole(hrefs) if len(hrefs) == 100 else httpx.Response(status, text=body)
    with pytest.raises(SourceError) as caught:
        SOURCE.read()
    assert "Ada" not in str(caught.value)


@pytest.mark.parametrize("path", ["/ann/", "/home/", BOOK])
def test_a_principal_a_home_or_a_book_is_enough(fake, path):
    assert CardDav(f"dav.example{path}", "ann", "pw").check() == 1
    assert {request.method for request in fake.requests} == {"PROPFIND"}


def test_nextcloud_in_a_folder_is_found_without_its_own_books(fake):
    pages = {
        "/cloud": httpx.Response(405),
        "/cloud/remote.php/dav/": redirect("/ann/"),
        "/home/": listing(found(BOOK, IS_BOOK), found("/home/z-server-generated--system/", IS_BOOK)),
    }
    fake.first = lambda request: pages.get(request.url.path)
    assert CardDav("dav.example/cloud", "ann", "pw").check() == 1


@pytest.mark.usefixtures("fake")
@pytest.mark.parametrize(("limit", "value"), [("IMPORT_PEOPLE", 1), ("IMPORT_BYTES", 100)])
def test_too_much_in_all_is_refused(monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(SourceError, match="the limit of"):
        SOURCE.read()


def test_an_endless_reply_is_refused_as_it_comes(fake):
    pieces = iter([b" " * 10**6] * 1000)
    fake.first = lambda _request: httpx.Response(207, content=pieces)
    with pytest.raises(SourceError, match="limit of 50 MB"):
        SOURCE.read()
    assert len(list(pieces)) == 1000 - 51


def test_a_packed_reply_is_measured_unpacked(fake):
    def packed(content):
        return httpx.Response(207, headers={"Content-Encoding": "gzip"}, content=iter([gzip.compress(content, 1)]))

    whole = fake.multiget
    fake.multiget = lambda hrefs: packed(whole(hrefs).content)
    assert names(SOURCE.read()) == ["Ada", "Bo"]
    fake.multiget = lambda hrefs: packed(whole(hrefs).content + b" " * 50_000_000)
    with pytest.raises(SourceError, match="limit of 50 MB"):
        SOURCE.read()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_entities_are_refused(fake, encoding):
    data = found(BOOK + "a", f"<c:address-data>{card('&e;')}</c:address-data>")
    text = listing(data, before='<!DOCTYPE multistatus [<!ENTITY e "Eve">]>').text
    fake.multiget = lambda _hrefs: httpx.Response(207, content=text.encode(encoding))
    with pytest.raises(SourceError, match="not safe to read"):
        SOURCE.read()


def test_a_busy_server_is_waited_for(fake, pauses):
    replies = iter([httpx.Response(429, headers={"Retry-After": "3"}), httpx.Response(503)])
    fake.first = lambda _request: next(replies, None)
    assert (SOURCE.check(), pauses) == (1, [3, 1])


@pytest.mark.parametrize(("asked", "waited"), [("soon", [0.5, 1, 2]), ("3600", [])])
def test_but_not_for_long(fake, pauses, asked, waited):
    fake.first = lambda _request: httpx.Response(429, headers={"Retry-After": asked})
    with pytest.raises(SourceError, match="busy"):
        SOURCE.read()
    assert pauses == waited


@pytest.mark.parametrize("start", [b"HTTP/1.1 207 OK\r\nX: ", b"HTTP/1.1 207 OK\r\n\r\n"])
def test_the_time_limit_holds_against_a_trickle(start):
    def trickle(connection):
        connection.sendall(start)
        for _ in range(40):
            time.sleep(0.05)
            connection.sendall(b"x")

    with listening(trickle) as port:
        began = time.monotonic()
        with pytest.raises(SourceError, match="too long"):
            CardDav(f"http://127.0.0.1:{port}", "ann", "pw", seconds=0.4).read()
        assert time.monotonic() - began < 1.8
