"""When did I last see Tom? The latest line that says you met, saw or rang him."""

from datetime import date

from ..dates.validity import timing
from ..names.keys import name_words
from ..records import Card, Line
from ..text.grammar import SMALL_WORDS
from .answers import Recall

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
