"""Reads a save: whose cards it goes on, and which of its words are the line."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from ..language.grammar import THIRD_PERSON
from ..model.access import Right
from ..model.records import Person, Visibility
from ..notebook.turn import Turn
from ..people.choosing import choose, choose_or_make_owner, forgotten_people, labels, nobody
from ..people.doubts import checked_for_surname, close_at
from ..people.lists import names_joined_to, new_person_at
from ..people.mention import Match, Mention, mention_at, quoted_at
from ..people.newcomers import Newcomer, check_new_name, later_newcomer, newcomer_at
from ..people.openers import is_name, past_preposition, relative_after_my
from ..people.subject import known_names
from ..reading.name_keys import Key
from ..replies.phrases import excerpt
from .outcome import Choice, Interrupt, Kind, Outcome, refusal

_MOST_OFFERS = 3


@dataclass(frozen=True, slots=True)
class Saving:
    people: Sequence[Person]
    text: str
    visibility: Visibility


def read_saving(turn: Turn, first: int, *, is_private: bool) -> Saving:
    is_pointing = turn.message.skip(first, "this about", "this for") > first
    return _Reader(turn, turn.message.skip(first + is_pointing, "that"), is_private=is_private).read()


def sentence_from(turn: Turn, first: int) -> str:
    """The words as typed, without the quotation marks that only mark someone's name."""
    message = turn.message
    text = message.from_word(first)
    start = len(message.text.rstrip()) - len(text)
    for index in reversed(range(first, len(message))):
        name = quoted_at(turn, index) if message[index].gap.strip() else None
        if name and name.start >= start and (name.people or _is_in_the_opening_list(turn, first, index)):
            opening, closing = name.start - start, (message.quoted(index) or (0, 0))[1] - 1 - start
            text = text[:opening] + text[opening + 1 : closing] + text[closing + 1 :]
    return text


def _is_in_the_opening_list(turn: Turn, first: int, index: int) -> bool:
    opener = mention_at(turn, first, leading=True) or quoted_at(turn, first)
    names = names_joined_to(turn, opener) if opener else []
    return len(names) > 1 and any(name.first == index for name in names)


class _Reader:
    def __init__(self, turn: Turn, first: int, *, is_private: bool) -> None:
        self._turn, self._message, self._first = turn, turn.message, first
        self._sentence = sentence_from(turn, first)
        self._visibility = Visibility.PRIVATE if is_private else Visibility.ORDINARY
        self._privately = "privately " if is_private else ""

    def read(self) -> Saving:
        turn, first = self._turn, past_preposition(self._turn, self._first)
        if new := new_person_at(turn, first):
            return self._about_several(names_joined_to(turn, new))
        opener = mention_at(turn, first, leading=True)
        if opener and opener.match is Match.OWNER:
            return self._about_the_speaker(opener)
        if opener and is_name(turn, opener):
            return self._about_known(checked_for_surname(turn, opener, saving=True))
        if self._message[first].key in THIRD_PERSON:
            raise self._ask_who()
        newcomer = None if opener else newcomer_at(turn, first)
        if newcomer and newcomer.is_clear and len(names := names_joined_to(turn, newcomer.readings[0])) > 1:
            return self._about_several(names)
        later = self._later_name(first + 1)
        if newcomer and (later is None or newcomer.is_clear or newcomer.is_subject):
            is_settled = newcomer.is_subject and newcomer.is_clear
            return self._about_newcomer(newcomer, None if is_settled else later)
        if later:
            return self._about_later(later)
        raise self._ask_who()

    def _later_name(self, first: int) -> Mention | None:
        mention = next((found for found in known_names(self._turn, self._first) if found.first >= first), None)
        return checked_for_surname(self._turn, mention, saving=True) if mention else None

    def _about_later(self, later: Mention) -> Saving:
        first, *others = names_joined_to(self._turn, later)
        return self._whole_sentence([first, *(name for name in others if name.match is Match.EXACT)])

    def _about_the_speaker(self, me: Mention) -> Saving:
        """In "I met Tom" and "my friend Tom is vegan", the person to keep it with is Tom."""
        turn, key = self._turn, self._message[me.first].key
        if len(names := names_joined_to(turn, me)) > 1:
            return self._about_several(names)
        later = None if key == "me" else self._later_name(me.last)
        if later and (key != "my" or later.first == turn.language.relation_at(self._message.keys, me.last)):
            return self._about_later(later)
        if relative := relative_after_my(turn, me):
            return self._about_known(relative)
        text = self._sentence if key in ("im", "ive") else self._line_after(me)
        return Saving([choose_or_make_owner(turn, me)], text, self._visibility)

    def _about_known(self, mention: Mention) -> Saving:
        if len(names := names_joined_to(self._turn, mention)) > 1:
            return self._about_several(names)
        if mention.match is Match.UNKNOWN:
            raise Interrupt(nobody(self._turn, mention))
        if mention.match is Match.EXACT:
            text = self._line_after(mention)
            return Saving([choose(self._turn, mention, lambda name: self._say([name], text))], text, self._visibility)
        text, otherwise = self._line_past_a_doubt(mention)
        person = choose(self._turn, mention, lambda name: self._say([name], text), otherwise)
        return Saving([person], text, self._visibility)

    def _line_past_a_doubt(self, mention: Mention) -> tuple[str, list[Choice]]:
        """The word that was taken for a surname may be part of the fact, so there is always a way to keep it."""
        text = self._line_after(mention)
        new = self._new_choice(mention, text)
        if mention.match is not Match.OTHER_SURNAME:
            return text, [new]
        if not self._message[mention.last - 1].capitalised:
            return self._sentence, [new]
        return text, [new, *self._save_on(mention.people[:_MOST_OFFERS], "Save the whole sentence for")]

    def _about_several(self, names: list[Mention]) -> Saving:
        has_colon = self._message.text[names[-1].end :].startswith(":")
        return self._whole_sentence(names, self._line_after(names[-1]) if has_colon else "")

    def _whole_sentence(self, names: list[Mention], text: str = "") -> Saving:
        text = text or self._sentence
        typed = [self._message.text[name.start : name.end] if name.is_marked else name.typed for name in names]

        def say(place: int, reference: str) -> str:
            return self._say(list(filter(None, [*typed[:place], reference, *typed[place + 1 :]])), text)

        people = [self._one_of(name, partial(say, place), len(names)) for place, name in enumerate(names)]
        return Saving(list({person.id: person for person in people}.values()), text, self._visibility)

    def _one_of(self, name: Mention, say: Callable[[str], str], among: int) -> Person:
        turn = self._turn
        if name.match in (Match.EXACT, Match.OWNER) or not turn.caller.may(Right.MANAGE) or name.typed[0] == "#":
            return choose_or_make_owner(turn, name, say)
        if name.match is Match.NEW:
            check_new_name(turn, name.typed, "new person NAME")
            return turn.draft.add_person(name.typed)
        choices = [Choice(f"New person: {excerpt(name.typed)}", say(f'new person "{name.typed}"'))]
        choices += [Choice(f"Save it without a card for {excerpt(name.typed)}", say(""))] * (among > 1)
        if name.people:
            return choose(turn, name, say, choices)
        raise self._offer_a_card(name, choices)

    def _about_newcomer(self, newcomer: Newcomer, later: Mention | None) -> Saving:
        turn, name = self._turn, newcomer.readings[0]
        turn.met_a_stranger = True
        if not turn.caller.may(Right.MANAGE):
            raise Interrupt(nobody(turn, name))
        if name.last >= len(self._message) and newcomer.is_clear and self._message[name.first - 1].key == "add":
            raise self._offer_a_card(name, [Choice(f"New person: {excerpt(name.typed)}", f"new person {name.typed}")])
        if name.last >= len(self._message) and len(newcomer.readings) > 1:
            name = newcomer.readings[1]
        text = self._line_after(name)
        check_new_name(turn, name.typed, "remember NAME …")
        lines = ((other, self._message.after(other.end)) for other in newcomer.readings)
        choices = [self._new_choice(other, line) for other, line in lines if line]
        if close := close_at(turn, name.first, leading=False):
            line = text if name.is_marked else self._message.after(close.end) or text
            choose(turn, close, lambda reference: self._say([reference], line), choices)
        forgotten = forgotten_people(turn, name.typed)
        if newcomer.is_clear and not (later or forgotten or turn.notebook.people_with(Key.IMPORTED, 1)):
            return Saving([turn.draft.add_person(name.typed)], text, self._visibility)
        choices += [Choice(f"Bring back {person.name} first", f"bring back #{person.id}") for person in forgotten]
        raise self._offer_a_card(name, [*choices, *self._save_on(later.people if later else ())])

    def _offer_a_card(self, name: Mention, choices: Sequence[Choice]) -> Interrupt:
        self._turn.met_a_stranger = True
        lead = f"Nobody is called {excerpt(name.typed)}. Start a card?"
        return Interrupt(Outcome(Kind.QUESTION, lead, choices=choices, proposes_first=len(choices) == 1))

    def _ask_who(self) -> Interrupt:
        turn = self._turn
        hint = f"Put the name first, as in {turn.example('remember NAME: …')}."
        stranger = later_newcomer(turn, self._first + 1) if turn.caller.may(Right.MANAGE) else None
        choices = [self._new_choice(stranger, self._sentence)] if stranger else []
        named = later.people if (later := self._later_name(self._first + 1)) else ()
        shown = turn.people_just_shown() if self._sentence else []
        choices += self._save_on(list(dict.fromkeys([*shown, *named])))
        if not choices:
            return refusal(f"myfolks cannot tell who that is about, so nothing was saved. {hint}")
        return Interrupt(Outcome(Kind.QUESTION, "Who is this about?", choices=choices, hint=hint))

    def _save_on(self, people: Sequence[Person], action: str = "Save it for") -> list[Choice]:
        return [
            Choice(f"{action} {label}", self._say([self._turn.reference(person)], self._sentence))
            for person, label in zip(people, labels(self._turn, people), strict=True)
        ]

    def _line_after(self, mention: Mention) -> str:
        message = self._message
        is_bare = mention.is_marked and not message.text[mention.end :].startswith((":", ","))
        if text := message.text[mention.end :].strip() if is_bare else message.after(mention.end):
            return text
        name = excerpt(mention.typed)
        raise refusal(f"There is nothing to save after the name. Say {self._turn.example(f'remember {name} …')}.")

    def _say(self, names: Sequence[str], text: str) -> str:
        return f"remember {self._privately}{' and '.join(names)}: {text}"

    def _new_choice(self, name: Mention, text: str) -> Choice:
        return Choice(f"New person: {excerpt(name.typed)}", f"{self._privately}new person {name.typed}: {text}")
