"""Plants one fault at a time in a copy of the code, and ends with an error unless the tests catch each.

.venv/bin/python benchmarks/faults.py [WORD]    # only the files whose path holds the word
"""

import compileall
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import cache_from_source
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]

_IS_THE_COPY = "test_the_copy"
_ACCESS = ("domain/test_access", "domain/test_callers", "domain/test_teams", "domain/test_agents")
_NAMES = ("domain/test_names", "domain/test_access", "domain/test_saving")
_UNDO = ("domain/test_undo", "domain/test_access", "domain/test_proposals", "test_transcripts")


class Fault(NamedTuple):
    path: str
    right: str
    wrong: str
    tests: tuple[str, ...]


def _in(path: str, tests: tuple[str, ...], *swaps: tuple[str, str]) -> Iterator[Fault]:
    return (Fault(f"domain/{path}", right, wrong, tests) for right, wrong in swaps)


FAULTS = (
    *_in(
        "model/access.py",
        _ACCESS,
        ("OWNER_IN_CHAT: Visibility.PRIVATE", "OWNER_IN_CHAT: Visibility.HIDDEN"),
        ("get(self.role, Visibility.ORDINARY)", "get(self.role, Visibility.PRIVATE)"),
        ("State.FORGOTTEN: Right.MANAGE", "State.FORGOTTEN: Right.LOOK_UP"),
        ("State.REPLACED: Right.SEE_REPLACED", "State.REPLACED: Right.LOOK_UP"),
        ("READER: frozenset({Right.LOOK_UP})", "READER: frozenset({Right.LOOK_UP, Right.SEARCH})"),
        ("- {Right.ERASE, Right.ERASE_WITHOUT_CODE,", "- {Right.ERASE_WITHOUT_CODE,"),
        ("self.relays_the_owner and not self.tags", "True"),
    ),
    *_in(
        "notebook/view.py",
        _ACCESS,
        ("        if self._caller.may(Right.MANAGE):", "        if True:"),
        ("if person.forgotten or", "if False or"),
        ("not self._tags or not", "True or not"),
        ("filterfalse(self._private_names.include, found)", "found"),
        ("not self._caller.may(Right.MANAGE) and self._was_forgotten(line)", "False"),
        ("if self.person(link.far_end(near_end)) is None:", "if False:"),
        ("self._seen(self._notebook.line(link.line_id))", "self._notebook.line(link.line_id)"),
        (" and self._caller.sees_lines(visibility, state)", ""),
        ("(line := self._seen(line)) is None", "line is None"),
    ),
    *_in(
        "people/who.py",
        _NAMES,
        ("Match.OWNER) and len(mention.people) == 1", "Match.OWNER) and len(mention.people) >= 1"),
        ("in (Match.EXACT, Match.OWNER) and", "in (Match.EXACT, Match.OWNER, Match.CLOSE) and"),
        ("in (Match.EXACT, Match.OWNER) and", "in (Match.EXACT, Match.OWNER, Match.OTHER_SURNAME) and"),
        ("for end in range(last, first, -1):", "for end in range(first + 1, last + 1):"),
        ("surnames=leading or message[end - 1].possessive", "surnames=True"),
        ("int(number)) if turn.caller.may(Right.MANAGE) else None", "int(number))"),
        (
            "[p for p in people if p.name == typed] or [p for p in people if is_whole_name(p, words)] or people",
            "people",
        ),
        ("if language.is_listed_name(word.key) or (", "if False and ("),
    ),
    *_in("actions/choosing.py", _NAMES, ("as_of is not None and not turn", "False and not turn")),
    *_in(
        "people/doubts.py",
        _NAMES,
        ("if not turn.caller.may(Right.MANAGE) or len(word.key) < 2", "if len(word.key) < 2"),
        ("return doubt if turn.caller.may(Right.MANAGE) else", "return doubt if True else"),
        ("elif last > mention.last or _reads_as", "elif _reads_as"),
    ),
    *_in(
        "notebook/undo.py",
        _UNDO,
        ("if e.author == author and e.action", "if e.action"),
        (" and e.action is not Action.UNDO)", ")"),
        ("if entry.author == author and entry.target is None:", "if False:"),
        ("if now != edit.after and target is None:", "if False:"),
        ("(now != edit.after or _has_more(notebook, now, own_records))", "now != edit.after"),
        ("if obstacle := target and _obstacle(notebook, target, own_records):", "if obstacle := None:"),
        ("elif current == made:", "elif True:"),
        ("if _is_a_merge(notebook, change):", "if False:"),
        ("isinstance(edit.record, Pair | Proposal)", "isinstance(edit.record, Pair)"),
    ),
)


def _first_failure(copy: Path, tests: tuple[str, ...]) -> str | None:
    """`python -m` puts the copy's folder first on the path. Random tests are left out, being slow to shrink."""
    command = [sys.executable, "-m", "pytest", "-xq", "--tb=no", "-m", "not hypothesis", "-p", "no:cacheprovider"]
    command += [f"myfolks/tests/{name}.py" for name in tests]
    ran = subprocess.run(command, cwd=copy.parent, capture_output=True, text=True, check=False)  # noqa: S603
    if ran.returncode == 0:
        return None
    if ran.returncode != 1 or not (
        failed := re.search(r"^FAILED \S*?(test_\w+\.py::[\w:]+)", ran.stdout, re.MULTILINE)
    ):
        sys.exit(f"pytest could not run {', '.join(tests)}:\n{ran.stdout}{ran.stderr}")
    return failed[1]


@contextmanager
def _planted(copy: Path, fault: Fault) -> Iterator[None]:
    path = copy / fault.path
    sound = path.read_text(encoding="utf-8")
    if sound.count(fault.right) != 1:
        sys.exit(f"{fault.path} must hold this exactly once: {fault.right}")
    _write(path, sound.replace(fault.right, fault.wrong))
    yield
    _write(path, sound)


def _write(path: Path, source: str) -> None:
    path.write_text(source, encoding="utf-8")
    # Bytecode is judged fresh by the size and the second of its source, and both may be the same.
    Path(cache_from_source(str(path))).unlink(missing_ok=True)


def _copy_into(folder: Path) -> Path:
    copy = folder / "myfolks"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "node_modules", "__pycache__"))
    compileall.compile_dir(copy, quiet=2)
    (copy / f"tests/{_IS_THE_COPY}.py").write_text(
        f"import myfolks\n\ndef test_the_copy_is_imported():\n    assert myfolks.__path__ == [{str(copy)!r}]\n",
        encoding="utf-8",
    )
    return copy


def main() -> None:
    chosen, missed = [fault for fault in FAULTS if "".join(sys.argv[1:]) in fault.path], 0
    if not chosen:
        sys.exit(f"No fault is in such a file. They are in {', '.join(sorted({fault.path for fault in FAULTS}))}.")
    with tempfile.TemporaryDirectory() as folder:
        copy = _copy_into(Path(folder).resolve())
        if failure := _first_failure(copy, (_IS_THE_COPY, *sorted({name for fault in chosen for name in fault.tests}))):
            sys.exit(f"With no fault planted, {failure} fails.")
        for fault in chosen:
            with _planted(copy, fault):
                failure = _first_failure(copy, fault.tests)
            missed += failure is None
            print(
                f"{fault.path}: {fault.right.strip()}",
                f"caught by {failure}" if failure else "MISSED",
                sep="\n    ",
                flush=True,
            )
    print(f"{len(chosen) - missed} of {len(chosen)} faults were caught.")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
