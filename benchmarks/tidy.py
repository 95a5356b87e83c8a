"""Times `tidy` and its “Merge all” on made-up people. Give it their number, such as 5000."""

import sys
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path

from myfolks.adapters.sources.files import ContactFile
from myfolks.benchmarks.made_up import address_book
from myfolks.domain.model.access import Caller, Role
from myfolks.domain.model.voice import Voice
from myfolks.domain.replies.reply import Reply
from myfolks.entrypoints.container import Container


def measure(title: str, book: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        container = Container(home=Path(folder) / "home")
        container.importing().run([ContactFile(Path("contacts.vcf"), content=book.encode())], container.voice())
        with container.store().unit() as unit:
            ids = unit.notebook.last_ids()
        print(f"{title}: {ids.person:,} people, {ids.line:,} lines")

        def timed(label: str, words: str, voice: Voice) -> Reply:
            start = time.process_time()
            reply = container.conversation().say(words, Caller(Role.OWNER, "terminal"), voice)
            print(f"  {label}: {time.process_time() - start:.1f} s of processor time; {reply.kind} {reply.counts}")
            return reply

        timed("a page", "tidy", container.voice(page_size=30))
        first = timed("whole", "tidy", container.voice(is_whole=True)).choices[0]
        if first.label.startswith("Merge all"):
            timed(first.label, first.say, container.voice())
            timed("undo", "undo", container.voice())
        container.store().close()


def _cards(fields: list[str]) -> str:
    return "".join(f"BEGIN:VCARD\r\nVERSION:3.0\r\n{one}\r\nEND:VCARD\r\n" for one in fields)


if __name__ == "__main__":
    people = int(sys.argv[1])
    with_homes = address_book(people, datetime.now(UTC)).replace("END:", "ADR;TYPE=HOME:;;4 Oak St;Leeds;;;\r\nEND:")
    measure("An address book", with_homes)
    measure("One name, all different", _cards([f"FN:Sam Lee\r\nTEL:+44 7700 9{n:05}" for n in range(people)]))
    measure("One name, no conflict", _cards([f"FN:Sam Lee\r\nNOTE:lent me book {n}" for n in range(people)]))
