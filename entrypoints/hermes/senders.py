"""What Hermes knows of a sender. It has no owner and no one list of whom it lets in, so that is pieced together."""

from collections.abc import Iterator, Mapping

from ...domain.chats.admission import Share, Visit
from ...domain.model.access import Chat, Sender
from . import host, reading
from .private import Name, find

_EVERYONE = "*"


def chat_of(source: host.Source, bot: str | None) -> Chat:
    return Chat(source.platform.value, str(source.user_id or ""), str(source.chat_id), source.thread_id, bot)


def visit_of(
    gateway: host.Gateway, source: host.Source, bot: str | None, shared: Mapping[Sender, Share]
) -> Visit | None:
    """None for a stranger: anyone whom Hermes does not let in."""
    chat, is_authorised = chat_of(source, bot), find(gateway, Name.IS_AUTHORISED)
    with host.as_profile(bot):
        if not chat.user_id or getattr(source, "is_bot", False):
            return None
        # Where Hermes cannot be asked, nobody is taken for the owner, but a pairing and a grant still name one id.
        if is_authorised and is_authorised(source) is not True:
            return None
        is_the_only_one = bool(is_authorised) and set(_everyone_let_in(gateway, source, bot)) == {chat.sender}
    return Visit(chat, reading.is_private(source), is_the_only_one, shared)


def _everyone_let_in(gateway: host.Gateway, source: host.Source, bot: str | None) -> Iterator[Sender]:
    """The same person on two platforms counts as two, since nothing shows that they are the same."""
    here, store_for = source.platform.value, find(gateway, Name.PAIRING_STORE_FOR)
    store = store_for(source) if store_for else getattr(gateway, "pairing_store", None)
    approved = store.list_approved() if store else [{"platform": here, "user_id": _EVERYONE}]
    senders = [(paired["platform"], paired["user_id"]) for paired in approved]
    senders += [(here, sender) for sender in (*_let_in_by("GATEWAY"), *_let_in_by(here.upper()))]
    for platform, adapter in host.bots(gateway).get(bot, {}).items():
        allowed = (getattr(adapter.config, "extra", None) or {}).get("allow_from") or []
        listed = allowed if isinstance(allowed, list) else str(allowed).split(",")
        senders += [(platform.value, sender) for sender in (*listed, *_let_in_by(platform.value.upper()))]
    return (Sender.of(platform, sender) for platform, sender in senders if str(sender).strip())


def _let_in_by(prefix: str) -> list[str]:
    is_open = host.setting(f"{prefix}_ALLOW_ALL_USERS").lower() in ("true", "1", "yes")
    if is_open or host.setting(f"{prefix}_ALLOWED_ROLES"):
        return [_EVERYONE]
    return host.setting(f"{prefix}_ALLOWED_USERS").split(",")
