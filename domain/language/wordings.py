"""Wordings: a pattern that is matched against folded words with one space between them."""

import re
from functools import cached_property

_CHECKS_FOR_ONE_COMPILING = 20
_PIECE = re.compile(r"\\.|\[.*?\]|\(\?<?[=!]|\(\?P<\w+>|[(|]|\)[?*{]?|[A-Za-z]+(?![?*{])")


class Wordings:
    """Compiling the sixty that a message meets takes longer than all the rest of answering it.

    So a text is only checked for the words that a match would need, until the checks have cost as much as compiling.
    """

    def __init__(self, alternatives: str) -> None:
        """`_` stands for any word."""
        self.pattern = rf"(?<!\S)(?:{alternatives})(?!\S)".replace("_", r"\S+")
        self._checks_left = _CHECKS_FOR_ONE_COMPILING

    def match(self, text: str) -> re.Match[str] | None:
        return None if self._is_ruled_out(text) else self.compiled.match(text)

    def fullmatch(self, text: str) -> re.Match[str] | None:
        return None if self._is_ruled_out(text) else self.compiled.fullmatch(text)

    def search(self, text: str) -> re.Match[str] | None:
        return None if self._is_ruled_out(text) else self.compiled.search(text)

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        self._checks_left = 0
        return re.compile(self.pattern)

    def _is_ruled_out(self, text: str) -> bool:
        if self._checks_left <= 0:
            return False
        self._checks_left -= 1
        return not could_match(self.pattern, text)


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
