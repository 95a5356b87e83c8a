"""Whether words ask, request or greet, and so state nothing. It turns on who is known: "Mark eats", "mark the date"."""

from ..notebook.turn import Turn
from .newcomers import names_joined_to
from .subject import known_names, verb_after
from .who import Mention, mention_at

LONG_ENOUGH, _FIRST_WORDS = 5, 60


class Sentence:
    """The turn's message from its word `first` on."""

    def __init__(self, turn: Turn, first: int) -> None:
        self._turn, self._message, self._language = turn, turn.message, turn.language
        self._words, self._grammar = turn.language.typing, turn.language.grammar
        self._first = self._past_fillers(first)
        self._said = self._message.key(self._first, self._first + _FIRST_WORDS)

    def is_no_statement(self) -> bool:
        if self._first >= len(self._message) or self.is_a_question():
            return True
        if self._subject_at(self._first) or self._words.warns.match(self._said) or self._is_a_label():
            return False
        opens_with_a_verb = self._message[self._first].key in self._grammar.auxiliaries and not self._lacks_its_i()
        return opens_with_a_verb or self.is_a_request() or self._words.greets.match(self._said) is not None

    def is_a_question(self) -> bool:
        message, first = self._message, self._first
        if message.ends_in_a_question_mark or message[first].key in self._language.naming.anyone:
            return True
        if message[first].key in self._words.mistypes_a_question_word:
            return not (message[first].capitalised and self._name_at(first))  # Wen may have a card
        opening = message.keys[first : first + (1 if self._opens_an_aside(first + 1) else 2)]
        opens_as_one = not self._grammar.question_words.isdisjoint(opening)
        return opens_as_one or self._words.asks_midway.search(message.key(first)) is not None

    def may_ask_at_its_end(self) -> bool:
        """As "Mel on what meds now", "Mel likes which tea" and "Mel moved yet" do."""
        message = self._message
        keys = [key for key in message.keys if key not in self._words.ends_a_statement]
        is_one_part = not any(word.follows_a_break for word in message.words)
        if message.key(len(message) - 1) in self._words.asks_unless_denied and is_one_part:
            return self._grammar.negations.isdisjoint(keys)
        return any(key in self._grammar.question_words for key in keys[-2:])

    def is_a_request(self) -> bool:
        """It opens with the plain form of a verb, unless that is a noun here: "paint is Mel's thing"."""
        message, language, first = self._message, self._language, self._first
        if message.past(first, self._words.opens_a_request) > first:
            return True
        key = message[first].key
        if key not in language.vocabulary.verbs or language.is_finite_verb(key):
            return False
        verb = language.phrase_at(message.keys, first)[0]  # past "book club"
        is_a_subject = message[verb].key in self._grammar.auxiliaries and not self._name_at(verb)
        return not is_a_subject and not self._words.opens_a_diary.match(self._said)

    def _opens_an_aside(self, at: int) -> bool:
        """As "who" does in "Mel, who is vegan, lives in Hull"."""
        word, *later = self._message.words[at:] or [self._message[at]]
        is_set_off = word.follows_a_break and any(one.follows_a_break for one in later)
        return is_set_off and word.key in self._language.statements.relatives

    def _lacks_its_i(self) -> bool:
        """As "had coffee w Dev" does. "Had Dev left" would ask."""
        after = self._message[self._first + 1].key
        is_a_subject = after in self._language.naming.pronouns or self._name_at(self._first + 1)
        is_asked_of = is_a_subject and self._words.has_as_a_guest.isdisjoint(self._message.keys)  # "had Dev over"
        return self._message[self._first].key in self._words.tells_without_i and not is_asked_of

    def _past_fillers(self, first: int) -> int:
        """The key of "we'll" is that of "well"."""
        while (word := self._message[first]).key in self._words.fillers and word.text.isalpha():
            if self._subject_at(first):
                break
            first += 1
        return first

    def _name_at(self, index: int) -> Mention | None:
        return mention_at(self._turn, index, leading=False)

    def _subject_at(self, index: int) -> Mention | None:
        """A name that is also a verb needs a verb of its own: "mark the date" and "will Sam come" open with nobody."""
        turn, language, key = self._turn, self._language, self._message[index].key
        name = next(known_names(turn, index), None) if mention_at(turn, index, leading=True) else None
        if name is None or name.first != index:
            return None
        if name.last > index + 1 or name.possessive or not (language.is_verb(key) or language.is_small(key)):
            return name
        is_acting = verb_after(turn, names_joined_to(turn, name)[-1]) is not None
        return name if is_acting or self._is_set_off(name) or language.is_detail(self._message[name.last].key) else None

    def _is_set_off(self, name: Mention) -> bool:
        gap = self._message[name.last].gap
        return gap == " - " or any(mark in gap for mark in ":\n–—=")

    def _is_a_label(self) -> bool:
        """As "call notes w Ann:" and "gift idea for Lily -" are, and "text Ann: running late" is not."""
        if not any(mark in self._message.text for mark in ":\n–—=-"):
            return False
        name = next(known_names(self._turn, self._first), None)
        is_near = name is not None and self._first + 1 < name.first <= self._first + LONG_ENOUGH
        return name is not None and is_near and self._is_set_off(name) and not self.is_a_request()
