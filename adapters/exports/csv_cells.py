"""An apostrophe wherever a spreadsheet could start a cell with a formula, and the way to take it off again.

A spreadsheet that splits on semicolons or tabs ignores our quotation marks, so it starts cells inside ours.
"""

import re

ID_HEADING = "myfolks id"

_START = r"(?:\A|(?<=[;\t\r\n]))"
# Apostrophes count as padding so that a text's own is never mistaken for ours.
_PADDING = r"""(?:['"\x00-\x08\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|[^\S\t\r\n])*+"""
_RISKY = rf"(?={_PADDING}[-=+@＝＋－＠﹦﹢﹣﹫−])"
_SPOILT = r"(?='*+(?:[\t\r]|0[0-9]+\Z|[0-9]{12,}\Z))"  # a number loses its leading zero, or is rounded
_UNGUARDED = re.compile(rf"{_START}{_RISKY}|\A{_SPOILT}")
_GUARDED = re.compile(rf"{_START}'{_RISKY}|\A'{_SPOILT}")


def guarded(text: str) -> str:
    return _UNGUARDED.sub("'", text)


def unguarded(cell: str) -> str:
    return _GUARDED.sub("", cell)
