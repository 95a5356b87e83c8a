"""Wordings: a pattern that is matched against folded words with one space between them."""

import re
from functools import cached_property

_PIECE = re.compile(r"\\.|\[.*?\]|\(\?<?[=!]|\(\?P<\w+>|[(|]|\)[?*{]?|[A-Za-z]+(?![?*{])")


class Wordings:
    """Compiling the sixty that a message meets takes longer than all the rest of answering it.

    So the first text is only checked for the words that a match would need, and it usually lacks them.
    """

    def __init__(self, alternatives: str) -> None:
        """`_` stands for any word."""
        self.pattern = rf"(?<!\S)(?:{alternatives})(?!\S)".replace("_", r"\S+")
        self._is_compiled = False
        self._first_ruled_out: int | None = None
        """A hash, so that no saved text is kept."""

    def match(self, text: str) -> re.Match[str] | None:
        return None if self._is_ruled_out(text) else self.compiled.match(text)

    def fullmatch(self, text: str) -> re.Match[str] | None:
        return None if self._is_ruled_out(text) else self.compiled.fullmatch(text)

    def search(self, text: str) -> re.Match[str] | None:
        return None if self._is_ruled_out(text) else self.compiled.search(text)

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        self._is_compiled = True
        return re.compile(self.pattern)

    def _is_ruled_out(self, text: str) -> bool:
        if self._is_compiled:
            return False
        if self._first_ruled_out is None and not could_match(self.pattern, text):
            self._first_ruled_out = hash(text)
        return self._first_ruled_out == hash(text)


def could_match(pattern: str, text: str) -> bool:
    """False only if each way through the pattern has a run of letters that is nowhere in the text."""
    outer: list[tuple[bool, bool, bool]] = []
    an_earlier_way_could, this_way_could = False, True
    for piece in _PIECE.findall(pattern):
        if piece == "|":
            an_earlier_way_could, this_way_could = an_earlier_way_could or this_way_could, True
        elif piece[0] == "(":
            outer.append((an_earlier_way_could, this_way_could, piece[-1] in "=!"))
            an_earlier_way_could, this_way_could = False, True
        elif piece[0] == ")":
            the_group_could = an_earlier_way_could or this_way_could or piece != ")"
            an_earlier_way_could, this_way_could, only_looks = outer.pop()
            this_way_could = this_way_could and (the_group_could or only_looks)
        elif this_way_could and piece[0].isalpha():
            this_way_could = piece in text
    return an_earlier_way_could or this_way_could
