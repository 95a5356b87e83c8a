"""myfolks in a process that stays open, as in a gateway."""

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import myfolks
from myfolks.adapters.data_files import load_sentences
from myfolks.adapters.language_files import load_chat_lists
from myfolks.domain.chats.addressing import Addressing
from myfolks.domain.model.access import Caller, Role
from myfolks.domain.model.voice import Voice
from myfolks.domain.replies.reply import Reply
from myfolks.entrypoints.container import Container

from ..people import SAVED, Case
from .command import import_into
from .serving import Side, expect, serve, timed

_PAGE = 30
_AS_A_PROGRAM = Caller(Role.OWNER, "python"), Voice(load_sentences(), is_whole=True)
_AS_A_CHAT = Caller(Role.OWNER_IN_CHAT, "telegram"), Voice(load_sentences(), "myfolks ", page_size=_PAGE)
_PAUSE_SECONDS = 0.01
_ORDINARY_MESSAGES = (
    "thanks!",
    "ok, send it",
    "/new",
    "My flight lands at nine. Is there a train after that?",
    "Hey, can you find a recipe for tonight?",
    "What will the weather be tomorrow?",
    "¿Puedes traducir esto al inglés? 🙂",
    "Please sum up these notes.\n" + "The meeting ran long, and nothing was settled. " * 40,
)


class Warm(Side):
    def load(self) -> None:
        self._container = Container(home=self.folder / "home")
        self._saved: list[Case] = []
        self._addressing = Addressing(load_chat_lists())
        self._say("help")

    def version(self) -> str:
        return myfolks.__version__

    def ask(self, case: Case) -> float:
        seconds, reply = timed(self._say, f"what is {case.name} allergic to?")
        expect(reply.kind == "answer" and _lines(reply) == [(case.name, case.line)], reply)
        return seconds

    def save(self, case: Case) -> float:
        seconds, reply = timed(self._say, f"remember {case.name} {SAVED}")
        expect(reply.kind == "done" and _lines(reply) == [(case.name, SAVED)], reply)
        self._saved.append(case)
        return seconds

    def undo(self, case: Case) -> float:
        if not self._saved:
            self.save(case)
        seconds, reply = timed(self._say, "undo")
        card = self._say(self._saved.pop().name)
        expect(reply.kind == "done" and len(card.lines) == 4 and SAVED not in card.text, f"{reply}\n{card}")
        return seconds

    def close_name(self, case: Case) -> float:
        return self._offering(case, case.misspelt)

    def close_surname(self, case: Case) -> float:
        return self._offering(case, case.misspelt_surname)

    def nameless_page(self, case: Case) -> float:
        return self._listing(case, _AS_A_CHAT, min(case.sufferers, _PAGE))

    def nameless_whole(self, case: Case) -> float:
        return self._listing(case, _AS_A_PROGRAM, case.sufferers)

    def wake_word(self, _: Case) -> float:
        """The mean of many, as one is too quick for the clock."""
        messages, words_for_us = _ORDINARY_MESSAGES * 250, self._addressing.words_for_us
        seconds, found = timed(lambda: [words_for_us(text) for text in messages])
        expect(set(found) == {None} and words_for_us("myfolks help") == "help", set(found))
        return seconds / len(messages)

    def waits_during_import(self, file: str, count: int, importer: str, about: dict[str, Any]) -> list[float]:
        """Each wait runs from when the question was due, so it counts the wait for the interpreter too."""
        case, waits = Case(**about), []
        self.ask(case)
        with ThreadPoolExecutor(1) as pool:
            importing = pool.submit(
                self._import_here if importer == "thread" else self._import_apart, Path(file), count
            )
            is_over = False
            while not is_over:
                is_over = importing.done()  # One more question follows, which may have to load the new snapshot.
                due = time.perf_counter() + _PAUSE_SECONDS
                time.sleep(_PAUSE_SECONDS)
                self.ask(case)
                waits.append(time.perf_counter() - due)
            importing.result()
        return waits

    def _import_here(self, file: Path, count: int) -> None:
        reply = self._container.importing().run([self._container.contact_file(file)], _AS_A_CHAT[1])
        expect(reply.counts.get("added") == count, reply)

    def _import_apart(self, file: Path, count: int) -> None:
        import_into(self.folder / "home", file, count)

    def _offering(self, case: Case, words: str) -> float:
        seconds, reply = timed(self._say, words)
        expect(reply.kind == "question" and any(case.name in choice.label for choice in reply.choices), reply)
        return seconds

    def _listing(self, case: Case, speaker: tuple[Caller, Voice], count: int) -> float:
        seconds, reply = timed(self._say, f"who is allergic to {case.allergen}?", speaker)
        expect([text for _, text in set(_lines(reply))] == [case.line] * count, reply)
        return seconds

    def _say(self, words: str, speaker: tuple[Caller, Voice] = _AS_A_PROGRAM) -> Reply:
        reply = self._container.conversation().say(words, *speaker)
        expect(reply.text, "an empty reply")  # The text is joined on demand, and that is part of the cost.
        return reply


def _lines(reply: Reply) -> list[tuple[str, str]]:
    return [(line.person, line.text) for line in reply.lines]


if __name__ == "__main__":
    serve(Warm)
