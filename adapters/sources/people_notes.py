"""Markdown notes, one for each person. Each list item and paragraph becomes a line, in its own words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import pairwise
from pathlib import PurePosixPath
from typing import NamedTuple

from ...domain.model import limits
from ...domain.model.contacts import Contact, Detail, Field, Skipped
from ...domain.text.words import key_of
from ..incoming_files import MEGABYTE, Progress, UnreadableError
from ..incoming_text import Encoding, visible, with_plain_line_ends
from ..private_files import printable
from .file_reading import Member, Reading, check_people, counted, finished, not_kept
from .name_cells import Likeness, Names
from .note_fields import KINDS_OF_NOTE, Entry, gathered_from, links_in, meaning_of, shown, split_note, title_of

_FOLDERS = KINDS_OF_NOTE | {"friends", "family", "folks", "crm", "colleagues", "personen", "kontakte", "personas"}
_PERSONAL = frozenset({"given", "family", "birthday", "display"})
_NOT_PROSE = re.compile(
    r"^ {0,3}(```|~~~).*?(?:^ {0,3}\1|\Z)|%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)|~~[^~\n]+~~", re.MULTILINE | re.DOTALL
)
_PLACEHOLDER = re.compile(r"\{\{\w|<%")
_HEADING = re.compile(r" {0,3}(#{1,6})\s+(.*)")
_ITEM = re.compile(r"(\s*+)(?:[-*+•]|\d{1,3}[.)])(?:\s++|$)(?:\[([ xX])\]\s*+)?")
_RULE = re.compile(r"[\s|:=*_-]*")
_QUOTE = re.compile(r"^\s*+(?:> ?)+(?:\[![\w-]+\][-+]? ?)?")
_FIELD = re.compile(r"[*_]{0,2}([^\W\d][\w -]{0,40}?)[*_]{0,2}::[*_]{0,2}(?:\s+(.*)|$)")
_FIELD_WITHIN = re.compile(r"[\[(]([^\W\d][\w -]{0,40})::\s*+((?:\[\[[^\[\]]*+\]\]|[^\[\]()])*+)[\])]")
_TAGS = re.compile(r"(?:#[^\s#]+\s*)+")
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
# Under any other heading a line would lose its sense alone, as "peanuts" does under "Allergies".
_SAYS_NOTHING = frozenset(
    "notes note about info information details general background bio summary overview misc other log contact "
    "facts personal meetings interactions history timeline profile".split()
)
_LABELLED = re.compile(r"[*_]{0,2}[^\W\d]\w*+(?: \w++)?[*_]{0,2}:[*_]{0,2} ")
_EMPHASISED_LABEL = re.compile(r"^[*_]{1,2}([^*_:\n]{1,40})(?::[*_]{1,2}|[*_]{1,2}:)")
_TASKS = frozenset("task tasks to do todo todos follow up ups action actions items next steps reminders open".split())
_OF_THINGS = frozenset(
    "book books author isbn movie movies film films director show shows recipe recipes album albums music project "
    "projects company companies place places clippings articles".split()
)
_LONGEST_LABEL, _LONGEST_PARENT = 2, 12
_LEFT_OUT = {"``": "blocks of code", "%%": "comments", "<!": "comments", "~~": "struck-out passages"}
_NOT_A_PERSON = "it is not about one person"


class _Piece(NamedTuple):
    text: str
    level: int = 0
    """Of a heading."""
    depth: int = -1
    """How far a list item is indented."""
    box: str = ""
    """What is in a task's box."""


def read_notes(notes: Sequence[Member], encoding: str, progress: Progress | None) -> Reading:
    check_people(len(notes))
    names, records, remarks, left = Names(), list[Contact | Skipped](), dict[str, None](), Counter[str]()
    for note in counted(notes, progress):
        try:
            if len(data := note.read()) > limits.CONTACT_BYTES:
                raise UnreadableError(f"is over the limit of {limits.CONTACT_BYTES // MEGABYTE} MB")  # noqa: TRY301
        except UnreadableError as problem:
            records.append(Skipped(printable(note.path.name), f"it {str(problem).partition('. ')[0]}"))
            continue
        used = Encoding.of(data, encoding)
        text = visible(with_plain_line_ends(used.text(data)))
        records.append(record := _note(PurePosixPath(printable(str(note.path))), text, names))
        if isinstance(record, Contact):
            remarks.update(dict.fromkeys(used.remarks))
            left["embedded files"] += text.count("![[")
            left.update(
                _LEFT_OUT[found[0].strip()[:3].replace("~~~", "```")[:2]] for found in _NOT_PROSE.finditer(text)
            )
    reading = finished(records)
    return Reading(reading.records, [*reading.remarks, *not_kept(left), *remarks])


def _note(path: PurePosixPath, text: str, names: Names) -> Contact | Skipped:
    entries, body = split_note(text)
    title, lines = title_of(path.name), list[Detail]()
    for heading, day, block in _blocks(_NOT_PROSE.sub("", body), title):
        # Under "Husband", a birthday is not this person's.
        if (field := _FIELD.fullmatch(block)) and (not heading or not field[2]):
            entries += [Entry(field[1], field[2])] if field[2] else []
        elif _TAGS.fullmatch(block):
            entries.append(Entry("tags", block))
        elif words := shown(f"{field[1]}: {field[2]}" if field else _FIELD_WITHIN.sub(r"\1: \2", block)):
            words = _EMPHASISED_LABEL.sub(r"\1:", words)
            words = f"{heading}: {words}" if heading else words
            lines.append(Detail(Field.NOTE, words, said_on=day, refers_to=links_in(block)))
    if not _is_about_a_person(path, entries, names):
        return Skipped(path.name, _NOT_A_PERSON)
    gathered = gathered_from(entries, title)
    gathered.details += lines
    return gathered.finish(path.name)


def _is_about_a_person(path: PurePosixPath, entries: list[Entry], names: Names) -> bool:
    """What the note says of itself counts first, then its fields and folder, and last its title alone."""
    folders = {word for part in path.parent.parts for word in key_of(part).split()}
    title, roles = title_of(path.name), {meaning_of(key)[0] for key, _ in entries}
    is_a_template = {"template", "templates"} & (folders | set(key_of(title).split()))
    if is_a_template or key_of(title) in _FOLDERS or any(_PLACEHOLDER.search(value) for _, value in entries):
        return False
    kinds = {key_of(value) for key, value in entries if key.lower() == "type"}
    tags = {x for key, value in entries if meaning_of(key)[0] == "groups" for x in re.split(r"[,/#\s]+", shown(value))}
    likeness = names.likeness(title)
    if kinds & KINDS_OF_NOTE or path.name.startswith("@"):
        return True
    if kinds - {"friend", "family", "colleague", "note"}:
        return False
    if roles & _PERSONAL:
        return True
    is_among_people = KINDS_OF_NOTE & set(map(key_of, tags)) or folders & _FOLDERS or roles & {"phone", "email"}
    if not is_among_people and _OF_THINGS & {*folders, *map(key_of, tags), *(key.lower() for key, _ in entries)}:
        return False
    return likeness >= (Likeness.WORD if is_among_people else Likeness.FAMILIAR) or (
        bool(is_among_people) and title.istitle() and len(title.split()) == 2 and likeness is Likeness.LABEL
    )


def _blocks(body: str, title: str) -> Iterator[tuple[str, date | None, str]]:
    """Each block after what it stands under, and with the day that a heading gives."""
    headings, labels = dict[int, str](), dict[int, str]()
    for block, following in pairwise([*_pieces(body), _Piece("")]):
        if block.level:
            headings = {level: text for level, text in headings.items() if level < block.level}
            headings[block.level], labels = shown(block.text).strip("*_: "), {}
            continue
        labels = {depth: text for depth, text in labels.items() if depth < block.depth}
        lead, bare = (
            ": ".join(filter(None, [_telling(headings, title), *labels.values()])),
            shown(block.text).strip("*_"),
        )
        is_a_label = bare.endswith(":") or (block.depth >= 0 and len(bare.split()) <= _LONGEST_LABEL)
        is_a_parent = (
            following.depth > block.depth and not _FIELD.fullmatch(block.text) and (block.depth >= 0 or is_a_label)
        )
        if is_a_parent:  # what stands under "Dev (husband)" is about Dev
            labels[block.depth] = " ".join(bare.rstrip(":*_").split()[:_LONGEST_PARENT])
        if block.box and set(key_of(lead).split()) <= _TASKS:
            yield "past task" if block.box.strip() else "to do", _day_in(headings), block.text
        elif not (is_a_parent and is_a_label and not links_in(block.text)):
            yield lead, _day_in(headings), block.text + " (ticked)" * bool(block.box.strip())


def _pieces(body: str) -> Iterator[_Piece]:
    """Its headings, paragraphs, items and rows of tables."""
    held: _Piece | None = None
    for row in (*body.split("\n"), ""):
        line = _QUOTE.sub("", row)
        heading, item, words = _HEADING.match(line), _ITEM.match(line), line.strip()
        is_alone = words.startswith("|") or _FIELD.fullmatch(words) or _TAGS.fullmatch(words) or _LABELLED.match(words)
        is_whole = _LABELLED.match(held.text if held else "") and words[:1].isupper()
        if held and not (
            heading or item or is_alone or is_whole or _RULE.fullmatch(line) or _FIELD.fullmatch(held.text)
        ):
            held = held._replace(text=f"{held.text}\n{words}"[: limits.NOTE_CHARACTERS + 1])
            continue
        yield from [held] if held and held.text else ()
        held = None
        if heading:
            yield _Piece(heading[2], level=len(heading[1]))
        elif not _RULE.fullmatch(line):
            depth, box = (len(item[1].expandtabs(4)), item[2] or "") if item else (-1, "")
            held = _Piece(line[item.end() :].strip() if item else words.strip("| "), depth=depth, box=box)


def _telling(headings: dict[int, str], title: str) -> str:
    """The first level is the note's own title."""
    idle = _SAYS_NOTHING | set(key_of(title).split())
    below = (text for level, text in headings.items() if level > 1)
    return ": ".join(text for text in below if not idle.issuperset(key_of(_DAY.sub("", text)).split()))


def _day_in(headings: dict[int, str]) -> date | None:
    for heading in reversed(headings.values()):
        with suppress(ValueError):
            if (found := _DAY.search(heading)) and (day := date.fromisoformat(found[0])) <= date.today():  # noqa: DTZ011
                return day
    return None
