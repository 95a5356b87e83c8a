"""Whom the clauses of one statement are about, where they say something lasting.

A name counts only if it is exact, and just one person could be meant.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from ..language.topics import Topic
from ..model.records import Person
from ..model.value import Value
from ..notebook.turn import Turn
from ..people.who import Match, called, linked_to_owner, mention_at
from ..reading.lasting import Lasting, gives_a_detail, how_lasting, is_of_home_life, is_passing
from ..reading.name_keys import Key, is_whole_name, name_words
from ..reading.names import Joint, list_from, role_phrase_at, surname_end
from ..reading.reader import Reading
from ..reading.ties import ONE_OF_MANY
from ..reading.verbs import is_a_main_verb
from .sincerity import past_lead_in

_LONGEST_LIST = 16
_AFTER_A_LABEL = re.compile(r"[:–—]|\s-\s")
_AROUND_AN_ASIDE = re.compile(r"[,()–—]|\s-+\s")
_LONGEST_ASIDE, _LONGEST_NAME, _LONGEST_ROLE, _LONGEST_SPEAKER = 10, 5, 3, 3


class Named(Value):
    """Words that stand for somebody, known or not."""

    last: int
    person: Person | None = None
    possessive: bool = False
    bare_name: str = ""
    """The key of a name of one word with nothing to confirm it, which might be a product's or another person's."""


class Subjects:
    """Reads `turn.message`."""

    def __init__(self, turn: Turn, *, is_agents_wording: bool) -> None:
        self._turn, self._message, self._is_agents_wording = turn, turn.message, is_agents_wording
        self._language, self._grammar, self._prose = turn.language, turn.language.grammar, turn.language.prose

    def listed_at(self, first: int) -> list[Named]:
        """One subject, or those of "Mel, Tom and my sister"."""

        def following(named: Named, joint: Joint) -> Named | None:
            is_listed = (
                (joint.closes or joint.has_a_comma) and not named.possessive and joint.next < first + _LONGEST_LIST
            )
            is_either = joint.is_a_word and self._message[joint.next - 1].key not in self._prose.adds
            return self._anyone_at(joint.next) if is_listed and not is_either else None

        return list_from(named, self._message, self._language, following) if (named := self._anyone_at(first)) else []

    def _anyone_at(self, first: int) -> Named | None:
        return self.one_at(first) or self._stranger_at(first)

    def one_at(self, first: int) -> Named | None:
        if (role := self._past_my(first)) == first:
            return self.name_at(first)
        if (last := self.past_role(role)) is None:
            return None
        message, language, linked = self._message, self._language, self._linked(role, last)
        head = message[last - 1]
        may_be_named = not head.possessive and message[last].gap.strip(" \n*_") in ("", ",", "(")
        if may_be_named and (named := self.name_at(last, among=linked) or self._stranger_at(last)):
            return replace(named, bare_name="")
        is_plain = language.relation_at(message.keys[:last], role) == last and not language.is_plural(head.key)
        is_one = len(linked) == 1 and is_plain and ONE_OF_MANY.isdisjoint(language.topics_of(message.keys[role:last]))
        return Named(last, linked[0] if is_one else None, head.possessive)

    def name_at(self, first: int, among: tuple[Person, ...] = ()) -> Named | None:
        message, word, grammar = self._message, self._message[first], self._grammar
        if word.key in grammar.small_words and not (word.key in grammar.names_among_small_words and word.capitalised):
            return None
        mention = mention_at(self._turn, first, leading=True)
        is_one_word = mention is None or mention.last == first + 1
        is_title = word.key in grammar.family_titles and not word.possessive and message[first + 1].gap == " "
        if is_title and is_one_word and (titled := self.name_at(first + 1)):
            return titled
        if mention is None or mention.match is not Match.EXACT or mention.is_marked:
            return None
        if is_one_word and not word.capitalised and not self._language.is_name_like(word.key):
            return None
        if message[mention.last].gap == "-" or surname_end(message, mention.last, self._language) > mention.last:
            return None
        people = [person for person in mention.people if person in among] or mention.people
        person = people[0] if len(people) == 1 and not people[0].is_owner else None
        if person and self._is_only_a_surname(message.key(first, mention.last), person):
            return None
        return Named(mention.last, person, mention.possessive, word.key if is_one_word else "")

    def past_role(self, first: int) -> int | None:
        """The index past "sister", "best friend" or "dentist"."""
        role = role_phrase_at(self._message, first, self._language)
        return role.last if role else None

    def _past_my(self, first: int) -> int:
        message, prose = self._message, self._prose
        if not self._is_agents_wording:
            return message.past(first, prose.the_owners)
        at = message.past(first, self._grammar.articles)
        names = prose.the_user.union(*map(name_words, self._turn.view.people_with(Key.OWNER)))
        return at + 1 if message[at].possessive and message[at].key in names else message.past(first, prose.the_users)

    def _linked(self, first: int, last: int) -> tuple[Person, ...]:
        is_relation = self._language.names_in(self._message.keys[first:last])
        if is_relation and (mention := linked_to_owner(self._turn, first, last)):
            return mention.people
        # An address book often has a card that is simply called "Mum".
        words = self._message.key(first, last)
        return tuple(person for person in called(self._turn, words) if is_whole_name(person, words))

    def _stranger_at(self, first: int) -> Named | None:
        word, language = self._message[first], self._language
        if not word.capitalised or language.is_small(word.key) or not language.is_name_like(word.key):
            return None
        last = surname_end(self._message, first + 1, language)
        return None if word.key in self._prose.the_user else Named(last, None, self._message[last - 1].possessive)

    def _is_only_a_surname(self, key: str, person: Person) -> bool:
        """As in "Parkinson's runs in the family"."""
        return person in self._turn.view.people_with(Key.SURNAME + key) and person not in called(self._turn, key)


class SendersSubjects(Subjects):
    """For what someone else wrote, in which "I" and "my" are theirs. `sender` is their card, if they have one."""

    def __init__(self, turn: Turn, sender: Person | None) -> None:
        super().__init__(turn, is_agents_wording=False)
        self._sender = sender

    def one_at(self, first: int) -> Named | None:
        key = self._message[first].key
        if key in self._prose.oneself or key in self._prose.ones_own:
            return Named(first + 1, self._sender, possessive=key in self._prose.ones_own)
        named = self.name_at(first)
        # Their "Mum" is not the card that the owner calls so.
        return None if named and named.bare_name and self.past_role(first) else named


class Claims:
    def __init__(self, reading: Reading, subjects: Subjects, is_about_code: Callable[[], bool]) -> None:
        self._message, self._language, self._prose = reading.message, reading.language, reading.language.prose
        self._reading, self._clauses = reading, reading.clauses
        self._subjects, self._is_about_code = subjects, is_about_code

    def people(self) -> Iterator[Named]:
        for first in dict.fromkeys(self._starts()):
            if self._message[first].key in self._language.statements.relatives:
                yield from self._described_at(first)
            elif subjects := self._subjects.listed_at(first):
                yield from self._about(subjects, first)
            else:
                yield from self._tied_to_the_owner(first)

    def _starts(self) -> Iterator[int]:
        """Of each clause, an aside, and what a heading announces. A few words before a colon are rather a speaker."""
        message, prose = self._message, self._prose
        yield from (0, past_lead_in(message, prose))
        for clause in self._clauses[1:]:
            # "A friend of Nina and Mel is vegan" is not about Mel.
            if message[clause.first].key not in prose.adds or any(
                map(self._shows_a_verb, message.keys[: clause.first])
            ):
                yield past_lead_in(message, prose, clause.first)
        for at, word in enumerate(message.words):
            is_a_speaker = at <= _LONGEST_SPEAKER and word.key != message[at - 1].key
            if "(" in word.gap or (_AFTER_A_LABEL.search(word.gap) and not is_a_speaker):
                yield past_lead_in(message, prose, at)

    def _shows_a_verb(self, key: str) -> bool:
        return self._language.is_finite_verb(key) or key in self._language.statements.speaker

    def _end_of_clause(self, first: int) -> int:
        return next((one.last for one in self._clauses if first < one.last), first)

    def _as_a_line(self, first: int, unspoken: str = "") -> Reading:
        """From this word to the end of its clause, after any verb that was left out."""
        last = self._end_of_clause(first)
        return Reading(f"{unspoken} {self._message.span(first, last) if first < last else ''}".strip(), self._language)

    def _mentions(self, first: int, last: int, *topics: Topic) -> bool:
        return any(x.first < last and first < x.last and not x.topics.isdisjoint(topics) for x in self._reading.written)

    def _described_at(self, who: int) -> Iterator[Named]:
        """As in "I'm cooking for Tom, who is vegan"."""
        for first in range(max(who - _LONGEST_NAME, 1), who):
            named = self._message[first - 1].key in self._prose.leads_to_a_person and self._subjects.one_at(first)
            if (
                named
                and named.last == who
                and "," in self._message[who].gap
                and not named.possessive
                and self._lasts([named], who + 1)
            ):
                yield named

    def _tied_to_the_owner(self, first: int) -> list[Named]:
        """As in "I met Tom at school"."""
        found = self._prose.from_the_owner.match(self._message.key(first))
        named = found and self._subjects.one_at(first + len(found[0].split()))
        return [named] if named and not named.possessive and not is_passing(self._as_a_line(first)) else []

    def _about(self, subjects: list[Named], first: int) -> list[Named]:
        message, prose, last = self._message, self._prose, subjects[-1].last
        if subjects[-1].possessive:
            return self._about_theirs(subjects)
        if (end := message.past(last, prose.and_the_owner)) > last:
            subjects = [*subjects, Named(end)]
        elif (role := message.past(last, prose.and_their)) > last and (end := self._subjects.past_role(role) or 0):
            subjects = [*subjects, self._subjects.name_at(end) or Named(end)]
        last = subjects[-1].last
        for verb in self._verb_places(last):
            if self._lasts(subjects, verb):
                return [*subjects, *self._others(verb)]
        is_label = _AFTER_A_LABEL.search(message[last].gap)
        if is_label and (self._lasts(subjects, last, prose.unspoken_verb) or gives_a_detail(self._as_a_line(last))):
            return subjects
        # "My dentist is Dr Okoye."
        roles = (at for at in range(max(last - _LONGEST_ROLE, first), last) if self._subjects.past_role(at) == last)
        if not subjects[0].bare_name and (start := next(roles, None)) is not None:
            called = self._unless_a_pet(self._called(last), start, last)
            return [*subjects, *called] if any(named.person for named in called) else []
        return []

    def _about_theirs(self, subjects: list[Named]) -> list[Named]:
        """After "Mel's", which may also be "Mel is" or "Mel has"."""
        message, prose, first = self._message, self._prose, subjects[-1].last
        if gives_a_detail(self._as_a_line(first)):
            return subjects
        if (last := self._subjects.past_role(first)) is None:
            lasts = self._lasts(subjects, first, prose.unspoken_before.get(message[first].key, prose.unspoken_verb))
            return [*subjects, *self._others(first)] if lasts and not self._is_a_thing(first) else []
        is_near = self._mentions(first, last, Topic.FAMILY, Topic.PET)
        if message[last - 1].possessive:
            return subjects if is_near and gives_a_detail(self._as_a_line(last)) else []
        if called := self._called(last):
            return [*subjects, *self._unless_a_pet(called, first, last)]
        is_named = message[last].capitalised or not self._language.knows(message[last].key)
        theirs = self._subjects.name_at(last) or Named(last + 1 if is_named else last)
        if is_near and any(self._lasts([*subjects, theirs], verb) for verb in self._verb_places(theirs.last)):
            return [*subjects, *self._unless_a_pet(theirs, first, last)]
        return []

    def _is_a_thing(self, first: int) -> bool:
        """A verb of its own follows, as in "Mel's plan works for us"."""
        after = range(first + 1, min(first + _LONGEST_ROLE, self._end_of_clause(first)))
        is_a_verb = self._message[first].key in self._prose.unspoken_before  # "Mel's always liked it"
        return not is_a_verb and any(is_a_main_verb(self._message, at, self._language) for at in after)

    def _unless_a_pet(self, named: Named | None, first: int, last: int) -> list[Named]:
        """Mel's dog Max is not the Max who has a card."""
        is_pet = self._mentions(first, last, Topic.PET)
        return [] if named is None or (is_pet and named.bare_name) else [named]

    def _called(self, verb: int) -> Named | None:
        message = self._message
        if message[verb].key not in self._prose.equals or is_passing(self._as_a_line(verb)):
            return None
        word = message[first := message.past(verb + 1, self._language.statements.calling)]
        named = self._subjects.name_at(first)
        is_a_day = self._mentions(first, first + 1, Topic.MONTH, Topic.FESTIVAL)
        if named is None and (first > verb + 1 or (word.capitalised and not is_a_day)):
            named = Named(first + 1, None, word.possessive)
        return named if named and not named.possessive else None

    def _verb_places(self, last: int) -> Iterator[int]:
        """Straight after the subject, past an aside, or after "and"."""
        message, language, prose, word = self._message, self._language, self._prose, self._message[last]
        yield message.past(last, language.statements.relatives)
        if word.key in prose.places_a_person and not message[last + 1].capitalised:
            yield last + 2
        # "Tom left last year and now works at the mill."
        end = self._end_of_clause(last)
        verb = message[second := message.past(end + 1, language.grammar.adverbs)]
        are_verbs = language.is_finite_verb(word.key) and language.is_finite_verb(verb.key) and not verb.capitalised
        if message[end].key in prose.adds and are_verbs:
            yield second
        if "(" in word.gap or (_AROUND_AN_ASIDE.search(word.gap) and word.key in prose.opens_an_aside):
            closes = [at for at in range(last + 1, last + _LONGEST_ASIDE) if _AROUND_AN_ASIDE.search(message[at].gap)]
            yield from closes[:1]

    def _lasts(self, subjects: list[Named], verb: int, unspoken: str = "") -> bool:
        prose, line = self._prose, self._as_a_line(verb, unspoken)
        bare_name = subjects[0].bare_name if len(subjects) == 1 else ""
        if not line.words or (bare_name and self._is_an_order(line.message.keys[0])):
            return False
        lasting, said = how_lasting(line), line.message.key(0)
        if lasting is Lasting.NONE or (bare_name in self._language.dates.months and prose.suits.match(said)):
            return False
        if prose.software.search(said):
            is_a_job = lasting is Lasting.PERSONAL and prose.tells_a_job.match(said) is not None
            return is_a_job and bare_name not in prose.products
        if bare_name in prose.assistants:
            return is_of_home_life(line)
        return lasting is Lasting.PERSONAL or not (bare_name in prose.products or self._is_about_code())

    def _is_an_order(self, verb: str) -> bool:
        """A plain verb after one name is said to them, or asks: "Mel, eat something"."""
        language = self._language
        is_plain = language.is_verb(verb) and not language.is_finite_verb(verb) and not language.is_small(verb)
        return is_plain or verb in self._prose.said_to_someone

    def _others(self, verb: int) -> Iterator[Named]:
        """Those to whom the clause ties its subject: "is married to Tom", "is Tom's sister"."""
        message, prose = self._message, self._prose
        for at in range(verb + 1, self._end_of_clause(verb)):
            is_tied = any(prose.ties.fullmatch(message.key(first, at)) for first in range(max(verb, at - 2), at))
            named = (is_tied or message[at - 1].key in prose.follows_a_noun) and self._subjects.one_at(at)
            if named and (self._subjects.past_role(named.last) if named.possessive else is_tied):
                yield named
