import stat

import pytest
from support.command import reply_to, run, vcards


@pytest.fixture(scope="module")
def vault(tmp_path_factory):
    home = tmp_path_factory.mktemp("export") / "home"
    for words in ("remember Ada Byrne likes tea", "remember privately Ada wants a watch"):
        assert reply_to(home, words)["kind"] == "done"
    return home, reply_to(home, "setup")["recovery_code"]


def export(vault, path, word="EXPORT"):
    return reply_to(vault[0], "export", path, stdin=f"{vault[1]}\n{word}\n".encode())


def test_json_goes_to_a_new_home_and_comes_out_the_same(vault, home, tmp_path):
    file = tmp_path / "all.JSON"
    reply = export(vault, file)
    assert (reply["file"], reply["counts"]) == (str(file), {"people": 1, "lines": 2, "links": 0, "changes": 2})
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert reply_to(home, "import", "--dry-run", file)["counts"]["added"] == 1
    assert not home.exists()
    among_others = reply_to(home, "import", file, vcards(tmp_path / "in.vcf", "FN:Hugo Lindt"))
    assert "by itself" in among_others["text"]
    assert "history came too" in reply_to(home, "import", file.rename(tmp_path / "renamed"))["text"]
    export((home, reply_to(home, "setup")["recovery_code"]), file)
    assert file.read_bytes() == (tmp_path / "renamed").read_bytes()
    assert "wants a watch" in reply_to(home, "undo")["text"]


@pytest.mark.parametrize("name", ["people.vcf", "people.csv"])
def test_the_reply_counts_what_was_left_out(vault, tmp_path, name):
    assert export(vault, tmp_path / name)["counts"] == {"people": 1, "lines": 1, "links": 0, "left_out": 1}
    assert "likes tea" in (tmp_path / name).read_text()


@pytest.mark.parametrize(
    ("name", "named"), [("all.txt", ".json"), ("taken.csv", "there already"), ("nowhere/all.json", "no folder")]
)
def test_a_bad_place_is_refused_before_the_code(vault, tmp_path, name, named):
    (tmp_path / "taken.csv").write_text("mine")
    assert named in reply_to(vault[0], "export", tmp_path / name)["text"]
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_nothing_is_written_without_a_vault_its_code_and_the_word(vault, home, tmp_path):
    file = tmp_path / "all.json"
    assert "EXPORT" in export(vault, file, "export")["text"]
    assert run(vault[0], "export", file, stdin=b"wrong\nEXPORT\n").returncode == 2
    assert "no vault" in export((home, vault[1]), file)["text"]
    assert not list(tmp_path.iterdir())
