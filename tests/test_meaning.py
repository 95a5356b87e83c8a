"""Search by meaning, with the real model. scripts/test downloads it before the tests lose the network."""

import subprocess
import sys

import pytest
from huggingface_hub import try_to_load_from_cache
from myfolks.adapters.meaning import model
from myfolks.contract_tests.meaning import MeaningContract
from myfolks.domain.model.access import Caller, Role
from myfolks.entrypoints.cli.commands import Commands
from support.folks import AT_PROMPT, OWNER, Folks, texts

pytestmark = pytest.mark.skipif(not try_to_load_from_cache(model.USUAL, "tokenizer.json"), reason="needs the model")

WANTED = "someone who knows about dinosaurs"


@pytest.fixture
def folks(home):
    folks = Folks(home)
    yield folks
    folks.close()


@pytest.fixture
def run(folks):
    return lambda name, *rest: Commands(folks.container, OWNER, AT_PROMPT, shows_progress=False).run(name, rest)


@pytest.fixture
def on(folks, run):
    folks.add("Raj", "collects fossils", "has a standing order at the florist").add("Mel", "hums")
    assert run("meaning", "on").kind == "done"


class TestLocalMeaning(MeaningContract):
    @pytest.fixture
    def meaning(self, folks):
        return folks.container.meaning()

    @pytest.fixture
    def notebook_of(self, folks):
        folks.add("Mel")

        def save(lines):
            folks.do(*(f"remember Mel {text}" for text in lines))
            return folks.container.store().notebook

        return save


@pytest.mark.usefixtures("on")
class TestWhenOn:
    def test_it_suggests_what_no_word_finds_and_never_calls_that_an_answer(self, folks, run):
        questions = (WANTED, "does Raj buy bouquets?")
        replies = [folks.say(words) for words in questions]
        assert [(reply.kind, texts(reply)[0]) for reply in replies] == [
            ("unsure", "collects fossils"),
            ("unsure", "has a standing order at the florist"),
        ]
        run("meaning", "off")
        assert [folks.lines(words) for words in questions] == [[], []]

    def test_it_shows_no_line_that_the_caller_may_not_see_and_none_for_a_stranger(self, folks):
        assert folks.lines("does Zed know about dinosaurs?") == []
        folks.do("hide Raj 1")
        in_a_chat = Caller(Role.OWNER_IN_CHAT, "telegram")
        assert [
            "fossils" in folks.say(words, in_a_chat).text for words in (WANTED, "does Raj know about dinosaurs?")
        ] == [False] * 2

    @pytest.mark.parametrize(
        "words",
        [
            "who is Sunil married to?",
            "who is sunil married to",
            "phone number for Patrick Zielinski",
            "phone number for patrick zielinski",
            "Who is Mel's partner, and what do they do for a living?",
        ],
    )
    def test_a_question_that_names_someone_gets_nobody_elses_line(self, folks, words):
        folks.add("Ida", "married to a welder", "07700 900123", "partner works for a living")
        assert [line.text for line in folks.say(words).lines if line.person != "Mel"] == []

    def test_the_vectors_are_sealed_and_go_with_an_erase_or_the_switch(self, folks, run, home):
        file = home / "meaning.bin"
        vector = model.Model(model.fetched(print)).vectors(["hums"])[0].tobytes()
        assert (file.stat().st_mode & 0o077, file.stat().st_size > 3 * len(vector)) == (0, True)
        assert not any(vector[at : at + 6] in file.read_bytes() for at in range(0, len(vector), 6))
        folks.do(folks.say("erase Raj 1").choices[0].say)
        assert not file.exists()
        assert ("fossils" in folks.say(WANTED).text, file.exists()) == (False, True)
        run("meaning", "off")
        assert not file.exists()

    @pytest.mark.parametrize("damage", [b"", b"\0\0\0\5junk", b"\xff" * 99])
    def test_damaged_vectors_are_made_again(self, home, damage):
        (home / "meaning.bin").write_bytes(damage)
        assert Folks(home).lines(WANTED) == ["collects fossils"]

    def test_a_save_does_not_use_the_model(self, folks, mocker):
        vectors = mocker.spy(model.Model, "vectors")
        folks.do("remember Mel is a plumber")
        vectors.assert_not_called()

    def test_a_broken_model_changes_no_reply_and_status_says_why(self, folks, run, home, tmp_path):
        assert "Meaning" in run("status").text
        (home / "meaning-model.txt").write_text(str(tmp_path))
        assert (folks.say(WANTED).kind, "could not be used" in run("status").text) == ("nothing", True)


def test_any_folder_of_that_layout_will_do_and_another_is_refused(run, tmp_path):
    assert "tokenizer.json" in run("meaning", "on", "--model", str(tmp_path)).text
    assert run("meaning", "on", "--model", str(model.fetched(print))).kind == "done"


def test_it_says_what_it_will_download_before_it_does(run, mocker, capsys):
    mocker.patch("huggingface_hub.try_to_load_from_cache", return_value=None)
    mocker.patch("huggingface_hub.hf_hub_download", side_effect=ConnectionError)
    assert "could not be downloaded" in run("meaning", "on").text
    assert "Downloading Xenova/all-MiniLM-L6-v2 (24 MB) from http" in capsys.readouterr().err


def test_without_the_extra_the_error_gives_the_command(run, mocker):
    mocker.patch.dict(sys.modules, {"myfolks.adapters.meaning.model": None})
    assert "pipx install --force '.[meaning]'" in run("meaning", "on").text


def test_while_it_is_off_no_model_library_is_imported(folks, home):
    folks.add("Mel", "hums")
    program = (
        "import sys, myfolks\n"
        "with myfolks.open(sys.argv[1]) as folks: folks.say('can Mel fix a car?'), folks.say('who can fix a car?')\n"
        "print({'numpy', 'onnxruntime', 'tokenizers', 'huggingface_hub'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program, home], text=True) == "set()\n"
