"""The lists about the whole notebook: people, tags, the dates to come and recent changes."""

from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import islice

from ..actions import commands as c
from ..actions.calendar import note_on, occasions_of_the_living
from ..actions.outcome import Event, Said
from ..actions.undo import changes, told_as_a_step
from ..model.changes import Action
from ..model.periods import Period
from ..model.records import Person, Visibility
from ..notebook.turn import Turn
from ..reading.name_keys import Key
from ..recall.agenda import Item
from ..replies.phrases import excerpt, short_month, stamp
from ..replies.wording import Wording
from ..text.shapes import emails, phone_numbers
from ..text.words import key_of
from .card import Shown

PAGE_SIZE = 60

_MOST_TAGS, _MOST_MATCHES, _MOST_COMING = 40, 8, 8
# In a large notebook the first day fills the list, and the rest of the month need not be read.
_STRETCHES = ((0, 0), (1, 3), (4, 10), (11, 30))


@dataclass(frozen=True, slots=True)
class Listed:
    id: int
    name: str
    about: str


@dataclass(frozen=True, slots=True)
class Tag:
    name: str
    count: int


def words_for_any_view(turn: Turn) -> dict[str, str]:
    """The page fills in `{name}`. It has views of its own for what `review` and `tidy` would list."""
    commands = {
        "new_person": c.AddPerson("{name}"),
        "sync": c.Sync(),
        "sync_off": c.Sync(is_on=False),
        "review": c.Review(),
        "review_proposals": c.Review("proposals"),
        "tidy": c.Tidy(),
    }
    return {name: Wording(turn).say(command) for name, command in commands.items()}


def people_page(turn: Turn, tag: str, offset: int) -> Shown:
    found = turn.view.people_in_order(tag, PAGE_SIZE, offset)
    return {"total": turn.view.count_people(tag), "people": [_as_listed(turn, person) for person in found]}


def people_starting(turn: Turn, typed: str) -> list[Listed]:
    """Those with a name or a surname that begins so."""
    words = key_of(typed)
    prefixes = [kind + words for kind in (Key.ORDER, Key.ONE_WORD, Key.WORDS, Key.SURNAME)] if words else []
    found = {person.id: person for prefix in prefixes for person in turn.view.people_starting(prefix, _MOST_MATCHES)}
    return [_as_listed(turn, person) for person in islice(found.values(), _MOST_MATCHES)]


def _as_listed(turn: Turn, person: Person) -> Listed:
    """A list is seen over a shoulder, so it shows only ordinary lines."""
    texts = [line.text for line in turn.view.card(person).current[:10] if line.visibility is Visibility.ORDINARY]
    telling = (text for text in texts if not phone_numbers(text) and not emails(text))
    return Listed(person.id, person.name, excerpt(next(telling, None) or next(iter(texts), "")))


def tags(turn: Turn) -> list[Tag]:
    found = (Tag(name, turn.view.count_people(name)) for name in turn.view.tags(_MOST_TAGS))
    return sorted(found, key=lambda tag: -tag.count)


def coming(turn: Turn) -> list[Shown]:
    periods = (Period(turn.today + timedelta(first), turn.today + timedelta(last)) for first, last in _STRETCHES)
    items = (item for period in periods for item in occasions_of_the_living(turn, period))
    return [_coming(turn, item) for item in islice(items, _MOST_COMING)]


def _coming(turn: Turn, item: Item) -> Shown:
    who, text = {"id": item.person.id, "name": item.person.name}, excerpt(item.line.text)
    note = Wording(turn)(note_on(turn, item, Said("dates.in_days", days=(item.day - turn.today).days)))
    when = {"month": short_month(turn.voice, item.day), "day": item.day.day}
    return {**who, **when, "text": text, "kind": item.own_kind or text, "note": note}


def steps(turn: Turn, page: int) -> Shown:
    outcome = changes(replace(turn, page=page), c.ListChanges())
    return {"changes": [_step(turn, event) for event in outcome.events], "has_more": bool(outcome.choices)}


def _step(turn: Turn, event: Event) -> Shown:
    entry, words = event.entry, Wording(turn)
    can_be_undone = not event.undone and entry.action not in (Action.ERASE, Action.UNDO, Action.REDO)
    return {
        "id": entry.id,
        "summary": words(told_as_a_step(turn, entry.action, entry.target) if entry.target else event.summary),
        "when": stamp(turn.voice, entry.at, entry.source, entry.author),
        "is_undone": event.undone,
        "undo": words.say(c.Undo(entry.id)) if can_be_undone else None,
    }
