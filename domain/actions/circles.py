"""A question about several people. It goes person by person, and nobody drops out without a word."""

from collections.abc import Sequence
from dataclasses import replace

from ..language.topics import Topic
from ..model.access import Right
from ..model.records import Person
from ..notebook.turn import Turn
from ..people.circles import Circle, Group, circle_in, left_out_in
from ..people.subject import asks_about_anyone, known_names
from ..people.who import Match, Mention, who_is
from ..reading.question import Question, read_question
from ..recall.agenda import the_dead
from ..recall.elsewhere import about_a_stranger
from ..recall.fitting import Condition, conditions_in, who_fit
from ..text.words import Word, key_of
from .answer import answer, sections_from
from .cards import list_people
from .choosing import settled, the_one
from .commands import Ask, ListPeople
from .completing import counted, joined, what_counts
from .outcome import Kind, Outcome, Said, Section, Why, paged
from .search import listed, opening_of, past_the_opening, with_suggestions, with_the_rest, without_padding

_MOST_WORDS = 40
_RESTRICTIONS = frozenset({Topic.ALLERGY, Topic.CANNOT_EAT})


def ask_a_circle(turn: Turn, command: Ask) -> Outcome | None:
    """None unless the question is about several people. The turn's message is its words."""
    if (circle := circle_in(turn)) is None:
        return _about_those_who_fit(turn, command) if turn.caller.may(Right.SEARCH) else None
    people, strangers = people_in(turn, command, circle)
    words, opening = turn.message.words, opening_of(turn)
    before, after = (
        words[: circle.first],
        words[turn.message.past(circle.last, turn.language.questions.takes_in_each) :],
    )
    if opening and opening <= circle.first and not isinstance(circle.members[0], Mention):
        rest = without_padding(turn, [*_without_a_last_preposition(turn, words[opening : circle.first]), *after])
        if conditions := conditions_in(rest, turn.language):
            return _which_of_them(turn, command, people, rest, conditions)
    elif (
        turn.language.asking.asks_for_cards.search(turn.message.key(0))
        and len(after) < 3
        and all(turn.language.is_light(x.key) for x in after)
    ):
        return _naming(strangers, each_of_them(turn, command, people, (), ()))
    elif (question := read_question(without_padding(turn, before), after, turn.language, turn.today)).terms:
        outcome = _naming(strangers, each_of_them(turn, command, people, before, after))
        return _with_those_only_mentioned(turn, outcome, strangers, question)
    match circle.members:
        case [Group(tag=tag)] if tag and not circle.but_for and turn.caller.may(Right.MANAGE):
            return list_people(turn, ListPeople(tag))
    return _naming(strangers, _all_of_them(turn, command, people))


def without_those_left_out(turn: Turn, command: Ask, *, is_of_many: bool = False) -> tuple[Turn, list[Said]]:
    """For a question about many, a turn that has neither those people nor the words that leave them out."""
    if (found := left_out_in(turn)) is None or not turn.caller.may(Right.SEARCH):
        return turn, []
    message, (first, circle) = turn.message, found
    rest = turn.saying(message.replacing(message[first - 1].end, message[circle.last - 1].end, "").lstrip(", "))
    is_of_many = is_of_many or bool(opening_of(rest) or asks_about_anyone(rest, 0) or circle_in(rest))
    if not is_of_many or ((whole := circle_in(turn)) and whole.but_for):
        return turn, []
    people, strangers = people_in(turn, command, circle)
    said = [*([Said("circle.unknown", names=strangers)] if strangers else []), Said("circle.left_out", people=people)]
    # In "Mel's family apart from Mel", the question still needs her.
    needed = {person for name in known_names(rest, 0) for person in name.people}
    return replace(rest, left_out=frozenset(person.id for person in people if person not in needed)), said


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


def _naming(strangers: Sequence[str], outcome: Outcome) -> Outcome:
    return outcome.led_by([Said("circle.unknown", names=strangers)]) if strangers else outcome


def people_in(turn: Turn, command: Ask, circle: Circle) -> tuple[list[Person], list[str]]:
    """With the names that nobody has. A doubt is asked about, and the same question then comes again."""
    listed = [*circle.members, *circle.but_for]
    names = iter(settled(command, [one for one in listed if isinstance(one, Mention)]))
    each, strangers = list[Sequence[Person]](), list[str]()
    for member in listed:
        name = next(names) if isinstance(member, Mention) else None
        if name and name.match is Match.UNKNOWN:
            strangers.append(name.typed)
        each.append([the_one(turn, command, who_is(name))] if name and name.people else member.people)
    inside, outside = each[: len(circle.members)], {x for some in each[len(circle.members) :] for x in some}
    people = dict.fromkeys(person for some in inside for person in some if person not in outside)
    return [one for one in people if not _asks_for_all_tags(turn, circle) or all(one in x for x in inside)], strangers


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
    sections = [Section(person, note=Said("card.has_died") if person.id in dead else ()) for person in page]
    return Outcome(Kind.LIST, lead, sections, more, counts={"people": len(people)}, asked_of=people)


def _which_of_them(
    turn: Turn, command: Ask, people: Sequence[Person], words: Sequence[Word], conditions: Sequence[Condition]
) -> Outcome:
    """As "who in the choir is vegan?" asks. For allergies, each one's lines that may matter come too."""
    outcome = _those_who_fit(turn, command, conditions, people)
    if _RESTRICTIONS.isdisjoint(read_question((), words, turn.language, turn.today).topics) or turn.page > 1:
        return outcome
    each = each_of_them(replace(turn, voice=replace(turn.voice, page_size=None)), command, people, (), words)
    beside = (Section(one.person, also=dict.fromkeys([*one.lines, *one.also], Why.HEALTH)) for one in each.sections)
    return replace(outcome, sections=joined([*outcome.sections, *beside]))


def _those_who_fit(
    turn: Turn, command: Ask, conditions: Sequence[Condition], among: Sequence[Person] | None
) -> Outcome:
    people, found = who_fit(turn, conditions, among)
    outcome = listed(turn, command, Kind.ANSWER, found, people)
    if outcome is None:
        outcome = with_the_rest(turn, Outcome(Kind.NOTHING, Said("circle.nobody_saved"), counts={"people": 0}), found)
        return with_suggestions(turn, outcome) if among is None else outcome
    unsaid = [Said("circle.unless_saved")] * any(one.is_excluded for one in conditions)
    return replace(
        outcome, lead=[Said("people.all", count=len(people))], hint=[*unsaid], counts={"people": len(people)}
    )


def _about_those_who_fit(turn: Turn, command: Ask) -> Outcome | None:
    """For a count, for several conditions, and for a detail of each: "emails for everyone at Acme"."""
    message, language, opening = turn.message, turn.language, opening_of(turn)
    if len(message) > _MOST_WORDS or (next(known_names(turn, 0), None) and not asks_about_anyone(turn, 0)):
        return None
    if (span := _conditions_of_a_detail(turn)) is not None:
        people = who_fit(turn, conditions_in(message.words[span.start : span.stop], language))[0]
        before = message.words[: span.start - (message[span.start - 1].key in language.asking.stands_for_anyone)]
        return each_of_them(turn, command, people, before, message.words[span.stop :]) if people else None
    conditions = conditions_in(words := without_padding(turn, past_the_opening(turn)), language)
    is_a_count = language.asking.asks_how_many.match(message.key(0)) is not None
    if not conditions or not (is_a_count or len(conditions) > 1) or not (opening or len(words) < 8):
        return None
    outcome = _those_who_fit(turn, command, conditions, None)
    is_plain = not any(one.is_excluded or one.is_an_alternative for one in conditions)
    return None if outcome.kind is Kind.NOTHING and is_plain else outcome


def _conditions_of_a_detail(turn: Turn) -> range | None:
    """Where they stand in "emails for the nurses in Exeter" and "where does everyone at Acme live?"."""
    message, language, words = turn.message, turn.language, turn.language.asking
    for index in range(1, min(len(message) - 1, 8)):
        before, first = message.keys[index - 1], message.past(index, words.all_of_them)
        if before in words.leads_to_whose and language.is_detail(message[index - 2].key):
            role = message.past(index, words.points_to_one)
            if first > index:
                return range(first, len(message))
            past_role = language.occupation_at(message.keys, role)
            is_placed = past_role and message[past_role].key in words.leads_to_a_place
            if past_role and (is_placed or len(language.plain_forms(message.keys[role])) > 1):
                return range(role, len(message))
        if before in language.grammar.auxiliaries and first > index and message[first].key in words.leads_to_a_place:
            rest = enumerate(message.keys[first + 2 :], first + 2)
            last = next((at for at, key in rest if language.is_verb(key) or language.is_detail(key)), None)
            return range(first, last) if last else None
    return None


def _without_a_last_preposition(turn: Turn, words: Sequence[Word]) -> Sequence[Word]:
    return words[:-1] if words and words[-1].key in turn.language.grammar.prepositions else words
