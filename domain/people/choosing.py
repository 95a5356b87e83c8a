"""Turns a mention into one person, or stops the verb to ask. No line is shown before the choice is made."""

from collections import Counter
from collections.abc import Callable, Sequence

from ..actions.outcome import Choice, Interrupt, Kind, Outcome, refusal
from ..language.grammar import NAMES_AMONG_SMALL_WORDS, THIRD_PERSON
from ..model.access import Right
from ..model.records import OWNER_NAME, Person
from ..notebook.turn import Turn
from ..reading.name_keys import Key
from ..replies.phrases import excerpt
from ..text.shapes import phone_numbers
from ..text.words import Word, key_of
from .doubts import checked_for_surname, close_at, surname_end
from .mention import MOST_CANDIDATES, Match, Mention, mention_at, quoted_at, spanning


def name_at(turn: Turn, index: int, *, surnames: bool = True) -> Mention:
    """The mention at a place where a verb needs a name."""
    if mention := mention_at(turn, index, leading=True):
        return checked_for_surname(turn, mention) if surnames else mention
    if quoted := quoted_at(turn, index):
        return quoted
    return close_at(turn, index, leading=True) or spanning(turn, index, surname_end(turn, index + 1), Match.UNKNOWN)


def person_at(turn: Turn, index: int, usage: str, *, surnames: bool = True) -> tuple[Person, Mention]:
    mention = needed_name_at(turn, index, usage, surnames=surnames)
    return choose(turn, mention), mention


def needed_name_at(turn: Turn, index: int, usage: str, *, surnames: bool = True) -> Mention:
    word = turn.message[index]
    if word.number is not None or word.key in THIRD_PERSON - NAMES_AMONG_SMALL_WORDS:
        _offer_the_one_just_shown(turn, word)
    if not word.key or (
        (word.number is not None or word.key in THIRD_PERSON) and not mention_at(turn, index, leading=True)
    ):
        raise refusal(f"That needs a name, as in {turn.example(usage)}.")
    return name_at(turn, index, surnames=surnames)


def _offer_the_one_just_shown(turn: Turn, word: Word) -> None:
    """A change never goes to "forget 2" or "forget him" unasked."""
    if people := turn.people_just_shown():
        end = word.start if word.number is not None else word.end
        choices = [
            Choice(label, turn.message.replacing(word.start, end, turn.reference(person)))
            for person, label in zip(people, labels(turn, people), strict=True)
        ]
        raise Interrupt(Outcome(Kind.QUESTION, "Who do you mean?", choices=choices))


def choose(
    turn: Turn, mention: Mention, say: Callable[[str], str] | None = None, otherwise: Sequence[Choice] = ()
) -> Person:
    """`say` makes a choice's message from words that mean one person. By default they replace the name."""
    if mention.match in (Match.EXACT, Match.OWNER) and len(mention.people) == 1:
        _check_revision(turn, mention)
        return mention.people[0]
    turn.met_a_stranger |= mention.match in (Match.CLOSE, Match.OTHER_SURNAME)
    if not mention.people:
        raise Interrupt(nobody(turn, mention))
    people = mention.people[:MOST_CANDIDATES]
    choices = [
        Choice(label, say(turn.reference(person)) if say else renamed(turn, mention, turn.reference(person)))
        for person, label in zip(people, labels(turn, people), strict=True)
    ]
    hint = "More people have that name. Add the surname to narrow it down." if people != mention.people else ""
    lead = _question(mention)
    raise Interrupt(Outcome(Kind.QUESTION, lead, (), [*choices, *otherwise], hint, proposes_first=len(people) == 1))


def choose_or_make_owner(turn: Turn, mention: Mention, say: Callable[[str], str] | None = None) -> Person:
    """The owner's own card is made when it is first needed."""
    if mention.match is Match.OWNER and not mention.people:
        return turn.draft.owner_card(OWNER_NAME)
    return choose(turn, mention, say)


def renamed(turn: Turn, mention: Mention, name: str) -> str:
    """The whole message with other words in place of the mention."""
    return turn.message.replacing(mention.start, mention.end, name + ("'s" if mention.possessive else ""))


def nobody(turn: Turn, mention: Mention, choices: Sequence[Choice] = ()) -> Outcome:
    if mention.match is Match.OWNER:
        return Outcome(Kind.NOTHING, "Nothing is saved about you yet.", hint=f"Try {turn.example('remember my …')}.")
    name = excerpt(mention.typed)
    turn.met_a_stranger |= not name.startswith("#")
    lead = f"There is no card {name}." if name.startswith("#") else f"Nobody is called {name}."
    if not turn.caller.may(Right.MANAGE):
        return Outcome(Kind.NOTHING, lead)
    if forgotten_people(turn, mention.typed):
        back = Choice(f"Bring back {name}", f"bring back {mention.typed}")
        return Outcome(Kind.NOTHING, f"{name} was forgotten.", choices=[back, *choices])
    hint = f"See everyone with {turn.example('people')}."
    if not name.startswith("#"):
        hint = f"Start a card with {turn.example(f'new person {name}')}, or see everyone with {turn.example('people')}."
    return Outcome(Kind.NOTHING, lead, choices=choices, hint=hint)


def forgotten_people(turn: Turn, name: str) -> Sequence[Person]:
    words = key_of(name)
    if words.startswith("#") and " " not in words:
        person = turn.notebook.person(int(words[1:].partition("@")[0]))
        return [person] if person and person.forgotten else []
    return turn.notebook.people_with(Key.FORGOTTEN + words, MOST_CANDIDATES)


def labels(turn: Turn, people: Sequence[Person]) -> list[str]:
    """Whole names. For the owner, people whose names alone would not do are told apart further."""
    if len(people) == 1 or not turn.caller.may(Right.MANAGE):
        return [person.name for person in people]
    uses = Counter(key_of(person.name) for person in people)
    return [
        f"{person.name} ({', '.join(_marks(turn, person))})"
        if uses[key_of(person.name)] > 1 or " " not in person.name
        else person.name
        for person in people
    ]


def numbered_name(person: Person) -> str:
    return f"{person.name} (#{person.id})"


def _marks(turn: Turn, person: Person) -> list[str]:
    marks = [
        f"{r.person.name}’s {r.link.relation}" if r.other.id == person.id else f"{r.link.relation} {r.other.name}"
        for r in turn.relations(person)
    ]
    marks += person.tags
    lines = turn.view.card(person).current
    marks += [f"phone ending {digits[-3:]}" for line in lines for digits in phone_numbers(line.text)]
    return [*marks[:1], f"#{person.id}"]


def _question(mention: Mention) -> str:
    typed = excerpt(mention.typed)
    if mention.match is Match.EXACT:
        return f"Which {typed} do you mean?"
    guess = mention.people[0].name if len(mention.people) == 1 else "one of these"
    if mention.match is Match.NAMESAKE:
        return f"Do you mean {guess}?"
    return f"Nobody is called {typed}. Do you mean {guess}?"


def _check_revision(turn: Turn, mention: Mention) -> None:
    person = mention.people[0]
    as_of = mention.revision
    if as_of is not None and not turn.view.card(person).revision <= as_of <= turn.notebook.last_ids().change:
        raise changed_since(turn, person)


def changed_since(turn: Turn, person: Person) -> Interrupt:
    return refusal(
        f"{person.name}’s card has changed since that was offered, so nothing was done. "
        f"Look at it with {turn.example(turn.friendly_reference(person))}, then try again."
    )
