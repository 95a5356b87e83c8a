"""A vault with another version's index is brought up to date once, and safely."""

import multiprocessing
import os
import signal

import pytest
from myfolks.adapters.vault.file import VaultFile
from myfolks.adapters.vault.index import Index
from support.command import COMMAND, run
from support.terminal import terminal
from support.vaults import Owner, thaw

ASKED, ANSWER = "who keeps bees?", ["keeps bees\nand sells the honey"]


@pytest.fixture
def old(home):
    thaw(home, "vault.db", "device.key")
    return home


def answer_and_archive(home):
    owner = Owner(home)
    try:
        with owner.container.store().unit() as unit:
            archive = unit.notebook.archive()
        return owner.lines(ASKED), archive
    finally:
        owner.close()


def test_the_index_is_rebuilt_by_the_first_opening_alone(old, mocker):
    rebuilds = mocker.spy(Index, "rebuild")
    first = answer_and_archive(old)
    assert (first[0], rebuilds.call_count) == (ANSWER, 1)
    written = (old / "vault.db").read_bytes()
    assert (answer_and_archive(old), rebuilds.call_count) == (first, 1)
    assert (old / "vault.db").read_bytes() == written


@pytest.mark.parametrize(("owner", "step"), [(Index, "add"), (VaultFile, "write_snapshot"), (VaultFile, "commit")])
def test_a_kill_during_it_loses_nothing(old, tmp_path, owner, step):
    def die_after_the_step():
        real = getattr(owner, step)
        setattr(owner, step, lambda *given: (real(*given), os.kill(os.getpid(), signal.SIGKILL)))
        answer_and_archive(old)

    process = multiprocessing.get_context("fork").Process(target=die_after_the_step)
    process.start()
    process.join()
    undisturbed = thaw(tmp_path / "other", "vault.db", "device.key").parent
    assert process.exitcode == -signal.SIGKILL
    assert answer_and_archive(old) == answer_and_archive(undisturbed)


def test_it_answers_where_the_new_index_cannot_be_written(old, mocker):
    before = (old / "vault.db").read_bytes()
    mocker.patch.object(VaultFile, "write_snapshot", side_effect=OSError(28, "No space left on device"))
    assert (answer_and_archive(old)[0], (old / "vault.db").read_bytes()) == (ANSWER, before)


def test_a_terminal_shows_a_bar_and_a_pipe_does_not(old, tmp_path):
    with terminal([COMMAND, "--home", str(old), ASKED]) as tty:
        tty.wait_for("sells the honey")
    piped = run(thaw(tmp_path / "other", "vault.db", "device.key").parent, ASKED)
    assert "Bringing the index up to date" in tty.screen
    assert (piped.stderr, b"sells the honey" in piped.stdout) == (b"", True)
