"""What myfolks 1.0 stored opens whole."""

import json
import re

import pytest
from myfolks.adapters.exports.json_writing import json_text
from myfolks.adapters.sources.files import ContactFile
from support.folks import AT_PROMPT, labels
from support.second_reader import open_vault
from support.vaults import FROZEN, Owner, thaw

CODE, PASSPHRASE = re.findall(r"\| `(.*)` \|", (FROZEN / "README.md").read_text(encoding="utf-8"))
EXPORT = json.loads((FROZEN / "export.json").read_text(encoding="utf-8"))


def by_its_key(owner, _folder):
    thaw(owner.home, "vault.db", "device.key")


def by_its_code(owner, _folder):
    thaw(owner.home, "vault.db")
    assert owner.recover(CODE).kind == "done"


def from_the_backup(owner, folder):
    assert owner.restore(thaw(folder, "backup.mfbk"), PASSPHRASE).kind == "done"


def from_the_export(owner, _folder):
    assert owner.container.importing().run_file(ContactFile(FROZEN / "export.json"), AT_PROMPT).kind == "done"


def within(now, then):
    """A later format may add fields, and must keep these."""
    if isinstance(then, dict):
        return all(name == "version" or within(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(within, now, then))
    return now == then


@pytest.fixture
def owner(home):
    owner = Owner(home)
    owner.clock.advance(days=60)
    yield owner
    owner.close()


@pytest.mark.parametrize("opening", [by_its_key, by_its_code, from_the_backup, from_the_export])
def test_every_record_and_change_is_there_and_the_notebook_goes_on(owner, tmp_path, opening):
    opening(owner, tmp_path)
    with owner.container.store().unit() as unit:
        assert within(json.loads("".join(json_text(unit.notebook.archive()))), EXPORT)
    assert owner.lines("Зоя bees") == ["keeps bees\nand sells the honey"]
    assert owner.lines("Noor office days as of 2026-03-20") == ["office days are Monday and Tuesday"]
    assert [owner.say("review").counts[kind] for kind in ("corrections", "proposals", "duplicates")] == [1, 1, 1]
    assert labels(owner.say("review proposals"))[0] == "Save “Noor Haddad is allergic to walnuts.”"
    assert owner.do("remember Ida sails").lines[0].number == 3
    assert "kept two lines" in owner.do("undo", "undo").text


def test_the_vault_keeps_its_settings(owner):
    thaw(owner.home, "vault.db", "device.key")
    status, vault = owner.status(verifies=True), owner.container.vault()
    assert (status.kind, status.extra["set_up_at"][:10], status.extra["backed_up_at"][:10]) == (
        "list",
        *["2026-03-04"] * 2,
    )
    assert [(one.name, one.may_add, one.tags) for one in vault.clients()] == [("codex", True, ("family",))]
    assert [account.secret for account in vault.connections().accounts] == ["pässword"]
    assert (list(map(str, vault.chats().pairing.owners)), vault.chats().reminders.days_ahead) == (["telegram:111"], 3)


def test_the_sample_has_a_log_and_every_kind_of_record_field_and_change(tmp_path):
    vault = open_vault(thaw(tmp_path, "vault.db"), code=CODE)
    assert (vault.log_records > 20, all(vault.tables.values())) == (True, True)
    for table in ("people", "lines", "links", "origins", "pairs", "proposals"):
        assert [name for name in EXPORT[table][0] if not any(record[name] for record in EXPORT[table])] == []
    assert len({change["action"] for change in EXPORT["changes"]}) == 25
