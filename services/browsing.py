"""The page's reads. Its changes go through `Conversation`, like any other message."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from ..domain.actions.values import command_from
from ..domain.admin.recovery import RecoveryCode, if_confirmed
from ..domain.model.access import ON_THE_PAGE, WITH_THE_CODE, Caller
from ..domain.model.limits import check_message
from ..domain.model.value import Value
from ..domain.model.voice import Sentences, Voice
from ..domain.notebook.turn import Turn
from ..domain.page.overview import Listed, Tag, people_starting, tags, words_for_any_view
from ..domain.page.preview import preview
from ..domain.page.review import count_waiting
from ..domain.replies.phrases import moment
from ..domain.replies.present import present
from ..domain.replies.reply import Reply
from ..ports import Vault
from .conflicts import Conflicts
from .conversation import Conversation
from .work import Work, replying_to_errors

T = TypeVar("T")


class Overview(Value):
    has_vault: bool
    is_set_up: bool
    people: int
    tags: list[Tag]
    review: int
    accounts: list[str]
    is_syncing: bool
    last_sync: str | None
    program: str
    conflict: str
    say: dict[str, str]


class Found(Value):
    people: list[Listed]
    reply: Reply | None
    has_more_people: bool = False


class Browsing(Value):
    """Serves the page: reads the notebook for each view, and passes on what is said there."""

    work: Work
    vault: Vault
    conversation: Conversation
    program: str
    conflicts: Conflicts
    sentences: Sentences

    @property
    def voice(self) -> Voice:
        return Voice(self.sentences, page_size=30, program=self.program, reminds_of_setup=False, has_buttons=True)

    def look(self, view: Callable[[Turn], T]) -> T:
        with self.work.store.unit() as unit:
            return view(self.work.turn(unit, ON_THE_PAGE, self.voice))

    def overview(self, turn: Turn) -> Overview:
        connections = self.vault.connections()
        return Overview(
            self.vault.exists(),
            if_confirmed(self.vault.setup()) is not None,
            turn.view.count_people(),
            tags(turn),
            count_waiting(turn),
            [account.name for account in connections.accounts],
            connections.is_on,
            moment(self.voice, connections.last_tried) if connections.last_tried else None,
            self.program,
            self.conflicts.notice(self.voice),
            words_for_any_view(turn),
        )

    def search(self, turn: Turn, words: str, *, is_whole: bool = False, names_only: bool = False) -> Found:
        check_message(words)
        turn, (matches, has_more) = turn.saying(words), people_starting(turn, words, is_whole=is_whole)
        is_read = turn.message.words and not names_only
        outcome = preview(turn, has_matches=bool(matches), is_whole=is_whole) if is_read else None
        return Found(matches, present(outcome, turn) if outcome else None, has_more)

    @replying_to_errors
    def say(self, words: str, code: str | None, *, autosave: bool = False, tab: str = "") -> Reply:
        voice = replace(self.voice, autosave=autosave and code is None)
        return self.conversation.say(words, self._caller(code), voice, thread=tab)

    @replying_to_errors
    def act(self, value: object, code: str | None, tab: str) -> Reply:
        return self.conversation.do(command_from(value), self._caller(code), self.voice, thread=tab)

    def _caller(self, code: str | None) -> Caller:
        if code is None:
            return ON_THE_PAGE
        self.vault.require_setup()
        self.vault.check_code(RecoveryCode.read(code))
        return WITH_THE_CODE
