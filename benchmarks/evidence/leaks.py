"""Marker words go through the installed command. After each run, all that it left behind is searched."""

import json
import subprocess
import sys
from dataclasses import dataclass, field
from os import environ
from pathlib import Path
from typing import Any

from . import homes, shim
from .searching import files_in, found_in
from .trial import Finding, Plan, Tally, require

COMMAND = [str(Path(sys.executable).with_name("myfolks"))]

_MARKERS = ("given name", "family name", "line", "question", "imported name", "note", "passphrase", "mistake")
_LOG_EVERYTHING = "import logging\nlogging.basicConfig(level=logging.NOTSET, filename={!r})\n"


@dataclass
class _Watched:
    folder: Path
    markers: dict[str, str]
    """What each word stands for."""
    tally: Tally = field(default_factory=Tally)

    def run(self, words: str, *typed: str, expecting: str = "done", home: str = "home") -> dict[str, Any]:
        """Every folder that a program might pick is inside the one that is searched."""
        room, tap = self.folder / "room", self.folder / "room" / "every write"
        settings = {name: value for name, value in environ.items() if not name.startswith(("XDG_", "HERMES_"))}
        settings |= dict.fromkeys(("HOME", "TMPDIR", "SQLITE_TMPDIR"), str(room))
        settings |= {"PYTHONPATH": str(self.folder), "PYTHONDONTWRITEBYTECODE": "1", shim.TAP: str(tap)}
        command = [*COMMAND, "--home", home, "--json", *words.split()]
        lines = "".join(f"{line}\n" for line in typed).encode()
        ran = subprocess.run(command, input=lines, capture_output=True, cwd=room, env=settings, check=False)
        reply: dict[str, Any] = json.loads(ran.stdout.splitlines()[-1]) if ran.stdout else {}
        if code := reply.get("recovery_code"):
            self.markers |= dict.fromkeys((code, code.replace("-", "")), "recovery code")
        self.tally.count("runs of the command")
        places = {str(path.relative_to(room)): data for path, data in files_in(room).items()}
        places |= {"standard error": ran.stderr, "a file's name": "\n".join(places).encode()}
        with self.tally.case(f"run {self.tally.counts['runs of the command']}"):
            for place, data in places.items():
                self.tally.count("bytes searched", len(data))
                found = sorted({self.markers[word] for word in found_in(data, self.markers)})
                require(not found, f"found in “{place}”: {', '.join(found)}")
            require(reply.get("kind") == expecting, f"expected {expecting}, and got: {reply.get('text')}")
        tap.unlink(missing_ok=True)
        return reply

    def shell(self, *messages: str, expecting: str = "done") -> dict[str, Any]:
        return self.run("shell", *(json.dumps({"say": words}) for words in messages), expecting=expecting)


def run(plan: Plan) -> Finding:
    rng = plan.random("markers")
    words = ["".join(rng.choice("bdfgkmprtvz") + rng.choice("aiou") for _ in range(6)) + "x" for _ in _MARKERS]
    watched = _Watched(plan.folder, dict(zip(words, _MARKERS, strict=True)))
    (plan.folder / "room").mkdir()
    (plan.folder / "sitecustomize.py").write_text(_LOG_EVERYTHING.format(str(plan.folder / "room" / "log")))
    with watched.tally.case("the commands"):
        _use(watched, words, thoroughly=plan.scale >= 0.1)
    tally = watched.tally
    where = ", every write to any file included" if shim.IS_LOADED else ""
    size = f"{len(watched.markers)} markers, {tally.listed('runs of the command', 'bytes searched')}{where}"
    return Finding(size, "none found, as UTF-8, as UTF-16 or in a zlib stream", tally)


def _use(watched: _Watched, words: list[str], *, thoroughly: bool) -> None:
    given, family, line, question, imported, note, passphrase, mistake = words
    name, folder = f"{given.title()} {family.title()}", watched.folder
    homes.write_contacts(folder / "contacts.vcf", [(f"Cleo {imported.title()}", note)])
    (folder / "broken.vcf").write_text(f"{mistake}\0")
    shown = watched.shell(
        f"new person {name}",
        f"remember {name} likes {line}",
        f"does {name} like {question}?",
        f"forget {name} 99 {mistake}",
        f"remember {name} {mistake * 2000}",
        "import ../contacts.vcf",
        "import ../broken.vcf",
        f"find {line}",
        f"Cleo {imported}",
        expecting="card",
    )
    require(note in shown["text"], "the marker was never imported")
    code = watched.run("setup")["recovery_code"]
    watched.run("backup", code, passphrase)
    backup = next((folder / "room").glob("*.mfbk")).name
    watched.run(f"restore {backup}", passphrase, code, "REPLACE")
    watched.shell(f"erase Cleo {imported}", "1", f"erase {name} 1", "1")
    if thoroughly:
        watched.run(f"remember {name} keeps {line}")
        watched.run(f"what does {name} keep?", expecting="answer")
        watched.run(f"restore {backup}", mistake, expecting="error")
        watched.run(f"restore {backup}", passphrase, home="elsewhere")
        watched.run("new-code", mistake, expecting="error")
        code = watched.run("new-code", code)["recovery_code"]
        (folder / "room" / homes.KEY).unlink()
        watched.run(f"remember {name} sells {line}", expecting="error")
        watched.run("recover", code)
        homes.sql(folder / "room" / homes.VAULT, "delete from snapshot")
        watched.run(f"does {name} like {question}?", expecting="error")
        watched.run(f"restore {backup}", passphrase, code, "REPLACE")
