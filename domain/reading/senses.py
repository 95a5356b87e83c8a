"""Whether a word has, in its place, the sense of its topic.

"Runs" is a sport in "runs on Sundays", but not in "runs the post office". The word's part in its clause decides: a verb
is judged by what follows it, and a noun by the noun that it describes and by the verb that leads to it.
"""

from collections.abc import Collection

from ..language.topics import Topic, Trait
from .deeds import lead_of
from .facts import Fact
from .reader import Reading
from .verb_phrase import OF_A_PERSON, asserts, noun_at, verbs_before
from .verbs import may_be_a_verb, starts_afresh

_THINGS = frozenset({Topic.RELATION, Topic.VEHICLE, Topic.SCHOOL, Topic.GIFT, Topic.AGE, Topic.MUSIC})
"""Made into verbs, their names mean something else: "kidding", "schooled", "popped"."""
_PARTICULAR = frozenset({Trait.MILESTONE, Trait.NO_OBJECT, Topic.WANT})
"""Any other verb tells a habit in the plain present, whatever follows it."""
_MEASURES = frozenset({Topic.TIME_WORD, Topic.QUANTITY})
_AROUND_A_MILESTONE = frozenset({
    Topic.PLACE, Topic.VENUE, Topic.DWELLING, Topic.EDUCATION, Topic.OCCUPATION, Topic.RELATION, Topic.TRAVEL,
    Topic.BIRTHDAY,
})  # fmt: skip
_MOST_ADJECTIVES, _LONGEST_LABELLED = 2, 2


def has_its_sense(reading: Reading, fact: Fact, topics: frozenset[str], asked: Collection[int] = ()) -> bool:
    """`topics` are those that it is taken for. `asked` has the places of the words that meet a question."""
    uses = (_Use(reading, word, topics, asked) for word in _words_for(reading, fact))
    return not is_ruled_out(reading, fact, topics) and any(use.has_its_sense() for use in uses)


def is_ruled_out(reading: Reading, fact: Fact, topics: frozenset[str]) -> bool:
    """The school in "teaches at a school" is a job."""
    others = {other for topic in topics for other in reading.language.topics[topic].unless}
    beside = (x for x in reading.facts if x.clause == fact.clause and x.owner is fact.owner)
    return bool(others) and any(not others.isdisjoint(x.topics) for x in beside)


def is_given_a_value(reading: Reading, fact: Fact) -> bool:
    """Of the bare word for a topic. It is in "hobby: chess" and "a degree in botany", but not in "did a good job"."""
    use = _Use(reading, fact, fact.names, ())
    is_theirs = reading.message[fact.first - 1].key in reading.language.statements.theirs
    is_told = fact.is_denied or fact.is_doubted or fact.stance is not None or is_theirs
    return is_told or use.is_a_verb() or use.is_a_label() or use.has_a_value_beside()


def is_had(reading: Reading, fact: Fact) -> bool:
    """Whatever the verb: "showed me her new tattoo", "picks up the kids", "lives alone with three cats"."""
    language, lists, lead = reading.language, reading.language.statements, lead_of(reading, fact.first)
    before = (reading.message.keys[at] for at in reversed(lead[-_MOST_ADJECTIVES - 1 :]))
    passed_over = lists.indefinite | language.grammar.adverbs
    small = next((key for key in before if language.is_small(key) and key not in passed_over), "")
    is_a_relative = small in lists.definite and Topic.RELATION in fact.topics and not _is_an_aside(reading, lead)
    return small in lists.theirs or is_a_relative or (small in lists.along_with and Topic.OCCUPATION not in fact.topics)


def _words_for(reading: Reading, fact: Fact) -> list[Fact]:
    """A clause implies a topic once, though several of its words may: the hobby in "climbs the Munros"."""
    word, rules = reading.word_of(fact), reading.language.topics.rules
    if fact is word:
        return [word]
    grounds = {topic for topic in word.topics if any(rule.topic in fact.signs for rule in rules.get(topic, ()))}
    alike = (x for x in reading.written if x.clause == word.clause and x.owner is word.owner and x is not word)
    return [word, *(one for one in alike if not grounds.isdisjoint(one.topics))]


def _is_an_aside(reading: Reading, lead: range) -> bool:
    """What follows these words only says where or with whom: "governor at the", "reads to the"."""
    keys, language, lists = reading.message.keys, reading.language, reading.language.statements
    start = next((at for at in lead if not language.is_light(keys[at])), lead.stop)
    return any(keys[at] in lists.leads_past and keys[at + 1] in lists.definite for at in range(start, lead.stop))


class _Use:
    def __init__(self, reading: Reading, fact: Fact, topics: frozenset[str], asked: Collection[int]) -> None:
        self._reading, self._text, self._language = reading, reading.message, reading.language
        self._lists, self._grammar = reading.language.statements, reading.language.grammar
        self._word = word = reading.word_of(fact)
        self._key, self._before = self._text.keys[word.first], self._text[word.first - 1].key
        self._after, self._lead = self._text[word.last], lead_of(reading, word.first)
        self._topics, self._asked, self._is_a_phrase = topics, asked, word.last > word.first + 1
        self._kin = topics | self._language.topics.near(topics | word.names)

    def has_its_sense(self) -> bool:
        if self.is_a_verb():
            return self._has_a_fitting_sequel() and self._is_done()
        return not self._only_describes() and self._is_led_to()

    # As a verb

    def is_a_verb(self) -> bool:
        """A word that names a thing is one only in a form that the name lacks."""
        language, key, is_a_name = self._language, self._key, bool(self._word.names)
        is_inflected = language.is_past_form(key) or language.is_gerund(key)
        if is_inflected and self._names_a_thing() and language.book.get(key):
            return False
        opens_a_phrase = self._is_a_phrase and language.is_verb(key) and (is_inflected or not is_a_name)
        return opens_a_phrase or self._reading.is_a_verb(self._word.first)

    def _has_a_fitting_sequel(self) -> bool:
        word, text, lists = self._word, self._text, self._lists
        if self._is_a_phrase or self._names_a_thing() or (Topic.WANT in word.topics and word.is_denied):
            return self._is_a_phrase
        is_a_habit = self._language.is_s_form(self._key) and word.topics.isdisjoint(_PARTICULAR)
        if is_a_habit or (noun := self._noun_from(word.last)) is None:
            return True
        first = text.past(word.last, self._grammar.adverbs)
        is_fitting = self._is_kin(noun) or self._measures(noun) or self._may_take(first, noun)
        return is_fitting or lists.tells_how_often.match(text.key(first)) is not None

    def _may_take(self, first: int, noun: Fact) -> bool:
        """A noun that has nothing to do with its topic. `first` is where the words that lead to it start."""
        word, lead, lists = self._word, self._text[first].key, self._lists
        if Trait.MILESTONE in word.topics and lead not in lists.leads_to_an_origin:
            is_led_on = lead in self._grammar.prepositions or self._key in lists.describes_a_role
            around = _AROUND_A_MILESTONE if is_led_on else {Topic.PLACE}
            return self._reading.is_capitalised(noun) or not noun.topics.isdisjoint(around)
        if Trait.HABIT in word.topics and self._language.is_past_form(self._key):
            return word.is_denied or word.is_ended
        if Trait.NO_OBJECT in word.topics:
            return lead in lists.leads_to_a_setting
        return not self._is_at_hand(first, noun)

    def _is_done(self) -> bool:
        """It is in "likes to swim", but not in "promised to swim"."""
        is_only_an_aim = self._before in self._lists.leads_to_a_purpose and Trait.HABIT in self._word.topics
        return not is_only_an_aim or self._word.is_ended or self._is_led_to()

    def _noun_from(self, first: int) -> Fact | None:
        """The first that says something, unless a break or another verb comes before it."""
        text, language, end = self._text, self._language, self._reading.clauses[self._word.clause].last
        for at in range(first, end):
            key = text.keys[at]
            if starts_afresh(text, at, language) or text[at].gap.strip(" -") or key in self._grammar.conjunctions:
                return None
            if key[0].isdigit() or key in self._language.dates.ordinals:
                return next((x for x in self._reading.written if x.last > at), None)
            if not (language.is_light(key) or self._lists.before_a_verb.match(key)):
                return next(iter(noun_at(self._reading, at)), None)
        return None

    def _is_at_hand(self, first: int, noun: Fact) -> bool:
        """The object is one thing that is at hand, as in "is reading the meter" and "wants the ladder"."""
        text, lists = self._text, self._lists
        first += text[first].key in lists.given_to and self._language.is_small(text[first + 1].key)  # "met her at"
        if text[first].key in self._grammar.prepositions:
            return False
        is_a_title = Trait.STANCE in self._word.topics and text[first + 1].capitalised  # "wants the Lego orchid"
        is_pointed_at = text[first].key in lists.at_hand and text[first + 1].key not in lists.own
        return not is_a_title and (is_pointed_at or any(word.possessive for word in text.words[first : noun.first]))

    # As a noun

    def _only_describes(self) -> bool:
        """As in "school bus" and "organ donor", but not in "piano lessons" or "dog Waffle"."""
        word, language, final = self._word, self._language, self._text[self._word.last - 1]
        is_plural = self._language.is_s_form(final.key)
        is_whole = word.is_named or not word.names or not OF_A_PERSON.isdisjoint(word.topics)  # "warfarin tablets"
        is_whole = is_whole and not self._is_a_things_diet()
        if is_whole or final.possessive or is_plural or not (head := self._next_noun()):
            return False
        if any(at in self._asked for at in self._lead):
            return False  # "plays piano grade 8"
        is_a_label = Topic.RELATION in word.topics or language.topics.has_a_detail(word.names)
        if not self._lead and (is_a_label or len(self._text) <= _LONGEST_LABELLED):
            return False
        is_kin = Topic.DIET in head.topics if self._is_a_things_diet() else self._is_kin(head)
        is_of_it = head.first in self._asked or is_kin or self._is_of_a_group()
        return not (is_of_it or self._measures(head) or Trait.STANCE in head.topics)

    def _is_a_things_diet(self) -> bool:
        """As in "runs a vegan cafe", but not in "is a vegan chef" or "eats vegan food"."""
        language, verbs = self._language, verbs_before(self._reading, self._word)
        if Topic.DIET not in self._word.topics or not self._word.names or not verbs:
            return False
        key = self._text.keys[verbs[-1]]
        return key not in self._lists.becoming and Topic.EATING not in language.topics_of([key])

    def _is_led_to(self) -> bool:
        """By no verb, or by one that asserts it, and not past another noun as in "did the flowers for the wedding"."""
        reading, word, lists = self._reading, self._word, self._lists
        if Trait.MILESTONE in word.topics and self._before in lists.indefinite:
            return self._text[word.first - 2].key not in lists.leads_past  # "is at a wedding"
        is_taken = Topic.MEDICINE in word.topics and self._before in lists.leads_to_a_remedy
        is_plainly_theirs = is_taken or word.is_named or word.is_role or word.is_denied
        if is_plainly_theirs or not self._key.isalpha() or is_had(reading, word):
            return True
        if verbs := verbs_before(reading, word):
            return any(at in self._asked for at in range(verbs[-1], word.first)) or self._follows_from(verbs[-1])
        return bool(word.stance) or self._is_of_a_group() or not _is_an_aside(reading, self._lead)

    def _follows_from(self, verb: int) -> bool:
        reading, word, keys, lists = self._reading, self._word, self._text.keys, self._lists
        said = next((x for x in reading.written if x.first <= verb < x.last), None)
        if stance := next((x for x in (word.stance, said) if x and x.first >= verb and Trait.STANCE in x.topics), None):
            return Topic.WANT not in stance.topics
        if said and self._is_kin(said):
            return True
        first = self._text.past(said.last if said else verb + 1, lists.given_to)
        if last := max((at for at in range(first, word.first) if keys[at] in lists.leads_past), default=0):
            is_a_sign = not self._topics.isdisjoint(self._language.topics.closure(word.signs))  # "fasting for Ramadan"
            is_direct = keys[last] in lists.along_with or self._grammar.prepositions.issuperset(keys[first:last])
            return is_a_sign or (is_direct and asserts(reading, verb))
        return asserts(reading, verb) or verb in reading.marks or self._is_come_by(verb, keys[min(first, word.first)])

    def _is_come_by(self, verb: int, opener: str) -> bool:
        """Whoever "fosters dogs" or "inherited a piano" has them, though the verb is in no list."""
        language, lists, key = self._language, self._lists, self._text.keys[verb]
        if not OF_A_PERSON.isdisjoint(self._word.topics) or language.has_a_form_in(lists.only_regarding, key):
            return False
        is_a_habit = not language.is_past_form(key) and opener not in lists.at_hand
        return is_a_habit or opener in lists.indefinite or opener.isdigit()

    def _next_noun(self) -> Fact | None:
        """The plain word that follows it directly, unless that is plainly no noun."""
        after, language, lists, at = self._after, self._language, self._lists, self._word.last
        is_plain = after.gap in (" ", "-") and not after.capitalised and language.knows(after.key)
        is_a_verb = may_be_a_verb(self._text, at, language)
        if not is_plain or at in self._reading.marks or language.is_light(after.key) or is_a_verb:
            return None
        if lists.before_a_verb.match(after.key) or lists.ends_a_noun.match(self._text.key(at)):
            return None
        return next((fact for fact in self._reading.written if fact.first == at), None)

    def _is_of_a_group(self) -> bool:
        return self._language.has_a_form_in(self._lists.keeps_a_sense, self._after.key)

    # As the word for its topic

    def is_a_label(self) -> bool:
        after = self._after
        is_led_on = after.key in self._lists.leads_to_a_role
        is_bare = is_led_on and not self._language.is_small(self._text[self._word.last + 1].key)
        return is_bare or after.key in self._grammar.be or not {":", "="}.isdisjoint(after.gap)

    def has_a_value_beside(self) -> bool:
        """A name, a figure, an unknown word or a kind of it."""
        text, word = self._text, self._word
        places = [text.past(word.last, self._lists.leads_to_a_detail), word.first - 1]
        words = (text[at] for at in places if text[at].key and (at > word.first or text[word.first].gap == " "))
        is_a_value = any((x.capitalised and x.start) or not self._is_a_plain_word(x.key) for x in words)
        beside = (x for x in self._reading.written if x is not word and x.clause == word.clause)
        return is_a_value or any(map(self._is_kin, beside))

    def _is_a_plain_word(self, key: str) -> bool:
        return self._language.knows(key) and key not in self._grammar.numbers

    def _names_a_thing(self) -> bool:
        return not _THINGS.isdisjoint(self._language.topics.closure(self._word.names))

    def _is_kin(self, fact: Fact) -> bool:
        return not self._kin.isdisjoint(fact.topics)

    def _measures(self, fact: Fact) -> bool:
        """It says when, how long or how many."""
        key = self._text.keys[fact.first]
        is_a_figure = not key.isalpha() or key in self._grammar.numbers or key in self._language.dates.ordinals
        is_dated = any(one.first <= fact.first < one.last for one in self._reading.dates)
        return is_a_figure or is_dated or key in self._language.dates.units or not _MEASURES.isdisjoint(fact.topics)
