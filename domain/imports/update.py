"""Brings one card up to date with one contact. Only what the source has newly said is acted on.

So a line that the owner forgot or fixed, or a tag that they took off, does not come back.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from ..model.contacts import LETTERS, Contact, Detail, Field, digest_of, fields_by_digest
from ..model.limits import NAME_CHARACTERS
from ..model.records import Line, Origin, Person, State, said_suffix
from ..notebook.draft import Draft
from ..notebook.erasure import Erased
from ..notebook.merge import with_names, with_tags
from ..notebook.turn import Turn
from ..reading.details import adds_nothing, agree, are_rivals, detail_of, labelled
from ..text.shapes import Reach
from ..text.words import key_of

NO_ID = "="
"""Opens the record id of a contact that has none of its own."""

Marks = dict[str, Detail | str]
"""Each thing that a contact says, by a letter for its kind and a keyed hash."""

_NAME, _NICKNAME, _GROUP = "N", "A", "G"


@dataclass(slots=True)
class WorkingCard:
    """A card as it will be once the import is committed."""

    person: Person
    lines: list[Line] = field(default_factory=list)
    origins: list[Origin] = field(default_factory=list)

    def has_all_of(self, contact: Contact) -> bool:
        names = set(map(key_of, (*self.person.names, *self.person.tags)))
        has_names = names.issuperset(map(key_of, (contact.name, *contact.nicknames, *contact.groups)))
        return has_names and {line.text for line in self.lines}.issuperset(detail.line for detail in contact.details)


def marks_of(contact: Contact, key: bytes) -> Marks:
    names = [(_NAME, contact.name), *((_NICKNAME, name) for name in contact.nicknames)]
    names += [(_GROUP, group) for group in contact.groups]
    marks: Marks = {letter + digest_of(key, text): text for letter, text in names}
    details = (detail for detail in contact.details if detail.value)
    return marks | {LETTERS[detail.field] + digest_of(key, detail.line): detail for detail in details}


class Updater:
    def __init__(self, turn: Turn, draft: Draft, erased: Erased) -> None:
        self._draft, self._erased, self._key, self._language = draft, erased, turn.everything.hash_key(), turn.language
        self.naming: list[tuple[Line, Detail]] = []
        """The new lines that name another contact."""

    def apply(self, card: WorkingCard, marks: Marks, earlier: Origin | None, origin: Origin) -> None:
        """`earlier` is what the record with this id said before. Nothing else may be replaced or renamed."""
        before = [earlier] if earlier else []
        if not earlier and origin.record_id.startswith(NO_ID):
            # A record with no id may follow on from an earlier one. What the owner removed since is not brought back.
            before = [one for one in card.origins if one.record_id.startswith(NO_ID)]
        heard = {mark for one in before for mark in one.marks}
        fresh = {mark: thing for mark, thing in marks.items() if mark not in heard}
        self._update_names(card, fresh, earlier.marks if earlier else ())
        line_ids = self._update_lines(card, marks, fresh, earlier or origin, origin.source)
        if earlier:
            origin = replace(earlier, record_id=origin.record_id, marks=tuple(marks), line_ids=line_ids)
            card.origins[card.origins.index(earlier)] = self._draft.put(earlier, origin)
        else:
            card.origins.append(self._draft.add_origin(replace(origin, marks=tuple(marks), line_ids=line_ids)))

    def _update_names(self, card: WorkingCard, fresh: Marks, said: Sequence[str]) -> None:
        person = card.person
        for mark, text in fresh.items():
            if not isinstance(text, str):
                continue
            if mark[0] == _GROUP:
                person = replace(person, tags=with_tags(person.tags, _fitting(text)))
            elif mark[0] == _NAME and text != person.name and _NAME + digest_of(self._key, person.name) in said:
                person = replace(person, name=text, former_names=_with(person.former_names, person.name, [text]))
            elif text != person.name:
                person = replace(person, aliases=_with(person.aliases, text, person.names))
        if person is not card.person or not person.imported:
            card.person = self._draft.put(card.person, replace(person, imported=True))

    def _update_lines(
        self, card: WorkingCard, marks: Marks, fresh: Marks, said: Origin, source: str
    ) -> tuple[int, ...]:
        """Gives the ids of the lines that the contact now stands behind."""
        own_ids, others = set(said.line_ids), list(card.lines)
        outdated = _outdated([line for line in others if line.id in own_ids], set(said.marks) - marks.keys(), self._key)
        details = [thing for thing in marks.values() if isinstance(thing, Detail)]
        from_elsewhere = self._details_in(card, [line for line in others if line.id not in own_ids])
        for mark, detail in fresh.items():
            if isinstance(detail, str) or (others and _is_known(detail, others, own_ids)):
                continue
            if self._erased.has_line(card.person.names, text := detail.line):
                continue
            if outdated and (old := _take_predecessor(outdated, mark[0], detail)):
                card.lines[card.lines.index(old)] = replace(old, state=State.REPLACED)
                line = self._draft.rewrite(old, text, source)
            elif any(_share_a_value(detail, line) for _, line in outdated) or any(
                adds_nothing(detail, known, self._language) for _, known in from_elsewhere
            ):
                continue
            else:
                line = self._draft.add_line(card.person.id, text, source=source)
                if rivals := tuple(x.id for x, known in from_elsewhere if self._differs(detail, x, known, details)):
                    line = self._draft.put(line, replace(line, may_replace=rivals))
            if day := detail.said_on:
                line = self._draft.put(line, replace(line, said_on=day, source=source + said_suffix(day)))
            if detail.refers_to:
                self.naming.append((line, detail))
            card.lines.append(line)
            own_ids.add(line.id)
        return tuple(sorted(own_ids))

    def _details_in(self, card: WorkingCard, lines: Sequence[Line]) -> list[tuple[Line, Detail]]:
        """An imported line's mark tells its kind, also where its label is an odd one."""
        kinds = fields_by_digest(mark for origin in card.origins for mark in origin.marks)
        found = []
        for line in lines:
            kind = kinds.get(digest_of(self._key, line.text))
            if detail := detail_of(line.text, self._language) or (kind and labelled(kind, line.text)):
                found.append((line, detail))
        return found

    def _differs(self, new: Detail, line: Line, known: Detail, all_said: Sequence[Detail]) -> bool:
        """Not from a value that the contact gives as well, as a second phone."""
        is_said_too = any(agree(one, known, self._language) for one in all_said)
        return line.state is State.CURRENT and are_rivals(new, known, self._language) and not is_said_too


def _share_a_value(detail: Detail, line: Line) -> bool:
    if detail.field not in (Field.PHONE, Field.EMAIL):
        return False
    return bool(Reach.of([detail.value], [detail.value]).shared_with(Reach.of([line.text], [line.text])))


def _outdated(own_lines: Sequence[Line], withdrawn: set[str], key: bytes) -> list[tuple[str, Line]]:
    """The imported lines that the source no longer says, each with the letter of its kind."""
    letters = {mark[1:]: mark[0] for mark in withdrawn}
    current = (line for line in own_lines if line.state is State.CURRENT)
    return [(letters[mark], line) for line in current if (mark := digest_of(key, line.text)) in letters]


def _take_predecessor(outdated: list[tuple[str, Line]], letter: str, detail: Detail) -> Line | None:
    """A line of the same kind, and with the same label if there is one. A value that is simply gone stays."""
    label = replace(detail, value="").line
    same_kind = [pair for pair in outdated if pair[0] == letter]
    respelt = (pair for pair in same_kind if _share_a_value(detail, pair[1]))
    chosen = next(respelt, None) or next((pair for pair in same_kind if pair[1].text.startswith(label)), None)
    if chosen:
        outdated.remove(chosen)
    return chosen[1] if chosen else None


def _is_known(detail: Detail, lines: Sequence[Line], own_ids: set[int]) -> bool:
    """A value that the source itself once replaced may return. One that the owner forgot may not."""
    lines = [line for line in lines if line.state is not State.REPLACED or line.id not in own_ids]
    return any(
        line.text == detail.line
        or (_share_a_value(detail, line) and (line.id not in own_ids or line.state is State.FORGOTTEN))
        for line in lines
    )


def _with(names: tuple[str, ...], text: str, others: Iterable[str]) -> tuple[str, ...]:
    return with_names(names, _fitting(text), but=("", *others))


def _fitting(text: str) -> list[str]:
    name = " ".join(text.split())
    return [name] if len(name) <= NAME_CHARACTERS else []
