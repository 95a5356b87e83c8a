"""What myfolks does as Hermes's memory provider. A failure leaves the turn as it would be with no provider."""

import contextvars
import logging
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

from ....domain.model.access import hosts_agent
from .. import host
from ..notebooks import Notebooks
from ..settings import SettingsCache
from .gate import Gate
from .own_words import own_words
from .recent import Recent

if TYPE_CHECKING:
    from ...container import Container

_log = logging.getLogger(__name__)
_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Said:
    """Words of a turn, with the context in which its chat and profile are known. Hermes's threads have none."""

    platform: str
    texts: Sequence[str] = field(repr=False)
    is_agents_wording: bool = False
    context: contextvars.Context = field(default_factory=contextvars.copy_context, repr=False)


class Memory:
    """One for each loaded plugin, shared by every session. Nothing here raises: Hermes would log the text."""

    def __init__(self, settings: SettingsCache, notebooks: Notebooks, gate: Gate) -> None:
        self._settings, self._notebooks, self._gate = settings, notebooks, gate
        self._second_hand: Recent[bool] = Recent(10_000)

    def typed_in(self, platform: str, message: str) -> Said:
        return Said(platform, _quietly(lambda: self._typed_in(platform, message)) or [])

    def typed_earlier(self, platform: str, messages: Sequence[Mapping[str, object]]) -> Said:
        """The last of the user's messages is not compressed away, and its own turn knows more of it."""

        def texts() -> list[str]:
            earlier = [one.get("content") for one in messages if one.get("role") == "user"][:-1]
            addressing = self._settings.of().addressing
            own = (own_words(content, addressing) for content in earlier)
            return [text for text in own if text and not self._second_hand.get(hash(text))]

        return Said(platform, _quietly(texts) or [])

    def index(self, platform: str) -> str:
        if not self._settings.of(afresh=True).values.memory_index:
            return ""
        return self._for_the_owner(platform, lambda container: container.agents().index(hosts_agent())) or ""

    def background(self, said: Said) -> str:
        def look_up(container: "Container") -> str:
            return container.agents().background("\n".join(said.texts), hosts_agent())

        return (said.context.copy().run(self._for_the_owner, said.platform, look_up) or "") if said.texts else ""

    def captures(self, said: Said) -> bool:
        return bool(said.texts) and said.context.copy().run(self._settings.of, afresh=True).values.capture

    def capture(self, batch: Sequence[Said]) -> threading.Thread:
        thread = threading.Thread(target=self._capture, args=(batch,), name="myfolks-capture", daemon=True)
        thread.start()
        return thread

    def _capture(self, batch: Sequence[Said]) -> None:
        for said in filter(self.captures, batch):

            def propose(container: "Container", said: Said = said) -> int:
                return container.proposing().capture(said.texts, is_agents_wording=said.is_agents_wording)

            said.context.copy().run(self._for_the_owner, said.platform, propose)

    def _typed_in(self, platform: str, message: str) -> list[str]:
        addressing = self._settings.of().addressing
        typed, by_its_text = [message], own_words(message, addressing)
        if platform not in host.LOCAL_PLATFORMS:
            speaker = None if host.is_finite_turn() else self._gate.speaker(platform)
            typed = speaker.typed_within(message) if speaker else []
            # In the history, nothing marks a forward.
            self._second_hand.put(hash(by_its_text), "\n".join(typed) != by_its_text)
        else:  # nor a script's turn, in a session that the owner goes on with
            self._second_hand.put(hash(by_its_text), self._gate.is_scripted())
        return [text for one in typed if (text := own_words(one, addressing))]

    def _for_the_owner(self, platform: str, use: "Callable[[Container], _Result]") -> _Result | None:
        def using() -> _Result | None:
            is_open = self._settings.of(afresh=True).is_memory_provider and self._gate.admits(platform)
            return use(self._notebooks.container(host.home())) if is_open else None

        return _quietly(using)


def _quietly(action: Callable[[], _Result]) -> _Result | None:
    try:
        return action()
    except Exception as error:  # noqa: BLE001
        _log.warning("myfolks could not act as the memory: %s", type(error).__name__)
        return None
