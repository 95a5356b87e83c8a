"""What the views share."""

from ..actions.outcome import Choice
from ..actions.values import as_value
from ..model.records import Person
from ..replies.wording import Wording

Shown = dict[str, object]


def offer(words: Wording, choice: Choice) -> Shown:
    """The page sends the command. The words are for programs."""
    return {**vars(words.choice(choice)), "command": as_value(choice.command)}


def named(person: Person) -> Shown:
    return {"id": person.id, "name": person.name}
