"""Decides as whom a chat message is carried out, if at all, and reads the settings that grant that."""

import re
from collections.abc import Collection, Mapping
from dataclasses import field

from ..model.access import TRUSTED_PLATFORMS, Caller, Chat, Right, Role, Sender
from ..model.errors import MyfolksError
from ..model.records import OWNER
from ..model.value import Value
from ..replies.phrases import excerpt, listed
from ..text.words import tag_key
from .addressing import WAKE_WORD

_WAKE_WORD = re.compile(r"(?=.*[^\W\d])[^\s/](?:[^\n]{0,38}\S)?")
_GRANT = re.compile(r"([a-z_]+):([^\s:*]+):(read|add)((?::[^\s:]+)*)", re.IGNORECASE)
_ON, _OFF = ("true", "on", "yes", "1"), ("false", "off", "no", "0", "")
_ROLES = {"read": Role.READER, "add": Role.ADDER}


class Share(Value):
    role: Role
    tags: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.role.name.lower() + (f", only people tagged {' or '.join(self.tags)}" if self.tags else "")


class Visit(Value):
    """What the host says of someone whom it lets in."""

    chat: Chat
    is_private: bool
    is_the_only_one: bool
    """The host lets in nobody else."""
    shared: Mapping[Sender, Share] = field(default_factory=dict)

    @property
    def may_be_taken_for_the_owner(self) -> bool:
        return self.is_the_only_one and self.chat.sender not in self.shared


def wrong_place(visit: Visit) -> MyfolksError | None:
    if not visit.is_private:
        return MyfolksError("myfolks answers only its owner, in a private chat.")
    if visit.chat.platform not in TRUSTED_PLATFORMS:
        return MyfolksError("myfolks does not answer here, because this app cannot prove who is speaking.")
    return None


def check_the_place(visit: Visit) -> None:
    if refusal := wrong_place(visit):
        raise refusal


def caller_for(visit: Visit, paired: Collection[Sender], program: str) -> Caller:
    """Once anyone is paired, nobody is taken for the owner any more."""
    check_the_place(visit)
    chat, sender = visit.chat, visit.chat.sender
    if sender in paired or (not paired and visit.may_be_taken_for_the_owner):
        return Caller(Role.OWNER_IN_CHAT, chat.platform, OWNER, chat)
    if share := visit.shared.get(sender):
        return Caller(share.role, chat.platform, str(sender), chat, share.tags)
    raise MyfolksError(
        f"myfolks answers only its owner, and those it is shared with. You are {sender}. "
        f"If you are the owner, run “{program} pair” in a terminal."
    )


def unreadable(program: str) -> MyfolksError:
    """For anyone who may not be the owner: the cause names paths and keys."""
    return MyfolksError(f"myfolks cannot open its vault. The owner can see why with “{program} status” in a terminal.")


def check_import(caller: Caller, *, is_first_hand: bool) -> None:
    if not caller.may(Right.MANAGE):
        raise MyfolksError("Only the owner can import contacts.")
    if not is_first_hand:
        raise MyfolksError("That was forwarded or edited, so nothing was imported. Send the file yourself.")


class ChatSettings(Value):
    """A bad value is reported, and grants nothing."""

    wake_word: str = WAKE_WORD
    shared: Mapping[Sender, Share] = field(default_factory=dict)
    problems: tuple[str, ...] = ()
    ai_tool: bool = False
    memory_index: bool = False
    capture: bool = False
    autosave: bool = True


def read_settings(values: object) -> ChatSettings:
    if not isinstance(values, Mapping):
        return ChatSettings(problems=() if values is None else ("The settings are not a list of names and values.",))
    problems: list[str] = []
    wake_word = _wake_word(values.get("wake_word", WAKE_WORD), problems)
    shared = _shared(values.get("shared_people"), problems)
    ai_tool, memory_index, capture = (
        _switch(x, values.get(x), problems) for x in ("ai_tool", "memory_index", "capture")
    )
    autosave = _switch("autosave", values.get("autosave", True), problems)
    return ChatSettings(wake_word, shared, tuple(problems), ai_tool, memory_index, capture, autosave)


def _switch(name: str, value: object, problems: list[str]) -> bool:
    word = str(value or "").strip().lower()
    if word not in _ON + _OFF:
        problems.append(f"The setting {name} is ignored, and stays off. It must be true or false.")
    return word in _ON


def _wake_word(value: object, problems: list[str]) -> str:
    """Hermes stores “off” as false. After a bad value the usual word stays ours, so that habit leaks nothing."""
    if value is None or value is False or (isinstance(value, str) and not value.strip()):
        return ""
    if isinstance(value, str) and _WAKE_WORD.fullmatch(value.strip()):
        return value.strip()
    problems.append(
        f"The setting wake_word is ignored, and stays “{WAKE_WORD}”. It must be empty, or up to 40 characters on one "
        "line, with a letter in them and no “/” at the start."
    )
    return WAKE_WORD


def _shared(value: object, problems: list[str]) -> dict[Sender, Share]:
    shared: dict[Sender, Share] = {}
    # A list that is given to `hermes config set` is stored as its text.
    listing = " ".join(map(str, value)) if isinstance(value, list) else str(value or "")
    for entry in re.findall(r"[^\s,;\[\]\"']+", listing):
        grant = _GRANT.fullmatch(entry)
        if grant and grant[1].lower() in TRUSTED_PLATFORMS:
            platform, id_, access, tags = grant.groups()
            sender, share = Sender.of(platform, id_), Share(_ROLES[access.lower()], tuple(tags.split(":")[1:]))
            earlier = shared.get(sender, share)
            if earlier.tags and share.tags and not _in_common(earlier.tags, share.tags):
                problems.append(
                    f"In the setting shared_people, the tags of “{excerpt(entry)}” are ignored: an earlier entry "
                    "gives that person others. Put all their tags in one entry."
                )
            shared[sender] = _lesser(earlier, share)
            continue
        why = (
            f"only {listed(TRUSTED_PLATFORMS)} can prove who is speaking"
            if grant
            else "write platform:sender-id:read or platform:sender-id:add, and after it any tags, as in :book-club"
        )
        problems.append(f"In the setting shared_people, “{excerpt(entry)}” grants nothing: {why}.")
    return shared


def _lesser(one: Share, other: Share) -> Share:
    """Of two grants to one sender, neither widens the other."""
    role = one.role if one.role is other.role else Role.READER
    return Share(role, _in_common(one.tags, other.tags) or one.tags or other.tags)


def _in_common(tags: tuple[str, ...], others: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(tag for tag in tags if tag_key(tag) in map(tag_key, others))
