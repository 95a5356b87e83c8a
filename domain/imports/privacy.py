"""Anyone who sees a card sees its tags and aliases, so an import must not add one that tells a private line."""

from collections.abc import Collection
from dataclasses import replace

from ..model.records import Person
from ..notebook.draft import Draft
from ..notebook.turn import Turn
from ..notebook.visibility import Substance, possible_doubles
from ..reading.name_keys import after_own_name


def leave_out_telling_names(turn: Turn, draft: Draft, kept_back_there: Collection[int]) -> int:
    """Gives how many. A new card that may be someone's duplicate counts as theirs.

    Where the source keeps the same line back, its owner put the two together, and they stay so.
    """
    doubles, count = possible_doubles(turn.everything, draft), 0
    for before, after in ((edit.before, edit.after) for edit in draft.edits):
        if not isinstance(after, Person):
            continue
        had = (*before.names, *before.tags) if isinstance(before, Person) else ()
        gained = {*after.aliases, *after.tags}.difference(had)
        cards = filter(None, map(turn.everything.card, (after.id, *doubles.get(after.id, ())) if gained else ()))
        secrets = [
            Substance.of(after_own_name(card.person, line.text))
            for card in cards
            for line in card.lines
            if line.visibility and line.id not in kept_back_there
        ]
        if secrets and (telling := {name for name in gained if any(map(Substance.of(name).tells, secrets))}):
            aliases, tags = (tuple(x for x in names if x not in telling) for names in (after.aliases, after.tags))
            draft.put(after, replace(after, aliases=aliases, tags=tags))
            count += len(telling)
    return count
