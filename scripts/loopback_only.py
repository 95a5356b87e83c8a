"""Runs a command with no network but loopback, where Linux allows it. Hermes always tries outside hosts."""

import os
import shutil
import socket
import struct
import subprocess
import sys

_UNSHARE = ["unshare", "--map-root-user", "--net"]
_INSIDE = "--inside"
_SET_INTERFACE_FLAGS, _UP = 0x8914, 1


def main(command: list[str]) -> None:
    if command[0] == _INSIDE:
        import fcntl

        with socket.socket() as handle:
            fcntl.ioctl(handle, _SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", _UP))
        command = command[1:]
    elif shutil.which("unshare") and subprocess.run([*_UNSHARE, "true"], check=False).returncode == 0:  # noqa: S603
        command = [*_UNSHARE, sys.executable, __file__, _INSIDE, *command]
    else:
        print("No network namespace here, so only the tests' own guard keeps Hermes on loopback.", flush=True)
    os.execvp(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])
