"""What a chat message may ask for that is no verb: `status`, or the import of a file that came with it."""

from ..access import Caller, Right
from ..errors import MyfolksError

FILE_NOT_SAVED = "myfolks keeps only words, so the file was not saved."

_ASKING_FOR_A_FILE = ("import", "import this", "import it", "import these")


def asks_for_status(words: str, caller: Caller) -> bool:
    return caller.may(Right.MANAGE) and words.strip(" .").lower() == "status"


def asks_for_a_quoted_file(words: str) -> bool:
    return words.strip(" .!").lower() in _ASKING_FOR_A_FILE


def check_import(caller: Caller, *, is_first_hand: bool) -> None:
    if not caller.may(Right.MANAGE):
        raise MyfolksError("Only the owner can import contacts.")
    if not is_first_hand:
        raise MyfolksError("That was forwarded or edited, so nothing was imported. Send the file yourself.")
