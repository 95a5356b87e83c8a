"""The verbs of a line: which lead to a fact, their form, and the noun that follows one."""

from enum import Enum, auto

from ..language.topics import Topic
from .deeds import lead_of
from .facts import Fact
from .reader import Reading
from .terms import TURNING, Effect
from .verbs import follows_its_subject

OF_A_PERSON = frozenset({Topic.OCCUPATION, Topic.DIET, Topic.HEALTH})
"""What someone is, and not what they have."""


class Form(Enum):
    STATE = auto()
    """As in "is a nurse" and "was born"."""
    UNDER_WAY = auto()
    """As in "is studying"."""
    HAVING = auto()
    SIMPLE = auto()


class VerbPhrase:
    """Of a line that opens with its verb."""

    def __init__(self, reading: Reading) -> None:
        self.reading, self._text, self._language = reading, reading.message, reading.language
        self._grammar, self._lists = reading.language.grammar, reading.language.statements
        self.at = self._past_the_helpers()
        """The index of the verb, or in a state, of what follows "is"."""
        self.key, self.helpers = self._text[self.at].key, set(self._text.keys[: self.at])
        self.effects = {effect for mark in reading.marks.values() if mark.first < self.at for effect in mark.effects}
        self.opening = [fact for fact in reading.written if fact.last > self.at][:1]
        """The verb's fact. Where the verb is a small word, the first after it."""
        self.is_of_ability = not self.helpers.isdisjoint(self._lists.able)

    @property
    def form(self) -> Form:
        if self.helpers.isdisjoint(self._grammar.be):
            return Form.HAVING if self.key in self._grammar.have and not self.is_of_ability else Form.SIMPLE
        return Form.UNDER_WAY if self._language.is_gerund(self.key) else Form.STATE

    @property
    def is_past(self) -> bool:
        is_simple = self.helpers.isdisjoint(self._grammar.be) and not self.is_of_ability
        return not self.helpers.isdisjoint(self._lists.helps_the_past) or (
            is_simple and self._language.is_past_form(self.key)
        )

    @property
    def is_asserted(self) -> bool:
        """There is a verb, and what it tells is not only wished or to come."""
        lead = self._text.key(0, min(self.at, self._text.find(self._grammar.be, 0)))  # "is nearly 40" is so
        is_in_doubt = any(fact.is_doubted for fact in self.opening) or self._lists.not_actual.search(lead)
        is_helped = bool(self.effects) or not self.helpers.isdisjoint(self._grammar.auxiliaries)
        return (
            bool(self.opening)
            and not is_in_doubt
            and (is_helped or follows_its_subject(self._text, self.at, self._language))
        )

    @property
    def past_the_verb(self) -> int:
        """The index past "has got", "grew up" or "works at"."""
        ends = [fact.last for fact in self.opening if fact.first <= self.at]
        return self._text.past(ends[0] if ends else self.at + 1, self._lists.got)

    @property
    def is_led_on(self) -> bool:
        """By a preposition, which may be a part of the verb's phrase."""
        past = self.past_the_verb
        return not self._grammar.prepositions.isdisjoint(self._text.keys[past - 1 : past + 1])

    def told_from(self, first: int) -> list[Fact]:
        """The facts from here on, without those that say nothing."""
        facts = (fact for fact in self.reading.written if fact.first >= first)
        return [x for x in facts if x.topics or not self._language.is_light(self._text.keys[x.first])]

    def _past_the_helpers(self) -> int:
        """As "does not", "has always been" and "used to" are."""
        at = self._past_adverbs(0)
        while self._text[at].key in self._grammar.auxiliaries and self._helps(at, verb := self._past_adverbs(at + 1)):
            at = verb
        return at

    def _past_adverbs(self, at: int) -> int:
        while (key := self._text[at].key) and key not in self._grammar.auxiliaries:
            if (mark := self.reading.marks.get(at)) and mark.effects <= TURNING:
                at = mark.last
            elif self._lists.before_a_verb.match(key):
                at += 1
            else:
                break
        return at

    def _helps(self, helper: int, verb: int) -> bool:
        """Not so in "has a cat" or "does yoga"."""
        key, after = self._text.keys[helper], self._text[verb].key
        if key not in self._grammar.have:
            return key not in self._language.questions.helping_verbs or verb > helper + 1
        is_ended = any(Effect.ENDING in x.effects for x in self.reading.marks.values() if helper < x.first < verb)
        is_a_participle = after in self._lists.like_their_plain_form or self._language.is_past_form(after)
        return is_ended or (is_a_participle and after not in self._lists.got)


def verbs_before(reading: Reading, fact: Fact) -> list[int]:
    """The last verb in its part of the line, after those that lead straight to that one: "wants to try"."""
    lead = lead_of(reading, fact.first)
    verbs = [at for at in lead if reading.is_a_verb(at) and not _only_describes(reading, at, fact)]
    chain, leads_to = verbs[-1:], reading.language.statements.leads_to_a_purpose
    for verb in reversed(verbs[:-1]):
        if reading.message.past(verb + 1, leads_to) != chain[0]:
            break
        chain.insert(0, verb)
    return chain


def _only_describes(reading: Reading, at: int, fact: Fact) -> bool:
    """As in "swimming teacher", "committed vegan" and "married and vegan"."""
    language, key = reading.language, reading.message.keys[at]
    is_next = at + 1 == fact.first and not fact.head and not OF_A_PERSON.isdisjoint(fact.topics)
    is_a_participle = language.is_gerund(key) or language.is_regular_past(key)
    return is_a_participle and (is_next or reading.message[at + 1].key in language.naming.joins_names)


def asserts(reading: Reading, verb: int) -> bool:
    lists, text = reading.language.statements, reading.message
    return (
        reading.language.has_a_form_in(lists.asserting, text.keys[verb]) or text.past(verb, lists.coming_about) > verb
    )


def noun_at(reading: Reading, first: int) -> list[Fact]:
    """The head of the noun that starts here, if one does: the nurse in "a staff nurse at the Royal"."""
    noun, opens_a_noun = list[Fact](), reading.language.statements.opens_a_noun
    for fact in (x for x in reading.written if x.last > first):
        if noun and (fact.first > noun[-1].last or _ends_a_noun(reading, fact.first)):
            break
        if not noun and not opens_a_noun.issuperset(reading.message.keys[first : fact.first]):
            break
        noun.append(fact)
    return ([fact for fact in noun if not _only_follows(reading, fact)] or noun)[-1:]


def _ends_a_noun(reading: Reading, at: int) -> bool:
    text, language, is_dated = reading.message, reading.language, any(one.first == at for one in reading.periods)
    is_led = not language.grammar.prepositions.isdisjoint(text.keys[at - 1 : at + 1])  # "head of", "before"
    is_listed = language.statements.ends_a_noun.match(text.key(at)) is not None
    return is_led or is_dated or is_listed or text[at].gap not in (" ", "-")


def _only_follows(reading: Reading, fact: Fact) -> bool:
    """As the name and the figure do in "a daughter Ivy" and "six foot two"."""
    word = reading.message[fact.first]
    return not fact.topics and (word.capitalised or word.key.isdigit() or word.key in reading.language.grammar.numbers)
