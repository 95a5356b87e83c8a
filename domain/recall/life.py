"""When did I last see Tom? The latest line that says you met, saw or rang him."""

from datetime import date

from ..language.grammar import SMALL_WORDS
from ..model.records import Card, Line, Person
from ..notebook.turn import Turn
from ..reading.name_keys import name_words
from ..reading.occasions import birthday_of
from ..reading.reader import Reading
from ..reading.terms import Term
from ..reading.timing import timing
from .answers import Recall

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


def age_of(turn: Turn, person: Person, recall: Recall) -> int | None:
    card, today = turn.view.card(person), turn.today
    born = birthday_of(card, turn.language)
    if born is None or born.year is None or has_died(card, recall):
        return None
    age = today.year - born.year - (born.first_day(today.year) > today)
    return age if 0 <= age <= _OLDEST else None


_PRONOUNS = frozenset({"him", "her", "them", "me", "us"})


def last_meeting(card: Card, recall: Recall, today: date) -> Line | None:
    dated = [(_day_of(line, recall), line) for line in card.current if _says_you_met(card, recall, line)]
    return max(((day, line.id, line) for day, line in dated if day <= today), default=(None, 0, None))[2]


def _day_of(line: Line, recall: Recall) -> date:
    """With no date, "met at uni" tells how it began, and so came before any other."""
    undated = date.min if recall.reading(line).about("how we met") else line.day
    return next((period.first for period in timing(line).dates), undated)


def _says_you_met(card: Card, recall: Recall, line: Line) -> bool:
    """True of "saw him on Friday" and "met for lunch", but not of "saw Hamilton" or "met her husband at uni"."""
    reading, own_names = recall.reading(line), name_words(card.person)
    keys = [*(word.key for word in reading.words), "", ""]
    for term in reading.about("contact"):
        if term.owner or term.stance or term.negated or keys[term.first - 1] in ("is", "to", "will", "should"):
            continue
        after, then = keys[term.last], keys[term.last + 1]
        is_possessive = after == "her" and any(
            t.first == term.last + 1 and "relation" in t.topics for t in reading.terms
        )
        is_possessive |= term.last < len(reading.words) and reading.words[term.last].possessive
        if is_possessive:
            continue
        is_listed = "and" in keys[term.last : term.last + 3] and not own_names.isdisjoint(
            keys[term.last : term.last + 5]
        )
        is_time = any(t.first == term.last and ("time word" in t.topics or "@date" in t.topics) for t in reading.terms)
        if after in own_names | _PRONOUNS or is_listed or not after or is_time or after == "last":
            return True
        if (
            after in SMALL_WORDS
            and after not in ("a", "an", "the", "her", "his", "their")
            and (after != "with" or then in own_names | _PRONOUNS)
        ):
            return True
    return False
