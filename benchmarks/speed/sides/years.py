"""myfolks on a notebook of years, in a process that stays open."""

from datetime import date, datetime, timedelta

from ..people import Case
from ..years import LINES, OBOISTS, RARE_ALLERGEN, TAG, TAGGED, make_cards
from .serving import expect, serve, timed
from .warm import Warm

_DAYS_AHEAD = 30


class Years(Warm):
    def write(self) -> int:
        """Gives the number of cards in the file."""
        self._cards = make_cards(self.size, _today())
        self._long_name = self._cards[-1].person.name
        (self.folder / "people.vcf").write_bytes("".join(card.vcard for card in self._cards).encode())
        return len(self._cards)

    def load(self) -> None:
        """The first question of a process loads the language. These are about nobody who is timed."""
        super().load()
        self._say(f"where does {self._cards[-2].person.name} live, and what are they allergic to?")
        self._say("who lives in Atlantis and plays the lute?")

    def scan(self, _: Case) -> float:
        lines = [line for card in self._cards for line in card.lines]
        seconds, words = timed(lambda: sum(len(line.lower().split()) for line in lines))
        expect(words > len(lines), words)
        return seconds

    def birthdays(self, _: Case) -> float:
        return self._calendar("birthdays", has_plans=False)

    def coming_up(self, _: Case) -> float:
        return self._calendar("what's coming up?", has_plans=True)

    def everyone(self, case: Case) -> float:
        cards = [card for card in self._cards[:-1] if card.person.allergen == case.allergen]
        return self._naming(f"who is allergic to {case.allergen}?", [card.person.name for card in cards], case.line)

    def a_tag(self, _: Case) -> float:
        names = [card.person.name for card in self._cards[:TAGGED]]
        return self._naming(f"what are the {TAG}'s phone numbers?", names, "mobile")

    def a_tags_health(self, _: Case) -> float:
        names = [card.person.name for card in self._cards[:TAGGED]]
        return self._naming(f"what are the {TAG} allergic to?", names, "allergic")

    def two_conditions(self, _: Case) -> float:
        names = [card.person.name for card in self._cards[:OBOISTS] if card.person.town == "Leeds"]
        return self._naming("who lives in Leeds and plays the oboe?", names * 2)

    def ask_long(self, _: Case) -> float:
        return self._naming(f"what is {self._long_name} allergic to?", [self._long_name], RARE_ALLERGEN)

    def save_long(self, case: Case) -> float:
        line = f"sang in a choir with {case.misspelt_surname}"
        seconds, reply = timed(self._say, f"remember {self._long_name} {line}")
        expect(reply.kind == "done" and [(x.person, x.text) for x in reply.lines] == [(self._long_name, line)], reply)
        return seconds

    def tidy(self, _: Case) -> float:
        seconds, reply = timed(self._say, "tidy")
        expect(reply.counts.get("repeats") == sum(card.has_a_repeat for card in self._cards), reply.counts)
        return seconds

    def erase_unknown(self, _: Case) -> float:
        seconds, reply = timed(self._say, "erase Zebedee Quixley")
        expect(reply.kind == "nothing", reply)
        return seconds

    def erase_line(self, case: Case) -> float:
        """Both steps: the question, and the choice that confirms it."""
        before = self._say(case.name).lines
        asking, question = timed(self._say, f"erase {case.name} {LINES}")
        expect(question.kind == "question" and question.lines == before[-1:], question)
        erasing, reply = timed(self._say, question.choices[0].say)
        expect(reply.kind == "done" and self._say(case.name).lines == before[:-1], reply)
        return asking + erasing

    def _calendar(self, words: str, *, has_plans: bool) -> float:
        days = {_today() + timedelta(ahead) for ahead in range(_DAYS_AHEAD + 1)}
        endings = tuple(f"{day:-%m-%d}" for day in days)
        due = [card for card in self._cards if card.person.birthday.endswith(endings)]
        due += [card for card in self._cards if has_plans and card.plan in days]
        return self._naming(words, [card.person.name for card in due])

    def _naming(self, words: str, names: list[str], holding: str = "") -> float:
        seconds, reply = timed(self._say, words)
        is_right = sorted(line.person for line in reply.lines) == sorted(names)
        expect(is_right and reply.kind != "error" and all(holding in line.text for line in reply.lines), reply)
        return seconds


def _today() -> date:
    return datetime.now().astimezone().date()


if __name__ == "__main__":
    serve(Years)
