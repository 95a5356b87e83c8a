"""Who, where that is several: a list of names, a tag, a family, a relation, or those who fit."""

from collections.abc import Sequence

from ..language.topics import FOOD_MATTERS, Topic
from ..model.access import Right
from ..model.records import Person
from ..model.value import Value
from ..notebook.turn import Turn
from ..reading.names import Joint, list_from
from ..reading.terms import terms_in
from .doubts import checked_for_surname, close_at, unknown_at
from .groups import Described, Group, GroupReader, described_at
from .subject import asks_about_anyone, known_names, subject_of
from .who import Match, Mention, mention_at

_FIRST_WORDS, _LATEST_LINES = 400, 60


Member = Group | Described | Mention


class Circle(Value):
    members: Sequence[Member]
    """In the order of the words."""

    @property
    def first(self) -> int:
        return self.members[0].first

    @property
    def last(self) -> int:
        return self.members[-1].last


def names_one_alone(turn: Turn) -> bool:
    """As most questions do: one name opens it, and nothing after that could list anyone or leave anyone out."""
    message, language, names = turn.message, turn.language, list(known_names(turn, 0))
    if len(names) != 1 or not names[0].people or names[0].possessive or asks_about_anyone(turn, 0):
        return False
    opening, rest = message.keys[: names[0].first], message.words[names[0].last :]
    is_opened = all(key in language.grammar.question_words or key in language.grammar.auxiliaries for key in opening)
    naming, asking = language.naming, language.asking
    lists = naming.joins_names, language.grammar.mine, asking.loosely_a_family, asking.brings_along
    lists_nobody = all(word.gap == " " for word in rest) and all(x.isdisjoint(message.keys) for x in lists)
    return is_opened and lists_nobody and left_out_in(turn) is None


def circle_in(turn: Turn, *, or_a_relation: bool = False) -> Circle | None:
    """None where the message is about one person or one relation, or about nobody."""
    reader = _CircleReader(turn)
    for index in range(min(len(turn.message), _FIRST_WORDS)):
        if not reader.may_open_one(index) or (first := reader.member_at(index, is_listed=False)) is None:
            continue
        members = reader.list_from(first)
        if isinstance(first, Group) and first.is_a_relation:
            is_several = or_a_relation or reader.groups.asks_of_each(first)
        else:
            is_several = not (isinstance(first, Mention) or reader.names_others(first))
        if len(members) > 1 or is_several:
            return Circle([reader.groups.with_its_head(x) if isinstance(x, Group) else x for x in members])
        if isinstance(first, Mention) and first.people:
            return None
    return _those_just_shown(turn)


def _those_just_shown(turn: Turn) -> Circle | None:
    """After "Mel and Sam are coming", for "what can't they eat?"."""
    message, shown = turn.message, turn.people_just_shown()
    at = message.find(turn.language.grammar.third_person_plural, 0)
    if len(shown) < 2 or at >= len(message):
        return None
    is_of_others = asks_about_anyone(turn, 0) or subject_of(turn, 0) is not None
    return None if is_of_others else Circle([Group(at, at + 1, shown)])


def everyone_in(turn: Turn) -> list[Person]:
    """Whoever any of its words stand for, in a list or not: "Mel is bringing Sam", "Mel and the kids", "Mel's lot".

    Not Sam in "Sam's cat" or "the cake that Sam made".
    """
    reader, message, language = _CircleReader(turn), turn.message, turn.language
    members, index = list[Member](), 0
    while index < min(len(message), _FIRST_WORDS):
        theirs = reader.groups.meant_after([person for one in members for person in one.people], index)
        if member := theirs or reader.member_at(index, is_listed=index == 0):
            members.append(member)
        index = member.last if member else index + 1

    def is_a_guest(name: Mention) -> bool:
        return len(name.people) == 1 and not (name.possessive or language.is_past_form(message[name.last].key))

    guests = (one for one in members if not isinstance(one, Mention) or is_a_guest(one))
    children = (child for one in members for child in reader.groups.children_meant(one.first))
    return list(dict.fromkeys([*(person for one in guests for person in reader.groups.loosely(one)), *children]))


def circle_at(turn: Turn, index: int) -> Circle | None:
    """For a verb that is surely followed by people. None for names alone, which any tag may follow."""
    reader = _CircleReader(turn)
    members = reader.list_from(first) if (first := reader.member_at(index, is_listed=True)) else []
    others = (one for one in members if not isinstance(one, Mention))
    return Circle(members) if any(one is first or not (isinstance(one, Group) and one.tag) for one in others) else None


def left_out_in(turn: Turn) -> tuple[int, Circle] | None:
    """Those whom "apart from Sam and Mel" leaves out, and the index at which that starts.

    Straight after a group, so does "not" or "without".
    """
    message, words = turn.message, turn.language.asking
    for index in (at for at, key in enumerate(message.keys[:_FIRST_WORDS]) if key in words.may_leave_out):
        start = index - (message[index - 1].key in turn.language.grammar.conjunctions)
        past, weakly = message.past(index, words.leaves_out), message.past(index, words.excludes)
        past = weakly if past == index < weakly and _ends_a_group(turn, start) else past
        if past == index or _is_a_thing(turn, first := message.past(past, words.leads_to_a_circle)):
            continue
        reader = _CircleReader(turn)
        member = reader.member_at(first, is_listed=True)
        members = reader.list_from(member) if member and (member.people or isinstance(member, Described)) else []
        if members and not message[members[-1].last - 1].possessive:
            return start, Circle(members)
    return None


def _ends_a_group(turn: Turn, index: int) -> bool:
    circle = circle_in(turn.saying(turn.message.span(0, index)), or_a_relation=True) if index else None
    return circle is not None and circle.last == index and not isinstance(circle.members[0], Mention)


def _is_a_thing(turn: Turn, index: int) -> bool:
    """As in "allergies other than ginger" and "been to Rome but not Florence", whoever is called so."""
    message, language = turn.message, turn.language
    name = mention_at(turn, index, leading=False)
    phrase = language.phrase_at(message.keys, index)[1]
    if name is None or phrase is None or name.last > index + 1:
        return False
    terms = terms_in(message.words, message.keys, language, asking=False)
    places = sum(Topic.PLACE in term.topics for term in terms)
    is_a_place = Topic.PLACE in language.topics.closure(phrase.names | phrase.proper_names)
    return places > 1 if is_a_place else bool(phrase.names) and not message[index].capitalised


class _CircleReader:
    def __init__(self, turn: Turn) -> None:
        self._turn, self._message, self._language = turn, turn.message, turn.language
        self._words = turn.language.asking
        self._known = {name.first: name for name in known_names(turn, 0)}
        self.groups = GroupReader(turn, self._known)

    def may_open_one(self, index: int) -> bool:
        grammar, key = self._language.grammar, self._message.keys[index]
        return index in self._known or not (key in grammar.question_words or key in grammar.be)

    def names_others(self, group: Member) -> bool:
        """Then the tag is only a word: "does Mel sing in the choir?"."""
        return any(not group.first <= first < group.last for first in self._known)

    def list_from(self, first: Member) -> list[Member]:
        members = list_from(first, self._message, self._language, self._following, self._are_plainly_listed)
        members = self._with_shared_relatives(members)
        known = [person for one in members for person in one.people]
        if any(isinstance(one, Described) for one in members):
            return members
        if known and members[1:] and self.groups.concerns(first.first, members[-1].last) & FOOD_MATTERS:
            return members  # for a cook, every name in a list counts, with a card or without
        return members if known and not any(self._is_in_their_lines(one, known) for one in members) else [first]

    def _following(self, before: Member, joint: Joint) -> Member | None:
        """After "Mel's", only another name can follow, or "Sam's kids"."""
        theirs = self.groups.theirs_at(joint.next, before) if joint.closes else None
        following = theirs or self.member_at(joint.next, is_listed=joint.closes or joint.has_a_comma)
        is_possessive = isinstance(before, Mention) and before.possessive
        is_named = isinstance(following, Mention) or (isinstance(following, Group) and following.first in self._known)
        return None if is_possessive and not (joint.is_a_word and is_named) else following

    def _with_shared_relatives(self, members: list[Member]) -> list[Member]:
        """In "Gloria and Ruth's husbands", the last word may be said of both."""
        *others, last = members
        if not (others and isinstance(last, Group) and last.whose and all(isinstance(x, Mention) for x in others)):
            return members
        return [*others, self.groups.also_of(last, [person for one in others for person in one.people])]

    def member_at(self, index: int, *, is_listed: bool) -> Member | None:
        if group := self.groups.relatives_at(index) or self.groups.own_relatives_at(index):
            return group
        is_a_family = self._message[index + 1].key in self._words.names_a_family and not self._message[index].possessive
        if is_a_family and self._turn.caller.may(Right.SEARCH) and (family := self.groups.family_at(index)):
            return family
        naming, key, after = self._language.naming, self._message[index].key, self._message[index + 1].key
        is_in_a_list = is_listed or (key in naming.speaker_in_a_list and after in naming.joins_names)  # "me and Mel"
        if name := self._known.get(index) or (mention_at(self._turn, index, leading=False) if is_in_a_list else None):
            if name.match is Match.OWNER and (name.possessive or not name.people):
                return None
            return name if name.last in self._known else checked_for_surname(self._turn, name)
        if self._turn.caller.may(Right.SEARCH) and (several := self._several_at(index, is_listed=is_listed)):
            return several
        return self._stranger_at(index, is_listed=is_listed)

    def _several_at(self, index: int, *, is_listed: bool) -> Member | None:
        if group := self.groups.family_at(index, is_listed=is_listed) or self.groups.tag_at(index, is_listed=is_listed):
            return group
        if (described := described_at(self._turn, index, is_listed=is_listed)) is None:
            return None
        # "Everyone in the Cohen family" is that family.
        at = self._message.past(index, self._words.all_of_them) + 1
        is_a_group = at > index + 1 and (
            self.groups.relatives_at(at) or self.groups.family_at(at) or self.groups.tag_at(at, is_listed=True)
        )
        return None if is_a_group else described

    def _are_plainly_listed(self, members: Sequence[Member]) -> bool:
        """As "Mel, Sam" and "Mel Sam birthdays" are with no "and", if all are known."""
        is_possessive = self._message[members[-1].last - 1].possessive
        after = self._message[members[-1].last].key
        has_each_one = self._language.is_detail(after) and self._language.is_plural(after)
        is_set_off = len(members) > 2 or "," in self._message[members[-1].first].gap or has_each_one
        return is_set_off and all(one.people for one in members) and not is_possessive

    def _is_in_their_lines(self, member: Member, known: Sequence[Person]) -> bool:
        """In "why did Mel and Freya split up?", a Freya with no card is a part of the question about Mel."""
        if member.people or len(known) > 1:
            return False
        lines = self._turn.view.card(known[0]).current[-_LATEST_LINES:]
        return any(self._message[member.first].key in self._turn.read(line).message.keys for line in lines)

    def _stranger_at(self, index: int, *, is_listed: bool) -> Mention | None:
        """An unknown name counts only beside another, so that it is never dropped from a list."""
        word, language, after = self._message[index], self._language, self._message[index + 1]
        opens_a_list = after.key in language.naming.joins_names or after.gap.strip() in (",", "&")
        if not (is_listed or opens_a_list) or not word.key.isalpha() or language.is_small(word.key):
            return None
        is_a_name = language.is_name_like(word.key) and (word.capitalised or is_listed or not language.knows(word.key))
        is_placed_as_one = is_listed or word.capitalised or index > 0
        if not (is_a_name and is_placed_as_one) or language.naming.unlike_a_name.match(word.key):
            return None
        return close_at(self._turn, index, leading=False) or unknown_at(self._turn, index)
