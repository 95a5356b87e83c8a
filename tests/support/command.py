"""The installed command, in a process of its own."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMMAND = str(Path(sys.executable).with_name("myfolks"))
UV = shutil.which("uv", path=Path(sys.executable).parent)  # scripts/test puts it there


def run(home, *arguments, stdin=b"", **options):
    command = [COMMAND, "--home", home, *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, timeout=120, check=False, **options)


def reply_to(home, *arguments, **options):
    done = run(home, "--json", *arguments, **options)
    assert done.stderr == b""
    return json.loads(done.stdout)


def open_shell(home):
    command = [COMMAND, "--home", home, "--json", "shell"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)


def tell(shell, words):
    """None once the shell has died."""
    try:
        shell.stdin.write(json.dumps({"say": words}).encode() + b"\n")
        return json.loads(shell.stdout.readline())
    except (OSError, ValueError):
        return None


def vcards(path, *cards):
    """Each card is the text of its properties."""
    text = "".join(f"BEGIN:VCARD\nVERSION:3.0\n{card}\nEND:VCARD\n" for card in cards)
    path.write_bytes(text.replace("\n", "\r\n").encode())
    return path


def commit_checkout(folder):
    """A git repository of what the working tree holds now, committed or not."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes((ROOT / name).read_bytes())
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "--all"], ["commit", "--message", "Test"]):
        subprocess.run([*git, *step], cwd=folder, check=True, capture_output=True)
    return folder
