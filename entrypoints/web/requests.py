"""What each route takes. All are POST with JSON, so that no name or question is ever in a URL."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Base64Bytes, BaseModel, Field

from ...adapters.incoming_text import is_character_set
from ...domain.model.limits import PAGE_FILE_BYTES
from ...domain.page.group import MOST_PEOPLE, Column
from ...domain.tidy.findings import Untidy

Count = Annotated[int, Field(ge=0, lt=1 << 31, strict=True)]
Ordinal = Annotated[int, Field(ge=1, lt=1 << 24, strict=True)]
Flag = Annotated[bool, Field(strict=True)]
Token = Annotated[str, Field(max_length=64)]

LONGEST_UPLOAD = PAGE_FILE_BYTES * 4 // 3 + 4096


def _encoding(name: str) -> str:
    if name and not is_character_set(name):
        raise ValueError
    return name


class Plain(BaseModel):
    notebook: str | None = None
    """Which one the page is showing, from `overview`. A request that would reach another is refused."""


class Words(Plain):
    words: str
    code: str | None = None


class Lookup(Words):
    is_whole: Flag = False
    names_only: Flag = False


class Message(Words):
    autosave: Flag = False
    tab: Token = ""
    """A question that was asked in one tab is answered only from there."""


class Act(Plain):
    command: dict[str, Any]
    code: str | None = None
    tab: Token = ""


class Group(Plain):
    ids: Annotated[list[Count], Field(max_length=MOST_PEOPLE)] = []
    tag: str = ""
    column: Column = Column.FOOD
    shows_private: Flag = False


class SettingUp(Plain):
    will_confirm: Flag = False


class Confirmation(Plain):
    code: str


class PeoplePage(Plain):
    tag: str = ""
    offset: Count = 0


class CardPage(Plain):
    id: Count
    pages: Ordinal = 1


class ChangesPage(Plain):
    page: Ordinal = 1


class ReviewPlace(Plain):
    place: Count = 0


class TidyPage(Plain):
    kind: Untidy | None = None
    page: Ordinal = 1


class Job(Plain):
    job: Token = ""


class File(Job):
    name: Annotated[str, Field(min_length=1, max_length=255)]
    content: Base64Bytes
    encoding: Annotated[str, AfterValidator(_encoding)] = ""


class Upload(File):
    is_trial: bool = False
    files: dict[str, Base64Bytes] = {}
    """Several files or a folder, by their paths. They take the place of `content`."""


class Chat(File):
    me: Annotated[str, Field(max_length=255)] = ""
    dates: Literal["", "day-first", "month-first"] = ""
