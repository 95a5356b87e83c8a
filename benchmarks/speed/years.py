"""A notebook of years: the same people with varied lines, and one very long card."""

import random
from dataclasses import dataclass
from datetime import date, timedelta

from .people import Person, make_people

LINES, LONG_CARD = 20, 2_000
RARE_ALLERGEN = "shellfish"
"""Only the long card has it."""
TAG, TAGGED, OBOISTS = "choir", 50, 100
"""The first so many people, so that an answer is as long at any size."""

_WORDINGS = (
    "loves {food} from {friend}'s {kind} stall in {place}",
    "can't stand {food}, or {hobby} with {friend} in {place}",
    "took up {hobby} with {friend} in {month} {year}",
    "gave up {hobby} after {count} lessons with {friend}",
    "no longer has the {kind} {thing} that {friend} found in {place}",
    "went to {place} with {friend} in {year}",
    "met through {friend} at a {hobby} class in {place}",
    "wants a {kind} {thing} from {place}, perhaps for under £{count}",
    "lent me a {kind} {thing} in {place} in {month} {year}",
    "owes {friend} £{count} for the {thing}",
    "has a {kind} {pet} called {friend}, from a farm near {place}",
    "her cousin {friend} teaches {hobby} in {place}",
    "his neighbour {friend} makes {food} for the {hobby} club in {place}",
    "used to sell {food} with {friend} in {place}, until {year}",
    "might try {hobby} in {place} if {friend} comes too",
    "Ask about the {pet}. It chewed {friend}'s {thing} in {place}!",
    "recommended the {food} at {friend}'s café in {place}",
    "studied in {place} with {friend}, and still talks about the {food}",
)
_FILLINGS = {
    "food": "baklava borscht couscous dumplings falafel gnocchi goulash laksa paella pierogi ramen risotto".split(),
    "hobby": "archery bridge chess climbing fencing juggling knitting pottery rowing salsa sketching yoga".split(),
    "kind": "battered black cheap enormous green grey little noisy old red striped yellow".split(),
    "thing": "atlas banjo bicycle camera hammock kettle ladder lamp rucksack telescope tent typewriter".split(),
    "pet": "canary ferret gecko goat hamster parrot rabbit spaniel terrier tortoise".split(),
    "place": (
        "Accra Bergen Bologna Cork Cusco Gdansk Ghent Graz Hanoi Izmir Kyoto Lagos Lyon Malmö Nairobi Oaxaca Osaka "
        "Porto Pune Quito Riga Seville Tallinn Tbilisi Tunis Utrecht Valletta Vilnius Windhoek Zagreb"
    ).split(),
    "month": "January February March April May June July August September October November December".split(),
    "year": [str(year) for year in range(1990, 2024)],
    "count": [str(count) for count in range(2, 90)],
}


@dataclass(frozen=True, slots=True)
class Card:
    person: Person
    lines: list[str]
    plan: date | None
    has_a_repeat: bool

    @property
    def vcard(self) -> str:
        notes = "".join(f"NOTE:{line}\r\n" for line in self.lines).replace(",", "\\,")
        tag = f"CATEGORIES:{TAG}\r\n" if self.person.number < TAGGED else ""
        return f"BEGIN:VCARD\r\nVERSION:3.0\r\nFN:{self.person.name}\r\n{tag}{notes}END:VCARD\r\n"


def make_cards(count: int, today: date) -> list[Card]:
    """The long card comes after the others. A fifth have a plan within a year, and one in 100 has a line twice."""
    chance, people, cards = random.Random(12), make_people(count + 1), []  # noqa: S311 - the same lines each time
    fillings = {**_FILLINGS, "friend": sorted({person.given for person in people})}

    def filled(wording: str) -> str:
        return wording.format_map({slot: chance.choice(words) for slot, words in fillings.items()})

    for person in people:
        length, allergen = (LONG_CARD, RARE_ALLERGEN) if person is people[-1] else (LINES, person.allergen)
        lines = [*person.lines[:3], filled(f"is allergic to {allergen}, found out in {{place}} in {{month}} {{year}}")]
        plan = None if person.number % 5 else today + timedelta(chance.randint(2, 365))
        if plan:
            lines.append(filled(f"has a {{hobby}} exam in {{place}} on {plan}"))
        if has_a_repeat := person.number % 100 == 0:
            lines.append(f"{lines[1]}.")
        if person.number < OBOISTS:
            lines.append(filled("plays the oboe with {friend} in {place}"))
        while len(lines) < length:
            if (line := filled(chance.choice(_WORDINGS))) not in lines:
                lines.append(line)
        cards.append(Card(person, lines, plan, has_a_repeat))
    return cards
