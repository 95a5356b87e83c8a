"""As whom an agent acts."""

from ..access import Caller, Role
from ..records import AGENT


def agent(name: str, *, may_add: bool, tags: tuple[str, ...] = (), relays_the_owner: bool = False) -> Caller:
    role = Role.AGENT if may_add else Role.READING_AGENT
    return Caller(role, AGENT + name, AGENT + name, tags=tags, relays_the_owner=relays_the_owner)


def hosts_agent() -> Caller:
    """Hermes's own, while it talks to the owner."""
    return agent("hermes", may_add=True, relays_the_owner=True)
