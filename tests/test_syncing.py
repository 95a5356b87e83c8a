"""Connecting and syncing, end to end: a real Radicale, and a fake Google behind a broker."""

import pytest
from myfolks.adapters.sources.address_books import OnlineAddressBooks
from myfolks.contract_tests.address_books import AddressBooksContract
from myfolks.domain.imports.accounts import Account
from myfolks.domain.model.access import Caller, Role
from support.command import COMMAND, reply_to, run, vcards
from support.fake_carddav import card
from support.fake_google import FakeGoogle, refusal
from support.folks import AT_PROMPT, IN_CHAT, OWNER, Folks
from support.radicale import radicale
from support.terminal import terminal


@pytest.fixture
def server(tmp_path):
    (tmp_path / "server").mkdir()
    with radicale(tmp_path / "server") as server:
        server.put("ada.vcf", card("Ada Byrne", "u1", "020 7946 0101"))
        yield server


class TestOnlineAddressBooks(AddressBooksContract):
    @pytest.fixture
    def books(self):
        return OnlineAddressBooks(lambda _name: "", lambda: None)

    @pytest.fixture
    def account(self, server):
        return Account("carddav", server.url, server.user, server.password)


def test_carddav_from_the_command_line(home, server):
    connect = ("connect", "carddav", server.url, "--user", server.user)
    assert reply_to(home, *connect, stdin=b"wrong\n")["kind"] == "error"
    assert not home.exists()
    assert reply_to(home, *connect, stdin=f"{server.password}\n".encode())["kind"] == "done"
    assert reply_to(home, "Ada")["kind"] == "nothing"
    assert reply_to(home, "sync")["counts"]["added"] == 1
    assert reply_to(home, "sync")["counts"]["read"] == 0

    server.put("ada.vcf", card("Ada Byrne", "u1", "020 7946 0202"))
    assert reply_to(home, "sync")["counts"]["merged"] == 1
    server.delete("ada.vcf")
    run(home, "sync")
    assert [(line["text"], line["source"]) for line in reply_to(home, "Ada")["lines"]] == [
        ("phone 020 7946 0202", "127.0.0.1")
    ]

    status = reply_to(home, "status")["text"]
    assert (server.url in status, server.password in status) == (True, False)
    assert server.password.encode() not in (home / "vault.db").read_bytes()
    assert reply_to(home, "disconnect", "carddav")["kind"] == "done"
    assert [reply_to(home, words)["kind"] for words in ("sync", "Ada")] == ["error", "card"]


def test_a_group_card_on_a_server_tags_its_members(folks, server):
    group = "X-ADDRESSBOOKSERVER-KIND:group\r\nX-ADDRESSBOOKSERVER-MEMBER:urn:uuid:u1\r\nEND:VCARD"
    server.put("choir.vcf", card("Choir", "g1", "0").replace("END:VCARD", group))
    syncing = folks.container.syncing()
    for url in (server.url, f"{server.url.rstrip('/')}/{server.user}/"):
        syncing.connect(Account("carddav", url, server.user, server.password), print, AT_PROMPT)
    assert syncing.disconnect(["carddav", server.url, server.user], AT_PROMPT).kind == "done"
    folks.do("sync")
    assert [person.name for person in folks.say("people choir").people] == ["Ada Byrne"]


def test_at_a_terminal_the_password_is_not_echoed_and_an_import_shows_progress(home, server, tmp_path):
    with terminal([COMMAND, "--home", home, "connect", "carddav", server.url, f"--user={server.user}"]) as screen:
        screen.wait_for("Password for")
        screen.type(server.password)
        screen.wait_for("only this once")
        assert server.password not in screen.screen.replace("Password for", "").replace("app password", "")
    with terminal([COMMAND, "--home", home, "import", vcards(tmp_path / "a.vcf", "FN:Ben Ito")]) as screen:
        screen.wait_for("1 added")
        assert "Reading" in screen.screen or "Saving" in screen.screen


def test_several_files_and_a_folder_are_one_change(home, tmp_path):
    (folder := tmp_path / "exports").mkdir()
    vcards(folder / "a.vcf", "FN:Ada Byrne\nNOTE:rows")
    (folder / "notes.txt").write_text("nothing about anyone")
    (tmp_path / "b.csv").write_text("Name;Phone\nBen Ito;020 7946 0102\n")
    assert reply_to(home, "import", folder, folder / "notes.txt")["kind"] == "error"
    assert reply_to(home, "import", "--dry-run", folder, tmp_path / "b.csv")["counts"]["added"] == 2
    assert not home.exists()
    assert "Passed over" in reply_to(home, "import", folder, tmp_path / "b.csv")["text"]
    assert [reply_to(home, name)["lines"][0]["source"] for name in ("Ada", "Ben")] == ["a.vcf", "b.csv"]
    run(home, "undo")
    assert reply_to(home, "people")["people"] == []


@pytest.fixture
def google():
    return FakeGoogle({"Ada Byrne": "020 7946 0101"})


@pytest.fixture
def folks(home, google):
    folks = Folks(home)
    folks.container.find_broker.override(lambda: google)
    folks.container.upkeep().setup(OWNER, AT_PROMPT)
    yield folks
    folks.close()


def test_there_is_no_connection_before_the_first_sync_or_after_sync_off(folks, google):
    assert (folks.say("Ada").kind, google.requests) == ("nothing", [])
    folks.do("sync", "sync off")
    folks.clock.advance(hours=1)
    google.requests.clear()
    assert (folks.say("Ben").kind, google.requests) == ("nothing", [])


@pytest.mark.parametrize("words", ["Ben Ito", "ben phone", "remember Ben likes tea", "forget Ben 1"])
def test_an_unknown_name_sets_off_a_sync_ten_minutes_apart(folks, google, words):
    folks.do("sync")
    google.add("Ben Ito")
    folks.clock.advance(minutes=9)
    folks.say(words, IN_CHAT)
    assert folks.names() == ["Ada Byrne"]
    folks.clock.advance(minutes=2)
    assert "Ben Ito" in folks.say(words, IN_CHAT).text
    assert folks.names() == ["Ada Byrne", "Ben Ito"]


def test_an_automatic_sync_is_a_change_of_its_own_that_a_bare_undo_passes_over(folks, google):
    folks.do("sync")
    google.add("Ben Ito")
    folks.clock.advance(minutes=11)
    folks.do("remember Ben likes tea", "undo", "undo")
    assert (folks.names(), folks.say("undo").kind) == (["Ben Ito"], "nothing")
    assert folks.say("sync").counts["added"] == 1


@pytest.mark.parametrize("caller", [Caller(Role.ADDER, "telegram", "telegram:3"), Caller(Role.AGENT, "mcp", "agent")])
def test_no_other_caller_causes_a_connection(folks, google, caller):
    folks.do("sync")
    folks.clock.advance(hours=1)
    google.requests.clear()
    for words in ("Ben", "remember Ben likes tea", "sync"):
        folks.say(words, caller)
    folks.say("Ada")
    assert google.requests == []


def test_a_failing_source_does_not_stop_the_message_or_get_asked_again_at_once(folks, google):
    folks.do("sync")
    folks.clock.advance(hours=1)
    google.requests.clear()
    google.script = [refusal(403)]
    reply = folks.say("Ben")
    assert (reply.kind, "not looked for" in reply.text) == ("nothing", True)
    folks.say("Ben")
    assert len(google.requests) == 1


def test_a_sync_that_fails_half_way_changes_nothing(folks, google, server):
    for account in (Account("carddav", server.url, server.user, server.password), Account("google")):
        assert folks.container.syncing().connect(account, print, AT_PROMPT).kind == "done"
    google.script = [refusal(403)]
    assert (folks.say("sync").kind, folks.changes()) == ("error", 0)
    assert (folks.say("sync").counts["merged"], folks.names()) == (1, ["Ada Byrne"])
    assert "disconnect google" in folks.container.syncing().disconnect([], AT_PROMPT).text
