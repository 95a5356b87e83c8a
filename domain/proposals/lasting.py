"""Whether what a clause says of its subject will still hold in a year. Only known kinds of fact count."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from ..language.topics import Shape, Topic
from ..language.wordings import Wordings
from ..reading.facts import Fact
from ..reading.reader import Reading
from ..reading.terms import Effect
from ..text.words import Word

_WHO_THEY_ARE = (
    *(Topic.DIET, Topic.TEETOTAL, Topic.DIABETES, Topic.NEURODIVERGENCE, Topic.HANDEDNESS, Topic.PERSONALITY),
    *(Topic.RELIGION, Topic.NATIONALITY, Topic.TONGUE, Topic.LGBT, Topic.STAR_SIGN, Topic.ALLERGY, Topic.HEARING),
    Topic.WIDOWED,
)
_ROLES = (Topic.OCCUPATION, Topic.RELATION, Topic.CLIENT, Topic.PUPIL, Topic.POLITICS, Topic.BRIDAL_PARTY)
_BELONGINGS = (Topic.HEALTH, Topic.FAMILY, Topic.PET, Topic.VEHICLE, Topic.DWELLING, Topic.SECOND_HOME, Topic.BUSINESS)
_PASTIMES = (Topic.HOBBY, Topic.SPORT, Topic.INSTRUMENT)
_HOME_LIFE = (
    *(Topic.FOOD, Topic.DRINK, Topic.DIET, Topic.HEALTH, Topic.PET, Topic.FAMILY, Topic.RELIGION, Topic.FLOWER),
    *(Topic.VEHICLE, Topic.CLOTHING, Topic.EXERCISE, Topic.TEAM, Topic.MUSIC, *_PASTIMES),
)
_NEW_HOMES = (Topic.PLACE, Topic.DWELLING, Topic.STREET, Topic.FAMILY)
_TASTES = (Topic.LIKE, Topic.DISLIKE)
_ROUTINES = (Topic.SMOKING, Topic.COMMUTE, *_PASTIMES)
_GIVEN_UP = (Topic.FOOD, Topic.DRINK, Topic.DIET, Topic.SMOKING)
_TURNS_A_VERB = frozenset({Effect.DENIAL, Effect.ENDING, Effect.PAST})
_LONGEST_ROLE = 7


class Lasting(Enum):
    NONE = auto()
    LOOSE = auto()
    """It could be said of a program too: "prefers", "supports"."""
    PERSONAL = auto()


def folded(words: Sequence[Word]) -> str:
    return " ".join(word.key for word in words)


def _after(opening: Wordings, words: list[Word]) -> list[Word]:
    """Nothing, unless they open so."""
    found = opening.match(folded(words))
    return words[len(found[0].split()) :] if found else []


class Judge:
    """Of runs of words in one sentence."""

    def __init__(self, reading: Reading) -> None:
        self._language, self._prose, words = reading.language, reading.language.prose, reading.words
        # Each of these is found by the position of a word.
        self._facts = {word.start: fact for fact in reading.written for word in words[fact.first : fact.last]}
        self._marks = {word.start: mark for mark in reading.marks.values() for word in words[mark.first : mark.last]}
        self._dates = {words[value.first].start for value in reading.values if value.shape is Shape.DATE}

    def how_lasting(self, clause: Sequence[Word]) -> Lasting:
        """The clause starts at its verb."""
        prose = self._prose
        said = folded(words := [word for word in clause if word.key not in prose.fillers])
        if not words or any(fact.is_doubted for fact in self._in(words)[:1]) or prose.figures_of_speech.search(said):
            return Lasting.NONE
        if prose.life_events.match(said) or (self._is_a_move(words) and not prose.software.search(said)):
            return Lasting.PERSONAL
        if prose.passing.search(said) and not prose.habits.search(said):
            return Lasting.NONE
        if self._is_personal(words):
            return Lasting.PERSONAL
        if not self._is_usual(words):
            return Lasting.NONE
        if self.is_of_home_life(words[1:]):
            return Lasting.PERSONAL
        return Lasting.NONE if prose.one_occasion.search(said) else Lasting.LOOSE

    def is_a_value(self, detail: str, value: Sequence[Word]) -> bool:
        prose, said = self._prose, folded(value)
        if not value or prose.software.search(said):
            return False
        if prose.dated_details.match(detail):
            return self.is_a_day(value)
        if (prose.one_week_only if prose.weekly_details.match(detail) else prose.passing).search(said):
            return False
        if prose.contact_details.match(detail):
            return any(map(str.isdigit, said)) or any("@" in word.gap for word in value)
        is_a_name = any(word.capitalised or not self._language.knows(word.key) for word in value)
        return not prose.named_details.match(detail) or is_a_name or self.mentions(value, Topic.OCCUPATION)

    def is_of_home_life(self, words: Sequence[Word]) -> bool:
        return self.mentions(words, *_HOME_LIFE)

    def is_a_day(self, words: Sequence[Word]) -> bool:
        return any(word.start in self._dates for word in words) or self.mentions(words, Topic.MONTH, Topic.FESTIVAL)

    def mentions(self, words: Sequence[Word], *topics: Topic) -> bool:
        return any(not fact.topics.isdisjoint(topics) for fact in self._in(words))

    def _in(self, words: Sequence[Word]) -> list[Fact]:
        return [self._facts[word.start] for word in words if word.start in self._facts]

    def _is_a_move(self, words: list[Word]) -> bool:
        home, job = _after(self._prose.moves, words), _after(self._prose.joins, words)
        to = home or job
        is_put_off = self.mentions(to[:1], Topic.TIME_WORD) or self.is_a_day(to[:1])
        if not to or is_put_off or self._prose.no_new_place.search(folded(to)):
            return False
        return to[0].capitalised or (self.mentions(home[:4], *_NEW_HOMES) if home else self._is_a_role(job))

    def _is_personal(self, words: list[Word]) -> bool:
        """It could only be said of a person."""
        prose, is_prevented = self._prose, words[0].key in self._prose.prevented
        verb, effects = self._past_marks(words)
        said = folded(verb)
        if state := self._past_marks(_after(prose.is_now, verb))[0]:
            return not is_prevented and (self._is_a_state(state) or self._is_a_role(state))
        if role := _after(prose.was_once, words):
            return self._is_a_role(role)
        if Effect.PAST in effects and not self._language.is_finite_verb(verb[0].key):
            return True
        if Effect.DENIAL in effects:
            is_off_the_menu = Effect.ENDING in effects or prose.stomachs.match(said)
            if prose.done_without.match(said) or (is_off_the_menu and self.mentions(verb, *_GIVEN_UP)):
                return True
        is_a_way_of_life = prose.ways_of_life.match(said) or prose.ways_of_life.match(folded(words))
        return (bool(is_a_way_of_life) and not is_prevented) or self._is_had(_after(prose.has, verb))

    def _is_usual(self, words: list[Word]) -> bool:
        """A taste, a habit or a piece of history."""
        prose, language, first, verb = self._prose, self._language, words[0].key, self._past_marks(words)[0]
        said, key = folded(verb), verb[0].key
        is_history = language.is_finite_verb(first) and first not in prose.modals and prose.long_ago.search(said)
        if state := self._past_marks(_after(prose.is_now, verb))[0]:
            is_lifelong = is_history and first not in prose.equals
            return bool(is_lifelong or prose.tastes.match(folded(state))) or self._is_a_taste(state)
        # It has no tense of its own in "doesn't ski" and "they ski".
        is_plain = not language.is_finite_verb(key) and not language.is_gerund(key)
        is_present = self._is_present(first) or self._is_present(key)
        if self.mentions(verb[:1], *_TASTES):
            return (is_present or is_plain) and self._is_a_taste(verb)
        is_done = self._is_present(key) or (is_plain and language.is_verb(key))
        is_pursued = prose.pursuits.match(said) or (is_done and self.mentions(verb[:1], *_ROUTINES))
        if is_history or (is_pursued and first not in prose.prevented):
            return True
        is_of_home = not prose.of_the_moment.match(folded(words)) and self.is_of_home_life(words)
        return is_present and bool(is_of_home or first in prose.habitually or prose.habits.search(said))

    def _is_present(self, key: str) -> bool:
        return self._prose.present_tense.match(key) is not None and self._language.is_finite_verb(key)

    def _is_a_taste(self, words: list[Word]) -> bool:
        """They open with a liking or a dislike, and it is not of something in the conversation."""
        liked = [word for word in words if self._in([word]) != self._in(words[:1])]
        is_a_stance = self.mentions(words[:1], *_TASTES)
        return is_a_stance and bool(liked) and not self._prose.at_hand.match(folded(liked))

    def _past_marks(self, words: list[Word]) -> tuple[list[Word], set[Effect]]:
        """What follows "does not", "has always" or "used to", and what the reader makes of those."""
        effects = set[Effect]()
        while len(words) > 1 and words[0].key not in self._language.grammar.be:
            if (mark := self._marks.get(words[0].start)) and mark.effects <= _TURNS_A_VERB:
                effects |= mark.effects
            elif not self._prose.before_a_verb.match(folded(words)):
                break
            words = words[1:]
        return words, effects

    def _is_a_state(self, words: list[Word]) -> bool:
        """As in "is pregnant", "is on insulin" and "is Catholic"."""
        prose, language, noun = self._prose, self._language, self._noun(words)
        medicine = _after(prose.takes_a_medicine, words)[:2]
        if prose.states.match(folded(words)) or self.mentions(medicine, Topic.MEDICINE):
            return True
        is_plain = not language.is_gerund(words[0].key) and words[0].key not in language.grammar.articles
        return is_plain and len(noun) <= 3 and self.mentions(noun[-1:], *_WHO_THEY_ARE)

    def _is_a_role(self, words: list[Word]) -> bool:
        """As in "a staff nurse at the Royal", "my sister" and "Tom's boss"."""
        prose, grammar = self._prose, self._language.grammar
        said = folded(noun := self._noun(_after(prose.before_a_role, words) or words))
        if not 0 < len(noun) <= _LONGEST_ROLE:
            return False
        is_marked = noun[0].key in grammar.articles | grammar.possessives or any(word.possessive for word in noun[:2])
        if self.mentions(noun[-1:], *_ROLES, *_WHO_THEY_ARE):
            return is_marked or bool(prose.plural.fullmatch(said))
        is_of_a_pastime = prose.doer.match(said) and self.mentions(noun, *_PASTIMES)
        return is_marked and bool(prose.callings.match(noun[-1].key) or prose.devoted.match(said) or is_of_a_pastime)

    def _is_had(self, words: list[Word]) -> bool:
        noun, language = self._noun(words), self._language
        if not noun or self._prose.soon_over.search(folded(noun)) or self._prose.on_a_visit.search(folded(words)):
            return False
        if noun[0].key in language.grammar.possessives or (language.is_finite_verb(noun[0].key) and len(noun) > 1):
            return False
        # The noun may end before a name: "a daughter Ivy".
        heads = [noun[-1], *(word for word, following in pairwise(noun) if following.capitalised)]
        return self.mentions(heads, *_BELONGINGS) or bool(self._prose.ailments.match(noun[-1].key))

    def _noun(self, words: list[Word]) -> list[Word]:
        """Of "a staff nurse at the Royal", the first three words."""
        prose, possessives = self._prose, self._language.grammar.possessives
        for index, word in enumerate(words):
            ahead = folded(words[index : index + 2])
            is_tail = (index > 0 and word.key in possessives) or (index > 1 and prose.participle.match(ahead))
            is_past = (is_tail or prose.ends_a_noun.match(ahead)) and word.gap != "-"
            if is_past or (index and word.gap.strip(" \n\r*_-'’.")):
                return words[:index]
        return words
