"""Tells a message for myfolks from one for the model. Every chat message pays for this, so it is one match."""

import re
from collections.abc import Mapping
from functools import cache
from string import ascii_letters, ascii_lowercase

WAKE_WORD = "myfolks"
SLASH_COMMANDS = ("myfolks", "contacts")

# A phone may put marks of direction before the text, and a full stop after the wake word.
_START = r"[\s\u200e\u200f\u2066-\u2069]*"
_END = r"(?:[,:;—]|[.!?–]+(?=\s)|[.!?]*$|(?=\s))"
_PAIRING = re.compile(r"pair\s+([0-9][-–0-9\s]*)\.?", re.IGNORECASE)
_BARE_ANSWER = re.compile(r"\s*(?:[0-9]{1,3}|yes|no|y|n)[.!]?\s*", re.IGNORECASE)

# Autocorrect writes "My folks", and so does anyone who talks about their parents. What follows tells them apart.
_BEFORE_A_NAME = (
    "ask|search|find|save|note|add|keep|new person|fix|change|edit|replace|forget|delete|remove|bring back|erase|link|"
    "unlink|alias|unalias|rename|merge|move|tag|untag|private|hide|unhide|history|share|keep both"
)
_ALONE = "undo|redo|people|birthdays|anniversaries|changes|review|tidy|sync|help|status|reminders|yes|no|[0-9]+"
_AS_A_COMMAND = (
    r"(?:\s*:|,?\s+(?="
    r"(?:remember(?! (?:when|how|the|being|me|us|it)\b)|"
    r"search|pair [0-9]|undo|redo|birthdays|reminders|new person|note that|(?:save|skip) proposals?|"
    r"what|whose|when[’']s|who[’']s)\b"
    rf"|(?:{_BEFORE_A_NAME})\s+(?:(?-i:[A-Z])|[#\"“])|(?:link|unlink|note|save) (?:me|my)\b|help (?!me|us|out)[a-z]+$"
    rf"|(?:{_ALONE})(?: on| off| [0-9]+)?[.!]?$"
    r"|(?:who|when|where|which|how|does|is)\b[^\n]*\?$"
    r"|(?-i:[A-Z][a-z])(?![^\n]*\b(?:and|are|were|have)\b)"
    r"))"
)


@cache
def _openings_other_than(ours: str) -> frozenset[str]:
    if ours and not (len(ours) == 2 and ours.isascii() and ours.isalpha()):
        return frozenset()
    openings = (first + second for first in ascii_letters for second in f"{ascii_lowercase} '")
    return frozenset(opening for opening in openings if opening.lower() not in (ours, "he", "ok"))


class Addressing:
    """`aliases` gives, for other slash commands, the words that they stand for."""

    def __init__(self, wake_word: str = WAKE_WORD, aliases: Mapping[str, str] | None = None) -> None:
        self._commands = {**(aliases or {}), **dict.fromkeys(SLASH_COMMANDS, "")}
        ways = [rf"/(?P<command>{'|'.join(map(re.escape, self._commands))})(?:@\w+)?{_END}"]
        if wake_word:
            ways.append(r"(?:@|(?:hey|ok),? )?" + r"\s+".join(map(re.escape, wake_word.split())) + _END)
        if wake_word.lower() == WAKE_WORD:
            ways.append(rf"my[ -]folk[’']?s{_AS_A_COMMAND}")
        self._match = re.compile(rf"{_START}(?:{'|'.join(ways)})", re.IGNORECASE).match
        # Any other two letters rule a message out, at a fraction of the cost of the pattern.
        self._ruled_out = _openings_other_than(wake_word[:2].lower())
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


def is_a_bare_answer(text: str) -> bool:
    """Narrower than what counts after the wake word: a passing "ok" must not pick a choice."""
    return _BARE_ANSWER.fullmatch(text) is not None


def pairing_code_in(words: str) -> str | None:
    attempt = _PAIRING.fullmatch(words.strip())
    return "".join(filter(str.isdigit, attempt[1])) if attempt else None
