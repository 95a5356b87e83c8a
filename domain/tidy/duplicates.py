"""Cards that may be one person: those that can be merged without a doubt, and the pairs that need a look."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from ..actions.commands import MergeAll, ThenTidy
from ..actions.outcome import Choice, Said
from ..actions.review import LINES_OF_EACH, settling, waiting_pairs
from ..language.language import Language
from ..model.archive import keyed_hash
from ..model.records import Card, Line, Person
from ..model.value import Value
from ..reading.events import Yearly, occasions_in
from ..text.shapes import TELLING_DIGITS, Reach
from ..text.words import key_of, split_words
from .findings import Finding, Place, Survey, Untidy

Facts = dict[str, frozenset[object]]
"""What two cards of one person would agree on, by the key of the sentence that says they do not."""
Group = Sequence[Person]
"""Oldest card first, which is the one that stays."""

_PHONES, _EMAILS = "tidy.other_phones", "tidy.other_emails"
_PLACES = {Place.ADDRESS: "tidy.other_addresses", Place.EMPLOYER: "tidy.other_employers", Place.ROLE: "tidy.other_jobs"}
_SEAL_DIGITS, _MOST_NAMED_IN_A_PAGE = 12, 200


class Conflicts:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._facts: dict[Card, Facts] = {}

    def among(self, cards: Sequence[Card]) -> str | None:
        """The first kind of which no value is on all the cards that have any. None if they agree."""
        common: Facts = {}
        for card in cards:
            for kind, values in self._facts_of(card).items():
                common[kind] = common.get(kind, values) & values
                if not common[kind]:
                    return kind
        return None

    def reach(self, card: Card) -> list[object]:
        """Its phones and emails."""
        facts = self._facts_of(card)
        return [*facts.get(_PHONES, ()), *facts.get(_EMAILS, ())]

    def _facts_of(self, card: Card) -> Facts:
        if card not in self._facts:
            self._facts[card] = {kind: frozenset(values) for kind, values in self._read(card) if values}
        return self._facts[card]

    def _read(self, card: Card) -> Iterator[tuple[str, Sequence[object]]]:
        turn, person = self._survey.turn, card.person
        occasions = (one for line in card.current for one in occasions_in(turn.read(line)))
        born = [day for one in occasions if one.kind is Yearly.BIRTHDAY and one.is_own for day in one.date.readings]
        yield "tidy.other_birthdays", [(day.month, day.day) for day in born]
        yield "tidy.other_years", [day.year for day in born if day.year]
        lines = [line for line in card.current if not turn.validity(line).has_ended(turn.today)]
        texts = [line.text for line in lines]
        reach = Reach.of(texts, texts)
        yield _PHONES, [digits.lstrip("0")[-TELLING_DIGITS:] for digits in reach.phones]
        yield _EMAILS, list(reach.emails)
        for place, kind in _PLACES.items():
            yield kind, [_value(line, turn.language) for line in self._survey.telling(lines, place)]
        # Or a team that sees one card would see the other’s lines.
        yield "tidy.other_tags", list(map(key_of, person.tags))
        linked = [link.far_end(person.id) for link in card.links]
        # The dog called Max is not the plumber of whom only “Max” is known.
        stands_alone = not linked and card.current and " " not in person.name
        yield "tidy.other_links", [None] if stands_alone else [*linked]


def _value(line: Line, language: Language) -> frozenset[str]:
    """Its names and numbers, so that “lives in Leeds” agrees with “moved to Leeds”. Failing those, its words."""
    words = [word for word in split_words(line.text) if not language.is_small(word.key)]
    telling = [word for place, word in enumerate(words) if (place and word.capitalised) or not word.key.isalpha()]
    return frozenset(word.key for word in telling or words)


class Agreeing(Value):
    names: list[Said]
    """Everyone whom the step merges. They are shown wherever it is offered."""
    more: int
    """How many people are left for another such step."""
    choice: Choice


class Duplicates:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._conflicts = survey, Conflicts(survey)

    @cached_property
    def agreeing(self) -> list[Group]:
        """Where namesakes are several people, only a shared phone or email says which cards belong together."""
        found: list[Group] = []
        for group in self._namesakes:
            found += [group] if self._agrees(group) else filter(self._agrees, self._by_reach(group))
        return found

    def seal(self, groups: Sequence[Group]) -> str:
        """It differs once any of these cards has changed, or a card has joined or left them."""
        cards = ";".join(",".join(f"#{one.id}@{self._survey.whole(one).revision}" for one in group) for group in groups)
        return keyed_hash(self._survey.turn.everything.hash_key(), cards, _SEAL_DIGITS)

    def merge_all(self) -> Agreeing | None:
        groups = self.agreeing[: _MOST_NAMED_IN_A_PAGE if self._survey.turn.page_size else None]
        if not groups:
            return None
        label = Said("tidy.merge_all", cards=sum(map(len, groups)), people=len(groups))
        names = [Said("tidy.group", person=group[0], count=len(group)) for group in groups]
        choice = Choice(label, MergeAll(len(groups), self.seal(groups)))
        return Agreeing(names, len(self.agreeing) - len(groups), choice)

    def findings(self) -> Iterator[Finding]:
        """A card is paired with one earlier namesake, and not with each."""
        offered: set[int] = set()
        for first, *others in self.agreeing:
            offered.update(other.id for other in others)
            yield from (self._finding(first, other, Said("tidy.no_conflict")) for other in others)
        for group in self._namesakes:
            earlier: list[Person] = []
            for person in (person for person in group if person.id not in offered):
                if first_open := next((one for one in earlier if one.id not in self._apart[person.id]), None):
                    yield self._finding(first_open, person, self._doubt(first_open, person))
                earlier.append(person)
        for pair, one, other in waiting_pairs(self._survey.turn):
            if key_of(one.name) != key_of(other.name):
                yield self._finding(one, other, Said("review.reason", pair=pair))

    @cached_property
    def _namesakes(self) -> list[Group]:
        by_name: dict[str, list[Person]] = defaultdict(list)
        for person in self._survey.people:
            by_name[key_of(person.name) or person.name].append(person)
        return [group for group in by_name.values() if len(group) > 1]

    @cached_property
    def _apart(self) -> dict[int, set[int]]:
        """Those who were kept as two people, or who are linked to each other."""
        ends = [(pair.person_id, pair.other_id) for pair in self._survey.turn.everything.pairs() if pair.kept]
        cards = (self._survey.whole(person) for group in self._namesakes for person in group)
        ends += [(link.person_id, link.other_id) for card in cards for link in card.links]
        apart: dict[int, set[int]] = defaultdict(set)
        for one, other in ends:
            apart[one].add(other)
            apart[other].add(one)
        return apart

    def _agrees(self, group: Group) -> bool:
        ids = {person.id for person in group}
        if len(group) < 2 or any(person.is_owner or not ids.isdisjoint(self._apart[person.id]) for person in group):
            return False
        return not self._conflicts.among([self._survey.whole(person) for person in group])

    def _by_reach(self, group: Group) -> list[Group]:
        clusters: dict[int, list[Person]] = defaultdict(list)
        first_with: dict[object, int] = {}
        for person in group:
            reach = self._conflicts.reach(self._survey.whole(person))
            first = min((first_with[value] for value in reach if value in first_with), default=person.id)
            first_with.update(dict.fromkeys(reach, first))
            clusters[first].append(person)
        return list(clusters.values())

    def _doubt(self, one: Person, other: Person) -> Said:
        return Said(self._conflicts.among([self._survey.seen(one), self._survey.seen(other)]) or "tidy.same_name")

    def _finding(self, one: Person, other: Person, why: Said) -> Finding:
        survey = self._survey
        ways = settling(survey.whole(one), survey.whole(other))
        fixes = [Choice(way.label, ThenTidy(way.command)) for way in ways]
        cards = [(person, survey.lines(person)[:LINES_OF_EACH]) for person in (one, other)]
        return Finding(Untidy.DUPLICATES, why, cards, fixes)
