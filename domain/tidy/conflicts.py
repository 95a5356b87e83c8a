"""What stands against taking cards of one name for one person. It costs one look at each card, however many."""

from collections.abc import Iterator, Sequence

from ..contacts.reach import Reach
from ..dates.occasions import BIRTHDAY, occasions_in
from ..dates.validity import has_ended
from ..recall.values import TELLING_DIGITS
from ..records import Card, Line
from ..text.grammar import SMALL_WORDS
from ..text.words import key_of, split_words
from .places import Place, Places
from .survey import Survey

Facts = dict[str, frozenset[object]]
"""The values that a card has of each kind, under the kind’s name in the plural."""

_PLACES = {Place.ADDRESS: "addresses", Place.EMPLOYER: "employers", Place.ROLE: "jobs"}


class Conflicts:
    def __init__(self, survey: Survey, places: Places) -> None:
        self._survey, self._places = survey, places
        self._facts: dict[Card, Facts] = {}

    def among(self, cards: Sequence[Card]) -> str:
        """The first kind of which no value is on all the cards that have any. Empty if they agree."""
        common: Facts = {}
        for card in cards:
            for kind, values in self._facts_of(card).items():
                common[kind] = common.get(kind, values) & values
                if not common[kind]:
                    return kind
        return ""

    def reach(self, card: Card) -> list[object]:
        """Its phones and emails."""
        facts = self._facts_of(card)
        return [*facts.get("phones", ()), *facts.get("emails", ())]

    def _facts_of(self, card: Card) -> Facts:
        if card not in self._facts:
            self._facts[card] = {kind: frozenset(values) for kind, values in self._read(card) if values}
        return self._facts[card]

    def _read(self, card: Card) -> Iterator[tuple[str, Sequence[object]]]:
        turn, person = self._survey.turn, card.person
        occasions = (one for line in card.current for one in occasions_in(line, person, turn.lexicon))
        born = [day for one in occasions if one.kind == BIRTHDAY and one.is_own for day in one.date.readings]
        yield "birthdays", [(day.month, day.day) for day in born]
        yield "years of birth", [day.year for day in born if day.year]
        lines = [line for line in card.current if not has_ended(line, turn.today)]
        texts = [line.text for line in lines]
        reach = Reach.of(texts, texts)
        yield "phones", [digits.lstrip("0")[-TELLING_DIGITS:] for digits in reach.phones]
        yield "emails", list(reach.emails)
        for place, kind in _PLACES.items():
            yield kind, [_value(line) for line in self._places.telling(person, lines, place)]
        yield "tags", list(map(key_of, person.tags))  # or a team that sees one card would see the other’s lines
        linked = [link.far_end(person.id) for link in card.links]
        # The dog called Max is not the plumber of whom only “Max” is known.
        stands_alone = not linked and card.current and " " not in person.name
        yield "links", [None] if stands_alone else [*linked]


def _value(line: Line) -> frozenset[str]:
    """Its names and numbers, so that “lives in Leeds” agrees with “moved to Leeds”. Failing those, its words."""
    words = [word for word in split_words(line.text) if word.key not in SMALL_WORDS]
    telling = [word for place, word in enumerate(words) if (place and word.capitalised) or not word.key.isalpha()]
    return frozenset(word.key for word in telling or words)
