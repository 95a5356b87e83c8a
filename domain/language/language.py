"""One language: its word lists, its words for the topics, and the forms of its words. All of it comes from data."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import TypeVar, TypeVarTuple, cast

from ..text.message import Message
from ..text.words import split_words, within
from .glossary import Glossary
from .other_languages import in_our_words
from .phrasebook import Phrase, Phrasebook
from .topics import NO_TOPICS, Entries, Topic, Topics, Trait
from .word_lists import (
    Asking,
    Commands,
    Dates,
    GivenNames,
    Grammar,
    Keeping,
    Naming,
    Prose,
    Questions,
    Saving,
    Statements,
    Typing,
    Vocabulary,
    Words,
)

_LONGEST_PHRASE = 8
_NO_NAMES = frozenset[str]()
_WORDS_REMEMBERED, _LINES_REMEMBERED = 1 << 14, 1 << 12

Nicknames = Callable[[str], set[str]]
"""For a folded given name, its short and long forms."""

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Language:
    """Each file is read when it is first needed."""

    def __init__(
        self,
        topics: Callable[[], Entries],
        read: Callable[[str], Entries],
        digest: str,
        nicknames: Nicknames,
        glossaries: Sequence[Glossary] = (),
    ) -> None:
        """`digest` changes with any of the data. The languages of `glossaries` are read through this one."""
        self.glossaries = glossaries
        self.other_forms_of_a_name = nicknames
        self._topics, self._read, self.digest = topics, read, digest
        self.forget_words()

    def forget_words(self) -> None:
        """The same words are looked up again and again, so the answers are kept. They may be someone's words."""
        remembering = lru_cache(maxsize=_WORDS_REMEMBERED)
        self.stem, self.plain_forms = remembering(self._stem), remembering(self._plain_forms)
        self.knows, self.is_finite_verb = remembering(self._knows), remembering(self._is_finite_verb)
        self.slip_for_detail, self._step = remembering(self._slip_for_detail), remembering(self._phrase_and_sequels)
        self.doers_of = remembering(self._doers_of)
        self.may_imply = remembering(lambda topics: self.topics.may_imply(topics))  # noqa: PLW0108 - not read until needed
        self.concluded = remembering(lambda shape: self.topics.concluded(shape))  # noqa: PLW0108 - the same
        self.meanings_elsewhere = remembering(lambda key: {one: one.meaning_of(key) for one in self.glossaries})
        self._made = lru_cache(maxsize=_LINES_REMEMBERED)(lambda make, *arguments: make(*arguments))

    def remembered(self, make: Callable[[*Ts], T], *arguments: *Ts) -> T:
        """What is made of a line, such as its reading, is kept and forgotten along with the words."""
        return cast(T, self._made(make, *arguments))

    def message(self, text: str, is_a_name: Callable[[str], bool] = _NO_NAMES.__contains__) -> Message:
        """The text with this language's words for keys, whichever language it is in."""
        ours = in_our_words(words := split_words(text), self, is_a_name)
        return Message(text, ours or words, is_glossed=bool(ours))

    @cached_property
    def topics(self) -> Topics:
        return Topics(self._topics())

    @cached_property
    def book(self) -> Phrasebook:
        return Phrasebook(self._read("topics"))

    @cached_property
    def grammar(self) -> Grammar:
        return Grammar(self._read("grammar"))

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self._read("vocabulary"))

    @cached_property
    def given_names(self) -> GivenNames:
        return GivenNames(self._read("given_names"))

    @cached_property
    def dates(self) -> Dates:
        return Dates(self._read("dates"), self.grammar)

    @cached_property
    def statements(self) -> Statements:
        return Statements(self._read("statements"), self.grammar)

    @cached_property
    def questions(self) -> Questions:
        return Questions(self._read("questions"), self.grammar)

    @cached_property
    def naming(self) -> Naming:
        return Naming(self._read("naming"), self.grammar)

    @cached_property
    def saving(self) -> Saving:
        return Saving(self._read("saving"), self.grammar)

    @cached_property
    def typing(self) -> Typing:
        return Typing(self._read("typing"), self.grammar)

    @cached_property
    def commands(self) -> Commands:
        return Commands(self._read("commands"), self.grammar)

    @cached_property
    def asking(self) -> Asking:
        return Asking(self._read("asking"), self.grammar)

    @cached_property
    def keeping(self) -> Keeping:
        return Keeping(self._read("keeping"), self.grammar)

    @cached_property
    def prose(self) -> Prose:
        return Prose(self._read("prose"), self.grammar)

    def _stem(self, key: str) -> str:
        # Not at the top, since the Hermes plugin must load where a package is missing.
        from Stemmer import Stemmer

        # A stemmer must not be shared between threads, and is cheap to make.
        return str(Stemmer(self.grammar.stemmer, 0).stemWord(self.grammar.irregular.get(key, key)))

    def _plain_forms(self, key: str) -> tuple[str, ...]:
        """The word, then what it may be without a plural or tense ending.

        Gentler than a stem, which would take an accountant for an account and an officer for an office.
        """
        if base := self.grammar.irregular.get(key):
            return key, base
        for ending, forms in self.grammar.endings:
            if found := ending.fullmatch(key):
                return (key, *map(found.expand, forms))
        return (key,)

    def has_a_form_in(self, words: Words, key: str) -> bool:
        return not words.isdisjoint(self.plain_forms(key))

    def phrase_at(self, keys: Sequence[str], first: int, *, asking: bool = False) -> tuple[int, Phrase | None]:
        """The longest phrase that starts at a word, and the index past it."""
        if first >= len(keys):
            return first + 1, None
        last, (phrase, starts) = first + 1, self._step(("",), keys[first], asking=asking)
        for index in range(first + 1, min(len(keys), first + _LONGEST_PHRASE)) if starts else ():
            longer, starts = self._step(starts, keys[index], asking=asking)
            if longer:
                last, phrase = index + 1, longer
            if not starts:
                break
        return last, phrase

    def _phrase_and_sequels(
        self, starts: tuple[str, ...], key: str, *, asking: bool
    ) -> tuple[Phrase | None, tuple[str, ...]]:
        """The phrase that this word completes after any of these starts, and the starts that may go on after it."""
        is_first, book = starts == ("",), self.book
        runs = [start + form for start in starts for form in self.plain_forms(key)]
        known = [phrase for run in runs if (phrase := book.get(run))]
        known = [p for p in known if p.names or p.proper_names or (p.asks if asking else p.signs or p.denies)]
        is_left_out = not is_first and (key in self.grammar.articles or key in self.grammar.possessives)
        sequels = (*(run + " " for run in runs if run in book.starts), *(starts if is_left_out else ()))
        # "Glasses" is not "glass", but "works at" is all that "work at" is.
        if len(known) > 1 and not (is_first and known[0].names):
            return Phrase.joining(known), sequels
        return next(iter(known), None), sequels

    def names_in(self, keys: Sequence[str]) -> frozenset[str]:
        """The topics that the last phrase of these words names: "sister" for "big sister"."""
        for first in range(len(keys)):
            last, phrase = self.phrase_at(keys, first)
            if phrase and phrase.names and last == len(keys):
                return phrase.names
        return NO_TOPICS

    def held_by(self, keys: Sequence[str]) -> frozenset[str]:
        """What is usually in the dishes that these words name."""
        phrases = (self.phrase_at(keys, first)[1] for first in range(len(keys)))
        return NO_TOPICS.union(*(phrase.holds for phrase in phrases if phrase))

    def stems_for(self, topic: str) -> list[str]:
        """Of the last word of each name for just this topic."""
        return [self.stem(words.rpartition(" ")[2]) for words in self.book.words_for(topic)]

    def _doers_of(self, stem: str) -> tuple[str, ...]:
        """The stems of "teacher" for "teach", and of "swimmer" for "swim"."""
        doer, doubled = stem + self.grammar.doer_ending, stem + stem[-1:] + self.grammar.doer_ending
        return (doer, self.stem(doubled)) if self.is_verb(stem) else (doer,)

    def done_by(self, stem: str) -> list[str]:
        """The other way round: the stem of "teach" for that of "teacher"."""
        bare = stem.removesuffix(self.grammar.doer_ending)
        return [self.stem(verb) for verb in (bare, bare[:-1]) if stem in self.doers_of(verb) and self.is_verb(verb)]

    def stems_in(self, words: str) -> set[str]:
        return {self.stem(word.key) for word in split_words(words) if not self.is_small(word.key)}

    def topics_of(self, keys: Sequence[str]) -> frozenset[str]:
        """The same, with all that is broader."""
        return self.topics.closure(self.names_in(keys))

    def spheres_of(self, topics: Iterable[str], keys: Iterable[str]) -> set[str]:
        """The parts of life that these topics belong to, or that these words hint at."""
        hints = self.vocabulary.hints_at
        hinted = (hints[form] for key in keys for form in self.plain_forms(key) if form in hints)
        return self.topics.spheres_of(topics).union(hinted)

    def relation_at(self, keys: Sequence[str], first: int) -> int | None:
        """If a word for a relative, friend or pet starts here, the index past it."""
        return self._past(Topic.RELATION, keys, first)

    def occupation_at(self, keys: Sequence[str], first: int) -> int | None:
        return self._past(Topic.OCCUPATION, keys, first)

    def _past(self, topic: Topic, keys: Sequence[str], first: int) -> int | None:
        last, phrase = self.phrase_at(keys, first)
        return last if phrase and topic in self.topics.closure(phrase.names) else None

    def is_small(self, key: str) -> bool:
        return key in self.grammar.small_words

    def _knows(self, key: str) -> bool:
        """Whether this is an ordinary word, whatever else it may be."""
        return self.is_small(key) or any(map(self._is_ordinary, self.plain_forms(key)))

    def is_name_like(self, key: str) -> bool:
        """Whether someone could well be called this: it is no ordinary word, or is one like Rose or Bill."""
        return self.is_listed_name(key) or not self.knows(key)

    def is_listed_name(self, key: str) -> bool:
        return key in self.vocabulary.names or key in self.vocabulary.names_ending_in_s

    def sex_by_name(self, key: str) -> Trait | None:
        """For a common given name."""
        names = self.given_names
        return Trait.FEMALE if key in names.women else Trait.MALE if key in names.men else None

    def sex_of_a_pronoun(self, key: str) -> set[Trait]:
        """Empty for "they" and for any other word."""
        lists = self.statements
        return {Trait.FEMALE} if key in lists.of_a_woman else {Trait.MALE} if key in lists.of_a_man else set()

    def is_a_given_name(self, key: str) -> bool:
        return self.sex_by_name(key) is not None or key in self.given_names.others

    def is_verb(self, key: str) -> bool:
        return self.has_a_form_in(self.vocabulary.verbs, key)

    def is_gerund(self, key: str) -> bool:
        return self.grammar.gerund.match(key) is not None

    def is_s_form(self, key: str) -> bool:
        return self.grammar.s_form.match(key) is not None

    def is_plural(self, key: str) -> bool:
        """Of a noun."""
        return self.grammar.plural.match(key) is not None

    def is_past_form(self, key: str) -> bool:
        """It may be a participle, and need be in no list: "moved", "taken", "upped"."""
        return key in self.grammar.irregular_pasts or key in self.grammar.past_auxiliaries or self.is_regular_past(key)

    def is_regular_past(self, key: str) -> bool:
        """Such a form may be an adjective too: "a committed vegan"."""
        return self.grammar.regular_past.match(key) is not None

    def _is_finite_verb(self, key: str) -> bool:
        """Whether this is a verb as it follows a name in a statement: "likes" or "moved", but not "like"."""
        if key in self.grammar.auxiliaries or key in self.vocabulary.past_like_present:
            return True
        return not self.is_gerund(key) and not self.vocabulary.verbs.isdisjoint(self.plain_forms(key)[1:])

    def is_detail(self, key: str) -> bool:
        """Whether this word labels a detail, as "address" does, and so is nobody's name."""
        return self.is_detail_phrase([key], 0)

    def is_detail_phrase(self, keys: Sequence[str], first: int) -> bool:
        phrase = self.phrase_at(keys, first, asking=True)[1]
        return phrase is not None and self.topics.has_a_detail(phrase.names | phrase.asks)

    def is_light(self, key: str) -> bool:
        words = self.vocabulary
        return self.is_small(key) or self.has_a_form_in(words.light, key) or self.has_a_form_in(words.empty, key)

    def is_general(self, key: str, names: Iterable[str]) -> bool:
        """Whether this is an everyday verb or noun, rather than a thing that people note."""
        is_everyday = self.is_verb(key) or self.has_a_form_in(self.vocabulary.common, key)
        return all(Trait.EVERYDAY in self.topics[name].traits for name in names) and (is_everyday or any(names))

    def _slip_for_detail(self, key: str) -> str | None:
        """The word for a detail that this is one slip away from."""
        slips = self._slips(key, self._details_near.get(key[0], ())) if len(key) >= 5 and key.isalpha() else ()
        return next((word for word in slips if len(word) >= len(key) - 1), None)  # "dragged" is no slip for "drug"

    def slips_for(self, key: str) -> list[str]:
        """The ordinary words that this is one slip away from, details first. A short word has too many."""
        others = [one for one in self._slips(key, self._spellings) if max(len(key), len(one)) > 4 or self.is_small(one)]
        return list(dict.fromkeys([*self._slips(key, self._detail_words), *others]))

    def _slips(self, key: str, words: Sequence[str]) -> Iterator[str]:
        """A slip seldom hits the first letter, unless it swaps the first two. An ending of one letter is kept."""
        for form in self.plain_forms(key):
            ending = key[-1] if key[:-1] == form and key[-1] in self.grammar.plural_letters else ""
            for word in within(form, words, 1) if len(form) >= 3 else ():
                is_likely = word[0] == form[0] or word[:2] == form[1::-1] or (len(form) > 4 and word[1:] == form)
                if is_likely and (self.is_small(word) or self._is_ordinary(word)):
                    yield word + ending

    def _is_ordinary(self, word: str) -> bool:
        return word in self.vocabulary.ordinary or self.book.is_ordinary(word)

    @cached_property
    def _spellings(self) -> list[str]:
        """With some that need a capital, which `_slips` passes over."""
        return sorted({*(x for x in self.book if " " not in x), *self.vocabulary.ordinary, *self.grammar.small_words})

    @cached_property
    def _details_near(self) -> dict[str, list[str]]:
        """By each of their first two letters, since a slip opens with one of those."""
        letters = {letter for word in self._detail_words for letter in word[:2]}
        return {letter: [word for word in self._detail_words if letter in word[:2]] for letter in letters}

    @cached_property
    def _detail_words(self) -> list[str]:
        return [word for word in self.book.naming(self.topics.details, or_asking=True) if " " not in word]
