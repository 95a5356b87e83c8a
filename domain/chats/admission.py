"""Decides as whom a chat message is carried out, if at all."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from ..model.access import TRUSTED_PLATFORMS, Caller, Chat, Right, Role, Sender
from ..model.errors import MyfolksError
from ..model.records import OWNER


@dataclass(frozen=True, slots=True)
class Share:
    role: Role
    tags: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.role.name.lower() + (f", only people tagged {' or '.join(self.tags)}" if self.tags else "")


@dataclass(frozen=True, slots=True)
class Visit:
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
