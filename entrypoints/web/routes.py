"""Each route asks one use case."""

from dataclasses import dataclass
from pathlib import Path

from ...domain.model.access import ON_THE_PAGE
from ...domain.page import card, overview, review
from ...domain.replies.reply import Reply
from ..container import Container
from .requests import (
    CardPage,
    ChangesPage,
    Confirmation,
    Job,
    Message,
    PeoplePage,
    Plain,
    ReviewPlace,
    SettingUp,
    TidyPage,
    Upload,
    Words,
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
            case "search", Words(words=words):
                return browsing.look(lambda turn: browsing.search(turn, words))
            case "card", CardPage(id=person_id, pages=pages):
                return browsing.look(lambda turn: card.shown_card(turn, person_id, pages))
            case "changes", ChangesPage(page=page):
                return browsing.look(lambda turn: overview.steps(turn, page))
            case "review", ReviewPlace(place=place):
                return browsing.look(lambda turn: review.review_at(turn, place))
            case "tidy", TidyPage(kind=kind, page=page):
                return browsing.look(lambda turn: review.tidy_page(turn, kind, page))
            case "say", Message(words=words, code=code, autosave=autosave):
                return browsing.say(words, code, autosave=autosave)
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
        """The file stays in memory."""

        def advance(done: int, total: int) -> None:
            self.progress[upload.job] = done / (total or 1)

        file = self.container.contact_file(Path(Path(upload.name).name or "file"), advance, upload.content)
        try:
            return self.container.importing().run_file(file, self.container.browsing().voice, is_trial=upload.is_trial)
        finally:
            self.progress.pop(upload.job, None)
