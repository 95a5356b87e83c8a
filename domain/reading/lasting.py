"""Whether what a clause says of its subject will still hold in a year.

The clause is read as a line on the subject's card would be. The form of its verb shows whether it tells of a state, a
belonging, a habit or a deed, and the topics of what follows show whether that lasts.
"""

from collections.abc import Collection, Sequence
from enum import Enum, auto

from ..language.topics import Shape, Topic
from .appointed import When, when_of
from .events import tells_of_death
from .facts import Fact
from .reader import Reading
from .senses import has_its_sense
from .slots import JOB, SINGLE, slots_of
from .terms import Effect
from .timing import LONGEST_PLAN
from .verb_phrase import Form, VerbPhrase, noun_at

_MILESTONES = frozenset({
    Topic.BIRTH, Topic.ORIGIN, Topic.MARRIED, Topic.WEDDING, Topic.ENGAGEMENT, Topic.DIVORCE, Topic.WIDOWED,
    Topic.PREGNANCY, Topic.GIVING_BIRTH, Topic.DIED, Topic.GRADUATING, Topic.PROMOTION, Topic.LOSING_A_JOB,
    Topic.RETIREMENT, Topic.MILITARY, Topic.INHERITING,
})  # fmt: skip
_NATURES = frozenset({
    Topic.DIET, Topic.TEETOTAL, Topic.HEALTH, Topic.SMOKING, Topic.HANDEDNESS, Topic.HEIGHT, Topic.SIZE,
    Topic.PERSONALITY, Topic.EARLY_OR_LATE_RISER, Topic.RELIGION, Topic.POLITICS, Topic.NATIONALITY, Topic.TONGUE,
    Topic.LGBT, Topic.STAR_SIGN, Topic.SINGLE, Topic.ADOPTION, Topic.SCHOOL_YEAR, Topic.NICKNAME, Topic.NAME_PART,
    Topic.APPEARANCE,
})  # fmt: skip
_BELONGINGS = frozenset({
    Topic.FAMILY, Topic.PET, Topic.LIVESTOCK, Topic.VEHICLE, Topic.DWELLING, Topic.SECOND_HOME, Topic.BUSINESS,
    Topic.JOB, Topic.STUDY, Topic.IDENTITY_PAPER, Topic.FEAR,
})  # fmt: skip
_PASTIMES = frozenset(
    {Topic.HOBBY, Topic.SPORT, Topic.INSTRUMENT, Topic.TEAM, Topic.FOLLOWING, Topic.MEMBERSHIP, Topic.EXERCISE}
)
_ROLES = frozenset({Topic.OCCUPATION, Topic.RELATION, Topic.CLIENT, Topic.PUPIL, Topic.BRIDAL_PARTY})
_TASTES = frozenset({Topic.LIKE, Topic.DISLIKE, Topic.FEAR, Topic.REFUSAL, Topic.ALLERGY, Topic.TALENT, Topic.LANGUAGE})
_FARE = frozenset({Topic.FOOD, Topic.DRINK, Topic.EATING})
_SKILLS = _PASTIMES | {Topic.DRIVING, Topic.SPEAKING, Topic.PLAYING}
_IN_CHARGE = frozenset({Topic.LEADING, Topic.RUNNING, Topic.CARING, Topic.BOSS})
_CHAPTERS = frozenset({Topic.HOME, Topic.JOB, Topic.STUDY, Topic.TEACHING, Topic.PARTNER})
"""Their verbs tell of years of a life, in any tense: "lived in", "is studying"."""
_ROUTINES = frozenset({
    Topic.RELIGION, Topic.WORKING_HOURS, Topic.REMOTE_WORK, Topic.COMMUTE, Topic.COFFEE_ORDER, Topic.TEA_ORDER,
    Topic.PRONOUNS, Topic.PRONUNCIATION, Topic.MOBILITY,
})  # fmt: skip
"""In the plain present, a line on one of these tells a habit whatever its verb."""
_DAYS = frozenset({Topic.BIRTHDAY, Topic.ANNIVERSARY, Topic.WEDDING, Topic.PREGNANCY})
_TURNS = {
    Topic.GOING: {Topic.EDUCATION, Topic.HOW_WE_MET},
    Topic.LOSING: {Topic.PARENT, Topic.SPOUSE},
    Topic.LEARNING: _SKILLS,
}
"""With these objects, an everyday verb in the past tells of a turn in someone's life."""
_THEIRS = _BELONGINGS | _NATURES | _PASTIMES
_COME_BY = _THEIRS | _MILESTONES | _ROLES | {Topic.WORKPLACE_KIND}
_HOME_LIFE = _NATURES | _PASTIMES | _FARE | {Topic.FAMILY, Topic.PET, Topic.FLOWER, Topic.CLOTHING, Topic.MUSIC}
_OF_A_PERSON = _HOME_LIFE | _MILESTONES | _BELONGINGS | _CHAPTERS
_LONGEST_LABEL = 4


class Lasting(Enum):
    NONE = auto()
    LOOSE = auto()
    """It could be said of a program too: "prefers", "supports"."""
    PERSONAL = auto()


def how_lasting(reading: Reading) -> Lasting:
    """The reading starts at the clause's verb."""
    said = VerbPhrase(reading)
    is_a_remark = reading.language.prose.only_a_remark.search(reading.message.key(0))
    if not said.is_asserted or is_a_remark or Topic.SAYING in reading.topics:
        return Lasting.NONE
    predicate = _Predicate(said)
    if predicate.is_a_milestone():
        return Lasting.PERSONAL
    when = when_of(reading)
    repeats = _repeats(reading, when)
    if (_is_timed(reading, when) and not repeats) or not predicate.lasts(repeats=repeats):
        return Lasting.NONE
    is_a_state = said.form is Form.STATE and Shape.AGE not in reading.topics
    is_personal = _is_of(said.opening, _OF_A_PERSON - _PASTIMES) or _is_of(reading.written[1:], _OF_A_PERSON)
    return Lasting.PERSONAL if is_a_state or is_personal else Lasting.LOOSE


def is_of_home_life(reading: Reading) -> bool:
    return _is_of([fact for fact in reading.written if fact.first], _HOME_LIFE)


def is_passing(reading: Reading) -> bool:
    """It is tied to a day, an hour or the present moment, and does not repeat."""
    when = when_of(reading)
    return _is_timed(reading, when) and not _repeats(reading, when)


def gives_a_detail(reading: Reading) -> bool:
    """As "birthday is 14 March" and "new address: 4 Elm Road" do, but not "phone is dead" or "job is busy"."""
    text, language = reading.message, reading.language
    ends = range(1, min(len(text), _LONGEST_LABEL + 1))
    end = next((at for at in ends if text.keys[at] in language.prose.equals or ":" in text[at].gap), 0)
    label, start = [fact for fact in reading.written if fact.first < end], end + (":" not in text[end].gap)
    value = [fact for fact in reading.written if fact.first >= start]
    is_a_favourite = text.past(0, language.prose.favourite) > 0 or _is_of(label, {Topic.LIKE, Topic.DISLIKE})
    is_led = any(text[x.first - 1].key in language.grammar.prepositions for x in label)  # "gift for Tom is"
    if not (label and value) or (is_led and not is_a_favourite):
        return False
    if _is_of(label[-1:], _DAYS):
        return Shape.DATE in reading.topics or _is_of(value, {Topic.MONTH, Topic.FESTIVAL})
    if _is_of(label[-1:], {Topic.WORKING_HOURS}):
        return _is_of(value, {Topic.TIME_WORD}) and language.dates.steps.keys().isdisjoint(text.keys)
    if is_passing(reading) or language.prose.software.search(text.key(0)):
        return False
    if (end > 1 and is_a_favourite) or (_is_of(label, {Topic.HOBBY}) and language.is_gerund(text[start].key)):
        return True
    is_a_label = language.topics.has_a_detail(name.partition("/")[0] for name in label[-1].names)
    is_a_label = is_a_label or _is_of(label[-1:], {Topic.ORIGIN, Topic.STAR_SIGN}) or _is_of(label[:-1], _FARE)
    is_named = text[start].capitalised or not text[start].key.isalpha() or Shape.EMAIL in reading.topics
    kinds = label[-1].names | (_ROLES if _is_of(label[-1:], SINGLE) else _HOME_LIFE)
    return is_a_label and (is_named or _is_of(noun_at(reading, start), kinds))


def _is_of(facts: Sequence[Fact], topics: Collection[str]) -> bool:
    return any(not fact.topics.isdisjoint(topics) for fact in facts)


def _is_timed(reading: Reading, when: When) -> bool:
    has_a_day = any((one.period.last - one.period.first).days <= LONGEST_PLAN for one in reading.periods)
    return bool(has_a_day or when.at or when.after or reading.language.prose.for_now.search(reading.message.key(0)))


def _repeats(reading: Reading, when: When) -> bool:
    return bool((when.repeat and not when.day) or reading.language.prose.habits.search(reading.message.key(0)))


class _Predicate:
    def __init__(self, said: VerbPhrase) -> None:
        self._said, self._verb, self._object = said, said.opening[0], said.past_the_verb
        self._reading, self._text, self._language = said.reading, said.reading.message, said.reading.language
        self._prose, self._lists = self._language.prose, self._language.statements
        self._is_of_the_talk = not self._prose.points.isdisjoint(self._text.keys)
        self._is_of_the_moment = self._language.has_a_form_in(self._prose.of_the_moment, said.key)
        self._is_a_rule = not said.helpers.isdisjoint(self._prose.always_or_never)

    def is_a_milestone(self) -> bool:
        """It lasts whatever its day: "moved to Leeds on Friday"."""
        said, reading = self._said, self._reading
        if Effect.DENIAL in said.effects:
            return False
        if said.form is Form.STATE and _is_of(head := noun_at(self._reading, said.at), _MILESTONES):
            return self._is_meant(head[0])
        if self._verb_is_of(_MILESTONES):
            return self._is_meant(self._verb)
        if said.key in self._lists.gives_an_age:
            return Shape.AGE in reading.topics
        result = self._text.past(said.at, self._prose.acquiring)
        return self._is_a_move() or (result > said.at and self._is_theirs(result, _COME_BY))

    def lasts(self, *, repeats: bool) -> bool:
        said, reading = self._said, self._reading
        is_long_ago = said.is_past and not reading.topics.isdisjoint({Shape.YEAR, Topic.CHILDHOOD})
        if is_long_ago or Effect.PAST in said.effects or self._prose.for_years.search(self._text.key(0)):
            return True
        if Effect.ENDING in said.effects or self._verb.is_ended:
            return self._is_given_up()
        if said.key in self._prose.pursuing and self._is_theirs(self._object, {Topic.STUDY}):
            return True
        if said.is_past:
            return self._was_always_so() or (Effect.DENIAL not in said.effects and self._is_history())
        match said.form:
            case Form.STATE:
                return self._is_what_they_are()
            case Form.UNDER_WAY:
                return self._is_a_chapter_under_way()
            case Form.HAVING:
                return self._is_had(repeats=repeats)
            case Form.SIMPLE:
                return self._is_a_rule or repeats or self._is_a_chapter() or self._is_a_habit()

    def _is_meant(self, event: Fact) -> bool:
        """It is not in "is expecting a call" or "retired to the sofa"."""
        if Topic.DIED in event.topics:
            return tells_of_death(self._reading)
        is_of_the_talk = self._text[event.last].key in self._prose.points
        return not is_of_the_talk and has_its_sense(self._reading, event, event.names | event.signs)

    def _is_a_move(self) -> bool:
        """To a new home or job, and not "to Thursday" or "to the sofa"."""
        reading, mark = self._reading, self._reading.marks.get(self._said.at)
        if mark is None or Effect.CHANGE not in mark.effects or self._prose.no_new_place.search(self._text.key(0)):
            return False
        has_a_place = Shape.NAME in reading.topics or _is_of(reading.written, {Topic.PLACE, Topic.DWELLING, *_ROLES})
        return has_a_place and any(kind in {Topic.HOME, Shape.ROLE, *JOB} for kind, _ in slots_of(reading))

    def _is_given_up(self) -> bool:
        """As in "stopped smoking" and "sold the flat", but not in "quit the game"."""
        is_definite = self._said.key in self._lists.definite
        kinds = _BELONGINGS | {Topic.WORKPLACE_KIND} if is_definite else _OF_A_PERSON | _SKILLS | {Topic.WORK}
        return _is_of([self._verb, *noun_at(self._reading, self._said.at)], kinds) and not self._is_of_the_talk

    def _was_always_so(self) -> bool:
        return self._is_a_rule and _is_of(self._reading.written, _OF_A_PERSON | _TASTES | _SKILLS)

    def _is_history(self) -> bool:
        """Most deeds are soon forgotten, but not "studied law", "was a nurse" or "had a stroke"."""
        if self._said.form is Form.STATE:
            return self._is_a_role() or self._verb_is_of({Topic.ADOPTION, Topic.NAME_PART, Topic.RELIGION})
        head = noun_at(self._reading, self._object)
        is_an_illness = _is_of(head, {Topic.HEALTH}) and not _is_of(head, {Topic.MEDICINE}) and self._stays(head)
        is_had = self._said.key in self._language.grammar.have
        is_new = self._is_theirs(self._object, {Topic.JOB, Topic.CHILD} if is_had else {Topic.JOB})
        is_a_tie = bool(self._verb.signs) and self._verb_is_of({Topic.HOW_WE_MET})  # "went to school with"
        told = head or self._said.told_from(self._object)[:1]
        is_a_turn = any(self._verb_is_of({verb}) and _is_of(told, objects) for verb, objects in _TURNS.items())
        return is_an_illness or is_new or is_a_tie or is_a_turn or self._is_a_chapter()

    def _is_what_they_are(self) -> bool:
        """As in "is a nurse", "is Catholic", "is on insulin", "is 82" and "is afraid of dogs"."""
        said = self._said
        if any(one.shape is Shape.AGE and one.first == said.at for one in self._reading.values):
            return True
        if said.key in self._prose.leads_to_a_state:
            head = noun_at(self._reading, said.at + 1)
            return _is_of(head, {Topic.HEALTH, Topic.DIET, Topic.SCHOOL_YEAR, Topic.MILITARY}) and self._stays(head)
        if self._verb_is_of(_TASTES | {Topic.HOBBY}) and not self._verb.head:
            is_whole = self._verb_is_of({Topic.ALLERGY, Topic.LANGUAGE}) or (self._verb.signs and not said.is_led_on)
            return bool(is_whole) or (said.is_led_on and self._has_an_object())
        head = noun_at(self._reading, said.at)
        is_a_nature = _is_of(head, _NATURES | {Topic.JOB, Topic.MARRIED}) or any(x.denies for x in head)
        is_a_chapter = bool(self._verb.signs) and self._is_a_chapter()  # "is based in", but not "is home with"
        return (is_a_nature and self._stays(head)) or is_a_chapter or self._is_a_role()

    def _is_a_role(self) -> bool:
        """As in "a staff nurse at the Royal", "Tom's boss" and "a keen birder"."""
        keys, first = self._text.keys, self._text.past(self._said.at, self._prose.before_a_role)
        if not (head := noun_at(self._reading, first)):
            return False
        is_a_calling = self._prose.callings.match(keys[head[0].last - 1]) or _is_of(head, _PASTIMES | {Topic.LIKE})
        is_one = keys[first] in self._lists.indefinite | self._lists.ours
        return _is_of(head, _ROLES) or (is_one and bool(is_a_calling))

    def _is_had(self, *, repeats: bool) -> bool:
        """As in "has a piano". "Has yoga" tells of an appointment, and "has her mum with her" of a visit."""
        first = self._text[self._object].key
        kinds = _THEIRS | {Topic.LIKE} if first in self._lists.indefinite else _THEIRS - _PASTIMES
        is_known_of = first in self._lists.theirs and not repeats  # but "has her own flat" is news
        return self._is_theirs(self._object, kinds) and not (is_known_of or self._is_of_the_talk)

    def _is_a_habit(self) -> bool:
        """The plain present tells what someone does in general, unless the verb or its object is of the moment."""
        said, language, first = self._said, self._language, self._text[self._object].key
        is_at_hand = said.is_of_ability or self._is_of_the_talk or first in self._lists.definite
        if not (is_at_hand or self._reading.topics.isdisjoint(_ROUTINES)):
            return True
        if self._verb_is_of(_TASTES | _NATURES | _SKILLS | {Topic.EATING, Topic.DRINK, Topic.KEPT_ANIMAL}):
            return self._has_an_object() or all(map(self._lists.before_a_verb.match, self._text.keys[self._object :]))
        if said.is_of_ability:
            return self._is_theirs(self._object, _FARE)
        if self._is_of_the_moment or self._verb_is_of({Topic.WANT}):
            return False
        # A plural with no article is meant in general: "tunes pianos".
        is_plural = any(
            self._language.is_s_form(self._text.keys[x.last - 1]) for x in noun_at(self._reading, self._object)
        )
        is_in_charge = self._verb_is_of(_IN_CHARGE) or language.has_a_form_in(self._prose.owning, said.key)
        if is_in_charge or (is_plural and not language.is_small(first)):
            return self._has_an_object()
        if language.is_light(said.key):
            return self._is_theirs(self._object, _THEIRS | {Topic.EDUCATION})
        return self._has_an_object() and _is_of(said.told_from(self._object), _OF_A_PERSON | {Topic.WORKPLACE_KIND})

    def _is_a_chapter(self) -> bool:
        """As in "works at the mill", "lives near me" and "studied law", but not in "studied the menu"."""
        if not self._verb_is_of(_CHAPTERS) or self._said.at in self._reading.marks:
            return False
        if self._said.is_led_on:
            return any(fact.first >= self._object for fact in self._reading.written)
        is_at_hand = self._said.is_past and self._text[self._object].key in self._lists.definite
        return self._has_an_object() and not is_at_hand

    def _is_a_chapter_under_way(self) -> bool:
        """As in "is studying law" and "is living in Ely", but not in "is working on the report"."""
        told = self._said.told_from(self._object)
        if not (told and self._verb_is_of(_CHAPTERS | {Topic.LEARNING})) or self._is_of_the_moment:
            return False
        if self._text[told[0].first].text.istitle() or _is_of(told[:1], {Topic.PLACE}):
            return True
        is_general = self._lists.determiners.isdisjoint(self._text.keys[self._object : told[0].first])
        return is_general and (_is_of(told, _ROLES | _SKILLS) if self._said.is_led_on else self._has_an_object())

    def _verb_is_of(self, topics: Collection[str]) -> bool:
        return self._verb.first <= self._said.at and _is_of([self._verb], topics)

    def _has_an_object(self) -> bool:
        """One that is not just at hand, as those of "loves that idea" and "likes the blue one" are."""
        first = self._text.past(self._object, self._language.grammar.prepositions)
        is_at_hand = self._is_of_the_talk or self._prose.at_hand.match(self._text.key(first))
        return bool(self._said.told_from(first)) and not is_at_hand

    def _is_theirs(self, first: int, topics: Collection[str]) -> bool:
        """As in "has a car", but not in "has the car", "got my bike" or "has Tom's dog"."""
        word, head = self._text[first], noun_at(self._reading, first)
        is_a_name = word.possessive and word.capitalised and all(x.first != first for x in head)
        is_anothers = is_a_name or word.key in self._lists.definite | self._lists.ours
        return not is_anothers and _is_of(head, topics) and self._stays(head)

    def _stays(self, head: Sequence[Fact]) -> bool:
        """It is no illness of a week, and no guest."""
        return not self._prose.soon_over.search(self._text.key(self._said.at, head[0].last + 1))
