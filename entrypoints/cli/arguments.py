"""Reads the command line. Most of it is free text, which argparse would take for options or quote in an error."""

from collections.abc import Sequence
from dataclasses import dataclass, field

HELP = """\
A private notebook about people. It quotes what you wrote, dated and sourced.

usage: {program} [OPTIONS] WORDS...
       {program} [OPTIONS] COMMAND

Try:
  {program} remember Divya is allergic to walnuts
  {program} Divya allergy
  {program} undo
  {program} help            everything you can say

Commands:
  shell                   a prompt: no quoting trouble, and nothing in your shell's history
  web [--port N]          the page, in a browser on this computer
  import FILE...          bring in vCard or CSV files, a folder of them, or a JSON export
    --dry-run             only say what that would do
  connect google          sign in to Google, read-only; then say: {program} sync
  connect carddav URL --user NAME
                          the same for iCloud, Fastmail, Nextcloud and others
  disconnect [ACCOUNT]    forget an account's password; its people stay

The vault:
  setup                   issue the recovery code, once
  status [--verify]       where the vault is and what it holds; --verify checks every sealed part
  backup [-o FILE|DIR]    write an encrypted backup, by default into your home folder
  versions                list the versions that are kept by themselves, one for each day
  restore FILE|VERSION    put back a backup, or a version by its number
  export FILE             write an unencrypted .json with everything, or a .vcf or .csv
  recover                 open a vault whose key is gone, with the recovery code
  new-code                replace the recovery code
  move-key keychain|file  keep the key in the system keychain, or in a file beside the vault

Chat apps, through Hermes:
  pair                    give a code that makes a private chat the owner's
  unpair [PLATFORM:ID]    take that back

Options:
  --home DIR    the vault's folder (default: $MYFOLKS_HOME, else Hermes's, else your data folder)
  --json        print each reply as one line of JSON; shell then reads {{"say": "words"}} lines
  --version     print the version
  -h, --help    print this
  --            take everything after this as words

Exit status: 0; 1 for an unsure answer, nothing found or a question; 2 for an error."""

_FLAGS = {"--json": "json", "--version": "version", "--help": "help"}


@dataclass
class Arguments:
    words: list[str] = field(default_factory=list)
    home: str | None = None
    json: bool = False
    version: bool = False
    help: bool = False
    problem: str = ""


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
