"""The sealed vault under damage, replacement, failure and other processes."""

import random
import resource
import shutil
import signal
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from myfolks.adapters.keystores.file import FileKeyStore
from myfolks.adapters.vault import index
from myfolks.adapters.vault.file import VaultFile
from myfolks.adapters.vault.store import SealedStore
from myfolks.domain.model.errors import VaultError
from support.command import open_shell, reply_to, tell, vcards
from support.folks import AT_PROMPT, OWNER, Folks

LINES = ["gate code marmalade-7731", "likes tea", "plays chess"]
PRIVATE = {
    "home": 0o700,
    "vault.db": 0o600,
    "device.key": 0o600,
    "versions": 0o700,
    "1_2026-03-04T0912+0000_daily.db": 0o600,
}


@pytest.fixture
def open_folks():
    opened = []
    yield lambda home: opened.append(Folks(home)) or opened[-1]
    for folks in opened:
        folks.close()


@pytest.fixture
def saved(home, open_folks, with_a_log):  # noqa: ARG001
    """A vault with lines both in its snapshot and in its log."""
    folks = open_folks(home).add("Zephyrine Quill", LINES[0])
    folks.code = folks.container.upkeep().setup(OWNER, AT_PROMPT).extra["recovery_code"]
    folks.do(*(f"remember Zephyrine {line}" for line in LINES[1:]))
    return folks


def sql(home, *statements):
    with closing(sqlite3.connect(home / "vault.db")) as db, db:
        return [db.execute(statement).fetchall() for statement in statements][-1]


def assert_refused_and_untouched(folks, home, cause):
    before = (home / "vault.db").read_bytes()
    for words in ("Zephyrine", "new person Ada"):
        reply = folks.say(words)
        assert (reply.kind, cause in reply.text) == ("error", True), reply.text
    assert (home / "vault.db").read_bytes() == before


def test_nothing_in_the_home_is_readable_or_open_to_others(saved, home):
    key = (home / "device.key").read_text().strip()
    vault = (home / "vault.db").read_bytes().lower()
    for secret in ("zephyrine", "marmalade", "chess", "terminal", saved.code, saved.code.replace("-", ""), key):
        assert secret.lower().encode() not in vault
    assert bytes.fromhex(key).lower() not in vault
    modes = {path.name: path.stat().st_mode & 0o777 for path in (home, *home.rglob("*"))}
    assert modes == PRIVATE


def test_loosened_modes_are_repaired_but_other_files_are_left(saved, home, open_folks):
    saved.close()
    (home / "notes.txt").touch()
    for path in (home, *home.rglob("*")):
        path.chmod(0o755 if path.is_dir() else 0o644)
    assert open_folks(home).lines("Zephyrine") == LINES
    modes = {path.name: path.stat().st_mode & 0o777 for path in (home, *home.rglob("*"))}
    assert modes == PRIVATE | {"notes.txt": 0o644}


def test_a_flipped_bit_is_refused_or_changes_nothing(saved, home):
    saved.close()
    file = home / "vault.db"
    good, refused = file.read_bytes(), 0
    used = [place for place, byte in enumerate(good) if byte]
    rng = random.Random(1)
    for place in [*range(100), *used[100:500:3], *rng.sample(used, 200)]:
        bad = good[:place] + bytes([good[place] ^ 1 << rng.randrange(8)]) + good[place + 1 :]
        file.write_bytes(bad)
        reply = saved.say("Zephyrine")
        saved.close()
        refused += reply.kind == "error"
        assert reply.kind == "error" or [line.text for line in reply.lines] == LINES
        assert file.read_bytes() == bad
    assert refused > 200


@pytest.mark.parametrize("length", [0, 100, 4096, -4096])
def test_a_file_cut_short_is_refused(saved, home, open_folks, length):
    saved.close()
    (home / "vault.db").write_bytes((home / "vault.db").read_bytes()[:length])
    assert_refused_and_untouched(open_folks(home), home, "damaged")


@pytest.mark.parametrize(
    "tampering",
    [
        "delete from log where position = 2",
        "delete from log where position = 1",
        "insert into log select 3, sealed from log where position = 2",
        "update log set sealed = (select sealed from log where position = 1) where position = 2",
        "update log set sealed = 'text'",
        "delete from snapshot",
        "delete from head",
        "insert into head select * from head",
        "update header set body = cast(json_remove(cast(body as text), '$.recovery') as blob)",
        "update header set body = cast('[]' as blob)",
        "drop table log",
    ],
)
def test_sound_sqlite_with_parts_dropped_or_moved_is_refused(saved, home, open_folks, tampering):
    saved.close()
    sql(home, tampering)
    assert_refused_and_untouched(open_folks(home), home, "damaged")


def test_a_newer_format_is_refused_by_name(saved, home, open_folks):
    saved.close()
    sql(home, "update header set body = cast(json_set(cast(body as text), '$.format', 2) as blob)")
    assert_refused_and_untouched(open_folks(home), home, "has format 2")


@pytest.mark.parametrize(("key", "cause"), [(None, "is missing"), ("ab" * 32, "does not open"), ("zz", "is damaged")])
def test_a_missing_or_wrong_key_never_starts_a_new_vault(saved, home, open_folks, key, cause):
    saved.close()
    (home / "device.key").unlink()
    if key:
        (home / "device.key").write_text(key)
    assert_refused_and_untouched(open_folks(home), home, cause)
    assert (home / "device.key").exists() == bool(key)


@pytest.mark.parametrize("put", [shutil.move, shutil.copyfile])
def test_a_running_process_follows_a_replaced_file(saved, home, tmp_path, open_folks, put):
    fork = open_folks(shutil.copytree(home, tmp_path / "fork"))
    fork.do("remember Zephyrine is in the fork")
    fork.close()
    saved.do("remember Zephyrine is in the home")
    put(tmp_path / "fork/vault.db", home / "vault.db")
    saved.do("remember Zephyrine keeps bees")
    assert saved.lines("Zephyrine") == open_folks(home).lines("Zephyrine") == [*LINES, "is in the fork", "keeps bees"]


def test_a_running_process_follows_another_vault_with_its_key(saved, home, tmp_path, open_folks):
    open_folks(tmp_path / "other").add("Ada Byrne").close()
    shutil.copytree(tmp_path / "other", home, dirs_exist_ok=True)
    assert saved.names() == ["Ada Byrne"]


def test_the_log_is_as_long_as_the_vault_is_large(home, open_folks, monkeypatch):
    folks = open_folks(home).add("Ada Byrne", "keeps bees", "plays chess")
    assert sql(home, "select count(*) from log") == [(0,)]
    monkeypatch.setattr(SealedStore, "bytes_for_a_record", folks.container.store().notebook.size // 3)
    lengths = []
    for number in range(5):
        folks.do(f"remember Ada item {number}")
        lengths += sql(home, "select count(*) from log")[0]
    assert lengths == [1, 2, 3, 0, 1]
    assert len(open_folks(home).lines("Ada")) == 7


def test_a_running_process_catches_up_across_a_snapshot(saved, home, open_folks):
    open_folks(home).do(*(f"remember Zephyrine item {number}" for number in range(230)))
    assert sql(home, "select count(*) from log")[0][0] < 200
    assert len(saved.lines("Zephyrine")) == len(LINES) + 230


@pytest.mark.parametrize("failing", ["write_record", "commit"])
def test_a_change_that_misses_the_disk_is_not_seen(saved, mocker, failing):
    full = sqlite3.OperationalError()
    full.sqlite_errorcode = sqlite3.SQLITE_FULL
    mocker.patch.object(VaultFile, failing, side_effect=full)
    assert "is full" in saved.say("remember Zephyrine keeps bees").text
    mocker.stopall()
    assert saved.lines("Zephyrine") == LINES
    assert saved.say("remember Zephyrine keeps bees").text.startswith("Saved")


def test_a_write_that_the_system_refuses_changes_nothing(saved, home, tmp_path):
    file = vcards(tmp_path / "many.vcf", *(f"FN:Person N{n}\nNOTE:{'words ' * 100}" for n in range(600)))
    size = (home / "vault.db").stat().st_size

    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (2 * size, 2 * size))

    reply = reply_to(home, "import", file, preexec_fn=limit)
    assert (reply["kind"], "disk" in reply["text"]) == ("error", True)
    assert saved.names() == ["Zephyrine Quill"]


@pytest.mark.usefixtures("saved")
def test_a_writer_gives_up_on_a_held_lock(home):
    with (
        closing(sqlite3.connect(home / "vault.db")) as holder,
        closing(SealedStore(home, FileKeyStore(home), 0.1)) as vault,
    ):
        holder.execute("begin immediate")
        with pytest.raises(VaultError, match=r"more than 0\.1 seconds"), vault.unit(exclusive=True):
            pass


def test_the_index_is_rebuilt_when_the_rules_change(saved, home, open_folks, mocker):
    saved.close()
    mocker.patch.object(index, "rules_version", return_value="later")
    mocker.patch.object(index, "keys_of", return_value={"1:renamed"})
    assert open_folks(home).lines("Renamed") == LINES


def test_a_file_system_without_hard_links_still_gets_a_vault(home, open_folks, mocker):
    mocker.patch("os.link", side_effect=PermissionError)
    open_folks(home).add("Ada Byrne")
    assert sorted(path.name for path in home.iterdir()) == ["device.key", "vault.db", "versions"]


def test_every_acknowledged_save_survives_a_kill(saved, home):
    acknowledged, rng = set(LINES), random.Random(1)
    for round_ in range(12):
        with open_shell(home) as shell:
            assert tell(shell, "people")["kind"] == "list"
            for number in range(100_000):
                if number == 2:
                    threading.Timer(rng.uniform(0, 0.1), shell.kill).start()
                if not tell(shell, f"remember Zephyrine item {round_} {number}"):
                    break
                acknowledged.add(f"item {round_} {number}")
    assert len(acknowledged) > 20
    assert acknowledged <= set(saved.lines("Zephyrine"))


def test_processes_that_race_to_make_the_vault_lose_nothing(home, tmp_path):
    def write(name):
        with open_shell(home) as shell:
            messages = [f"new person {name}", *(f"remember {name} item {number}" for number in range(70))]
            return {tell(shell, words)["kind"] for words in messages}

    names = ["Ada Byrne", "Hugo Lindt", "Mei Tanaka", "Olu Femi"]
    file = vcards(tmp_path / "many.vcf", *(f"FN:Person N{number}" for number in range(600)))
    with ThreadPoolExecutor(5) as pool:
        imported = pool.submit(reply_to, home, "import", file)
        assert list(pool.map(write, names)) == [{"done"}] * 4
    assert imported.result()["counts"]["added"] == 600
    assert len(reply_to(home, "people")["people"]) == 604
    for name in names:
        assert [line["number"] for line in reply_to(home, name)["lines"]] == list(range(1, 71))
