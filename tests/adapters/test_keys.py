"""The recovery code, `recover` and `new-code`."""

import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st
from myfolks.domain.admin.recovery import RecoveryCode
from myfolks.domain.model.errors import MyfolksError
from support import second_reader
from support.vaults import damage

CODE = RecoveryCode.new(bytes(range(28)))
OTHER_CODE = RecoveryCode.new(bytes(range(1, 29))).shown


@given(st.binary(min_size=28, max_size=28), st.sampled_from(["", " ", "  ", "–", "\t", "."]))
def test_a_code_is_read_in_any_case_and_spacing(random_bytes, gap):
    code = RecoveryCode.new(random_bytes)
    typed = f" {code.shown.lower().replace('-', gap).replace('0', 'o').replace('1', 'l')}\r"
    assert RecoveryCode.read(typed) == code


def test_every_single_slip_is_called_one():
    good, places = CODE.characters, range(len(CODE.characters))
    slips = {good[:at] + new + good[at + 1 :] for at in places for new in ("", "7", "Z", good[at] * 2, "é")}
    slips |= {good[:at] + good[at + 1] + good[at] + good[at + 2 :] for at in places[:-1]}
    for slip in slips - {good}:
        with pytest.raises(MyfolksError, match="typing slip"):
            RecoveryCode.read(slip)


@pytest.mark.parametrize("key", [None, "ab" * 32, "not a key"])
def test_recover_opens_a_vault_and_its_versions_whose_key_is_gone(owner, home, owner_of, key):
    owner.close()
    (home / "device.key").unlink()
    if key:
        (home / "device.key").write_text(key)
    assert "“recover”" in owner.say("Zed").text
    assert [version["state"] for version in owner.versions()] == ["locked"]
    assert "opens again" in owner.recover(owner.code.lower()).text
    assert owner_of(home).lines("Zed") == ["hates quince"]
    assert [version["state"] for version in owner.versions()] == ["sound"]
    assert "opens already" in owner.recover(owner.code).text


@pytest.mark.parametrize(("typed", "cause"), [(OTHER_CODE, "not this vault’s"), ("ABCD", "slip"), ("", "No recovery")])
def test_a_wrong_code_changes_nothing(owner, home, typed, cause):
    before = owner.files()
    assert cause in owner.new_code(typed).text
    assert owner.files() == before
    (home / "device.key").unlink()
    before = owner.files()
    assert cause in owner.recover(typed).text
    assert owner.files() == before


def test_recover_makes_no_vault_and_mends_no_damage(owner, home, tmp_path, owner_of):
    assert "no vault" in owner_of(tmp_path / "empty").recover().text
    assert not (tmp_path / "empty").exists()
    owner.close()
    damage(home / "vault.db", "snapshot")
    (home / "device.key").unlink()
    before = owner.files()
    assert "“versions”" in owner.recover(owner.code).text
    assert owner.files() == before


def test_after_new_code_the_old_one_opens_nothing_in_the_home(owner, home, owner_of):
    running = owner_of(home)
    running.say("Zed")
    new = owner.new_code(owner.code).extra["recovery_code"]
    running.do("remember Zed likes tea")
    running.close()
    owner.close()
    for file in (home / "vault.db", *owner.version_files()):
        assert second_reader.open_vault(file, code=new)
        with pytest.raises(second_reader.Refused):
            second_reader.open_vault(file, code=owner.code)


def test_an_old_copy_with_the_old_code_gives_no_key_to_the_new_vault(owner, home, tmp_path, owner_of):
    old = owner_of(shutil.copytree(home, tmp_path / "old"))
    owner.new_code(owner.code)
    with old.container.store().locked() as before, owner.container.store().locked() as after:
        assert before.header.keys.data_key != after.header.keys.data_key


def test_what_needs_the_code_says_so_before_setup(home, tmp_path, owner_of):
    fresh = owner_of(home)
    assert "no vault" in fresh.new_code().text
    fresh.add("Zed")
    assert "“setup”" in fresh.new_code().text
    assert not list(tmp_path.glob("*.mfbk"))
