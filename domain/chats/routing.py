"""What a message for myfolks is: a pairing code, files of contacts, or words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from ..language.word_lists import ChatWords
from ..model.access import Caller, Right
from ..replies.reply import Reply, with_hint

FILE_NOT_SAVED = "myfolks keeps only words, so the file was not saved."

_WITH_A_CODE = re.compile(r"(\S+)\s+([0-9][-–0-9\s]*)\.?")


class File(Protocol):
    @property
    def holds_contacts(self) -> bool: ...

    @property
    def is_the_message_itself(self) -> bool: ...

    @property
    def is_only_replied_to(self) -> bool: ...


F = TypeVar("F", bound=File)


@dataclass(frozen=True, slots=True)
class PairingCode:
    """It is heard from someone who is not admitted yet."""

    digits: str


@dataclass(frozen=True)
class ContactFiles(Generic[F]):
    files: Sequence[F]


@dataclass(frozen=True, slots=True)
class Words:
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
