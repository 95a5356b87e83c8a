"""Finds the owner's own prose in a passage: not code, not a quotation, and nothing that was pasted in."""

import re
from collections.abc import Iterator

Span = tuple[int, int]

_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)?")
_BULLET = re.compile(r"\s*+(?:[-*+•‣◦–—]|\d{1,3}[.)])\s++(?:\[[ xX]\]\s++)?")
_FENCE = re.compile(r"`{3,}+(?!.*`)|~{3,}+|\"\"\"(?!.*\"\"\")|/\*(?!.*\*/)|<!--(?!.*-->)|<([a-z][\w-]*+)[^<>/]*+>$")
_NOT_PROSE = re.compile(
    r"[>|#$%{}<@]|//|/\*|--|===|\[?\d{4}-\d\d-\d\d[T ]\d|\[?\d\d?:\d\d|\[?\d\d?[/.]\d\d?[/.]\d{2,4},? \d\d?:"
    r"|\[?(?:DEBUG|INFO|WARN|WARNING|ERROR|FATAL|TRACE|FAILED|PASSED)\b"
)
# Nothing marks where these end, so the rest of the passage goes with them.
_OPENS_A_PASTE = re.compile(
    r"(?i:(?:from|subject|sent|cc|assistant|chatgpt|ai|system|human):\s"
    r"|-*+\s*+(?:begin )?(?:forwarded|original) message)"
    r"|On .{5,120} wrote:|Traceback \(|.{1,40}(?: \[|  | [-—] (?:Today|Yesterday) at )\d\d?:\d\d(?: ?[AP]M)?\]?$"
    r"|(?:Dear|Hi|Hello|Hey) (?!Claude|ChatGPT|Hermes|Codex)(?:all|team|everyone|both|[A-Z][\w .]{1,30})[,!]?$|Dear "
)
_SPEAKER = re.compile(r"^\**+([A-Z][\w.]*+(?: [A-Z]\w*+)?|me)\**+:\**+ (.*)", re.MULTILINE)
_TALK = re.compile(r"\b(?:i|you|u|we|yes|yeah|ok|lol|haha|hi|hey|thanks)\b|\?", re.IGNORECASE)
_LABELS = frozenset("fyi btw note notes context update ps also reminder background correction important".split())
_ENDS_A_LINE = re.compile(r"[.!?:…。][\"”’')*_]*$")
_RUNS_ON = re.compile(r"(?:,|\b(?:a|an|the|to|of|in|at|for|with|and|or|but|is|was|has|my|her|his|from|as|that|if))$")
_NARROWEST_WRAP, _USUAL_WRAP = 36, 60


def blocks(text: str) -> Iterator[Span]:
    """Paragraphs, list items and lines that stand alone. Hard-wrapped lines are one block."""
    block: Span | None = None
    before = ""
    for start, end, is_item in _prose_lines(text):
        line = text[start:end]
        if block and not is_item and _is_next_line(text[block[1] : start]) and _continues(before, line):
            block = block[0], end
        else:
            if block:
                yield block
            block = start, end
        before = line
    if block:
        yield block


def _prose_lines(text: str) -> Iterator[tuple[int, int, bool]]:
    closer, in_list, in_quotation = "", False, False
    is_chat_log = any(_TALK.search(said) for label, said in _SPEAKER.findall(text) if label.lower() not in _LABELS)
    for found in _LINE.finditer(text):
        whole = found[0]
        line = whole.strip()
        if closer:
            closer = "" if closer in line else closer
        elif not line:
            in_quotation = False
        elif fence := _FENCE.match(line):
            closer = f"</{fence[1]}>" if fence[1] else {"/*": "*/", "<!--": "-->"}.get(fence[0], fence[0])
        elif _OPENS_A_PASTE.match(line):
            return
        else:
            bullet, is_indented = _BULLET.match(whole), whole.startswith(("    ", "\t"))
            if not is_indented:
                in_list = bool(bullet) or (in_list and whole[0] == " ")
            words = whole[bullet.end() :].rstrip() if bullet else line
            # In Markdown a quotation runs on to the next empty line.
            in_quotation = words.startswith(">") or (in_quotation and words[:1].islower())
            is_other = in_quotation or _NOT_PROSE.match(words) or (is_chat_log and _SPEAKER.match(words))
            if words and not is_other and (in_list or not is_indented):
                end = found.start() + len(whole.rstrip())
                yield end - len(words), end, bool(bullet)


def _is_next_line(gap: str) -> bool:
    return gap.isspace() and gap.count("\n") <= 1


def _continues(before: str, line: str) -> bool:
    if _ENDS_A_LINE.search(before[-8:]):
        return before.endswith(("Dr.", "Mr.", "Mrs.", "Ms.", "St.", "e.g.", "i.e."))
    if _RUNS_ON.search(before[-12:]):
        return True
    if line[0].isupper():
        return len(before) >= _USUAL_WRAP and "." in line
    return len(before) >= _USUAL_WRAP or "." in line or (len(before) >= _NARROWEST_WRAP and not before[0].islower())
