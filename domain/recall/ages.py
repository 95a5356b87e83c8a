"""How old someone is. An age needs a year, and someone who has died has none."""

from ..dates.occasions import birthday_of
from ..names.keys import name_words
from ..records import Card, Person
from ..text.grammar import SMALL_WORDS
from ..turn import Turn
from .answers import Recall
from .reading import Reading
from .terms import Term

_OLDEST = 120
_AFTER_DYING = frozenset("in on of at from after aged suddenly peacefully recently young".split())


def has_died(card: Card, recall: Recall) -> bool:
    """True of "died in 2020", but not of "cat died" or "phone died"."""
    skipped = SMALL_WORDS | {"sadly", *name_words(card.person)}
    for line in card.current:
        reading = recall.reading(line)
        for term in reading.about("died"):
            clause = [other for other in reading.terms if other.clause == term.clause and other.last <= term.first]
            is_first = all(reading.words[other.first].key in skipped for other in clause)
            if is_first and not term.owner and not term.negated and _is_meant_literally(reading, term):
                return True
    return False


def _is_meant_literally(reading: Reading, term: Term) -> bool:
    """False of "is dead funny", "died laughing" and "passed on the offer"."""
    if term.last == len(reading.words) or reading.words[term.last].gap.strip():
        return True
    is_dated = any(other.first in (term.last, term.last + 1) for other in reading.about("@when"))
    return is_dated or reading.words[term.last].key in _AFTER_DYING


def age_note(turn: Turn, person: Person, recall: Recall) -> str:
    card, today = turn.view.card(person), turn.today
    born = birthday_of(card, turn.lexicon)
    if born is None or born.year is None or has_died(card, recall):
        return ""
    age = today.year - born.year - (born.first_day(today.year) > today)
    return f"age {age}" if 0 <= age <= _OLDEST else ""
