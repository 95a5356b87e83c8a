"""Facts of which a person has one at a time. A second one is saved too, and replacing the first is offered."""

from datetime import date

from ..language.grammar import BE, NEGATIONS, SMALL_WORDS
from ..language.stems import stem
from ..model.records import Card, Line
from ..reading.reader import Reading
from ..reading.terms import Term
from ..reading.timing import order_in_time, timing
from ..text.words import key_of
from .answers import Recall

_LEAVING = frozenset({"left", "quit", "resigned"})
_OUT_OF_WORK = frozenset({"retired", "unemployed"})
_LEADS_TO_A_ROLE = frozenset({"as", "to", "in"})
_NO_EMPLOYER = ("school", "education", "venue")


def halves_told(reading: Reading, term: Term) -> set[str]:
    """Which of "employer" and "role" this term tells. "Hates her job" and "is working on a novel" tell neither."""
    keys = [word.key for word in reading.words]
    is_employer = "employer" in term.topics and bool(reading.about("job") or _names_a_firm(reading, term))
    if "job" not in term.topics:
        return {"employer"} if is_employer else set()
    is_new = keys[term.first - 1 : term.last] == ["new", "job"] and not reading.about("employer")
    if is_new or keys[term.first] in _OUT_OF_WORK:
        return {"employer", "role"}
    is_labelled = bool(term.names) and any(told.first == term.first for told in reading.about("@told"))
    is_described = is_labelled or keys[term.last - 1] in _LEADS_TO_A_ROLE or keys[:2] == ["job", "title"]
    is_role = term.is_role or keys[term.last - 1] == "as" or (is_described and not reading.about("employer"))
    return {half for half, is_told in (("employer", is_employer), ("role", is_role)) if is_told}


def tells_of_leaving(reading: Reading) -> bool:
    return bool(reading.words) and reading.words[0].key in _LEAVING


def has_left(new: Reading, old: Reading) -> bool:
    """Whether the one says "left Acme", and the other that they work there."""
    if not tells_of_leaving(new) or not old.about("employer"):
        return False
    named = [word for word in new.words[1:] if word.key not in ("from", "the", "her", "his", "their", "job", "at")]
    places = {old.words[term.first].key for term in old.about("@name")}
    return bool(named) and named[0].key in places and not named[0].possessive


def _names_a_firm(reading: Reading, term: Term) -> bool:
    """As "joined Stripe" and "employer is Acme" do, but not "started at Durham University"."""
    if any(map(reading.about, _NO_EMPLOYER)):
        return False
    return "new employer" in term.topics or (term is reading.terms[0] and bool(reading.about("@name")))


_VALID_NOW = 2
_LONGEST_LINE, _LONGEST_LABEL = 20, 4

Slot = tuple[str, frozenset[str]]


def rivals(card: Card, new: Line, recall: Recall, today: date) -> list[Line]:
    """The lines that the new one may be meant to replace."""
    standing, start, _ = order_in_time(new, today)
    if standing != _VALID_NOW or not (
        new.scope or _slots(told := recall.reading_after_the_name(new)) or _is_a_denial(told) or tells_of_leaving(told)
    ):
        return []
    return [
        line
        for line in card.current
        if _compete(line, new, recall)
        and _is_older(line, start, today)
        and (new.said_on is None or line.day <= new.said_on)
    ]


def corrected_by(card: Card, new: Line, recall: Recall, today: date) -> list[Line]:
    """The same for a line that may start later. One with an end is only an interlude, and replaces nothing."""
    times = timing(new)
    return [] if times.end else rivals(card, new, recall, max(today, times.start or today))


def _compete(old: Line, new: Line, recall: Recall) -> bool:
    ours, theirs = recall.reading_after_the_name(old), recall.reading_after_the_name(new)
    shared = _slots(ours) & _slots(theirs)
    if _is_a_denial(ours) != _is_a_denial(theirs) and (claim := _claim(ours)) and claim == _claim(theirs):
        shared.add(("claim", claim))
    if has_left(theirs, ours):
        shared.add(("employer", frozenset()))
    if old.scope and new.scope:
        return key_of(old.scope) == key_of(new.scope) and bool(shared or _values(ours) & _values(theirs))
    if not (scope := set(map(stem, key_of(old.scope + new.scope).split()))):
        return bool(shared)
    # A line with no scope is the home address, and not the work one, unless its own words say so.
    unscoped = theirs if old.scope else ours
    is_said = not scope.isdisjoint({"home", "personal", *(one for term in unscoped.terms for one in term.stems)})
    return bool(shared) and (is_said or _SCOPED.isdisjoint(topic for topic, _ in shared))


def _is_a_denial(reading: Reading) -> bool:
    return any(word.key in NEGATIONS for word in reading.words)


def _claim(reading: Reading) -> frozenset[str]:
    """The same for "is vegetarian" and "is no longer vegetarian"."""
    return frozenset(stem(word.key) for word in reading.words if word.key not in SMALL_WORDS) - {"longer"}


def _values(reading: Reading) -> set[str]:
    """Within one scope, two lines that each give days, or each a time or a place, tell the same thing."""
    return {kind for kind in _KINDS_OF_VALUE if reading.about(kind)}


def _is_older(line: Line, start: date, today: date) -> bool:
    """A line that gives no start of its own is older than any line saved after it."""
    own_start = timing(line).start or line.said_on
    return order_in_time(line, today)[0] == _VALID_NOW and (own_start is None or own_start <= start)


def _slots(reading: Reading) -> set[Slot]:
    """Each is a topic or a label, with whatever narrows it: whose it is, and scopes such as work or weekend."""
    if len(reading.words) > _LONGEST_LINE:
        return set()
    slots: set[Slot] = set()
    for term in reading.terms:
        is_denied = term.negated and "longer" not in (word.key for word in reading.words)
        if term.stance or is_denied or term.head or term.is_supposed or term.belongs_to:
            continue
        for topic in _SINGLE & term.topics:
            told = halves_told(reading, term) if topic in _JOB else {topic} if _tells(reading, topic) else set()
            slots.update((one, _narrowing(reading, term, topic)) for one in told)
    if label := _label(reading):
        slots.add(("label", label))
    if habit := _habit(reading):
        slots.add(("days", habit))
    return slots


_TOLD_BY = {
    "home": "@where",
    "phone": "@phone",
    "email": "@email",
    "school": "@name",
    "birthday": "@date",
}
_JOB = frozenset({"job", "employer"})
_SINGLE = _JOB.union(_TOLD_BY, {"car"})
_SCOPED = frozenset({"home", "phone", "email"})
_KINDS_OF_VALUE = ("weekday", "weekend", "@clock", "@street", "@phone", "@email")
_SAYS_NOTHING_OF_A_HABIT = frozenset("day new go come work week everi chang switch move".split())


def _tells(reading: Reading, topic: str) -> bool:
    if topic == "car":  # "car is in the garage" names none
        return bool(reading.about("@name")) or any(term.names - {"car"} for term in reading.about("car"))
    return bool(reading.about(_TOLD_BY[topic])) and (
        topic != "home" or not reading.about("phone") + reading.about("email")
    )


def _narrowing(reading: Reading, term: Term, topic: str) -> frozenset[str]:
    scopes = [other for other in reading.terms if "!scope" in other.topics and other.head and topic not in other.topics]
    owners = [term.owner] if term.owner else []
    return frozenset(one for other in (*scopes, *owners) for one in other.stems)


def _habit(reading: Reading) -> frozenset[str]:
    """What is done on days of the week: "office" in both "office days: Mon, Tue" and "in the office on Fridays"."""
    days = [
        term
        for term in reading.terms
        if term.stems and any(name.startswith(("weekday/", "weekend/")) for name in term.names)
    ]
    is_weekly = len(days) > 1 or any(word.key.endswith("days") or word.key == "every" for word in reading.words)
    if not days or not is_weekly:
        return frozenset()
    others = (
        term for term in reading.terms if "time word" not in term.topics and not reading.words[term.first].key.isdigit()
    )
    stems = frozenset(one for term in others for one in term.stems)
    return stems - _SAYS_NOTHING_OF_A_HABIT or stems & {"work"}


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
