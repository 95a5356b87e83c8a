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
            if host.is_background_review():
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

    def _is_attended(self, platform: str) -> bool:
        """A Hermes that was started by another chat's model inherits that chat's platform."""
        told = host.session_platform()
        if host.in_gateway():  # newer releases run Hermes's own chats there
            is_local = (told or host.session_value("SOURCE")) in host.LOCAL_PLATFORMS
            return is_local and not host.is_single_query()
        if self._was_started_by_a_job or (told and told not in host.LOCAL_PLATFORMS):
            return False
        return platform in ("tui", "desktop") or (os.isatty(0) and os.isatty(1))
