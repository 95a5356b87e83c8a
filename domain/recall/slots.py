"""Facts of which a person has one at a time. A second one is saved too, and replacing the first is offered."""

from datetime import date

from ..dates.validity import order_in_time, timing
from ..records import Card, Line
from ..text.grammar import BE
from .answers import Recall
from .reading import Reading
from .terms import Term

_VALID_NOW = 2
_LONGEST_LINE, _LONGEST_LABEL = 20, 4

Slot = tuple[str, frozenset[str]]


def rivals(card: Card, new: Line, recall: Recall, today: date) -> list[Line]:
    """The lines that the new one may be meant to replace."""
    slots = _slots(recall.reading(new))
    newness = order_in_time(new, today)
    if not slots or newness[0] != _VALID_NOW:
        return []
    return [
        line
        for line in card.current
        if not slots.isdisjoint(_slots(recall.reading(line))) and _is_older(line, newness[1], today)
    ]


def _is_older(line: Line, start: date, today: date) -> bool:
    """A line that gives no start of its own is older than any line saved after it."""
    own_start = timing(line).start
    return order_in_time(line, today)[0] == _VALID_NOW and (own_start is None or own_start <= start)


def _slots(reading: Reading) -> set[Slot]:
    """Each is a topic or a label, with whatever narrows it: whose it is, and scopes such as work or weekend."""
    if len(reading.words) > _LONGEST_LINE:
        return set()
    slots: set[Slot] = set()
    for term in reading.terms:
        is_denied = term.negated and "longer" not in (word.key for word in reading.words)
        if not (term.stance or is_denied or term.head):
            slots.update(
                (topic, _narrowing(reading, term, topic)) for topic in _SINGLE & term.topics if _tells(reading, topic)
            )
    if label := _label(reading):
        slots.add(("label", label))
    return slots


_TOLD_BY = {
    "home": "@where",
    "job": "job",
    "phone": "@phone",
    "email": "@email",
    "car": "car",
    "school": "@name",
    "birthday": "@date",
}
_SINGLE = frozenset(_TOLD_BY)


def _tells(reading: Reading, topic: str) -> bool:
    return bool(reading.about(_TOLD_BY[topic])) and (
        topic != "home" or not reading.about("phone") + reading.about("email")
    )


def _narrowing(reading: Reading, term: Term, topic: str) -> frozenset[str]:
    scopes = [other for other in reading.terms if "!scope" in other.topics and other.head and topic not in other.topics]
    owners = [term.owner] if term.owner else []
    return frozenset(stem for other in (*scopes, *owners) for stem in other.stems)


def _label(reading: Reading) -> frozenset[str]:
    """The words before the value in "shoe size 6" or "weekday gym is Riverside"."""
    label: list[Term] = []
    for term in (term for term in reading.terms if term.stems):
        word = reading.words[term.first]
        is_value = (word.capitalised and term.first > 0) or not word.key.isalpha()
        if label and (is_value or reading.words[term.first - 1].key in BE or ":" in word.gap):
            break
        if term.first != (
            label[-1].last if label else int(reading.words[0].key in ("her", "his", "the", "their", "my"))
        ):
            return frozenset()
        label.append(term)
    else:
        return frozenset()
    final, follows = label[-1], reading.words[label[-1].last].key
    is_label = (follows in BE or "!labels" in final.topics) and len(label) <= _LONGEST_LABEL
    if not is_label or "relation" in final.topics or "!stance" in final.topics or final.topics & _SINGLE:
        return frozenset()
    return frozenset(min(term.names, default=term.stems[0]) for term in label if term.stems != ("new",))
