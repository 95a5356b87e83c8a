"""The part that one term plays in its clause: the subject, a role or something had, and what it is called."""

from collections.abc import Sequence
from itertools import pairwise

from ..language.language import Language
from ..language.topics import Topic, Trait
from ..text.message import Message
from .facts import Holder
from .name_keys import past_a_list_with
from .names import may_describe_a_role, surname_end
from .pronouns import is_someone
from .terms import Term
from .verbs import is_a_main_verb

_LOOK_BACK, _LONGEST_NAME = 5, 3
_OF_A_PERSON = frozenset({Topic.ALLERGY, Topic.DIET, Topic.DIABETES})
_OF_A_BODY = frozenset({Topic.HEALTH, Topic.DIET, Topic.PREGNANCY, Topic.TEETOTAL})


class Roles:
    """`clause` is always the index at which the term's clause starts."""

    def __init__(self, text: Message, term_at: dict[int, Term], holder: Holder, language: Language) -> None:
        self._text, self._term_at, self._holder, self._language = text, term_at, holder, language
        self._lists, self._grammar = language.statements, language.grammar
        self.past_the_subjects = past_a_list_with(holder.names, text, language)

    def is_role(self, term: Term, clause: int) -> bool:
        is_occupation, lists = Topic.OCCUPATION in term.topics, self._lists
        if not (is_occupation or Topic.RELATION in term.topics):
            return False
        if self._text[term.last - 1].possessive or self._text[term.first - 1].key in lists.theirs:
            return False
        if term.names and self._text[term.last].key in self._holder.names and self._text[term.last].gap == " ":
            lead = (key for key in reversed(self._before(term, clause)) if not may_describe_a_role(key, self._language))
            return next(lead, "") in self._grammar.mine  # "my old friend Mel"
        if not (term.names or is_occupation) and self._is_a_present_verb(self._text.keys[term.first]):
            return False  # "now reports to Raj"
        if self._text[clause].key in lists.gives_a_role and self.is_acting(term) and self._opens(term, clause + 1):
            return False  # "as the dog is"
        return self._is_what_they_are(term, clause)

    def _is_what_they_are(self, term: Term, clause: int) -> bool:
        """By the verb before it, or in a terse note by having none."""
        is_occupation, lists = Topic.OCCUPATION in term.topics, self._lists
        articled = {one for one, after in pairwise(self._before(term, clause)) if after in self._grammar.articles}
        for key in reversed(self._lead_in(term, clause)):
            if key in lists.becoming:
                return True
            # "Is seeing a therapist", but not "is a practising therapist".
            is_a_verb = self._language.is_finite_verb(key) or (key in articled and self._language.is_gerund(key))
            if key in self._grammar.prepositions or (is_a_verb and key not in lists.describes_a_role):
                return False
        if not is_occupation and self._stands_alone(term):
            return True
        if not is_occupation or term.first - clause > _LOOK_BACK:
            return False
        return not (self._has_a_verb(term) or self._is_named(term) or self.head_of(term) or self._is_done_to(term))

    def _is_named(self, professional: Term) -> bool:
        """As in "dentist Dr Patel", but not in "VP Sales at Acme"."""
        past, after = self._past_name(professional.last), self._text[professional.last].key
        is_a_field = not self._language.is_name_like(after) and after not in self._grammar.titles
        return past > professional.last and not (
            is_a_field and self._text[past].key in self._lists.leads_to_an_employer
        )

    def _is_done_to(self, term: Term) -> bool:
        """Whoever "coaches the under 8s" need not do so for a living."""
        return bool(term.names) and self._is_a_present_verb(self._text.keys[term.first]) and self._is_a_verb(term.first)

    def is_subject(self, term: Term, clause: int, *, has_a_stance: bool) -> bool:
        language, word = self._language, self._text.words[term.first]
        if term.first < self.past_the_subjects or self.is_an_allergen(term):
            return False
        if is_someone(term):
            if not term.names or self._text[term.last].gap == "-":  # "ex-smoker"
                return self._text.keys[term.last - 1] in self._lists.is_  # "manager is"
            has_a_verb = self._is_a_verb(self._past_name(term.last))
            if Topic.RELATION in term.topics:
                return has_a_verb or (self._opens(term, clause) and not has_a_stance)
            return self._text[term.first - 1].key in self._lists.theirs and (has_a_verb or term.first == clause + 1)
        if self._opens_what_is_told(term):
            return True
        if Trait.HOLDER in term.topics or Topic.OCCUPATION in term.topics or self._is_a_named_place(term):
            is_a_verb = language.is_finite_verb(word.key) and self._text[term.last].key in self._lists.determiners
            return (
                self._opens(term, clause)
                and bool(term.names)
                and not is_a_verb
                and not has_a_stance
                and not self.head_of(term)
            )
        if not language.is_name_like(word.key) or word.key in self._holder.names:
            return False
        if term.topics or not word.capitalised:
            is_first = term.first == self._text.past(clause, self._lists.joiners)
            return is_first and Trait.BODILY not in term.topics and self._is_said_of_a_person(term)
        is_acting = word.possessive or self._is_a_verb(term.last)
        return is_acting and self._lists.saying.issuperset(self._lead_in(term, clause))

    def _opens_what_is_told(self, name: Term) -> bool:
        """Wherever it stands, someone's name before a verb is its subject: "rang to say Tom is in hospital"."""
        word, before = self._text[name.first], self._text[name.first - 1].key
        is_someones = word.key in self._holder.others or (word.capitalised and self._language.sex_by_name(word.key))
        if not is_someones or word.key in self._holder.names:
            return False
        is_an_object = before in self._grammar.prepositions or before in self._lists.leads_to_a_name
        is_a_relatives = self._language.relation_at([before], 0) or before in self._language.naming.joins_names
        past = self._past_name(name.last)
        is_acting = self._text[past].gap == " " and self._is_a_verb(self._text.past(past, self._grammar.adverbs))
        return is_acting and not (is_an_object or is_a_relatives)

    def _is_a_named_place(self, term: Term) -> bool:
        """The street in "pharmacy is Boots on Otley Road" is not hers, but the pills in "is delivering pills" are."""
        verb, after = self._text[term.last].key, self._text[term.last + 1].key
        return Topic.WORKPLACE_KIND in term.topics and verb in self._lists.is_ and not self._language.is_gerund(after)

    def _stands_alone(self, relation: Term) -> bool:
        """A line that opens "my niece, 6 in July" says what the card's person is. "Niece, Ada, is 6" does not."""
        after = self._text[relation.last]
        is_first = relation.first == self._text.past(0, self._grammar.mine) and Topic.PET not in relation.topics
        is_set_off = after.gap.strip() in (",", "!") and not (after.capitalised or after.key in self._lists.relatives)
        is_set_off = is_set_off or (relation.first > 0 and not after.key)
        return (
            is_first
            and is_set_off
            and bool(relation.names)
            and not self._language.is_plural(self._text.keys[relation.last - 1])
        )

    def _is_said_of_a_person(self, name: Term) -> bool:
        """With no capital, a word is taken for a name only by what follows: "zain is allergic to egg"."""
        verb = self._text[name.last].key
        if not (verb in self._grammar.be or verb in self._grammar.have or self._text[name.first].possessive):
            return False
        following = filter(None, map(self._term_at.get, range(name.last, name.last + _LOOK_BACK)))
        return any(term.names and not term.topics.isdisjoint(_OF_A_PERSON) for term in following)

    def is_introduced(self, term: Term) -> bool:
        return (
            self._text[term.last - 1].possessive or self._past_name(term.last) > term.last or self._is_a_verb(term.last)
        )

    def is_acting(self, name: Term) -> bool:
        """As in "Ada Byron lives" and "Ada's dog is"."""
        last = self._past_name(name.last)
        verbs = range(last, last + _LONGEST_NAME + 1) if self._text[last - 1].possessive else (last,)
        return any(self._is_a_verb(self._text.past(at, self._grammar.adverbs)) for at in verbs)

    def acts_on_the_holder(self, term: Term) -> bool:
        """In "her sister gave her a guitar" the fact is the holder's too."""
        if self._has_done_something(term):
            return True
        verb = self._text.past(self._past_name(term.last), self._grammar.auxiliaries)
        if (doing := self._term_at.get(verb)) and Topic.CAUSING in doing.topics and Topic.PET in term.topics:
            return True  # "cats make her sneeze"
        pronoun, after = self._text[verb + 1].key, self._text[verb + 2].key
        if pronoun in self._lists.object_or_possessive:
            return not after or self._language.is_small(after)
        return pronoun in self._lists.objects or pronoun in self._holder.names

    def owns_what_follows(self, term: Term, clause: int) -> bool:
        """The vet does in "gave me the vet's number", but not in "is a vet's assistant"."""
        is_possessive = self._text.words[term.last - 1].possessive
        if Topic.RELATION in term.topics:
            return is_possessive or (self._is_had(term, clause) and not self.is_an_allergen(term))
        return is_possessive and Topic.OCCUPATION in term.topics and self._language.is_detail(self._text[term.last].key)

    def is_an_allergen(self, term: Term) -> bool:
        """As in "nut allergy" and "cat allergy". In "son allergy" and "cat allergies: fish", it has one."""
        text, after = self._text, self._term_at.get(term.last)
        if after is None or not term.names or Topic.ALLERGY not in after.names:
            return False
        if text[after.first].gap != " " or text[term.last - 1].possessive:
            return False
        is_told = ":" in text[after.last].gap or text[after.last].key in self._lists.leads_to_a_purpose
        is_a_noun = not (is_told or self._language.naming.follows_is.match(text.keys[after.first]))
        return Topic.RELATION not in term.topics or (Topic.PET in term.topics and is_a_noun)

    def described_by(self, term: Term, clause: int) -> Term | None:
        """The son in "cooks for her vegan son". In "is a vegan mum" and "my vegan friend" there is nobody else."""
        other, before = self._term_at.get(term.last), self._text[term.first - 1].key
        if other is None or term.topics.isdisjoint(_OF_A_BODY) or not (other.names and is_someone(other)):
            return None
        is_closed = before in self._lists.before_a_noun or other.last == len(self._text)
        is_one_noun = is_closed and self._text[other.first].gap == " "
        return other if is_one_noun and (before in self._lists.theirs or self._is_led_to(term, clause)) else None

    def _is_led_to(self, term: Term, clause: int) -> bool:
        """By a preposition or a verb, and so is not what the person is."""
        lead_in, language = self._lead_in(term, clause), self._language
        leads = (key for key in lead_in if key in self._grammar.prepositions or language.is_verb(key))
        is_doing = (
            any(map(language.is_gerund, lead_in[-1:])) and self._text[term.first - 1].key in self._grammar.articles
        )
        return any(leads) and (is_doing or self._lists.becoming.isdisjoint(lead_in[-2:]))

    def head_of(self, term: Term) -> Term | None:
        head, language = self._term_at.get(term.last), self._language
        if (
            head is None
            or not term.names
            or not head.names
            or not head.topics.isdisjoint({Topic.TIME_WORD, Trait.STANCE})
        ):
            return None
        final, word = self._text[term.last - 1], self._text[head.first]
        if final.possessive or word.gap not in (" ", "-") or word.capitalised or not word.key.isalpha():
            return None
        is_no_noun = any(language.is_small(one.key) or language.is_finite_verb(one.key) for one in (final, word))
        return None if is_no_noun or word.key in self._lists.leads_to_a_name else head

    def possessor_of(self, term: Term) -> str:
        """Unless that is the holder. A line that opens "my friend" is about that friend, so its first word is none."""
        language, index = self._language, term.first - 1
        if index > 0 and may_describe_a_role(self._text[index].key, language):
            index -= 1
        word = self._text[index]
        if index < max(self.past_the_subjects, 1) or word.key in self._holder.names:
            return ""
        is_a_name = word.capitalised and not language.is_small(word.key) and language.is_name_like(word.key)
        is_a_possessor = word.possessive and (is_a_name or self._text[index - 1].key in self._lists.before_a_possessor)
        return word.key if is_a_possessor or (word.key in self._grammar.mine and not self._holder.is_the_owner) else ""

    def name_of(self, term: Term, *, has_a_stance: bool) -> tuple[bool, str]:
        """Whether a relation is named, and the name if it follows directly. A dog called Waffle is then not food."""
        if Topic.RELATION not in term.topics:
            return False, ""
        text, index = self._text, term.last
        if text[term.first].capitalised and text.key(term.first, term.last) in dict(self._holder.cast):
            return True, ""
        while text[index].key in self._lists.leads_to_a_name and index < term.last + 3:
            index += 1
        name, is_announced = self._term_at.get(index), not self._lists.naming.isdisjoint(text.keys[term.last : index])
        if (name and is_announced) or self._is_a_name(index, name, is_beside=index == term.last):
            if name:
                self._term_at[index] = name.without_meaning()
            return True, text[index].key
        nearby = range(max(term.first - 3, 0), min(term.last + (2 if has_a_stance else 6), len(text)))
        return not text[term.last - 1].possessive and any(self._names_from_afar(at, term) for at in nearby), ""

    def _is_a_name(self, index: int, term: Term | None, *, is_beside: bool) -> bool:
        word = self._text[index]
        if not word.capitalised or word.key in self._lists.speaker:
            return False
        if term is None or self._language.is_name_like(word.key) or Topic.PLACE in term.topics:
            return True
        return is_beside and Topic.TIME_WORD not in term.topics

    def _names_from_afar(self, index: int, relation: Term) -> bool:
        """As in "Ada is her sister", "dog is a beagle called Rex" and "has two cats, Salt and Pepper"."""
        language, word = self._language, self._text[index]
        between = self._text.keys[min(index, relation.last) : max(index, relation.first)]
        if word.key in self._holder.names or language.is_small(word.key):
            return False
        if self._text[index - 1].key in self._lists.calling and index > relation.first:
            return self._lists.accompanying.isdisjoint(between)
        if index < relation.first:
            return word.capitalised and language.is_name_like(word.key) and not self._grammar.be.isdisjoint(between)
        is_set_off = any(mark in word.gap for mark in ",:(")
        is_acting = any(language.is_finite_verb(key) and key not in self._lists.is_ for key in between[:1])
        return word.capitalised and is_set_off and self._grammar.prepositions.isdisjoint(between) and not is_acting

    def _before(self, term: Term, clause: int) -> Sequence[str]:
        return self._text.keys[max(clause, term.first - _LOOK_BACK) : term.first]

    def _lead_in(self, term: Term, clause: int) -> list[str]:
        """The clause's last few words before a term, without articles, adverbs and possessives."""
        keys = self._before(term, clause)
        return [key for key in keys if key not in self._lists.no_lead_in and key not in self._holder.names]

    def _opens(self, term: Term, clause: int) -> bool:
        language, keys = self._language, set(self._lead_in(term, clause)) - self._lists.saying
        return term.first - clause <= _LOOK_BACK and not any(
            language.is_small(k) or language.is_finite_verb(k) for k in keys
        )

    def _has_a_verb(self, term: Term) -> bool:
        """As in "manager lives in Ware", but not in "nurse, lives in Ware" or "nurse based in Ware"."""
        word = self._text[term.last]
        is_present = self._is_a_present_verb(word.key) and word.gap == " "
        return word.key in self._grammar.be or is_present or self._has_done_something(term)

    def _has_done_something(self, professional: Term) -> bool:
        """As in "doctor upped the dose" and "GP diagnosed her diabetes"."""
        verb, after = self._text[professional.last], self._text[professional.last + 1]
        is_past = verb.gap == " " and self._language.is_past_form(verb.key)
        return is_past and after.key in self._lists.determiners and Topic.OCCUPATION in professional.topics

    def _is_a_verb(self, at: int) -> bool:
        return is_a_main_verb(self._text, at, self._language)

    def _is_a_present_verb(self, key: str) -> bool:
        return self._language.is_s_form(key) and self._language.is_finite_verb(key)

    def _is_had(self, term: Term, clause: int) -> bool:
        """As in "has a son at Leeds" and "married to Priya, a GP", where what follows is theirs."""
        if term.signs and not term.names:
            return self._text[term.last - 1].key in self._lists.leads_to_a_partner
        lead_in = self._lead_in(term, clause)
        return not self._lists.having.isdisjoint(lead_in[-3:]) and self._grammar.prepositions.isdisjoint(lead_in[-2:])

    def _past_name(self, first: int) -> int:
        """`first` itself, if no name stands there."""
        word = self._text[first]
        is_a_name = word.capitalised and not self._language.is_small(word.key)
        return surname_end(self._text, first + 1, self._language) if is_a_name else first
