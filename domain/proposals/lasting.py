"""Whether what a clause says of its subject will still hold in a year. Only known kinds of fact count."""

from collections.abc import Sequence
from enum import Enum, auto

from ..language.language import Language
from ..language.topics import Topic
from ..language.word_lists import Pattern
from ..text.words import Word

_WHO_THEY_ARE = (
    *(Topic.DIET, Topic.TEETOTAL, Topic.DIABETES, Topic.NEURODIVERGENCE, Topic.HANDEDNESS, Topic.PERSONALITY),
    *(Topic.RELIGION, Topic.NATIONALITY, Topic.TONGUE, Topic.LGBT, Topic.STAR_SIGN),
)
_ROLES = (
    Topic.OCCUPATION,
    Topic.RELATION,
    Topic.WIDOWED,
    Topic.CLIENT,
    Topic.PUPIL,
    Topic.POLITICS,
    Topic.BRIDAL_PARTY,
)
_BELONGINGS = (Topic.HEALTH, Topic.FAMILY, Topic.PET, Topic.VEHICLE, Topic.DWELLING, Topic.SECOND_HOME, Topic.BUSINESS)
_PASTIMES = (Topic.HOBBY, Topic.SPORT, Topic.INSTRUMENT)
_HOME_LIFE = (
    *(Topic.FOOD, Topic.DRINK, Topic.DIET, Topic.HEALTH, Topic.PET, Topic.FAMILY, Topic.RELIGION, Topic.FLOWER),
    *(Topic.VEHICLE, Topic.CLOTHING, Topic.EXERCISE, Topic.TEAM, Topic.MUSIC, *_PASTIMES),
)
_NEW_HOMES = (Topic.PLACE, Topic.DWELLING, Topic.STREET, Topic.FAMILY)
_LONGEST_ROLE = 7


class Lasting(Enum):
    NONE = auto()
    LOOSE = auto()
    """It could be said of a program too: "prefers", "supports"."""
    PERSONAL = auto()


def folded(words: Sequence[Word]) -> str:
    return " ".join(word.key for word in words)


def _after(opening: Pattern, words: list[Word]) -> list[Word]:
    """Nothing, unless they open so."""
    found = opening.match(folded(words))
    return words[len(found[0].split()) :] if found else []


class Judge:
    def __init__(self, language: Language) -> None:
        self._language, self._prose = language, language.prose

    def how_lasting(self, clause: Sequence[Word]) -> Lasting:
        """The clause starts at its verb."""
        prose = self._prose
        said = folded(words := [word for word in clause if word.key not in prose.fillers])
        if not words or prose.figures_of_speech.search(said):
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
            return bool(prose.a_day.search(said)) or any(word.gap in ("/", "-", ".") and word.number for word in value)
        if (prose.one_week_only if prose.weekly_details.match(detail) else prose.passing).search(said):
            return False
        if prose.contact_details.match(detail):
            return any(map(str.isdigit, said)) or any("@" in word.gap for word in value)
        is_a_name = any(word.capitalised or not self._language.knows(word.key) for word in value)
        return not prose.named_details.match(detail) or is_a_name or self.mentions(value, Topic.OCCUPATION)

    def is_of_home_life(self, words: Sequence[Word]) -> bool:
        return self.mentions(words, *_HOME_LIFE)

    def mentions(self, words: Sequence[Word], *topics: Topic) -> bool:
        keys, language = [word.key for word in words], self._language
        phrases = filter(None, (language.phrase_at(keys, index)[1] for index in range(len(keys))))
        return not language.topics.closure(name for phrase in phrases for name in phrase.names).isdisjoint(topics)

    def _is_a_move(self, words: list[Word]) -> bool:
        if home := _after(self._prose.moves, words):
            return home[0].capitalised or self.mentions(home[:4], *_NEW_HOMES)
        job = _after(self._prose.joins, words)
        return bool(job) and (job[0].capitalised or self._is_a_role(job))

    def _is_personal(self, words: list[Word]) -> bool:
        """It could only be said of a person."""
        prose = self._prose
        if state := _after(prose.is_now, words):
            return self._is_a_state(state) or self._is_a_role(state)
        if role := _after(prose.was_once, words):
            return self._is_a_role(role)
        said = folded(verb := self._from_the_verb(words))
        if _after(prose.denials, words):
            is_of_diet = prose.stomachs.match(said) and self.mentions(verb, Topic.FOOD, Topic.DRINK)
            if is_of_diet or prose.done_without.match(said):
                return True
        is_a_way_of_life = prose.ways_of_life.match(said) or prose.ways_of_life.match(folded(words))
        return (bool(is_a_way_of_life) and words[0].key not in prose.prevented) or self._is_had(_after(prose.has, verb))

    def _is_usual(self, words: list[Word]) -> bool:
        """A taste, a habit or a piece of history."""
        prose, is_finite = self._prose, self._language.is_finite_verb
        is_history = (
            is_finite(words[0].key) and words[0].key not in prose.modals and prose.long_ago.search(folded(words))
        )
        if state := _after(prose.is_now, words):
            return bool(prose.tastes.match(folded(state)) or (is_history and words[0].key not in prose.equals))
        said = folded(verb := self._from_the_verb(words))
        if liked := _after(prose.likings, words) or _after(prose.likings, verb):
            return not prose.at_hand.match(folded(liked))
        if is_history or (prose.pursuits.match(said) and words[0].key not in prose.prevented):
            return True
        if not prose.present_tense.match(said) or not is_finite(verb[0].key) or prose.likings.match(said):
            return False
        is_habit = words[0].key in prose.habitually or prose.habits.search(said)
        return bool(is_habit) or (not prose.of_the_moment.match(said) and self.is_of_home_life(words))

    def _from_the_verb(self, words: list[Word]) -> list[Word]:
        words = _after(self._prose.denials, words) or words
        return _after(self._prose.before_a_verb, words) or words

    def _is_a_state(self, words: list[Word]) -> bool:
        """As in "is pregnant", "is on insulin" and "is Catholic"."""
        prose, language, noun = self._prose, self._language, self._noun(words)
        if prose.states.match(folded(words)) or self.mentions(
            _after(prose.takes_a_medicine, words)[:2], Topic.MEDICINE
        ):
            return True
        is_plain = not language.is_gerund(words[0].key) and words[0].key not in language.grammar.articles
        return is_plain and len(noun) <= 3 and self._names(noun, *_WHO_THEY_ARE)

    def _is_a_role(self, words: list[Word]) -> bool:
        """As in "a staff nurse at the Royal", "my sister" and "Tom's boss"."""
        prose, grammar = self._prose, self._language.grammar
        said = folded(noun := self._noun(_after(prose.before_a_role, words) or words))
        if not 0 < len(noun) <= _LONGEST_ROLE:
            return False
        is_marked = noun[0].key in grammar.articles | grammar.possessives or any(word.possessive for word in noun[:2])
        if self._names(noun, *_ROLES, *_WHO_THEY_ARE):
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
        nouns = (noun[:last] for last in range(1, len(noun) + 1) if last == len(noun) or noun[last].capitalised)
        return any(self._names(one, *_BELONGINGS) for one in nouns) or bool(self._prose.ailments.match(noun[-1].key))

    def _noun(self, words: list[Word]) -> list[Word]:
        """Of "a staff nurse at the Royal", the first three words."""
        for index, word in enumerate(words):
            ahead = folded(words[index : index + 2])
            is_tail = (index and word.key in self._language.grammar.possessives) or (
                index > 1 and self._prose.participle.match(ahead)
            )
            is_past = (is_tail or self._prose.ends_a_noun.match(ahead)) and word.gap != "-"
            if is_past or (index and word.gap.strip(" \n\r*_-'’.")):
                return words[:index]
        return words

    def _names(self, noun: list[Word], *topics: Topic) -> bool:
        """By its last phrase."""
        keys = [word.key for word in noun]
        for first, word in enumerate(noun):
            last, phrase = self._language.phrase_at(keys, first)
            names = phrase.names + (phrase.proper_names if word.capitalised else ()) if phrase else ()
            if names and last == len(keys):
                return not self._language.topics.closure(names).isdisjoint(topics)
        return False
