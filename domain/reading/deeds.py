"""Who does what to what, around a word that tells of an ending, a refusal or an event.

No list could hold the ways to take an ending back: "nearly quit", "her gym stopped doing yoga", "no longer smokes in
the car". So the language lists the words that take nothing back, and a rule must account for every other.
"""

from collections.abc import Iterator

from ..language.topics import Topic
from .facts import Fact
from .reader import Reading
from .tense import is_past_tense
from .terms import Effect

_LONGEST_LEAD, _LONGEST_OPENER = 12, 6
_TURNING = frozenset({Effect.DENIAL, Effect.ENDING, Effect.PAST})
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
        """What stands before the verb, besides the person and their relatives. None if it is done to the person."""
        them = self._reading.holder.names | self._lists.objects
        if not them.isdisjoint(self._text.keys[self._verb.start + 1 : self._verb.stop + 1]):
            return []
        return [fact for fact in self._told_in(self._before) if not self._is_a_person(fact)]

    @property
    def rest(self) -> list[Fact]:
        """What else stands after the verb, in the fact's own item of any list. When and why are left out."""
        return [fact for fact in self._told_in(self._item) if fact.first != self._fact.first]

    @property
    def is_actual(self) -> bool:
        """It is not only to come, advised or nearly so."""
        text, lists, first, verb = self._text, self._lists, self._before.start, self._verb.start
        is_a_condition = text[first].key in lists.opens_a_condition and lists.present_verb.match(text.keys[verb])
        return not (is_a_condition or self._fact.is_doubted or lists.not_actual.search(text.key(first, verb)))

    @property
    def is_outright(self) -> bool:
        """It is actual, has no "unless" or "until", and the fact is its object."""
        keys = (self._text.keys[at] for at in self._item if at not in self._dated)
        return self.is_actual and self._lists.limits.isdisjoint(keys) and not self._is_a_remark()

    @property
    def is_only_spoken_of(self) -> bool:
        """It is the subject of another verb, as in "move to Hull fell through"."""
        text, language = self._text, self._language
        plain = (
            x.first for x in self.rest if not (language.is_small(text[x.first - 1].key) or text[x.first].capitalised)
        )
        return any(is_past_tense([text.keys[at]], language) for at in plain)

    def _find_the_verb(self) -> range:
        fact, reading = self._fact, self._reading
        effects = _TURNING if fact.is_refused or fact.is_ended else {Effect.CHANGE}
        verbs = [(mark.first, mark.last) for mark in reading.marks.values() if not mark.effects.isdisjoint(effects)]
        verbs += [(fact.stance.first, fact.stance.last)] if fact.stance else []
        verbs += [
            (at, at + 1) for at, key in enumerate(self._text.keys) if key in self._lists.leaving and fact.is_ended
        ]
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
        mark = self._reading.marks.get(verb.start)
        if text.keys[verb.start] in self._lists.leaving or (mark and mark.effects >= {Effect.CHANGE, Effect.ENDING}):
            end = min(end, text.find(self._lists.leads_to_the_new, fact.last))  # "swapped ballet for karate"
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
        return is_in_no_list or any(map(self._opens_an_aside, between[:-1]))

    def _told_in(self, words: range) -> Iterator[Fact]:
        reading = self._reading
        marked = {at for mark in reading.marks.values() for at in range(mark.first, mark.last)}
        for fact in (x for x in reading.written if x.first in words and x.first not in marked | self._dated):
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
