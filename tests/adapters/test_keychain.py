"""The key in the system keychain: against gnome-keyring, then faults against a keychain in memory."""

import re
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from myfolks.adapters.keystores.file import FileKeyStore
from myfolks.adapters.keystores.home import HomeKeyStore
from myfolks.adapters.keystores.keychain import KeychainKeyStore
from myfolks.adapters.keystores.system_keychain import KeychainError, SystemKeychain
from myfolks.contract_tests.keystore import KEY, OTHER_KEY, KeyStoreContract
from myfolks.domain.admin.recovery import KeyPlace
from myfolks.domain.model.errors import VaultError
from support.command import reply_to
from support.keychain import NO_KEYCHAIN, MemoryKeychain, secret_service

SAVE, ASK = "remember Divya is allergic to walnuts", "Divya allergy"
IMPORTS = """
import sys
from pathlib import Path
from myfolks.adapters.keystores.home import HomeKeyStore
from myfolks.adapters.keystores.system_keychain import SystemKeychain
from myfolks.domain.model.errors import VaultError
home = Path(sys.argv[1])
"""


@pytest.fixture(scope="module")
def running_service():
    with secret_service() as service:
        yield service


@pytest.fixture
def service(running_service, monkeypatch):
    """An empty, unlocked keychain, which this process uses too."""
    running_service.empty()
    for name, value in running_service.env.items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("PYTHON_KEYRING_BACKEND")
    return running_service


@pytest.fixture
def memory():
    return MemoryKeychain()


def files_of(home):
    return {path.name: path.read_bytes() for path in home.iterdir() if path.is_file()}


def printed(code, home, env):
    command = [sys.executable, "-c", IMPORTS + code, home]
    return subprocess.check_output(command, env=env, text=True, timeout=20).strip()


def assert_refused(home, env, *words):
    before = files_of(home)
    reply = reply_to(home, SAVE, env=env)
    assert reply["kind"] == "error"
    assert [word for word in (*words, "“recover”") if word not in reply["text"]] == []
    assert files_of(home) == before


def once(memory, request, action):
    def before(name):
        if name == request:
            memory.before = lambda _: None
            action()

    memory.before = before


def locked(*_):
    raise KeychainError("is locked", "Unlock it")


class TestKeychainKeyStore(KeyStoreContract):
    @pytest.fixture
    def open_keystore(self, home, service):  # noqa: ARG002
        return lambda: KeychainKeyStore(home)


class TestHomeWithKeychain(KeyStoreContract):
    @pytest.fixture
    def open_keystore(self, home, service):  # noqa: ARG002
        return lambda: HomeKeyStore(home)


class TestHomeWithoutKeychain(KeyStoreContract):
    @pytest.fixture
    def open_keystore(self, home):
        return lambda: HomeKeyStore(home)


def test_a_new_vault_has_its_key_in_the_keychain_and_in_no_file(service, home):
    assert reply_to(home, SAVE, env=service.env)["kind"] == "done"
    entry = re.fullmatch("keychain:([0-9a-f]{32}):[0-9a-f]{16}\n", (home / "device.key").read_text())[1]
    [(names, digits)] = service.secrets().items()
    assert names == (f"myfolks-{entry}", "device-key")
    for content in [*files_of(home).values(), *files_of(service.folder / "keyrings").values()]:
        assert digits.encode() not in content
        assert bytes.fromhex(digits) not in content
    assert HomeKeyStore(home).place == f"the system keychain (entry myfolks-{entry})"
    assert reply_to(home.rename(home.with_name("moved")), ASK, env=service.env)["kind"] == "answer"


def test_a_key_out_of_reach_is_an_error_and_never_a_new_vault(service, home, tmp_path):
    reply_to(home, SAVE, env=service.env)
    no_bus = service.env | {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={tmp_path}/none"}
    assert_refused(home, no_bus, "cannot be reached")
    assert_refused(home, service.env | NO_KEYCHAIN, "turned off", "PYTHON_KEYRING_BACKEND")
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['keyring'] = None")
    assert_refused(home, service.env | {"PYTHONPATH": str(tmp_path)}, "not installed", "extra “keyring”")
    service.empty()
    assert_refused(home, service.env, "gone from the system keychain")
    (home / "vault.db").unlink()
    shutil.rmtree(home / "versions")
    assert_refused(home, service.env, "gone from the system keychain")
    assert service.secrets() == {}


def test_a_locked_keychain_is_an_error_for_its_key_and_passed_over_for_a_new_one(home, tmp_path):
    with secret_service() as service:
        reply_to(home, SAVE, env=service.env)
        service.lock()
        assert_refused(home, service.env, "is locked", "Unlock it")
        assert reply_to(tmp_path / "new", SAVE, env=service.env)["kind"] == "done"
        assert FileKeyStore(tmp_path / "new").load()

        code = "try: HomeKeyStore(home, SystemKeychain(1.5)).load()\nexcept VaultError as error: print(error)"
        with service.unanswered_prompts():
            assert "did not answer in 1.5 seconds. Unlock it" in printed(code, home, service.env)


def test_the_key_moves_both_ways(service, home):
    reply_to(home, SAVE, env=service.env)
    keystore, vault = HomeKeyStore(home), (home / "vault.db").read_bytes()
    key = keystore.load()

    assert [keystore.move_to(KeyPlace.FILE) for _ in range(2)] == [True, False]
    assert files_of(home) == {"device.key": f"{key.hex()}\n".encode(), "vault.db": vault}
    assert (home / "device.key").stat().st_mode & 0o777 == 0o600
    assert (service.secrets(), keystore.place) == ({}, f"the file {home / 'device.key'}")
    assert reply_to(home, ASK, env=service.env | NO_KEYCHAIN)["kind"] == "answer"

    shutil.copy(home / "device.key", home / "device.key.killed.draft")
    assert [keystore.move_to(KeyPlace.KEYCHAIN) for _ in range(2)] == [True, False]
    assert list(service.secrets().values()) == [key.hex()]
    assert not any(key.hex().encode() in content for content in files_of(home).values())
    assert reply_to(home, ASK, env=service.env)["kind"] == "answer"


def test_those_who_lose_a_race_leave_no_entry(service, home):
    with ThreadPoolExecutor(4) as pool:
        [kept] = set(pool.map(lambda n: HomeKeyStore(home).keep_first(bytes([n]) * 32), range(4)))
    assert list(service.secrets().values()) == [kept.hex()]


def test_a_running_process_finds_a_keychain_that_comes_back(service, home, tmp_path, monkeypatch):
    keystore = HomeKeyStore(home)
    keystore.keep_first(KEY)
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS")
    with pytest.raises(VaultError, match="cannot be reached"):
        keystore.keep_first(OTHER_KEY)
    HomeKeyStore(tmp_path / "new").keep_first(KEY)
    assert FileKeyStore(tmp_path / "new").load() == KEY
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", service.address)
    assert keystore.load() == KEY


@pytest.mark.parametrize("moves_first", ["original", "copy"])
def test_a_copy_and_its_original_do_not_lock_each_other_out(service, home, tmp_path, moves_first):
    HomeKeyStore(home).keep_first(KEY)
    original, copy = HomeKeyStore(home), HomeKeyStore(shutil.copytree(home, tmp_path / "copy"))
    assert copy.load() == KEY
    mover, other = (original, copy) if moves_first == "original" else (copy, original)
    mover.move_to(KeyPlace.FILE)
    assert other.load() == KEY
    assert KEY.hex() in service.secrets().values()


def test_replacing_a_key_leaves_a_copy_its_own(memory, home, tmp_path):
    HomeKeyStore(home, memory).keep_first(KEY)
    copy = shutil.copytree(home, tmp_path / "copy")
    HomeKeyStore(home, memory).replace(OTHER_KEY)
    assert HomeKeyStore(copy, memory).load() == KEY


def test_a_copy_that_was_never_opened_is_told_where_its_key_went(memory, home, tmp_path):
    HomeKeyStore(home, memory).keep_first(KEY)
    copy = shutil.copytree(home, tmp_path / "copy")
    HomeKeyStore(home, memory).move_to(KeyPlace.FILE)
    with pytest.raises(VaultError, match=r"take device\.key from the original"):
        HomeKeyStore(copy, memory).load()
    shutil.copy(home / "device.key", copy)
    assert HomeKeyStore(copy, memory).load() == KEY


def test_a_key_in_the_file_never_imports_keyring(home):
    FileKeyStore(home).keep_first(KEY)
    code = "k = HomeKeyStore(home); k.keep_first(bytes(32)); k.replace(bytes(32)); k.place; print(*sys.modules)"
    assert "keyring" not in printed(code, home, None).split()


def test_a_process_with_a_bare_environment_gets_no_keychain_from_the_tests(home):
    code = "import keyring; print(type(keyring.get_keyring()).__module__)"
    assert printed(code, home, {"HOME": str(home)}) == "keyring.backends.null"


def test_an_unprotected_back_end_is_never_given_the_key(home, monkeypatch, mocker):
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.null.Keyring")
    stored = mocker.patch("keyring.backends.null.Keyring.set_password")
    HomeKeyStore(home).keep_first(KEY)
    assert (FileKeyStore(home).load(), stored.called) == (KEY, False)


@pytest.mark.usefixtures("service")
def test_a_back_end_that_quotes_the_key_is_not_repeated(mocker):
    mocker.patch("keyring.backends.SecretService.Keyring.set_password", side_effect=ValueError(KEY.hex()))
    with pytest.raises(KeychainError) as raised:
        SystemKeychain().put("service", "account", KEY.hex())
    assert KEY.hex() not in str(raised.getrepr(style="short"))


@pytest.mark.usefixtures("service")
def test_threads_ask_the_keychain_one_at_a_time(mocker):
    steps = []

    def answer_slowly(*_):
        steps.append("asked")
        time.sleep(0.05)
        steps.append("answered")

    mocker.patch("keyring.backends.SecretService.Keyring.get_password", side_effect=answer_slowly)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda account: SystemKeychain().get("service", account), "abcd"))
    assert steps == ["asked", "answered"] * 4


def test_a_keychain_that_forgets_is_not_used(memory, home):
    memory.before = lambda _: memory.secrets.clear()
    keystore = HomeKeyStore(home, memory)
    keystore.keep_first(KEY)
    with pytest.raises(VaultError, match="did not keep the key"):
        keystore.move_to(KeyPlace.KEYCHAIN)
    assert FileKeyStore(home).load() == KEY


def test_a_process_without_a_keychain_can_win_the_race(memory, home):
    once(memory, "put", lambda: FileKeyStore(home).keep_first(OTHER_KEY))
    assert HomeKeyStore(home, memory).keep_first(KEY) == OTHER_KEY
    assert memory.secrets == {}


def test_a_process_without_a_keychain_that_loses_the_race_makes_no_second_key(memory, home):
    def lose(_):
        HomeKeyStore(home, memory).keep_first(OTHER_KEY)
        locked()

    without = MemoryKeychain()
    without.before = lose
    with pytest.raises(VaultError, match="is locked"):
        HomeKeyStore(home, without).keep_first(KEY)
    assert HomeKeyStore(home, memory).load() == OTHER_KEY


def test_a_reader_follows_a_key_that_is_moved_under_it(memory, home):
    keystore = HomeKeyStore(home, memory)
    keystore.keep_first(KEY)
    once(memory, "get", lambda: keystore.move_to(KeyPlace.FILE))
    assert keystore.load() == KEY


def test_a_move_does_not_bring_back_a_key_that_was_replaced_meanwhile(memory, home):
    FileKeyStore(home).keep_first(KEY)
    once(memory, "put", lambda: FileKeyStore(home).replace(OTHER_KEY))
    with pytest.raises(VaultError, match="changed while"):
        HomeKeyStore(home, memory).move_to(KeyPlace.KEYCHAIN)
    assert (FileKeyStore(home).load(), memory.secrets) == (OTHER_KEY, {})


@pytest.mark.parametrize("place", KeyPlace)
def test_a_move_stopped_at_any_line_leaves_the_key(memory, home, place):
    keystore = HomeKeyStore(home, memory)
    (keystore if place is KeyPlace.FILE else FileKeyStore(home)).keep_first(KEY)
    found = []

    def look(frame, *_):
        if not frame.f_globals["__name__"].startswith("myfolks."):
            return None
        found.append(keystore.load())  # what the next process would find after a kill here
        return look

    tracing = sys.gettrace()
    sys.settrace(look)
    try:
        assert keystore.move_to(place)
    finally:
        sys.settrace(tracing)
    assert set(found) == {KEY}


@pytest.mark.parametrize("place", KeyPlace)
def test_a_move_on_a_full_disk_changes_nothing(memory, home, place, mocker):
    keystore = HomeKeyStore(home, memory)
    (keystore if place is KeyPlace.FILE else FileKeyStore(home)).keep_first(KEY)
    before = files_of(home), dict(memory.secrets)
    mocker.patch("os.fsync", side_effect=OSError(28, "No space left on device"))
    with pytest.raises(VaultError, match="No space left"):
        keystore.move_to(place)
    assert (files_of(home), memory.secrets) == before


def test_there_is_no_move_without_a_key(memory, home):
    with pytest.raises(VaultError, match="no key to move"):
        HomeKeyStore(home, memory).move_to(KeyPlace.FILE)


@pytest.mark.parametrize(
    ("was", "is_locked", "place"),
    [
        (OTHER_KEY.hex(), False, "the file"),
        ("\xff damaged", False, "the file"),
        ("keychain:damaged", False, "the system keychain"),
        (f"keychain:{'0' * 32}:{'0' * 16}", False, "the system keychain"),
        (f"keychain:{'0' * 32}:{'0' * 16}", True, "the file"),
        (None, False, "the system keychain"),
    ],
)
def test_a_replaced_key_stays_in_its_place_if_that_works(memory, home, was, is_locked, place):
    if was:
        home.mkdir()
        (home / "device.key").write_bytes(was.encode())
    if is_locked:
        memory.before = locked
    keystore = HomeKeyStore(home, memory)
    assert keystore.place
    keystore.replace(KEY)
    assert keystore.load() == KEY
    assert keystore.place.startswith(place)


def test_the_file_keystore_does_not_take_an_entry_for_no_key(memory, home):
    HomeKeyStore(home, memory).keep_first(KEY)
    with pytest.raises(VaultError, match="is in the system keychain"):
        FileKeyStore(home).keep_first(OTHER_KEY)


def test_the_command_moves_the_key_both_ways_once_it_has_the_code(service, home):
    code = reply_to(home, "setup", env=service.env)["recovery_code"].encode()
    assert reply_to(home, "move-key", "file", env=service.env)["kind"] == "error"
    assert "now in the file" in reply_to(home, "move-key", "file", stdin=code, env=service.env)["text"]
    assert (reply_to(home, "status")["kind"], service.secrets()) == ("list", {})
    assert "system keychain" in reply_to(home, "move-key", "keychain", stdin=code, env=service.env)["text"]
    assert reply_to(home, "status", env=service.env | NO_KEYCHAIN)["kind"] == "error"
    assert "in the file" in reply_to(home, "recover", stdin=code, env=service.env | NO_KEYCHAIN)["text"]
