"""A question about several people. It goes person by person, and nobody drops out without a word."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..language.topics import Topic
from ..model.access import Right
from ..model.records import Person
from ..notebook.turn import Turn
from ..people.circles import Circle, circle_in, everyone_in, left_out_in
from ..people.groups import Described, Group
from ..people.subject import asks_about_anyone, known_names, subject_of
from ..people.who import Match, Mention, who_is
from ..reading.question import Question
from ..reading.question_reader import read_question
from ..recall import health
from ..recall.answers import Recall
from ..recall.elsewhere import about_a_stranger
from ..recall.fitting import Condition, conditions_in, who_fit
from ..recall.later import since_linked
from ..recall.lives import the_dead
from ..text.words import Word, key_of, split_words
from .answer import answer, sections_from
from .cards import leavers, list_people
from .choosing import settled, the_one
from .commands import Ask, ListPeople
from .completing import counted, joined, what_counts
from .outcome import Kind, Outcome, Said, Section, Why, paged
from .search import listed, opening_of, past_the_opening, with_suggestions, with_the_rest, without_padding

_MOST_WORDS, _MOST_OTHERS = 40, 50
_RESTRICTIONS = frozenset({Topic.ALLERGY, Topic.CANNOT_EAT})


class Members(NamedTuple):
    people: Sequence[Person] = ()
    strangers: Sequence[str] = ()
    """The names that nobody has."""
    unmet: Sequence[str] = ()
    """The words for several people that nobody fits."""

    @property
    def missing(self) -> list[Said]:
        unknown = [Said("circle.unknown", names=self.strangers)] if self.strangers else []
        return [*unknown, *(Said("circle.none_of", words=words) for words in self.unmet)]


def ask_a_circle(turn: Turn, command: Ask) -> Outcome | None:
    """None unless the question is about several people. The turn's message is its words."""
    circle = circle_in(whole := turn.with_nobody_left_out(), or_a_relation=bool(turn.left_out))
    members = members_of(turn, command, circle) if circle else Members()
    if circle is None or (not members.people and any(isinstance(one, Described) for one in circle.members)):
        return _about_those_who_fit(turn, command) if turn.caller.may(Right.SEARCH) else None
    if not members.people and members.unmet:
        in_lines = _with_relatives_in_lines(whole, Outcome(Kind.NOTHING), circle)
        return in_lines if in_lines.sections else in_lines.led_by(members.missing)
    if outcome := _of_each(whole, command, circle, members):
        outcome = _with_paths(whole, _with_relatives_in_lines(whole, outcome, circle), circle)
        return _with_leavers(whole, outcome, circle).led_by(members.missing)
    match circle.members:
        case [Group(tag=tag)] if tag and not turn.left_out and turn.caller.may(Right.MANAGE):
            return list_people(turn, ListPeople(tag))
    outcome = _with_paths(whole, _all_of_them(turn, command, members.people), circle)
    return _with_leavers(whole, outcome, circle).led_by(members.missing)


def _of_each(turn: Turn, command: Ask, circle: Circle, members: Members) -> Outcome | None:
    """None if the words ask nothing but who they are."""
    message, language, opening = turn.message, turn.language, opening_of(turn)
    words, (people, strangers, _) = message.words, members
    before, after = words[: circle.first], words[message.past(circle.last, language.questions.takes_in_each) :]
    opening = opening or int(circle.first == 1 and message[0].key in language.questions.which)  # "which tenants"
    if 0 < opening <= circle.first and not isinstance(circle.members[0], Mention):
        rest = without_padding(turn, [*_without_a_last_preposition(turn, words[opening : circle.first]), *after])
        conditions = conditions_in(rest, language, follows_people=True)
        return _which_of_them(turn, command, people, rest, conditions) if conditions else None
    asks_nothing_more = len(after) < 3 and all(language.is_light(word.key) for word in after)
    if asks_nothing_more and language.asking.asks_for_cards.search(message.key(0)):
        return each_of_them(turn, command, people, (), ())
    if not (question := read_question(without_padding(turn, before), after, language, turn.today)).terms:
        return None
    return _with_those_only_mentioned(turn, each_of_them(turn, command, people, before, after), strangers, question)


def _with_paths(turn: Turn, outcome: Outcome, circle: Circle) -> Outcome:
    """Whoever is only inferred to belong is shown with the links that say so, and any line that ends the last."""
    groups = (one for one in circle.members if isinstance(one, Group))
    paths = {one.person: one.path for group in groups for one in reversed(group.inferred)}
    inferred = [
        Section(person, path=path, also=dict.fromkeys(since_linked(turn, person, path[-1]).lines, Why.LATER))
        for person in (one.person for one in outcome.sections if not one.is_only_beside)
        if (path := paths.get(person))
    ]
    return replace(outcome, sections=joined([*outcome.sections, *inferred])) if inferred else outcome


def _with_leavers(turn: Turn, outcome: Outcome, circle: Circle) -> Outcome:
    shown = [section.person for section in outcome.sections]
    tags = (one for one in circle.members if isinstance(one, Group) and one.tag)
    gone = [section for one in tags for section in leavers(turn, one.tag, [x for x in shown if x in one.people])]
    return replace(outcome, sections=joined([*outcome.sections, *gone])) if gone else outcome


def _with_relatives_in_lines(turn: Turn, outcome: Outcome, circle: Circle) -> Outcome:
    """A baby with no card is one of the family too, and "baby is allergic to egg" is on a parent's."""
    words, language, sections = turn.message.words, turn.language, list[Section]()
    before = () if opening_of(turn) else words[: circle.first]
    for group in (one for one in circle.members if isinstance(one, Group) and turn.page == 1):
        relation = split_words(language.asking.any_relative) if group.is_a_family else [words[group.last - 1]]
        question = read_question(before, [*relation, *words[circle.last :]], language, turn.today)
        holders = dict.fromkeys([*group.whose, *(group.people if group.is_a_family and question.concerns else ())])
        for person in holders if question.about and question.needs else ():
            if lines := Recall(turn, turn.view.card(person)).answers(question):
                sections.append(Section(person, lines))
    return replace(outcome, kind=Kind.ANSWER, sections=joined([*outcome.sections, *sections])) if sections else outcome


def with_everyone_named(turn: Turn, outcome: Outcome) -> Outcome:
    """However a question about food or health is worded, no guest whom it names is passed over without a word."""
    seen = {*filter(None, [outcome.about]), *outcome.asked_of, *(section.person for section in outcome.sections)}
    is_about_some = seen and outcome.kind in (Kind.ANSWER, Kind.UNSURE, Kind.NOTHING)
    if not is_about_some or turn.page > 1 or asks_about_anyone(turn, 0):
        return outcome
    if not (concerns := read_question((), turn.message.words, turn.language, turn.today).concerns):
        return outcome
    others = [one for one in everyone_in(turn) if one not in seen and not one.is_owner][:_MOST_OTHERS]
    lines = ((one, health.all_that_may_matter(turn, turn.view.card(one), concerns)) for one in others)
    beside = [Section(one, also=dict.fromkeys(some, Why.HEALTH)) for one, some in lines if some]
    said = [Said("circle.also_named", people=others)] if others else []
    return replace(outcome, sections=[*outcome.sections, *beside]).led_by(said)


def without_those_left_out(turn: Turn, command: Ask, *, is_of_many: bool = False) -> tuple[Turn, list[Said]]:
    """For a question about many, a turn that has neither those people nor the words that leave them out.

    A reply about a circle names everyone in it, so only one about everyone says who is left out.
    """
    if (found := left_out_in(turn)) is None or not turn.caller.may(Right.SEARCH):
        return turn, []
    message, (first, circle) = turn.message, found
    rest = turn.saying(message.replacing(message[first - 1].end, message[circle.last - 1].end, "").lstrip(", "))
    is_of_a_circle = circle_in(rest, or_a_relation=True) is not None
    if not (is_of_many or is_of_a_circle or opening_of(rest) or asks_about_anyone(rest, 0)):
        return turn, []
    members = members_of(turn, command, circle)
    said = [] if is_of_a_circle else [Said("circle.left_out", people=members.people)]
    return replace(rest, left_out=frozenset(person.id for person in members.people)), [*members.missing, *said]


def each_of_them(
    turn: Turn, command: Ask, people: Sequence[Person], before: Sequence[Word], after: Sequence[Word]
) -> Outcome:
    page, more = paged(turn, command, people)
    for_each = replace(turn, page=1, is_one_of_several=True)
    outcomes = {person: answer(for_each, command, person, before, after) for person in page}
    sections = joined(section for one in outcomes.values() for section in what_counts(one))
    without = [person for person, one in outcomes.items() if one.kind not in (Kind.ANSWER, Kind.CARD)]
    dead, lead, hint = the_dead(turn), list[Said](), list[Said]()
    if without:
        lead.append(Said("answer.not_for", people=without))
    if gone := [person for person in page if person.id in dead]:
        lead.append(Said("circle.have_died", people=gone, count=len(gone)))
    if cut := [person for person, one in outcomes.items() if one.has_more]:
        hint.append(Said("circle.ask_alone", people=cut))
    if any(one.hint for one in outcomes.values() if one.kind is not Kind.CARD):
        hint.append(Said("also.only_notes"))
    kind = Kind.NOTHING if len(without) == len(outcomes) else Kind.ANSWER
    return counted(turn, Outcome(kind, lead, sections, more, hint, asked_of=people), page)


def _with_those_only_mentioned(turn: Turn, outcome: Outcome, names: Sequence[str], question: Question) -> Outcome:
    """A guest with no card may be in someone else's lines."""
    if not turn.caller.may(Right.SEARCH) or turn.page > 1:
        return outcome
    found = (about_a_stranger(turn, key_of(name).split(), question) for name in names)
    theirs = [section for one in found for section in sections_from(one)]
    kind = Kind.ANSWER if any(section.lines for section in theirs) else outcome.kind
    return replace(outcome, kind=kind, sections=joined([*outcome.sections, *theirs])) if theirs else outcome


def members_of(turn: Turn, command: Ask, circle: Circle) -> Members:
    """A doubt is asked about, and the same question then comes again."""
    whole, each, strangers, unmet = turn.with_nobody_left_out(), list[Sequence[Person]](), list[str](), list[str]()
    names = iter(settled(command, [one for one in circle.members if isinstance(one, Mention)]))
    for member in circle.members:
        match member:
            case Group():
                each.append(member.people)
                unmet += [] if member.people else [turn.message.typed(member.first, member.last)]
            case Described():
                each.append(who_fit(whole, conditions_in(member.conditions, turn.language))[0])
                unmet += [] if each[-1] else [turn.message.typed(member.first, member.last)]
            case Mention():
                name = next(names)
                each.append([the_one(whole, command, who_is(name))] if name.people else [])
                strangers += [name.typed] if name.match is Match.UNKNOWN else []
    people = dict.fromkeys(person for some in each for person in some if person.id not in turn.left_out)
    is_of_all_tags = _asks_for_all_tags(turn, circle)
    return Members([x for x in people if not is_of_all_tags or all(x in some for some in each)], strangers, unmet)


def _asks_for_all_tags(turn: Turn, circle: Circle) -> bool:
    """As "who is in choir and tennis?" does. Elsewhere, two tags are the people of both."""
    message, words = turn.message, turn.language.asking
    is_of_tags = all(isinstance(one, Group) and one.tag for one in circle.members)
    is_either = not words.gives_an_alternative.isdisjoint(message.keys[circle.first : circle.last])
    is_all = message[0].key in words.all_of_them
    return is_of_tags and circle.last == len(message) and opening_of(turn) > 0 and not (is_either or is_all)


def _all_of_them(turn: Turn, command: Ask, people: Sequence[Person]) -> Outcome:
    page, more = paged(turn, command, people)
    lead, dead = Said("people.all", count=len(people)), the_dead(turn)
    sections = [
        Section(person, note=Said("card.has_died") if person.id in dead else (), is_listed=True) for person in page
    ]
    return Outcome(Kind.LIST, lead, sections, more, counts={"people": len(people)}, asked_of=people)


def _which_of_them(
    turn: Turn, command: Ask, people: Sequence[Person], words: Sequence[Word], conditions: Sequence[Condition]
) -> Outcome:
    """As "who in the choir is vegan?" asks. For allergies, each one's lines that may matter come too.

    Whoever asks for any allergy at all is told for whom nothing is saved, since that is not to have none.
    """
    question, language = read_question((), words, turn.language, turn.today), turn.language
    things = (need for need in question.needs if _RESTRICTIONS.isdisjoint(need.names) and need.stems)
    is_of_one_kind = len(conditions) == 1 and not (conditions[0].is_excluded or question.is_negated or any(things))
    is_a_count = language.asking.asks_how_many.match(turn.message.key(0)) is not None
    is_a_restriction = not _RESTRICTIONS.isdisjoint(question.topics)
    if is_a_restriction and is_of_one_kind and people and not is_a_count:
        return each_of_them(turn, command, people, (), words)
    outcome = _those_who_fit(turn, command, conditions, people)
    if not (is_a_restriction or question.concerns - {Topic.LIMITS_FOOD}) or turn.page > 1:
        return outcome
    each = each_of_them(replace(turn, voice=replace(turn.voice, page_size=None)), command, people, (), words)
    beside = (Section(one.person, also=dict.fromkeys([*one.lines, *one.also], Why.HEALTH)) for one in each.sections)
    return replace(outcome, sections=joined([*outcome.sections, *beside]))


def _those_who_fit(
    turn: Turn, command: Ask, conditions: Sequence[Condition], among: Sequence[Person] | None
) -> Outcome:
    is_one_thing = all(one.is_an_alternative for one in conditions[1:])
    people, found = who_fit(turn, conditions, among, is_strict=is_one_thing and not conditions[0].is_excluded)
    outcome = listed(turn, command, Kind.ANSWER, found, people)
    if outcome is None:
        lead = Said("circle.nobody_saved" if among is None else "circle.none_of_them")
        outcome = with_the_rest(turn, Outcome(Kind.NOTHING, lead, counts={"people": 0}), found)
        return with_suggestions(turn, outcome) if among is None else outcome
    hint = Said("circle.unless_saved") if any(one.is_excluded for one in conditions) else outcome.hint
    return replace(outcome, lead=[Said("people.all", count=len(people))], hint=hint, counts={"people": len(people)})


def _about_those_who_fit(turn: Turn, command: Ask) -> Outcome | None:
    """For a count, and for several conditions."""
    message, language = turn.message, turn.language
    if len(message) > _MOST_WORDS or (_names_someone(turn) and not asks_about_anyone(turn, 0)):
        return None
    conditions = conditions_in(words := without_padding(turn, past_the_opening(turn)), language)
    is_a_count = language.asking.asks_how_many.match(message.key(0)) is not None
    if not conditions or not (is_a_count or len(conditions) > 1) or not (opening_of(turn) or len(words) < 8):
        return None
    outcome = _those_who_fit(turn, command, conditions, None)
    is_plain = not any(one.is_excluded or one.is_an_alternative for one in conditions)
    return None if outcome.kind is Kind.NOTHING and is_plain else outcome


def _names_someone(turn: Turn) -> bool:
    """With a card or, as in "what can Mateo not eat?", without."""
    name = None if opening_of(turn) else subject_of(turn, 0)
    return any(known_names(turn, 0)) or (name is not None and name.first > 0 and name.match is Match.UNKNOWN)


def _without_a_last_preposition(turn: Turn, words: Sequence[Word]) -> Sequence[Word]:
    return words[:-1] if words and words[-1].key in turn.language.grammar.prepositions else words
