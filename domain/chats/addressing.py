"""Tells whether a chat message is for myfolks, and then whether it is a pairing code, files of contacts, or words."""

import re
from collections.abc import Iterable, Mapping, Sequence
from string import ascii_letters, ascii_lowercase
from typing import Generic, Protocol, TypeVar

from ..language.word_lists import ChatWords
from ..model.access import Caller, Right
from ..model.value import Value
from ..replies.reply import Reply, with_hint

WAKE_WORD = "myfolks"
SLASH_COMMANDS = ("myfolks", "contacts")

# A phone may put marks of direction before the text, and a full stop after the wake word.
_START = r"[\s\u200e\u200f\u2066-\u2069]*"
_END = r"(?:[,:;—]|[.!?–]+(?=\s)|[.!?]*$|(?=\s))"
_ONE_WORD = re.compile(r"\s*(?:([0-9]{1,3})|(\w+))[.!]?\s*")
FILE_NOT_SAVED = "myfolks keeps only words, so the file was not saved."

_WITH_A_CODE = re.compile(r"(\S+)\s+([0-9][-–0-9\s]*)\.?")


class Addressing:
    """Every chat message pays for this, so it is one match. `aliases` gives the words for other slash commands."""

    def __init__(self, lists: ChatWords, wake_word: str = WAKE_WORD, aliases: Mapping[str, str] | None = None) -> None:
        self.lists = lists
        self._commands = {**(aliases or {}), **dict.fromkeys(SLASH_COMMANDS, "")}
        ways = [rf"/(?P<command>{'|'.join(map(re.escape, self._commands))})(?:@\w+)?{_END}"]
        if wake_word:
            greetings = "|".join(map(re.escape, lists.before_the_wake_word))
            ways.append(rf"(?:@|(?:{greetings}),? )?" + r"\s+".join(map(re.escape, wake_word.split())) + _END)
        if wake_word.lower() == WAKE_WORD:
            ways.append(rf"{lists.corrected_wake_word}(?:\s*:|,?\s+(?={lists.plainly_a_command.pattern}))")
        self._match = re.compile(rf"{_START}(?:{'|'.join(ways)})", re.IGNORECASE).match
        self._ruled_out = _openings_other_than([wake_word, *lists.before_the_wake_word])
        self.prefix = f"{wake_word or '/' + SLASH_COMMANDS[0]} "

    def words_for_us(self, text: str) -> str | None:
        if text[:2] in self._ruled_out or (match := self._match(text)) is None:
            return None
        opening, rest = self._commands.get((match["command"] or "").lower(), ""), text[match.end() :].lstrip()
        return f"{opening} {rest}" if opening and rest else opening or rest

    def separate(self, joined: str) -> tuple[str, list[str]]:
        """Messages that were joined by line breaks: what came before ours, and the words of each of ours."""
        parts: list[list[str]] = [[]]
        for line in joined.split("\n"):
            if self._match(line):
                parts.append([])
            parts[-1].append(line)
        before, *ours = ("\n".join(lines) for lines in parts)
        return before, [self.words_for_us(text) or "" for text in ours]

    def is_a_bare_answer(self, text: str) -> bool:
        found = _ONE_WORD.fullmatch(text)
        return found is not None and (found[1] is not None or found[2].lower() in self.lists.bare_answers)


def _openings_other_than(words: Iterable[str]) -> frozenset[str]:
    """Any of these pairs of letters rules a message out, at a fraction of the cost of the pattern."""
    ours = {word[:2].lower() for word in words if word}
    if not all(len(opening) == 2 and opening.isascii() and opening.isalpha() for opening in ours):
        return frozenset()
    openings = (first + second for first in ascii_letters for second in f"{ascii_lowercase} '")
    return frozenset(opening for opening in openings if opening.lower() not in ours)


class File(Protocol):
    @property
    def holds_contacts(self) -> bool: ...

    @property
    def is_the_message_itself(self) -> bool: ...

    @property
    def is_only_replied_to(self) -> bool: ...


F = TypeVar("F", bound=File)


class PairingCode(Value):
    """It is heard from someone who is not admitted yet."""

    digits: str


class ContactFiles(Value, Generic[F]):
    files: Sequence[F]


class Words(Value):
    text: str
    may_ask_for_status: bool
    leaves_out_a_file: bool

    def asks_for_status(self, caller: Caller) -> bool:
        return self.may_ask_for_status and caller.may(Right.MANAGE)

    def with_notices(self, reply: Reply, caller: Caller, bad_settings: Sequence[str]) -> Reply:
        """Only the owner hears of bad settings, and `status` lists them already."""
        if caller.may(Right.MANAGE) and not self.may_ask_for_status:
            reply = with_hint(reply, "\n".join(bad_settings))
        return with_hint(reply, FILE_NOT_SAVED if self.leaves_out_a_file else "")


def route(text: str, files: Sequence[F], lists: ChatWords) -> PairingCode | ContactFiles[F] | Words:
    """A file that is only replied to was not sent to myfolks, unless the words ask for it."""
    if (attempt := _WITH_A_CODE.fullmatch(text.strip())) and attempt[1].lower() in lists.pair:
        return PairingCode("".join(filter(str.isdigit, attempt[2])))
    sent = [file for file in files if not file.is_only_replied_to or text.strip(" .!").lower() in lists.asks_for_a_file]
    contacts = [file for file in sent if file.holds_contacts]
    return ContactFiles(contacts) if contacts else as_words(text, lists, sent)


def as_words(text: str, lists: ChatWords, files: Sequence[File] = ()) -> Words:
    return Words(text, text.strip(" .").lower() in lists.status, not all(file.is_the_message_itself for file in files))
