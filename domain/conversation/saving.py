"""Parses `remember` and `new person`: whose cards a save goes on, and which of its words are the line.

Where the words can be read in several ways, it asks. Each choice is a whole `Save`, cut from the words as typed.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..actions.choosing import check_new_name, nobody, the_one, told_apart
from ..actions.commands import AddPerson, Command, InWords, Jot, Part, Save, SaveWords, Tag
from ..actions.outcome import Choice, Interrupt, Kind, Outcome, Said, refusal
from ..actions.save import offer_a_card, offer_privacy
from ..language.topics import Trait
from ..model.access import Right
from ..model.limits import check_people
from ..model.records import Person
from ..notebook.turn import Turn
from ..people.doubts import checked_for_surname, close_at, surname_end, unknown_at
from ..people.newcomers import (
    Newcomer,
    is_name,
    is_the_owners_too,
    later_newcomer,
    names_joined_to,
    needs_asking,
    new_person_at,
    newcomer_at,
    own_relative_in,
    past_marks_of_another,
    past_preposition,
    relative_after_my,
    sentence_from,
    tidied_name,
)
from ..people.subject import known_names
from ..people.who import Found, Match, Me, Mention, New, Who, called, found, mention_at, spanning, who_is
from ..reading.name_keys import Key
from ..text.message import Message
from ..text.shapes import has_email, phone_numbers
from ..text.words import key_of
from .asking import question
from .parts import Choices, is_for_several, parts_of
from .privacy import before_request, is_a_label, is_only_a_request, opening_request, save_of, without_requests
from .signatures import signature_in

_QUOTED_NAME = re.compile(r'"(.+?)"(?::|$)')
_MOST_OFFERS = 3
_MOST_WORDS_OF_A_DETAIL = 4


def remember(turn: Turn, at: int, *, privately: bool = False) -> Command:
    if is_only_a_request(turn.language, turn.message, at):
        raise Interrupt(offer_privacy(turn))
    kind = Jot if turn.message[0].key in turn.language.saving.jots and at else SaveWords
    turn, first, is_private = _without_privacy(turn, at)
    if with_choices := _with_choices(turn, first, kind, is_private=is_private):
        return with_choices
    if kind is Jot:
        return Jot(turn.message.from_word(first), is_private)
    if not is_private and _is_question(turn, first):
        return question(turn, first)
    message, words = turn.message, turn.language.saving
    if first < (own := message.past(first, words.to_oneself)) < len(message) and not any(known_names(turn, own)):
        return save_of(turn, [Me()], message.from_word(own), is_private=is_private or privately)
    if message.past(first, words.points_to_the_line) > first:
        first += 1
    first = message.past(first, words.opens_a_line)
    said = SaveWords(message.from_word(first), is_private or privately)
    if is_for_several(turn.saying(said.words)) or _pasted(turn.saying(said.words), said):
        return said
    return _SaveReader(turn, first, is_private=said.is_private).read()


def read_save(turn: Turn, command: InWords) -> Command:
    """The `Save` that these words stand for. It may have parts that no one message could be printed for."""
    turn = turn.saying(command.words)
    fact, is_marked = without_requests(turn.language, command.words)
    turn, is_private = turn.saying(fact), command.is_private or is_marked
    if pasted := _pasted(turn, command):
        return replace(pasted, is_private=is_private)
    if parts := parts_of(turn, command):
        save = Save(parts, is_private)
    elif isinstance(one := remember(turn, 0, privately=is_private), Save):
        save = one
    else:
        return one
    return _line_by_line(save) if isinstance(command, Jot) else save


def _with_choices(turn: Turn, first: int, kind: type[InWords], *, is_private: bool) -> InWords | None:
    message = turn.message
    if (at := message.past(first, turn.language.saving.opens_a_choice)) == first:
        return None
    opener = new_person_at(turn, at) or mention_at(turn, at, leading=True)
    names = names_joined_to(turn, opener) if opener and opener.is_marked else []
    chosen = tuple(who for who in map(who_is, names) if isinstance(who, Found | New))
    if not names or len(chosen) < len(names) or not message.text.startswith(":", names[-1].end):
        return None
    return kind(message.after(names[-1].end), is_private, chosen)


def _pasted(turn: Turn, command: InWords) -> Save | None:
    """A signature's name is plain to see even in lower case, since a phone or an email ends it."""
    if not turn.caller.may(Right.MANAGE) or (signature := signature_in(turn)) is None:
        return None
    name = signature.name
    if not isinstance(command, Jot) and (name.people or name.last == name.first + 1):
        return None
    near = (
        None
        if name.people
        else mention_at(turn, name.first, leading=False) or close_at(turn, name.first, leading=False)
    )
    if near and near.people:
        name = replace(name, match=Match.CLOSE, people=near.people)
    is_plain = not name.people and not needs_asking(turn, name.typed)
    who = New(name.typed) if is_plain else Choices(turn, command).who(name)
    return Save(tuple(Part(who, line) for line in signature.lines))


def _line_by_line(save: Save) -> Save:
    """Each row is a note of its own, unless the first is a heading for the rest."""
    parts = list[Part]()
    for part in save.parts:
        rows = [row.strip() for row in part.text.split("\n") if row.strip()]
        is_whole = len(rows) < 2 or rows[0].endswith(":") or not isinstance(part.who, Found | Me | New)
        parts += [part] if is_whole else [replace(part, text=rows[0]), *(Part(part.who, row) for row in rows[1:])]
    check_people(len(parts))
    return replace(save, parts=tuple(parts))


def new_person(turn: Turn, at: int) -> Command:
    turn, at, is_private = _without_privacy(turn, at)
    name, text = _name_and_line(turn, at)
    if text.strip():
        return save_of(turn, [New(name)], text.strip(), is_private=is_private)
    check_new_name(turn, name)
    if is_private:
        raise refusal(Said("save.private_name"))
    return AddPerson(name)


def _without_privacy(turn: Turn, at: int) -> tuple[Turn, int, bool]:
    """The turn without a marker at its end, where the rest starts, and whether that is to be private."""
    message, language = turn.message, turn.language
    first = opening_request(language, message, at)
    if first == at and is_a_label(language, message, at) and not mention_at(turn, at, leading=False):
        first += message[at + 1].capitalised and mention_at(turn, at + 1, leading=False) is not None
    shorter = turn.saying(before_request(language, message.text))
    if first < len(shorter.message) < len(message):
        return shorter, first, True
    return turn, first, first > at or opening_request(language, message) > 0


def _is_question(turn: Turn, first: int) -> bool:
    """As in "remember when Mel's birthday is?" and "remember Mel's birthday?"."""
    message, words, is_verb = turn.message, turn.language.saving, turn.language.is_finite_verb
    if message[first - 1].key not in words.may_ask_instead or ":" in message.text or message.quoted(first):
        return False
    has_question_mark = message.text.rstrip().endswith("?")
    if message[first].key in words.may_open_a_question:
        return has_question_mark or is_verb(message.keys[-1])
    if message[first].key in words.opens_a_question:
        return True
    is_short = len(message) - first <= _MOST_WORDS_OF_A_DETAIL
    return has_question_mark and is_short and not any(map(is_verb, message.keys[first:]))


def _name_and_line(turn: Turn, at: int) -> tuple[str, str]:
    """A colon ends the name. So does a phone, an email, or a verb after capitalised words: "Tom Cruise likes tea"."""
    message, last = turn.message, surname_end(turn, at + 1)
    if quoted := _QUOTED_NAME.match(message.from_word(at)):
        return quoted[1].strip(), quoted.string[quoted.end() :]
    verb = message[last]
    is_sentence = verb.gap == " " and not verb.capitalised and turn.language.is_finite_verb(verb.key)
    if is_sentence and message[at].capitalised and last + 1 < len(message) and not message.quoted(at):
        return message.typed(at, last), message.from_word(last)
    name, _, text = message.from_word(at).partition(":")
    if not text:
        name, text = _before_a_way_to_reach(turn, name)
    return tidied_name(turn, name), text


def _before_a_way_to_reach(turn: Turn, text: str) -> tuple[str, str]:
    """Splits "Kit Ray, mobile 07700 900123" in two."""
    message = Message(text)
    for index in range(1, len(message)):
        end = message[index - 1].end
        value = message[message.past(index, turn.language.saving.labels_a_way_to_reach)]
        if message[index].gap.startswith((" ", ", ")) and (
            value.key[:1].isdigit() or "@" in text[value.start :].partition(" ")[0]
        ):
            detail = message.after(end)
            return (text[:end], detail) if phone_numbers(detail) or has_email(detail) else (text, "")
    return text, ""


class _SaveReader:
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
        if special := self._about_another(first) or (None if opener else self._about_a_parent(first)):
            return special
        newcomer = None if opener else newcomer_at(turn, first)
        if newcomer and newcomer.is_clear and len(names := names_joined_to(turn, newcomer.readings[0])) > 1:
            return self._about_several(names)
        later = self._later_name(first + 1)
        if newcomer and (later is None or newcomer.is_clear or newcomer.is_subject):
            is_settled = newcomer.is_subject and newcomer.is_clear
            return self._about_newcomer(newcomer, None if is_settled else later)
        if later:
            return self._about_later(later)
        if is_the_owners_too(turn, first) or (own_relative_in(turn, first + 1) and not later_newcomer(turn, first + 1)):
            return self._on_the_owners_card()
        raise self._ask_who()

    def _on_the_owners_card(self) -> Save:
        return self._save(self._sentence, next(map(found, self._turn.view.people_with(Key.OWNER)), Me()))

    def _about_the_last_one(self) -> Save:
        """Only for a person who is typing, and if the last reply was about nobody else."""
        people = {person for person, _ in self._turn.just_saved() if self._turn.voice.autosave}
        if (
            len(people) != 1
            or not {person.id for person in people}.issuperset(self._turn.just_shown)
            or self._later_name(self._first + 1)
        ):
            raise self._ask_who()
        if others := self._just_linked(person := people.pop()):
            choices = self._whole_sentence_for([*others, person])
            raise Interrupt(Outcome(Kind.QUESTION, Said("save.about_whom"), choices=choices))
        return self._save(self._sentence, found(person))

    def _just_linked(self, person: Person) -> list[Person]:
        """After "Tom is engaged to Priya", "she" may be either. After "Mel's husband is Tom", it is Mel."""
        turn, ids = self._turn, {line.id for _, line in self._turn.just_saved()}
        is_he = self._message[self._first].key in turn.language.statements.of_a_man
        other_sex = Trait.FEMALE if is_he else Trait.MALE
        ties = (one for one in turn.relations(person) if one.link.line_id in ids and one.person == person)
        return [x.other for x in ties if other_sex not in turn.language.topics_of(key_of(x.link.relation).split())]

    def _about_a_parent(self, first: int) -> Save | None:
        """A "mum" who has no card is the owner's, and so is what is said of her."""
        turn, key = self._turn, self._message[first].key
        is_a_parent = key.removesuffix(turn.language.naming.bare_possessive) in turn.language.typing.own_relatives
        if not is_a_parent or not turn.caller.me_is_the_owner or self._message[first + 1].capitalised:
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
        return self._save(self._line_after(names[-1]) if has_colon else self._sentence, *map(who_is, names))

    def _about_the_speaker(self, me: Mention) -> Save:
        """In "I met Tom" and "my friend Tom is vegan", the person to keep it with is Tom."""
        turn, key, words = self._turn, self._message[me.first].key, self._turn.language.naming
        if len(names := names_joined_to(turn, me)) > 1:
            return self._about_several(names)
        later = None if key in words.speaker_as_object else self._later_name(me.last)
        if later and (not me.possessive or later.first == turn.language.relation_at(self._message.keys, me.last)):
            return self._about_later(later)
        if relative := relative_after_my(turn, me):
            return self._about_known(relative)
        return self._save(self._sentence if key in words.speaker_with_a_verb else self._line_after(me), who_is(me))

    def _about_known(self, mention: Mention) -> Save:
        if len(names := names_joined_to(self._turn, mention)) > 1:
            return self._about_several(names)
        if mention.match is Match.UNKNOWN:
            raise Interrupt(nobody(self._turn, mention.typed))
        text, who = self._line_after(mention), who_is(mention)
        self._check_that_it_is_a_note(mention, text)
        if mention.match is not Match.OTHER_SURNAME:
            return self._save(text, who)
        # The word that was taken for a surname may be part of the fact, so there is always a way to keep it.
        otherwise = [self._new_card(mention, text)]
        if self._message[mention.last - 1].capitalised:
            otherwise += self._whole_sentence_for(mention.people[:_MOST_OFFERS], "save.whole_sentence_for")
        else:
            text = self._sentence
        return self._unless_in_doubt(text, who, otherwise)

    def _check_that_it_is_a_note(self, name: Mention, text: str) -> None:
        """To "add Tom to the meeting" is not to say that Tom is "to the meeting"."""
        message, words = self._message, self._turn.language.typing
        is_put = message[name.first - 1].key in words.puts_on_a_list and message[name.last].key in words.leads_to_a_list
        first = message.past(name.last + 1, self._turn.language.statements.determiners)
        if is_put and first < len(message) and message[name.last].gap == " " and self._turn.caller.may(Right.MANAGE):
            tag = message.span(first, len(message))
            choices = [
                Choice(Said("save.as_a_tag", tag=tag), Tag((who_is(name),), (tag,))),
                Choice(Said("statement.save"), self._save(text, who_is(name))),
            ]
            raise Interrupt(Outcome(Kind.QUESTION, Said("save.tag_or_line"), choices=choices))

    def _about_newcomer(self, newcomer: Newcomer, later: Mention | None) -> Save:
        turn, message, name = self._turn, self._message, newcomer.readings[0]
        if not turn.caller.may(Right.MANAGE):
            raise Interrupt(nobody(turn, name.typed))
        if name.last >= len(message):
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
