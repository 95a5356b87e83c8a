"""Times the reading of large made-up chat files, and gives its peak memory. No proposal is made.

.venv/bin/python benchmarks/backfill.py [MEGABYTES]
"""

import json
import random
import resource
import sys
import tempfile
import time
import uuid
import zipfile
from collections.abc import Iterator
from multiprocessing import get_context
from pathlib import Path

from myfolks.adapters.language_files import load_language
from myfolks.adapters.passages.files import PassageFile

_WORDS = "Mel Ben lunch garden moved to the a is in likes with café plan trip next week and of recipe 🎂".split()
_MESSAGES_IN_A_CONVERSATION = 20


def nodes() -> Iterator[str]:
    """The owner's 40 words and the assistant's 250, by turns."""
    rng, parent = random.Random(1), None  # noqa: S311 - made-up chats
    texts = {words: [" ".join(rng.choices(_WORDS, k=words)) for _ in range(500)] for words in (40, 250)}
    while True:
        for role, words in (("user", 40), ("assistant", 250)):
            name = str(uuid.UUID(int=rng.getrandbits(128)))
            message = {
                "id": name,
                "author": {"role": role, "name": None, "metadata": {}},
                "create_time": 1.7e9 + rng.random() * 1e7,
                "content": {"content_type": "text", "parts": [rng.choice(texts[words])]},
                "status": "finished_successfully",
                "metadata": {"request_id": name, "citations": [], "finish_details": {"type": "stop"}},
                "recipient": "all",
            }
            yield f'"{name}": ' + json.dumps({"id": name, "message": message, "parent": parent, "children": []})
            parent = name


def write_export(path: Path, size: int, messages: int) -> None:
    made_up = nodes()
    with path.open("wb") as file:
        while file.tell() < size:
            file.write((b", " if file.tell() else b"[") + b'{"title": "Chat", "mapping": {' + next(made_up).encode())
            for _ in range(messages - 1):
                if file.tell() >= size:
                    break
                file.write(b", " + next(made_up).encode())
            file.write(b"}}")
        file.write(b"]")


def write_long_line(path: Path, size: int) -> None:
    with path.open("w") as file:
        file.write('{"type": "user", "message": {"content": [{"type": "tool_result", "content": "')
        file.writelines("some text " * 1000 for _ in range(size // 10_000))
        file.write('"}]}}\n{"type": "user", "message": {"content": "Mel likes lunch."}}\n')


def read(title: str, path: Path) -> None:
    started = time.process_time()
    count = sum(1 for _ in PassageFile(path, language=load_language()).passages())
    seconds = time.process_time() - started
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"{title}: {count:,} passages, {seconds:.1f} s of processor time, {megabytes:.0f} MB")


def measure(title: str, path: Path) -> None:
    process = get_context("spawn").Process(target=read, args=(title, path))
    process.start()
    process.join()
    if process.exitcode:
        raise SystemExit("the reading failed")


def main() -> None:
    size = int(sys.argv[1] if sys.argv[1:] else 500) * 1000 * 1000
    with tempfile.TemporaryDirectory() as folder:
        file, packed = Path(folder, "conversations.json"), Path(folder, "export.zip")
        write_export(file, size // 100, _MESSAGES_IN_A_CONVERSATION)
        measure("a hundredth of the export", file)
        write_export(file, size, _MESSAGES_IN_A_CONVERSATION)
        measure("the export", file)
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.write(file, file.name)
        measure("zipped", packed)
        write_export(file, size, sys.maxsize)
        measure("as one conversation", file)
        write_long_line(file, size)
        measure("a transcript with one line of that size", file)


if __name__ == "__main__":
    main()
