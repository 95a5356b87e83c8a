"""The lines of one card that answer a question, or failing that come closest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from ..language.grammar import QUESTION_WORDS, SMALL_WORDS
from ..language.language import Language
from ..model.records import Card, Line
from ..reading.name_keys import after_own_name, name_words
from ..reading.question import Question, read_question
from ..reading.reader import Reader, Reading
from ..reading.terms import terms_in
from ..reading.timing import has_ended, holds_during, order_in_time
from ..text.spelling import within
from ..text.words import Word, split_words
from .cues import with_a_cue
from .likeness import scores
from .matching import Match, is_answered

_MOST_CLOSEST, _LEAST_CLOSE, _NEARLY_AS_CLOSE = 3, 0.08, 0.6
_MOST_SPELLINGS = 6
_MOST_WORDS = 60


def _other_spellings(words: Sequence[Word], lines: Sequence[Line], language: Language) -> Iterator[Sequence[Word]]:
    """Each with one unknown word taken for a slip."""
    unknown = [i for i, word in enumerate(words) if _may_be_a_slip(word, language)]
    if not unknown:
        return
    on_card = sorted({word.key for line in lines for word in split_words(line.text)})
    for index in [index for index in unknown if words[index].key not in on_card][:2]:
        key = words[index].key
        from_card = [word for word in within(key, on_card, 2) if _is_one_slip(key, word)]
        # A word must not be corrected away, or a stranger's name could be: "stuart" is no slip for "start".
        found = [word for word in from_card if word not in SMALL_WORDS]
        found += [word for word in language.slips_for(key) if not language.is_light(word) or word in QUESTION_WORDS]
        for spelling in list(dict.fromkeys(found))[:_MOST_SPELLINGS]:
            yield [*words[:index], replace(words[index], key=spelling), *words[index + 1 :]]


def _is_one_slip(typed: str, word: str) -> bool:
    """Of two words at most two edits apart. A letter out of place, or two edits in a long word, count as one."""
    if len(typed) > 8 or (len(typed) > 4 and sorted(typed) == sorted(word)):
        return True
    return (len(typed) > 4 or word[0] == typed[0]) and bool(within(typed, [word], 1))


def _may_be_a_slip(word: Word, language: Language) -> bool:
    """A short word with a capital is a name: Owen is no slip for "own"."""
    is_a_name = word.capitalised and len(word.key) < 7
    return len(word.key) >= 3 and word.key.isalpha() and not is_a_name and not language.knows(word.key)


def questions(
    before: Sequence[Word], after: Sequence[Word], lines: Sequence[Line], language: Language, today: date
) -> Iterator[Question]:
    before, after = before[-_MOST_WORDS:], after[:_MOST_WORDS]
    yield read_question(before, after, language, today)
    for words in _other_spellings([*before, *after], lines, language):
        yield read_question(words[: len(before)], words[len(before) :], language, today)


def as_asked(line: Line, question: Question, language: Language) -> str:
    """A line's scope counts as its first words, for a question that names that scope or a rival one."""
    if not line.scope:
        return line.text
    words = split_words(line.scope)
    for term in terms_in(words, [word.key for word in words], language, asking=False):
        for need in question.terms:
            if "!scope" in term.topics & need.topics or not set(term.stems).isdisjoint(need.stems):
                return f"{line.scope} {line.text}"
    return line.text


class Recall:
    """Reads each line of a card once, however many questions are put to it."""

    def __init__(self, card: Card, language: Language, today: date) -> None:
        self._card, self._language, self._today = card, language, today
        self._reader = Reader(name_words(card.person), language, is_the_owners=card.person.is_owner)
        self._readings: dict[int, Reading] = {}
        self._knows_names = False

    def reading(self, line: Line) -> Reading:
        if line.id not in self._readings:
            self._readings[line.id] = self._reader.read(line.text)
        return self._readings[line.id]

    def reading_after_the_name(self, line: Line) -> Reading:
        """An agent's line, or one from an old chat, may open with the name that an owner's leaves out."""
        text = after_own_name(self._card.person, line.text)
        return self.reading(line) if text is line.text else self._reader.read(text)

    def _reading_for(self, question: Question, line: Line) -> Reading:
        text = as_asked(line, question, self._language)
        return self.reading(line) if text is line.text else self._reader.read(text)

    def _learn_names(self) -> None:
        """After "dog is called Juno", a line about Juno is about the dog."""
        if self._knows_names:
            return
        self._knows_names, lines = True, self._card.current
        named = [(term, line) for line in lines for term in self.reading(line).terms if term.name and term.names]
        cast = {term.name: term.names for term, _ in named}
        naming = {line.id for _, line in named}
        self._reader = Reader(self._reader.own_names, self._language, cast, is_the_owners=self._card.person.is_owner)
        for line in lines:
            if line.id not in naming and any(word.key in cast for word in self.reading(line).words):
                del self._readings[line.id]

    def answers(self, question: Question) -> list[Line]:
        if "relation" in question.topics:
            self._learn_names()
        lines = self._lines_for(question)
        # A name on the card may stand for a topic, and is no cue for it.
        likely = lines if self._knows_names else with_a_cue(lines, question, self._language)
        read = [(line, self._reading_for(question, line)) for line in likely]
        found = [line for line, reading in read if is_answered(question, reading, self._language)]
        found = found or self._nearly(question, read)
        is_present = not (question.is_past_tense or question.wants_earlier or question.period)
        if question.is_single and is_present and all(has_ended(line, self._today) for line in found):
            return []
        if len(found) < 2:
            return found
        score = dict(zip(lines, scores(question, [self.reading(line) for line in lines], self._language), strict=True))

        def order(line: Line) -> tuple[object, ...]:
            standing, *newness = order_in_time(line, self._today)
            if question.is_past_tense and not question.period:
                standing = -standing if question.is_single else 0
            return (
                standing,
                0
                if question.is_single and len(question.needs) < 3
                else round(score[line], 1 if len(self.reading(line).words) < 10 else 2),
                *newness,
            )

        return sorted(found, key=order, reverse=True)

    def closest(self, question: Question, most: int = _MOST_CLOSEST) -> list[Line]:
        lines = self._card.current
        score = scores(question, [self.reading(line) for line in lines], self._language)
        least = max(_LEAST_CLOSE, _NEARLY_AS_CLOSE * max(score, default=0))
        ranked = sorted(zip(score, lines, strict=True), key=lambda pair: (pair[0], pair[1].id), reverse=True)
        return [line for value, line in ranked[:most] if value >= least]

    def _lines_for(self, question: Question) -> list[Line]:
        """Replaced lines answer only questions about the past."""
        if not (question.period or question.wants_earlier or question.is_past_tense):
            return list(self._card.current)
        kept = [line for line in self._card.lines if not self._card.was_forgotten(line)]
        if question.period:
            return [line for line in kept if holds_during(line, question.period)]
        if question.wants_earlier and (question.is_single or not question.is_past_tense):
            return [line for line in kept if has_ended(line, self._today) or self._speaks_of_earlier(line)]
        return (
            kept
            if question.wants_earlier or (question.is_past_tense and question.is_single)
            else list(self._card.current)
        )

    def _speaks_of_earlier(self, line: Line) -> bool:
        return bool(self.reading(line).about("earlier"))

    def _nearly(self, question: Question, read: Sequence[tuple[Line, Reading]]) -> list[Line]:
        """A line that nearly answers counts only if it is also the closest."""
        near = [line for line, reading in read if Match(question, reading, self._language).nearly_answers]
        return [line for line in self.closest(question, 1) if line in near] if near else []
