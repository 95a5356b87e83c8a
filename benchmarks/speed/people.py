"""The made-up people whom every side holds, the same on each run, and the questions about them."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

SAVED = "likes jazz"

_GIVEN = (
    "Aarav Abebe Adriana Agnes Ahmed Aisha Alejandro Amara Anders Anika Arjun Astrid Beatriz Bilal Bruno Camille "
    "Carlos Chidi Chloe Daniel Deepa Diego Dmitri Eamon Elena Elif Emeka Emily Esther Farouk Fatima Felix Fiona Freya "
    "Gabriel Giulia Goran Greta Hamish Hana Hassan Helen Henrik Hiro Imani Ingrid Irina Isaac Jakob Jamal Joanna Jorge "
    "Julia Karim Katya Kenji Kwame Lakshmi Laura Leopold Liam Lucia Magnus Marek Maria Mateo Miriam Nadia Naomi Niamh "
    "Nikolai Noor Olga Omar Oskar Pablo Paula Peter Priya Rafael Ravi Rosa Ruth Samuel Sanjay Sofia Stefan Tariq "
    "Teresa Thomas Tomasz Ursula Valeria Viktor Wanjiru Xavier Yasmin Yusuf Zainab Zoltan"
).split()
# None starts another, so no surname does either, and a search for part of a text finds one person.
# None becomes another, or changes its sound, when its vowel slips.
_SYLLABLES = "al ber bro da dun ek fi gar gus ha kin ko lam le mor na ov pe ras ri son ta vi wen".split()
_ALLERGENS = "cats celery eggs kiwi latex mustard penicillin pollen sesame walnuts".split()
_STREETS = ("Mill Lane", "Station Road", "Church Street", "Orchard Way", "Kings Avenue")
_TOWNS = ("Leeds", "Bristol", "Dundee", "Norwich", "Swansea")
_NEXT_VOWEL = dict(zip("aeiou", "eioua", strict=True))


@dataclass(frozen=True, slots=True)
class Person:
    number: int
    given: str
    surname: str
    street: str
    town: str
    birthday: str
    allergen: str

    @property
    def name(self) -> str:
        return f"{self.given} {self.surname}"

    @property
    def phone(self) -> str:
        return f"+44 7700 {self.number:06}"

    @property
    def lines(self) -> tuple[str, str, str, str]:
        address = f"{self.street}, {self.town}"
        return f"mobile {self.phone}", f"lives at {address}", f"born {self.birthday}", allergy(self.allergen)

    @property
    def vcard(self) -> str:
        return (
            f"BEGIN:VCARD\r\nVERSION:3.0\r\nUID:made-up-person-{self.number:08}\r\nFN:{self.name}\r\n"
            f"N:{self.surname};{self.given};;;\r\nTEL;TYPE=CELL:{self.phone}\r\n"
            f"ADR;TYPE=HOME:;;{self.street};{self.town};;;\r\nBDAY:{self.birthday}\r\n"
            f"NOTE:{allergy(self.allergen)}\r\nEND:VCARD\r\n"
        )


@dataclass(frozen=True, slots=True)
class Case:
    """Someone to ask about, with what a right answer holds."""

    name: str
    misspelt: str
    allergen: str
    sufferers: int

    @property
    def line(self) -> str:
        return allergy(self.allergen)

    @property
    def misspelt_surname(self) -> str:
        return self.misspelt.split()[-1]


def allergy(allergen: str) -> str:
    return f"is allergic to {allergen}"


def make_people(count: int) -> list[Person]:
    """A longer list starts with the shorter one."""
    chance = random.Random(10)  # noqa: S311 - the same people each time
    surnames = list(map("".join, product(_SYLLABLES, repeat=4)))
    chance.shuffle(surnames)
    return [
        Person(
            number,
            chance.choice(_GIVEN),
            surname.title(),
            f"{chance.randint(1, 200)} {chance.choice(_STREETS)}",
            chance.choice(_TOWNS),
            f"{chance.randint(1940, 2010)}-{chance.randint(1, 12):02}-{chance.randint(1, 28):02}",
            chance.choice(_ALLERGENS),
        )
        for number, surname in enumerate(surnames[:count])
    ]


def cases_among(people: Sequence[Person], count: int) -> list[Case]:
    sufferers = Counter(person.allergen for person in people)
    chosen = random.Random(11).sample(people, count)  # noqa: S311
    return [Case(one.name, _misspelt(one.name), one.allergen, sufferers[one.allergen]) for one in chosen]


def _misspelt(name: str) -> str:
    """The last vowel is changed. orbit-crm matches by sound, so it would not find most other slips."""
    place = max(map(name.rfind, _NEXT_VOWEL))
    return name[:place] + _NEXT_VOWEL[name[place]] + name[place + 1 :]
