"""Words that stand for several people at once: a relation, a family, a tag or a description."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..language.language import Language
from ..language.topics import Topic, Trait
from ..model.access import Right
from ..model.records import Person, State
from ..model.value import Value
from ..notebook.turn import Turn
from ..reading.name_keys import Key
from ..reading.question_reader import read_question
from ..reading.terms import terms_in
from ..text.message import Message
from ..text.words import Word
from .kin import Kin, Relative
from .subject import asks_about_anyone
from .who import Mention, mention_at

_LONGEST_TAG, _LARGEST_FAMILY, _MOST_READ = 4, 20, 60
_KINDS_OF_PEOPLE = frozenset({Topic.OCCUPATION, Topic.DIET})


class Described(Value):
    """Words that stand for whoever fits them: "the nurses in Exeter", "everyone at Acme"."""

    first: int
    last: int
    conditions: Sequence[Word]
    people: Sequence[Person] = ()
    """Nobody yet, since only their lines can tell."""


def described_at(turn: Turn, index: int, *, is_listed: bool) -> Described | None:
    """In "who are the nurses?" and "nurses in Exeter" they are what is asked for, and so are none."""
    message, language, words = turn.message, turn.language, turn.language.asking
    if (past_all := message.past(index, words.all_of_them)) > index:
        first = head = past_all
    elif (head := past_a_kind(message, first := message.past(index, words.leads_to_a_kind), language)) == first:
        return None
    is_whose = message[index - 1].key in words.leads_to_whose and _follows_a_detail(message, index, language)
    last = head
    if message[head].key in words.leads_to_a_place or message[head].key in language.statements.relatives:
        last = len(message) if is_whose else _end_of_the_subject(message, head, language)
    described = Described(index, last, message.words[first:last])
    is_meant = is_whose or is_listed or _is_asked_of(message, described, language, is_a_kind=head > first)
    return described if is_meant and described.conditions else None


def _follows_a_detail(message: Message, index: int, language: Language) -> bool:
    """Anything to do with food or health counts as one: "dietary requirements for everyone at Acme"."""
    terms = terms_in(message.words[:index], message.keys[:index], language, asking=True)
    is_bodily = any(not term.topics.isdisjoint({Trait.BODILY, Topic.CANNOT_EAT}) for term in terms)
    return is_bodily or any(language.is_detail_phrase(message.keys, at) for at in range(index))


def _is_asked_of(message: Message, words: Described, language: Language, *, is_a_kind: bool) -> bool:
    first, after = words.first, message[words.last].key
    has_an_article = is_a_kind and message[first] != words.conditions[0]
    # "where do the vegans live?", "are the vegans coming?"
    is_asked = not language.grammar.question_words.isdisjoint(message.keys[:first]) or (first == 1 and has_an_article)
    is_a_subject = is_asked and message[first - 1].key in language.grammar.auxiliaries
    # "vegans addresses"
    is_a_heading = first == 0 and language.is_detail_phrase(message.keys, words.last) and not language.is_verb(after)
    opens_a_list = has_an_article and after in language.naming.joins_names
    return bool(after) and (is_a_subject or is_a_heading or opens_a_list or message[words.last - 1].possessive)


def past_a_kind(message: Message, first: int, language: Language) -> int:
    """The index past "vegans" or "head teachers", or else `first`. One of them counts only with a place."""
    last, phrase = language.phrase_at(message.keys, first)
    if phrase is None or _KINDS_OF_PEOPLE.isdisjoint(language.topics.closure(phrase.names)):
        return first
    is_placed = message[last].key in language.asking.leads_to_a_place
    is_plural = language.is_plural(message[last - 1].key)
    return last if (is_plural or is_placed) and not language.topics.has_a_detail(phrase.names) else first


def _end_of_the_subject(message: Message, joint: int, language: Language) -> int:
    """Where the question goes on after "at Acme" or "who play chess"."""
    start = joint + 2 + (message[joint].key in language.statements.relatives and len(message) > joint + 3)
    rest = enumerate(message.keys[start:], start)
    goes_on = (at for at, key in rest if language.is_verb(key) or language.is_detail(key) or message[at - 1].possessive)
    return next(goes_on, len(message))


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
    inferred: Sequence[Relative] = ()
    """Those of the people whom no one link or surname puts in it."""


class GroupReader:
    def __init__(self, turn: Turn, known: Mapping[int, Mention]) -> None:
        """`known` has the names in the message, by the index of their first word."""
        self._turn, self._message, self._language = turn, turn.message, turn.language
        self._words, self._known = turn.language.asking, known

    def relatives_at(self, index: int) -> Group | None:
        """As "my parents" and "Mel's kids" are."""
        whose = self._known.get(index)
        if self._message[index].key in self._language.grammar.mine:
            whose = mention_at(self._turn, index, leading=False)
        if whose is None or not whose.possessive:
            return None
        last = self._language.relation_at(self._message.keys, whose.last)
        is_unlinked = last is not None and len(whose.people) < 2 and self._follows_anyone(index)
        nobody = Group(index, last or index, (), is_a_relation=True, whose=whose.people) if is_unlinked else None
        return self._related_to(whose.people, index, whose.last) or nobody

    def own_relatives_at(self, index: int) -> Group | None:
        """Where nobody else is named, "the kids" and "the grandchildren" are the owner's."""
        message, language, turn = self._message, self._language, self._turn
        first = message.past(index, language.statements.definite)
        # A message may leave out its first "the": "in-laws coming for lunch, anything they can't eat?"
        last = language.relation_at(message.keys, first) if first > index or self._opens_a_sentence(index) else None
        if not (last and language.is_plural(message[last - 1].key)):
            return None
        is_described = asks_about_anyone(turn, 0) and not self._follows_anyone(index)  # "who has the kids?"
        if self._known or not turn.caller.me_is_the_owner or is_described:
            return None
        is_a_tag = turn.view.people_with(Key.TAG + message.tag(first, first + 1), 1)
        if is_a_tag and Topic.FAMILY in language.topics_of([message[first].key]):
            return None
        group = self._related_to(turn.view.people_with(Key.OWNER), index, first, may_own=True)
        return group and replace(group, is_a_relation=False)

    def _opens_a_sentence(self, index: int) -> bool:
        """Just after a reply about Mel, "kids coming too, what can't they eat?" may be about hers."""
        points_back = not self._language.grammar.third_person.isdisjoint(self._message.keys)
        return index == 0 and points_back and not self._turn.people_just_shown()

    def _follows_anyone(self, index: int) -> bool:
        before, words = self._message[index - 1].key, self._words
        return before in words.leads_to_a_place and self._message[index - 2].key in words.stands_for_anyone

    def theirs_at(self, index: int, before: Group | Described | Mention) -> Group | None:
        """As "her husband" is in "Hana and her husband", and "nephews" in "my nieces and nephews"."""
        if isinstance(before, Group) and (shared := self._related_to(before.whose, index, index)):
            return shared
        grammar, key = self._language.grammar, self._message[index].key
        points_back = key in grammar.possessives and key in grammar.third_person
        return self._related_to(before.people, index, index + 1, may_own=True) if points_back else None

    def meant_after(self, named: Sequence[Person], index: int) -> Group | None:
        """More loosely: "with her husband", "and their partners", "plus kids", and the "lot" of "Mel's lot"."""
        message, lists, heads = self._message, self._language.statements, named[:_LARGEST_FAMILY]
        if heads and message[index].key in self._words.loosely_a_family:
            return Group(index, index + 1, heads, is_a_family=True)
        first = message.past(index, lists.theirs | lists.definite)
        is_brought = message[index].key in lists.theirs or message[index - 1].key in self._words.brings_along
        groups = [x for head in (heads if is_brought else ()) if (x := self._related_to([head], index, first))]
        return Group(index, groups[0].last, [one for group in groups for one in group.people]) if groups else None

    def children_meant(self, index: int) -> list[Person]:
        """For "Anna's kids", those of her household, whichever parent's card they are linked to."""
        whose, message = self._known.get(index), self._message
        last = self._language.relation_at(message.keys, whose.last) if whose and whose.possessive else None
        if not (whose and last and len(whose.people) == 1 and self._language.is_plural(message.keys[last - 1])):
            return []
        is_of_children = Topic.CHILD in self._language.names_in(message.keys[whose.last : last])
        return [one.person for one in Kin(self._turn).children_at_home(whose.people[0])] if is_of_children else []

    def loosely(self, member: Group | Described | Mention) -> list[Person]:
        """With a family's partners and children whatever their surnames, and whoever "is in the choir" untagged."""
        heads = [*member.whose, *member.people] if isinstance(member, Group) and member.is_a_family else []
        others = [one.person for head in heads[:_LARGEST_FAMILY] for one in Kin(self._turn).household_of(head)]
        others += self._said_to_be_in(member.tag) if isinstance(member, Group) and member.tag else []
        return [*member.people, *(person for person in others if not person.is_owner)]

    def _said_to_be_in(self, tag: str) -> list[Person]:
        turn, joins = self._turn, self._words.joins_a_group
        hits = turn.view.lines_with([{stem} for stem in self._language.stems_in(tag)])[-_MOST_READ:]
        said = ((person, turn.read(line).message.key(0)) for person, line in hits if line.state is State.CURRENT)
        return [
            person
            for person, keys in said
            if (found := joins.match(keys)) and keys[found.end() :].lstrip().startswith(tag)
        ]

    def also_of(self, relatives: Group, others: Sequence[Person]) -> Group:
        """With the same relatives of these people, where its word is a plural."""
        keys = self._message.keys
        starts = range(relatives.first + 1, relatives.last)
        first = next((at for at in starts if self._language.relation_at(keys, at) == relatives.last), None)
        if first is None or not self._language.is_plural(keys[relatives.last - 1]):
            return relatives
        theirs = filter(None, (self._related_to([one], relatives.first, first) for one in others))
        return replace(relatives, people=[*(x for group in theirs for x in group.people), *relatives.people])

    def _related_to(self, whose: Sequence[Person], index: int, first: int, *, may_own: bool = False) -> Group | None:
        message, last = self._message, self._language.relation_at(self._message.keys, first)
        if len(whose) != 1 or last is None or (message[last - 1].possessive and not may_own):
            return None
        relation = slice(first, last)
        wanted = terms_in(message.words[relation], message.keys[relation], self._language, asking=False)[0]
        kin, is_a_family = Kin(self._turn), message[last - 1].key in self._words.names_a_family
        relatives = [*kin.relatives(whose[0], wanted), *(kin.through_children(whose[0]) if is_a_family else ())]
        if not relatives:
            return None
        # "My housemates" are also whoever is tagged so. Those tagged "parents" may be anyone's.
        may_list = (
            whose[0].is_owner
            and (is_a_family or Topic.FAMILY not in wanted.topics)
            and self._turn.caller.may(Right.SEARCH)
        )
        tag = message.tag(first, last)
        tagged = self._turn.view.people_with(Key.TAG + tag) if may_list else ()
        people = list(dict.fromkeys([*(one.person for one in relatives), *tagged]))
        linked = {one.person for one in relatives if len(one.path) == 1}
        inferred = [one for one in relatives if one.person not in linked]
        return Group(index, last, people, not tagged, whose=whose, is_a_family=is_a_family, inferred=inferred)

    def family_at(self, index: int, *, is_listed: bool = False) -> Group | None:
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
        is_of_several = (is_listed or len(people) > 1) and not language.is_detail_phrase(message.keys, last)
        is_a_family = at > index or last > at + 1 or is_of_several
        if not people or not is_a_family:
            return None
        others = self._without_the_surname(people)
        everyone = list(dict.fromkeys([*people, *(one.person for one in others)]))
        return Group(index, last, everyone, is_a_family=True, inferred=others)

    def _without_the_surname(self, people: Sequence[Person]) -> list[Relative]:
        """A partner or a child is often saved by a given name alone, and is then one of the family."""
        kin = Kin(self._turn)
        near = (one for person in people[:_LARGEST_FAMILY] for one in kin.household_of(person))
        return [one for one in near if " " not in one.person.name and not one.person.is_owner]

    def tag_at(self, index: int, *, is_listed: bool) -> Group | None:
        message, words = self._message, self._words
        marked = message.past(index, words.marks_a_tag)
        first = message.past(marked, words.points_to_one)
        ending = self._language.naming.bare_possessive
        if not self._turn.everything.keys_starting(Key.TAG + message[first].key.removesuffix(ending), 1):
            return None
        for end in range(min(first + _LONGEST_TAG, len(message)), first, -1):
            tag = message.tag(first, end)
            if first and not self._turn.view.people_with(Key.TAG + tag, 1):
                tag = tag.removesuffix(ending)  # "the choirs birthdays", "my customers"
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

    def asks_of_each(self, relatives: Group) -> bool:
        """As "does anyone in my family ski?" does, and any question about what a family may eat."""
        is_of_health = relatives.is_a_family and bool(self.concerns(relatives.first, relatives.last))
        return self._follows_anyone(relatives.first) or is_of_health

    def concerns(self, first: int, last: int) -> frozenset[str]:
        """What of health is asked about the people whom these words stand for."""
        words = self._message.words
        return read_question(words[:first], words[last:], self._language, self._turn.today).concerns

    def with_its_head(self, group: Group) -> Group:
        """Where something is asked of Mel's family, it is asked of Mel too."""
        if not group.is_a_family:
            return group
        is_asked_of = group.last < len(self._message) or not asks_about_anyone(self._turn, 0)
        heads = [person for person in group.whose if is_asked_of and not person.is_owner]
        return replace(group, people=[*heads, *group.people])
