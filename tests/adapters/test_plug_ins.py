"""Sources and keystores from other packages. tests/test_installing.py installs the example for real."""

import ast
import importlib
import io
import json
import shutil
import sys

import pytest
from myfolks import ports
from myfolks.adapters.keystores.home import HomeKeyStore
from myfolks.contract_tests.keystore import KEY, OTHER_KEY
from myfolks.entrypoints.cli.main import main
from support.command import ROOT, vcards
from support.keychain import MemoryKeychain
from support.plug_ins import DRAWER, LDIF, lay_out, lay_out_drawer, lay_out_ldif

SAVE, ASK = "remember Divya is allergic to walnuts", "Divya allergy"
SOURCE = """
from myfolks.ports import *

class Source:
    def __init__(self, path): ...
    def read(self, bookmark=""):
        {}
"""


@pytest.fixture
def site(tmp_path, monkeypatch):
    (tmp_path / "site").mkdir()
    monkeypatch.syspath_prepend(tmp_path / "site")
    yield tmp_path / "site"
    for path in (tmp_path / "site").glob("*.py"):
        sys.modules.pop(path.stem, None)


@pytest.fixture
def say(home, monkeypatch, capsys):
    def say(*words, typed=""):
        importlib.invalidate_caches()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        main(["--home", str(home), "--json", *map(str, words)])
        return json.loads(capsys.readouterr().out)

    return say


@pytest.fixture
def book(tmp_path):
    (tmp_path / "book.LDIF").write_text(LDIF)
    return tmp_path / "book.LDIF"


@pytest.fixture
def code(say):
    say(SAVE)
    return say("setup")["recovery_code"]


def error_in(reply):
    assert reply["kind"] == "error"
    return reply["text"]


def test_a_file_goes_to_the_source_named_by_its_ending(site, say, book, tmp_path):
    assert "is an LDIF file" in error_in(say("import", book))
    lay_out_ldif(site)
    counts = say("import", book, vcards(tmp_path / "phone.vcf", "FN:Sam Okafor"))["counts"]
    assert (counts["added"], counts["skipped"]) == (2, 1)
    assert [(line["text"], line["source"]) for line in say("Ada")["lines"]] == [("mobile 07700 900123", "book.LDIF")]
    assert say("import", book)["counts"]["unchanged"] == 1


def test_ordinary_commands_look_for_no_plug_in(say, code, tmp_path, mocker):
    scan = mocker.patch("importlib.metadata.entry_points", return_value=[])
    phone = vcards(tmp_path / "phone.vcf", "FN:Sam Okafor")
    for words in ([ASK], ["status"], ["import", phone], ["import", tmp_path], ["move-key", "file"]):
        assert say(*words, typed=code)["kind"] != "error"
    assert scan.call_count == 0
    assert say("import", phone.rename(tmp_path / "phone.bak"))["counts"]["read"] == 1
    assert scan.call_count == 1


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import not_installed", "needs the Python module “not_installed”"),
        ("def (", "failed with SyntaxError"),
        ("", "failed with AttributeError"),
        ("raise SystemExit(0)", "failed with SystemExit"),
        (SOURCE.format("raise KeyError('Ada Byrne')"), "failed with KeyError"),
        (SOURCE.format("return None"), "something other than Contacts"),
        (SOURCE.format("return Contacts('x', [Contact('Ada', nicknames='Addy')])"), "something other than Contacts"),
        (SOURCE.format("return Contacts('x', [Contact('Ada', (), (Detail(Field.PHONE, 7),))])"), "other than Contacts"),
        (SOURCE.format("return Contacts('x', [Contact('Ada' + chr(0xD800))])"), "something other than Contacts"),
    ],
)
def test_a_broken_source_is_named_with_its_package(site, say, book, home, source, cause):
    lay_out(site, "faulty", source, "sources", "ldif = faulty:Source")
    text = error_in(say("import", book))
    assert [part for part in ("plug-in “ldif”", cause, "package, faulty") if part not in text] == []
    assert ("Ada" in text, home.exists()) == (False, False)


def test_a_sources_own_refusal_is_shown_as_it_is(site, say, book):
    lay_out_ldif(site)
    book.write_text("nothing of the kind")
    assert error_in(say("import", book)) == f"{book} holds no LDIF record. Export the address book again."


def test_two_sources_for_one_ending_are_refused(site, say, book):
    lay_out_ldif(site)
    lay_out(site, "rival", "", "sources", "ldif = rival:Source")
    assert "myfolks_ldif and rival" in error_in(say("import", book))


def test_a_damaged_list_of_entry_points_is_explained(site, say, book):
    lay_out(site, "torn", "", "sources", "no equals sign")
    assert "entry_points.txt" in error_in(say("import", book))


def test_the_key_moves_to_a_keystore_and_back(site, say, code, home):
    lay_out_drawer(site)
    key = (home / "device.key").read_text()
    assert say("move-key", "drawer", typed=code)["text"] == "The key is now in the drawer."
    assert key.strip() not in (home / "device.key").read_text()
    assert (say(ASK)["kind"], "the drawer" in say("status")["text"]) == ("answer", True)
    assert "already" in say("move-key", "drawer", typed=code)["text"]
    say("move-key", "file", typed=code)
    assert (home / "device.key").read_text() == key


def test_the_key_moves_between_the_keychain_and_a_keystore(site, home):
    lay_out_drawer(site)
    keystore = HomeKeyStore(home, memory := MemoryKeychain())
    keystore.keep_first(KEY)
    assert (keystore.move_to("drawer"), memory.secrets, keystore.load()) == (True, {}, KEY)
    assert (keystore.move_to("keychain"), len(memory.secrets), keystore.load()) == (True, 1, KEY)


def test_a_new_key_leaves_a_copy_of_the_home_its_own(site, home, tmp_path):
    lay_out_drawer(site)
    keystore = HomeKeyStore(home)
    keystore.keep_first(KEY)
    keystore.move_to("drawer")
    shutil.copytree(home, tmp_path / "copy")
    keystore.replace(OTHER_KEY)
    assert (keystore.place, keystore.load(), HomeKeyStore(tmp_path / "copy").load()) == ("the drawer", OTHER_KEY, KEY)


@pytest.mark.usefixtures("code")
def test_an_unknown_keystore_is_refused_before_the_code_is_asked_for(site, say):
    lay_out_drawer(site)
    assert error_in(say("move-key", "attic")).endswith("“file”, “keychain” or “drawer”.")


@pytest.mark.parametrize(
    ("keystore", "cause"),
    [
        (DRAWER.replace("self.file.write_bytes(key)", "return key"), "did not keep the key"),
        (DRAWER.replace("self.file.write_bytes(key)", "raise OSError(key.hex())"), "failed with OSError"),
    ],
)
def test_a_broken_keystore_gets_no_key_for_good(site, say, code, home, keystore, cause):
    lay_out_drawer(site, keystore)
    key = (home / "device.key").read_text()
    text = error_in(say("move-key", "drawer", typed=code))
    assert (cause in text, key.strip() in text, (home / "device.key").read_text()) == (True, False, key)


@pytest.mark.parametrize(
    ("mishap", "cause", "new_place"),
    [
        (lambda site: (site / "stuck").touch(), "Pull harder", "the file"),
        (lambda site: shutil.rmtree(site / "drawers-1.0.dist-info"), "this Python does not have", "the file"),
        (lambda site: next(site.glob("*.key")).write_bytes(b"short"), "gone from the keystore", "the drawer"),
    ],
)
def test_a_key_out_of_reach_is_explained_and_recovered(site, say, code, mishap, cause, new_place):
    lay_out_drawer(site)
    say("move-key", "drawer", typed=code)
    mishap(site)
    text = error_in(say(SAVE))
    assert (cause in text, "“recover”" in text) == (True, True)
    assert f"Its key is in {new_place}" in say("recover", typed=code)["text"]
    assert say(ASK)["kind"] == "answer"


def test_every_type_that_a_port_names_can_be_imported_from_ports():
    named = {
        alias.name
        for path in (ROOT / "ports").glob("[a-z]*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.ImportFrom) and node.level
        for alias in node.names
    }
    assert {"Contacts", "Profile"} <= named <= {name for name in ports.__all__ if getattr(ports, name)}
    assert not hasattr(ports, "Turn")
