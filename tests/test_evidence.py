"""A short run of `scripts/evidence`, and for each trial a broken myfolks that it must catch."""

import os
import runpy
import subprocess
import sys
import textwrap
import zlib
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.command import ROOT

# Each is a trial, what it must report, and the code that breaks myfolks.
BREAKAGES = {
    "a record and its head are committed apart": (
        "kills",
        "the vault does not open",
        """
        def write_record(self, position, record, head):
            self._db.execute("update head set sealed = ?", (head,))
            self._db.commit()
            self._db.execute("insert into log values(?, ?)", (position, record))
        VaultFile.write_record, kills.STEPS, kills._KILLS = write_record, ["save"], 600
        """,
    ),
    "erase leaves the older versions": (
        "kills",
        "the erased text is in the decrypted vault or a version",
        """
        Shelf.drop_before, kills.STEPS, kills._KILLS = lambda *_: None, ["erase"], 1
        shim.IS_LOADED or setattr(kills, "_aimed", lambda _, step, __: [kills._Kill(step, 0, 10**7)])
        """,
    ),
    "an upgrade drops the log before it writes the snapshot": (
        "upgrade",
        "the vault does not open",
        """
        write = VaultFile.write_snapshot
        def write_snapshot(self, *parts):
            self._db.execute("delete from log")
            self._db.commit()
            time.sleep(0.2)
            self._db.execute("begin immediate")
            write(self, *parts)
        VaultFile.write_snapshot = write_snapshot
        """,
    ),
    "an upgrade indexes no line": (
        "upgrade",
        "a line is no longer found",
        """
        rebuild, upgrade._UPGRADES = Index.rebuild, 1
        Index.rebuild = lambda self, people, _, progress: rebuild(self, people, [], progress)
        """,
    ),
    "a failed commit is called a success": (
        "disks",
        "acknowledged, but is not on the disk",
        """
        def commit(self):
            with contextlib.suppress(sqlite3.Error):
                self._db.commit()
        VaultFile.commit, disks.STEPS, Plan.some = commit, ["save"], lambda _, cases, *__: cases[::4]
        """,
    ),
    "a writer drops a save": (
        "crowd",
        "the lines are not those acknowledged",
        """
        commit = SealedStore.commit
        SealedStore.commit = lambda self, change: "'read book7'" in repr(
            [getattr(edit.after, "text", "") for edit in change.edits]
        ) or commit(self, change)
        """,
    ),
    "the log is not checked against the head": (
        "damage",
        "a damaged vault gave a different notebook",
        """
        chain.Head.__ne__, tampering.flips = lambda *_: False, lambda *_: []
        """,
    ),
    "any code is accepted": (
        "secrets",
        "a wrong secret was accepted",
        """
        SealedVault.check_code = lambda *_: None
        """,
    ),
    "messages are compressed into a temporary file": (
        "leaks",
        "found in",
        """
        leaks.COMMAND = [sys.executable, "-c", '''if True:
            import io, sys, tempfile, zlib
            from myfolks.entrypoints.cli.main import run
            typed = sys.stdin.buffer.read()
            with tempfile.NamedTemporaryFile(delete=%s) as file:
                file.write(zlib.compress(typed))
            sys.stdin = io.TextIOWrapper(io.BytesIO(typed))
            run()
        ''' % shim.IS_LOADED]
        leaks._use = lambda watched, words, **_: watched.shell("new person Ada", f"remember Ada likes {words[2]}")
        """,
    ),
}

_WITH_A_BREAKAGE = """
import contextlib, sqlite3, sys, time
from evidence import bench
if bench.folder() is None:
    sys.exit(bench.run_again_inside())
from evidence import disks, kills, leaks, report, shim, tampering, upgrade
from evidence.trial import Plan
from myfolks.adapters.vault import chain
from myfolks.adapters.vault.file import VaultFile
from myfolks.adapters.vault.index import Index
from myfolks.adapters.vault.shelf import Shelf
from myfolks.adapters.vault.store import SealedStore
from myfolks.adapters.vault.vault import SealedVault
{}
sys.exit(report.main(sys.argv[1:], bench.folder()))
"""


def quickly(*command):
    settings = os.environ | {"PYTHONPATH": str(ROOT / "benchmarks")}
    command = [*command, "--quick", "--seed", "1"]
    return subprocess.run(command, env=settings, capture_output=True, text=True, timeout=600, check=False)


@pytest.fixture(scope="module")
def runs():
    """Two at a time, since a run often waits for the disk."""
    with ThreadPoolExecutor(2) as pool:
        started = {"sound": pool.submit(quickly, ROOT / "scripts/evidence")}
        for name, (trial, _, code) in BREAKAGES.items():
            program = _WITH_A_BREAKAGE.format(textwrap.dedent(code))
            started[name] = pool.submit(quickly, sys.executable, "-P", "-c", program, trial)
        yield started


def test_a_short_run_loses_nothing(runs):
    ran = runs["sound"].result()
    assert ran.returncode == 0, ran.stdout + ran.stderr
    rows = [line.split(" | ") for line in ran.stdout.splitlines() if line.startswith("| ")]
    assert [len(row) for row in rows] == [4] * 8


@pytest.mark.parametrize("breakage", BREAKAGES)
def test_a_broken_myfolks_is_caught(runs, breakage):
    ran, (trial, problem, _) = runs[breakage].result(), BREAKAGES[breakage]
    assert (ran.returncode, "**FAILED**" in ran.stdout) == (1, True), ran.stdout + ran.stderr
    assert any(line.startswith(f"- {trial}: ") and problem in line for line in ran.stderr.splitlines()), ran.stderr


@pytest.mark.parametrize(
    "hidden",
    [
        b"MARMALADE",
        "Marmalade".encode("utf-16"),
        zlib.compress(b"x" * 99 + zlib.compress(b"marmalade " * 9)),
        zlib.compress(b"marmalade " * 9)[:-4],
    ],
    ids=["capitals", "UTF-16", "zlib twice", "zlib cut short"],
)
def test_the_search_finds_a_disguised_word(hidden):
    found_in = runpy.run_path(str(ROOT / "benchmarks/evidence/searching.py"))["found_in"]
    assert found_in(b"\x78\x9c before" + hidden, ["marmalade", "walnut"]) == {"marmalade"}
