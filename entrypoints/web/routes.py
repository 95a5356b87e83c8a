"""Each route asks one use case."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ...adapters.incoming_files import Progress
from ...adapters.passages.senders import Answers
from ...domain.model.access import ON_THE_PAGE
from ...domain.page import card, group, history, overview, review, today
from ...domain.replies.reply import Reply
from ..container import Container
from .requests import (
    Act,
    CardPage,
    ChangesPage,
    Chat,
    Confirmation,
    File,
    Group,
    Job,
    Lookup,
    Message,
    PeoplePage,
    Plain,
    ReviewPlace,
    SettingUp,
    TidyPage,
    Upload,
)


@dataclass(frozen=True)
class Routes:
    container: Container
    progress: dict[str, float]

    def call(self, name: str, body: Plain) -> object:  # noqa: C901, PLR0911, PLR0912 - one case for each route
        browsing = self.container.browsing()
        match name, body:
            case "overview", _:
                return browsing.look(browsing.overview)
            case "coming", _:
                return browsing.look(overview.coming)
            case "people", PeoplePage(tag=tag, offset=offset):
                return browsing.look(lambda turn: overview.people_page(turn, tag, offset))
            case "today", _:
                return browsing.look(today.today)
            case "search", Lookup(words=words, is_whole=is_whole, names_only=names_only):
                return browsing.look(partial(browsing.search, words=words, is_whole=is_whole, names_only=names_only))
            case "history", CardPage(id=person_id, pages=pages):
                return browsing.look(lambda turn: history.history_of(turn, card.person_with(turn, person_id), pages))
            case "group", Group(ids=ids, tag=tag, column=column, shows_private=shows_private):
                return browsing.look(lambda turn: group.table(turn, ids, tag, column, shows_private=shows_private))
            case "act", Act(command=command, code=code, tab=tab):
                return browsing.act(command, code, tab)
            case "backfill", Chat() as chat:
                return self._backfill(chat)
            case "card", CardPage(id=person_id, pages=pages):
                return browsing.look(lambda turn: card.shown_card(turn, person_id, pages))
            case "changes", ChangesPage(page=page):
                return browsing.look(lambda turn: overview.steps(turn, page))
            case "review", ReviewPlace(place=place):
                return browsing.look(lambda turn: review.review_at(turn, place))
            case "tidy", TidyPage(kind=kind, page=page):
                return browsing.look(lambda turn: review.tidy_page(turn, kind, page))
            case "say", Message(words=words, code=code, autosave=autosave, tab=tab):
                return browsing.say(words, code, autosave=autosave, tab=tab)
            case "setup", SettingUp(will_confirm=will_confirm):
                upkeep = self.container.upkeep()
                reply = upkeep.setup(ON_THE_PAGE, browsing.voice)
                return reply if will_confirm else upkeep.hand_over(reply, lambda _: None, browsing.voice)
            case "confirm", Confirmation(code=code):
                return self.container.upkeep().confirm(code, browsing.voice)
            case "import", Upload() as upload:
                return self._import(upload)
            case "progress", Job(job=job):
                return self.progress.get(job)
        raise LookupError(name)

    def _import(self, upload: Upload) -> Reply:
        with self._reading(upload) as (name, advance):
            file = self.container.contact_file(name, advance, upload.files or upload.content, upload.encoding)
            return self.container.importing().run_file(file, self.container.browsing().voice, is_trial=upload.is_trial)

    def _backfill(self, chat: Chat) -> Reply:
        with self._reading(chat) as (name, advance):
            file = self.container.passage_file(name, advance, Answers(chat.me, chat.dates, chat.encoding), chat.content)
            return self.container.proposing().backfill([file], ON_THE_PAGE, self.container.browsing().voice)

    @contextmanager
    def _reading(self, file: File) -> Iterator[tuple[Path, Progress]]:
        """The file stays in memory."""

        def advance(done: int, total: int) -> None:
            self.progress[file.job] = done / (total or 1)

        try:
            yield Path(Path(file.name).name or "file"), advance
        finally:
            self.progress.pop(file.job, None)
