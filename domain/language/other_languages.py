"""Tells which language a text is in, and gives its words their English keys, so that one reader serves them all.

Only a word's key changes. Its place in the text stays, so whatever is saved or quoted is still what was typed.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from operator import itemgetter
from typing import TYPE_CHECKING

from ..text.message import Message
from ..text.words import Word
from .glossary import Gloss, Glossary
from .topics import Topic
from .word_lists import Forms

if TYPE_CHECKING:
    from .language import Language

_ENDS_A_CLAUSE = re.compile(r"[,;:.!?(]")
_LONGEST_CLAUSE = 20
_OPENS_A_SENTENCE = re.compile(r"[:.!?¿¡\n]")
_FURTHEST, _LONGEST_PARTICLE, _LONGEST_CLOSING, _LONGEST_NAME = 4, 3, 2, 11
# What a word counts for, beside one that only the other language has.
_SHARED_OPENING, _BORROWED_NOUN = 0.4, 0.5


def in_our_words(words: list[Word], language: "Language", is_a_name: Callable[[str], bool]) -> list[Word] | None:
    """The language that has the most words to itself wins, and English wins a tie. A name counts for none.

    None for English.
    """
    grammar, keys = language.grammar, [word.key for word in words]
    sure = sum(map(grammar.only_english.__contains__, keys))
    # Each word of "no come pan" and "hat Asthma" is English too.
    may_be_shared = len(words) > 1 and _shared_opening(words, language) is not None
    if not may_be_shared and 2 * sure >= len(keys):
        return None
    unknown = [key for key in keys if key.isalpha() and not _is_english(key, language)]
    verbs = sum(language.is_finite_verb(key) and not language.is_small(key) for key in keys) if unknown else 0
    if not may_be_shared and len(unknown) <= sure + verbs:
        return None
    in_an_address = {key for at, word in enumerate(words) if "@" in word.gap for key in keys[max(at - 2, 0) : at + 2]}
    unknown = [key for key in unknown if key not in in_an_address and not is_a_name(key)]
    readings = [
        _Text(words, language, glossary, is_a_name)
        for glossary in (language.glossaries if unknown or may_be_shared else ())
        if may_be_shared
        or not glossary.words_of_phrases.isdisjoint(unknown)
        or any(language.meanings_elsewhere(key)[glossary] is not None for key in unknown)
    ]
    lead, best = max(((one.lead(), one) for one in readings), key=itemgetter(0), default=(0, None))
    return _as_english_has_them(best.glossed(), best.forms, language) if best and lead > 0 else None


def _shared_opening(words: Sequence[Word], language: "Language") -> int | None:
    """The index of a word that opens notes in both languages. A name may come first: "Finn hat Asthma"."""
    is_a_name = words[0].capitalised and language.is_name_like(words[0].key) and not words[0].possessive
    at = int(is_a_name and len(words) > 2 and not language.is_small(words[1].key))
    return at if words[at].key in language.grammar.opens_in_other_languages else None


def _is_english(key: str, language: "Language") -> bool:
    return language.knows(key) or key in language.grammar.in_other_languages_too


class _Text:
    """As it would be read in one other language."""

    def __init__(
        self, words: Sequence[Word], language: "Language", glossary: Glossary, is_a_name: Callable[[str], bool]
    ) -> None:
        self._words, self._language, self._glossary, self._is_known_name = words, language, glossary, is_a_name
        self.forms, keys, at = glossary.forms, [word.key for word in words], 0
        self._glosses: dict[int, Gloss | None] = {}
        self._closing: dict[int, Gloss] = {}
        while at < len(words):
            phrase = glossary.phrase_at(keys, at)
            frame = self._closing.get(at) or (None if phrase else self._frame_at(at))
            gloss = self._glosses[at] = frame or self._word_at(at, phrase)
            at = gloss.last if gloss else at + 1

    def lead(self) -> float:
        language, lead, opening = self._language, 0.0, _shared_opening(self._words, self._language)
        for at, gloss in self._glosses.items():
            word = self._words[at]
            is_ours = language.knows(word.key) and not (word.capitalised and language.is_listed_name(word.key))
            if gloss and self._is_only_guessed(at, gloss):
                continue
            if gloss and (gloss.last > at + 1 or not _is_english(word.key, language)):
                lead += _BORROWED_NOUN if self._may_be_a_surname(at) else gloss.last - at
            elif gloss:
                lead += _SHARED_OPENING if at == opening and not language.is_small(word.key) else 0
            elif is_ours and language.meanings_elsewhere(word.key)[self._glossary] is None:
                lead -= 1 if language.is_small(word.key) or language.is_finite_verb(word.key) else _BORROWED_NOUN
        return lead

    def glossed(self) -> list[Word]:
        result, dropped = list[Word](), None
        for at, gloss in self._glosses.items():
            word = self._words[at]._replace(end=self._words[gloss.last - 1 if gloss else at].end)
            if dropped:  # it stays a part of the next word's place, so that no cut loses it
                word = word._replace(gap=dropped.gap, start=dropped.start if gloss else word.start)
            dropped = word if gloss and not gloss.meaning else None
            if dropped and at in self._closing:
                result[-1], dropped = result[-1]._replace(end=word.end), None
            if gloss is None:
                if len(word.key) > _LONGEST_NAME and not self._is_known_name(word.key):
                    word = word._replace(key=self._glossary.respelt(word.key))
                result.append(word._replace(text=word.text.lower()) if self._is_a_noun(word, result) else word)
            elif gloss.meaning:
                text = (word.text if self._is_a_place(gloss) else word.text.lower()).ljust(word.end - word.start)
                first, *others = (word._replace(text=text, key=key) for key in gloss.meaning)
                result += [first, *(one._replace(gap=" ") for one in others)]
        return result

    def _frame_at(self, first: int) -> Gloss | None:
        """Its other words close the clause. One frame does not open inside another."""
        frames = self._glossary.frames.get(self._words[first].key)
        if not frames or any(at > first for at in self._closing):
            return None
        end = _end_of_clause(self._words, first + 1)
        for at in range(max(end - _LONGEST_CLOSING, first + 1), end):
            frame = frames.get(" ".join(word.key for word in self._words[at:end]))
            if frame and (at == first + 2 or not frame.holds_one_word):
                self._closing[at] = Gloss(end, frame.closing)
                return Gloss(first + 1, (*self._denials_taken_from(range(first + 1, at)), *frame.opening))
        return None

    def _denials_taken_from(self, inside: range) -> Iterator[str]:
        """They go before the frame's meaning: "ist gegen Nüsse nicht allergisch"."""
        for at in inside:
            meaning = self._glossary.listed(self._words[at].key) or ()
            if len(meaning) == 1 and meaning[0] in self.forms.denies_a_frame:
                self._closing[at] = Gloss(at + 1, ())
                yield meaning[0]

    def _is_only_guessed(self, at: int, gloss: Gloss) -> bool:
        """Many a surname can be taken apart as a German word can, so that is no sign of German, unless of a detail."""
        key, (start, *rest) = self._words[at].key, gloss.meaning or ("",)
        if not rest or gloss.last > at + 1 or self._language.is_detail(rest[-1]):
            return False
        has_an_unknown_start = key.startswith(start) and not self._language.knows(start)
        return has_an_unknown_start or (self._may_be_a_surname(at) and self._glossary.listed(key) is None)

    def _may_be_a_surname(self, at: int) -> bool:
        return at > 0 and self._words[at].capitalised and self._words[at - 1].capitalised and self._words[at].gap == " "

    def _is_inside_a_name(self, at: int) -> bool:
        """As "de" and "la" are in "Luis de la Cruz". In lower case, or without "Luis", he must have a card."""
        words, particles = self._words, self._language.grammar.name_particles
        if words[at].key not in particles:
            return False
        keys = [word.key for word in words[at : at + _FURTHEST]]
        if any(self._is_known_name(" ".join(keys[:count])) for count in range(2, len(keys) + 1)):
            return True
        before = next((x for x in reversed(range(max(at - _FURTHEST, 0), at)) if words[x].key not in particles), None)
        after = next((word for word in words[at : at + _FURTHEST] if word.key not in particles), None)
        if before is None or after is None or not after.capitalised or self._is_known_name(after.key):
            return False
        if words[before + 1].key in self.forms.only_articles:
            return False  # "hat Anna den Tauchschein"
        is_a_given_name = words[before].capitalised and self._language.is_name_like(words[before].key)
        return is_a_given_name and words[before + 1].gap == " " and self._glosses.get(before, True) is None

    def _word_at(self, at: int, phrase: Gloss | None) -> Gloss | None:
        if self._is_inside_a_name(at):
            return None
        if phrase and not any(one.gap.strip(" -") for one in self._words[at + 1 : phrase.last]):
            return phrase
        if at == 0 and self._language.is_small(self._words[0].key) and any("," in x.gap for x in self._words[1:2]):
            return None  # the "no" of "no, I meant"
        if (at == 0 or "¿" in self._words[at].gap) and (opening := self._glossary.opening(self._words[at].key)):
            return Gloss(at + 1, opening)
        meaning = self._language.meanings_elsewhere(self._words[at].key)[self._glossary]
        return None if meaning is None or self._is_a_name(at, gloss := Gloss(at + 1, meaning)) else gloss

    def _is_a_name(self, at: int, gloss: Gloss) -> bool:
        word, language = self._words[at], self._language
        keys = {word.key, word.key[:-1] if word.key[-1] in language.grammar.plural_letters else word.key}
        before = self._glosses.get(max(self._glosses, default=0))
        lead, around = before.meaning[-1:] if before else (), self._words[max(at - 2, 0) : at + 2]
        is_a_month = not language.dates.months.keys().isdisjoint(gloss.meaning)
        follows_a_day = any(one.key.isdigit() and one.start < word.start for one in around)
        is_a_date = is_a_month and (follows_a_day or not language.dates.leads_to_a_month.isdisjoint(lead))
        is_small = len(word.key) <= _LONGEST_PARTICLE and all(map(language.is_small, gloss.meaning)) and not is_a_month
        if word.possessive or "@" in word.gap or (not (is_small or is_a_date) and any(map(self._is_known_name, keys))):
            return True
        if not word.capitalised:
            return False
        is_announced = not language.statements.calling.isdisjoint(lead)
        is_within = at > 0 and not _OPENS_A_SENTENCE.search(word.gap) and not self.forms.nouns_have_capitals
        is_led = not language.dates.leads_to_a_period.isdisjoint(lead)
        is_dated = is_a_month and (is_led or any(one.key.isdigit() for one in around))
        is_listed = not keys.isdisjoint(self.forms.names) and not is_dated
        is_listed = is_listed or (before is None and self._is_a_surname(at, gloss))
        return is_announced or is_listed or (is_within and not (is_a_month or self._is_a_place(gloss)))

    def _is_a_surname(self, at: int, gloss: Gloss) -> bool:
        """Where every noun has a capital, it is one in "Peter Koch mag Tee", but not in "Isst Peter Käse?"."""
        words, language = self._words, self._language
        if not self._may_be_a_surname(at) or not language.is_name_like(words[at - 1].key):
            return False
        if self.forms.surnames.fullmatch(words[at].key):
            return True
        given = words[at - 1].key
        if given[-1] in language.grammar.plural_letters and not (
            given in self.forms.names or language.is_listed_name(given)
        ):
            return False  # "Peters Bruder"
        after = [self._glossary.meaning_of(word.key) or () for word in words[at + 1 : at + 2] if word.gap == " "]
        has_a_verb = any(language.is_finite_verb(meaning[0]) for meaning in after if meaning)
        opens_its_clause = at == 1 or _opens_a_clause(words, at - 1)
        return (has_a_verb and opens_its_clause) or not language.names_in(gloss.meaning)

    def _is_a_place(self, gloss: Gloss) -> bool:
        phrase = self._language.phrase_at(gloss.meaning, 0)[1]
        return phrase is not None and Topic.PLACE in self._language.topics.closure(phrase.names | phrase.proper_names)

    def _is_a_noun(self, word: Word, before: Sequence[Word]) -> bool:
        """In German, a capital is no sign of a name on "Hobby", or after "ein" or "keine"."""
        if not (self.forms.nouns_have_capitals and before) or self._is_known_name(word.key):
            return False
        is_ordinary = not self._language.is_name_like(word.key) and not self._is_a_place(Gloss(0, (word.key,)))
        return is_ordinary or before[-1].key in self.forms.leads_to_a_noun


# Putting the keys in the order that the reader expects


def _as_english_has_them(words: list[Word], forms: Forms, language: "Language") -> list[Word]:
    for step in (_with_the_subject_first, _with_late_words_in_front, _with_slashes_in_dates, _with_adjectives_in_front):
        words = step(words, forms, language)
    return words


def _with_the_subject_first(words: list[Word], _forms: Forms, language: "Language") -> list[Word]:
    """In "laut Ben wohnt Max in Bonn" the verb follows Ben, but it is Max who lives there."""
    text = Message.of(words)
    source = text.past(0, language.statements.leads_to_a_source)
    verb, subject = text[source + 1], text[source + 2]
    if not (source and language.is_finite_verb(verb.key) and subject.capitalised and not verb.follows_a_break):
        return words
    moved = verb._replace(start=subject.end, end=subject.end, gap=" ")
    return [*words[: source + 1], subject._replace(gap=", "), moved, *words[source + 3 :]]


def _with_late_words_in_front(words: list[Word], forms: Forms, language: "Language") -> list[Word]:
    """German ends a clause with what English puts beside the verb: "mag Fisch nicht", "ist nach Kiel gezogen"."""
    result, clause = list[Word](), 0
    for at, word in enumerate(words):
        clause = len(result) if _opens_a_clause(words, at) else clause
        denial = forms.late_denials.get(word.key)
        is_late = word.key in forms.late_verbs and words[0].key not in language.grammar.question_words
        verbs = forms.denied_from_afar if denial else forms.helping_verbs if is_late else ()
        verb = next((x for x in range(clause, len(result)) if result[x].key in verbs), None)
        rest = words[at + 1 : _end_of_clause(words, at + 1)] if verbs else ()
        if verb is None or not all(x.key in forms.follows_a_late_word for x in rest):
            result.append(word)
            continue
        result[-1] = result[-1]._replace(end=word.end)  # so that no cut loses it
        keys = (denial, result[verb].key) if denial else (result[verb].key, word.key)
        result[verb : verb + 1] = [result[verb]._replace(key=keys[0]), result[verb]._replace(key=keys[1], gap=" ")]
    return result


def _with_slashes_in_dates(words: list[Word], forms: Forms, language: "Language") -> list[Word]:
    """German writes 22/8 as "22.8.", which in English would be an hour or an amount."""
    text, lists = Message.of(words), language.dates
    for at in (at for at in range(1, len(words)) if words[at].gap in forms.parts_a_day_from_its_month):
        is_a_pair = words[at - 1].key.isdigit() and words[at].key.isdigit()
        is_longer = any(text[x].gap == words[at].gap and text[x].key.isdigit() for x in (at - 1, at + 1))
        is_an_hour = text[at - 2].key in lists.leads_to_a_time or text[at + 1].key in lists.after_an_hour
        if is_a_pair and not (is_longer or is_an_hour):
            words[at] = words[at]._replace(gap="/")
    return words


def _with_adjectives_in_front(words: list[Word], forms: Forms, language: "Language") -> list[Word]:
    """Spanish says "postre favorito" and "hermana mayor"."""
    for at, (noun, adjective) in enumerate(pairwise(words)):
        is_a_noun = not noun.capitalised and not language.is_small(noun.key) and bool(language.names_in([noun.key]))
        is_next = adjective.gap == " " and noun.end < adjective.start  # and not a part of the same gloss
        if is_a_noun and is_next and adjective.key in forms.follows_its_noun:
            words[at : at + 2] = noun._replace(key=adjective.key), adjective._replace(key=noun.key)
    return words


def _opens_a_clause(words: Sequence[Word], at: int) -> bool:
    """The full stop of "am 3. Mai" ends none."""
    is_an_ordinal = at > 0 and words[at - 1].key.isdigit() and words[at].gap.strip() == "."
    return _ENDS_A_CLAUSE.search(words[at].gap) is not None and not is_an_ordinal


def _end_of_clause(words: Sequence[Word], first: int) -> int:
    ends = range(first, min(first + _LONGEST_CLAUSE, len(words)))
    return next((at for at in ends if _opens_a_clause(words, at)), ends.stop)
