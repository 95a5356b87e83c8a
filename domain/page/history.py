"""All that happened to one card, newest first."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from ..actions.commands import BringBack
from ..actions.outcome import Choice, Said, Text
from ..actions.undo import quoted_visibility, told
from ..model.changes import Action, Change, Entry
from ..model.records import Card, Line, Link, Person, State, Visibility
from ..notebook.turn import Turn
from ..people.who import found
from ..reading.affairs import affair_of
from ..reading.details import number_in
from ..replies.phrases import moment, stamp
from ..replies.wording import Wording
from . import shown
from .shown import offer

PAGE_SIZE = 100

# The card's own lines tell these, so their changes need not be read.
_TOLD_BY_LINES = frozenset({Action.SAVE, Action.FIX, Action.SAVE_PROPOSALS, Action.IMPORT, Action.PROPOSE})
_MOST_PEOPLE_READ = 200


class _Event(NamedTuple):
    at: datetime
    what: Text
    when: str
    text: str = ""
    visibility: Visibility = Visibility.ORDINARY
    action: Choice | None = None


def history_of(turn: Turn, person: Person, pages: int) -> shown.History:
    card = turn.view.card(person)
    return _page(turn, [*_of_lines(turn, card), *reversed([*_of_changes(turn, card)])], pages)


def history_of_lines(turn: Turn, card: Card, pages: int) -> shown.History:
    return _page(turn, list(_of_lines(turn, card)), pages)


def _page(turn: Turn, events: list[_Event], pages: int) -> shown.History:
    words, newest = Wording(turn), sorted(events, key=lambda event: event.at)[::-1]
    history: list[shown.Happening] = [
        {
            "what": words(one.what),
            "text": one.text,
            "when": one.when,
            "visibility": one.visibility.name.lower(),
            "action": offer(words, one.action) if one.action else None,
        }
        for one in newest[: pages * PAGE_SIZE]
    ]
    return {"history": history, "has_more_history": len(events) > len(history)}


def _of_lines(turn: Turn, card: Card) -> Iterator[_Event]:
    words, earlier = Wording(turn), dict[int, Line]()
    for line in sorted(card.lines, key=lambda line: line.id):
        old, when = earlier.get(line.number), stamp(turn.voice, line.saved_at, line.source, line.author)
        text = words(Said("timeline.became", old=old, new=line)) if old else line.text
        visibility = max(line.visibility, old.visibility) if old else line.visibility
        yield _Event(line.saved_at, Said("timeline.edited" if old else "timeline.saved"), when, text, visibility)
        earlier[line.number] = line
    for line in (line for line in earlier.values() if line.ended_at):
        yield _ending(turn, card, line)
    for relation in turn.relations(card.person):
        link, text = relation.link, words(Said("timeline.link", it=relation))
        under = turn.everything.line(link.line_id) if link.line_id else None
        when, visibility = (
            stamp(turn.voice, link.saved_at, link.source),
            under.visibility if under else Visibility.ORDINARY,
        )
        yield _Event(link.saved_at, Said("timeline.linked"), when, text, visibility)


def _ending(turn: Turn, card: Card, line: Line) -> _Event:
    def gist(one: Line) -> str:
        return number_in(one.text, turn.language) or one.text

    at = line.ended_at or line.saved_at
    back: Choice | None = Choice(Said("timeline.bring_back"), BringBack(found(card.person), (line.number,)))
    if line.state is State.FORGOTTEN:
        what = "timeline.forgotten"
    elif gist(line) in map(gist, card.current):
        what, back = "timeline.repeated", None
    else:
        what = "timeline.done" if affair_of(turn.read(line)) else "timeline.replaced"
    return _Event(at, Said(what), moment(turn.voice, at), line.text, line.visibility, back)


def _of_changes(turn: Turn, card: Card) -> Iterator[_Event]:
    """What left no trace in its lines: a tag, a merge, an unlink, an undo, and whatever was undone."""
    undone = set[int]()
    for entry in (entry for entry in turn.everything.entries() if entry.id <= card.revision):
        undone.update([entry.target] if entry.target else ())
        if entry.action in _TOLD_BY_LINES and entry.id not in undone:
            continue
        change = turn.everything.change(entry.id) if _is_small(turn, entry) else None
        if change and card.person.id in change.person_ids and not _is_on_the_card(change, card):
            when = stamp(turn.voice, entry.at, entry.source, entry.author)
            yield _Event(entry.at, told(turn, entry), when, visibility=quoted_visibility(turn, entry))


def _is_small(turn: Turn, entry: Entry) -> bool:
    return entry.action is not Action.ERASE and turn.everything.people_touched(entry.id) <= _MOST_PEOPLE_READ


def _is_on_the_card(change: Change, card: Card) -> bool:
    """Whether the card's lines and links, as they now are, tell of it."""
    telling = (*_TOLD_BY_LINES, Action.FORGET_LINE, Action.REPLACE, Action.LINK)
    made = [edit.after for edit in change.edits if isinstance(edit.after, Line | Link)]
    if change.entry.action not in telling or not made:
        return False
    if isinstance(last := made[-1], Link):
        return last in card.links
    now = next((line for line in card.lines if line.id == last.id), None)
    return now is not None and (
        change.entry.action in _TOLD_BY_LINES or replace(now, visibility=last.visibility) == last
    )
