"""Whose cards the words of one save go on, and which of them are the line.

Where they can be read in several ways, it asks. Each choice is a whole `Save`, cut from the words as typed.
"""

from collections.abc import Sequence
from dataclasses import replace

from ..actions.choosing import check_new_name, nobody, the_one, told_apart
from ..actions.commands import AddPerson, Save, Tag
from ..actions.outcome import Choice, Interrupt, Kind, Outcome, Said, refusal
from ..actions.save import offer_a_card
from ..model.access import Right
from ..model.records import Person
from ..notebook.turn import Turn
from ..people.doubts import checked_for_surname, close_at, may_be_a_namesake, may_be_another_in_that_role, unknown_at
from ..people.newcomers import (
    Newcomer,
    follows_a_role,
    is_name,
    is_the_owners_too,
    later_newcomer,
    names_joined_to,
    names_our_relatives,
    new_person_at,
    newcomer_at,
    own_relative_in,
    past_marks_of_another,
    past_preposition,
    relative_after_my,
    sentence_from,
)
from ..people.subject import known_names, verb_after
from ..people.who import Match, Mention, New, Who, called, found, mention_at, spanning, the_owner, who_is
from .carrying_on import about_the_last_one
from .privacy import save_of

_MOST_OFFERS = 3


class SaveReader:
    def __init__(self, turn: Turn, first: int, *, is_private: bool) -> None:
        self._turn, self._message, self._first, self._is_private = turn, turn.message, first, is_private
        self._sentence = sentence_from(turn, first)

    def read(self) -> Save:
        turn, first = self._turn, past_preposition(self._turn, self._first)
        if new := new_person_at(turn, first):
            return self._about_several(names_joined_to(turn, new))
        opener = mention_at(turn, first, leading=True)
        if opener and opener.match is Match.OWNER:
            has_met = self._message.past(first, turn.language.typing.meets) > first and not self._later_name(first)
            return (self._about_another(first) if has_met else None) or self._about_the_speaker(opener)
        if opener and is_name(turn, opener):
            return self._about_known(checked_for_surname(turn, opener, saving=True))
        if self._message[first].key in turn.language.grammar.third_person:
            return self._about_the_last_one()
        if special := self._about_another(first) or (None if opener else self._about_the_owners_family(first)):
            return special
        newcomer = None if opener else newcomer_at(turn, first)
        if newcomer and newcomer.is_clear and len(names := names_joined_to(turn, newcomer.readings[0])) > 1:
            return self._about_several(names)
        later = self._later_name(first + 1)
        if newcomer and (later is None or newcomer.is_clear or newcomer.is_subject):
            # "Callum has left, Fatima's new assistant is Isla" may be meant for her card.
            is_settled = newcomer.is_subject and newcomer.is_clear and not (later and self._opens_a_clause(later))
            return self._about_newcomer(newcomer, None if is_settled else later)
        if later:
            return self._about_later(later)
        if is_the_owners_too(turn, first) or (own_relative_in(turn, first + 1) and not later_newcomer(turn, first + 1)):
            return self._on_the_owners_card()
        raise self._ask_who()

    def _opens_a_clause(self, name: Mention) -> bool:
        """As David does in "Kickoff went well. David wants updates" and "Paris: David loves it"."""
        word, is_typing = self._message[name.first], self._turn.voice.autosave
        is_acting = is_typing and not name.possessive and verb_after(self._turn, name) is not None
        return (word.follows_a_break and (name.possessive or is_acting)) or (":" in word.gap and is_acting)

    def _on_the_owners_card(self) -> Save:
        return self._save(self._sentence, the_owner(self._turn))

    def _about_the_last_one(self) -> Save:
        """Only for a person who is typing, and if the last reply was about nobody else."""
        people = {person for person, _ in self._turn.just_saved() if self._turn.voice.autosave}
        if (
            len(people) != 1
            or not {person.id for person in people}.issuperset(self._turn.just_shown)
            or self._later_name(self._first + 1)
        ):
            raise self._ask_who()
        pronoun = self._message[self._first].key
        return about_the_last_one(self._turn, people.pop(), self._sentence, pronoun, is_private=self._is_private)

    def _about_the_owners_family(self, first: int) -> Save | None:
        """A "mum" who has no card is the owner's, and so is what is said of her."""
        turn, key = self._turn, self._message[first].key
        if names_our_relatives(turn, first):
            return self._save(self._message.from_word(first + 1), the_owner(turn))
        is_a_parent = key.removesuffix(turn.language.naming.bare_possessive) in turn.language.typing.own_relatives
        is_a_title = self._message[first + 1].capitalised and not self._message[first].possessive  # "Grandma Jo"
        if not is_a_parent or not turn.caller.me_is_the_owner or is_a_title:
            return None
        return self._on_the_owners_card()

    def _about_another(self, first: int) -> Save | None:
        """Someone who was just met is new. So may "another Tom" or "new neighbour Olu" be, which is asked."""
        turn, met = self._turn, self._message.past(first, self._turn.language.typing.meets)
        at = past_marks_of_another(turn, met)
        word = self._message[at]
        if (
            at == first
            or not turn.caller.may(Right.MANAGE)
            or not word.key[:1].isalpha()
            or not turn.language.is_name_like(word.key)
        ):
            return None
        name = unknown_at(turn, at)
        people = called(turn, self._message.key(at, name.last))
        if at > met:
            choices = [self._new_card(name, self._sentence), *self._whole_sentence_for(people[:_MOST_OFFERS])]
            raise Interrupt(Outcome(Kind.QUESTION, Said("save.about_whom"), choices=choices))
        if people or name.possessive or ((close := close_at(turn, at, leading=False)) and close.last == name.last):
            return None
        if not (word.capitalised and turn.voice.autosave):
            after = self._message[name.last]
            may_go_on = not word.capitalised and after.gap == " " and turn.language.is_name_like(after.key)
            names = [spanning(turn, at, name.last + 1, Match.UNKNOWN), name] if may_go_on else [name]
            raise offer_a_card(turn, names[0].typed, [self._new_card(one, self._sentence) for one in names])
        return self._save(self._sentence, who_is(name))

    def _later_name(self, first: int) -> Mention | None:
        mention = next((name for name in known_names(self._turn, self._first) if name.first >= first), None)
        return checked_for_surname(self._turn, mention, saving=True) if mention else None

    def _about_later(self, later: Mention) -> Save:
        first, *others = names_joined_to(self._turn, later)
        names = [first, *(name for name in others if name.match is Match.EXACT)]
        return self._save(self._sentence, *map(who_is, names))

    def _about_several(self, names: list[Mention]) -> Save:
        has_colon = self._message.text.startswith(":", names[-1].end)
        language, at = self._turn.language, self._message.past(names[-1].last, self._turn.language.commands.towards)
        is_a_plan = language.is_verb(key := self._message[at].key) or key in language.grammar.prepositions
        if all(name.people for name in names) and not is_a_plan:  # "add Mel and Sam on holiday next week"
            self._check_that_it_is_a_note(names, self._sentence)
        return self._save(self._line_after(names[-1]) if has_colon else self._sentence, *map(who_is, names))

    def _about_the_speaker(self, me: Mention) -> Save:
        """In "I met Tom" and "my friend Tom is vegan", the person to keep it with is Tom."""
        turn, key, words = self._turn, self._message[me.first].key, self._turn.language.naming
        if len(names := names_joined_to(turn, me)) > 1:
            return self._about_several(names)
        later = None if key in words.speaker_as_object else self._later_name(me.last)
        if later and (not me.possessive or follows_a_role(turn, later, me.first)):
            if me.possessive and may_be_another_in_that_role(turn, later, me.first):
                later = replace(later, match=Match.NAMESAKE)
            return self._about_later(later)
        if relative := relative_after_my(turn, me):
            return self._about_known(relative)
        return self._save(self._sentence if key in words.speaker_with_a_verb else self._line_after(me), who_is(me))

    def _about_known(self, mention: Mention) -> Save:
        if len(names := names_joined_to(self._turn, mention)) > 1:
            return self._about_several(names)
        if mention.match is Match.UNKNOWN:
            raise Interrupt(nobody(self._turn, mention.typed))
        if self._turn.voice.autosave and self._turn.caller.may(Right.MANAGE) and may_be_a_namesake(self._turn, mention):
            mention = replace(mention, match=Match.NAMESAKE)
        is_one_of_two = self._message[mention.last].key in self._turn.language.naming.joins_names  # "Mel and her son"
        is_one_of_two = is_one_of_two and self._message[mention.last].gap == " " and not mention.possessive
        text, who = self._sentence if is_one_of_two else self._line_after(mention), who_is(mention)
        self._check_that_it_is_a_note([mention], text)
        if mention.match is not Match.OTHER_SURNAME:
            return self._save(text, who)
        # The word that was taken for a surname may be part of the fact, so there is always a way to keep it.
        otherwise = [self._new_card(mention, text)]
        if self._message[mention.last - 1].capitalised:
            otherwise += self._whole_sentence_for(mention.people[:_MOST_OFFERS], "save.whole_sentence_for")
        else:
            text = self._sentence
        return self._unless_in_doubt(text, who, otherwise)

    def _check_that_it_is_a_note(self, names: Sequence[Mention], text: str) -> None:
        """To "add Tom to the meeting" is not to say that Tom is "to the meeting", nor is "add Sam too" a note."""
        message, words, last = self._message, self._turn.language.typing, names[-1].last
        if message[names[0].first - 1].key not in words.puts_on_a_list or message[last].gap != " ":
            return
        if message.key(last) in words.adds_another:
            raise refusal(Said("save.to_which_list", name=message.span(names[0].first, last)))
        first, whom = message.past(last + 1, self._turn.language.statements.determiners), tuple(map(who_is, names))
        if message[last].key in words.leads_to_a_list and first < len(message) and self._turn.caller.may(Right.MANAGE):
            tag = message.span(first, len(message))
            choices = [
                Choice(Said("save.as_a_tag", tag=tag), Tag(whom, (tag,))),
                Choice(Said("statement.save"), self._save(text, *whom)),
            ]
            raise Interrupt(Outcome(Kind.QUESTION, Said("save.tag_or_line"), choices=choices))

    def _about_newcomer(self, newcomer: Newcomer, later: Mention | None) -> Save:
        turn, message, name = self._turn, self._message, newcomer.readings[0]
        if not turn.caller.may(Right.MANAGE):
            raise Interrupt(nobody(turn, name.typed))
        if name.last >= len(message) or message.key(name.last) in turn.language.saving.into_the_notebook:
            if newcomer.is_clear and message[name.first - 1].key in turn.language.saving.may_add_a_person:
                raise offer_a_card(turn, name.typed, [Choice(Said("save.new", name=name.typed), AddPerson(name.typed))])
            name = newcomer.readings[:2][-1]
        text = self._line_after(name)
        check_new_name(turn, name.typed)
        cards = [self._new_card(other, line) for other in newcomer.readings if (line := message.after(other.end))]
        if close := close_at(turn, name.first, leading=False):
            line = text if name.is_marked else message.after(close.end) or text
            return self._unless_in_doubt(line, who_is(close), cards)
        if newcomer.is_clear and not later:
            return self._save(text, who_is(name))
        raise offer_a_card(turn, name.typed, cards, self._whole_sentence_for(later.people if later else ()))

    def _ask_who(self) -> Interrupt:
        turn = self._turn
        stranger = later_newcomer(turn, self._first + 1) if turn.caller.may(Right.MANAGE) else None
        choices = [self._new_card(stranger, self._sentence)] if stranger else []
        named = later.people if (later := self._later_name(self._first + 1)) else ()
        shown = turn.people_just_shown() if self._sentence else []
        choices += self._whole_sentence_for(list(dict.fromkeys([*shown, *named])))
        if not choices:
            return refusal([Said("save.about_nobody"), Said("save.name_first")])
        return Interrupt(Outcome(Kind.QUESTION, Said("save.about_whom"), choices=choices, hint=Said("save.name_first")))

    def _line_after(self, mention: Mention) -> str:
        message = self._message
        is_bare = mention.is_marked and not message.text.startswith((":", ","), mention.end)
        if text := message.text[mention.end :].strip() if is_bare else message.after(mention.end):
            return text
        raise refusal(Said("save.no_line", name=mention.typed))

    def _save(self, text: str, *people: Who) -> Save:
        return save_of(self._turn, people, text, is_private=self._is_private)

    def _unless_in_doubt(self, text: str, who: Who, otherwise: Sequence[Choice]) -> Save:
        """It asks here, since the other choices cut the words at other places."""
        return self._save(text, found(the_one(self._turn, self._save(text, who), who, otherwise)))

    def _new_card(self, name: Mention, text: str) -> Choice:
        return Choice(Said("save.new", name=name.typed), self._save(text, New(name.typed)))

    def _whole_sentence_for(self, people: Sequence[Person], key: str = "save.it_for") -> list[Choice]:
        return [
            Choice(Said(key, who=label), self._save(self._sentence, found(person)))
            for person, label in zip(people, told_apart(self._turn, people), strict=True)
        ]
