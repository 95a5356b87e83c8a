"""Brings one card up to date with one contact. Only what the source has newly said is acted on.

So a line that the owner forgot or fixed, or a tag that they took off, does not come back.
"""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from ..draft import Draft
from ..limits import NAME_CHARACTERS
from ..records import Line, Origin, Person, State
from ..text.words import key_of
from .contact import Contact, Detail, Field
from .reach import Reach

_NAME, _NICKNAME, _GROUP = "N", "A", "G"
_LETTERS = dict(zip(Field, "peabdcjrwno", strict=True))


@dataclass(slots=True)
class WorkingCard:
    """A card as it will be once the import is committed."""

    person: Person
    lines: list[Line] = field(default_factory=list)
    origins: list[Origin] = field(default_factory=list)


def digest(text: str, length: int = 10) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=length // 2).hexdigest()


def marks_of(contact: Contact) -> dict[str, Detail | str]:
    """A short mark for each thing that a contact says: a letter for its kind, and a digest."""
    names = [(_NAME, contact.name), *((_NICKNAME, name) for name in contact.nicknames)]
    names += [(_GROUP, group) for group in contact.groups]
    marks: dict[str, Detail | str] = {letter + digest(text): text for letter, text in names}
    return marks | {_LETTERS[detail.field] + digest(detail.line): detail for detail in contact.details if detail.value}


def update(
    draft: Draft, card: WorkingCard, marks: dict[str, Detail | str], earlier: Origin | None, source: str
) -> list[int]:
    """Gives the ids of the lines that the contact now stands behind."""
    said = set(earlier.marks if earlier else ())
    fresh = {mark: thing for mark, thing in marks.items() if mark not in said}
    _update_names(draft, card, {mark: thing for mark, thing in fresh.items() if isinstance(thing, str)}, said)
    own_ids = set(earlier.line_ids if earlier else ())
    outdated = _outdated([line for line in card.lines if line.id in own_ids], said - marks.keys())
    others = [line for line in card.lines if not any(line is old for _, old in outdated)]
    for mark, detail in fresh.items():
        if isinstance(detail, str) or (others and _is_known(detail, others, own_ids)):
            continue
        if outdated and (old := _take_predecessor(outdated, mark[0], detail)):
            card.lines[card.lines.index(old)] = replace(old, state=State.REPLACED)
            line = draft.rewrite(old, detail.line, source)
        else:
            line = draft.add_line(card.person.id, detail.line, source=source)
        card.lines.append(line)
        own_ids.add(line.id)
    return sorted(own_ids)


def _outdated(own_lines: Sequence[Line], withdrawn: set[str]) -> list[tuple[str, Line]]:
    """The imported lines that the source no longer says, each with the letter of its kind."""
    letters = {mark[1:]: mark[0] for mark in withdrawn}
    current = (line for line in own_lines if line.state is State.CURRENT)
    return [(letters[mark], line) for line in current if (mark := digest(line.text)) in letters]


def _take_predecessor(outdated: list[tuple[str, Line]], letter: str, detail: Detail) -> Line | None:
    """A line of the same kind, and with the same label if there is one. A value that is simply gone stays."""
    label = detail.line.removesuffix(detail.value)
    same_kind = [pair for pair in outdated if pair[0] == letter]
    chosen = next((pair for pair in same_kind if pair[1].text.startswith(label)), None)
    if chosen is None and detail.field is not Field.OTHER:
        reach = Reach.of([detail.value], [detail.value])
        chosen = next((pair for pair in same_kind if reach.shared_with(Reach.of([pair[1].text], [pair[1].text]))), None)
    if chosen:
        outdated.remove(chosen)
    return chosen[1] if chosen else None


def _is_known(detail: Detail, lines: Sequence[Line], own_ids: set[int]) -> bool:
    """A value that the source itself once replaced may return. One that the owner forgot may not."""
    lines = [line for line in lines if line.state is not State.REPLACED or line.id not in own_ids]
    if any(line.text == detail.line for line in lines):
        return True
    if detail.field not in (Field.PHONE, Field.EMAIL):
        return False
    reach = Reach.of([detail.value], [detail.value])
    return any(reach.shared_with(Reach.of([line.text], [line.text])) for line in lines if line.id not in own_ids)


def _update_names(draft: Draft, card: WorkingCard, fresh: dict[str, str], said: set[str]) -> None:
    person = card.person
    for mark, text in fresh.items():
        if mark[0] == _GROUP:
            person = replace(person, tags=_with(person.tags, text, ()))
        elif mark[0] == _NAME and text != person.name and _NAME + digest(person.name) in said:
            former = _with(person.former_names, person.name, [text])
            person = replace(person, name=text, former_names=former)
        elif text != person.name:
            person = replace(person, aliases=_with(person.aliases, text, person.names))
    if not person.imported:
        person = replace(person, imported=True)
    if person is not card.person:
        card.person = draft.put(card.person, person)


def _with(names: tuple[str, ...], text: str, others: Iterable[str]) -> tuple[str, ...]:
    name = " ".join(text.split())
    is_usable = 0 < len(name) <= NAME_CHARACTERS and key_of(name) not in ("", *map(key_of, (*names, *others)))
    return (*names, name) if is_usable else names
