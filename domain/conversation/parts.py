"""Cuts a message about several people into a part for each card. Only names and joining words are dropped."""

from collections.abc import Sequence
from dataclasses import replace

from ..actions.choosing import choices_among
from ..actions.commands import InWords, Part
from ..actions.outcome import Choice, Interrupt, Kind, Outcome, Said
from ..language.language import Language
from ..language.topics import Trait
from ..model.access import Right
from ..model.limits import check_people
from ..model.value import Value
from ..notebook.turn import Turn
from ..people.doubts import checked_for_surname, close_at
from ..people.introductions import Introduction, introduction_at
from ..people.newcomers import is_personal, names_joined_to, needs_asking, newcomer_at
from ..people.subject import known_names, verb_after
from ..people.who import Found, Match, Me, Mention, New, Who, found, who_is
from ..reading.ellipsis import Elided, ellipses_in, ends_in_another_pronoun
from ..text.message import Message
from ..text.words import key_of

_SENTENCE_ENDS = (". ", "! ", "; ", "\n")
_MOST_NEWCOMERS = 6


class _Stretch(Value):
    """The words from `first` up to the next stretch."""

    first: int
    names: Sequence[Mention]
    """Whom it is about."""
    joiner: int
    """Where the words start that join it to the one before."""
    introduction: Introduction | None = None


def is_for_several(turn: Turn) -> bool:
    """Whether the message is about several people in turn, or introduces someone."""
    stretches = _stretches(turn) if turn.caller.may(Right.MANAGE) else []
    if len(stretches) < 2:
        return any(one.introduction for one in stretches)
    # After "Mel:" all is Mel's, unless each of the others has a colon too.
    has_a_colon = [bool(one.names) and turn.message.text.startswith(":", one.names[-1].end) for one in stretches]
    return not any(name.is_marked for name in stretches[0].names) and (not has_a_colon[0] or all(has_a_colon))


def parts_of(turn: Turn, command: InWords) -> tuple[Part, ...]:
    """None unless the turn's message is for several."""
    if not is_for_several(turn):
        return ()
    stretches = _stretches(turn)
    check_people(len(stretches))
    choices, message = Choices(turn, command), turn.message
    people = [[choices.who(name) for name in one.names] for one in stretches]
    ends = [*(one.joiner for one in stretches[1:]), len(message)]
    if any(_leans_back(turn, one, last) for one, last in zip(stretches[1:], ends[1:], strict=True)):
        return tuple(Part(who, message.text.strip()) for who in dict.fromkeys(who for some in people for who in some))
    parts = list[Part]()
    for one, theirs, text in zip(stretches, people, _texts_of(turn, stretches, ends), strict=True):
        if meeting := one.introduction:
            whose = choices.who(meeting.whose) if meeting.whose else _pointed_to(turn, one, parts[-1])
            own, back = _until_it_turns_back(turn.words_of(text), meeting.relation, turn.language)
            parts.append(Part(choices.introduced(meeting, whose), own, (whose, meeting.relation)))
            parts += [Part(whose, back)] if back else []
        else:
            parts += [Part(who, text) for who in theirs]
    if len(parts) == 1 and parts[0].tie and ends_in_another_pronoun(message, turn.language):
        parts.append(Part(parts[0].tie[0], message.text.strip()))
    return tuple(parts)


def _stretches(turn: Turn) -> list[_Stretch]:
    names = {name.first: name for name in (*_newcomers(turn), *known_names(turn, 0))}
    leaning = {one.name: one for one in turn.once(_ellipses)}
    stretches, index = list[_Stretch](), 0
    while index < len(turn.message):
        joiner = _joiner_before(turn, index)
        meeting = introduction_at(turn, index, names.get(index)) if _may_open_a_part(turn, index) else None
        if meeting and (meeting.whose or (stretches and len(stretches[-1].names) < 2)) and (stretches or not joiner):
            stretches.append(_Stretch(index, (), joiner, meeting))
            index = meeting.name.last
        elif index in names:
            listed = names_joined_to(turn, checked_for_surname(turn, names[index], saving=True))
            if not stretches:
                stretches.append(_Stretch(0, listed, 0))
            elif index in leaning and _is_another(turn, names[index], stretches[-1]):
                stretches.append(_Stretch(index, listed, leaning[index].first))
            elif (first := _start_of_a_part(turn, listed, stretches[-1])) is not None:
                stretches.append(_Stretch(first, listed, _joiner_before(turn, first)))
            index = listed[-1].last
        else:
            index += 1
    return stretches


def _ellipses(turn: Turn) -> list[Elided]:
    return ellipses_in(turn.message, turn.language)


def _newcomers(turn: Turn) -> list[Mention]:
    """Ben and Lucy in "Ben is a vet and Lucy teaches", if neither has a card. After a known name, she may be his."""
    message = turn.message
    starts = [at for at in range(len(message)) if message[at].capitalised and _may_open_a_part(turn, at)]
    if len(starts) < 2 or starts[0] or next(known_names(turn, 0), None):
        return []
    found = (newcomer_at(turn, at) for at in starts[:_MOST_NEWCOMERS])
    names = [one.readings[0] for one in found if one and one.is_clear and one.is_subject]
    names = [name for name in names if not name.possessive and close_at(turn, name.first, leading=False) is None]
    are_strangers = len(names) > 1 and names[0].first == 0 and all(is_personal(turn, name) for name in names[1:])
    is_tied = any(turn.language.relation_at(message.keys, at) for at in range(len(message)))
    return (
        names if are_strangers and not is_tied and turn.language.grammar.third_person.isdisjoint(message.keys) else []
    )


def _is_another(turn: Turn, name: Mention, before: _Stretch) -> bool:
    """After "Mel skis", "mum is ill" may well be about hers, and "#2" may be a place in a list."""
    is_a_parent = [turn.message.keys[one.first] in turn.language.typing.own_relatives for one in (name, *before.names)]
    is_in_doubt = (is_a_parent[0] and not any(is_a_parent[1:])) or name.typed.startswith("#")
    is_the_same = (one.people == name.people and (one.people or one.typed == name.typed) for one in before.names)
    return not (is_in_doubt or any(is_the_same))


def _start_of_a_part(turn: Turn, names: Sequence[Mention], before: _Stretch) -> int | None:
    """Where a part about these people starts, unless they are only mentioned in the one before."""
    message, language, name = turn.message, turn.language, names[0]
    if not _is_another(turn, name, before):
        return None
    taken = before.introduction.name.last if before.introduction else before.names[-1].last
    if row := next((at for at in range(name.first, taken - 1, -1) if "\n" in message[at].gap), None):
        return row
    # "Rang Tom. Mel is ill" has two parts, unless a pronoun may lead back to Tom.
    is_whole = message[taken].gap in _SENTENCE_ENDS and before.names and before.names[0].first > before.first
    is_whole = is_whole and language.grammar.third_person.isdisjoint(message.keys[name.last :])
    if (joiner := _joiner_before(turn, name.first)) <= taken and not (before.introduction or is_whole):
        return None
    last_word, after = message[name.first - 1].key, message[names[-1].last]
    is_set_off = joiner < name.first or _is_set_off(turn, joiner)
    if verb_after(turn, names[-1]) is not None:
        goes_on = last_word in language.typing.goes_on or language.is_verb(last_word)
        return name.first if is_set_off or not goes_on else None
    return name.first if is_set_off and (":" in after.gap or after.gap == " - ") else None


def _joiner_before(turn: Turn, index: int) -> int:
    while index and turn.message[index - 1].key in turn.language.typing.joins_parts:
        index -= 1
    return index


def _may_open_a_part(turn: Turn, index: int) -> bool:
    return index == 0 or _joiner_before(turn, index) < index or _is_set_off(turn, index)


def _is_set_off(turn: Turn, index: int) -> bool:
    gap = turn.message[index].gap
    return gap == " - " or any(mark in gap for mark in (*_SENTENCE_ENDS, ",", "–", "—"))


def _pointed_to(turn: Turn, stretch: _Stretch, before: Part) -> Who:
    """After "Tom's wife Anna is a vet", "his son" is Tom's and "her son" is Anna's."""
    if before.tie is None:
        return before.who
    whose, relation = before.tie
    other = (
        Trait.MALE if turn.message[stretch.first].key in turn.language.statements.object_or_possessive else Trait.FEMALE
    )
    return whose if other in turn.language.topics_of(key_of(relation).split()) else before.who


def _until_it_turns_back(text: Message, relation: str, language: Language) -> tuple[str, str]:
    """In "husband Raj is coeliac and she is vegan", the second half cannot be about him. It is given apart."""
    lists, topics = language.statements, language.topics_of(key_of(relation).split())
    others = lists.female if Trait.MALE in topics else lists.male if Trait.FEMALE in topics else frozenset()
    for at in range(1, len(text) - 2):
        is_joined = text.keys[at - 1] in language.typing.joins_parts
        if language.relation_at(text.keys, at):
            break  # it may then be about that one
        says_something = not all(map(language.is_small, text.keys[at:]))  # "and she is too" needs the first half
        if text.keys[at] in others and says_something and (is_joined or text[at].follows_a_break):
            return text.text[: text[at - is_joined].start].rstrip(",;-–— \n"), text.text[text[at].start :]
    return text.text, ""


def _leans_back(turn: Turn, stretch: _Stretch, last: int) -> bool:
    """As the second half of "Max is allergic to eggs and Lily to bees" does, or of "Max skis and Lily does too"."""
    if stretch.introduction or stretch.names[0].first > stretch.first:
        return False
    if any(one.name == stretch.first for one in turn.once(_ellipses)):
        return True
    language, message, first = turn.language, turn.message, stretch.names[-1].last
    keys = message.keys[first:last]
    if all(map(language.is_small, keys)) or keys[0] in language.grammar.prepositions:
        return not ("\n" in message[stretch.first].gap and keys)
    is_in_one_sentence = not any(mark in message[stretch.joiner].gap for mark in _SENTENCE_ENDS)
    return is_in_one_sentence and keys[-1] in language.typing.leans_back


def _texts_of(turn: Turn, stretches: Sequence[_Stretch], ends: Sequence[int]) -> list[str]:
    texts = [_text_of(turn, one, last) for one, last in zip(stretches, ends, strict=True)]
    shared = ""
    for at in reversed(range(len(texts) - 1)):
        second = stretches[at + 1].introduction
        is_listed = not texts[at] and turn.message[ends[at]].key in turn.language.naming.joins_names
        shared = (shared or _said_of_both(turn, second.name, ends[at + 1])) if second and is_listed else ""
        texts[at] = texts[at] or shared
    return texts


def _said_of_both(turn: Turn, second: Mention, last: int) -> str:
    """The "came to tea" of "Mel and her son Leo came to tea, he's coeliac". An aside after the name is his alone."""
    message, language, first = turn.message, turn.language, second.last
    if first >= last or message[first].gap != " " or message.keys[first] in language.statements.relatives:
        return ""
    of_one = {*language.statements.is_contracted, *language.statements.relatives, message.keys[second.first]}
    ends = (
        _joiner_before(turn, at)
        for at in range(first + 1, last)
        if not of_one.isdisjoint({message.keys[at], message.keys[at].removesuffix(language.naming.bare_possessive)})
        or any(mark in message[at].gap for mark in (*_SENTENCE_ENDS, "("))
    )
    end = next(ends, last)
    return message.span(first, end) if end > first else ""


def _text_of(turn: Turn, stretch: _Stretch, last: int) -> str:
    message = turn.message
    end = message[last].start if last < len(message) else len(message.text)
    name = stretch.introduction.name if stretch.introduction else stretch.names[0]
    opens = stretch.introduction or (name.first == stretch.first and len(stretch.names) == 1)
    start = len(message.text.rstrip()) - len(message.after(name.end)) if opens else message[stretch.first].start
    text = message.text[start:end].strip()
    return text if last == len(message) else text.rstrip(",;-–—•* \n")


class Choices:
    """Who each name means. A doubt is asked about, and the same words are then read again with the answer."""

    def __init__(self, turn: Turn, command: InWords) -> None:
        self._turn, self._command, self._unused = turn, command, list(command.chosen)

    def who(self, name: Mention) -> Who:
        who = who_is(name)
        if name.match is Match.UNKNOWN and name.first in {one.first for one in _newcomers(self._turn)}:
            return self._asked(name) if needs_asking(self._turn, name.typed) else New(name.typed)
        return who if isinstance(who, Found | Me) else self._asked(name)

    def introduced(self, meeting: Introduction, whose: Who) -> Who:
        turn, name = self._turn, meeting.name
        person = turn.view.person(whose.person_id) if isinstance(whose, Found) else None
        linked = {link.far_end(person.id) for link in turn.view.card(person).links} if person else set()
        theirs = [one for one in name.people if one.id in linked]
        if len(theirs) == 1 or (len(name.people) == 1 and name.last > name.first + 1):
            return found((theirs or name.people)[0])
        return self._asked(replace(name, match=Match.NAMESAKE)) if name.people else New(name.typed)

    def _asked(self, name: Mention) -> Who:
        turn, command, new = self._turn, self._command, New(name.typed)
        if chosen := next((one for one in self._unused if one in (new, *map(found, name.people))), None):
            self._unused.remove(chosen)
            return chosen
        choices = choices_among(turn, name.people, lambda who: replace(command, chosen=(*command.chosen, who)))
        if name.match is not Match.EXACT:
            choices.append(Choice(Said("save.new", name=name.typed), replace(command, chosen=(*command.chosen, new))))
        key = "who.which" if name.match is Match.EXACT else "who.namesake" if name.people else "save.start_a_card"
        lead = Said(key, name=name.typed, people=name.people, count=len(name.people))
        raise Interrupt(Outcome(Kind.QUESTION, lead, choices=choices))
