"""A line may have all of a question's words, and still differ in time, in direction or in what goes with what.

"Will pay" is no answer to "who has paid?", nor "York Road" to "who lives in York?". Such a line is in doubt, and so is
shown beside the answer. A rule is tried only for a question that shows its difference.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date

from ..language.language import Language
from ..language.topics import Shape, Topic, Trait
from ..reading.dates import Placed
from ..reading.deeds import lead_of
from ..reading.facts import Fact
from ..reading.outline import part_at
from ..reading.question import Need, Question
from ..reading.reader import Reading
from ..reading.relative_dates import days_from_today
from ..reading.senses import is_had
from ..reading.terms import Effect
from ..reading.verb_phrase import verbs_before
from ..reading.verbs import Stage, is_past_tense, stage_asked, stage_told
from ..text.message import Message, word_at

Met = Mapping[Need, Sequence[Fact]]
"""The facts that meet each need."""
_Rule = Callable[[Reading, Met], bool]

_NEAR = 3
_DEPENDANTS = frozenset({Topic.CHILD, Topic.PET, Topic.LIVESTOCK})
_SETTINGS = frozenset({Topic.PLACE, Topic.TIME_WORD, Topic.MONTH})
_OUTINGS = frozenset({Topic.MEAL_TIME, Topic.DRINK, Topic.CONTACT, Topic.HOW_WE_MET})


class Agreement:
    def __init__(self, question: Question, language: Language, today: date, anyone: bool) -> None:  # noqa: FBT001
        self._question, self._language, self._today, self._anyone = question, language, today, anyone
        self._lists, self._said = language.statements, question.said
        self._verb, self._stage = stage_asked(self._said, language)
        self._thing = question.needs[-1] if question.needs else Need(0, 0)
        self._is_dated = bool(question.period or question.planned_for)
        self._days = [] if self._is_dated else days_from_today(self._said, today, language)
        self._last_words = self._what_follows_a_lone_verb()
        self._rules = [rule for rule, is_wanted in self._each_rule() if is_wanted]

    def is_lacking(self, reading: Reading, met: Met) -> bool:
        """Never in a line of another language, which keeps its own word order and tenses."""
        return not reading.message.is_glossed and any(rule(reading, met) for rule in self._rules)

    def _each_rule(self) -> Iterator[tuple[_Rule, object]]:
        question, thing, lists, keys = self._question, self._thing, self._lists, self._said.keys
        yield self._is_excepted, self._anyone and not (question.is_negated or question.asks_who_goes_without)
        if question.concerns - {Topic.HEALTH}:
            return  # an allergy, a diet or a medicine counts however it is put
        is_open = self._anyone or not question.is_polar  # to "has she paid?", "will pay" is a clear no
        is_of_now = not (self._is_dated or self._days or self._stage is Stage.DONE)
        asks_who_has = lists.owning.intersection(keys) and not (
            question.is_negated or self._language.grammar.be.intersection(keys)
        )
        has_two = len(question.needs) > 1
        yield self._is_at_another_stage, is_open and self._stage and not self._is_dated
        yield self._is_of_other_days, self._days
        yield (
            self._has_not_been,
            self._anyone and Topic.PLACE in thing.topics and lists.has_been_to.search(" ".join(keys)),
        )
        yield self._was_only_so_then, self._anyone and is_of_now
        yield self._dates_something_else, question.value == Topic.WHEN
        yield self._differs_in_need, is_open and not question.concerns
        yield (
            self._has_the_opposite,
            lists.contrasting.intersection(keys) and not lists.has_been_to.search(" ".join(keys)),
        )
        yield self._is_another_place, Topic.PLACE in thing.topics or thing.is_capitalised
        yield self._is_set_in_another_part, has_two and thing.follows_a_preposition
        yield self._is_the_object_of_another, has_two and not question.concerns and self._is_asked_as_an_object()
        yield self._lacks_the_last_words, (self._anyone or question.is_polar) and self._last_words
        yield self._tells_of_no_meeting, self._anyone and Topic.HOW_WE_MET in self._language.topics_of([self._verb])
        yield self._is_anothers_age, question.asks_for_age
        yield self._is_what_they_are, asks_who_has and thing.topics & {Topic.OCCUPATION, Topic.RELATION}
        yield self._is_only_dealt_with, asks_who_has and thing.topics & _DEPENDANTS
        yield self._only_describes, thing.topics & {Topic.HEALTH, Topic.OCCUPATION, Trait.MILESTONE}

    def _all_things(self, met: Met, is_so: Callable[[Fact], object]) -> bool:
        """Of the facts that meet the last need."""
        return bool(facts := met.get(self._thing, ())) and all(map(is_so, facts))

    # Time

    def _is_at_another_stage(self, reading: Reading, _met: Met) -> bool:
        """What is done, against what is under way or to come. A plan whose day has passed may be either."""
        text, language, periods = reading.message, self._language, [one.period for one in reading.periods]
        is_ahead = any(one.first > self._today for one in periods)
        verbs = [at for at, key in enumerate(text.keys) if language.stem(key) == language.stem(self._verb)]
        stages = {stage_told(text, at, language, is_ahead=is_ahead) for at in verbs}
        if not verbs and is_ahead and language.is_light(self._verb) and not is_past_tense(text.keys, language):
            stages = {Stage.NOT_YET}  # "operation in May", to "who had an operation?"
        has_come = not is_ahead and any(one.last >= reading.day for one in periods) and reading.day < self._today
        return bool(stages) and stages.isdisjoint({self._stage, None}) and not (has_come and Stage.NOT_YET in stages)

    def _has_not_been(self, reading: Reading, met: Met) -> bool:
        """Whoever "is going to Japan", "wanted to go" or "cancelled the trip" is not one who has been."""
        text = reading.message
        is_past = is_past_tense(text.keys, self._language) or self._lists.has_been_to.search(text.key(0))
        return not is_past or reading.has(Effect.REVISION) or self._all_things(met, lambda fact: fact.is_doubted)

    def _is_of_other_days(self, reading: Reading, met: Met) -> bool:
        """The "tomorrow" of a line is not that of a question a week later."""
        day = _its_only_day(reading, met)
        return day is not None and not any(one.overlaps(day.period.first, day.period.last) for one in self._days)

    def _was_only_so_then(self, reading: Reading, met: Met) -> bool:
        """As "is in hospital this week" was, by the next month. What has a verb may have led to something lasting."""
        day = _its_only_day(reading, met) if reading.day < self._today else None
        if day is None or not day.is_relative or day.period.last >= self._today or reading.has(Effect.CHANGE):
            return False
        return all(self._language.is_small(key) or not self._language.is_verb(key) for key in reading.message.keys)

    def _dates_something_else(self, reading: Reading, met: Met) -> bool:
        """As the day does in "saw her today, she is moving" and "rang yesterday about her operation"."""
        keys, asked = reading.message.keys, _places(met)
        is_of_the_past = self._stage is Stage.DONE or self._question.is_past_tense

        def is_of_another(day: Placed) -> bool:
            part = part_at(reading, day.first)
            events = [x.first for x in reading.written if x.first in part and self._is_an_event(reading, x)]
            is_just_past = day.is_relative and day.period.last <= reading.day
            is_of_the_telling = (
                is_just_past and not is_of_the_past and is_past_tense(keys[part.start :], self._language)
            )
            return bool(events) and (asked.isdisjoint(part) or (is_of_the_telling and events[0] not in asked))

        if not (reading.periods and asked and self._language.dates.occasions.keys().isdisjoint(keys)):
            return False
        dated = {at for one in reading.periods for at in range(one.first, one.last)}
        times = (x.first for x in reading.facts if x.topics & {Topic.WHEN, Topic.TIME_WORD} and x.first not in dated)
        has_its_own = any(not asked.isdisjoint(part_at(reading, at)) for at in times)  # "swims on Mondays"
        return not has_its_own and all(map(is_of_another, reading.periods))

    def _is_an_event(self, reading: Reading, fact: Fact) -> bool:
        """An outing or a past deed, unless that only leads to a day: "it's booked for"."""
        language, key = self._language, reading.message.keys[fact.first]
        is_dated = any(one.first <= fact.first < one.last for one in reading.periods) or not key.isalpha()
        leads_on = language.is_light(key) or language.has_a_form_in(self._lists.leads_to_its_day, key)
        return not (is_dated or leads_on) and bool(fact.topics & _OUTINGS or is_past_tense([key], language))

    # Small words

    def _differs_in_need(self, reading: Reading, met: Met) -> bool:
        """Whoever needs a ladder has none, and whoever has one needs none."""
        lists, said = self._lists, reading.message.key(0)
        needing = lists.needing.search(said)
        if lists.needing.search(self._said.key(0)):
            has_one = not lists.owning.isdisjoint(reading.message.keys[:2]) or any(x.is_role for x in reading.written)
            return self._anyone and has_one and not needing
        is_of_theirs = not self._verb and self._question.value in (Topic.WHO, Topic.WHERE)
        if not needing or not (is_of_theirs or lists.owning.intersection(self._said.keys)):
            return False
        at = word_at(said, needing.start())
        return self._all_things(met, lambda x: at in lead_of(reading, x.first) and not is_had(reading, x))

    def _has_the_opposite(self, reading: Reading, _met: Met) -> bool:
        """Beside the same word: "part time" for "full time", "to Dublin" for "from Dublin"."""
        theirs = set(self._contrasts_in(reading.message))
        for word, side, beside in self._contrasts_in(self._said):
            others = {one for one, *place in theirs if place == [side, beside]}
            # It may stand further on: "moved from Hull to York", "first jab today, second on Friday".
            is_free = word in reading.message.keys and (side < 0 or word in self._language.dates.ordinals)
            is_there = word in others or is_free
            groups = (one.split() for one in self._lists.contrasts)
            if not is_there and any(word in group and not others.isdisjoint(group) for group in groups):
                return True
        return False

    def _contrasts_in(self, text: Message) -> Iterator[tuple[str, int, str]]:
        """Each such word, with a side and the stem that stands there."""
        lists, language = self._lists, self._language
        for at in (at for at, key in enumerate(text.keys) if key in lists.contrasting):
            following = text.past(at + 1, lists.inside_a_contrast)
            for side, other in ((-1, at - 1), (1, following)):
                is_beside = 0 <= other < len(text) and not text[max(at, other)].follows_a_break
                if is_beside and not language.is_small(text.keys[other]):
                    yield text.keys[at], side, language.stem(text.keys[other])

    def _what_follows_a_lone_verb(self) -> set[str]:
        """Small as they are, the last words are all the point of "who lives near me?" and "who plays cards?"."""
        question, language, lists, verb = self._question, self._language, self._lists, self._thing
        is_a_verb = len(question.needs) == 1 and not question.about and language.is_verb(question.words[verb.first].key)
        if not is_a_verb or any(x.key in lists.owning for x in question.words[: verb.first]):  # "has hearing problems"
            return set()
        keys = [word.key for word in question.words[verb.last :]]
        is_led = not language.grammar.prepositions.isdisjoint([question.words[verb.last - 1].key, *keys])
        told = (key for key in keys if not language.is_small(key) or (is_led and key in lists.says_the_same_as))
        return self._as_meant(key for key in told if key not in lists.adds_nothing)

    def _lacks_the_last_words(self, reading: Reading, _met: Met) -> bool:
        words = (word for word in reading.words if not (word.text.isupper() and word.text[1:]))  # the US is not us
        return not self._last_words <= self._as_meant(word.key for word in words)

    def _as_meant(self, keys: Iterable[str]) -> set[str]:
        return {self._language.stem(self._lists.says_the_same_as.get(key, key)) for key in keys}

    def _is_excepted(self, reading: Reading, met: Met) -> bool:
        """As the pork is in "all meat except pork". After a denial, "except" gives it back."""
        found = self._lists.leaves_out.search(said := reading.message.key(0))
        if found is None or reading.has(Effect.DENIAL) or self._lists.leaves_out.search(self._said.key(0)):
            return False
        past = word_at(said, found.end()) + 1
        after = reading.message.past(past, self._lists.determiners)
        return any(facts and all(x.first in (past, after) for x in facts) for facts in met.values())

    # What goes with what

    def _is_another_place(self, reading: Reading, met: Met) -> bool:
        """As "York Road", "New York" and "an hour from York" are, but not "north York"."""
        text, lists, asked = reading.message, self._lists, self._said.keys

        def is_elsewhere(fact: Fact) -> bool:
            if (first := next((at for at in range(fact.first, fact.last) if text.keys[at] in asked), None)) is None:
                # Oxford is not "outside the UK".
                return Topic.PLACE in fact.topics and bool(self._language.asking.qualifies.search(self._said.key(0)))
            after, before = text[fact.last], text.key(max(first - _NEAR, 0), first)
            is_a_street = after.key in (lists.streets if after.capitalised else lists.plain_streets)
            is_led_away = lists.close_to.isdisjoint(asked) and lists.gives_another_place.search(before) is not None
            return is_led_away or (is_a_street and after.gap == " " and after.key not in asked)

        return self._all_things(met, is_elsewhere)

    def _is_set_in_another_part(self, reading: Reading, met: Met) -> bool:
        """In "born in Leeds, lives in York", each part has a place of its own."""
        kinds, heads = _SETTINGS & self._thing.topics, met.get(self._question.needs[-2], ())
        parts = {part_at(reading, fact.first) for fact in heads}
        told = [x for x in reading.written if not self._language.is_light(reading.message.keys[x.first])]

        def is_anothers(fact: Fact) -> bool:
            part = part_at(reading, fact.first)
            return part not in parts and any(part.start <= x.first < fact.first and not x.topics & kinds for x in told)

        has_its_own = bool(parts) and all(any(x.first in part and x.topics & kinds for x in told) for part in parts)
        return has_its_own and self._all_things(met, is_anothers)

    def _is_asked_as_an_object(self) -> bool:
        verb = self._question.words[self._question.needs[-2].first]
        return verb.key == self._verb and not self._thing.follows_a_preposition

    def _is_the_object_of_another(self, reading: Reading, met: Met) -> bool:
        """As the wallet is in "lost her keys but found her wallet"."""
        verbs = [fact for fact in met.get(self._question.needs[-2], ()) if fact.stems]

        def is_led_otherwise(fact: Fact) -> bool:
            part = part_at(reading, fact.first)
            own = (reading.message.keys[at] for at in verbs_before(reading, fact) if at in part)
            return all(verb.first not in part for verb in verbs) and not all(map(self._language.is_light, own))

        with_a_noun = [x for x in verbs if reading.message[x.last].key not in self._lists.stands_for_an_object]
        has_its_own = any(0 <= fact.first - verb.last <= 1 for fact in reading.written for verb in with_a_noun)
        return has_its_own and self._all_things(met, is_led_otherwise)

    def _tells_of_no_meeting(self, reading: Reading, _met: Met) -> bool:
        """Whoever "lives in Berlin" need not have been met there. Someone "from the Berlin conference" was."""
        has_a_verb = any(map(self._language.is_finite_verb, reading.message.keys[:1]))
        return has_a_verb and reading.topics.isdisjoint({Topic.HOW_WE_MET, Topic.CONTACT})

    def _is_anothers_age(self, reading: Reading, _met: Met) -> bool:
        """As in "has a 5 year old"."""
        ages = [reading.message.key(0, one.first + 1) for one in reading.values if one.shape is Shape.AGE]
        return bool(ages) and all(map(self._lists.has_one_aged.search, ages))

    def _is_what_they_are(self, _reading: Reading, met: Met) -> bool:
        """Whoever is a cleaner need not have one."""
        return self._all_things(met, lambda fact: fact.is_role and fact.stems[-1:] == self._thing.stems[-1:])

    def _is_only_dealt_with(self, reading: Reading, met: Met) -> bool:
        """As the children are in "teaches kids", but not in "teaches her kids"."""

        def is_anothers(fact: Fact) -> bool:
            lead = [reading.message.keys[at] for at in lead_of(reading, fact.first)]
            return self._lists.determiners.isdisjoint(lead) and bool(self._lists.deals_with.search(" ".join(lead)))

        return self._all_things(met, is_anothers)

    def _only_describes(self, reading: Reading, met: Met) -> bool:
        """As the illness does in "cancer nurse" and "dementia charity"."""
        text, language = reading.message, self._language

        def describes(fact: Fact) -> bool:
            after = text[fact.last]
            is_a_job = language.occupation_at(text.keys, fact.last) and Topic.OCCUPATION not in fact.topics
            is_a_head = is_a_job or language.has_a_form_in(self._lists.is_only_about, after.key)
            return bool(fact.stems and is_a_head) and after.gap in (" ", "-") and fact.last not in _places(met)

        return self._all_things(met, describes)


def _places(met: Met) -> set[int]:
    return {fact.first for facts in met.values() for fact in facts}


def _its_only_day(reading: Reading, met: Met) -> Placed | None:
    """None where it only starts or ends something, or is of another part: "lunch today, is a vet"."""
    if len(reading.periods) != 1 or reading.timing.start or reading.timing.end:
        return None
    day = reading.periods[0]
    others = _places(met).difference(range(day.first, day.last))
    return None if others and others.isdisjoint(part_at(reading, day.first)) else day
