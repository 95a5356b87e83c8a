"""Whether words with no verb of ours state something. A wrong save is worse than an offer, so doubt counts against."""

from dataclasses import replace
from enum import IntEnum, auto

from ..language.language import Language
from ..language.topics import Shape, Topic, Trait
from ..notebook.turn import Turn
from ..people.doubts import checked_for_surname, close_at, unknown_at
from ..people.introductions import introduction_at
from ..people.newcomers import (
    follows_a_role,
    is_personal,
    is_surely_a_person,
    names_joined_to,
    newcomer_at,
    own_relative_in,
    past_marks_of_another,
)
from ..people.sentence import LONG_ENOUGH, Sentence
from ..people.subject import is_a_plural_verb, known_names, verb_after
from ..people.who import Match, Mention, spanning
from ..reading.affairs import Matter, matter_in
from ..reading.facts import Holder
from ..reading.name_keys import name_words, past_a_list_with
from ..reading.news import TAKEN
from ..reading.outline import outline_of
from ..reading.plans import APPOINTMENTS, changes_a_plan, plans_in
from ..reading.reader import Reading
from ..reading.relative_dates import period_asked
from ..reading.terms import Effect, marks_in
from ..reading.ties import professional_in
from ..reading.verbs import is_past_tense
from ..text.words import key_of
from .signatures import signature_in

_LONGEST_SUBJECT, _LONGEST_LABEL = 8, 4
_FIGURES = frozenset({Shape.NUMBER, Shape.DATE, Shape.PHONE, Shape.EMAIL, Shape.URL, Shape.STREET})
_OF_MY_HEALTH = frozenset({Topic.ALLERGY, Topic.DIET})
_FOR_SOMEONE = frozenset({Topic.FOOD, Topic.DRINK, Topic.GIFT, Topic.SIZE, Topic.MEDICINE})


class Intent(IntEnum):
    NOT_A_STATEMENT = auto()
    """A question, a request, a greeting or thanks."""
    EITHER = auto()
    """As "Mel vegan" is. It is answered, and a save is offered."""
    LIKELY = auto()
    """A statement, but not surely a note about someone."""
    SURE = auto()


def intent_of(turn: Turn) -> Intent:
    if signature_in(turn):
        return Intent.SURE
    sentence = _Note(turn, 0)
    if sentence.is_a_question():
        return Intent.NOT_A_STATEMENT
    if sentence.ends_in_a_comparison():
        return Intent.EITHER
    if sentence.keeps_up():
        return Intent.SURE
    if sentence.is_a_task() or sentence.lists_strangers():
        return Intent.LIKELY
    if sentence.is_no_statement():
        return Intent.NOT_A_STATEMENT
    if not turn.message.has_a_question_mark and not sentence.may_ask_at_its_end() and sentence.is_surely_a_note():
        return Intent.SURE
    return Intent.LIKELY if sentence.has_a_verb() or sentence.meets_someone() else Intent.EITHER


def opens_a_state(language: Language, key: str) -> bool:
    """As "in" and "allergic" do, before which someone in a hurry leaves out "is"."""
    return key in language.grammar.prepositions or language.naming.follows_is.match(key) is not None


def _opens_with_an_ending(reading: Reading) -> bool:
    """As "no longer vegan" does."""
    mark = reading.marks.get(0)
    return bool(mark and Effect.ENDING in mark.effects and mark.last < len(reading.words))


class _Note(Sentence):
    """The ways in which a statement may be a note."""

    def keeps_up(self) -> bool:
        """As "called Mel", "told Mel I'd send it" and "need to get back to Mel" do, which open as requests might."""
        turn, lists = self._turn, self._language.keeping
        if self._message.has_a_question_mark or self._message[self._first].key in self._grammar.auxiliaries:
            return False
        name = next(known_names(turn, self._first), None) or own_relative_in(turn, self._first + 1)
        if name is None or self._has_a_you() or lists.may_be_an_errand.match(self._said):
            return False
        if name.match is not Match.OWNER and not name.people:
            return False
        names = name_words(name.people[0]) if name.people else frozenset[str]()
        reading = Reading(self._message.text, self._language, Holder(names), turn.today)
        if name.first > self._first and any(part.fits(lists.contact) for part in outline_of(reading)[:1]):
            return True
        found = matter_in(reading)
        if found is None or found[0] is Matter.REMINDER or found[1].first > name.first:
            return False
        return found[0] is not Matter.GIFT_IDEA or names_joined_to(turn, name)[-1].last < len(self._message)

    def ends_in_a_comparison(self) -> bool:
        """With no verb, as "gift ideas for Mel under £20" does."""
        found = self._language.asking.compares.search(self._said)
        return (
            bool(found and found.end() == len(self._said)) and ":" not in self._message.text and not self.has_a_verb()
        )

    def is_a_task(self) -> bool:
        """As "need to write Mel a thank you note" is. It may be meant for an assistant, and so is only offered."""
        is_opened = self._message.past(self._first, self._words.opens_a_task) > self._first
        return is_opened and any(known_names(self._turn, 0))

    def lists_strangers(self) -> bool:
        """As "Gary and Lynn live next door" does, if neither has a card."""
        turn, language = self._turn, self._language
        word = self._message[self._first]
        if not (word.key and word.capitalised and language.is_name_like(word.key)) or any(known_names(turn, 0)):
            return False
        names = names_joined_to(turn, unknown_at(turn, self._first))
        return len(names) > 1 and self._is_said_of_several(names[-1])

    def has_a_verb(self) -> bool:
        """With a subject before it, and something after."""
        keys, language = self._message.keys, self._language
        places = range(self._first + 1, min(self._first + _LONGEST_SUBJECT, len(keys)))
        verb = next((at for at in places if language.is_finite_verb(keys[at])), None)
        if verb is None and self._opens_with_the_speakers_verb() and not any(known_names(self._turn, 0)):
            verb = self._first
        return verb is not None and not all(map(language.is_small, keys[verb + 1 :]))

    def _opens_with_the_speakers_verb(self) -> bool:
        """It shows no tense in "I'm a nurse" and "I take ramipril"."""
        key, after = self._message[self._first].key, self._message[self._first + 1].key
        is_plain = key in self._language.statements.speaker and self._language.is_verb(after)
        return is_plain or key in self._words.speaker_and_verb

    def meets_someone(self) -> bool:
        met = self._message.past(self._first, self._words.meets)
        return self._first < met < len(self._message) and self._language.is_name_like(self._message[met].key)

    def is_surely_a_note(self) -> bool:
        turn, message = self._turn, self._message
        start = self._past_fillers(message.past(self._first, self._words.introduces))
        name = next(known_names(turn, self._first), None)
        subject = name if name and name.first == start else None
        if (meeting := introduction_at(turn, start, subject)) and meeting.whose:
            return True
        is_mine = message[start].key in self._language.grammar.mine  # "my friend Mel"
        if name and is_mine and follows_a_role(turn, name, start):
            subject = name if verb_after(turn, name) is not None and not self._has_a_you() else None
        if subject:
            names = names_joined_to(turn, checked_for_surname(turn, subject, saving=True))
            if self._is_said_with_a_relative(names[-1]):
                return True
            return self._is_said_of(names[-1]) or (len(names) > 1 and self._is_said_of_several(names[-1]))
        if message[start].key in self._words.stands_for_the_last:
            return bool(turn.just_saved()) and len(message) > start + 1
        if self._is_about_a_relative(start) or self._is_about_a_newcomer(start) or self._names_my_professional(start):
            return True
        if name is None and self._is_of_the_speaker(start):
            return True
        if name is None or self._has_a_you(name.last + 2):
            return False
        return self._leads_up_to(name) or self._changes_a_plan()

    def _is_of_the_speaker(self, start: int) -> bool:
        """Most that opens with "I" or "my" is meant for an assistant, so only a few kinds of thing count."""
        naming, key = self._language.naming, self._message[start].key
        if not self._turn.caller.me_is_the_owner or self._has_a_you():
            return False
        if key in self._grammar.mine:
            return self._gives_my_detail(start)
        return key in naming.speaker_as_subject and self._is_of_my_health(start)

    def _gives_my_detail(self, start: int) -> bool:
        """As "my blood type is O positive" does. "My phone is dead" has no figure or name for a value."""
        message, language = self._message, self._language
        verb = message.find(language.statements.is_, start)
        label, value = range(start + 1, verb) if verb - start <= _LONGEST_LABEL else (), message[verb + 1]
        is_a_value = value.key[:1].isdigit() or (value.capitalised and value.key not in self._grammar.first_person)
        return is_a_value and any(language.is_detail_phrase(message.keys, at) for at in label)

    def _names_my_professional(self, start: int) -> bool:
        """As "my dentist is Dr Okoye" does."""
        is_mine = self._message[start].key in self._language.grammar.mine and self._turn.caller.me_is_the_owner
        tie = professional_in(Reading(self._message.from_word(start + 1), self._language)) if is_mine else None
        return tie is not None and all(map(self._may_be_in_a_name, key_of(tie.name).split()))

    def _may_be_in_a_name(self, key: str) -> bool:
        return self._language.is_name_like(key) or key in self._grammar.titles

    def _is_of_my_health(self, start: int) -> bool:
        """An allergy, a diet or an appointment. "I have a coeliac coming on Friday" is none."""
        message = self._message
        reading = Reading(message.text, self._language, Holder(is_the_owner=True), self._turn.today)
        first = next(iter(reading.written), None)
        if first is None or first.owner or first.head or reading.has(Effect.DOUBT) or len(reading.clauses) > 1:
            return False
        opening = (first.stance or first).topics
        if opening.isdisjoint(_OF_MY_HEALTH):
            is_had = message[start + 1].key in self._grammar.have
            return is_had and not opening.isdisjoint(APPOINTMENTS) and any(plans_in(reading))
        leads_to_its_cause = Trait.STANCE in opening and message[first.last].key in self._grammar.prepositions
        is_all_bodily = all(not x.topics.isdisjoint({Trait.BODILY, Trait.STANCE}) for x in reading.written)
        return is_all_bodily or (leads_to_its_cause and not reading.periods)

    def _changes_a_plan(self) -> bool:
        """As "playdate with Mel cancelled" does."""
        is_an_order = self._message[self._first].key in self._language.keeping.cancels
        is_a_diary_note = self._words.opens_a_diary.match(self._said) is not None and not is_an_order
        return is_a_diary_note and changes_a_plan(Reading(self._message.text, self._language, day=self._turn.today))

    def _is_said_with_a_relative(self, name: Mention) -> bool:
        """As in "Mel and the kids are vegan", but not in "Mel and her husband work address"."""
        message, language = self._message, self._language
        verb = past_a_list_with(frozenset(message.keys[: name.last]), message, language)
        if not name.last < verb < len(message) - 1 or message[verb - 1].possessive:
            return False
        verb = message.past(message.past(verb, language.questions.takes_in_each), self._grammar.adverbs)
        has_an_end = not (language.is_detail(message.keys[-1]) or language.is_small(message.keys[-1]))
        return has_an_end and (language.is_finite_verb(message[verb].key) or is_a_plural_verb(self._turn, verb))

    def _is_said_of_several(self, last: Mention) -> bool:
        """Their verb has its plain form: "Mel and Sam live in Leeds". "Mel and Sam work address" has none."""
        language, at = self._language, self._message.past(last.last, self._language.questions.takes_in_each)
        verb, *rest = self._message.keys[at:] or [""]
        if last.possessive or verb not in language.vocabulary.verbs or not rest or language.is_small(rest[-1]):
            return False
        return not language.is_detail(rest[-1]) and is_a_plural_verb(self._turn, at)

    def _is_said_of(self, name: Mention) -> bool:
        """The words open with the name. "Mel likes" and "Mel shoe size" ask; "Mel moved" and "Mel shoe size 6" tell."""
        message, language, rest = self._message, self._language, self._message.words[name.last :]
        is_spoken_to = rest and rest[0].key in self._words.second_person | self._grammar.first_person
        if not rest or (is_spoken_to and not (name.possessive or self._is_set_off(name))):
            return False
        if rest[0].unspaced:
            return len(rest) > 2 and not any(language.is_light(word.key) for word in rest)
        if language.relation_at(message.keys, name.last) and not language.is_finite_verb(rest[0].key):
            name = replace(name, possessive=True)  # "norris dog is limping"
        if (verb := verb_after(self._turn, name)) is not None and self._is_a_predicate(name, verb):
            return True
        reading = Reading(message.after(name.end), language)
        if self._is_news_with_no_verb(name) or _opens_with_an_ending(reading):
            return True
        has_a_figure = any(value.shape in _FIGURES for value in reading.values)
        if self._is_set_off(name):
            return has_a_figure or not all(language.is_detail(word.key) for word in rest)
        asked = period_asked(rest, self._turn.today, language)
        if (asked and asked.last == len(rest) and Topic.BIRTHDAY not in reading.topics) or self._may_be_a_surname(name):
            return False
        return (has_a_figure and len(rest) > 1) or len(rest) > LONG_ENOUGH

    def _is_news_with_no_verb(self, name: Mention) -> bool:
        """As "Mel off metformin now" and "Mel's eating meat again" are. Without the mark, they could ask."""
        language, marks, keys = self._language, self._words.marks_news, self._message.keys[name.last :]
        if not keys or (marks.isdisjoint(keys) and self._words.announces_news.isdisjoint(self._message.keys[:1])):
            return False
        first, *rest = [key for key in keys if key not in marks] or [""]
        is_taking = language.is_gerund(first) and language.has_a_form_in(language.statements.consuming, first)
        is_going_on = is_taking and not TAKEN.isdisjoint(language.topics_of(rest[:1]))
        last = next((key for key in reversed(rest) if not language.is_small(key)), "")
        if name.possessive and not last:
            return False
        is_a_state = opens_a_state(language, first) or is_going_on
        return is_a_state and not all(map(language.is_small, rest or [first])) and not language.is_detail(last)

    def _is_a_predicate(self, name: Mention, verb: int) -> bool:
        """Not in "Mel works at", "Mel's plans for Easter" or "Mel drinks order"."""
        message, language = self._message, self._language
        key, after = message.keys[verb], message.keys[verb + 1 :]
        if name.possessive and verb == name.last and language.naming.follows_is.match(key):
            return bool(after) or not language.is_small(key)
        if not after:
            is_of_a_relative = name.possessive and language.relation_at(message.keys, name.last) == verb
            return (is_of_a_relative or (verb == name.last and not name.possessive)) and is_past_tense([key], language)
        if all(map(language.is_small, after)) and after[-1] not in self._words.ends_a_statement:
            return False
        may_be_a_noun = (
            verb == name.last and key not in self._grammar.auxiliaries and key[-1] in self._grammar.plural_letters
        )
        return not may_be_a_noun or not (name.possessive or (len(after) == 1 and language.is_detail(after[0])))

    def _may_be_a_surname(self, name: Mention) -> bool:
        """As the second word is in "tom cruise is in a new film" and "grace period ends on Friday"."""
        language, keys = self._language, self._message.keys
        is_a_label = language.is_detail_phrase(keys, name.last) or language.relation_at(keys, name.last)
        return not (name.possessive or is_a_label) and language.is_finite_verb(self._message[name.last + 1].key)

    def _is_about_a_relative(self, start: int) -> bool:
        """As "my mum is coeliac" is, whether or not she has a card."""
        message, language = self._message, self._language
        is_mine = message[start].key in language.grammar.mine
        is_a_parent = message[start].key.removesuffix(language.naming.bare_possessive) in self._words.own_relatives
        if not (is_mine or is_a_parent) or (last := language.relation_at(message.keys, start + is_mine)) is None:
            return False
        relative = spanning(self._turn, start, last, Match.EXACT)
        relative = replace(relative, possessive=relative.possessive or language.is_plural(message.keys[last - 1]))
        if relative.possessive and language.is_verb(message[last].key) and is_a_plural_verb(self._turn, last):
            return not self._has_a_you()
        is_stated = verb_after(self._turn, relative) is not None or self._is_news_with_no_verb(relative)
        return is_stated and self._is_said_of(relative) and not self._has_a_you()

    def _is_about_a_newcomer(self, start: int) -> bool:
        """A card is started unasked only for a name with a capital, of whom something personal is said."""
        turn, message, language, words = self._turn, self._message, self._language, self._words
        if self.meets_someone():
            met = message.past(self._first, words.meets)
            return message[met].capitalised or message[met - 1].key in language.statements.calling
        if (at := past_marks_of_another(turn, start)) > start:
            return at < len(message) and (message[at].capitalised or self._name_at(at) is not None)
        if (newcomer := newcomer_at(turn, start)) is None or not self._is_said_of(name := newcomer.readings[0]):
            return False
        if verb_after(turn, name) is None and not self._is_set_off(name):
            return False
        is_a_name = message[start].capitalised and (name.last > start + 1 or not language.knows(message[start].key))
        is_new = is_a_name and newcomer.is_clear and is_personal(turn, name) and not self._has_a_you()
        return (is_new and is_surely_a_person(turn, name)) or close_at(turn, start, leading=False) is not None

    def _leads_up_to(self, name: Mention) -> bool:
        """The name stands later: after a label, in a diary note, or in a sentence about something else."""
        message, language, words, first = self._message, self._language, self._words, self._first
        if words.warns.match(self._said) or self._is_a_label():
            return name.last < len(message) or name.first - first >= LONG_ENOUGH
        is_of_the_speaker = self._is_told_by_the_speaker()
        is_a_diary_note = words.opens_a_diary.match(self._said) or self._is_an_outing_with(name)
        if is_of_the_speaker or (is_of_the_speaker is False and not is_a_diary_note):
            return is_of_the_speaker
        if is_a_diary_note:
            rest = Reading(message.after(name.end), language, day=self._turn.today)
            return len(rest.words) >= LONG_ENOUGH - 1 or bool(rest.periods or rest.two_ways)
        others = (at for at in range(first + 1, len(message) - 1) if not name.first <= at < name.last)
        changes = {at for at, mark in marks_in(message.keys, language).items() if Effect.CHANGE in mark.effects}
        past = {at for at in changes if language.is_past_form(message.keys[at])}  # "upped"
        if any(language.is_finite_verb(message.keys[at]) or at in past for at in others):
            return len(message) - first >= LONG_ENOUGH and message[first].key not in words.points_at_the_talk
        is_for_them = name.last == len(message) and message[name.first - 1].key in words.leads_to_whom
        topics = Reading(message.span(first, name.first), language).topics
        return is_for_them and len(message) - first >= LONG_ENOUGH and not topics.isdisjoint(_FOR_SOMEONE)

    def _is_an_outing_with(self, name: Mention) -> bool:
        """As in "pilates with Talia tomorrow", whatever the thing is called. Only a day may follow the name."""
        message, language, words = self._message, self._language, self._words
        thing = message.keys[self._first : name.first - 1]
        if not 0 < len(thing) <= 2 or message[name.first - 1].key not in self._language.statements.leads_to_company:
            return False
        is_asked = any(language.is_light(key) or language.is_detail(key) or key in words.no_outing for key in thing)
        days = Reading(message.after(name.end), language, day=self._turn.today).periods
        return not is_asked and any(x.first <= 1 and x.period.first == x.period.last >= self._turn.today for x in days)

    def _is_told_by_the_speaker(self) -> bool | None:
        """True of "saw Mel" and "I owe Mel £5", and false of "I need to ring Mel". None if it has another subject."""
        message, language, words = self._message, self._language, self._words
        at = message.past(self._first, language.statements.speaker)
        is_spoken_of, key = at > self._first, message[message.past(at, self._grammar.adverbs)].key
        is_past = is_past_tense([key], language) and key not in language.vocabulary.verbs
        is_told = is_past or key in words.tells_without_i or key in words.done_without_i
        if is_told or (is_spoken_of and key in words.said_of_someone):
            return key not in words.not_of_the_past
        return False if is_spoken_of or key in self._grammar.first_person else None

    def _has_a_you(self, last: int | None = None) -> bool:
        return not self._words.second_person.isdisjoint(self._message.keys[:last])
