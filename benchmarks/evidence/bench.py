"""Starts the trials with what this machine allows: the shim preloaded, and mounts that nobody else sees."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from os import environ
from pathlib import Path

_FOLDER, _MOUNTS = "MYFOLKS_EVIDENCE_FOLDER", "MYFOLKS_EVIDENCE_MOUNTS"
_UNSHARE = ["unshare", "--map-root-user", "--mount"]
_TMPFS = ["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs"]


def folder() -> Path | None:
    """None until `run_again_inside` has made one."""
    return Path(environ[_FOLDER]) if _FOLDER in environ else None


def can_mount() -> bool:
    return _MOUNTS in environ


def run_again_inside() -> int:
    """A library can be preloaded, and a namespace entered, only as a process starts."""
    with tempfile.TemporaryDirectory(prefix="myfolks-evidence-") as made:
        command, shim = [sys.executable, *sys.orig_argv[1:]], f"{made}/shim.so"
        settings = {_FOLDER: made, "PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring"}
        source = str(Path(__file__).with_name("shim.c"))
        if sys.platform == "linux" and _works("cc", "-shared", "-fPIC", "-o", shim, source, "-ldl", "-lrt"):
            settings["LD_PRELOAD"] = shim
        if _works(*_UNSHARE, *_TMPFS, made):
            command, settings[_MOUNTS] = [*_UNSHARE, *command], "yes"
        return subprocess.run(command, env=environ | settings, check=False).returncode


@contextmanager
def small_disk(place: Path) -> Iterator[None]:
    place.mkdir(exist_ok=True)
    subprocess.run([*_TMPFS, place], check=True)
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", place], check=True)


def remount(place: Path, mode: str) -> None:
    subprocess.run(["mount", "-o", f"remount,bind,{mode}", place], check=True)


def _works(*command: str) -> bool:
    return bool(shutil.which(command[0])) and not subprocess.run(command, capture_output=True, check=False).returncode
