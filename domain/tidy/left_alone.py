"""Lines that the owner has looked at and left as they are, so that `tidy` does not list them again.

As an import does with a contact, it keeps an `Origin` for what it has met: a keyed hash, and none of the words.
"""

from collections.abc import Sequence

from ..hashing import keyed_hash
from ..records import Line, Origin, Person
from ..turn import Turn

_TIDY = "tidy"


def leave_alone(turn: Turn, person: Person, lines: Sequence[Line]) -> None:
    if not is_left_alone(turn, lines):
        turn.draft.add_origin(Origin(0, person.id, _TIDY, _record_id(turn, lines), turn.caller.source))


def is_left_alone(turn: Turn, lines: Sequence[Line]) -> bool:
    """Exactly these. With one more, or with new words for one, there is something new to look at."""
    return bool(turn.notebook.origins_with(_TIDY, _record_id(turn, lines)))


def _record_id(turn: Turn, lines: Sequence[Line]) -> str:
    """A line keeps its id through a merge. The time tells it from another copy’s line with that id."""
    marks = sorted(f"{line.id} {int(line.saved_at.timestamp())}" for line in lines)
    return keyed_hash(turn.notebook.hash_key(), " ".join([_TIDY, *marks]))
