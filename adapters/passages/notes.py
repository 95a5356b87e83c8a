"""A note in plain text or Markdown, as its paragraphs and list items."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime

from ...domain.language.language import Language
from ...domain.proposals.passage import Passage
from .markdown import LIST_MARK, prose_lines, without_front_matter
from .times import date_in
from .turns import is_a_chat, owners_lines

_HEADING = re.compile(r" {0,3}(#{1,6})\s(.*)")
_RULE = re.compile(r"\s*+([-=*_])(?:\s*+\1){2,}+\s*+$")
_BELOW_ANY_HEADING = 7
_LONG_PARAGRAPH = 4000


def read_note(text: str, name: str, modified: datetime, language: Language) -> Iterator[Passage]:
    body, dates = without_front_matter(text)
    written = next(filter(None, (date_in(title, language) for title in (*dates, name))), modified)
    is_markdown = name.lower().endswith((".md", ".markdown"))
    is_chat = is_a_chat(prose_lines(body, is_markdown=is_markdown))
    sections = {0: written}
    for level, block in _blocks(owners_lines(prose_lines(body, is_markdown=is_markdown), is_chat=is_chat), language):
        if not level:
            yield Passage(block, sections[max(sections)])
            continue
        sections = {above: said_at for above, said_at in sections.items() if above < level}
        if said_at := date_in(block, language):
            sections[level] = said_at


def _blocks(lines: Iterable[str], language: Language) -> Iterator[tuple[int, str]]:
    """Each heading with its level, and each paragraph or list item with 0."""
    held: list[str] = []
    size, last = 0, ""
    for line in lines:
        heading, rule, mark = _HEADING.match(line), _RULE.match(line), LIST_MARK.match(line)
        is_long = size > _LONG_PARAGRAPH and last.endswith((".", "!", "?", "。"))
        if held and (heading or rule or mark or is_long or not line.strip()):
            yield 0, "\n".join(held)
            held, size = [], 0
        if heading:
            yield len(heading[1]), heading[2]
        elif not (held or mark or last.endswith(":")) and date_in(line.strip(), language, is_all_of_it=True):
            yield _BELOW_ANY_HEADING, line.strip()  # how a diary in plain text heads a day
        elif line.strip() and not rule:
            held.append(line[mark.end() :] if mark else line)
            size += len(line)
        last = line.rstrip() or last
    if held:
        yield 0, "\n".join(held)
