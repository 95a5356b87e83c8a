"""The manual's examples run. Rewrite the replies in them with `--rewrite`."""

import json
import os
import re
import shlex
import subprocess
import sys
import tomllib
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest
from myfolks.domain.replies.help import COMMANDS, NAMES
from myfolks.entrypoints.cli.arguments import help_text
from support.command import COMMAND, ROOT, reply_to, vcards
from support.folks import AT_PROMPT, START, Folks

PAGES = [
    ROOT / "README.md",
    *(page for page in sorted(ROOT.glob("*.md")) if page.stem.isupper() and page.stem != "README"),
    *sorted(ROOT.glob("docs/*.md")),
]
BLOCK = re.compile(r"(?<=^```)(\w+)\n(.*?)(?=^```)", re.DOTALL | re.MULTILINE)
WHEN = re.compile(r"\d{1,2} [A-Z][a-z]{2} \d{4}(, \d\d:\d\d)?|\d{4}-\d\d-\d\d")
DAY_OR_CONVERSATION = re.compile(r"^## Day (\d+)|(?<=^```text\n)(> .*?)(?=^```)", re.DOTALL | re.MULTILINE)
TYPING = replace(AT_PROMPT, autosave=True)
SECRETS = {
    "backup": "{code}\ncorrect horse staple\n",
    "export": "{code}\nEXPORT\n",
    "clients": "{code}\n",
    "pair": "{code}\n",
}
# These wait for a person, a browser or another program. Their own tests run them.
INTERACTIVE = {"shell", "web", "demo", "mcp", "connect", "sync", "restore"}


def blocks(*languages):
    found = (
        (page, match[2])
        for page in PAGES
        for match in BLOCK.finditer(page.read_text(encoding="utf-8"))
        if match[1] in languages
    )
    return [pytest.param(page, text, id=page.stem) for page, text in found]


def update(page, old, new, request):
    if request.config.getoption("--rewrite"):
        page.write_text(page.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    else:
        assert new == old


class Reader:
    """Someone who follows a page, with a vault that is set up and the files that it names."""

    def __init__(self, folder):
        self.folder, home = folder, folder / "vault"
        self.code = reply_to(home, "setup")["recovery_code"]
        path = os.pathsep.join([str(Path(COMMAND).parent), os.environ["PATH"]])
        self.env = os.environ | {"HOME": str(folder), "MYFOLKS_HOME": str(home), "PATH": path}
        (folder / "exports").mkdir()
        for name in ("contacts.vcf", "exports/phone.vcf"):
            vcards(folder / name, "FN:Ada Byrne\nTEL:+44 7700 900123")
        (folder / "work.csv").write_text("Name,Email\nBen Ito,ben@example.org\n")

    def types(self, line):
        secrets = SECRETS.get("".join(line.split()[1:2]), "").format(code=self.code)
        done = subprocess.run(
            ["sh", "-c", line],
            input=secrets,
            capture_output=True,
            text=True,
            cwd=self.folder,
            env=self.env,
            timeout=120,
            check=False,
        )
        assert (done.returncode in (0, 1), done.stderr) == (True, ""), (line, done.stdout)
        return done.stdout


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```text\n> " in page.read_text(encoding="utf-8")], ids=lambda page: page.stem
)
def test_the_conversations_are_real(page, request):
    """A page's conversations share one notebook, typed at the prompt. A heading “Day 3” moves the clock."""
    folks, text = Folks(), page.read_text(encoding="utf-8")

    def replayed(match):
        day, conversation = match.groups()
        if day:
            folks.clock.at = START + timedelta(days=int(day) - 1)
            return match[0]
        messages = re.findall(r"^> (.*)", conversation, re.MULTILINE)
        return "\n".join(f"> {words}\n{folks.say(words, voice=TYPING).text}\n" for words in messages)

    update(page, text, DAY_OR_CONVERSATION.sub(replayed, text), request)


@pytest.mark.parametrize(("page", "text"), blocks("console"))
def test_a_terminal_session_is_real(page, text, request, tmp_path):
    reader = Reader(tmp_path)
    now = "\n".join(f"$ {line}\n{reader.types(line)}" for line in re.findall(r"^\$ (.*)", text, re.MULTILINE))
    dates = iter(match[0] for match in WHEN.finditer(text))
    update(page, text, WHEN.sub(lambda match: next(dates, match[0]), now), request)


@pytest.mark.parametrize(
    ("page", "text"), [one for one in blocks("sh") if re.search("^myfolks ", one.values[1], re.MULTILINE)]
)
def test_commands_work(page, text, tmp_path):
    reader, known = Reader(tmp_path), set(re.findall(r"--[a-z-]+", help_text("myfolks")))
    for line in re.findall(r"^myfolks .*", text.replace("\\\n", ""), re.MULTILINE):
        words = shlex.split(line, comments=True)
        assert {word for word in words if word.startswith("--")} <= known, (page.name, line)
        if words[1] not in INTERACTIVE and not any(word.isupper() for word in words):
            reader.types(line)


@pytest.mark.parametrize(("page", "text"), [one for one in blocks("python") if "myfolks.open(" in one.values[1]])
def test_python_runs(page, text, tmp_path):
    done = subprocess.run([sys.executable, "-c", text], capture_output=True, env=Reader(tmp_path).env, check=False)
    assert (done.returncode, done.stderr) == (0, b""), page.name


@pytest.mark.parametrize(("page", "text"), blocks("json"))
def test_json_is_json(page, text):
    assert json.loads(text), page.name


@pytest.mark.parametrize(("page", "text"), blocks("toml"))
def test_toml_is_toml(page, text):
    assert tomllib.loads(text), page.name


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings], (
            anchor
        )


def test_every_page_is_in_the_readme_and_every_command_in_the_reference():
    readme, reference = (
        PAGES[0].read_text(encoding="utf-8"),
        (ROOT / "docs/command-line.md").read_text(encoding="utf-8"),
    )
    assert [page.name for page in PAGES[1:] if f"{page.relative_to(ROOT)})" not in readme] == []
    assert [name for name in NAMES if f"`{name}" not in reference] == []
    assert all(command.usage in help_text("myfolks") for command in COMMANDS)
