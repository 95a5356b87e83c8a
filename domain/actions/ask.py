"""A question: who it is about, and so where its answer is looked for."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..language.topics import Topic
from ..model.access import Right
from ..model.records import OWNER, Line, Person, State
from ..model.value import Value
from ..notebook.turn import Turn
from ..people.kin import Kin
from ..people.newcomers import later_newcomer, own_relative_in
from ..people.sentence import Sentence
from ..people.subject import asks_about_anyone, subject_of
from ..people.who import Match, Mention, forgotten_people, found, mention_at, spanning, who_is
from ..reading.affairs import affair_of
from ..reading.name_keys import Key, gist
from ..reading.question_reader import read_question
from ..recall.elsewhere import about_a_stranger
from ..recall.everyone import gather
from ..text.shapes import has_email, phone_numbers
from ..text.words import Word, key_of
from .answer import answer, card_or_mentions, sections_from
from .choosing import choices_among, nobody, settled, the_one
from .commands import Ask, ShowCard
from .completing import joined
from .outcome import Interrupt, Kind, Outcome, Said
from .search import ask_everyone, listed, search_choice


def subject_in(turn: Turn, command: Ask) -> Mention | None:
    """Here and below, the turn's message is the command's words."""
    mention = subject_of(turn, 0) or _just_shown(turn, command)
    return mention and settled(command, [mention])[0]


def is_about_everyone(turn: Turn) -> bool:
    """As "whose is mel@example.org?" is, although the address holds a name."""
    text = turn.message.text
    return asks_about_anyone(turn, 0) and bool(phone_numbers(text) or has_email(text))


def ask_without_a_name(turn: Turn, command: Ask) -> Outcome:
    return _about_the_owner(turn, command) or ask_everyone(turn, command)


def ask_by_name(turn: Turn, command: Ask, name: Mention) -> Outcome:
    if name.match is Match.UNKNOWN:
        return _about_a_stranger(turn, name)
    is_mine = name.match is Match.OWNER and name.possessive
    if is_mine and not name.people and (elsewhere := _of_my_thing(turn, command, name)):
        return elsewhere
    outcome = _about(turn, command, name)
    if is_mine and outcome.kind is Kind.NOTHING and (elsewhere := _of_my_thing(turn, command, name)):
        return replace(elsewhere, sections=[*elsewhere.sections, *outcome.sections], hint=outcome.hint)
    if outcome.kind not in (Kind.NOTHING, Kind.UNSURE) or not asks_about_anyone(turn, 0):
        return outcome
    is_a_word = _may_be_a_word(turn, name)
    others = ask_everyone(turn, command) if is_a_word or _is_no_subject(turn, name) else None
    if others and others.kind is Kind.ANSWER and (is_a_word or _names_them_alike(turn, name, others)):
        return others
    return replace(outcome, choices=[*outcome.choices, *search_choice(turn, name)])


def _about(turn: Turn, command: Ask, name: Mention) -> Outcome:
    who, words = who_is(name), turn.message.words
    if name.first == 0 and name.last == len(words):
        card = card_or_mentions(turn, the_one(turn, ShowCard(who), who))
        is_a_word = name.last == 1 and turn.language.knows(words[0].key)
        return replace(card, choices=[*card.choices, *search_choice(turn, name)]) if is_a_word else card
    person = the_one(turn, command, who)
    is_a_follow_up = name.first == 0 and turn.message.past(0, turn.language.asking.follows_up)
    if not command.chosen and (is_a_follow_up or name.first == _pronoun_at(turn)):
        # By the time a choice is made, someone else may have been shown.
        command = replace(command, chosen=(found(person),))
    return answer(turn, command, person, words[: name.first], words[name.last :])


def _about_a_stranger(turn: Turn, name: Mention) -> Outcome:
    """Someone with no card is found by the lines that name them."""
    words, outcome = turn.message.words, nobody(turn, name.typed, search_choice(turn, name))
    if not turn.caller.may(Right.SEARCH) or name.typed.startswith("#") or forgotten_people(turn, name.typed):
        return outcome
    question = read_question(words[: name.first], words[name.last :], turn.language, turn.today)
    *keys, last = turn.message.keys[name.first : name.last]
    found = about_a_stranger(turn, [*keys, last], question)
    if (
        not found.answers
        and question.needs
        and (bare := last.removesuffix(turn.language.naming.bare_possessive)) != last
    ):
        found = about_a_stranger(turn, [*keys, bare], question)
    if found.answers:
        is_asked_more = question.value not in ("", Topic.WHO) and not question.needs  # "where is Kemi?"
        are_tasks = bool(question.needs) and all(affair_of(turn.read(line)) for _, line in found.answers)
        kind = Kind.UNSURE if is_asked_more or (are_tasks and Topic.HOW_WE_MET in question.topics) else Kind.ANSWER
        return Outcome(kind, Said("circle.no_card", name=name.typed), sections_from(found), meets_a_stranger=True)
    return replace(outcome, sections=sections_from(found))


def _of_my_thing(turn: Turn, command: Ask, my: Mention) -> Outcome | None:
    """For "where's my drill?", the lines on other cards that say "my drill"."""
    language, thing = turn.language, turn.message[my.last].key
    if not turn.caller.may(Right.SEARCH) or language.is_small(thing) or not thing:
        return None

    def is_of_it(person: Person, line: Line) -> bool:
        mine = (after for key, after in pairwise(key_of(line.text).split()) if key in language.grammar.mine)
        is_the_owners = line.state is State.CURRENT and line.author == OWNER and not person.is_owner
        return is_the_owners and language.stem(thing) in map(language.stem, mine)

    outcome = listed(turn, command, Kind.UNSURE, gather(turn, [{language.stem(thing)}], is_of_it))
    return replace(outcome, lead=Said("search.mentions")) if outcome and outcome.sections else None


def _about_the_owner(turn: Turn, command: Ask) -> Outcome | None:
    """The answer to "who is my dentist?" may be on the owner's card. If not, it may be on the dentist's."""
    at = next((index for index in range(3) if turn.message[index].key in turn.language.grammar.mine), None)
    me = None if at is None else mention_at(turn, at, leading=False)
    outcome = _about(turn, command, me) if me and me.people else None
    return outcome if outcome and outcome.kind is Kind.ANSWER else None


def _may_be_a_word(turn: Turn, name: Mention) -> bool:
    """As in "who lives in Florence?" and "who has a son called Max?"."""
    word, language = turn.message[name.first], turn.language
    is_a_place = turn.message[name.first - 1].key in language.asking.leads_to_a_place | language.statements.calling
    is_ordinary = name.last == name.first + 1 and language.knows(word.key) and not word.capitalised
    return not name.possessive and (is_a_place or is_ordinary)


def _is_no_subject(turn: Turn, name: Mention) -> bool:
    """As in "who is picking Ellie up?" and "who is coming to Ellie's party?", which another card may answer."""
    language, before = turn.language, turn.message.keys[1 : name.first]
    has_a_verb = any(language.is_verb(key) and not language.is_small(key) for key in before)
    return has_a_verb and len(name.people) == 1 and name.match is Match.EXACT


def _names_them_alike(turn: Turn, name: Mention, outcome: Outcome) -> bool:
    """Whoever "looks after Mel's dog" does not look after Mel."""
    last = turn.message[name.last - 1]
    lines = (turn.read(line).words for section in outcome.sections for line in section.lines)
    return all(any((x.key, x.possessive) == (last.key, last.possessive) for x in words) for words in lines)


def _pronoun_at(turn: Turn) -> int | None:
    pronouns = turn.language.grammar.third_person
    return next((index for index, key in enumerate(turn.message.keys) if key in pronouns), None)


def _points_within(turn: Turn, pronoun: int) -> bool:
    """To someone whom the same note names: "saw Jo, she's moving", "josh passed his test"."""
    message, language = turn.message, turn.language
    if asks_about_anyone(turn, 0) and not language.statements.joiners.isdisjoint(message.keys[:pronoun]):
        return True  # "who is coming, and what can't they eat?"
    if message.has_a_question_mark:
        return False
    at = message.past(0, language.typing.meets)
    is_a_name = message[at].key.isalpha() and language.is_name_like(message[at].key) and at < pronoun < len(message) - 1
    if is_a_name and not language.is_small(message[at].key) and (at or language.is_finite_verb(message[1].key)):
        return True
    if not message[pronoun].follows_a_break:
        return False
    stranger = later_newcomer(turn, 1) or own_relative_in(turn, 0)
    return stranger is not None and stranger.last <= pronoun


def _just_shown(turn: Turn, command: Ask) -> Mention | None:
    """Whom "and her address?" is about."""
    message, language = turn.message, turn.language
    if asks_about_anyone(turn, 0) and message[1].key not in language.asking.makes_who_the_object:
        return None
    index, last = _pronoun_at(turn), message.past(0, language.asking.follows_up)
    if (index is None and not last) or (index and _points_within(turn, index)):
        return None
    shown = [the_one(turn, command, one) for one in command.chosen[:1]] or turn.people_just_shown()
    if index is None:
        return spanning(turn, 0, last, Match.EXACT, shown) if len(shown) == 1 else None
    pronoun = spanning(turn, index, index + 1, Match.EXACT, shown)
    if len(shown) == 1 and (command.chosen or not Sentence(turn, 0).is_a_question() or _may_be(turn, index, shown[0])):
        return replace(pronoun, possessive=message[index].key in language.grammar.possessives)
    if not shown:
        raise Interrupt(Outcome(Kind.NOTHING, Said("who.is_it_again", pronoun=pronoun.typed)))
    choices = choices_among(turn, shown, lambda who: replace(command, chosen=(who,)))
    raise Interrupt(Outcome(Kind.QUESTION, Said("who.is_it", pronoun=pronoun.typed), choices=choices))


def _may_be(turn: Turn, pronoun: int, person: Person) -> bool:
    """Harold is hardly "she", and nobody is "they all". A statement's pronoun is looked into when it is saved."""
    message, language = turn.message, turn.language
    if message.keys[pronoun] in language.grammar.third_person_plural:
        return message[pronoun + 1].key not in language.questions.takes_in_each
    sex, theirs = language.sex_of_a_pronoun(message.keys[pronoun]), Kin(turn).likely_sex(person)
    return not (sex and theirs) or sex <= theirs


# By a role: "dentist's number", "call my accountant"


class Role(Value):
    """It is the words from `first` to `last` of the turn's message."""

    first: int
    last: int
    before: Sequence[Word]
    detail: Sequence[Word]


def role_in(turn: Turn) -> Role | None:
    """As in "the dentist's number", "the number for the dentist" and "how much did the dentist charge?"."""
    message, words = turn.message, turn.language.asking
    if not turn.caller.me_is_the_owner or not turn.caller.may(Right.SEARCH):
        return None
    helper = message.find(turn.language.naming.needs_a_subject, 0) + 1
    is_a_subject = message[helper].key in words.points_to_one and turn.language.occupation_at(message.keys, helper + 1)
    start = helper if is_a_subject else message.past(0, words.opens_a_role)
    before, first = message.words[:start], message.past(start, words.points_to_one)
    if last := _role_end(turn, first):
        return Role(first, last, before, message.words[last:])
    joint = next((index for index in (first + 1, first + 2) if message[index].key in words.leads_to_whose), None)
    if joint is None or not turn.language.is_detail_phrase(message.keys, first):
        return None
    at_role = message.past(joint + 1, words.points_to_one)
    if at_role == joint + 1 or _role_end(turn, at_role) != len(message):
        return None
    return Role(at_role, len(message), before, message.words[first:joint])


def _role_end(turn: Turn, first: int) -> int | None:
    keys = turn.message.keys
    return turn.language.occupation_at(keys, first) or turn.language.relation_at(keys, first)


def ask_by_role(turn: Turn, command: Ask, role: Role) -> Outcome | None:
    """Without "my" the question names nobody, so what other cards say follows."""
    message, language = turn.message, turn.language
    is_mine = message[role.first - 1].key in language.grammar.mine
    if not is_mine and (turn.page > 1 or not (role.detail or message[0].key in language.questions.reaching)):
        return None
    found = _from_the_owners_card(turn, command, role) or _from_their_card(turn, command, role)
    if found is None or is_mine or command.chosen or (others := ask_everyone(turn, command)).kind is not Kind.ANSWER:
        return found
    sections = joined([*found.sections, *others.sections])
    return replace(found, sections=sections, choices=others.choices, is_cut_short=others.is_cut_short)


def _from_the_owners_card(turn: Turn, command: Ask, role: Role) -> Outcome | None:
    after = [*turn.message.words[role.first : role.last], *role.detail]
    outcomes = (answer(turn, command, owner, role.before, after) for owner in turn.view.people_with(Key.OWNER))
    return next((outcome for outcome in outcomes if outcome.kind is Kind.ANSWER), None)


def _from_their_card(turn: Turn, command: Ask, role: Role) -> Outcome | None:
    """A card may say "is my dentist", and have no link."""
    is_a_subject = turn.message[role.first - 2].key in turn.language.naming.needs_a_subject
    owns_it = turn.message[role.last - 1].possessive or is_a_subject
    if role.detail and not owns_it and not turn.language.is_detail(role.detail[0].key):
        return None  # "my dentist appointment" is the owner's
    if not (people := holders_of(turn, role)):
        return None
    who = command.among(who_is(spanning(turn, role.first, role.last, Match.EXACT, people)))
    outcome = answer(turn, command, the_one(turn, command, who), role.before, role.detail)
    is_shown = outcome.kind is Kind.ANSWER or (outcome.kind is Kind.CARD and not is_a_subject)
    return outcome if command.chosen or is_shown else None


def holders_of(turn: Turn, role: Role) -> list[Person]:
    """Only as the owner saved it: "my" in anyone else's line is someone else. "The florist" may be any florist."""
    name, language = turn.message.key(role.first, role.last), turn.language
    sayings = {f"{words} {name}" for words in language.asking.before_my_role}
    if turn.message[role.first - 1].key in language.statements.definite and language.occupation_at(name.split(), 0):
        sayings |= {name, *(f"{words} {name}" for words in language.asking.before_any_role)}

    def says_so(person: Person, line: Line) -> bool:
        is_the_owners = line.state is State.CURRENT and line.author == OWNER and not line.valid_until
        return is_the_owners and gist(person, line.text) in sayings

    found = gather(turn, [{language.stem(turn.message[role.first].key)}], says_so)
    if found.is_cut_short:
        raise Interrupt(Outcome(Kind.NOTHING, is_cut_short=True))
    return [person for person, _ in found.hits]
