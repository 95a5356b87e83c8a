"""Sets a note's front matter aside, and blanks the lines that are not its writer's prose."""

import re
from collections.abc import Iterator

LIST_MARK = re.compile(r"\s*+(?:[-*+•◦▪–]|\d{1,3}[.)])\s++")
_FRONT_MATTER = re.compile(
    r"\s*+(---|\+\+\+)[ \t]*\n(?=(?>(?:#.*\n|\n)*)[\"']?[\w-]+(?: [\w-]+)?[\"']? *[:=])(?s:(.*?))^(?:\1|\.\.\.)[ \t]*$",
    re.MULTILINE,
)
_DATE_FIELD = re.compile(r"^(?:date|created(?:[ _]?at)?|date[ _]created) *[:=](.*)", re.IGNORECASE | re.MULTILINE)
_FENCE = re.compile(r"(`{3,}+)[^`]*+$|(~{3,}+)")
_FENCE_AFTER_WORDS = re.compile(r"(?<!`)(`{3,}+)[\w+#-]*+\s*+$")
_HTML_BLOCK = re.compile(r"<!--|<(pre|code|script|style|blockquote)\b", re.IGNORECASE)
_CODE_INDENT = 4


def without_front_matter(text: str) -> tuple[str, list[str]]:
    """The rest, and the values of the front matter's date fields."""
    if not (front := _FRONT_MATTER.match(text)):
        return text, []
    return text[front.end() :], [value.strip(" \t\"'") for value in _DATE_FIELD.findall(front[2])]


def prose_lines(text: str, *, is_markdown: bool) -> Iterator[str]:
    """Code, comments and quotations become empty lines. In plain text, indenting does not make code."""
    lines = (line[0] for line in re.finditer(r"^.*", text, re.MULTILINE))
    is_in_a_list = is_in_a_paragraph = is_quoted = False
    for line in lines:
        mark = LIST_MARK.match(line)
        words = line[mark.end() :] if mark else line.lstrip()
        is_indented = _indent(line) >= _CODE_INDENT
        is_code = is_markdown and is_indented and not (is_in_a_list or is_in_a_paragraph)
        is_quoted = words.startswith(">") or (
            is_quoted and is_markdown and bool(words) and not (mark or line[0] == "#")
        )
        if words and not is_code:
            is_in_a_list = bool(mark) or (is_in_a_list and (is_in_a_paragraph or line[0].isspace()))
        is_in_a_paragraph = False
        if fence := _FENCE.match(words):
            _pass_code(lines, fence[1] or fence[2], _indent(line) + len(line.lstrip()) - len(words))
            is_quoted = False
        elif block := _HTML_BLOCK.match(words):
            end = f"</{block[1].lower()}>" if block[1] else "-->"
            if end not in words.lower():
                next((later for later in lines if end in later.lower()), None)
        elif is_code or is_quoted:
            pass
        elif words.count("```") == 1 and (fence := _FENCE_AFTER_WORDS.search(line)):
            yield line[: fence.start()]
            _pass_code(lines, fence[1], _indent(line))
        else:
            is_in_a_paragraph = bool(words) and not words.startswith("#")
            yield line
            continue
        yield ""


def _pass_code(lines: Iterator[str], fence: str, indent: int) -> None:
    for line in lines:
        bare = line.strip()
        if bare.startswith(fence) and not bare.strip(fence[0]) and _indent(line) < indent + _CODE_INDENT:
            return


def _indent(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip())].expandtabs(_CODE_INDENT))
