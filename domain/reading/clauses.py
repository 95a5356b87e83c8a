"""Works out a line's structure from word order alone: where clauses end, and whom each is about."""

from collections.abc import Sequence

from ..language.grammar import (
    ADVERBS,
    ARTICLES,
    AUXILIARIES,
    BE,
    HAVE,
    NEGATIONS,
    POSSESSIVE_PRONOUNS,
    PREPOSITIONS,
    SMALL_WORDS,
    TITLES,
)
from ..language.language import Language
from ..language.stems import plain_forms
from ..language.topics import NO_TOPICS
from ..text.words import Word
from .terms import Term

_ALONE = frozenset("might would maybe perhaps".split())
_WITH_A_SEQUEL = {
    **dict.fromkeys("want wish plan intend try need refuse".split(), ("to",)),
    **dict.fromkeys("think talk".split(), ("of", "about")),
    **dict.fromkeys("hope apply".split(), ("to", "for")),
    "dream": ("of", "about", "job", "car", "house", "home", "is"),
    "interview": ("at", "for", "with"),
    "consider": ("a", "an", "moving", "getting", "buying", "becoming", "working"),
    "may": ("be", "move", "get", "buy", "join", "take", "become"),
    "job": ("interview", "offer", "application"),
    "turn": ("down",),
    "look": ("for",),
}
_SEQUELS = frozenset().union(*_WITH_A_SEQUEL.values())
_STANDING = frozenset({"home", "address", "job", "employer", "work", "occupation", "car", "pet", "language"})


def supposes(key: str, following: str) -> bool:
    if following not in _SEQUELS or key in _ALONE:
        return key in _ALONE
    return any(following in _WITH_A_SEQUEL.get(form, ()) for form in plain_forms(key))


def asks_what_might_be(keys: Sequence[str]) -> bool:
    """A question needs no sequel: "what job did he apply for?", "which car does she want?"."""
    forms = {form for key in keys for form in plain_forms(key)} - {"job"}
    return not (forms.isdisjoint(_ALONE) and forms.isdisjoint(_WITH_A_SEQUEL) and forms.isdisjoint({"will", "offer"}))


def is_a_standing_fact(topics: frozenset[str]) -> bool:
    """Where someone lives or works, and what they have: to hope for it is not to have it."""
    return not _STANDING.isdisjoint(topics)


_JOINERS = frozenset("and but so because while though although whereas when after since who whose which".split())
_SUBJECTS = frozenset("he she they i we hes shes theyre im".split())
_HAVING = HAVE | {"got", "owns", "keeps"}
_BECOMING = BE | frozenset("as became become becoming now shes hes im".split())
_NAMING = frozenset("is are called named name names".split())
_SAYING = frozenset("said says mentioned thinks think thought told reckons heard that i".split())
_DENIALS = NEGATIONS | {"ex", "former", "stopped"}
_NO_LEAD = ARTICLES | (ADVERBS - {"now"}) | POSSESSIVE_PRONOUNS | _JOINERS
_LOOK_BACK = 5


def mark_structure(words: Sequence[Word], terms: Sequence[Term], own_names: frozenset[str], language: Language) -> None:
    _Walk(words, terms, own_names, language).run()


class _Walk:
    """Goes through the words once, carrying the clause, its subject and any stance along."""

    def __init__(
        self, words: Sequence[Word], terms: Sequence[Term], own_names: frozenset[str], language: Language
    ) -> None:
        self._words, self._own_names, self._language = words, own_names, language
        self._keys = [*(word.key for word in words), "", "", "", ""]
        self._term_at = {term.first: term for term in terms}
        self._clause = self._clause_start = 0
        self._owner: Term | None = None
        self._owner_is_subject = False
        self._last_relation: Term | None = None
        self._stance: Term | None = None
        self._negated_until = -1
        self._is_supposing = False

    def run(self) -> None:
        index = 0
        while index < len(self._words):
            if index and self._starts_a_clause(index):
                self._begin_clause(index)
            term = self._term_at.get(index)
            last = term.last if term else index + 1
            for inside in range(index, last):
                self._is_supposing |= supposes(self._keys[inside], self._keys[inside + 1])
            if term:
                self._place(term)
            if self._keys[index] in _DENIALS and not (term and "!stance" in term.topics):
                self._negated_until = index + 4
            index = last

    def _starts_a_clause(self, index: int) -> bool:
        word, before = self._words[index], self._keys[index - 1]
        if ";" in word.gap or (word.gap.startswith((". ", ".\n", "! ")) and len(before) > 2 and before not in TITLES):
            return True
        if word.key in ("who", "whose", "but", "because"):
            return True
        if word.key in _JOINERS:
            return self._opens_a_statement(index + 1)
        is_set_off = any(mark in word.gap for mark in ",\n–—") or word.gap == " - "
        return is_set_off and self._opens_a_statement(index)

    def _opens_a_statement(self, index: int) -> bool:
        index += self._keys[index] in ADVERBS
        key = self._keys[index]
        if key in _SUBJECTS or key in AUXILIARIES or key in ("never", "not"):
            return True
        term = self._term_at.get(index + (key in POSSESSIVE_PRONOUNS or key == "the"))
        if term and ("!stance" in term.topics or ("relation" in term.topics and self._is_introduced(term))):
            return True
        if (
            term
            and (self._keys[term.last] in BE or self._language.is_detail(key))
            and not self._words[term.first].capitalised
        ):
            return True
        if term and self._words[term.first].capitalised:
            return self._language.is_name_like(key) and self._language.is_finite_verb(self._keys[term.last])
        return self._language.is_finite_verb(key)

    def _begin_clause(self, index: int) -> None:
        key = self._keys[index]
        subject = self._keys[index + (key in _JOINERS)]
        stranger = self._stranger_before(index) if key in ("who", "whose") else None
        self._clause, self._clause_start, self._stance, self._negated_until = self._clause + 1, index, None, -1
        self._is_supposing = False
        if key in ("who", "whose") and self._last_relation:
            self._owner, self._owner_is_subject = self._last_relation, False
        elif stranger:
            self._owner, self._owner_is_subject = stranger, False
        elif self._owner and self._returns_to_the_person(self._owner, key, subject):
            self._owner = None

    def _stranger_before(self, who: int) -> Term | None:
        """The client in "has a client who lives in Rome". In "is a nurse who lives in Rome" there is nobody else."""
        before = self._keys[self._clause_start : who]
        if not before or not _BECOMING.isdisjoint(before) or not self._own_names.isdisjoint(before[-2:]):
            return None
        if self._words[who].gap != " " or not any(map(self._language.is_finite_verb, before[:2])):
            return None
        return self._term_at.get(who - 1) or Term(who - 1, who)

    def _returns_to_the_person(self, owner: Term, opener: str, subject: str) -> bool:
        if subject in ("i", "im", "we") or subject in self._own_names:
            return True
        if subject in ("she", "shes", "he", "hes"):
            return ("!male" if subject[0] == "s" else "!female") in owner.topics or opener in ("so", "and")
        return not self._owner_is_subject and (opener in ("and", "but", "so") or "pet" in owner.topics)

    def _place(self, term: Term) -> None:
        is_relation = "relation" in term.topics
        term.is_role = (is_relation or "occupation" in term.topics) and self._is_role(term)
        is_subject = not term.is_role and self._is_subject(term, is_relation=is_relation)
        if (
            is_subject
            and not self._words[term.first - 1].possessive
            and self._clause_start > (self._owner or term).first
        ):
            self._owner = None
        is_had = self._keys[term.first - 1] in POSSESSIVE_PRONOUNS
        term.clause, term.owner, term.stance = self._clause, self._owner, None if is_had else self._stance
        term.negated, term.head = term.first <= self._negated_until, self._head_of(term)
        if term.negated and "like" in term.topics:
            term.names, term.signs, term.stems = NO_TOPICS, frozenset({"dislike"}), ()
            term.topics, term.negated = self._language.topics.broader("dislike"), False
        if "!stance" in term.topics:
            self._stance = term
        if is_relation:
            self._last_relation = term
            self._take_name(term)
        term.is_supposed = self._is_supposing and not (is_had or term.is_named)
        if is_subject and not self._acts_on_the_person(term):
            self._owner, self._owner_is_subject, term.stance = term, True, None
        elif self._owns_what_follows(term):
            self._owner, self._owner_is_subject = term, False

    def _owns_what_follows(self, term: Term) -> bool:
        """The vet does in "gave me the vet's number", but not in "is a vet's assistant"."""
        is_possessive = self._words[term.last - 1].possessive
        if "relation" in term.topics:
            return is_possessive or self._is_had(term)
        return is_possessive and "occupation" in term.topics and self._language.is_detail(self._keys[term.last])

    def _lead_in(self, term: Term) -> list[str]:
        """The clause's last few words before a term, without articles, adverbs and possessives."""
        keys = self._keys[max(self._clause_start, term.first - _LOOK_BACK) : term.first]
        return [key for key in keys if key not in _NO_LEAD and key not in self._own_names]

    def _is_role(self, term: Term) -> bool:
        if self._words[term.last - 1].possessive or self._keys[term.first - 1] in ("her", "his", "their"):
            return False
        is_occupation = "occupation" in term.topics
        for key in reversed(self._lead_in(term)):
            if key in _BECOMING:
                return True
            if key in PREPOSITIONS or (self._language.is_finite_verb(key) and key not in ("retired", "qualified")):
                return False
        if not is_occupation or term.first - self._clause_start > _LOOK_BACK:
            return False
        return not (self._has_a_verb(term) or self._is_followed_by_a_name(term) or self._head_of(term))

    def _has_a_verb(self, term: Term) -> bool:
        """As in "manager lives in Ware", but not in "nurse, lives in Ware" or "nurse based in Ware"."""
        key = self._keys[term.last]
        return key in BE or (
            key.endswith("s") and self._language.is_finite_verb(key) and self._words[term.last].gap == " "
        )

    def _is_subject(self, term: Term, *, is_relation: bool) -> bool:
        lead_in = self._lead_in(term)
        opens = term.first - self._clause_start <= _LOOK_BACK and not any(
            (key in SMALL_WORDS or self._language.is_finite_verb(key)) and key not in _SAYING for key in lead_in
        )
        if is_relation:
            if term.signs and not term.names:
                return False
            return (opens and not self._stance) or self._language.is_finite_verb(self._keys[self._past_name(term.last)])
        if "!holder" in term.topics or "occupation" in term.topics:
            return opens and bool(term.names) and not self._stance and not self._head_of(term)
        word = self._words[term.first]
        is_a_name = word.capitalised and not term.topics and self._language.is_name_like(word.key)
        if not is_a_name or not _SAYING.issuperset(lead_in) or word.key in self._own_names:
            return False
        return word.possessive or self._language.is_finite_verb(self._keys[term.last])

    def _is_introduced(self, term: Term) -> bool:
        return (
            self._words[term.last - 1].possessive
            or self._is_followed_by_a_name(term)
            or self._language.is_finite_verb(self._keys[term.last])
        )

    def _is_had(self, term: Term) -> bool:
        """As in "has a son at Leeds" and "married to Priya, a GP", where what follows is theirs."""
        if term.signs and not term.names:
            return self._keys[term.last - 1] in ("to", "dating")
        return not _HAVING.isdisjoint(self._lead_in(term)[-3:]) and PREPOSITIONS.isdisjoint(self._lead_in(term)[-2:])

    def _acts_on_the_person(self, term: Term) -> bool:
        """In "her sister gave her a guitar" the fact is the person's too."""
        verb = self._past_name(term.last)
        verb += self._keys[verb] in AUXILIARIES
        pronoun, after = self._keys[verb + 1], self._keys[verb + 2]
        is_object = pronoun == "him" or (pronoun == "her" and (after in SMALL_WORDS or not after))
        return is_object or pronoun in self._own_names

    def _head_of(self, term: Term) -> Term | None:
        head, final = self._term_at.get(term.last), self._words[term.last - 1]
        if head is None or final.possessive or final.key in SMALL_WORDS or not term.names:
            return None
        word = self._words[head.first]
        if word.gap not in (" ", "-") or word.capitalised or not word.key.isalpha() or word.key in SMALL_WORDS:
            return None
        is_noun = (
            head.names and not self._language.is_finite_verb(word.key) and not self._language.is_finite_verb(final.key)
        )
        return (
            head if is_noun and word.key not in _NAMING and head.topics.isdisjoint({"time word", "!stance"}) else None
        )

    def _is_followed_by_a_name(self, term: Term) -> bool:
        return self._past_name(term.last) > term.last

    def _past_name(self, index: int) -> int:
        end = min(len(self._words), index + 3)
        while index < end and self._words[index].capitalised and self._keys[index] not in SMALL_WORDS:
            index += 1
        return index

    def _take_name(self, relation: Term) -> None:
        """A dog called Waffle is not food."""
        if relation.is_named:
            return
        index = relation.last
        while self._keys[index] in _NAMING and index < relation.last + 3:
            index += 1
        is_announced = not {"called", "named", "name"}.isdisjoint(self._keys[relation.last : index])
        name, key = self._term_at.get(index), self._keys[index]
        is_capitalised = index < len(self._words) and self._words[index].capitalised and key != "i"
        is_beside = index == relation.last and not (
            name and "time word" in name.topics and not self._language.is_name_like(key)
        )
        if (name and is_announced) or (
            is_capitalised and (is_beside or not name or self._language.is_name_like(key) or "place" in name.topics)
        ):
            relation.is_named, relation.name = True, key
            if name:
                name.drop_meaning()
        else:
            nearby = range(
                max(relation.first - 3, 0), min(relation.last + (2 if relation.stance else 6), len(self._words))
            )
            relation.is_named = any(self._is_a_given_name(index, relation) for index in nearby)

    def _is_a_given_name(self, index: int, relation: Term) -> bool:
        """As in "Ada is her sister", "dog is a beagle called Rex" and "has two cats, Salt and Pepper"."""
        word, between = self._words[index], self._keys[min(index, relation.last) : max(index, relation.first)]
        if self._words[relation.last - 1].possessive or word.key in self._own_names or word.key in SMALL_WORDS:
            return False
        if self._keys[index - 1] in ("called", "named") and index > relation.first:
            return not any(key in HAVE or key == "with" for key in between)
        if index < relation.first:
            return word.capitalised and self._language.is_name_like(word.key) and not BE.isdisjoint(between)
        is_set_off = any(mark in word.gap for mark in ",:(")
        return (
            word.capitalised
            and is_set_off
            and PREPOSITIONS.isdisjoint(between)
            and not any(map(self._language.is_finite_verb, between[:1]) if between[:1] != ["is"] else ())
        )


_BELONGINGS = frozenset({"relation", "birthday", "anniversary", "car", "dwelling"})
_WAYS_TO_REACH = frozenset({"phone", "mobile", "number", "email", "address"})


def mark_belongings(words: Sequence[Word], terms: Sequence[Term], theirs: frozenset[str], language: Language) -> None:
    """`theirs` are the words for the card's own person. In "is my neighbour", the neighbour is that person too."""
    for index, term in enumerate(terms):
        if term.owner or term.is_role or (_BELONGINGS.isdisjoint(term.topics) and not _is_a_way_to_reach(term)):
            continue
        whose = _possessor(words, term, language)
        if whose and whose not in theirs:
            for part in (term, *_its_value(terms[index:])):
                part.belongs_to = whose


def _is_a_way_to_reach(term: Term) -> bool:
    return not _WAYS_TO_REACH.isdisjoint(term.names)


def _its_value(onwards: Sequence[Term]) -> list[Term]:
    label = onwards[0]
    return [term for term in onwards if term.clause == label.clause] if _is_a_way_to_reach(label) else []


def _possessor(words: Sequence[Word], term: Term, language: Language) -> str:
    """A line that opens "my friend" is about that friend, so its first word does not count."""
    index = term.first - 1
    if index > 0 and language.has_a_form_in(language.vocabulary.describes_a_relation, words[index].key):
        index -= 1
    if index < 1:
        return ""
    word = words[index]
    is_a_name = word.possessive and word.capitalised and word.key not in SMALL_WORDS and language.is_name_like(word.key)
    return word.key if is_a_name or word.key == "my" else ""
