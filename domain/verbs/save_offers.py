"""What a save may offer next: to replace an older line, or to spell out a date that reads two ways."""

from ..access import Right
from ..dates.calendar import MONTH_NAMES
from ..dates.occasions import occasions_in
from ..dates.written import written_dates
from ..recall.answers import Recall
from ..recall.slots import rivals
from ..records import Line, Person
from ..replies.outcome import Choice
from ..replies.phrases import excerpt
from ..text.words import split_words
from ..turn import Turn

_MOST_RIVALS = 3


def offers_for(turn: Turn, person: Person, line: Line) -> list[Choice]:
    if not turn.caller.may(Right.MANAGE):
        return []
    card = turn.view.card(person)
    # The save itself will be the card's latest change.
    reference = f"#{person.id}@{turn.draft.change_id}"
    older = rivals(card, line, Recall(card, turn.lexicon, turn.today), turn.today)[-_MOST_RIVALS:]
    choices = [Choice(f"Replace “{excerpt(old.text)}”", f"replace {reference} {old.number}") for old in reversed(older)]
    return [*choices, *_readings(turn, person, line, reference)]


def _readings(turn: Turn, person: Person, line: Line, reference: str) -> list[Choice]:
    """Without a year, 1/2 is taken for a date only as a birthday or an anniversary, or after "on"."""
    words = split_words(line.text) if any(map(str.isdigit, line.text)) else []
    doubtful = [written for written in written_dates(words) if written.certain is None]
    occasions = [occasion.date for occasion in occasions_in(line, person, turn.lexicon)] if doubtful else []
    for written in doubtful:
        if written in occasions or written.readings[0].year or words[written.first - 1].key == "on":
            before, after = line.text[: words[written.first].start], line.text[words[written.last - 1].end :]
            spelt = [f"{d.day} {MONTH_NAMES[(d.month or 1) - 1]} {d.year or ''}".strip() for d in written.readings]
            return [
                Choice(f"It means {date}", f"fix {reference} {line.number}: {before}{date}{after}") for date in spelt
            ]
    return []
