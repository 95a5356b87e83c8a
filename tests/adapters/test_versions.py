"""Kept versions, `status --verify`, and what `erase` does to the files."""

import sqlite3
from contextlib import closing

import pytest
from myfolks.adapters.vault.shelf import Shelf
from myfolks.domain.imports.accounts import Account, Connections
from support import second_reader
from support.command import reply_to, vcards
from support.folks import AT_PROMPT
from support.vaults import damage


def days(owner):
    return [int(version["kept_at"][8:10]) for version in owner.versions()]


def save_on_later_days(owner, count):
    for day in range(count):
        owner.clock.advance(days=1)
        owner.do(f"remember Zed item {day}")


def decrypted(owner):
    key = bytes.fromhex((owner.home / "device.key").read_text())
    files = [path for path in owner.files() if path.name != "device.key"]
    return b"".join(part for file in files for part in second_reader.open_vault(file, device_key=key).plain)


def test_seven_days_are_kept_however_busy_the_last(owner):
    save_on_later_days(owner, 9)
    for count in range(20):
        owner.clock.advance(minutes=25)
        owner.do(f"remember Zed thing {count}")
    assert days(owner) == [13, 12, 11, 10, 9, 8, 7]
    assert owner.changes() - owner.versions()[0]["changes"] < 3


def test_a_large_import_is_in_a_version_at_once(owner, home, tmp_path):
    reply_to(home, "remember Zed likes tea")
    reply_to(home, "import", vcards(tmp_path / "many.vcf", *(f"FN:Person N{n}" for n in range(300))))
    assert owner.versions()[0]["people"] == 301


def test_trying_every_version_in_turn_loses_none_but_the_oldest(owner):
    save_on_later_days(owner, 8)
    owner.do("remember Zed is the latest")
    for number in [version["number"] for version in owner.versions()][:-1]:
        assert owner.restore(number, owner.code, "REPLACE").kind == "done"
    assert len(owner.versions()) == 7
    owner.restore(owner.versions()[0]["number"], owner.code, "REPLACE")
    assert owner.lines("Zed")[-1] == "is the latest"


@pytest.mark.parametrize("harm", [lambda file: damage(file, "snapshot"), lambda file: file.unlink()])
def test_a_damaged_or_missing_vault_points_to_its_versions(owner, home, harm):
    save_on_later_days(owner, 2)
    owner.close()
    harm(home / "vault.db")
    before = owner.files()
    for reply in (owner.say("Zed"), owner.say("new person Ada"), owner.status()):
        assert (reply.kind, "3 earlier versions" in reply.text) == ("error", True)
    assert owner.files() == before
    owner.restore(3, owner.code, "REPLACE")
    assert owner.lines("Zed") == ["hates quince", "item 0", "item 1"]


def test_a_damaged_or_unknown_version_is_not_restored(owner):
    save_on_later_days(owner, 1)
    damage(owner.version_files()[0], "snapshot")
    before = owner.files()
    assert "damaged" in owner.restore(1, owner.code).text
    assert "no version 9" in owner.restore(9).text
    assert owner.files() == before


def test_a_version_that_cannot_be_written_costs_neither_the_save_nor_an_older_version(owner, mocker):
    save_on_later_days(owner, 6)
    mocker.patch("myfolks.adapters.vault.chain.open_snapshot", side_effect=OSError)
    owner.clock.advance(days=1)
    owner.do("remember Zed likes tea")
    assert [path.name.partition("_")[0] for path in owner.version_files()] == list("1234567")


def test_a_running_process_mends_a_vault_that_went_bad_under_it(owner, home, owner_of):
    owner.say("Zed")
    damage(home / "vault.db", "snapshot")
    save_on_later_days(owner, 1)
    assert owner_of(home).lines("Zed") == ["hates quince", "item 0"]


@pytest.mark.usefixtures("with_a_log")
def test_verify_reads_what_is_on_the_disk(owner, home):
    save_on_later_days(owner, 1)
    assert owner.status(verifies=True).counts == {
        "people": 1, "changes": 3, "parts": 4, "versions": 2, "flawed_versions": 0
    }  # fmt: skip
    damage(owner.version_files()[0], "snapshot")
    reply = owner.status(verifies=True)
    assert (reply.kind, "version 1 does not open" in reply.text) == ("error", True)
    damage(home / "vault.db", "snapshot")
    assert (owner.status().kind, "is damaged" in owner.status(verifies=True).text) == ("list", True)


def test_no_version_holds_a_password(owner):
    account = Account("carddav", "https://example.org", "ann", "hunter-2222")
    owner.container.vault().change_connections(lambda _: Connections((account,)))
    save_on_later_days(owner, 1)
    assert b"hunter" in decrypted(owner)
    owner.container.syncing().disconnect([], AT_PROMPT)
    assert b"hunter" not in decrypted(owner)


@pytest.mark.parametrize("what", ["Zed", "Zed 1"])
def test_after_erase_the_text_is_in_no_decrypted_byte_and_no_old_sealed_byte_is_left(owner, home, what):
    save_on_later_days(owner, 3)
    owner.restore(3, owner.code, "REPLACE")
    owner.add("Ada Byrne", "likes tea")
    with closing(sqlite3.connect(home / "vault.db")) as db:
        old = [sealed for (sealed,) in db.execute("select sealed from snapshot union select sealed from log")]
    (home / "vault.db.left.draft").write_bytes((home / "vault.db").read_bytes())
    owner.say(f"erase {what}")
    owner.do("yes")
    assert (b"quinc" in decrypted(owner), b"likes tea" in decrypted(owner), len(owner.versions())) == (False, True, 1)
    left = b"".join(owner.files().values())
    assert not [at for sealed in old for at in range(0, len(sealed) - 16, 64) if sealed[at : at + 16] in left]


def test_an_erase_that_stopped_before_the_versions_is_finished_by_the_next_opening(owner, home, owner_of, mocker):
    owner.say("erase Zed 1")
    stopped = mocker.patch.object(Shelf, "drop_before", side_effect=KeyboardInterrupt)
    with pytest.raises(KeyboardInterrupt):
        owner.say("yes")
    mocker.stop(stopped)
    assert len(owner.version_files()) == 2
    assert owner_of(home).lines("Zed") == []
    assert len(owner.version_files()) == 1


def test_a_running_process_forgets_what_another_erased(owner, home, owner_of):
    running = owner_of(home)
    running.say("Zed")
    owner.say("erase Zed 1")
    owner.do("yes")
    save_on_later_days(running, 1)
    running.close()
    assert b"quinc" not in decrypted(owner)


def test_a_save_just_after_a_new_code_is_committed_costs_no_version(owner, home, owner_of, mocker):
    save_on_later_days(owner, 3)
    other, store = owner_of(home), owner.container.store()
    other.clock.advance(days=9)
    write = store.write_snapshot
    mocker.patch.object(store, "write_snapshot", lambda *given: (write(*given), other.do("remember Zed likes tea")))
    owner.new_code(owner.code)
    assert [version["state"] for version in owner.versions()] == ["sound"] * 5


def test_versions_that_a_new_code_did_not_reach_are_resealed_with_the_next_version(owner, mocker):
    failing = mocker.patch("pathlib.Path.replace", side_effect=OSError)
    new = owner.new_code(owner.code).extra["recovery_code"]
    mocker.stop(failing)
    assert second_reader.open_vault(owner.version_files()[0], code=owner.code)
    save_on_later_days(owner, 1)
    assert second_reader.open_vault(owner.version_files()[0], code=new)


def test_another_vault_that_is_copied_in_deletes_none_of_this_ones_versions(owner, home, tmp_path, owner_of):
    other = owner_of(tmp_path / "other").add("Ada", "likes tea").set_up()
    other.say("erase Ada 1")
    other.do("yes")
    before, theirs = owner.version_files(), other.files()[other.home / "vault.db"]
    owner.close()
    (home / "vault.db").write_bytes(theirs)
    owner.recover(other.code)
    assert (owner.names(), owner.version_files()) == (["Ada"], before)
