"""Whether a line that is on the topic also gives what was asked for: a date, a name, a reason, which one."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from ..language.topics import Shape, Topic, Trait
from ..reading.facts import Fact
from ..reading.question import REASON, Need, Question
from ..reading.reader import Reading

_NOT_A_FIGURE = frozenset({Shape.DATE, Shape.CLOCK, Shape.MONEY})
_SHORT_LINE, _BESIDE = 9, 3


class Telling:
    def __init__(
        self,
        question: Question,
        reading: Reading,
        met: Mapping[Need, Sequence[Fact]],
        subjects: Sequence[Fact],
        theirs: Sequence[Fact],
    ) -> None:
        """`met` has the facts that meet each need, and `theirs` all that are about the one asked."""
        self._question, self._reading, self._met, self._subjects, self._theirs = (
            question,
            reading,
            met,
            subjects,
            theirs,
        )
        self._text, self._language, self._lists = reading.message, reading.language, reading.language.statements

    def gives_the_value(self, *, anyone: bool) -> bool:
        question, focus = self._question, self._question.focus
        if question.wants_name:
            return self._gives_a_name()
        if focus and self._met.get(focus) and not self._has_its_value(focus):
            return False
        if anyone or question.is_polar:
            return question.is_polar or question.value != Topic.WHEN or self._gives(Topic.WHEN)
        if question.value and not (self._gives_a_reason() if question.value == REASON else self._gives(question.value)):
            return False
        if question.asks_what_about and not self._gives_a_subject():
            return False
        if question.instance_of:
            return self._says_which(question.instance_of)
        is_bare_detail = focus and len(question.needs) == 1 and self._language.topics.has_a_detail(focus.names)
        return not (focus and is_bare_detail and len(self._text) > _SHORT_LINE) or self._says_which(focus)

    def _gives(self, value: str) -> bool:
        """What the question itself names is not the value: the daughter is not whom the daughter marries."""
        asked = [fact for need, facts in self._met.items() for fact in facts if self._only_repeats(need, fact)]
        named = [*asked, *self._subjects]
        repeated = {fact.first for fact in named} if value in (Topic.WHO, Topic.WHERE) else set()
        if value == Topic.WHO:
            repeated |= {fact.last for fact in named if Topic.RELATION in fact.topics}
            if len(self._met) == 1 and asked and Topic.OCCUPATION not in asked[0].topics:
                repeated -= {fact.last for fact in asked}
        return any(self._is_a(value, fact) and fact.first not in repeated for fact in self._theirs)

    def _is_a(self, value: str, fact: Fact) -> bool:
        """In "works with a guy who is vegan", the guy is a who, whatever the word for him."""
        if (
            value == Topic.WHEN
            and self._question.words[0].key not in self._language.questions.asks_how
            and self._is_a_length(fact)
        ):
            return False
        if (
            value == Topic.WHO
            and self._text[fact.last - 1].possessive
            and not self._language.relation_at(self._text.keys, fact.last)
        ):
            return False  # the parents in "at her parents' farm"
        if value == Topic.AMOUNT and self._counts_something_else(fact):
            return False
        return value in fact.topics or (value == Topic.WHO and self._text[fact.last].key in self._lists.relatives)

    def _counts_something_else(self, figure: Fact) -> bool:
        """To "how many hives?", "keeps bees, gave us two jars" is no answer."""
        met = [fact for facts in self._met.values() for fact in facts]
        is_near = any(fact.clause == figure.clause for fact in (*met, *self._subjects))
        after = self._text[figure.last]
        has_its_noun = (
            after.gap == " " and not self._language.is_small(after.key) and after.key not in self._language.dates.units
        )
        return bool(met) and has_its_noun and not is_near

    def _is_a_length(self, fact: Fact) -> bool:
        """As "fourteen months" and "a week" are, unless they count from now."""
        dates, text = self._language.dates, self._text
        is_counted = text.keys[fact.first] in dates.units and text[fact.first - 1].key not in dates.steps
        around = text.key(max(fact.first - 2, 0), fact.last + 1)
        return is_counted and dates.places_a_length.search(around) is None

    def _only_repeats(self, need: Need, fact: Fact) -> bool:
        is_same = bool(fact.stems) and (fact.stems == need.stems or not need.names.isdisjoint(fact.names))
        return is_same and not (self._reading.is_capitalised(fact) and not need.is_capitalised)

    def _gives_a_subject(self) -> bool:
        """To "what is her thesis about?", "is writing a thesis" is no answer."""
        met = [fact for facts in self._met.values() for fact in facts]
        end = max((fact.last for fact in met), default=0)
        rest = self._text.words[max(end - 1, 0) :]
        is_led_on = any(word.key in self._lists.leads_to_a_subject or ":" in word.gap for word in rest)
        is_told = any(Trait.STANCE in fact.topics or (fact.signs and not fact.names) for fact in met)
        return is_led_on or is_told or len(self._text) > 2 * _SHORT_LINE

    def _gives_a_reason(self) -> bool:
        lists = self._lists
        if len({fact.clause for fact in self._reading.written}) > 1 and len(self._text) > 2 * _SHORT_LINE:
            return True
        return any(
            word.key in lists.leads_to_a_reason
            or (word.key in lists.leads_to_a_purpose and self._language.is_verb(after.key) and not after.capitalised)
            or (word.key in lists.leads_to_a_cause and after.key.isalpha() and Topic.AMOUNT not in self._reading.topics)
            or word.gap.strip() in (",", ";", ":")
            for word, after in pairwise(self._text.words)
        )

    def _has_its_value(self, focus: Need) -> bool:
        """A phone needs a number, and "flight number" needs one beside the flight."""
        kinds = [self._language.topics[name].needs for name in focus.names]
        if not kinds or not all(kinds):
            return True
        wanted, facts, needs = {kind for some in kinds for kind in some}, self._met[focus], self._question.needs
        values = [fact for fact in self._theirs if not wanted.isdisjoint(fact.topics)]
        if len(needs) > 1 and Topic.NUMBER in focus.names and not any(fact.stems for fact in facts):
            others = {fact.first for fact in self._theirs if not _NOT_A_FIGURE.isdisjoint(fact.topics)}
            figures = [value.first for value in values if value.first not in others]
            return any(self._is_beside(label, first) for first in figures for label in self._met[needs[-2]])
        return any(
            value.clause == fact.clause or (value.first > fact.first and not fact.is_denied)
            for value in values
            for fact in facts
        )

    def _is_beside(self, label: Fact, index: int) -> bool:
        between = set(self._text.keys[label.last : index]) - self._language.grammar.be
        return 0 <= index - label.first <= _BESIDE and not any(map(self._language.is_finite_verb, between))

    def _says_which(self, need: Need) -> bool:
        """To "which school?", "starts school in May" and "drove a school bus" are no answer."""
        facts = self._met.get(need)
        # A secondary school is a kind of school, and not yet which one.
        is_by_name = Trait.HOLDER in need.topics
        is_narrower = (
            not self._only_repeats(need, x) and (not is_by_name or not x.names or self._text[x.first].capitalised)
            for x in facts or ()
        )
        return not facts or any(is_narrower) or any(map(self._is_specified, facts))

    def _is_specified(self, fact: Fact) -> bool:
        language, before, after = self._language, self._text[fact.first - 1], self._text[fact.last]
        if after.key and (
            after.key in self._lists.leads_to_a_value
            or (after.capitalised and not (after.text.isupper() and len(after.key) == 2))
            or not after.key.isalpha()
            or after.gap.strip()
        ):
            return True
        if head := fact.head:
            return Trait.LABELS in head.topics or any(
                x.first == head.first and x.stems for some in self._met.values() for x in some
            )
        is_described = (
            bool(before.key) and not language.is_small(before.key) and not language.is_finite_verb(before.key)
        )
        is_a_verb = Trait.STANCE in fact.topics or language.is_finite_verb(self._text[fact.first].key)
        return is_described or is_a_verb or after.key in self._lists.leads_to_an_object

    def _gives_a_name(self) -> bool:
        needs = self._question.needs
        things = self._met.get(self._question.named or needs[-1], ()) if needs else self._subjects
        if relations := [fact for fact in things if Topic.RELATION in fact.topics]:
            return any(fact.is_named for fact in relations)
        if not things and not self._subjects:
            return not self._lists.naming.isdisjoint(self._text.keys)
        after_a_relation = {fact.last for fact in self._reading.about(Topic.RELATION)}
        names = [fact for fact in self._theirs if Shape.NAME in fact.topics and fact.first not in after_a_relation]
        return any(self._is_named(thing, names) for thing in things or self._subjects)

    def _is_named(self, thing: Fact, names: Sequence[Fact]) -> bool:
        """A name before it must be no plain word, as "Colombian" is in "a Colombian restaurant"."""
        keys, plain = self._text.keys, {fact.first for fact in self._reading.written if fact.names}
        is_called = not self._lists.naming.isdisjoint(keys[thing.last : thing.last + _BESIDE + 1])
        if is_called or self._reading.is_capitalised(thing):
            return True
        return any(
            self._lists.parts_a_thing_from_a_name.isdisjoint(keys[thing.last : name.first])
            if 0 <= name.first - thing.first <= _BESIDE + 1
            else 0 < thing.first - name.first <= _BESIDE and name.first not in plain
            for name in names
        )
