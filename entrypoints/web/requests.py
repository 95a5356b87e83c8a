"""What each route takes. All are POST with JSON, so that no name or question is ever in a URL."""

from typing import Annotated

from pydantic import Base64Bytes, BaseModel, Field

from ...domain.model.limits import PAGE_FILE_BYTES
from ...domain.tidy.findings import Untidy

Count = Annotated[int, Field(ge=0, lt=1 << 31, strict=True)]
Ordinal = Annotated[int, Field(ge=1, lt=1 << 24, strict=True)]

LONGEST_UPLOAD = PAGE_FILE_BYTES * 4 // 3 + 4096


class Plain(BaseModel):
    notebook: str | None = None
    """Which one the page is showing, from `overview`. A request that would reach another is refused."""


class Words(Plain):
    words: str
    code: str | None = None


class Message(Words):
    autosave: Annotated[bool, Field(strict=True)] = False


class SettingUp(Plain):
    will_confirm: Annotated[bool, Field(strict=True)] = False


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
    job: Annotated[str, Field(max_length=64)] = ""


class Upload(Job):
    name: Annotated[str, Field(min_length=1, max_length=255)]
    content: Base64Bytes
    is_trial: bool = False
