"""The contacts in Telegram Desktop's result.json. Its chats are walked past, and never built."""

from ...domain.model.contacts import Field, Name
from ..incoming_files import MEGABYTE, Progress, UnreadableError
from ..json_stream import JsonStream, Shape, text_at
from .file_details import Gathered
from .file_reading import Reading, check_people, counted

_CONTACT: Shape = {"first_name": {}, "last_name": {}, "phone_number": {}}


def read_telegram_contacts(data: bytes, progress: Progress | None) -> Reading:
    stream = JsonStream(data[start : start + MEGABYTE] for start in counted(range(0, len(data), MEGABYTE), progress))
    reading = Reading([], [])
    for key in stream.fields():
        if key == "chats":
            reading.remarks.append("Its chats were not read. The command “backfill” proposes lines from those.")
        if key != "contacts":
            stream.skip()
            continue
        for inner in stream.fields():
            if inner != "list":
                stream.skip()
                continue
            for number, _ in enumerate(stream.items(), 1):
                reading.records.append(_gathered(stream.pick(_CONTACT)).finish(f"contact {number}"))
                check_people(number)
    if not reading.records:
        raise UnreadableError("has no contacts. Tick “Contacts list” in Telegram's export, or use “backfill” for chats")
    return reading


def _gathered(contact: object) -> Gathered:
    gathered = Gathered(name=Name(given=text_at(contact, "first_name"), family=text_at(contact, "last_name")))
    gathered.add(Field.PHONE, text_at(contact, "phone_number"))
    return gathered
