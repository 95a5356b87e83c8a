"""Asks Hermes about itself: its home, its profiles, its settings and its gateway."""

import contextvars
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, Self

from ...domain.model.access import Chat
from ...domain.model.errors import MyfolksError
from ..home import HERMES_DATA
from .private import Name, find

Adapter = Any
Event = Any
Gateway = Any
Source = Any

LOCAL_PLATFORMS = ("local", "cli", "tui", "desktop")


class Place(NamedTuple):
    """As much of a message's source as Hermes tells the turn that answers it."""

    platform: str
    chat_id: str
    user_id: str
    profile: str

    @classmethod
    def of(cls, source: Source, bot: str | None) -> Self:
        profile = getattr(source, "profile", None) or bot or ""
        return cls(source.platform.value, str(source.chat_id), str(source.user_id or ""), profile)


class HermesClock:
    """A gateway often runs on a server, and Hermes knows the owner's time zone."""

    def now(self) -> datetime:
        try:
            from hermes_time import now
        except ImportError:
            return datetime.now().astimezone()
        moment: datetime = now()
        return moment


def profile_folder(profile: str | None = None) -> Path:
    """Asked each time, because one gateway may serve several profiles."""
    if not profile:
        from hermes_constants import get_hermes_home

        return Path(get_hermes_home())
    from hermes_cli.profiles import get_profile_dir

    # Hermes itself falls back on the default profile, which would show one profile's people to another's chat.
    if not (folder := Path(get_profile_dir(profile))).is_dir():
        raise MyfolksError("This chat is routed to a Hermes profile that does not exist. Check profile_routes.")
    return folder


def home(profile: str | None = None) -> Path:
    return profile_folder(profile) / HERMES_DATA


def profile_in_scope() -> str | None:
    """None unless Hermes is at this moment acting for another profile than the process's own."""
    if (folder := profile_folder()) == contextvars.Context().run(profile_folder):
        return None
    return folder.name if folder.parent.name == "profiles" else "default"


def served_profiles(gateway: Gateway) -> list[str | None]:
    if not getattr(gateway.config, "multiplex_profiles", False):
        return [None]
    from hermes_cli.profiles import profiles_to_serve

    return [name for name, _ in profiles_to_serve(multiplex=True)]


@contextmanager
def as_profile(profile: str | None) -> Iterator[None]:
    """Inside, Hermes's configuration, allow lists and sign-ins are that profile's."""
    if not profile or (folder := profile_folder(profile)) == profile_folder():
        yield
    elif scope := find(sys.modules.get("gateway.run"), Name.PROFILE_SCOPE):
        with scope(folder):
            yield
    else:
        raise MyfolksError("This Hermes gives myfolks no way to keep profiles apart. Give this one its own gateway.")


def configuration() -> Mapping[str, Any]:
    from hermes_cli import config

    loaded: Mapping[str, Any] = (getattr(config, "load_config_readonly", None) or config.load_config)()
    return loaded


def setting(name: str) -> str:
    """One of Hermes's environment settings, read as Hermes reads it."""
    try:
        from agent.secret_scope import get_secret

        value = get_secret(name)
    except Exception:  # noqa: BLE001 - Hermes falls back on any failure too
        value = None
    return str(value or os.getenv(name, "")).strip()


def session_platform() -> str:
    """Releases between 0.19 and 0.23 tell a slash command where it came from only this way."""
    return session_value("PLATFORM")


def session_place() -> Place:
    return Place(*map(session_value, ("PLATFORM", "CHAT_ID", "USER_ID", "PROFILE")))


def session_value(name: str) -> str:
    return _session_variable(f"HERMES_SESSION_{name}")


def is_single_query() -> bool:
    """Newer releases mark the process that was started for one. A gateway that runs it has `is_finite_turn`."""
    return _session_variable("HERMES_SINGLE_QUERY_SESSION") == "1"


def is_finite_turn() -> bool | None:
    """Whether a one-shot client sent this turn, in whatever session. None if Hermes has such turns and will not say."""
    if (module := sys.modules.get("gateway.session_finite")) is None:
        return False
    try:
        return bool(find(module, Name.FINITE_TURN)())
    except Exception:  # noqa: BLE001 - renamed, or changed in shape
        return None


def launched_as(source: Source = None) -> str | None:
    """What opened this session of a newer gateway, such as "tui" or "oneshot". A slash command must give its source."""
    module = sys.modules.get("gateway.session_policy")
    policy = active() if (active := find(module, Name.ACTIVE_POLICY)) else None
    if policy is None and source is not None and (gateway := running_gateway()):
        policy = policy_for(gateway, source) if (policy_for := find(module, Name.POLICY_FOR)) else None
    return None if policy is None else str(policy.source)


def is_background_review() -> bool:
    """Such an agent takes the platform and the session of the one whose work it looks over."""
    asking = getattr(sys.modules.get("tools.skill_provenance"), "is_background_review", None)
    return bool(asking and asking())


def _session_variable(name: str) -> str:
    try:
        from gateway.session_context import get_session_env
    except ImportError:
        return ""
    return str(get_session_env(name) or "")


def give_a_title(session_id: str, title: str) -> None:
    """To a session that has none. No two may have the same."""
    from hermes_state import SessionDB

    with closing(SessionDB(profile_folder() / "state.db")) as sessions:
        if not sessions.get_session_title(session_id):
            sessions.set_session_title(session_id, f"{title} {session_id}")


def may_become_a_gateway() -> bool:
    return "gateway" in sys.argv or running_gateway() is not None or Path(sys.argv[0]).match("gateway/run.py")


def running_gateway() -> Gateway:
    reference = find(sys.modules.get("gateway.run"), Name.RUNNER_REFERENCE)
    return reference() if reference else None


def in_gateway() -> bool:
    """True where that cannot be ruled out."""
    run = sys.modules.get("gateway.run")
    return run is not None and (find(run, Name.RUNNER_REFERENCE) is None or running_gateway() is not None)


def bots(gateway: Gateway) -> dict[str | None, Mapping[Any, Adapter]]:
    """The adapters of each profile that has its own, and under None those of the gateway itself."""
    return {None: gateway.adapters, **(find(gateway, Name.PROFILE_ADAPTERS) or {})}


def bot_of(gateway: Gateway, adapter: Adapter, if_unlisted: str | None) -> str | None:
    holders = (profile for profile, own in bots(gateway).items() if any(adapter is one for one in own.values()))
    return next(holders, if_unlisted)


def source_of(chat: Chat, profile: str | None) -> Source:
    from gateway.config import Platform
    from gateway.session import SessionSource

    where = {"chat_id": chat.chat_id, "chat_type": "dm", "user_id": chat.user_id, "thread_id": chat.thread_id}
    return SessionSource(platform=Platform(chat.platform), profile=profile, **where)
