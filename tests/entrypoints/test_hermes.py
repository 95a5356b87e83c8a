"""The plugin in a real Hermes 0.19.0, between a fake Telegram and a fake model."""

import os

import pytest
from support.fake_services import MODEL_SAYS, FakeServices
from support.hermes import Hermes
from support.terminal import terminal

OWNER, OTHER, GROUP = 111, 222, -900


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    if not (python := os.environ.get("HERMES_PYTHON")):
        pytest.skip("needs Hermes: run scripts/test with a Python from 3.11 to 3.13 on the path, or set HERMES_PYTHON")
    with FakeServices() as services:
        hermes = Hermes(python, tmp_path_factory.mktemp("hermes"), services)
        hermes.install_plugin(tmp_path_factory.mktemp("repository"))
        yield hermes
        services.shutdown()


@pytest.fixture
def hermes(installed):
    installed.services.completions.clear()
    while not installed.services.sent.empty():
        installed.services.sent.get()
    return installed


def secret(word):
    """A word that no file of the plugin holds, since the tests are installed with it."""
    return word[::-1] + "qx"


def test_the_owner_is_answered_and_the_model_hears_only_the_rest(hermes):
    nut, aside = secret("walnuts"), secret("weather")
    line = f"is allergic to {nut} — 2*3*4 _a_ [b](c)"
    with hermes.gateway(TELEGRAM_ALLOWED_USERS=str(OWNER)):
        if not (hermes.home / "plugin-data/myfolks").exists():
            assert "hermes myfolks setup" in hermes.tell(f"myfolks remember Divya {line}", OWNER)["text"]
            assert hermes.myfolks("setup")["recovery_code"]
        assert hermes.tell(f"myfolks remember Divya {line}", OWNER)["text"].startswith("Started a card for Divya")
        for prefix in ("Myfolks,", "/myfolks", "/contacts", "/contacts@test_bot"):
            sent = hermes.tell(f"{prefix} Divya allergy", OWNER)
            assert f"1. {line}\n" in sent["text"]
            assert "from Telegram" in sent["text"]
            assert "parse_mode" not in sent
        assert "“myfolks yes”" in hermes.tell("myfolks Divia allergy", OWNER)["text"]
        assert line in hermes.tell("myfolks yes", OWNER)["text"]
        for words in ("myfolks Divya", "/contacts Divya", "myfolks remember Divya likes tea"):
            assert hermes.tell(words, OWNER, GROUP)["text"] == "myfolks answers only its owner, in a private chat."
        assert hermes.services.completions == []

        assert MODEL_SAYS in hermes.tell(f"can myfolks tell the {aside}?", OWNER)["text"]
    assert aside in "".join(hermes.services.completions)
    assert nut not in "".join(hermes.services.completions)
    assert hermes.files_holding(aside)
    assert hermes.files_holding(nut) == []
    assert [(saved["text"], saved["source"]) for saved in hermes.myfolks("Divya")["lines"]] == [(line, "telegram")]


@pytest.mark.parametrize(
    "settings",
    [{"TELEGRAM_ALLOWED_USERS": f"{OWNER},{OTHER}"}, {"TELEGRAM_ALLOW_ALL_USERS": "true"}],
    ids=["two people", "everyone"],
)
def test_nobody_is_the_owner_when_hermes_lets_in_several(hermes, settings):
    hermes.myfolks("remember", "Kwame", "keeps", "bees")
    with hermes.gateway(**settings):
        for words in ("myfolks Kwame", f"/myfolks remember Kwame likes {secret('plums')}"):
            assert "exactly one person" in hermes.tell(words, OWNER)["text"]
    assert hermes.services.completions == []
    assert [line["text"] for line in hermes.myfolks("Kwame")["lines"]] == ["keeps bees"]


def test_the_command_is_the_same_program(hermes):
    assert "usage: hermes myfolks" in hermes.run("myfolks", "--help").stdout
    assert hermes.run("myfolks", "Nobody", "Here").returncode == 1
    refused = hermes.run("myfolks", "--home", "elsewhere", "people")
    assert (refused.returncode, "active profile" in refused.stdout) == (2, True)


def test_the_terminal_chat_answers_the_slash_command(hermes):
    hermes.myfolks("remember", "Ingrid", "rows", "on", "the", "fjord")
    with terminal([*hermes.command, "chat"], hermes.env, hermes.folder) as chat:
        chat.wait_for("❯")
        chat.type("/myfolks Ingrid")
        chat.wait_for("1. rows on the fjord")
    assert hermes.services.completions == []


def test_a_missing_package_gives_the_command_that_installs_it(hermes, tmp_path):
    guard = (hermes.folder / "site/sitecustomize.py").read_text()
    (tmp_path / "sitecustomize.py").write_text(f"{guard}\nsys.modules['Stemmer'] = None\n")
    done = hermes.run("myfolks", "setup", PYTHONPATH=str(tmp_path))
    assert (done.returncode, done.stderr) == (2, "")
    assert f"-m pip install {hermes.home}/plugins/myfolks" in done.stdout
