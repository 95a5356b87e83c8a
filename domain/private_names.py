"""People who are known only from private or hidden lines. Their names are as private as those lines."""

from functools import cached_property

from .changes import Action, Change, Entry
from .notebook import Notebook
from .records import Card, Line, Link, Person, Visibility

_MAY_START_A_CARD = frozenset({Action.SAVE, Action.FIX, Action.ADD_PERSON, Action.LINK})


def is_named_outright(person: Person) -> bool:
    """By an address book or a tag, whatever the lines say."""
    return person.imported or person.is_owner or bool(person.tags)


def starts_a_bare_card(change: Change) -> bool:
    """As `new person` and `link` do, where no line is behind the name."""
    return change.entry.action in (Action.ADD_PERSON, Action.LINK) and not _lines_behind(change)


class PrivateNames:
    """A private "boyfriend is Tom Ray" starts a card for Tom, and so does a private "Tom Ray is ill"."""

    def __init__(self, notebook: Notebook) -> None:
        self._notebook = notebook

    def include(self, person: Person) -> bool:
        card = None if is_named_outright(person) else self._notebook.card(person.id)
        if card is None or any(line.visibility is Visibility.ORDINARY for line in card.lines):
            return False
        if not all(self._is_kept_back(link.line_id) for link in card.links):
            return False
        start = self._start_of(card)
        if card.lines or card.links:
            return not (start and starts_a_bare_card(start))
        # The line has been moved, unlinked or undone since, and the name still comes from it.
        return start is not None and any(self._is_kept_back(id_, start) for id_ in _lines_behind(start))

    def _is_kept_back(self, line_id: int | None, saved_by: Change | None = None) -> bool:
        if line_id is None:
            return False
        as_saved = (edit.after for edit in saved_by.edits if edit.key == (Line, line_id)) if saved_by else iter(())
        line = self._notebook.line(line_id) or next(as_saved, None)
        return not isinstance(line, Line) or line.visibility is not Visibility.ORDINARY

    def _start_of(self, card: Card) -> Change | None:
        """Ids only grow, so the search ends at the first card that is no newer."""
        records: list[Line | Link] = [*card.lines, *card.links]
        earliest = min((record.saved_at for record in records), default=None)
        for entry in self._possible_starts:
            if entry.id > card.revision or (earliest and entry.at > earliest):
                continue
            change = self._notebook.change(entry.id)
            started = [e.record.id for e in change.edits if e.key[0] is Person and not e.before] if change else []
            if started and min(started) <= card.person.id:
                return change if card.person.id in started else None
        return None

    @cached_property
    def _possible_starts(self) -> list[Entry]:
        return [entry for entry in self._notebook.entries() if entry.action in _MAY_START_A_CARD]


def _lines_behind(change: Change) -> set[int]:
    made = [edit.after for edit in change.edits if edit.before is None]
    return {one.id for one in made if isinstance(one, Line)} | {
        one.line_id for one in made if isinstance(one, Link) and one.line_id
    }
