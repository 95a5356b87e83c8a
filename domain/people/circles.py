"""Who, where that is several: a list of names, a tag, a family, a relation, or those who fit."""

from collections.abc import Sequence
from dataclasses import replace

from ..language.topics import Topic
from ..model.access import Right
from ..model.limits import check_people
from ..model.records import Person
from ..model.value import Value
from ..notebook.turn import Turn
from ..reading.name_keys import Key
from ..reading.question_reader import read_question
from ..reading.terms import terms_in
from .described import Described, described_at
from .doubts import checked_for_surname, close_at, unknown_at
from .kin import Kin
from .subject import asks_about_anyone, known_names
from .who import Match, Mention, mention_at

_LONGEST_TAG, _FIRST_WORDS, _LATEST_LINES = 4, 400, 60
_JOINING_SIGNS = ("&", "+", "/")


class Group(Value):
    """Words that stand for people with no doubt about who."""

    first: int
    last: int
    people: Sequence[Person]
    is_a_relation: bool = False
    tag: str = ""
    whose: Sequence[Person] = ()
    """The one whose relatives they are."""
    is_a_family: bool = False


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


def circle_in(turn: Turn, *, or_a_relation: bool = False) -> Circle | None:
    """None where the message is about one person or one relation, or about nobody."""
    reader = _CircleReader(turn)
    for index in range(min(len(turn.message), _FIRST_WORDS)):
        if (first := reader.member_at(index, is_listed=False)) is None:
            continue
        members = reader.list_from(first)
        if isinstance(first, Group) and first.is_a_relation:
            is_several = or_a_relation or reader.asks_of_each(first)
        else:
            is_several = not (isinstance(first, Mention) or reader.names_others(first))
        if len(members) > 1 or is_several:
            return Circle([reader.with_its_head(one) for one in members])
        if isinstance(first, Mention) and first.people:
            return None
    return None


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

    def names_others(self, group: Member) -> bool:
        """Then the tag is only a word: "does Mel sing in the choir?"."""
        return any(not group.first <= first < group.last for first in self._known)

    def asks_of_each(self, relatives: Group) -> bool:
        """As "does anyone in my family ski?" does, and any question about what a family may eat."""
        message, first = self._message, relatives.first
        if self._follows_anyone(first):
            return True
        if not relatives.is_a_family:
            return False
        return bool(
            read_question(
                message.words[:first], message.words[relatives.last :], self._language, self._turn.today
            ).concerns
        )

    def with_its_head(self, member: Member) -> Member:
        """Where something is asked of Mel's family, it is asked of Mel too."""
        if not isinstance(member, Group) or not member.is_a_family:
            return member
        is_asked_of = member.last < len(self._message) or not asks_about_anyone(self._turn, 0)
        heads = [person for person in member.whose if is_asked_of and not person.is_owner]
        return replace(member, people=[*heads, *member.people])

    def list_from(self, first: Member) -> list[Member]:
        """A comma alone may make no list, as in "Mel, Sam's sister"."""
        members, closed = [first], 1
        while (index := members[-1].last) < len(self._message):
            check_people(len(members))
            gap = self._message[index].gap.strip(' "“”')
            is_a_word = self._message[index].key in self._language.naming.joins_names
            is_possessive = isinstance(members[-1], Mention) and members[-1].possessive
            if gap not in ("", ",", *_JOINING_SIGNS) or (is_possessive and not is_a_word):
                break
            is_joined = is_a_word or gap in _JOINING_SIGNS
            theirs = self._theirs_at(index + is_a_word, members[-1]) if is_joined else None
            following = theirs or self.member_at(index + is_a_word, is_listed=is_joined or gap == ",")
            if following is None or (is_possessive and not isinstance(following, Mention)):
                break
            members.append(following)
            closed = len(members) if is_joined or self._are_plainly_listed(members) else closed
        members = members[:closed]
        known = [person for one in members for person in one.people]
        if any(isinstance(one, Described) for one in members):
            return members
        return members if known and not any(self._is_in_their_lines(one, known) for one in members) else [first]

    def member_at(self, index: int, *, is_listed: bool) -> Member | None:
        if group := self._relatives_at(index) or self._own_relatives_at(index):
            return group
        if name := self._known.get(index) or (mention_at(self._turn, index, leading=False) if is_listed else None):
            if name.match is Match.OWNER and (name.possessive or not name.people):
                return None
            return name if name.last in self._known else checked_for_surname(self._turn, name)
        if self._turn.caller.may(Right.SEARCH) and (several := self._several_at(index, is_listed=is_listed)):
            return several
        return self._stranger_at(index, is_listed=is_listed)

    def _several_at(self, index: int, *, is_listed: bool) -> Member | None:
        if group := self._family_at(index) or self._tag_at(index, is_listed=is_listed):
            return group
        if (described := described_at(self._turn, index, is_listed=is_listed)) is None:
            return None
        # "Everyone in the Cohen family" is that family.
        at = self._message.past(index, self._words.all_of_them) + 1
        is_a_group = at > index + 1 and (
            self._relatives_at(at) or self._family_at(at) or self._tag_at(at, is_listed=True)
        )
        return None if is_a_group else described

    def _are_plainly_listed(self, members: Sequence[Member]) -> bool:
        """As "Mel, Sam" and "Mel Sam birthdays" are with no "and", if all are known."""
        is_possessive = self._message[members[-1].last - 1].possessive
        after = self._message[members[-1].last].key
        has_each_one = self._language.is_detail(after) and self._language.questions.plural.match(after) is not None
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

    def _relatives_at(self, index: int) -> Group | None:
        """As "my parents" and "Mel's kids" are."""
        whose = self._known.get(index)
        if self._message[index].key in self._language.naming.speaker_as_owner:
            whose = mention_at(self._turn, index, leading=False)
        if whose is None or not whose.possessive:
            return None
        last = self._language.relation_at(self._message.keys, whose.last)
        is_unlinked = last is not None and len(whose.people) < 2 and self._follows_anyone(index)
        nobody = Group(index, last or index, (), is_a_relation=True, whose=whose.people) if is_unlinked else None
        return self._related_to(whose.people, index, whose.last) or nobody

    def _own_relatives_at(self, index: int) -> Group | None:
        """Where nobody else is named, "the kids" and "the grandchildren" are the owner's."""
        message, language, turn = self._message, self._language, self._turn
        is_plural = message[index].key in language.statements.definite and language.questions.plural.match(
            message[index + 1].key
        )
        if not is_plural or self._known or not turn.caller.me_is_the_owner or asks_about_anyone(turn, 0):
            return None
        group = self._related_to(turn.view.people_with(Key.OWNER), index, index + 1, may_own=True)
        return group and replace(group, is_a_relation=False)

    def _follows_anyone(self, index: int) -> bool:
        before, words = self._message[index - 1].key, self._words
        return before in words.leads_to_a_place and self._message[index - 2].key in words.stands_for_anyone

    def _theirs_at(self, index: int, before: Member) -> Group | None:
        """As "her husband" is in "Hana and her husband", and "nephews" in "my nieces and nephews"."""
        if isinstance(before, Group) and (shared := self._related_to(before.whose, index, index)):
            return shared
        grammar, key = self._language.grammar, self._message[index].key
        points_back = key in grammar.possessives and key in grammar.third_person
        return self._related_to(before.people, index, index + 1, may_own=True) if points_back else None

    def _related_to(self, whose: Sequence[Person], index: int, first: int, *, may_own: bool = False) -> Group | None:
        message, last = self._message, self._language.relation_at(self._message.keys, first)
        if len(whose) != 1 or last is None or (message[last - 1].possessive and not may_own):
            return None
        relation = slice(first, last)
        wanted = terms_in(message.words[relation], message.keys[relation], self._language, asking=False)[0]
        kin, is_a_family = Kin(self._turn), message[last - 1].key in self._words.names_a_family
        people = [one.person for one in kin.relatives(whose[0], wanted)]
        people += kin.through_children(whose[0]) if is_a_family else []
        # "My housemates" are also whoever is tagged so.
        may_list = whose[0].is_owner and self._turn.caller.may(Right.SEARCH)
        tag = message.tag(first, last)
        tagged = self._turn.view.people_with(Key.TAG + tag) if may_list else ()
        everyone = list(dict.fromkeys([*people, *tagged]))
        return (
            Group(index, last, everyone, is_a_relation=not tagged, whose=whose, is_a_family=is_a_family)
            if people
            else None
        )

    def _family_at(self, index: int) -> Group | None:
        """As "the Cohens", "the Joneses" and "the Cohen family" are."""
        message, language = self._message, self._language
        at = message.past(index, language.statements.definite)
        key, last = message[at].key, message.past(at + 1, self._words.names_a_family)
        is_marked = message[at].capitalised or last > at + 1
        if not key or (at == index and language.knows(key)) or (not is_marked and language.is_detail(key)):
            return None
        without_an_ending = [key.removesuffix(x) for x in sorted(self._words.family_endings) if key.endswith(x)]
        surnames = [key] if last > at + 1 else without_an_ending
        surnames += [key] if last == at + 1 and at > index and message[at].possessive else []  # "the Cohen's"
        people = [person for surname in surnames for person in self._turn.view.people_with(Key.SURNAME + surname)]
        # Without "the", "Smiths dog" is one Smith's.
        is_a_family = at > index or (len(people) > 1 and not language.is_detail_phrase(message.keys, last))
        return Group(index, last, people, is_a_family=True) if people and is_a_family else None

    def _tag_at(self, index: int, *, is_listed: bool) -> Group | None:
        message, words = self._message, self._words
        marked = message.past(index, words.marks_a_tag)
        first = message.past(marked, words.points_to_one)
        ending = self._language.naming.bare_possessive
        if not self._turn.everything.keys_starting(Key.TAG + message[first].key.removesuffix(ending), 1):
            return None
        for end in range(min(first + _LONGEST_TAG, len(message)), first, -1):
            tag, may_own = message.tag(first, end), first > marked and end < len(message)
            if may_own and not self._turn.view.people_with(Key.TAG + tag, 1):
                tag = tag.removesuffix(ending)  # "the choirs birthdays"
            if people := self._turn.view.people_with(Key.TAG + tag):
                last = message.past(end, self._language.typing.names_a_list | words.follows_a_tag)
                is_one_of_two = message[index - 1].key in self._language.questions.takes_in_each
                is_meant = marked > index or is_listed or is_one_of_two or self._is_used_as_a_tag(index, last)
                return Group(index, last, people, tag=tag) if is_meant else None
        return None

    def _is_used_as_a_tag(self, first: int, last: int) -> bool:
        """A tag may be any word. In "who works in marketing?" and "who is vegan?" it is only that."""
        message, language, before = self._message, self._language, self._message[first - 1].key
        if first == 0:
            return not language.is_finite_verb(message[last].key) or message[first].key in self._words.points_to_one
        if not asks_about_anyone(self._turn, 0) and not self._words.asks_how_many.match(message.key(0)):
            is_marked = message[last - 1].key in self._words.follows_a_tag
            return is_marked or before in self._words.leads_to_a_circle or before in language.grammar.auxiliaries
        earlier = message[first - 2].key
        if before in self._words.leads_to_a_circle and before not in language.typing.leads_to_whom:
            is_a_place = Topic.PLACE in language.topics_of(message.keys[first:last])
            is_of_anyone = language.is_light(earlier) or earlier in self._words.stands_for_anyone
            return is_of_anyone or not (is_a_place or language.is_verb(earlier))
        return message[first].key in self._words.points_to_one and last == len(message) and language.is_small(before)
