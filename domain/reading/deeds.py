"""Who does what to what, around a word that tells of an ending, a refusal or an event.

No list could hold the ways to take an ending back: "nearly quit", "her gym stopped doing yoga", "no longer smokes in
the car". So a deed gives the words that stand in its subject and its object, and a rule must account for each.
"""

from collections.abc import Iterator

from ..language.topics import Shape, Topic
from .facts import Fact
from .reader import Reading
from .terms import TURNING, Effect
from .verbs import is_past_tense, starts_afresh

_LONGEST_LEAD, _LONGEST_OPENER = 12, 6
_LISTED = frozenset({Topic.MEDICINE, Topic.FOOD, Topic.DRINK})
_LIST_SIGNS = ("&", "/", "+")


def lead_of(reading: Reading, last: int) -> range:
    """The words before this one, back to the start of its clause, to punctuation, or to the "she's" of "said she's"."""
    words, contracted = reading.words, reading.language.statements.is_contracted
    first = max(next(one.first for one in reading.clauses if last < one.last), last - _LONGEST_LEAD)
    breaks = (
        at
        for at in range(last, first, -1)
        if words[at].gap not in (" ", "-", "/") or (words[at].key in contracted and words[at].possessive)
    )
    return range(next(breaks, first), last)


class Deed:
    """Its verb is the one that ends, refuses or changes the fact, or else the fact's own word: "retired", "vegan"."""

    def __init__(self, reading: Reading, fact: Fact) -> None:
        self._reading, self._fact, self._text = reading, fact, reading.message
        self._language, self._lists = reading.language, reading.language.statements
        self._clause = reading.clauses[fact.clause]
        # These say when it happened. "On Mondays" and "for a week" say something else.
        self._dated = {at for x in reading.periods if x.period.first <= reading.day for at in range(x.first, x.last)}
        self._verb = self._find_the_verb()
        self._before, self._item = self._find_what_is_before(), self._find_the_item()

    @property
    def subject(self) -> list[Fact]:
        """What stands before the verb, besides the person and relatives. Empty if it is done to them or theirs."""
        keys, lists = self._text.keys, self._lists
        them = self._reading.holder.names | lists.objects | lists.theirs
        first = self._verb.start if self._verb.start in self._reading.marks else self._verb.stop  # "took her off"
        if not them.isdisjoint(keys[first : self._verb.stop + 1]):
            return []
        # What opens "good news she stopped" and "tests show no allergy" is no part of it.
        openers = (at for at in reversed(self._before) if keys[at] in lists.opens_what_is_told)
        words = range(next(openers, self._before.start), self._before.stop)
        return [fact for fact in self._told_in(words) if not self._is_a_person(fact)]

    @property
    def rest(self) -> list[Fact]:
        """What else stands after the verb and may narrow the fact, in its own item of any list."""
        fact = self._fact
        end = next(filter(self._leaves_the_fact, range(fact.last, self._item.stop)), self._item.stop)
        told = self._told_in(range(self._item.start, end))
        told = (x for x in told if x.first != fact.first and not self._only_measures(x))
        is_of_health = Topic.MEDICINE in fact.topics or bool(fact.stance and Topic.ALLERGY in fact.stance.topics)
        is_one_thing = is_of_health or self._reading.is_capitalised(fact)
        return [word for word in told if not is_one_thing or self._narrows_one_thing(word)]

    @property
    def is_actual(self) -> bool:
        """It is not only to come, advised or nearly so."""
        text, lists, first, verb = self._text, self._lists, self._before.start, self._verb.start
        is_a_condition = text[first].key in lists.opens_a_condition and self._language.is_s_form(text.keys[verb])
        return not (is_a_condition or self._fact.is_doubted or lists.not_actual.search(text.key(first, verb)))

    @property
    def is_unqualified(self) -> bool:
        """It has no "unless" or "except", and the fact is its object."""
        keys = (self._text.keys[at] for at in self._item if at not in self._dated)
        return self._lists.limits.isdisjoint(keys) and not self._is_a_remark()

    @property
    def has_happened(self) -> bool:
        """It is actual, and not the subject of another verb, as in "move to Hull fell through"."""
        text, language = self._text, self._language
        after = (x.first for x in self._told_in(self._item) if not language.is_small(text[x.first - 1].key))
        has_a_verb = any(is_past_tense([text.keys[at]], language) and not text[at].capitalised for at in after)
        return self.is_actual and (language.is_finite_verb(text.keys[self._verb.start]) or not has_a_verb)

    def _find_the_verb(self) -> range:
        fact, reading = self._fact, self._reading
        effects = TURNING if fact.is_refused or fact.is_ended else {Effect.CHANGE}
        verbs = [(mark.first, mark.last) for mark in reading.marks.values() if not mark.effects.isdisjoint(effects)]
        verbs += [(fact.stance.first, fact.stance.last)] if fact.stance else []
        if fact.is_ended:
            verbs += [(at, at + 1) for at, key in enumerate(self._text.keys) if key in self._lists.leaving]
        before = (verb for verb in verbs if self._clause.first <= verb[0] <= fact.first)
        first, last = max(before, default=(fact.first, fact.last))
        return range(first, max([last, *(x.last for x in reading.written if first <= x.first < last)]))

    def _find_what_is_before(self) -> range:
        """In "saw the GP and stopped warfarin", it starts at the "and"."""
        lead = lead_of(self._reading, self._verb.start)
        joiners = (at for at in reversed(lead) if self._text.keys[at] in self._lists.joiners)
        return range(next(joiners, lead.start), lead.stop)

    def _find_the_item(self) -> range:
        text, fact, verb, end = self._text, self._fact, self._verb, self._clause.last
        mark, lists = self._reading.marks.get(verb.start), self._lists
        if mark and mark.effects >= {Effect.CHANGE, Effect.ENDING}:
            end = min(end, text.find(lists.leads_to_the_new, fact.last))  # "swapped ballet for karate"
        if self._language.has_a_form_in(lists.once_and_for_all, text.keys[verb.start]):
            end = min(end, text.find(lists.leads_to_how_it_went, fact.last))  # "sold the Honda on eBay"
        first = next(filter(self._opens_an_item, range(fact.first, verb.stop, -1)), verb.stop)
        ends = (at for at in range(fact.last, end) if self._opens_an_item(at) or self._opens_an_aside(at))
        return range(first, next(ends, end))

    def _opens_an_item(self, at: int) -> bool:
        word = self._text[at]
        return word.follows_a_break or word.key in self._lists.joins_a_list or word.gap.strip() in _LIST_SIGNS

    def _opens_an_aside(self, at: int) -> bool:
        return self._lists.when_or_why.match(self._text.key(at, at + _LONGEST_OPENER)) is not None

    def _is_a_remark(self) -> bool:
        """As the shoulder is in "gave up golf, bad shoulder" and "gave up golf after hurting his shoulder"."""
        text, between = self._text, range(self._verb.stop + 1, self._fact.first + 1)
        comma = next((at for at in reversed(between) if text[at].follows_a_break), None)
        is_in_no_list = comma is not None and self._lists.joins_a_list.isdisjoint(text.keys[comma : self._clause.last])
        earlier = (x for x in self._reading.written if x.last == comma == self._fact.first)
        is_bare = self._fact.last == len(text) or text[self._fact.last].follows_a_break
        is_one_more = is_bare and any(x.topics & self._fact.topics & _LISTED for x in earlier)
        return (is_in_no_list and not is_one_more) or any(map(self._opens_an_aside, between[:-1]))

    def _narrows_one_thing(self, word: Fact) -> bool:
        """A habit can end in one place, but a drug or a Honda only for a time, or in part: "the warfarin clinic"."""
        if word.first < self._fact.first:
            return word.last < self._fact.first or self._language.is_gerund(self._text.keys[word.first])
        first = self._text[word.first]
        is_its_head = word.first == self._fact.last and not (first.capitalised or self._language.is_small(first.key))
        return is_its_head or first.key[0].isdigit() or not word.topics.isdisjoint({Topic.TIME_WORD, Topic.FESTIVAL})

    def _leaves_the_fact(self, at: int) -> bool:
        """For a reason, or for the next statement."""
        text = self._text
        if text.keys[at] in self._lists.leads_to_a_cause:
            after = (x for x in self._reading.written if at < x.first < self._item.stop)
            return all(x.topics.isdisjoint({Topic.TIME_WORD, Topic.FESTIVAL}) for x in after)
        return starts_afresh(text, at, self._language) and at + 1 < self._item.stop

    def _only_measures(self, word: Fact) -> bool:
        """A dose, a length of time or a feast says how much, how long or when. "Sold one horse" says which."""
        key = self._text.keys[word.first]
        is_a_figure = key[0].isdigit() or key in self._language.grammar.numbers or Topic.QUANTITY in word.topics
        is_a_clock = any(x.shape is Shape.CLOCK and x.first <= word.first < x.last for x in self._reading.values)
        is_a_time = Topic.FESTIVAL in word.topics or key in self._language.dates.units
        is_a_spell = not self._lists.leads_to_a_spell.isdisjoint(self._text.keys[self._fact.last : word.first])
        is_a_measure = (is_a_figure and not is_a_clock) or (is_a_time and not is_a_spell)
        return is_a_measure and word.first > self._fact.first

    def _told_in(self, words: range) -> Iterator[Fact]:
        reading = self._reading
        read = self._dated.union(*(range(mark.first, mark.last) for mark in reading.marks.values()))
        for fact in (x for x in reading.written if x.first in words and x.first not in read):
            keys = self._text.keys[fact.first : fact.last]
            is_empty = all(self._language.is_small(key) or self._lists.takes_nothing_back.match(key) for key in keys)
            if not is_empty and keys[0] not in reading.holder.names:
                yield fact

    def _is_a_person(self, subject: Fact) -> bool:
        """One of several subjects, or the relative whom the fact's `owner` already tells of."""
        owner = self._fact.owner
        while owner and Topic.RELATION not in owner.topics:
            owner = owner.owner
        is_the_relative = Topic.RELATION in subject.topics or self._text[subject.first].capitalised
        return subject.first < self._reading.past_its_subjects or (owner is not None and is_the_relative)
