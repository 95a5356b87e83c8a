"""What a later line ends or replaces: which words of an earlier line no longer hold."""

from collections.abc import Collection, Iterator, Sequence

from ..language.topics import Shape, Topic, Trait
from ..model.periods import Unit
from .appointed import when_of
from .deeds import Deed
from .facts import Fact
from .gist import Fit
from .names import may_describe_a_role
from .news import LEAD_IN, NO_VALUE, TAKEN, medicines_in, things_among, values_of, whose
from .plans import replanned
from .predicates import OF_HEALTH, is_their_own
from .reader import Reading
from .slots import JOB, LONGEST_LINE, SINGLE, slots_of
from .terms import Effect

# What is said of a thing. "No longer works in Leeds" leaves "lives in Leeds" as it was.
_FRAMES = frozenset({Topic.JOB, Topic.WORK, Topic.HOME, Topic.ALLERGY, Topic.LIKE, Topic.DISLIKE, Topic.FEAR})
_LISTED = TAKEN | {Topic.HOBBY, Topic.SPORT, Topic.PET, Topic.HEALTH, Topic.OTHER_ALLERGEN, Topic.DIET}
"""A line may name several of these, and the end of one leaves the others."""
_WORKING = frozenset({Topic.JOB, Topic.WORK})
_AGAINST = frozenset({Topic.ALLERGY, Topic.DISLIKE, Topic.FEAR, Topic.WANT})
"""To stop a medicine is not to lose an allergy to it."""
_WHAT_IS_LEFT = _WORKING | {Topic.TIME_WORD, Topic.OCCUPATION, Topic.WORKPLACE_KIND, Topic.EDUCATION, Topic.BANK}
_ILLNESSES = frozenset({Topic.HEALTH, Topic.ALLERGY})
_GO_TOGETHER = _WORKING | SINGLE | {Topic.OCCUPATION}
"""A role may well end with the job, and a phone with the home."""
_SAME_THING = _FRAMES | {Topic.MEDICINE_FORM, Topic.THERAPY, Topic.DOSING, Topic.EATING, Topic.DIET}
"""Beside a thing's name, such a word names no other thing: "egg allergy", "warfarin tablets"."""
_CARERS = frozenset({Topic.HEALTH_WORKER, Topic.HOSPITAL})
_PASTIMES = frozenset({Topic.HOBBY, Topic.SPORT, Topic.EXERCISE, Topic.INSTRUMENT})
_SAME_PASTIME = frozenset({Topic.LEARNING, Topic.TEAM})
_LASTING = frozenset({Topic.ALLERGY, Topic.DIET, Topic.MEDICINE, Topic.LIMITS_FOOD})


def outdated_words(old: Reading, new: Reading) -> frozenset[int]:
    """Where the facts of the old line stand that the new one plainly ends or replaces.

    They take their clause with them, unless it tells of more: one allergy outgrown leaves the other. In a long line,
    nothing is plain.
    """
    if max(len(old.words), len(new.words)) > LONGEST_LINE or not _is_of_the_same_people(old, new):
        return frozenset()
    if replanned(old, new) is Fit.PLAINLY:
        # An allergy that was noted for a dinner outlasts the dinner.
        is_only_a_plan = _LASTING.isdisjoint(old.topics) and len(old.clauses) == 1
        return frozenset(range(len(old.words)) if is_only_a_plan else ())
    if _is_ahead(new):
        return frozenset()
    ended = [*_given_up(old, new), *_taken_up_again(old, new), *_redosed(old, new), *_lost(old, new)]
    words = {fact.first for fact in ended}
    whole = {x.clause for x in ended} - {x.clause for x in things_among(old, old.written) if _remains(old, x, ended)}
    overtaken = [*_ended_by_an_event(old, new), *_replaced(old, new)]
    words.update(fact.first for fact in overtaken)
    whole.update({fact.clause for fact in overtaken} - {fact.clause for fact in health_besides(old, words)})
    return frozenset(words.union(*(range(old.clauses[one].first, old.clauses[one].last) for one in whole)))


def _is_of_the_same_people(old: Reading, new: Reading) -> bool:
    """Her son's allergy outlasts her own, and to split up with a friend ends no marriage."""
    if old.shared_with:
        return old.shared_with == new.shared_with
    return not new.shared_with or Topic.PARTNER in new.shared_with


def is_wholly_outdated(old: Reading, new: Reading) -> bool:
    """At least one whole clause of it is, and the rest holds no allergy or the like that would go with it."""
    words = outdated_words(old, new)
    is_a_clause = any(words.issuperset(range(clause.first, clause.last)) for clause in old.clauses if words)
    return is_a_clause and not health_besides(old, words)


def is_partly_outdated(old: Reading, new: Reading) -> bool:
    """As "is vegetarian and allergic to cashews" is, once she eats chicken."""
    words = outdated_words(old, new)
    things = (x for x in things_among(old, old.written) if x.topics or old.is_capitalised(x))
    return bool(words) and (any(x.first not in words for x in things) or bool(health_besides(old, words)))


def what_remains(old: Reading, new: Reading) -> str:
    """The first clauses of "is my old roommate, lives in Leeds", once she has moved. Later ones may lean on them."""
    words, text = outdated_words(old, new), old.message
    first = next((one.first for one in old.clauses if not words.isdisjoint(range(one.first, one.last))), 0)
    is_the_rest_outdated = first > 0 and words.issuperset(range(first, len(text)))
    kept = (fact for fact in old.facts if fact.first < first)
    stands_alone = old.language.is_finite_verb(text[0].key) and all(_GO_TOGETHER.isdisjoint(x.topics) for x in kept)
    # Saved anew, its days would count from today.
    is_kept = is_the_rest_outdated and stands_alone and not old.periods
    return text.text[: text[first].start].rstrip(" ,;\n-–—") if is_kept else ""


def health_besides(old: Reading, words: Collection[int]) -> list[Fact]:
    """A birth, a move or a break-up ends none of these."""
    told = (x for x in old.written if x.first not in words and not x.is_ended and not x.head)
    return [x for x in told if not OF_HEALTH.isdisjoint(x.topics)]


def leaves(reading: Reading, group: str) -> bool:
    """Whether it says that its person is no longer one of a group: "has left the choir", "is no longer a client"."""
    language, keys = reading.language, reading.message.keys
    stems = language.stems_in(group)
    facts = [fact for fact in reading.written if not stems.isdisjoint(fact.stems)]
    if not stems or not stems.issubset(stem for fact in facts for stem in fact.stems):
        return False
    first = facts[0]
    is_left = (
        not language.statements.leaving.isdisjoint(keys[max(first.first - 2, 0) : first.first]) and not first.is_denied
    )
    return first.owner is None and not first.is_doubted and (first.is_ended or is_left)


def redoses_unnamed(new: Reading) -> bool:
    """As "dose up to 10mg" does. Which medicine is meant, only the card can tell."""
    return Shape.DOSE in new.topics and new.has(Effect.CHANGE) and not any(x.names for x in medicines_in(new))


def _have_one_owner(one: Fact, other: Fact) -> bool:
    if one.may_be_anothers or other.may_be_anothers:
        return False
    if one.owner is None or other.owner is None:
        return not (one.owner and whose(one)) and not (other.owner and whose(other))
    return _are_alike(one.owner, other.owner)


def _are_alike(one: Fact, other: Fact) -> bool:
    return (bool(one.stems) and one.stems == other.stems) or not one.names.isdisjoint(other.names)


def _holds(fact: Fact) -> bool:
    return not (fact.is_denied or fact.is_ended or fact.is_doubted)


def _is_ahead(new: Reading) -> bool:
    """As "moving to Exeter" and "retires in June" are."""
    language, keys = new.language, new.message.keys
    verb = next((key for key in keys if not language.is_small(key) and key not in new.holder.names), "")
    is_dated_ahead = any(period.first > new.day for period in new.timing.dates)
    is_going_on = language.is_gerund(verb) and not new.has(Effect.DENIAL) and keys.index(verb) in new.marks
    return is_going_on or is_dated_ahead or not language.statements.ahead.isdisjoint(keys[:LEAD_IN])


def _remains(old: Reading, thing: Fact, ended: Collection[Fact]) -> bool:
    """As sesame does in "allergic to eggs and sesame", and Max in "has two dogs, Rex and Max"."""
    if any(thing.first == fact.first for fact in ended):
        return False
    is_listed = old.message[thing.first - 1].key in old.language.naming.joins_names or "," in old.words[thing.first].gap
    is_before_one = any(old.message[x.first - 1].key in old.language.naming.joins_names for x in ended)
    is_of_a_kind = any(thing.topics & fact.topics & _LISTED and not thing.names <= fact.topics for fact in ended)
    return is_listed or is_before_one or is_of_a_kind


def _given_up(old: Reading, new: Reading) -> Iterator[Fact]:
    """By "stopped metformin", "no longer smokes" or "left Acme"."""
    for clause in range(len(new.clauses)):
        deeds = {x: Deed(new, x) for x in new.written if x.clause == clause and x.is_ended}
        gone = [x for x, deed in deeds.items() if _is_outright(new, x, deed)]
        named = [x for x in gone if x.topics and NO_VALUE.isdisjoint(x.topics - {Trait.STANCE})]
        bare = [x for x in named if not any(things_among(new, deeds[x].rest))]  # "stopped drinking"
        things = [x for x in (*things_among(new, gone), *bare) if _is_all_that_ends(old, new, x, deeds[x])]
        frames = _FRAMES.intersection(topic for fact in gone for topic in fact.topics)
        for fact in (fact for fact in old.written if _holds(fact) and any(_is_ended_by(fact, x) for x in things)):
            told = frozenset().union(*(x.topics for x in old.facts if x.clause == fact.clause))
            is_the_same_frame = frames <= told or (frames <= _WORKING and not _WORKING.isdisjoint(told))
            if is_the_same_frame and told & _AGAINST <= new.topics:
                yield fact


def _is_outright(new: Reading, fact: Fact, deed: Deed) -> bool:
    after = new.message.keys[fact.last : new.clauses[fact.clause].last]
    dates = new.language.dates
    is_a_pause = not (dates.leads_to_a_length.isdisjoint(after) or dates.units.keys().isdisjoint(after))
    is_for_good = dates.ends.isdisjoint(after) and not (is_a_pause and Topic.MEDICINE in fact.topics)
    return deed.is_actual and deed.is_unqualified and is_for_good


def _is_all_that_ends(old: Reading, new: Reading, thing: Fact, deed: Deed) -> bool:
    """Whatever else the deed names is in the old line too. Whoever "left the warfarin clinic" still takes it."""
    subject, before = deed.subject, new.message[thing.first - 1].key
    is_one_of_many = before in new.language.statements.indefinite and thing.first - 2 in new.marks  # "sold a painting"
    is_one_of_many = is_one_of_many or (may_describe_a_role(before, new.language) and before not in old.message.keys)
    is_prescribed = Topic.MEDICINE in old.topics and any(_prescribes(new, x) for x in subject)
    same = _SAME_THING | (_SAME_PASTIME if not thing.topics.isdisjoint(_PASTIMES) else set())
    rest = (x for x in deed.rest if x.topics.isdisjoint(same))
    doers = () if is_prescribed else (x for x in subject if not new.is_a_verb(x.first))
    return not is_one_of_many and all(_is_told(old, x) for x in (*rest, *doers))


def _prescribes(new: Reading, subject: Fact) -> bool:
    return not _CARERS.isdisjoint(subject.topics) or new.message.keys[subject.first] in new.language.grammar.titles


def _is_told(old: Reading, fact: Fact) -> bool:
    return any(_covers(fact, one) for one in old.written)


def _covers(word: Fact, fact: Fact) -> bool:
    """It is the same thing, or names its kind. Whoever has left England may still have a home in Leeds."""
    is_around_it = Topic.PLACE in word.topics and bool(fact.stems) and word.names.isdisjoint({Topic.COUNTRY})
    return _are_alike(fact, word) or not (is_around_it or word.names.isdisjoint(fact.topics))


def _has_happened(old: Reading, new: Reading, event: Fact) -> bool:
    """To the person: not so in "her GP retired", "will travel when he retires" or "nearly got the sack"."""
    known = {event.first, *(x.first for x in new.written if _is_told(old, x))}
    return Deed(new, event).has_happened and is_their_own(new, event, known)


def _is_ended_by(fact: Fact, gone: Fact) -> bool:
    """To come off antidepressants is to come off sertraline only if it is known to be one."""
    is_an_illness = fact.names and Topic.MEDICINE not in fact.topics and not _ILLNESSES.isdisjoint(fact.topics)
    if is_an_illness and Topic.MEDICINE in gone.topics:
        return False  # an allergy outlasts its epipen
    return _covers(gone, fact) and _have_one_owner(fact, gone)


def _taken_up_again(old: Reading, new: Reading) -> Iterator[Fact]:
    """By "eats meat again", or "can have eggs now"."""
    language = new.language
    if not new.has(Effect.CHANGE) or not new.topics.isdisjoint({Topic.ALLERGY, Topic.SYMPTOM}):
        return
    if any(language.has_a_form_in(language.statements.consuming, key) for key in new.message.keys):
        taken = [x for x in new.written if _holds(x) and not x.is_refused and not TAKEN.isdisjoint(x.topics)]
        for fact in old.facts:
            kinds = fact.names | fact.signs
            is_an_allergy = any(x and Topic.ALLERGY in x.topics for x in (fact.stance, old.word_of(fact)))
            theirs = (x for x in taken if _have_one_owner(fact, x) and (not is_an_allergy or _is_all_of(fact, new, x)))
            if fact.is_refused and any(_is_among(kinds, x) for x in theirs):
                yield fact


def _is_all_of(allergen: Fact, new: Reading, taken: Fact) -> bool:
    """Almonds are not all nuts, and baked egg is not all egg."""
    language, keys = new.language, new.message.keys

    def narrows_it(word: Fact) -> bool:
        is_its_verb = language.has_a_form_in(language.statements.consuming, keys[word.first])
        return not (is_its_verb or language.is_light(keys[word.first]) or word.topics & {*TAKEN, Topic.TIME_WORD})

    beside = (x for x in new.written if x.last == taken.first or x.first == taken.last)
    return _covers(taken, allergen) and not any(map(narrows_it, beside))


def _is_among(kinds: frozenset[str], taken: Fact) -> bool:
    """A bare "drinks again" is about alcohol."""
    topics = taken.topics | ({Topic.ALCOHOL} if taken.names == {Topic.DRINK} else set())
    return not kinds.isdisjoint(topics - {Topic.FOOD, Topic.MEDICINE})


def _redosed(old: Reading, new: Reading) -> Iterator[Fact]:
    """Two doses at different times of day live side by side."""
    has_an_amount = not new.topics.isdisjoint({Shape.NUMBER, Topic.QUANTITY})
    has_a_figure = Shape.DOSE in new.topics or (new.has(Effect.CHANGE) and has_an_amount)
    if Topic.MEDICINE not in old.topics or Topic.ALLERGY in old.topics or new.has(Effect.ADDITION):
        return
    times = [{x.stems[-1] for x in one.written if _tells_a_time(x)} for one in (old, new)]
    ours, theirs = (when_of(one).repeat for one in (old, new))
    is_moved = new.has(Effect.CHANGE) and ours is not None and ours.unit is Unit.WEEK
    if theirs and theirs.weekdays and theirs != ours and not is_moved:
        return  # "4mg on Mondays and Fridays" leaves the other days as they were
    if has_a_figure and not _is_another_dose(old, new, times):
        named = [x for x in medicines_in(new) if _holds(x)]
        yield from (
            x for x in medicines_in(old) if any(_are_alike(x, one) and _have_one_owner(x, one) for one in named)
        )


def _is_another_dose(old: Reading, new: Reading, times: Sequence[set[str]]) -> bool:
    """One for another time of day, in another form or for another purpose leaves the first as it was."""
    ours, theirs = map(_times_of_day, (old, new))
    if ours and theirs and ours.isdisjoint(theirs):
        return True
    keys = new.message.keys
    is_for = (x for x in new.written if keys[x.first - 1] in new.language.typing.leads_to_whom and not _tells_a_time(x))
    forms = (x for x in new.about(Topic.MEDICINE_FORM) if old.about(Topic.MEDICINE_FORM))
    is_at_other_times = all(times) and times[0] != times[1] and not new.has(Effect.CHANGE)
    return is_at_other_times or not all(_is_told(old, x) for x in (*is_for, *forms))


def _times_of_day(reading: Reading) -> set[str]:
    meals = {reading.message.keys[fact.first] for fact in reading.about(Topic.MEAL_TIME)}
    return meals.union(key for key in reading.message.keys if key in reading.language.dates.parts_of_a_day)


def _tells_a_time(fact: Fact) -> bool:
    return bool(fact.stems) and not fact.topics.isdisjoint({Topic.DOSING, Topic.TIME_WORD, Topic.MEAL_TIME})


def _lost(old: Reading, new: Reading) -> Iterator[Fact]:
    """The relative or the pet whose death it tells."""
    for death in (x for x in new.about(Topic.DIED) if not (x.is_denied or x.is_doubted)):
        before = [x for x in things_among(new, new.written) if x.clause == death.clause and x.first < death.first]
        if not before or Topic.RELATION not in old.topics:
            continue
        who, name = before[-1], before[-1].name or ("" if before[-1].topics else new.message.keys[before[-1].first])
        for fact in old.written:
            is_alike = Topic.RELATION in who.topics and not who.names.isdisjoint(fact.topics)
            is_the_relation = is_alike and _have_one_owner(fact, who)
            if (old.message.keys[fact.first] == name) or (is_the_relation and fact.name in ("", name or fact.name)):
                yield fact


def _ended_by_an_event(old: Reading, new: Reading) -> Iterator[Fact]:
    """As a job is by retiring, unless it is another firm that was left, or another person who was divorced."""
    topics = old.language.topics
    for fact in filter(_holds, old.facts):
        enders = {name for topic in fact.topics for name in topics[topic].ended_by}
        if Topic.JOB in fact.names and any(0 <= fact.first - x.last <= 2 for x in old.about(Topic.HOW_WE_MET)):
            continue  # "is a friend from my first job"
        for event in new.facts if enders and enders.isdisjoint(old.topics) else ():
            if enders.isdisjoint(event.topics) or not _is_an_event(new, event) or not _have_one_owner(fact, event):
                continue
            if not _has_happened(old, new, event):
                continue
            named = {x.stems[-1] for x in things_among(new, new.written) if _is_its_object(new, x, event)}
            if not (named and Shape.NAME in old.topics and named.isdisjoint(values_of(old, old.written))):
                yield fact


def _is_an_event(new: Reading, fact: Fact) -> bool:
    """A word such as "quit" denies what follows, and is not itself denied. "Quit smoking" leaves no job."""
    if fact.is_denied or fact.is_doubted or fact.stance or fact.head:
        return False
    if fact.clause > 0 and any(x.first == fact.last and x.is_role for x in new.written):
        return False  # "is seeing Martin, retired dentist"
    following = next((x for x in new.written if x.first >= fact.last and x.clause == fact.clause), None)
    if following and Topic.LOSING_A_JOB in fact.topics and Topic.RELATION in following.topics:
        return False  # "they fired her husband"
    if fact.first not in new.marks or following is None or not following.topics.isdisjoint(_WHAT_IS_LEFT):
        return True
    return not following.topics and not new.language.knows(new.message.keys[following.first])


def _is_its_object(new: Reading, thing: Fact, event: Fact) -> bool:
    return (
        0 <= thing.first - event.last <= 1
        and new.is_capitalised(thing)
        and Topic.PREGNANCY not in event.topics
        and Topic.GIVING_BIRTH not in event.topics
    )


def _replaced(old: Reading, new: Reading) -> Iterator[Fact]:
    """A second home or job replaces the first only where the line says that something changed."""
    if not new.has(Effect.CHANGE) or new.has(Effect.ADDITION):
        return
    streets = set(map(new.language.stem, new.language.statements.streets))
    values = values_of(old, old.written)
    shared = (values - streets) & values_of(new, filter(_holds, new.written))
    for kind, _ in slots_of(old) & slots_of(new):
        topics = JOB if kind in (*JOB, Shape.ROLE) else {kind}
        if not (kind in SINGLE and shared) or kind == Shape.ROLE:
            yield from (x for x in old.facts if not topics.isdisjoint(x.topics) or kind not in (*SINGLE, Shape.ROLE))
    is_another = values.isdisjoint(values_of(new, new.written))
    for tie in (Topic.PARTNER, Topic.BOSS) if is_another else ():
        ours, theirs = ([x for x in one.written if tie in x.topics and _holds(x) and not x.owner] for one in (old, new))
        if any(x.is_named or x.signs for x in theirs):
            yield from ours
