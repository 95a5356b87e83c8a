"""Tells the owner from everyone else. Hermes has no owner, so one is inferred when it lets in exactly one person."""

from enum import Enum, auto

from . import host

# Apps that vouch for a sender's id. In email, SMS or IRC anyone can claim to be anyone.
_TRUSTED_PLATFORMS = frozenset({"telegram", "discord", "slack", "whatsapp", "signal"})
_EVERYONE = "*"


class Standing(Enum):
    OWNER = auto()
    STRANGER = auto()
    """Hermes does not let them in."""
    IN_GROUP = auto()
    UNTRUSTED_PLATFORM = auto()
    ONE_OF_SEVERAL = auto()


def standing_of(gateway: host.Gateway, source: host.Source) -> Standing:
    platform = source.platform.value
    if not source.user_id or getattr(source, "is_bot", False) or not host.is_authorised(gateway, source):
        return Standing.STRANGER
    # Slack also calls a chat of several people a direct message. Only the id of a true one starts with D.
    if source.chat_type != "dm" or (platform == "slack" and not str(source.chat_id).startswith("D")):
        return Standing.IN_GROUP
    if platform not in _TRUSTED_PLATFORMS:
        return Standing.UNTRUSTED_PLATFORM
    is_only_one = _everyone_let_in(gateway, source) == {(platform, _plain(source.user_id))}
    return Standing.OWNER if is_only_one else Standing.ONE_OF_SEVERAL


def _everyone_let_in(gateway: host.Gateway, source: host.Source) -> set[tuple[str, str]]:
    """The same person on two platforms counts as two, since nothing shows that they are the same."""
    here = source.platform.value
    senders = host.paired_senders(gateway, source)
    senders += [(here, sender) for sender in _let_in_by("GATEWAY")]
    for platform, listed in {here: [], **host.listed_senders(gateway)}.items():
        senders += [(platform, sender) for sender in (*listed, *_let_in_by(platform.upper()))]
    return {(platform, _plain(sender)) for platform, sender in senders if sender.strip()}


def _let_in_by(prefix: str) -> list[str]:
    is_open = host.setting(f"{prefix}_ALLOW_ALL_USERS").lower() in ("true", "1", "yes")
    if is_open or host.setting(f"{prefix}_ALLOWED_ROLES"):
        return [_EVERYONE]
    return host.setting(f"{prefix}_ALLOWED_USERS").split(",")


def _plain(sender: object) -> str:
    """WhatsApp writes the number 4477 as +4477 in a list and as 4477@s.whatsapp.net in a message."""
    return str(sender).strip().removeprefix("+").removesuffix("@s.whatsapp.net")
