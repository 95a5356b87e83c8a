"""One message, with the means to cut it up without altering it."""

import re
from collections.abc import Collection, Iterator, Sequence

from .words import Word, signs_at, split_words

OPENING_QUOTES, CLOSING_QUOTES = "\"“„«‘'", "\"”“»’'"
QUESTION_MARKS = ("?", "？", "؟")

_SEPARATOR = re.compile(r"[:,：，、]|\.?\)?[:,]?(?=\s|$)(?: [-–—:](?=\s))?")
_LONGEST_PHRASE = 6
NO_WORD = Word("\0", "", 0, 0, "", possessive=False)


class Message:
    def __init__(self, text: str, words: Sequence[Word] | None = None, *, is_glossed: bool = False) -> None:
        """`is_glossed` where the keys are the English for what was typed."""
        self.text, self.is_glossed = text, is_glossed
        self.words = split_words(text) if words is None else words
        self.keys = [word.key for word in self.words]

    @classmethod
    def of(cls, words: Sequence[Word]) -> "Message":
        """Some words by themselves, with no text to cut."""
        return cls("", words)

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, index: int) -> Word:
        """Out of range there is an empty word, so that a rule can look around freely."""
        return self.words[index] if 0 <= index < len(self.words) else NO_WORD

    @property
    def has_a_question_mark(self) -> bool:
        return any(mark in self.text for mark in QUESTION_MARKS)

    @property
    def ends_in_a_question_mark(self) -> bool:
        return self.text.rstrip().endswith(QUESTION_MARKS)

    def key(self, first: int, last: int | None = None) -> str:
        return " ".join(self.keys[first:last])

    def tag(self, first: int, last: int | None = None) -> str:
        """These words as a tag's key."""
        return " ".join(word.key + signs_at(self.text, word.end) for word in self.words[first:last])

    def past(self, index: int, phrases: Collection[str]) -> int:
        """The index past the longest of these phrases that stands at `index`, or else `index`."""
        end, said = index, ""
        for last, key in enumerate(self.keys[index : index + _LONGEST_PHRASE], index + 1):
            if (said := f"{said} {key}" if said else key) in phrases:
                end = last
        return end

    def ends(self, index: int, phrases: Collection[str]) -> Iterator[int]:
        """The index past each of these phrases that stands at `index`, longest first."""
        ends = range(min(len(self), index + _LONGEST_PHRASE), index, -1)
        return (end for end in ends if self.key(index, end) in phrases)

    def find(self, words: Collection[str], first: int) -> int:
        """The index of the next of these words, or else the length."""
        return next((index for index in range(first, len(self)) if self.keys[index] in words), len(self))

    def span(self, first: int, last: int) -> str:
        return self.text[self[first].start : self[last - 1].end]

    def typed(self, first: int, last: int) -> str:
        """These words as typed, without the last one's possessive ending."""
        final = self[last - 1]
        return self.text[self[first].start : final.start + len(final.text)]

    def relation(self, first: int, last: int) -> str:
        """As a link keeps it. Kin are worked out from links, so one from another language is kept in English."""
        return self.key(first, last) if self.is_glossed else self.typed(first, last).lower()

    def after(self, position: int) -> str:
        """The text past a position, without the punctuation that only sets it off from a name or a verb."""
        separator = _SEPARATOR.match(self.text, position)
        return self.text[separator.end() if separator else position :].strip()

    def from_word(self, index: int) -> str:
        """The text that follows the word before `index`."""
        return self.after(self[index - 1].end) if index else self.text.strip()

    def replacing(self, start: int, end: int, text: str) -> str:
        rest = self.text[end:]
        return f"{self.text[:start]}{text}{' ' if rest[:1].isalnum() else ''}{rest}".strip()

    def quoted(self, index: int) -> tuple[int, int] | None:
        """If a quotation opens at this word: the index past its last word, and the position past its closing mark."""
        if not self[index].gap.endswith(tuple(OPENING_QUOTES)):
            return None
        single = self[index].gap[-1] in "'‘"
        marks = "'’" if single else CLOSING_QUOTES[:4]
        for last in range(index + 1, len(self) + 1):
            end = self[last - 1].end
            gap = self[last].gap if last < len(self) else self.text[end:]
            if single and self[last - 1].possessive and self.text[end - 1] in marks:
                return last, end
            for offset, character in enumerate(gap):
                if character in marks:
                    return last, end + offset + 1
        return None


def word_at(keys: str, position: int) -> int:
    """The index of the word at a position in what `Message.key` gave."""
    return keys.count(" ", 0, position)
