"""Monica's JSON export, from 3.6 to 4.1. Only the fields named here are read, so its secrets never are.

What Monica keeps in forms becomes lines that say the same in words, such as "owes me 12.50 EUR".
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

from ...domain.model.contacts import Contact, Detail, Field, Name, Skipped, date_text
from ..incoming_files import Progress, UnreadableError
from ..json_stream import at, list_at, text_at, whole
from .file_details import Gathered, one_line, plain_label
from .file_reading import Reading, check_people, counted, not_kept

# Monica's name for a tie, where it is not the plain word. The gendered ones stand for both genders.
_RELATIONS = {
    "inlovewith": "in love with",
    "lovedby": "loved by",
    "ex_husband": "ex-spouse",
    "uncle": "aunt or uncle",
    "nephew": "niece or nephew",
    "godfather": "godparent",
    "godson": "godchild",
    "bestfriend": "best friend",
    "date": "dating",
}
_GENDERED = {
    "parent": {"M": "father", "F": "mother"},
    "child": {"M": "son", "F": "daughter"},
    "sibling": {"M": "brother", "F": "sister"},
    "uncle": {"M": "uncle", "F": "aunt"},
    "nephew": {"M": "nephew", "F": "niece"},
}
_ADDRESS = ("street", "city", "province", "postal_code", "country")
_KINDS_OF_FIELD = {"email": Field.EMAIL, "phone": Field.PHONE}
_GIFTS = {"idea": "gift idea", "offered": "gift given", "received": "gift received"}
_UNITS = ("day", "week", "month", "year")

Record = Any


def read_monica(data: bytes, progress: Progress | None) -> Reading:
    account = _Account(at(whole(data), "account"))
    if not account.contacts:
        raise UnreadableError("is an export of Monica with no contacts in it. Export the account that has them")
    check_people(len(account.contacts))
    numbered = enumerate(counted(account.contacts, progress), 1)
    return Reading([account.contact(one, f"contact {number}") for number, one in numbered], not_kept(account.left))


def _all(holder: Record, kind: str) -> list[Record]:
    return [one for some in list_at(holder, "data") if at(some, "type") == kind for one in list_at(some, "values")]


def _text(record: Record, key: str) -> str:
    return text_at(record, "properties", key) or text_at(record, key)


def _is(record: Record, key: str) -> bool:
    return bool(at(record, "properties", key))


def _day(record: Record, key: str = "created_at") -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(_text(record, key)[:10])
    return None


def _told(heading: str, record: Record, *keys: str) -> str:
    words = " – ".join(filter(None, (_text(record, key) for key in keys)))
    return f"{heading}: {words}" if words and heading else heading or words


def _on(day: date | None) -> str:
    return f" on {day}" if day else ""


class _Account:
    def __init__(self, account: Record) -> None:
        def by_id(records: list[Record]) -> dict[str, Record]:
            return {text_at(one, "uuid"): one for one in records}

        self.contacts = _all(account, "contact")
        self._contacts, self._activities = by_id(self.contacts), by_id(_all(account, "activity"))
        self._field_types = by_id(list_at(account, "instance", "contact_field_types"))
        self._genders = by_id(list_at(account, "instance", "genders"))
        self._event_types = by_id(list_at(account, "instance", "life_event_types"))
        self._owner = next(filter(None, (_text(user, "me_contact") for user in _all(account, "user"))), None)
        self._ties: dict[str, list[Record]] = defaultdict(list)
        for tie in _all(account, "relationship"):
            self._ties[_text(tie, "contact_is")].append(tie)
        self.left = Counter({f"{kind}s": len(_all(account, kind)) for kind in ("photo", "document")})
        self.left["journal entries"] = len(list_at(account, "properties", "journal_entries"))

    def contact(self, record: Record, which: str) -> Contact | Skipped:
        name = Name("", *(_text(record, f"{part}_name") for part in ("first", "middle", "last")))
        uuid, tags = text_at(record, "uuid"), [text_at(tag) for tag in list_at(record, "properties", "tags")]
        gathered = Gathered("", name, uuid, nicknames=[_text(record, "nickname")], groups=tags)
        gathered.groups += ["starred"] if _is(record, "is_starred") else []
        gathered.groups += ["archived"] if at(record, "properties", "is_active") is False else []
        # What is open comes last, so that nothing which happened before it can seem to close it.
        parts = (self._details(record), self._relatives(uuid), self._history(record), _open_things(record))
        gathered.details += (one for some in parts for one in some if one.value or one.refers_to)
        found = gathered.finish(which)
        return replace(found, is_owner=True) if uuid == self._owner and isinstance(found, Contact) else found

    def _details(self, record: Record) -> Iterator[Detail]:
        for field in _all(record, "contact_field"):
            sort = self._field_types.get(_text(field, "type"))
            kind, label = _KINDS_OF_FIELD.get(_text(sort, "type"), Field.OTHER), plain_label(_text(sort, "name"))
            yield Detail(kind, _text(field, "data"), "" if label in _KINDS_OF_FIELD else label)
        for address in _all(record, "address"):
            whole_address = one_line(_text(address, part) for part in _ADDRESS)
            yield Detail(Field.ADDRESS, whole_address, plain_label(_text(address, "name")))
        yield from _dates(record)
        yield Detail(Field.COMPANY, _text(record, "company"))
        yield Detail(Field.JOB, _text(record, "job"))
        yield Detail(Field.NOTE, _text(record, "description"))
        yield Detail(Field.OTHER, _text(record, "food_preferences"), "food preferences:")
        for pet in _all(record, "pet"):
            kind_of_pet = _text(pet, "category").replace("_", " ").replace("other", "") or "pet"
            name = _text(pet, "name")
            yield Detail(Field.NOTE, f"{kind_of_pet} is called {name}" if name else f"has a {kind_of_pet}")
        if introducer := self._contacts.get(_text(record, "first_met_through") or " "):
            name = f"{_text(introducer, 'first_name')} {_text(introducer, 'last_name')}".strip()
            yield Detail(Field.OTHER, name, "first met through")
        yield Detail(Field.OTHER, _text(record, "first_met_where"), "first met at")
        yield Detail(Field.OTHER, _text(record, "first_met_additional_info"), "how we first met:")

    def _relatives(self, uuid: str) -> Iterator[Detail]:
        """Whatever the keys suggest, `of_contact` is the `type` of `contact_is`."""
        for tie in self._ties.get(uuid, ()):
            kind, other = _text(tie, "type"), _text(tie, "of_contact")
            gender = _text(self._genders.get(_text(self._contacts.get(other), "gender") or " "), "type")
            relation = _GENDERED.get(kind, {}).get(gender) or _RELATIONS.get(kind, kind)
            yield Detail(Field.RELATIVE, "", relation, refers_to=(other,))

    def _history(self, record: Record) -> Iterator[Detail]:
        yield from (Detail(Field.NOTE, _text(note, "body"), said_on=_day(note)) for note in _all(record, "note"))
        for event in _all(record, "life_event"):
            day, sort = _day(event, "happened_at"), self._event_types.get(_text(event, "type"))
            kind = _text(sort, "name") or _text(sort, "translation_key").replace("_", " ")
            yield Detail(Field.NOTE, _told(f"{kind or 'life event'}{_on(day)}", event, "name", "note"), said_on=day)
        for call in _all(record, "call"):
            day, who = _day(call, "called_at"), "rang me" if _is(call, "contact_called") else "we spoke by phone"
            yield Detail(Field.NOTE, _told(who + _on(day), call, "content"), said_on=day)
        for uuid in _all(record, "activity"):
            if activity := self._activities.get(text_at(uuid)):
                day = _day(activity, "happened_at")
                yield Detail(Field.NOTE, _told(f"met up{_on(day)}", activity, "summary", "description"), said_on=day)
        for talk in _all(record, "conversation"):
            messages = list_at(talk, "properties", "messages")
            day = _day(talk, "happened_at")
            yield Detail(Field.NOTE, f"we chatted{_on(day)}", said_on=day)
            for one in messages:
                who = "I wrote" if _is(one, "written_by_me") else "they wrote"
                yield Detail(Field.NOTE, f"{who}: “{_text(one, 'content')}”", said_on=day)
        if day := _day(record, "last_talked_to"):
            yield Detail(Field.NOTE, f"last contact {day}", said_on=day)


def _dates(record: Record) -> Iterator[Detail]:
    """An unknown year is filled with that of entry, and an age becomes 1 January of a year."""
    for key, label in (("birthdate", "born"), ("deceased_date", "died"), ("first_met_date", "first met")):
        special = at(record, "properties", key)
        if not (day := _day(special, "date")):
            yield Detail(Field.NOTE, "has died" if key == "deceased_date" and _is(record, "is_dead") else "")
        elif at(special, "is_age_based"):
            yield Detail(Field.NOTE, f"{label} about {day.year}")
        else:
            text = date_text(None if at(special, "is_year_unknown") else day.year, day.month, day.day)
            yield Detail(Field.BIRTHDAY, text) if key == "birthdate" else Detail(Field.DATE, text, label)


def _open_things(record: Record) -> Iterator[Detail]:
    """Those that are over are kept too, in words that leave nothing open."""
    told = [
        *((_text(one, "status") == "idea", _gift(one), one) for one in _all(record, "gift")),
        *((_text(one, "status") != "completed", _debt(one), one) for one in _all(record, "debt")),
        *((not _is(one, "completed"), _task(one), one) for one in _all(record, "task")),
        *((not _is(one, "inactive"), _reminder(one), one) for one in _all(record, "reminder")),
    ]
    yield from (Detail(Field.NOTE, text, said_on=_day(one)) for _, text, one in sorted(told, key=lambda one: one[0]))
    if (days := _text(record, "stay_in_touch_frequency").lstrip("0")) and at(
        record, "properties", "is_active"
    ) is not False:
        yield Detail(Field.NOTE, f"keep in touch every {days} days" if days != "1" else "keep in touch every day")


def _money(record: Record) -> str:
    currency = text_at(record, "properties", "currency", "iso") or _text(record, "currency")
    return f"{amount} {currency}".strip() if (amount := _text(record, "amount")) else ""


def _gift(gift: Record) -> str:
    status = _text(gift, "status")
    text = _told(_GIFTS.get(status, "gift") + _on(_day(gift, "date") if status != "idea" else None), gift, "name")
    return " – ".join(filter(None, (text, _text(gift, "comment"), _money(gift), _text(gift, "url"))))


def _debt(debt: Record) -> str:
    is_the_owners = at(debt, "properties", "in_debt") in (True, "yes", 1)
    if _text(debt, "status") == "completed":
        return _told(
            f"past debt of {_money(debt)}, {'mine' if is_the_owners else 'theirs'}, now closed", debt, "reason"
        )
    return _told(f"{'I owe them' if is_the_owners else 'owes me'} {_money(debt)}", debt, "reason")


def _task(task: Record) -> str:
    return _told("past task" if _is(task, "completed") else "to do", task, "title", "description")


def _reminder(reminder: Record) -> str:
    """Monica makes one for each birthday, which cannot be deleted. Birthdays come up without that."""
    day, unit, count = (
        _day(reminder, "initial_date"),
        _text(reminder, "frequency_type"),
        _text(reminder, "frequency_number"),
    )
    if at(reminder, "properties", "delible") is False:
        return ""
    if _is(reminder, "inactive") or not day:
        heading = f"past alert{_on(day)}"
    elif unit in _UNITS:
        heading = f"remind me every {unit if count in ('', '0', '1') else f'{count} {unit}s'} from {day}"
    else:
        heading = f"remind me on {day}"
    return _told(heading, reminder, "title", "description")
