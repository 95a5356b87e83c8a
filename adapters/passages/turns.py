"""A chat saved as text, with a label such as "User:" or "Assistant:" before each turn."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

_OWNER = "user|human|you|me|prompt"
_MODEL = r"(?:ai )?assistant|chatgpt|gpt(?:-[\w.]{1,10})?|ai|bot"
_MODEL_OR_PERSON = "claude|codex|gemini|copilot|grok|hermes"
_ROLE_OR_FIELD = "agent|model|response|system|developer|tool"
_TIME = r"(?:[\[(][^\])]{1,40}[\])] ?)?"
_LABEL = re.compile(
    rf"\s*+(?:[-*] )?(?P<heading>#{{1,6}} )?{_TIME}(?:[^\w\s*]{{1,3}} )?(?P<bold>\*\*|__)?"
    rf"(?:(?P<owner>{_OWNER})|(?P<model>{_MODEL})|(?P<name>{_MODEL_OR_PERSON})|{_ROLE_OR_FIELD})"
    rf"(?: said)?[*_]{{0,2}} ?{_TIME}"
    r"(?:[:：](?(bold)(?:\*\*|__)?)\s*+|(?(heading)|(?(bold)|(?!)))[*_]{0,2}\s*+$)"
    r"|(?P<dot>⏺ )",  # how Claude Code's /export starts a reply
    re.IGNORECASE,
)


def is_a_chat(lines: Iterable[str]) -> bool:
    """A note may hold "Claude: likes jazz", or "User: admin" and "Model: X200", so such labels need more to go by."""
    labels = map(_LABEL.match, filter(str.strip, lines))
    first = next(labels, None)
    kinds = Counter(
        next((kind for kind in ("owner", "model", "name", "dot") if label[kind]), "role")
        for label in chain([first], labels)
        if label
    )
    if kinds["dot"] or kinds["model"] > 1:
        return True
    takes_turns = min(kinds["owner"], kinds["role"]) > (0 if first else 1)
    return takes_turns or bool(kinds["owner"] and (kinds["model"] or kinds["name"]))


def owners_lines(lines: Iterable[str], *, is_chat: bool) -> Iterator[str]:
    """Without their labels. In a chat, other turns are left out; in a note, a paragraph with a model's label is."""
    is_owners = not is_chat
    for line in lines:
        label = _LABEL.match(line)
        if label and (is_chat or label["owner"] or label["model"]):
            is_owners = bool(label["owner"])
            yield ""
        if is_owners:
            yield line[label.end() :] if label and label["owner"] else line
        elif line.startswith("#") and not label:
            yield line  # a heading gives no passage, but may give a date
        elif not is_chat and not line.strip():
            is_owners = True
