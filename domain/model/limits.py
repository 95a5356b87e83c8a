"""How much is accepted. Past a limit, the request is refused at once and the limit is named."""

from .errors import MyfolksError

MESSAGE_CHARACTERS = 16_000
REQUEST_BYTES = 16 * MESSAGE_CHARACTERS
"""Room for the longest message, with every character written as a pair of JSON escapes."""
NAME_CHARACTERS = 200
MESSAGE_PEOPLE = 100
NOTE_CHARACTERS = 4 * MESSAGE_CHARACTERS
"""Of a contact's note, which is cut into lines."""
IMPORT_BYTES = 500 * 1000 * 1000
PAGE_FILE_BYTES = 50 * 1000 * 1000
IMPORT_PEOPLE = 200_000
CONTACT_BYTES = 10 * 1000 * 1000
REPLY_BYTES = 50 * 1000 * 1000
UNPACKED_BYTES = 2000 * 1000 * 1000
WORKBOOK_BYTES = 200 * 1000 * 1000
"""Unpacked."""
ZIP_INDEX_BYTES = 20 * 1000 * 1000
CHAT_RECORD_BYTES = 10 * 1000 * 1000
NOTE_BYTES = 20 * 1000 * 1000
LOCK_SECONDS = 10


def check_message(text: str) -> None:
    if len(text) > MESSAGE_CHARACTERS:
        raise MyfolksError(
            f"That message has {len(text):,} characters, and the limit is {MESSAGE_CHARACTERS:,}. "
            "Send it as several shorter ones."
        )
    try:
        text.encode()
    except UnicodeEncodeError:
        raise MyfolksError("That message is not valid UTF-8. Set your terminal or file to UTF-8.") from None


def check_people(count: int) -> None:
    if count > MESSAGE_PEOPLE:
        raise MyfolksError(
            f"That message has over {MESSAGE_PEOPLE} names or notes, which is the limit. Send shorter ones."
        )


def check_name(name: str) -> None:
    if len(name) > NAME_CHARACTERS:
        raise MyfolksError(
            f"That name has {len(name):,} characters, and the limit is {NAME_CHARACTERS}. Use a shorter one."
        )
