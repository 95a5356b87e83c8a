"""Whether what a clause says of its subject will still hold in a year. Only known kinds of fact count."""

import re
from collections.abc import Sequence
from enum import IntEnum

from ..language.grammar import ADVERBS, ARTICLES, NUMBER_WORDS, POSSESSIVE_PRONOUNS
from ..language.language import Language
from ..reading.dates import MONTHS, WEEKDAYS
from ..text.words import Word
from . import wordings
from .clauses import folded
from .nouns import noun_phrase, topics_in, topics_of_head
from .patterns import any_of

_FILLERS = (ADVERBS - {"always", "usually", "too"}) | frozenset(
    "both all absolutely totally completely severely seriously mildly slightly highly strictly super extremely deathly "
    "deeply fully happily newly officially genuinely truly badly partially massively properly".split()
)
_BE = frozenset({"is", "are", "isnt", "arent"})
_MODALS = frozenset({"will", "would", "could", "should", "may", "might", "must"})
_DENIALS = frozenset({"doesnt", "dont", "cant", "cannot", "wont"})
_WHO_THEY_ARE = frozenset(
    "diet teetotal religion nationality tongue handedness lgbt personality diabetes neurodivergence".split()
) | {"star sign"}
_WHAT_THEY_ARE = _WHO_THEY_ARE | {"occupation", "relation", "widowed", "client", "pupil", "politics", "bridal party"}
_HOME_LIFE = frozenset(
    "food drink diet hobby sport exercise team music instrument "
    "pet family health religion flower vehicle clothing".split()
)
_WHAT_THEY_HAVE = frozenset({"health", "family", "pet", "vehicle", "dwelling", "second home", "business"})
_SOON_OVER = any_of("""
    cold, flu, covid, fever$, cough, headache, a migraine, bug, virus, infection, hangover, sore, temperature, sick,
    ill, appointment, appt, check ?up, scan, test, surgery, operation, poisoning, sprained, broken, rash, toothache,
    stomach ?ache, visiting, viewing, staying, coming, emergency, thing, chicken ?pox, tonsillitis, bronchitis, injury,
    concussion, trouble, the
""")
_A_CALLING = re.compile(
    r"\w{3,}(?:ist|ian|eur|smith|wright|maker|keeper)|student|carer|graduate|veteran|citizen|native|twin"
)
_AN_AILMENT = re.compile(r"\w{3,}(?:osis|phobia|emia|lexia|opathy)|disease|syndrome|disorder|condition")
_MOVES = any_of(
    "(?:moved|moving|moves|relocated|relocating)(?: back| house| out| over| up| down)? (?:to|from|into|in with)"
)
_NO_NEW_PLACE = any_of("^(?:room|zoom|teams|meet|table|desk|done|next|tomorrow|android|linux), late$, meeting, call")
_JOINS = any_of("joined, (?:started|starts)(?: working| work)? (?:at|as), left")


class Lasting(IntEnum):
    NONE = 0
    LOOSE = 1
    """It could be said of a program too: "prefers", "supports"."""
    PERSONAL = 2


def how_lasting(clause: Sequence[Word], language: Language, *, after_is: bool = False) -> Lasting:
    """The clause starts at its verb, or just past "is"."""
    words = [word for word in clause if word.key not in _FILLERS]
    said = folded(words)
    if not words or wordings.FIGURES_OF_SPEECH.search(said):
        return Lasting.NONE
    if _is_life_event(words, language):
        return Lasting.PERSONAL
    if wordings.PASSING.search(said) and not wordings.HABITS.search(said):
        return Lasting.NONE
    lasting = _being(words, language) if after_is else _from_its_verb(words, language)
    if lasting is not Lasting.LOOSE:
        return lasting
    if is_of_home_life(words[not after_is :], language):
        return Lasting.PERSONAL
    return Lasting.NONE if wordings.ONE_OCCASION.search(said) else lasting


def is_of_home_life(words: Sequence[Word], language: Language) -> bool:
    return not _HOME_LIFE.isdisjoint(topics_in(words, language))


def _from_its_verb(words: list[Word], language: Language) -> Lasting:
    said = folded(words)
    if words[0].key in _BE:
        return _being(words[1:], language)
    if said.startswith(("has been ", "have been ", "used to be ")):
        lasting = _being(words[2 + (words[0].key == "used") :], language)
        return lasting or (Lasting.LOOSE if wordings.LONG_AGO.search(said) else Lasting.NONE)
    if words[0].key in ("was", "were", "became"):
        if _is_a_role(words[1:], language) or said.startswith(("was raised ", "was named after ")):
            return Lasting.PERSONAL
    elif lasting := _doing(words, language):
        return lasting
    is_history = language.is_finite_verb(words[0].key) and wordings.LONG_AGO.search(said)
    return Lasting.LOOSE if is_history and words[0].key not in _MODALS else Lasting.NONE


def _is_life_event(words: list[Word], language: Language) -> bool:
    if wordings.LIFE_EVENTS.match(folded(words)):
        return True
    words = words[words[0].key in ("has", "have", "is", "are") :]
    said = folded(words)
    if found := _MOVES.match(said) or _JOINS.match(said):
        rest = words[found[0].count(" ") + 1 :]
        if wordings.SOFTWARE.search(said) or not rest or _is_no_new_place(rest):
            return False
        if found.re is _JOINS:
            return (found[0] != "left" and rest[0].capitalised) or (
                found[0].endswith("as") and _is_a_role(rest, language)
            )
        return rest[0].capitalised or not topics_in(rest[:4], language).isdisjoint(
            {"place", "dwelling", "street", "family"}
        )
    return wordings.LIFE_EVENTS.match(said) is not None


def _is_no_new_place(words: list[Word]) -> bool:
    """After "moved to" or "joined"."""
    return words[0].key in MONTHS or words[0].key in WEEKDAYS or _NO_NEW_PLACE.search(folded(words)) is not None


def _being(words: list[Word], language: Language) -> Lasting:
    while words and words[0].key in ("not", "no", "longer", "always"):
        words = words[1:]
    if not words:
        return Lasting.NONE
    said = folded(words)
    if wordings.STATES.match(said) or _is_a_role(words, language):
        return Lasting.PERSONAL
    if words[0].key == "on" and "medicine" in topics_in(words[1:3], language) and "antibiotic" not in said:
        return Lasting.PERSONAL
    if wordings.TASTES.match(said):
        return Lasting.LOOSE
    noun = noun_phrase(words)
    is_plain = 0 < len(noun) <= 3 and not noun[0].key.endswith("ing") and noun[0].key not in ARTICLES
    return (
        Lasting.PERSONAL if is_plain and not _WHO_THEY_ARE.isdisjoint(topics_of_head(noun, language)) else Lasting.NONE
    )


def _is_a_role(words: list[Word], language: Language) -> bool:
    """As in "a staff nurse at the Royal", "my sister" and "Tom's boss"."""
    if folded(words[:2]) == "one of":
        words = words[2:]
    noun = noun_phrase(words)
    if not noun or len(noun) > 7:
        return False
    first, head = noun[0], noun[-1].key
    is_marked = first.key in ARTICLES | POSSESSIVE_PRONOUNS or any(word.possessive for word in noun[:2])
    if not is_marked and (len(noun) > 2 or first.key.endswith(("ing", "ed")) or not head.endswith("s")):
        return False
    if not _WHAT_THEY_ARE.isdisjoint(topics_of_head(noun, language)) or (is_marked and _A_CALLING.fullmatch(head)):
        return True
    is_keen = not {"keen", "avid", "professional", "qualified", "retired", "trained", "freelance"}.isdisjoint(
        word.key for word in noun
    )
    is_pursuit = not topics_in(noun, language).isdisjoint({"hobby", "sport", "instrument"})
    return first.key in ("a", "an") and (is_keen or (is_pursuit and head.endswith("er")))


def _doing(words: list[Word], language: Language) -> Lasting:
    is_habit = words[0].key in ("always", "usually", "never")
    said = folded(words[is_habit:])
    if words[0].key in _DENIALS:
        said = "not " + folded(words[1:])
    said = re.sub(r"^(?:does not|do not|can not|no longer) ", "not ", said)
    plain = re.sub(r"^(?:not|can|ha(?:s|ve)(?: always| never)?(?= \w+ed )) ", "", said)
    is_prevented = words[0].key in ("cant", "cannot", "wont") and not re.match(r"not (?:eat|drink|swim|drive)", said)
    if wordings.WAYS_OF_LIFE.match(said) or (wordings.WAYS_OF_LIFE.match(plain) and not is_prevented):
        return Lasting.PERSONAL
    if (
        re.match(r"(?:has|have|takes?) |not have ", said)
        and not said.endswith((" over", " round"))
        and _is_had(words[1:], language)
    ):
        return Lasting.PERSONAL
    if re.match(r"not (?:have|tolerate|do) ", said) and not topics_in(words, language).isdisjoint({"food", "drink"}):
        return Lasting.PERSONAL
    if liking := wordings.LIKINGS.match(said) or wordings.LIKINGS.match(plain):
        liked = liking.string[liking.end() + 1 :]
        return Lasting.LOOSE if liked and not wordings.AT_HAND.match(liked) else Lasting.NONE
    if wordings.PURSUITS.match(plain) and not is_prevented:
        return Lasting.LOOSE
    verb = said.partition(" ")[0]
    is_present = verb.endswith("s") and verb != "was" and language.is_finite_verb(verb)
    if is_present and (is_habit or wordings.HABITS.search(said)):
        return Lasting.LOOSE
    is_of_the_moment = wordings.OF_THE_MOMENT.match(said) or "the" in said.split()[1:3]
    is_usual = is_present and not is_of_the_moment and is_of_home_life(words, language)
    return (
        Lasting.LOOSE
        if is_usual or re.match(r"(?:goes|does) \w+ing\b|does (?:yoga|pilates|karate|judo|ballet)", said)
        else Lasting.NONE
    )


def _is_had(words: list[Word], language: Language) -> bool:
    words = words[bool(words) and words[0].key in ("got", "have") :]
    noun = noun_phrase(words)
    if not noun or _SOON_OVER.search(folded(noun).replace("hay fever", "hayfever")):
        return False
    first = noun[0].key
    if first in POSSESSIVE_PRONOUNS or (first not in NUMBER_WORDS and language.is_finite_verb(first) and len(noun) > 1):
        return False
    heads = (topics_of_head(noun[:last], language) for last in range(1, len(noun) + 1) if _ends_a_noun(noun, last))
    return any(not _WHAT_THEY_HAVE.isdisjoint(head) for head in heads) or bool(_AN_AILMENT.fullmatch(noun[-1].key))


def _ends_a_noun(noun: list[Word], last: int) -> bool:
    return last == len(noun) or noun[last].capitalised or noun[last].key in ("aged", "daily")
