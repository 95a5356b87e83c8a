"""Tells a message for myfolks from one for the model. Every chat message pays for this, so it is one match."""

import re
from collections.abc import Iterable, Mapping
from string import ascii_letters, ascii_lowercase

from ..language.word_lists import ChatWords

WAKE_WORD = "myfolks"
SLASH_COMMANDS = ("myfolks", "contacts")

# A phone may put marks of direction before the text, and a full stop after the wake word.
_START = r"[\s\u200e\u200f\u2066-\u2069]*"
_END = r"(?:[,:;—]|[.!?–]+(?=\s)|[.!?]*$|(?=\s))"
_ONE_WORD = re.compile(r"\s*(?:([0-9]{1,3})|(\w+))[.!]?\s*")


class Addressing:
    """`aliases` gives, for other slash commands, the words that they stand for."""

    def __init__(self, lists: ChatWords, wake_word: str = WAKE_WORD, aliases: Mapping[str, str] | None = None) -> None:
        self.lists = lists
        self._commands = {**(aliases or {}), **dict.fromkeys(SLASH_COMMANDS, "")}
        ways = [rf"/(?P<command>{'|'.join(map(re.escape, self._commands))})(?:@\w+)?{_END}"]
        if wake_word:
            greetings = "|".join(map(re.escape, lists.before_the_wake_word))
            ways.append(rf"(?:@|(?:{greetings}),? )?" + r"\s+".join(map(re.escape, wake_word.split())) + _END)
        if wake_word.lower() == WAKE_WORD:
            ways.append(rf"{lists.corrected_wake_word}(?:\s*:|,?\s+(?={lists.plainly_a_command.pattern}))")
        self._match = re.compile(rf"{_START}(?:{'|'.join(ways)})", re.IGNORECASE).match
        self._ruled_out = _openings_other_than([wake_word, *lists.before_the_wake_word])
        self.prefix = f"{wake_word or '/' + SLASH_COMMANDS[0]} "

    def words_for_us(self, text: str) -> str | None:
        if text[:2] in self._ruled_out or (match := self._match(text)) is None:
            return None
        opening, rest = self._commands.get((match["command"] or "").lower(), ""), text[match.end() :].lstrip()
        return f"{opening} {rest}" if opening and rest else opening or rest

    def separate(self, joined: str) -> tuple[str, list[str]]:
        """Messages that were joined by line breaks: what came before ours, and the words of each of ours."""
        parts: list[list[str]] = [[]]
        for line in joined.split("\n"):
            if self._match(line):
                parts.append([])
            parts[-1].append(line)
        before, *ours = ("\n".join(lines) for lines in parts)
        return before, [self.words_for_us(text) or "" for text in ours]

    def is_a_bare_answer(self, text: str) -> bool:
        found = _ONE_WORD.fullmatch(text)
        return found is not None and (found[1] is not None or found[2].lower() in self.lists.bare_answers)


def _openings_other_than(words: Iterable[str]) -> frozenset[str]:
    """Any of these pairs of letters rules a message out, at a fraction of the cost of the pattern."""
    ours = {word[:2].lower() for word in words if word}
    if not all(len(opening) == 2 and opening.isascii() and opening.isalpha() for opening in ours):
        return frozenset()
    openings = (first + second for first in ascii_letters for second in f"{ascii_lowercase} '")
    return frozenset(opening for opening in openings if opening.lower() not in ours)
