"""The lists about the whole notebook: people, tags, the dates to come and recent changes."""

from dataclasses import replace
from itertools import islice
from typing import TypedDict

from ..actions import commands as c
from ..actions.calendar import note_on
from ..actions.outcome import Event, Said
from ..actions.undo import changes, quoted_visibility, told
from ..model.changes import Action
from ..model.contacts import digest_of
from ..model.records import Person, Visibility
from ..model.value import Value
from ..notebook.turn import Turn
from ..notebook.undo import latest_steps
from ..reading.events import Yearly
from ..reading.name_keys import Key
from ..recall.agenda import Item
from ..replies.phrases import excerpt, short_month, stamp
from ..replies.wording import Wording
from ..text.shapes import emails, phone_numbers
from ..text.words import key_of, tag_key
from . import shown
from .shown import named
from .today import dates_ahead

PAGE_SIZE = 60

_MOST_TAGS, _MOST_MATCHES, _MOST_NAMESAKES = 1000, 8, 200


class Listed(Value):
    id: int
    name: str
    about: str
    mark: str
    """What else tells them from a namesake: a link, their tags and the end of a phone."""


class People(TypedDict):
    total: int
    people: list[Listed]


class Tag(Value):
    name: str
    count: int
    id: str
    """It stands for the tag in the browser's history, which must hold no saved word."""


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


def people_page(turn: Turn, tag: str, offset: int) -> People:
    found = turn.view.people_in_order(tag, PAGE_SIZE, offset)
    return {"total": turn.view.count_people(tag), "people": [_as_listed(turn, person) for person in found]}


def people_starting(turn: Turn, typed: str, *, is_whole: bool = False) -> tuple[list[Listed], bool]:
    """Those with a name or a surname that begins so, and whether there are more."""
    words, most = key_of(typed), _MOST_NAMESAKES if is_whole else _MOST_MATCHES
    prefixes = [kind + words for kind in (Key.ORDER, Key.ONE_WORD, Key.WORDS, Key.SURNAME)] if words else []
    found = {person.id: person for prefix in prefixes for person in turn.view.people_starting(prefix, most + 1)}
    return [_as_listed(turn, person) for person in islice(found.values(), most)], len(found) > most


def _as_listed(turn: Turn, person: Person) -> Listed:
    """A list is seen over a shoulder, so it shows only ordinary lines."""
    card = turn.view.card(person)
    texts = [line.text for line in card.current[:10] if line.visibility is Visibility.ORDINARY]
    telling = (text for text in texts if not phone_numbers(text) and not emails(text))
    kept_back = {line.id for line in card.lines if line.visibility}
    ties = [x for x in turn.relations(person) if x.link.line_id not in kept_back] if card.links else []
    ties = [x for x in ties if x.person == person or x.link.line_id is None][:1]
    marks: list[Said | str] = [Said("listed.theirs" if x.person == person else "listed.whose", it=x) for x in ties]
    marks += [
        *person.tags[:2],
        *[Said("listed.phone", ending=x[-3:]) for text in texts for x in phone_numbers(text)][:1],
    ]
    about = excerpt(next(telling, None) or next(iter(texts), ""))
    return Listed(person.id, person.name, about, Wording(turn)(Said("listed.marks", marks=marks)))


def tags(turn: Turn) -> list[Tag]:
    key, names = turn.everything.hash_key(), turn.view.tags(_MOST_TAGS)
    found = (Tag(name, turn.view.count_people(name), digest_of(key, f"tag {tag_key(name)}")) for name in names)
    return sorted(found, key=lambda tag: -tag.count)


def coming(turn: Turn) -> list[shown.Coming]:
    return [_coming(turn, item) for item in dates_ahead(turn, set(Yearly))]


def _coming(turn: Turn, item: Item) -> shown.Coming:
    text = excerpt(item.line.text)
    note = Wording(turn)(note_on(turn, item, Said("dates.in_days", days=(item.day - turn.today).days)))
    month, kind = short_month(turn.voice, item.day), item.own_kind or text
    return {**named(item.person), "month": month, "day": item.day.day, "text": text, "kind": kind, "note": note}


def steps(turn: Turn, page: int) -> shown.Steps:
    outcome = changes(replace(turn, page=page), c.ListChanges())
    return {"changes": [_step(turn, event) for event in outcome.events], "has_more": bool(outcome.choices)}


def _step(turn: Turn, event: Event) -> shown.Step:
    entry, words = event.entry, Wording(turn)
    can_be_undone = not event.undone and entry.action not in (Action.ERASE, Action.UNDO, Action.REDO)
    undoing = (step.id for step in latest_steps(turn.everything) if step.target == entry.id)
    return {
        "id": entry.id,
        "summary": words(told(turn, entry)),
        "visibility": quoted_visibility(turn, entry).name.lower(),
        "undone_by": next(undoing, None) if event.undone else None,
        "when": stamp(turn.voice, entry.at, entry.source, entry.author),
        "is_undone": event.undone,
        "undo": words.say(c.Undo(entry.id)) if can_be_undone else None,
    }
