"""Reads the command line. Most of it is free text, which argparse would take for options or quote in an error."""

from collections.abc import Sequence

from ...adapters.data_files import load_sentences
from ...domain.model.voice import Voice
from ...domain.replies.help import COMMAND_GROUPS, OPTIONS

_HELP = """\
A private notebook about people. It quotes what you wrote, dated and sourced.

usage: {program} [OPTIONS] WORDS...
       {program} [OPTIONS] COMMAND

Try:
  {program} remember Divya is allergic to walnuts
  {program} Divya allergy
  {program} undo
  {program} help            everything you can say

{commands}

Options:
{options}
  --            take everything after this as words

Exit status: 0; 1 for an unsure answer, nothing found or a question; 2 for an error."""

_FLAGS = {"--json": "json", "--autosave": "autosave", "--version": "version", "--help": "help"}


def help_text(program: str) -> str:
    def row(usage: str, summary: str) -> str:
        return f"  {usage:24}{summary}" if len(usage) < 24 else f"  {usage}\n{'':26}{summary}"

    voice, groups = Voice(load_sentences()), []
    for group, commands in COMMAND_GROUPS.items():
        rows = (row(command.usage, command.summary(voice)) for command in commands)
        groups.append("\n".join([voice.phrase(f"terminal_group.{group}") + ":", *rows]))
    options = (f"  {usage:14}" + voice.phrase(f"option.{usage}") for usage in OPTIONS)
    return _HELP.format(program=program, commands="\n\n".join(groups), options="\n".join(options))


class Arguments:
    home: str | None = None
    json: bool = False
    autosave: bool = False
    version: bool = False
    help: bool = False
    problem: str = ""

    def __init__(self) -> None:
        self.words: list[str] = []


def parse(argv: Sequence[str]) -> Arguments:
    """A late --home or --json counts, so that it is not saved as text into another vault. A second one is text."""
    found, rest = Arguments(), iter(argv)
    for argument in rest:
        if argument == "--":
            found.words += rest
        elif _is_text(argument, found):
            found.words.append(argument)
        elif argument in _FLAGS or (argument == "-h" and not found.words):
            setattr(found, _FLAGS.get(argument, "help"), True)
        elif argument == "--home" or argument.startswith("--home="):
            found.home = argument.removeprefix("--home=") if "=" in argument else next(rest, "")
            if found.home in _FLAGS:
                setattr(found, _FLAGS[found.home], True)
            if not found.home or found.home.startswith("--"):
                found.problem = "--home needs a folder after it."
        elif argument.startswith("-") and argument[1:].lstrip("-")[:1].isalpha() and not found.words:
            found.problem = f"There is no option {argument.encode(errors='replace').decode()}. --help lists them."
        else:
            found.words.append(argument)
    return found


def _is_text(argument: str, found: Arguments) -> bool:
    if argument == "--json":
        return found.json and bool(found.words)
    if argument.partition("=")[0] == "--home":
        return found.home is not None and bool(found.words)
    return argument in _FLAGS and len(found.words) > 1
