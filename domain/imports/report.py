"""How every import ends: what is private stays so, the draft becomes one change, and the reply says what came."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace

from ..actions.outcome import Kind, Outcome, Said
from ..model.changes import Action
from ..model.records import Line, Person, State
from ..notebook.draft import Draft
from ..notebook.turn import Turn
from ..notebook.visibility import Substance, keep_the_stricter, possible_doubles
from ..reading.name_keys import after_own_name
from ..text.words import key_of
from .update import WorkingCard

_MOST_NAMED, _MOST_NAMED_IN_A_TRIAL = 20, 1000


@dataclass(slots=True)
class Counts:
    """The `counts` of the reply, which are public."""

    read: int = 0
    added: int = 0
    merged: int = 0
    unchanged: int = 0
    review: int = 0
    skipped: int = 0
    differences: int = 0

    @property
    def results(self) -> list[Said]:
        return unless_none(
            Said("import.added", count=self.added),
            Said("import.merged", count=self.merged),
            Said("import.unchanged", count=self.unchanged),
            Said("import.skipped", count=self.skipped),
        )

    @property
    def to_come(self) -> list[Said]:
        return unless_none(
            Said("import.would_add", count=self.added),
            Said("import.would_merge", count=self.merged),
            Said("import.unchanged", count=self.unchanged),
            Said("import.would_skip", count=self.skipped),
        )


def unless_none(*amounts: Said) -> list[Said]:
    return [amount for amount in amounts if amount.slots["count"]]


class Report:
    """It quotes only ordinary lines, since it may go to a chat."""

    def __init__(self, turn: Turn, draft: Draft, kept_back_there: Collection[int] = (), *, is_trial: bool) -> None:
        self._kept_back = {line.id: line for line in keep_the_stricter(turn, draft)}
        self._names_left_out = _leave_out_telling_names(turn, draft, kept_back_there)
        self._draft, self._is_trial = draft, is_trial
        self._most = _MOST_NAMED_IN_A_TRIAL if is_trial else _MOST_NAMED
        self.change = draft.finish(Action.IMPORT)

    def new_people(self, people: Iterable[Person]) -> Iterator[Said]:
        if names := [Said("import.forgotten", person=one) if one.forgotten else one for one in people]:
            yield Said("import.new", people=names, most=self._most)

    def people(self, joined: Sequence[tuple[Person, str]]) -> Iterator[Said]:
        """`joined` has each card that something joined, with the name that the source has for it."""
        people = [(edit.before, edit.after) for edit in self._draft.edits if isinstance(edit.after, Person)]
        yield from self.new_people(after for before, after in people if before is None)
        if joined:
            yield Said("import.joined", people=[self._as_joined(*one) for one in joined], most=self._most)
        renamed = [(old, new) for old, new in people if isinstance(old, Person) and old.name != new.name]
        if names := [Said("import.new_name", old=old, new=new) for old, new in renamed]:
            yield Said("import.renamed", people=names, most=self._most)

    def lines(self, cards: Mapping[int, WorkingCard], added: Sequence[Line]) -> Iterator[Said]:
        """What the lines that contacts added to these cards replace, or differ from."""
        successors = {(line.person_id, line.number): line for line in added if line.state is State.CURRENT}
        lines = (edit.after for edit in self._draft.edits if isinstance(edit.after, Line))
        replaced = [
            Said("import.is_now", person=cards[old.person_id].person, old=self._quoted(old), new=self._quoted(new))
            for old in lines
            if old.state is State.REPLACED and (new := successors.get((old.person_id, old.number)))
        ]
        yield from self._under("import.replaced", replaced)
        differing = [self._beside(cards[line.person_id], line) for line in added if line.may_replace]
        yield from self._under("import.differing", differing)

    def kept_private(self) -> list[Said]:
        lines = {(line.person_id, line.number) for line in self._kept_back.values()}
        return unless_none(
            Said("import.kept_back", count=len(lines)), Said("import.names_left_out", count=self._names_left_out)
        )

    def outcome(self, lead: Sequence[Said], counts: Counts) -> Outcome:
        if self._is_trial:
            return Outcome(Kind.LIST, [Said("import.trial"), *lead], counts=asdict(counts))
        doubts = unless_none(
            Said("import.duplicates", count=counts.review), Said("import.differences", count=counts.differences)
        )
        hint = Said("import.review_or_undo", doubts=doubts) if doubts else Said("import.see_or_undo")
        return Outcome(Kind.DONE, lead, hint=hint if self.change else (), counts=asdict(counts), change=self.change)

    def _as_joined(self, person: Person, name_there: str) -> Person | Said:
        """A name that was kept off the card is kept out of the reply."""
        names = (self._draft.as_drafted(person) or person).names
        is_another_name = name_there != person.name and key_of(name_there) in map(key_of, names)
        return Said("import.name_there", person=person, name=name_there) if is_another_name else person

    def _under(self, heading: str, rows: Sequence[Said]) -> list[Said]:
        more = unless_none(Said("import.more_rows", count=len(rows[self._most :])))
        return [Said(heading, count=len(rows)), *rows[: self._most], *more] if rows else []

    def _beside(self, card: WorkingCard, new: Line) -> Said:
        rivals = [self._quoted(line) for line in card.lines if line.id in new.may_replace]
        return Said("import.beside", person=card.person, new=self._quoted(new), rivals=rivals)

    def _quoted(self, line: Line) -> Said:
        is_kept_back = line.visibility or line.id in self._kept_back
        return Said("import.line_number" if is_kept_back else "import.line", line=line)


def _leave_out_telling_names(turn: Turn, draft: Draft, kept_back_there: Collection[int]) -> int:
    """Whoever sees a card sees its tags and aliases, so none may come that tells a private line. Gives how many.

    A new card that may be someone's duplicate counts as theirs.
    Where the source keeps the same line back, its owner put the two together, and they stay so.
    """
    doubles, count = possible_doubles(turn.everything, draft), 0
    for before, after in ((edit.before, edit.after) for edit in draft.edits):
        if not isinstance(after, Person):
            continue
        had = (*before.names, *before.tags) if isinstance(before, Person) else ()
        gained = {*after.aliases, *after.tags}.difference(had)
        cards = filter(None, map(turn.everything.card, (after.id, *doubles.get(after.id, ())) if gained else ()))
        secrets = [
            Substance.of(after_own_name(card.person, line.text), turn.language)
            for card in cards
            for line in card.lines
            if line.visibility and line.id not in kept_back_there
        ]
        words = {name: Substance.of(name, turn.language) for name in gained if secrets}
        if telling := {name for name, its in words.items() if any(map(its.is_in, secrets))}:
            aliases, tags = (tuple(x for x in names if x not in telling) for names in (after.aliases, after.tags))
            draft.put(after, replace(after, aliases=aliases, tags=tags))
            count += len(telling)
    return count
