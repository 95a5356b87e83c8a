"""The real use cases on an in-memory store, with a clock that the test moves."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path

from dependency_injector import providers
from myfolks.adapters.data_files import load_sentences
from myfolks.adapters.language_files import load_language
from myfolks.adapters.vault.memory import MemoryStore
from myfolks.domain.admin.admission import Chats
from myfolks.domain.admin.recovery import Setup
from myfolks.domain.imports.accounts import Connections
from myfolks.domain.model.access import Caller, Role
from myfolks.domain.model.voice import Voice
from myfolks.domain.replies.help import help_on_verbs
from myfolks.entrypoints.container import Container

START = datetime(2026, 3, 4, 9, 12, tzinfo=UTC)  # a Wednesday
OWNER = Caller(Role.OWNER, "terminal")
IN_CHAT = Caller(Role.OWNER_IN_CHAT, "telegram")
AT_PROMPT = Voice(load_sentences())
HELP = help_on_verbs(AT_PROMPT)

language = cache(load_language)


class StoppedClock:
    def __init__(self, at=START):
        self.at = at

    def now(self):
        return self.at

    def advance(self, **amount):
        self.at += timedelta(**amount)


class ReadyVault:
    """Stands beside the in-memory store, which has no keys to set up."""

    def exists(self):
        return True

    def connections(self):
        return Connections()

    def chats(self):
        return Chats()

    def clients(self):
        return ()

    def last_backup(self):
        return None

    def needs_setup(self):
        return False

    def setup(self):
        return Setup(START, "terminal", was_shown=True)


class Folks:
    """In memory, unless given a home."""

    def __init__(self, home=None):
        self.clock = StoppedClock()
        self.container = Container(home=home or Path("unused"))
        self.container.clock.override(providers.Object(self.clock))
        self.container.language.override(providers.Object(language()))
        if home is None:
            self.container.store.override(providers.Object(MemoryStore(language())))
            self.container.vault.override(providers.Object(ReadyVault()))
            self.container.copies.override(providers.Object(ReadyVault()))

    def say(self, words, caller=OWNER, voice=AT_PROMPT):
        return self.container.conversation().say(words, caller, voice)

    def do(self, *messages):
        for words in messages:
            reply = self.say(words)
            assert reply.kind == "done", reply.text
        return reply

    def add(self, name, *lines):
        self.do(f"new person {name}", *(f'remember "{name}" {line}' for line in lines))
        return self

    def lines(self, words, caller=OWNER):
        return texts(self.say(words, caller))

    def names(self):
        return [person.name for person in self.say("people").people]

    def changes(self):
        with self.container.store().unit() as unit:
            return unit.notebook.last_ids().change

    def close(self):
        self.container.store().close()


def texts(reply):
    return [line.text for line in reply.lines]


def typed(folks, *messages, caller=OWNER):
    """As a person would, for whom a plain statement is saved at once. Gives the last reply."""
    for words in messages:
        reply = folks.say(words, caller, replace(AT_PROMPT, autosave=True))
    return reply


def labels(reply):
    return [choice.label for choice in reply.choices]
