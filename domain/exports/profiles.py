"""What a vCard or CSV export says about each person.

Neither format can mark a line as kept back, and both get handed to other services. So they hold only ordinary lines.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from ..language.language import Language
from ..model.contacts import Detail, Field, Name, digest_of, fields_by_digest, link_texts, uid_of
from ..model.records import Line, Person, State, Visibility, grouped
from ..model.value import Value
from ..notebook.notebook import Notebook
from ..notebook.view import PrivateNames
from ..reading.details import as_imported, detail_of
from ..reading.full_names import names_beside, parts_in, parts_of_name
from ..reading.reader import Reading
from ..reading.timing import Validity

_ONLY_THE_NEWEST = (Field.BIRTHDAY, Field.DATE, Field.COMPANY, Field.JOB)
_MAY_BE_DATED = (Field.ADDRESS, Field.COMPANY, Field.JOB)


class Written(NamedTuple):
    text: str
    detail: Detail | None


class Profile(Value):
    uid: str
    person: Person
    lines: Sequence[Written] = ()
    links: Sequence[str] = ()
    name: Name = Name()

    @property
    def nicknames(self) -> list[str]:
        """The aliases that no other field gives."""
        others = {one.label: one.value for one in self.details if one.field is Field.OTHER}
        given = set(names_beside(self.name, others)) if others or any(parts_in(x.text) for x in self.lines) else ()
        return [alias for alias in self.person.aliases if alias not in given]

    @property
    def details(self) -> list[Detail]:
        return list(dict.fromkeys(written.detail for written in self.lines if written.detail))

    @property
    def beyond_details(self) -> list[str]:
        """The lines that the details do not spell exactly, and any other with the same value as one of those."""
        # Not every address book reads a date with no year.
        noted = {one.value for text, one in self.lines if one and (one.line != text or one.value.startswith("--"))}
        return [text for text, detail in self.lines if not detail or detail.value in noted]


class Selection:
    def __init__(self, notebook: Notebook, language: Language) -> None:
        self._language = language
        archive, private_names = notebook.archive(), PrivateNames(notebook)
        self._hash_key = archive.hash_key
        self._origins = grouped((origin.person_id, origin) for origin in archive.origins)
        here = {person.id: person for person in archive.people if not person.forgotten}
        self.people = {id_: person for id_, person in here.items() if not private_names.include(person)}
        self.people_kept_back = len(here) - len(self.people)
        current = [line for line in archive.lines if line.state is State.CURRENT and line.person_id in here]
        self.lines = [line for line in current if line.visibility is Visibility.ORDINARY]
        self.kept_back = len(current) - len(self.lines)
        line_ids = {None, *(line.id for line in self.lines)}
        self.links = [
            link
            for link in archive.links
            if link.line_id in line_ids and link.person_id in self.people and link.other_id in self.people
        ]

    def profiles(self, today: date) -> Iterator[Profile]:
        lines, links = grouped((line.person_id, line) for line in self.lines), defaultdict(list)
        for link in self.links:
            near, far = link_texts(self.people[link.person_id].name, link.relation, self.people[link.other_id].name)
            links[link.person_id].append(near)
            links[link.other_id].append(far)
        for id_, person in self.people.items():
            written = _written(lines[id_], self._details(person, lines[id_]), today, self._language)
            told = filter(None, (parts_in(line.text) for line in reversed(lines[id_])))
            name = next(told, None) or parts_of_name(person.name, self._language)
            yield Profile(uid_of(self._hash_key, id_), person, written, list(dict.fromkeys(links[id_])), name)

    def _details(self, person: Person, lines: Sequence[Line]) -> dict[Line, Detail]:
        """An imported line's mark tells its kind, also where its label is an odd one."""
        kinds, found = fields_by_digest(mark for one in self._origins.get(person.id, ()) for mark in one.marks), {}
        for line in lines:
            detail = detail_of(line.text, self._language)
            if not detail and kinds and (kind := kinds.get(digest_of(self._hash_key, line.text))):
                detail = as_imported(kind, line.text, self._language)
            if detail:
                found[line] = detail
        return found


def _written(lines: Sequence[Line], read: dict[Line, Detail], today: date, language: Language) -> list[Written]:
    details = {line.id: detail for line, detail in read.items() if _holds(detail, line, today, language)}
    in_review = {line.id for line in lines if line.may_replace}
    newest = {_place(details[id_]): id_ for id_ in sorted(details, key=lambda id_: id_ not in in_review)}
    shown = {
        id_: one for id_, one in details.items() if one.field not in _ONLY_THE_NEWEST or newest[_place(one)] == id_
    }
    # An older line with the value of one that is shown says that detail in other words.
    same = {(one.field, one.value): one for one in shown.values()}
    told = {line.id: same.get((one.field, one.value)) for line, one in read.items()} | shown
    return [Written(line.text, told.get(line.id)) for line in sorted(lines, key=lambda line: line.number)]


def _place(detail: Detail) -> tuple[Field, str]:
    return detail.field, detail.label if detail.field is Field.DATE else ""


def _holds(detail: Detail, line: Line, today: date, language: Language) -> bool:
    if detail.field is Field.BIRTHDAY:
        # "Birthday is 3 May 2027" names the next one, not the year of birth.
        return detail.value.startswith("-") or int(detail.value[:4]) <= line.day.year
    if detail.field not in _MAY_BE_DATED and not (line.valid_from or line.valid_until):
        return True
    validity = Validity.of(line, Reading(line.text, language, day=line.day).timing)
    return not (validity.said.start or validity.said.end or validity.has_ended(today))
