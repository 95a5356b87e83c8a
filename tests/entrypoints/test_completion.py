"""The scripts, in the real shells. Tab is pressed in bash and zsh, and fish is asked what Tab would offer."""

import os
import shutil
import subprocess

import pytest
from myfolks.domain.replies.help import NAMES
from support.command import reply_to, run
from support.folks import HELP
from support.terminal import terminal

SHELLS = ("bash", "zsh", "fish")
# What is typed, and what Tab makes of its last word.
COMPLETED = {
    "remem": "remember",
    "--js": "--json",
    "--json --home folder backf": "backfill",
    "--home=folder vers": "versions",
    "--home fol": "folder",
    "bring b": "back",
    "help unali": "unalias",
    "move-key k": "keychain",
    "demo web --p": "--port",
    "connect carddav address --u": "--user",
    "clients add 'My agent' r": "read",
    "clients add agent read --tag work --t": "--tag",
    "import pho": "phone book.vcf",
    "import first.vcf pho": "phone book.vcf",
    "import first.vcf --dr": "--dry-run",
    "backup -o fol": "folder",
    "restore pho": "phone book.vcf",
}
LEFT_ALONE = ("remember Div", "Div", "remember pho", "web --port pho", "export first.vcf pho")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("completion")
    (folder / "folder").mkdir()
    (folder / "phone book.vcf").touch()
    reply_to(folder / ".home", "remember Divya is allergic to walnuts")
    for shell in SHELLS:
        (folder / f".{shell}").write_bytes(run(folder / ".home", "completion", shell).stdout)
    return folder


def environment(folder):
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", "MYFOLKS_HOME": str(folder / ".home")}


def program(shell):
    return shutil.which(shell) or pytest.skip(f"needs {shell}")


def after_tab(command, setup, folder, lines):
    """A function stands in for the program, and prints the last word that it is given."""
    with terminal(command, environment(folder), folder) as shell:
        shell.type(f'{setup}; n=0; myfolks() {{ n=$((n+1)); echo "got $n <${{@: -1}}>"; }}; echo ready$n')
        shell.wait_for("ready0")
        for number, line in enumerate(lines, 1):
            shell.type(f"myfolks {line}\t")
            shell.wait_until(lambda mark=f"got {number} <": ">" in shell.screen.partition(mark)[2])
            yield line, shell.screen.partition(f"got {number} <")[2].partition(">")[0].rstrip("/")


def offered_by_fish(folder, lines):
    script = "source .fish; for line in $argv; complete -C $line; echo ---; end"
    command = [program("fish"), "--no-config", "-c", script, *(f"myfolks {line}" for line in lines)]
    printed = subprocess.check_output(command, env=environment(folder), cwd=folder, text=True, timeout=60)
    return [[row.partition("\t")[0].rstrip("/") for row in rows.splitlines()] for rows in printed.split("---\n")[:-1]]


@pytest.mark.parametrize(
    ("shell", "options", "setup"),
    [
        ("bash", ["--norc", "--noprofile"], "source .bash"),
        ("zsh", ["-f"], "autoload -U compinit; compinit -u -D; source ./.zsh"),
        ("zsh", ["-f"], "mkdir .f; cp .zsh .f/_myfolks; fpath+=($PWD/.f); autoload -U compinit; compinit -u -D"),
    ],
    ids=["bash", "zsh, sourced", "zsh, from a file in fpath"],
)
def test_tab_completes_commands_and_files_but_no_name(folder, shell, options, setup):
    wanted = COMPLETED | {line: line.split()[-1] for line in LEFT_ALONE}
    assert dict(after_tab([program(shell), *options], setup, folder, wanted)) == wanted


def test_fish_offers_the_same(folder):
    lines = [*COMPLETED, *LEFT_ALONE]
    offered = dict(zip(lines, offered_by_fish(folder, lines), strict=True))
    assert {line: offered[line][0] for line in COMPLETED} == COMPLETED
    assert [word for line in LEFT_ALONE for word in offered[line]] == []


def test_every_command_and_verb_is_offered_first(folder):
    (offered,) = offered_by_fish(folder, [""])
    assert {word for word in offered if word[0] != "-"} == NAMES | {verb.name.split()[0] for verb in HELP.values()}


def test_the_script_is_the_same_with_or_without_a_vault(folder, home):
    assert reply_to(home, "completion", "bash")["text"] + "\n" == (folder / ".bash").read_text()
    assert not home.exists()


def test_another_shell_is_refused(home):
    reply = reply_to(home, "completion", "csh")
    assert (reply["kind"], "completion bash|zsh|fish" in reply["text"]) == ("error", True)
