"""Whether the model is talking with the owner alone. Asked at each use, and whatever cannot be shown means no."""

import logging
import os

from .. import host
from ..arrival import Arrival
from ..notebooks import Notebooks
from ..senders import chat_of
from .recent import Recent
from .speakers import Speaker, speaker_at

_log = logging.getLogger(__name__)

_MARKS_OF_A_JOB = ("HERMES_CRON_SESSION", "HERMES_KANBAN_TASK")
# Such sessions can have the platform "cli" too. A label is free text, but what launched a session is one of a few.
_LABELS_OF_A_SCRIPT = ("oneshot", "tool", "kanban", "cron", "a2a")
_LAUNCHES_BY_HAND = (None, "gui", *host.LOCAL_PLATFORMS)


class Gate:
    """Each method is for the thread of a turn, or a copy of its context."""

    def __init__(self, notebooks: Notebooks) -> None:
        self._notebooks = notebooks
        self._turns: Recent[tuple[str, host.Place]] = Recent()
        # Read now, because Hermes also sets the first for good once this process has run a job of its own.
        self._was_started_by_a_job = any(map(os.getenv, _MARKS_OF_A_JOB))

    def note_turn(self, task_id: str, platform: str) -> None:
        """Only a turn's start is told what kind of agent runs it. A subagent inherits all else from its parent."""
        if task_id:
            self._turns.put(task_id, (platform, host.session_place()))

    def admits_task(self, task_id: object) -> bool:
        turn = self._turns.get(str(task_id))
        return turn is not None and turn[1] == host.session_place() and self.admits(turn[0])

    def admits(self, platform: str) -> bool:
        """`platform` is the agent's own, such as "telegram", "cli", "cron" or "subagent"."""
        try:
            if host.is_background_review() or host.is_finite_turn() is not False:
                return False
            if platform in host.LOCAL_PLATFORMS:
                return self._is_attended(platform)
            if (speaker := self.speaker(platform)) is None:
                return False
            chat = chat_of(speaker.source, speaker.bot)
            return self._notebooks.is_the_owners(Arrival(host.running_gateway(), speaker.source, chat, ""))
        except Exception as error:  # noqa: BLE001 - its text could hold a name
            _log.warning("myfolks could not tell who is speaking: %s", type(error).__name__)
            return False

    def speaker(self, platform: str) -> Speaker | None:
        place = host.session_place()
        return speaker_at(host.running_gateway(), place) if place.platform == platform else None

    def is_scripted(self, source: host.Source = None) -> bool:
        """For one of Hermes's own chats: whether anything shows that a program is speaking, or it cannot be told."""
        try:
            if host.is_finite_turn() is not False or host.launched_as(source) not in _LAUNCHES_BY_HAND:
                return True
            if host.session_value("SOURCE") in _LABELS_OF_A_SCRIPT:
                return True
            if host.in_gateway():
                return host.is_single_query()
            # A Hermes that was started by another chat's model inherits that chat's platform.
            is_inherited = host.session_platform() not in ("", *host.LOCAL_PLATFORMS)
            return self._was_started_by_a_job or is_inherited or (host.is_single_query() and not _has_a_terminal())
        except Exception as error:  # noqa: BLE001 - its text could hold a name
            _log.warning("myfolks could not tell who is speaking: %s", type(error).__name__)
            return True

    def _is_attended(self, platform: str) -> bool:
        if self.is_scripted():
            return False
        if host.in_gateway():  # newer releases run Hermes's own chats there
            return (host.session_platform() or host.session_value("SOURCE")) in host.LOCAL_PLATFORMS
        return platform in ("tui", "desktop") or _has_a_terminal()


def _has_a_terminal() -> bool:
    return os.isatty(0) and os.isatty(1)
