"""docs/format.md is exact: a reader written from that page alone agrees with the command."""

import ast
import hashlib
import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import unicodedata
from contextlib import closing
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import pytest
from myfolks.domain.model.access import hosts_agent
from support import second_reader
from support.command import reply_to, vcards
from support.folks import Folks
from support.second_reader import SEALED_CHUNK, Refused, open_backup, open_vault

PASSPHRASE = "caf\u00e9 au lait"
STATES = ("current", "earlier", "forgotten")
BEFORE_SETUP = ["new person Ida Lund: collects theremins", "remember Ida rows", "erase Ida 1", "yes"]
LOGGED = [
    "keep both #107 and #108",
    "new person Zoë Müller: likes 抹茶 🍵",
    "remember Zoë's dog is called Juno",
    "remember privately Zoë wants a watch",
    "alias Zoë as Зоя",
    "tag Zoë family",
    "link me mum Zoë",
    "new person Sam Nguyen: is vegan",
    "fix Sam 1 is vegetarian",
    "remember Sam keeps bees",
    "undo",
    "redo",
    "move Sam 2 to Zoë",
    "hide Zoë 1",
    "remember Sam plays chess",
    "replace Sam 3",
    "remember Sam hums",
    "forget Sam 4",
    "rename Sam Nguyen to Sam Park",
    "new person Al Tan: swims",
    "merge Sam and Al Tan",
    "new person Tom Hale: paints",
    "undo",
    "new person Eve Roth: sings",
    "forget Eve",
    "yes",
    # Last, so that these set the revisions of the cards at both ends.
    "link Ida friend Sam",
    "unlink Ida Sam",
]
CARDS = ["Zoë Müller", "Sam Park", "Ida Lund", "#2", "#106", "#107"]
# As a large vault has.
WITH_A_LONG_LOG = """
from myfolks.adapters.vault.store import SealedStore
from myfolks.entrypoints.cli.main import run
SealedStore.bytes_for_a_record = 1
run()
"""


def converse(home, env, messages):
    stdin = "".join(json.dumps({"say": words}) + "\n" for words in messages).encode()
    command = [sys.executable, "-c", WITH_A_LONG_LOG, "--home", home, "--json", "shell"]
    output = subprocess.run(command, input=stdin, env=env, capture_output=True, timeout=120, check=True).stdout
    replies = list(map(json.loads, output.splitlines()))
    for words, reply, following in zip(messages, replies, [*messages[1:], None], strict=True):
        assert reply["kind"] in ({"question"} if following == "yes" else {"done", "list", "card"}), (words, reply)
    return dict(zip(messages, replies, strict=True))


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("format")
    home = folder / "home"
    # A zone that is not UTC, so that its sign and unit show.
    env = os.environ | {"PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring", "TZ": "IST-5:30"}

    def command(*arguments, stdin=b""):
        reply = reply_to(home, *arguments, stdin=stdin, env=env)
        assert reply["kind"] != "error", reply
        return reply

    converse(home, env, BEFORE_SETUP)
    # Random punctuation compresses badly, and gives the search index nothing to do.
    noise = random.Random(1)
    notes = ("".join(noise.choices("!$%&()*+<=>?[]^{|}~", k=9000)) for _ in range(105))
    command("import", vcards(folder / "many.vcf", *(f"FN:Bulk {n}\nNOTE:{note}" for n, note in enumerate(notes))))
    # After the import, because setup folds the log into the snapshot.
    code = command("setup")["recovery_code"]
    names = ["Omar Aziz", "Omar Aziz", "Lena Berg", "Lena Berg"]
    namesakes = (f"UID:u{n}\nFN:{name}\nTEL:+44163296000{n}" for n, name in enumerate(names))
    command("import", vcards(folder / "namesakes.vcf", *namesakes))
    converse(home, env, ["new person Noor Haddad"])
    with closing(Folks(home)) as folks:
        folks.container.proposing().capture(["Noor Haddad is vegan. Noor lives in Leeds."])
        folks.do("save proposal 2")
        new = {"person": "Noor", "text": "lives in York", "scope": "home", "valid_from": str(folks.clock.at.date())}
        assert folks.container.agents().call("remember", new, hosts_agent())["kind"] == "done"
    said = converse(home, env, [*LOGGED, "people", "changes", "review", *CARDS, *(f"history {c}" for c in CARDS)])
    # Copied first, because a backup folds it too.
    vault = Path(shutil.copy(home / "vault.db", folder))
    backup = folder / "notebook.mfbk"
    command("backup", "-o", backup, stdin=f"{code}\n{PASSPHRASE}\n".encode())
    return SimpleNamespace(
        home=home,
        vault=vault,
        backup=backup,
        code=code,
        key=bytes.fromhex((home / "device.key").read_text()),
        said=said,
        status=command("status"),
        versions=command("versions")["versions"],
    )


@pytest.fixture(scope="module")
def vault(made):
    return open_vault(made.vault, device_key=made.key)


@pytest.fixture(scope="module")
def backup(made):
    return open_backup(made.backup, unicodedata.normalize("NFD", PASSPHRASE))


def seconds(time):
    return int(datetime.fromisoformat(time).timestamp())


def column(notebook, table, name):
    return {row[name] for row in notebook.tables[table]}


def test_the_sample_has_every_kind_of_record_and_state(vault, backup):
    assert vault.chunks > 1
    assert backup.chunks > 1
    assert vault.log_records > 20
    assert all(vault.tables.values())
    assert column(vault, "lines", "state") == column(vault, "lines", "visibility") == {0, 1, 2}
    for table, flag in [("people", "is_owner"), ("people", "forgotten"), ("people", "imported"), ("pairs", "kept")]:
        assert column(vault, table, flag) == {0, 1}


def test_applying_the_log_gives_the_image_in_the_backup(vault, backup):
    for table, rows in backup.tables.items():
        assert vault.tables[table] == rows, table


def test_a_sloppily_typed_code_opens_the_vault(made, vault):
    typed = made.code.lower().translate(str.maketrans("01v-", "olu "))
    wide = "".join(chr(ord(character) + 0xFEE0) for character in typed[:4])
    assert open_vault(made.vault, code=f" {wide}.{typed[4:]}\n").tables == vault.tables


def test_people_are_as_the_command_says(made, vault):
    people = vault.tables["people"]
    listed = {person["id"]: person["name"] for person in made.said["people"]["people"]}
    assert {person["id"]: person["name"] for person in people if not person["forgotten"]} == listed
    named = {person["name"]: person for person in people}
    assert json.loads(named["Zoë Müller"]["aliases"]) == ["Зоя"]
    assert json.loads(named["Zoë Müller"]["tags"]) == ["family"]
    assert json.loads(named["Sam Park"]["former_names"]) == ["Sam Nguyen"]
    assert sum(not pair["kept"] for pair in vault.tables["pairs"]) == made.said["review"]["counts"]["duplicates"]


@pytest.mark.parametrize("card", CARDS)
def test_lines_are_as_the_command_says(made, vault, card):
    history = made.said[f"history {card}"]
    read = {
        (line["id"], line["number"], line["text"], line["source"], line["saved_at"], STATES[line["state"]])
        for line in vault.tables["lines"]
        if line["person_id"] == history["people"][0]["id"]
    }
    assert read
    assert read == {
        (line["id"], line["number"], line["text"], line["source"], seconds(line["saved_at"]), line["state"])
        for line in history["lines"]
    }


def test_links_are_as_the_command_says(made, vault):
    fields = ("person_id", "relation", "other_id", "source")
    shown = {(*map(link.get, fields), seconds(link["saved_at"])) for link in made.said["Zoë Müller"]["links"]}
    assert len(shown) == 2
    assert {(*map(link.get, fields), link["saved_at"]) for link in vault.tables["links"]} == shown


def test_changes_are_as_the_command_says(made, vault):
    shown = [(change["id"], seconds(change["at"]), change["source"]) for change in made.said["changes"]["changes"]]
    read = [(change["id"], change["at"], change["source"]) for change in reversed(vault.tables["changes"])]
    assert len(shown) > 10
    assert read[: len(shown)] == shown
    assert column(vault, "changes", "zone") == column(vault, "lines", "saved_zone") == {0, 330}


def test_settings_are_as_the_command_says(made, vault):
    settings = open_vault(made.home / "vault.db", device_key=made.key).settings
    assert set(settings) == {"setup", "last_backup", "first_version", "connections", "chats", "clients"}
    assert seconds(settings["setup"]["at"]) == seconds(made.status["set_up_at"])
    assert seconds(settings["last_backup"]) == seconds(made.status["backed_up_at"])
    assert vault.settings["last_backup"] is None


def test_a_kept_version_is_as_the_command_says(made):
    listed = made.versions[0]
    [path] = (made.home / "versions").glob(f"{listed['number']}_*_{listed['reason']}.db")
    version = open_vault(path, code=made.code)
    assert sum(not person["forgotten"] for person in version.tables["people"]) == listed["people"]
    assert version.tables["last_ids"][0]["change"] == listed["changes"]


def test_plain_holds_what_only_history_has_and_not_what_was_erased(vault, backup):
    for notebook in (vault, backup):
        assert "paints" not in column(notebook, "lines", "text")
        assert any(b'"paints"' in plain for plain in notebook.plain)
        assert not any(b"theremins" in plain for plain in notebook.plain)


def test_wrong_secrets_are_refused(made):
    with pytest.raises(Refused, match="device seal"):
        open_vault(made.vault, device_key=bytes(32))
    with pytest.raises(Refused, match="mistyped"):
        open_vault(made.vault, code=made.code[:-1] + ("3" if made.code.endswith("2") else "2"))
    checksum = "".join(second_reader.ALPHABET[byte % 32] for byte in hashlib.sha256(b"A" * 28).digest()[:4])
    with pytest.raises(Refused, match="recovery seal"):
        open_vault(made.vault, code="A" * 28 + checksum)
    with pytest.raises(Refused, match="passphrase seal"):
        open_backup(made.backup, "cafe au lait")


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("UPDATE header SET checksum = zeroblob(32)", "checksum"),
        ("UPDATE header SET body = spaced(body), checksum = sha256(spaced(body))", "digest"),
        ("DELETE FROM snapshot WHERE position = (SELECT max(position) FROM snapshot)", "digest"),
        ("DELETE FROM log WHERE position = (SELECT max(position) FROM log)", "count"),
        ("UPDATE log SET sealed = (SELECT sealed FROM log WHERE position = 2) WHERE position = 1", "log seal"),
        ("DELETE FROM head", "malformed"),
    ],
)
def test_a_changed_vault_is_refused(made, tmp_path, script, reason):
    path = shutil.copy(made.vault, tmp_path)
    with closing(sqlite3.connect(path)) as file, file:
        file.create_function("spaced", 1, lambda body: body + b" ")
        file.create_function("sha256", 1, lambda body: hashlib.sha256(body).digest())
        file.execute(script)
    with pytest.raises(Refused, match=reason):
        open_vault(path, device_key=made.key)


def with_header(data, **fields):
    _, header, rest = data.split(b"\n", 2)
    line = json.dumps(json.loads(header) | fields).encode() + b"\n"
    return f"myfolks backup {hashlib.sha256(line).hexdigest()}\n".encode() + line + rest


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda data: data.replace(b"made_at", b"made_on", 1), "checksum"),
        (lambda data: data[:-SEALED_CHUNK], "count"),
        (lambda data: data[:-1] + bytes([data[-1] ^ 1]), "backup seal"),
        (lambda data: with_header(data, format=2), "format"),
        (lambda data: with_header(data, scrypt={"n": 2**17, "r": 8, "p": 9, "salt": "00"}), "scrypt"),
    ],
)
def test_a_changed_backup_is_refused(made, tmp_path, change, reason):
    path = tmp_path / "changed.mfbk"
    path.write_bytes(change(made.backup.read_bytes()))
    with pytest.raises(Refused, match=reason):
        open_backup(path, PASSPHRASE)


def test_the_reader_imports_nothing_from_myfolks():
    nodes = list(ast.walk(ast.parse(Path(second_reader.__file__).read_bytes())))
    modules = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    modules += ["." * node.level + (node.module or "") for node in nodes if isinstance(node, ast.ImportFrom)]
    assert {module.split(".")[0] for module in modules} - sys.stdlib_module_names == {"cryptography"}
