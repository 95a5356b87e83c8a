"""`backup`, and `restore` from one."""

import hashlib
import json
import os
from datetime import UTC, datetime

import pytest
from myfolks.domain.imports.accounts import Account, Connections
from support import second_reader
from support.command import COMMAND, open_shell, reply_to, tell
from support.folks import AT_PROMPT
from support.terminal import terminal
from support.vaults import PASSPHRASE, damage

CONNECTED = Connections((Account("carddav", "https://example.org", "ann", "hunter-2222", "token", 2),), is_on=True)


@pytest.fixture
def backup(owner, tmp_path):
    assert owner.back_up(tmp_path / "people.mfbk").kind == "done"
    return tmp_path / "people.mfbk"


def connections_of(owner):
    owner.say("people")
    return owner.container.vault().connections()


def test_an_empty_home_gets_everything_and_a_new_code(owner, tmp_path, owner_of):
    owner.do("fix Zed 1 hates pears", "link Zed dog Juno")
    owner.back_up(tmp_path / "people.mfbk")
    fresh = owner_of(tmp_path / "fresh")
    code = fresh.restore(tmp_path / "people.mfbk", PASSPHRASE).extra["recovery_code"]
    fresh.container.upkeep().confirm(code, AT_PROMPT)
    for words in ("history Zed", "changes", "undo", "Zed"):
        assert fresh.say(words) == owner.say(words)
    assert [fresh.recover(one).kind for one in (code, owner.code)] == ["done", "error"]
    assert [version["state"] for version in fresh.versions()] == ["sound"]


def test_a_backup_is_private_holds_no_password_and_shows_in_status(owner, tmp_path):
    owner.container.vault().change_connections(lambda _: CONNECTED)
    assert owner.status().extra["backed_up_at"] is None
    file = tmp_path / owner.back_up(tmp_path).extra["file"]
    plain = b"".join(second_reader.open_backup(file, PASSPHRASE).plain)
    assert (b"quince" in plain, b"hunter" in plain, b"quince" in file.read_bytes()) == (True, False, False)
    assert (file.name, file.stat().st_mode & 0o777) == ("myfolks-2026-03-04.mfbk", 0o600)
    assert owner.status().extra["backed_up_at"] == "2026-03-04T09:12:00Z"
    assert owner.back_up(tmp_path).extra["file"].endswith("myfolks-2026-03-04-2.mfbk")


@pytest.mark.parametrize("before", ["nothing", "a vault", "a damaged vault"])
def test_a_restored_backup_is_the_last_one_where_none_was_known(backup, tmp_path, owner_of, before):
    other, answers = owner_of(tmp_path / "other"), []
    if before != "nothing":
        answers = [other.add("Ada").set_up().code, "REPLACE"]
    if before == "a damaged vault":
        other.close()
        damage(other.home / "vault.db", "snapshot")
    assert other.restore(backup, PASSPHRASE, *answers).kind == "done"
    assert other.status().extra["backed_up_at"] == "2026-03-04T09:12:00Z"


def test_a_version_is_no_backup_and_an_old_backup_does_not_hide_a_later_one(owner, tmp_path):
    assert owner.restore(1, owner.code, "REPLACE").kind == "done"
    assert owner.status().extra["backed_up_at"] is None
    for name, day in (("old.mfbk", 5), ("new.mfbk", 6)):
        owner.container.copies().back_up(str(tmp_path / name), PASSPHRASE, datetime(2026, 3, day, tzinfo=UTC))
    assert owner.restore(tmp_path / "old.mfbk", PASSPHRASE, owner.code, "REPLACE").kind == "done"
    assert owner.status().extra["backed_up_at"] == "2026-03-06T00:00:00Z"


def test_a_refused_backup_leaves_no_file(owner, backup, tmp_path, mocker):
    before, new = backup.read_bytes(), tmp_path / "new.mfbk"
    refusals = {
        "there already": owner.container.backups().back_up(str(backup), None, None),
        "no folder": owner.container.backups().back_up(f"{tmp_path}/missing/", None, None),
        "slip": owner.back_up(new, "wrong"),
        "at least 8": owner.back_up(new, owner.code, "short"),
    }
    mocker.patch("myfolks.adapters.vault.copies.write_backup", lambda file, *_: file.write(before[:-1]))
    refusals["did not read back"] = owner.back_up(new)
    assert [cause for cause, reply in refusals.items() if reply.kind != "error" or cause not in reply.text] == []
    assert (sorted(path.name for path in tmp_path.iterdir()), backup.read_bytes()) == (["home", backup.name], before)


def with_fields(backup, **fields):
    _, line, rest = backup.read_bytes().split(b"\n", 2)
    line = json.dumps(json.loads(line) | fields).encode() + b"\n"
    return b"myfolks backup " + hashlib.sha256(line).hexdigest().encode() + b"\n" + line + rest


@pytest.mark.parametrize(
    ("spoil", "answers", "cause"),
    [
        (lambda file: file.read_bytes(), ["not the passphrase"], "not this backup’s passphrase"),
        (lambda file: file.read_bytes(), [""], "No passphrase"),
        (lambda file: file.read_bytes()[:-1], [PASSPHRASE], "damaged"),
        (lambda file: file.read_bytes() + b"!", [PASSPHRASE], "damaged"),
        (lambda file: file.read_bytes().replace(b"2026", b"2027", 1), [], "damaged"),
        (lambda _: b"BEGIN:VCARD", [], "not a myfolks backup"),
        (lambda file: with_fields(file, format=2), [], "has format 2"),
        (lambda file: with_fields(file, scrypt={"n": 1 << 40, "r": 8, "p": 1, "salt": "00"}), [], "damaged"),
    ],
)
def test_a_backup_that_does_not_open_makes_no_home(backup, tmp_path, owner_of, spoil, answers, cause):
    backup.write_bytes(spoil(backup))
    assert cause in owner_of(tmp_path / "fresh").restore(backup, *answers).text
    assert not (tmp_path / "fresh").exists()


def test_over_a_vault_it_keeps_that_as_a_version_with_its_code_and_settings(owner, backup):
    owner.do("remember Zed likes tea")
    owner.container.vault().change_connections(lambda _: CONNECTED)
    assert "recovery_code" not in owner.restore(backup, PASSPHRASE, owner.code, "REPLACE").extra
    assert owner.lines("Zed") == ["hates quince"]
    assert connections_of(owner) == CONNECTED.unread() != CONNECTED
    assert owner.restore(owner.versions()[0]["number"], owner.code, "REPLACE").kind == "done"
    assert owner.lines("Zed") == ["hates quince", "likes tea"]


def test_over_a_vault_it_wants_that_vaults_code_and_the_word(owner, backup, tmp_path, owner_of):
    other = owner_of(tmp_path / "other").add("Ada")
    assert "“setup”" in other.restore(backup).text
    before = other.set_up().files()
    for answers in ([owner.code], [other.code, "replace"], [other.code, ""]):
        assert other.restore(backup, PASSPHRASE, *answers).kind == "error"
    assert other.files() == before


@pytest.mark.parametrize("has_key", [True, False])
@pytest.mark.parametrize("part", ["snapshot", "header", "file"])
def test_a_damaged_vault_is_set_aside_once_its_code_is_given(owner, backup, home, tmp_path, owner_of, part, has_key):
    owner.container.vault().change_connections(lambda _: CONNECTED)
    owner.close()
    damage(home / "vault.db", part)
    if not has_key:
        (home / "device.key").unlink()
    damaged, wrong = (home / "vault.db").read_bytes(), owner_of(tmp_path / "other").set_up().code
    assert "not this vault’s" in owner.restore(backup, PASSPHRASE, wrong).text
    reply = owner.restore(backup, PASSPHRASE, owner.code, "REPLACE")
    assert (owner.lines("Zed"), owner.recover(owner.code).kind) == (["hates quince"], "done")
    assert owner.version_files()[-1].read_bytes() == damaged
    assert [version["state"] for version in owner.versions()] == ["damaged", "sound"]
    assert connections_of(owner).is_on == (part == "snapshot") == ("were lost" not in reply.text)


def test_with_nothing_to_check_a_code_against_the_word_is_enough(owner, backup, home):
    owner.close()
    damage(home / "vault.db", "file")
    damage(owner.version_files()[0], "snapshot")
    assert owner.restore(backup, PASSPHRASE, "no").kind == "error"
    code = owner.restore(backup, PASSPHRASE, "REPLACE").extra["recovery_code"]
    assert (owner.lines("Zed"), owner.recover(code).kind) == (["hates quince"], "done")
    assert [version["reason"] for version in owner.versions() if version["number"] == 2] == ["damaged"]


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_running_process_follows_the_restored_vault(owner, backup, home, is_damaged):
    owner.close()
    with open_shell(home) as shell:
        assert tell(shell, "remember Zed likes tea")["kind"] == "done"
        if is_damaged:
            damage(home / "vault.db", "file")
        assert owner.restore(backup, PASSPHRASE, owner.code, "REPLACE").kind == "done"
        assert tell(shell, "remember Zed plays chess")["kind"] == "done"
    assert owner.lines("Zed") == ["hates quince", "plays chess"]


def test_the_command_writes_into_the_users_home_folder_by_default(owner, home, tmp_path):
    secrets = f"{owner.code}\r\n{PASSPHRASE}\r\n".encode()
    file = reply_to(home, "backup", stdin=secrets, env=os.environ | {"HOME": str(tmp_path)})["file"]
    assert [str(path) for path in tmp_path.glob("*.mfbk")] == [file]
    assert reply_to(tmp_path / "fresh", "restore", file, stdin=PASSPHRASE.encode())["counts"]["people"] == 1


@pytest.mark.parametrize(("again", "said"), [(PASSPHRASE, "read it back"), ("something else", "differ")])
def test_at_a_terminal_the_passphrase_is_asked_twice_and_nothing_is_echoed(owner, home, tmp_path, again, said):
    with terminal(["setsid", "--ctty", "--wait", COMMAND, "--home", home, "backup", "-o", tmp_path]) as screen:
        for prompt, answer in (("code: ", owner.code), ("backup: ", PASSPHRASE), ("again: ", again)):
            screen.wait_for(prompt)
            screen.type(answer)
        screen.wait_for(said)
    assert (owner.code in screen.screen, "horse" in screen.screen) == (False, False)
    assert len(list(tmp_path.glob("*.mfbk"))) == (again == PASSPHRASE)
