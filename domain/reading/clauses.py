"""Works out a line's structure from word order alone: where clauses end, and whose fact each term is."""

from collections.abc import Sequence

from ..language.language import Language
from ..language.topics import NO_TOPICS, Topic, Trait
from ..text.message import Message
from .facts import Clause, Fact, Holder
from .others import Others
from .pronouns import Pronouns
from .roles import Roles
from .terms import Effect, Mark, Term
from .verbs import is_a_main_verb

_REACH_OF_A_DENIAL = 4
_ENDS_A_DENIAL = ({Effect.ENDING}, {Effect.CHANGE})
_BELONGINGS = frozenset({Topic.RELATION, Topic.BIRTHDAY, Topic.ANNIVERSARY, Topic.WEDDING, Topic.CAR, Topic.DWELLING})
_PLACES = frozenset({Topic.PLACE, Topic.EDUCATION, Topic.WORKPLACE_KIND, Topic.BANK})
WAYS_TO_REACH = frozenset({Topic.PHONE, Topic.MOBILE, Topic.NUMBER, Topic.EMAIL, Topic.ADDRESS})


class Walk:
    """Goes through the words once, carrying the clause, its subject, its marks and any stance along."""

    def __init__(
        self, text: Message, terms: Sequence[Term], marks: dict[int, Mark], holder: Holder, language: Language
    ) -> None:
        self._text, self._marks, self._holder, self._language = text, marks, holder, language
        self._lists, self._grammar = language.statements, language.grammar
        self._may_leave = not self._lists.leaving.isdisjoint(text.keys)
        self._term_at = {term.first: term for term in terms}
        self._roles = Roles(text, self._term_at, holder, language)
        self._owner: Fact | None = None
        self._owner_is_subject = False
        self._before_an_aside: tuple[Fact | None, bool] = None, False
        self._pronouns = Pronouns(text, holder, language)
        self._others = Others(text, self._term_at, marks.values(), holder, language)
        self._stance: Fact | None = None
        self._facts: list[Fact] = []
        self._clauses: list[Clause] = []
        self._effects: frozenset[Effect] = frozenset()
        self._begin(0)

    def run(self) -> tuple[list[Clause], list[Fact]]:
        index = 0
        while index < len(self._text):
            if index > self._roles.past_the_subjects and self._starts_a_clause(index):
                self._next_clause(index)
            if index in self._pronouns.sexes:
                self._follow_a_pronoun(index)
            term = self._term_at.get(index)
            last = term.last if term else index + 1
            for at in self._marks.keys() & range(index, last) if self._marks else ():
                self._effects |= self._marks[at].effects
            if term:
                self._place(term)
            mark = self._marks.get(index)
            if mark and Effect.DENIAL in mark.effects and not (term and Trait.STANCE in term.topics):
                self._deny_after(mark)
            index = last
        self._clauses.append(Clause(self._first, len(self._text), self._effects))
        return self._clauses, self._facts

    def _follow_a_pronoun(self, at: int) -> None:
        """In "husband is allergic to her cats", the cats are still a part of his fact."""
        if self._stance is None or self._text.keys[at] not in self._lists.theirs:
            self._owner, self._owner_is_subject = self._pronouns.whose_from(at, self._owner), True

    def _begin(self, first: int) -> None:
        self._first, self._denied_until, self._denial_ends = first, -1, False
        self._effects = self._closing_guess(first)
        self._stance = None
        self._someone_elses_detail = ""

    def _closing_guess(self, first: int) -> frozenset[Effect]:
        """A guess that ends the line reaches back over the last clause: "lives in Derby, I think"."""
        mark = next(reversed(self._marks.values()), None)
        if mark is None or mark.last < len(self._text) or Effect.GUESS not in mark.effects:
            return frozenset()
        return frozenset() if any(map(self._starts_a_clause, range(first + 1, mark.first))) else mark.effects

    def _deny_after(self, mark: Mark) -> None:
        """What makes it an ending may come last, as in "doesn't smoke anymore"."""
        self._denied_until = mark.last - 1 + _REACH_OF_A_DENIAL
        later = (self._marks.get(index) for index in range(mark.last, self._denied_until + 2))
        self._denial_ends = Effect.ENDING in mark.effects or any(x and x.effects in _ENDS_A_DENIAL for x in later)
        if Effect.CHANGE in mark.effects:
            self._denied_until = min(self._denied_until, self._text.find(self._lists.leads_to_the_new, mark.last))

    def _starts_a_clause(self, index: int) -> bool:
        word, before = self._text.words[index], self._text.keys[index - 1]
        if word.key in self._lists.opens_a_clause or ";" in word.gap:
            return True
        if word.gap.startswith((". ", ".\n", "! ")) and len(before) > 2 and before not in self._grammar.titles:
            return True
        if word.key in self._lists.joiners:
            return self._opens_a_statement(index + 1)
        is_set_off = word.gap != " " and (any(mark in word.gap for mark in ",\n–—") or word.gap == " - ")
        return is_set_off and self._opens_a_statement(index)

    def _opens_a_statement(self, index: int) -> bool:
        text, language = self._text, self._language
        if text[index].key in self._lists.opens_news or text.past(index, self._lists.tolerates) > index:
            return True
        index = text.past(index, self._grammar.adverbs)
        key = text[index].key
        if key in self._lists.opens_a_statement or self._is_news_at(index):
            return True
        if (term := self._term_at.get(text.past(index, self._lists.determiners))) is None:
            return is_a_main_verb(text, index, language)
        if Trait.STANCE in term.topics or (Topic.RELATION in term.topics and self._roles.is_introduced(term)):
            return True
        if text[term.first].capitalised:
            is_contracted = text[index].possessive and self._pronouns.is_a_given_name(index)  # "Becky's pregnant"
            return is_contracted or (language.is_name_like(key) and self._roles.is_acting(term))
        is_anyone = not language.knows(key) or Topic.OCCUPATION in term.topics
        if is_anyone and self._roles.is_acting(term):
            return True
        return (
            text[term.last].key in self._grammar.be or language.is_detail(key) or is_a_main_verb(text, index, language)
        )

    def _is_news_at(self, index: int) -> bool:
        """As "switched to" and "back on" are."""
        mark = self._marks.get(index)
        return (
            mark is not None and mark.last > index + 1 and not mark.effects.isdisjoint({Effect.CHANGE, Effect.ENDING})
        )

    def _next_clause(self, first: int) -> None:
        key, lists = self._text[first].key, self._lists
        stranger = self._others.one_before(first, self._first) if key in lists.relatives else None
        stranger = stranger and next((fact for fact in self._facts[-1:] if fact.first == first - 1), stranger)
        self._clauses.append(Clause(self._first, first, self._effects))
        ends_an_aside = self._ends_an_aside(first)
        self._begin(first)
        if key in lists.relatives:
            self._before_an_aside = self._owner, self._owner_is_subject
        if key in lists.relatives and (other := self._pronouns.latest or stranger):
            self._owner, self._owner_is_subject = other, False
        elif ends_an_aside:
            self._owner, self._owner_is_subject = self._before_an_aside
        elif self._owner and self._returns_to_the_holder(self._owner, first):
            self._owner = None

    def _ends_an_aside(self, first: int) -> bool:
        """The subject gets its verb only here: "mother, who lives with her, takes", "Anne's brother, takes"."""
        text, language, lists = self._text, self._language, self._lists
        if not (text[first].follows_a_break and language.is_finite_verb(text.keys[first])):
            return False
        opener = text[self._first]
        is_anothers = opener.possessive and language.is_name_like(opener.key) and opener.key not in self._holder.names
        describes_the_holder = self._first == 0 and (is_anothers or opener.key in lists.describes_the_holder)
        before = range((first if describes_the_holder else self._first) - 1, -1, -1)
        is_an_aside = describes_the_holder or opener.key in lists.relatives
        return is_an_aside and not any(is_a_main_verb(text, at, language) for at in before)

    def _returns_to_the_holder(self, owner: Fact, first: int) -> bool:
        lists, opener = self._lists, self._text[first].key
        at = self._text.past(first, lists.joiners)
        subject = self._text[at].key
        if subject in lists.speaker or subject in self._holder.names:
            return True
        if at in self._pronouns.sexes:
            return False  # the pronoun decides
        is_a_pet = Topic.PET in owner.topics and subject not in lists.of_an_animal
        return not self._owner_is_subject and (opener in lists.returns or is_a_pet)

    def _place(self, term: Term) -> None:
        roles, before = self._roles, self._text[term.first - 1]
        is_role = roles.is_role(term, self._first)
        is_subject = not is_role and roles.is_subject(term, self._first, has_a_stance=self._stance is not None)
        if is_subject and not before.possessive and self._first > (self._owner or term).first:
            self._owner = None
        if self._owner and (self._is_one_more(term, self._owner) or self._is_the_same(term, self._owner)):
            self._owner = self._owner.owner
        is_owner = is_subject and not roles.acts_on_the_holder(term)
        fact = self._fact_for(term, is_role=is_role, is_owner=is_owner)
        self._facts.append(fact)
        if Trait.STANCE in fact.topics:
            self._stance = fact
        self._pronouns.note(fact, is_subject=is_subject)
        if is_owner or roles.owns_what_follows(term, self._first):
            self._owner, self._owner_is_subject = fact, is_owner

    def _is_one_more(self, term: Term, item: Fact) -> bool:
        """The cat in "has a dog called Rex and a cat called Tig" is not the dog's."""
        counts = self._lists.indefinite.union(self._grammar.numbers)
        are_items = all(Topic.RELATION in x.topics and self._text[x.first - 1].key in counts for x in (term, item))
        return are_items and self._text[term.first - 2].key in self._lists.joins_a_list

    def _is_the_same(self, term: Term, before: Fact) -> bool:
        """It only says more exactly who that is: "an African grey parrot", "pets: one hamster"."""
        gap = self._text[before.last].gap
        if ":" in gap:
            return bool(before.names) and before.names <= term.topics and Topic.RELATION in term.topics
        is_one_noun = before.last == term.first and gap == " " and not self._text[before.last - 1].possessive
        return is_one_noun and Topic.PET in term.topics & before.topics

    def _fact_for(self, term: Term, *, is_role: bool, is_owner: bool) -> Fact:
        is_had = self._text[term.first - 1].key in self._grammar.possessives
        stance, head, is_denied = (
            None if is_had else self._stance,
            self._roles.head_of(term),
            term.first <= self._denied_until,
        )
        is_given_up = stance is not None and Topic.REFUSAL in stance.topics and Effect.ENDING in self._effects
        is_ended = Effect.PAST in self._effects or (is_denied and self._denial_ends) or is_given_up
        if self._roles.is_an_allergen(term):  # its stance comes after it
            stance = Fact(*self._term_at[term.last].meaning, clause=len(self._clauses), owner=self._owner)
        is_of_health = not term.topics.isdisjoint({Topic.MEDICINE, Topic.HEALTH}) and Topic.ALLERGY not in term.topics
        if self._is_left(term) or (is_of_health and (self._is_come_off(term) or self._is_ended_next(term))):
            is_denied = is_ended = True
        if is_denied and Topic.LIKE in term.topics:
            topics = self._language.topics.broader(Topic.DISLIKE)
            term, is_denied = (
                Term(term.first, term.last, (), NO_TOPICS, frozenset({Topic.DISLIKE}), topics, term.denies),
                False,
            )
        is_named, name = self._roles.name_of(term, has_a_stance=stance is not None)
        return Fact(
            *term.meaning,
            clause=len(self._clauses),
            owner=self._owner_of(term, is_owner=is_owner),
            stance=None if is_owner else stance,
            head=head,
            is_denied=is_denied,
            is_doubted=Effect.DOUBT in self._effects and not (is_had or is_named),
            is_ended=is_ended,
            is_role=is_role,
            is_named=is_named,
            belongs_to=self._belongs_to(term, is_role=is_role),
            name=name,
        )

    def _owner_of(self, term: Term, *, is_owner: bool) -> Fact | None:
        if described := self._roles.described_by(term, self._first):
            return Fact(*described.meaning)
        return self._owner or (None if is_owner else self._others.doubtful_owner(term, self._first))

    def _is_left(self, term: Term) -> bool:
        """As the firm is in "left Acme", but not the keys in "left her keys"."""
        text, lists = self._text, self._lists
        if not self._may_leave:
            return False
        verb = text.past(text.past(self._first, lists.joiners), self._grammar.have | self._grammar.adverbs)
        if text[verb].key not in lists.leaving or term.first <= verb or text[term.first].possessive:
            return False
        is_given_something = text[term.last].key in lists.indefinite and text[term.last].gap == " "
        if is_given_something and not self._is_a_time(term.last + 1):
            return False  # "left Boots a bad review"
        is_a_name = text[term.first].capitalised or not self._language.knows(text.keys[term.first])
        is_a_place = not term.topics.isdisjoint(_PLACES) or (is_a_name and not term.topics)
        return is_a_place and lists.before_what_is_left.issuperset(text.keys[verb + 1 : term.first])

    def _is_a_time(self, first: int) -> bool:
        """As in "a year ago" and "a while back"."""
        terms = filter(None, map(self._term_at.get, range(first, len(self._text))))
        return any(Topic.TIME_WORD in term.topics for term in terms) or self._language.is_small(self._text[first].key)

    def _is_come_off(self, term: Term) -> bool:
        """As the medicine is in "is off warfarin now" and "the GP has taken Al off warfarin", with no more said."""
        text, lists, off = self._text, self._lists, term.first - 1
        if text[off].key not in lists.comes_off or Topic.MEDICINE not in term.topics or Effect.DENIAL in self._effects:
            return False
        is_taken_off = text[off - 1].key in self._holder.names and text[off - 2].key in lists.takes_off
        is_off_now = lists.is_now.issuperset(text.keys[:off]) and not lists.opens_news.isdisjoint(text.keys)
        return (is_taken_off or is_off_now) and lists.opens_news.issuperset(text.keys[term.last :])

    def _is_ended_next(self, term: Term) -> bool:
        """As in "warfarin has been stopped" and "eczema cleared up last week", with no more said."""
        text, lists, at = self._text, self._lists, term.last
        is_named = any("/" in name for name in term.names)
        if not (self._marks and is_named and lists.no_lead_in.issuperset(text.keys[: term.first])):
            return False
        while text[at].key in lists.before_an_ending:
            at += 1
        last = text.past(at, lists.ends_a_medicine if Topic.MEDICINE in term.topics else lists.ends_an_illness)
        return last > at and (last == len(text) or lists.dates_an_ending.fullmatch(text.key(last)) is not None)

    def _belongs_to(self, term: Term, *, is_role: bool) -> str:
        """So "walks Mel's dog" gives no dog. In "is my neighbour", though, the neighbour is the holder."""
        is_a_way_to_reach = not WAYS_TO_REACH.isdisjoint(term.names)
        can_be_anothers = (
            is_a_way_to_reach or not _BELONGINGS.isdisjoint(term.topics) or self._is_anothers_ailment(term)
        )
        if self._owner or is_role or not can_be_anothers:
            return self._someone_elses_detail
        whose = self._roles.possessor_of(term)
        if whose and is_a_way_to_reach:
            self._someone_elses_detail = whose
        return whose or self._someone_elses_detail

    def _is_anothers_ailment(self, term: Term) -> bool:
        """As "my asthma" and "Liam's asthma" are, but not "Crohn's disease"."""
        before = term.first - 1
        if Topic.MEDICINE in term.topics and self._text[before].possessive and self._text[before].capitalised:
            return True  # "Bill's insulin"
        if Topic.HEALTH not in term.topics:
            return False
        return self._text[before].key in self._language.grammar.mine or self._pronouns.is_a_given_name(before)
