"""An employer and a role are two halves of one job, so "is a nurse" is no rival to "works at Acme"."""

from .reading import Reading
from .terms import Term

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
