"""Reads a save: whose cards it goes on, and which of its words are the line."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ..access import Right
from ..names.choosing import choose, choose_or_make_owner, forgotten_people, labels, nobody
from ..names.doubts import checked_for_surname, close_at
from ..names.keys import Key
from ..names.mention import Match, Mention, mention_at
from ..names.newcomers import Newcomer, check_new_name, newcomer_at
from ..names.subject import known_names
from ..records import Person, Visibility
from ..replies.outcome import Choice, Interrupt, Kind, Outcome, refusal
from ..replies.phrases import excerpt
from ..text.grammar import AUXILIARIES, FIRST_PERSON, QUESTION_WORDS, THIRD_PERSON
from ..turn import Turn


@dataclass(frozen=True, slots=True)
class Saving:
    people: Sequence[Person]
    text: str
    visibility: Visibility


def is_question(turn: Turn, first: int) -> bool:
    """As in "remember when Mel's birthday is?" and "remember Mel's birthday?"."""
    message = turn.message
    if message[first - 1].key != "remember" or ":" in message.text or message.quoted(first):
        return False
    if message[first].key in QUESTION_WORDS | {"if", "whether"}:
        return message.text.rstrip().endswith("?") or message[first].key not in ("if", "when") or _ends_in_a_verb(turn)
    has_verb = any(map(turn.lexicon.is_finite_verb, message.keys[first:]))
    return message.text.rstrip().endswith("?") and len(message) - first <= 4 and not has_verb


def _ends_in_a_verb(turn: Turn) -> bool:
    last = turn.message[len(turn.message) - 1].key
    return last in AUXILIARIES or turn.lexicon.is_finite_verb(last)


def read_saving(turn: Turn, first: int, *, is_private: bool) -> Saving:
    return _Reader(turn, turn.message.skip(first, "that"), is_private=is_private).read()


class _Reader:
    def __init__(self, turn: Turn, first: int, *, is_private: bool) -> None:
        self._turn, self._message, self._first = turn, turn.message, first
        self._sentence = turn.message.from_word(first)
        self._visibility = Visibility.PRIVATE if is_private else Visibility.ORDINARY
        self._privately = "privately " if is_private else ""

    def read(self) -> Saving:
        turn, first = self._turn, self._past_preposition()
        opener = mention_at(turn, first, leading=True)
        if opener and opener.match is Match.OWNER:
            return self._about_the_speaker(opener)
        if opener and self._is_name(opener):
            return self._about_known(checked_for_surname(turn, opener, saving=True))
        if self._message[first].key in THIRD_PERSON:
            raise self._ask_who()
        newcomer = newcomer_at(turn, first)
        later = None if newcomer and newcomer.is_subject and newcomer.is_clear else self._later_name(first + 1)
        if newcomer and (later is None or newcomer.is_clear or self._is_unknown_subject(newcomer)):
            return self._about_newcomer(newcomer, later)
        if later:
            return self._whole_sentence([later])
        raise self._ask_who()

    def _past_preposition(self) -> int:
        """Skips the "to" of "to Mel:" and the "for" of "for Mel", but not the "to" of "to mark the date"."""
        message, first = self._message, self._first
        if message[first].key not in ("to", "for", "about", "on"):
            return first
        mention = mention_at(self._turn, first + 1, leading=True)
        has_colon = any(":" in message[index].gap for index in range(first + 2, first + 6))
        is_loose = message[first].key in ("for", "about")
        if mention:
            return first + (is_loose or has_colon or message[first + 1].capitalised or mention.is_marked)
        return first + (message[first + 1].capitalised and (has_colon or is_loose) and self._is_name_like(first + 1))

    def _is_name_like(self, index: int) -> bool:
        return self._turn.lexicon.is_name_like(self._message[index].key)

    def _is_name(self, opener: Mention) -> bool:
        """In "will ring Mel" and "key is with Mel", the first word is only a word."""
        word, lexicon = self._message[opener.first], self._turn.lexicon
        if opener.is_marked or opener.last > opener.first + 1 or word.possessive or not lexicon.knows(word.key):
            return True
        if word.key in AUXILIARIES and not word.capitalised:
            return lexicon.is_finite_verb(self._message[opener.last].key) or self._later_name(opener.last) is None
        is_given_name = any(person.name.casefold().startswith(word.text.casefold()) for person in opener.people)
        return word.capitalised or is_given_name or self._later_name(opener.last) is None

    def _is_unknown_subject(self, newcomer: Newcomer) -> bool:
        return newcomer.is_subject and not self._turn.lexicon.knows(self._message[newcomer.readings[0].first].key)

    def _later_name(self, first: int) -> Mention | None:
        mention = next((found for found in known_names(self._turn, self._first) if found.first >= first), None)
        return checked_for_surname(self._turn, mention, saving=True) if mention else None

    def _about_the_speaker(self, me: Mention) -> Saving:
        """In "I met Tom" and "my friend Tom is vegan", the person to keep it with is Tom."""
        turn, key = self._turn, self._message[me.first].key
        later = self._later_name(me.last)
        if (
            later
            and key != "me"
            and (key != "my" or later.first == turn.lexicon.relation_at(self._message.keys, me.last))
        ):
            return self._whole_sentence([later])
        if len(names := self._names_joined_to(me)) > 1:
            return self._about_several(names)
        text = self._sentence if key in ("im", "ive") else self._line_after(me)
        return Saving([choose_or_make_owner(turn, me)], text, self._visibility)

    def _about_known(self, mention: Mention) -> Saving:
        if len(names := self._names_joined_to(mention)) > 1:
            return self._about_several(names)
        if mention.match is Match.UNKNOWN:
            raise Interrupt(nobody(self._turn, mention))
        text = self._line_after(mention)
        otherwise = [] if mention.match is Match.EXACT else [self._new_choice(mention, text)]
        person = choose(self._turn, mention, lambda name: self._say([name], text), otherwise)
        return Saving([person], text, self._visibility)

    def _names_joined_to(self, mention: Mention) -> list[Mention]:
        """Mel and Sam, or Mel, Sam and Tom."""
        message, names, closed = self._message, [mention], 1
        while not names[-1].possessive and len(names) < 20:
            index = names[-1].last
            gap = message.text[names[-1].end : message[index].start].strip(' "“')
            is_and = message[index].key == "and" and gap in ("", ",")
            if not is_and and gap not in (",", "&"):
                break
            if (following := self._name_in_list(index + is_and)) is None:
                break
            names.append(following)
            closed = len(names) if is_and or gap == "&" else closed
        return names[:closed]

    def _name_in_list(self, index: int) -> Mention | None:
        turn, word = self._turn, self._message[index]
        if word.key in FIRST_PERSON - {"me"}:
            return None
        if mention := mention_at(turn, index, leading=False):
            return checked_for_surname(turn, mention, saving=True)
        return close_at(turn, index, leading=False) if word.capitalised and not turn.lexicon.knows(word.key) else None

    def _about_several(self, names: list[Mention]) -> Saving:
        has_colon = self._message.text[names[-1].end :].startswith(":")
        return self._whole_sentence(names, self._line_after(names[-1]) if has_colon else "")

    def _whole_sentence(self, names: list[Mention], text: str = "") -> Saving:
        text = text or self._sentence
        typed = [self._message.text[name.start : name.end] if name.is_marked else name.typed for name in names]

        def say(place: int, reference: str) -> str:
            return self._say([*typed[:place], reference, *typed[place + 1 :]], text)

        people = [choose_or_make_owner(self._turn, name, partial(say, place)) for place, name in enumerate(names)]
        return Saving(list({person.id: person for person in people}.values()), text, self._visibility)

    def _about_newcomer(self, newcomer: Newcomer, later: Mention | None) -> Saving:
        turn, name = self._turn, newcomer.readings[0]
        if not turn.caller.may(Right.MANAGE):
            raise Interrupt(nobody(turn, name))
        if name.last >= len(self._message) and len(newcomer.readings) > 1:
            name = newcomer.readings[1]
        text = self._line_after(name)
        check_new_name(turn, name.typed, "remember NAME …")
        choices = [
            self._new_choice(other, line) for other in newcomer.readings if (line := self._message.after(other.end))
        ]
        if close := close_at(turn, name.first, leading=False):
            line = text if name.is_marked or name.last > close.last else self._message.after(close.end) or text
            choose(turn, close, lambda reference: self._say([reference], line), choices)
        forgotten = forgotten_people(turn, name.typed)
        if newcomer.is_clear and not (later or forgotten or turn.notebook.people_with(Key.IMPORTED, 1)):
            return Saving([turn.draft.add_person(name.typed)], text, self._visibility)
        choices += [Choice(f"Bring back {person.name} first", f"bring back #{person.id}") for person in forgotten]
        choices += self._save_on(later.people if later else ())
        lead = f"Nobody is called {excerpt(name.typed)}. Start a card?"
        raise Interrupt(Outcome(Kind.QUESTION, lead, choices=choices))

    def _ask_who(self) -> Interrupt:
        turn = self._turn
        shown = turn.people_just_shown() if self._sentence else []
        hint = f"Put the name first, as in {turn.example('remember NAME …')}."
        if not shown:
            return refusal(f"That names nobody, so nothing was saved. {hint}")
        return Interrupt(Outcome(Kind.QUESTION, "Who is this about?", choices=self._save_on(shown), hint=hint))

    def _save_on(self, people: Sequence[Person]) -> list[Choice]:
        return [
            Choice(f"Save it on {label}’s card", self._say([self._turn.reference(person)], self._sentence))
            for person, label in zip(people, labels(self._turn, people), strict=True)
        ]

    def _line_after(self, mention: Mention) -> str:
        message = self._message
        is_bare = mention.is_marked and not message.text[mention.end :].startswith((":", ","))
        text = message.text[mention.end :].strip() if is_bare else message.after(mention.end)
        if text:
            return text
        name = excerpt(mention.typed)
        raise refusal(f"There is nothing to save after the name. Say {self._turn.example(f'remember {name} …')}.")

    def _say(self, names: Sequence[str], text: str) -> str:
        return f"remember {self._privately}{' and '.join(names)}: {text}"

    def _new_choice(self, name: Mention, text: str) -> Choice:
        return Choice(f"New person: {excerpt(name.typed)}", f"{self._privately}new person {name.typed}: {text}")
