"""What the use cases guard and say, on a real vault and with no surface in between."""

import shutil
from pathlib import Path

import pytest
from myfolks.adapters.sources.files import ContactFile
from myfolks.adapters.vault import store
from myfolks.domain.model.access import Caller, Role, hosts_agent
from myfolks.domain.model.errors import MyfolksError
from myfolks.services.work import Work
from support.command import vcards
from support.fake_google import FakeGoogle
from support.folks import AT_PROMPT, IN_CHAT, OWNER
from support.vaults import Answers

ADDER = Caller(Role.ADDER, "telegram", "telegram:3")


@pytest.fixture
def contacts(tmp_path):
    return ContactFile(vcards(tmp_path / "ada.vcf", "FN:Ada Byrne"))


@pytest.fixture
def not_contacts(tmp_path):
    (tmp_path / "photo.vcf").write_bytes(bytes(range(256)))
    return ContactFile(tmp_path / "photo.vcf")


def export(owner, path, *answers):
    return owner.container.exporting().export(str(path), Answers(*answers), AT_PROMPT)


def test_neither_a_chat_nor_status_makes_a_vault(newcomer, home, contacts):
    sent = newcomer.container.chatting().bring_in([contacts], IN_CHAT, AT_PROMPT, is_first_hand=True)
    for reply in (sent, newcomer.say("remember Mel likes tea", IN_CHAT)):
        assert (reply.kind, "“myfolks setup”" in reply.text) == ("error", True)
    assert "none yet" in newcomer.status().text
    assert not home.exists()


def test_in_a_chat_only_the_owner_imports_and_only_a_file_of_their_own(owner, contacts):
    chatting = owner.container.chatting()
    for caller, is_first_hand, cause in ((ADDER, True, "Only the owner"), (IN_CHAT, False, "forwarded")):
        with pytest.raises(MyfolksError, match=cause):
            chatting.bring_in([contacts], caller, AT_PROMPT, is_first_hand=is_first_hand)
    assert owner.names() == ["Mel Okafor"]
    chatting.bring_in([contacts], IN_CHAT, AT_PROMPT, is_first_hand=True)
    assert owner.names() == ["Ada Byrne", "Mel Okafor"]


def test_a_bad_file_stops_an_import_if_it_was_named_and_not_if_it_was_in_a_folder(folks, contacts, not_contacts):
    importing = folks.container.importing()
    assert (importing.run([contacts, not_contacts], AT_PROMPT).kind, folks.names()) == ("error", [])
    assert "photo.vcf" in importing.run([], AT_PROMPT, [contacts, not_contacts]).text.partition("Passed over:")[2]
    assert folks.names() == ["Ada Byrne"]


def test_a_folder_with_no_contacts_is_an_error(folks, not_contacts):
    for found, cause in (([], "holds no vCard or CSV"), ([not_contacts], "photo.vcf")):
        reply = folks.container.importing().run([], AT_PROMPT, found)
        assert (reply.kind, cause in reply.text) == ("error", True)


def test_the_page_erases_only_with_the_recovery_code(owner):
    page = owner.container.browsing()
    words = page.say("erase Mel 2", None).choices[0].say
    assert [page.say(words, code).kind for code in (None, "", "ABCD")] == ["question", "error", "error"]
    assert owner.lines("Mel") == ["likes tea", "hates quince"]
    assert page.say(words, owner.code).kind == "done"
    assert owner.lines("history Mel") == ["likes tea"]


@pytest.mark.parametrize("name", ["all.vcf", "all.csv", "all.json"])
def test_only_a_json_export_holds_what_is_kept_back(owner, tmp_path, name):
    owner.do("hide Mel 2")
    reply, is_json = export(owner, tmp_path / name, owner.code, "EXPORT"), name.endswith("json")
    written = (tmp_path / name).read_text(encoding="utf-8")
    assert ("likes tea" in written, "quince" in written) == (True, is_json)
    assert ("Left out 1 private or hidden line" in reply.text) != is_json


def test_an_export_with_nothing_kept_back_does_not_say_so(owner, tmp_path):
    reply = export(owner, tmp_path / "all.vcf", owner.code, "EXPORT")
    assert (reply.counts, "Left out" in reply.text) == ({"people": 1, "lines": 2, "links": 0, "left_out": 0}, False)


def test_an_export_that_could_not_be_imported_says_so(owner, tmp_path, mocker):
    mocker.patch("myfolks.domain.replies.vault.IMPORT_BYTES", 100)
    assert "too large to import" in export(owner, tmp_path / "all.json", owner.code, "EXPORT").text


def test_an_export_needs_a_known_ending_the_code_and_the_word(owner, tmp_path):
    for name, *answers in (["all.pdf"], ["all.vcf", "ABCD"], ["all.vcf", owner.code, "export"]):
        assert export(owner, tmp_path / name, *answers).kind == "error"
    assert not list(tmp_path.glob("all*"))


@pytest.mark.parametrize(("name", "tags", "cause"), [("two words!", [], "name"), ("notes", ["!"], "--tag")])
def test_a_client_needs_a_plain_name_and_real_tags(owner, name, tags, cause):
    reply = owner.container.clients().add(name, tags, Answers(), may_add=False)
    assert (reply.kind, cause in reply.text, owner.container.vault().clients()) == ("error", True, ())


def test_with_no_address_book_there_is_nothing_to_sync_or_disconnect(owner):
    for reply in (owner.say("sync"), owner.container.syncing().disconnect([], AT_PROMPT)):
        assert (reply.kind, "No address book is connected" in reply.text) == ("error", True)


def test_an_account_that_is_disconnected_during_a_sync_stays_disconnected(owner, mocker):
    google, syncing = FakeGoogle({"Ada Byrne": "020 7946 0101"}), owner.container.syncing
    owner.container.find_broker.override(lambda: google)
    assert syncing().sync(OWNER, AT_PROMPT).counts["added"] == 1
    run_aside = Work.run_aside

    def disconnect_first(*arguments):
        assert "Disconnected" in syncing().disconnect([], AT_PROMPT).text
        return run_aside(*arguments)

    mocker.patch.object(Work, "run_aside", disconnect_first)
    syncing().sync(OWNER, AT_PROMPT)
    assert owner.container.vault().connections().accounts == ()


def test_a_sync_that_another_process_has_just_made_is_not_repeated(owner):
    google = FakeGoogle({"Ada Byrne": "020 7946 0101"})
    owner.container.find_broker.override(lambda: google)
    assert owner.container.syncing().sync(OWNER, AT_PROMPT).kind == "done"
    google.requests.clear()
    assert (owner.container.syncing().sync_unasked(AT_PROMPT), google.requests) == ("", [])


def test_an_erase_says_so_if_a_version_could_not_be_deleted(owner, mocker):
    owner.say("erase Mel 2")
    mocker.patch.object(owner.container.store().shelf, "drop_before", side_effect=PermissionError(13, "Not allowed"))
    reply = owner.do("yes")
    assert "could not be deleted" in reply.text
    assert owner.lines("history Mel") == ["likes tea"]


def test_the_page_erases_a_proposal_only_with_the_recovery_code(owner):
    owner.container.proposing().capture(["Mel is vegan."])
    page, words = owner.container.browsing(), "erase proposal 1 for good"
    assert (page.say(words, None).kind, len(owner.say("review").proposals)) == ("question", 1)
    assert (page.say(words, owner.code).kind, len(owner.say("review").proposals)) == ("done", 0)


def test_an_import_hands_over_what_it_loaded(owner, contacts, mocker):
    owner.container.importing().run([contacts], AT_PROMPT)
    loads = mocker.spy(store.contents, "read")
    owner.container.importing().run([ContactFile(Path("b.csv"), content=b"Name\nBen Roy\n")], AT_PROMPT)
    assert (owner.say("Ben Roy").kind, owner.say("Ada Byrne").kind) == ("card", "card")
    mocker.stop(loads)
    assert loads.call_count == 1


def test_work_aside_never_puts_back_an_older_notebook(owner, mocker):
    with owner.container.store().aside() as aside:
        with aside.unit():
            owner.add("Ben Roy")
        replays = mocker.spy(store, "unpack")
    assert (owner.say("Ben Roy").kind, replays.call_count) == ("card", 0)


def test_an_agent_does_not_bring_back_a_vault_that_was_deleted(owner, home):
    owner.add("Ada")
    agents = owner.container.agents()
    assert agents.call("facts_about", {"person": "Ada"}, hosts_agent())["kind"] == "card"
    shutil.rmtree(home)
    saved = agents.call("remember", {"person": "Ben", "text": "rows", "is_new": True}, hosts_agent())
    assert (saved["kind"], "setup" in saved["message"], home.exists()) == ("error", True, False)
