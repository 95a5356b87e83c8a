"""Picks out the sentences in which the owner states a lasting fact about a known person, word for word."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..language.grammar import SMALL_WORDS
from ..model.records import Person
from ..notebook.turn import Turn
from ..reading.name_keys import Key, name_words
from ..text.message import Message
from ..text.words import key_of
from .claims import Claims
from .passage import Passage
from .secrets import holds_a_secret
from .sentences import Sentence, sentences_of
from .sieve import Sieve
from .sincerity import ends_own_voice, is_an_exercise, is_statement, looks_like_a_statement, takes_back
from .subjects import Named
from .wordings import SOFTWARE

_LONGEST_SENTENCE = 400
_CONTEXT = 2
"""How many sentences on each side show what a chat is about."""
_TWO_CAPITALISED = re.compile(r"\b(?=([^\W\d_a-z]\w{1,30}+) ([A-Z][a-z]\w{0,30}+))")
_PLAIN_WORD = re.compile(r"\w+")


@dataclass(frozen=True, slots=True)
class Fact:
    person: Person
    text: str
    """The whole sentence, exactly as it stands in the passage."""


class Picker:
    """Knows the names that the notebook had when it was made. Make one for many passages."""

    def __init__(self, turn: Turn) -> None:
        self._turn = replace(turn)
        keys = (key[2:] for kind in (Key.ONE_WORD, Key.WORDS) for key in turn.notebook.keys_starting(kind))
        firsts = {key.partition(" ")[0] for key in keys} | set(_words_for_relatives(turn))
        self._sieve = Sieve(firsts - SMALL_WORDS, firsts & (SMALL_WORDS - {"the", "my", "our", "i", "me", "a"}))

    def may_name_anyone(self, text: str) -> bool:
        return self._sieve.passes(text)

    def facts_in(self, passage: Passage) -> list[Fact]:
        if not self.may_name_anyone(passage.text):
            return []
        sentences = list(sentences_of(passage.text))
        naming = [index for index, sentence in enumerate(sentences) if self._is_worth_parsing(sentence)]
        found = [(index, named) for index in naming for named in self._named_in(sentences, index, passage)]
        if not found:
            return []
        # Few passages come this far, so only these are read from end to end.
        words = [_plain_words(sentence) for sentence in sentences]
        if any(map(is_an_exercise, words)):
            return []
        end = next((i for i in range(found[-1][0] + 1) if ends_own_voice(sentences[i], words[i])), len(sentences))
        surnames = _surnames_in(passage.text)
        facts = (
            Fact(named.person, sentences[index].text)
            for index, named in found
            if named.person
            and index < end
            and not any(map(takes_back, words[index + 1 : index + 2]))
            # Beside "Mel Gibson", a bare "Mel" is not surely Mel Okafor.
            and surnames.get(named.bare_name, set()) <= name_words(named.person)
        )
        return list(dict.fromkeys(facts))

    def _is_worth_parsing(self, sentence: Sentence) -> bool:
        words = sentence.own_words
        return len(words) <= _LONGEST_SENTENCE and looks_like_a_statement(words) and self._sieve.passes(words)

    def _named_in(self, sentences: list[Sentence], index: int, passage: Passage) -> list[Named]:
        sentence = sentences[index]
        self._turn.message = message = Message(sentence.own_words)
        around = sentences[max(index - _CONTEXT, 0) : index + _CONTEXT + 1]
        claims = Claims(
            self._turn,
            self._sieve,
            is_agents_wording=passage.is_agents_wording,
            is_about_code=lambda: _is_about_code(around),
        )
        people = [named for named in claims.people() if named.person]
        if people and is_statement(sentence, message, is_agents_wording=passage.is_agents_wording):
            return [] if holds_a_secret(sentence.text) else people
        return []


def _words_for_relatives(turn: Turn) -> Iterator[str]:
    """The first word of each way to say a relation by which the owner is linked: "mum", "mother", "mom"."""
    language = turn.language
    links = (relation.link for owner in turn.notebook.people_with(Key.OWNER) for relation in turn.relations(owner))
    if topics := {name for link in links for name in language.names_in(key_of(link.relation).split())}:
        for words, phrase in language.book.phrases.items():
            if not topics.isdisjoint(phrase.names):
                yield words.partition(" ")[0]


def _surnames_in(text: str) -> dict[str, set[str]]:
    surnames: dict[str, set[str]] = {}
    for given, surname in set(_TWO_CAPITALISED.findall(text)):
        if (key := key_of(surname)) not in SMALL_WORDS:
            surnames.setdefault(key_of(given), set()).add(key)
    return surnames


def _plain_words(sentence: Sentence) -> str:
    return " ".join(_PLAIN_WORD.findall(sentence.own_words.lower().replace("'", "").replace("’", "")))


def _is_about_code(sentences: list[Sentence]) -> bool:
    near = (sentence for sentence in sentences if len(sentence.text) <= _LONGEST_SENTENCE)
    return sum(len(SOFTWARE.findall(_plain_words(each))) + ("`" in each.text) for each in near) > 1
