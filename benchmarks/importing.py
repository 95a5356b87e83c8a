"""Times `myfolks import` beside vobject parsing the same file, and gives the import's peak memory.

.venv/bin/python benchmarks/importing.py [PEOPLE ...]
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import vobject

_GIVEN = ["Aiko", "Ben", "Chidi", "Dana", "Elif", "Finn", "Gita", "Hugo", "Ines", "Jada", "Kofi", "Lena"]
_SYLLABLES = ["al", "bor", "cu", "den", "el", "fa", "gri", "hol", "is", "jun", "ka", "lor", "mi", "nov", "ost", "pe"]


def address_book(people: int) -> str:
    rng, cards = random.Random(1), []  # noqa: S311 - made-up people
    for number in range(people):
        given, family = rng.choice(_GIVEN), "".join(rng.choices(_SYLLABLES, k=5)).title()
        cards.append(
            f"BEGIN:VCARD\r\nVERSION:3.0\r\nUID:{number}\r\nFN:{given} {family}\r\nN:{family};{given};;;\r\n"
            f"TEL;TYPE=CELL:+44 7700 {number:06}\r\nEMAIL:{given}.{number}@example.org\r\n"
            f"ADR;TYPE=HOME:;;{rng.randint(1, 200)} Mill Lane;Leeds;;LS1 4AB;\r\n"
            f"BDAY:{rng.randint(1940, 2010)}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}\r\nEND:VCARD\r\n"
        )
    return "".join(cards)


def seconds_and_megabytes_to_import(file: Path) -> tuple[float, float]:
    command = [
        str(Path(sys.executable).with_name("myfolks")),
        "--home",
        str(file.with_name("home")),
        "import",
        str(file),
    ]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:  # noqa: S603 - our own command
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("the import failed")
    return time.perf_counter() - started, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.null.Keyring"  # leaves no key in the real keychain
    for people in map(int, sys.argv[1:] or (5_000, 50_000)):
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "contacts.vcf")
            file.write_text(text := address_book(people), newline="")
            seconds, megabytes = seconds_and_megabytes_to_import(file)
            started = time.perf_counter()
            for _ in vobject.readComponents(text):
                pass
            parsing = time.perf_counter() - started
        figures = f"import {seconds:.1f} s, {megabytes:.0f} MB; vobject {parsing:.1f} s; {seconds / parsing:.2f} times"
        print(f"{people:,} people: {figures}")


if __name__ == "__main__":
    main()
