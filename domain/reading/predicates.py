"""Whether a line says that something is so of its person, or only has the word for it.

"Plays golf" does, and "played golf at school" and "her local has a cat" do not. `is_asserted` asks for all of that, for
a list of who fits. `is_their_own` asks less: it only looks for words that give the fact to someone else.
"""

from collections.abc import Collection, Sequence
from itertools import pairwise, takewhile

from ..language.language import Language
from ..language.topics import Shape, Topic, Trait
from .clauses import WAYS_TO_REACH
from .deeds import Deed, lead_of
from .facts import Fact
from .question import Question
from .reader import Reading
from .senses import has_its_sense, is_had
from .terms import Effect
from .verb_phrase import asserts, verbs_before
from .verbs import is_past_tense

_CONTACT_DETAILS = WAYS_TO_REACH | {Shape.PHONE, Shape.EMAIL}
OF_HEALTH = frozenset({Topic.ALLERGY, Topic.MEDICINE, Topic.HEALTH, Topic.DIET})
_OF_EATING = frozenset({Topic.EATING, Topic.DIET, Topic.REFUSAL})


def asks_what_is_so(question: Question, language: Language) -> bool:
    """As "who has a dog?" does, but not "who mentioned dogs?", "who has been to Rome?" or "who is in Leeds?"."""
    keys, needs, lists = [word.key for word in question.words], question.needs, language.statements
    if not 0 < len(needs) <= 2 or question.about or question.is_negated or question.asks_what_might_be:
        return False
    is_a_place = len(needs) == 1 and needs[0].follows_a_preposition and Trait.BODILY not in needs[0].topics
    is_past = any(is_past_tense([key], language) and key not in lists.coming_about for key in keys)
    is_perfect = any(one in language.grammar.have and language.is_verb(after) for one, after in pairwise(keys))
    verbs = (keys[x.first] for x in question.extras if language.is_verb(keys[x.first]))
    is_loose = not all(language.has_a_form_in(lists.asserting, verb) for verb in verbs)
    return not (is_a_place or is_past or is_perfect or is_loose or question.planned_for)


def asks_who_is_there(question: Question, language: Language) -> bool:
    """As "who do I know in Leeds?" does."""
    if len(question.terms) != 1 or question.is_negated or question.planned_for:
        return False
    place = question.terms[0]
    is_led = place.first > 0 and question.words[place.first - 1].key in language.statements.inside_a_place
    return is_led and Topic.PLACE in place.topics


def is_there(reading: Reading, place: Fact) -> bool:
    """Whoever "loves Leeds", "studied at Leeds", "supports Leeds United" or is "from Leeds" need not be."""
    word = reading.word_of(place)
    told = {topic for fact in reading.facts if fact.clause == word.clause for topic in fact.topics}
    is_settled = not told.isdisjoint({Topic.HOME, Topic.ADDRESS})
    is_an_origin = Topic.ORIGIN in told and not is_settled
    return not (is_an_origin or (word.stance and not is_settled) or is_over(reading, word))


def is_asserted(reading: Reading, fact: Fact, topics: frozenset[str], asked: Collection[int] = ()) -> bool:
    """`asked` has the places of the words that meet the rest of a question: the "lives" of "lives in Leeds"."""
    lead = lead_of(reading, fact.first)
    is_framed = any(at in asked for at in lead)
    if _is_in_doubt(reading, fact, lead):
        return False
    if not has_its_sense(reading, fact, topics, asked):
        return False
    if is_had(reading, fact):
        return True
    # Where a verb is asked for, one that is not known will not do: "brings eggs" is not "eats eggs".
    is_said = not asked or is_framed or all(asserts(reading, verb) for verb in verbs_before(reading, fact))
    opening = next((one for one in reading.written if one.first in lead and one.first in asked), fact)
    return is_said and not is_over(reading, fact, asked) and is_their_own(reading, opening, asked)


def is_their_own(reading: Reading, fact: Fact, asked: Collection[int]) -> bool:
    """The words before it give it to nobody else, as those of "her local has a cat" and "was hit by a BMW" do.

    What bears on health is theirs in all but the plainest cases, since to doubt it could hurt.
    """
    text, lists, first = reading.message, reading.language.statements, _start_of_its_phrase(reading, fact)
    before = text[first - 1].key
    if first > 1 and before in lists.ours and not (reading.holder.is_the_owner or fact.is_role or fact.head):
        return False  # "fed our cat"
    if before in lists.theirs or (before in lists.definite and Topic.RELATION in fact.topics):
        return True  # "picks up the kids"
    if not fact.topics.isdisjoint(OF_HEALTH):
        asides = (at for at in lead_of(reading, first) if text.keys[at] in lists.leads_aside)
        return all(text.keys[at + 1][0].isdigit() for at in asides)  # "about 20mg"
    if fact.first in reading.marks and not Deed(reading, fact).has_happened:
        return False
    if reading.written[0].first >= first:
        return True
    words = [x for x in Deed(reading, fact).subject if x.first < first and not _leads_to(reading, x, fact, asked)]
    lead = lead_of(reading, first)
    verbs = [at for at in (*lead, first) if reading.is_a_verb(at)]
    return not any(_takes_it_away(reading, word, lead, verbs) for word in words)


def _takes_it_away(reading: Reading, word: Fact, lead: range, verbs: Sequence[int]) -> bool:
    """The word is another subject, another object, or a verb that only leads past the phrase after `lead`."""
    language, keys = reading.language, reading.message.keys
    lists, prepositions = language.statements, language.grammar.prepositions
    is_led_past = not (prepositions - lists.along_with).isdisjoint(keys[word.first + 1 : lead.stop])
    if word.first in verbs:
        return is_led_past or language.has_a_form_in(lists.only_regarding, keys[word.first])
    if verbs and verbs[0] < word.first:
        return is_led_past or verbs[-1] > word.first
    # The subject is the last word before the verb, unless that is a label or only sets the scene: "after the divorce".
    is_last = bool(verbs) and all(map(language.is_small, keys[word.last : verbs[0]]))
    is_a_label = is_last and keys[verbs[0]] in lists.is_ and language.topics.has_a_detail(word.names)
    return is_last and not is_a_label and keys[lead.start] not in prepositions


def _start_of_its_phrase(reading: Reading, fact: Fact) -> int:
    """Before the words that only describe it: "an elderly black beagle"."""
    language, keys = reading.language, reading.message.keys
    if reading.is_a_verb(fact.first):
        return fact.first
    lead = reversed(lead_of(reading, fact.first))
    verbs = verbs_before(reading, fact)
    describing = takewhile(lambda at: not (language.is_small(keys[at]) or at in verbs), lead)
    return min(describing, default=fact.first)


def _leads_to(reading: Reading, word: Fact, fact: Fact, asked: Collection[int]) -> bool:
    """It asserts the fact, or is a part of what was asked: "company car is a", "text her on"."""
    language, key = reading.language, reading.message.keys[word.first]
    is_asked = word.first in asked or (word.last in asked and not reading.is_a_verb(word.last))
    if is_asked or word.is_role or Topic.TIME_WORD in word.topics or asserts(reading, word.first):
        return True
    is_a_way = language.has_a_form_in(language.statements.reaching, key) or not word.topics.isdisjoint(_CONTACT_DETAILS)
    return is_a_way and not fact.topics.isdisjoint(_CONTACT_DETAILS)


def may_be_refused(reading: Reading, fact: Fact) -> bool:
    """Of a fact that meets "who can't have gluten?". Not so in "bakes gluten free cakes" or "is not coeliac"."""
    word = reading.word_of(fact)
    return not word.denies or (not word.is_denied and (word.head is None or is_asserted(reading, word, word.names)))


def is_wholly_refused(reading: Reading, fact: Fact, asked: Collection[int]) -> bool:
    """Whoever "doesn't drive at night" is not one who doesn't drive."""
    word = reading.word_of(fact)
    deed, is_given_up = Deed(reading, word), any(Topic.STOPPING in x.topics for x in (word, word.stance) if x)
    others = (x for x in deed.rest if x.first not in asked and x.names != {Topic.FOOD})
    is_all_of_it = deed.is_unqualified and all(not x.topics.isdisjoint(_OF_EATING) for x in others)
    is_now = is_given_up or not _is_of_one_meal(reading, word)
    return fact.is_refused and is_all_of_it and is_now and (deed.is_actual or not is_given_up)


def _is_of_one_meal(reading: Reading, fact: Fact) -> bool:
    """As in "had no eggs", "didn't eat the fish" and "coffee, no milk"."""
    first = reading.clauses[fact.clause].first
    served = (x for x in reading.written if first <= x.first < fact.first and not (x.is_refused or x.denies))
    is_past = not reading.language.statements.of_one_time.isdisjoint(reading.message.keys[first : fact.first])
    return fact.is_denied and (is_past or any(Topic.DRINK in x.topics and x.names for x in served))


def is_only_added(reading: Reading, fact: Fact) -> bool:
    """Its clause has no verb of its own, as in "allergic to nuts. Kiwi too", and no "but"."""
    text, first, lists = reading.message, reading.clauses[fact.clause].first, reading.language.statements
    lead = lead_of(reading, fact.first)
    is_contrary = text[first].key in lists.opens_a_clause or any(text.past(at, lists.tolerates) > at for at in lead)
    return not verbs_before(reading, fact) and not is_contrary


def _is_in_doubt(reading: Reading, fact: Fact, lead: range) -> bool:
    """A denial counts here however far back it stands: "doesn't speak a word of French"."""
    is_denied = any(reading.marks[at].effects == {Effect.DENIAL} for at in lead if at in reading.marks)
    words = (reading.words[at] for at in lead if not any(one.first <= at < one.last for one in reading.dates))
    is_only_possible = any(word.key in reading.language.statements.only_possible for word in words)
    has_died = any(x.first == fact.last or (x.owner and x.owner.first == fact.first) for x in reading.about(Topic.DIED))
    return fact.is_doubted or fact.is_ended or is_denied or is_only_possible or has_died


def is_over(reading: Reading, fact: Fact, asked: Collection[int] = ()) -> bool:
    """As "had a cat" and "played tennis" are, but not "got a cat", "has played since school" or "had two kids"."""
    if not (verbs := verbs_before(reading, fact)):
        return False
    text, language, lists, verb = reading.message, reading.language, reading.language.statements, verbs[-1]
    key, earlier = text.keys[verb], text.keys[max(verb - 2, 0) : verb]
    if key in lists.out_of_work:
        return True
    # What is past in "took a job at Acme" is the taking, and in "said she was vegan" the saying.
    is_of_another_deed = key not in language.grammar.auxiliaries and verb not in asked and max(asked, default=0) > verb
    is_reported = any(one in lists.saying and language.is_verb(one) for one in text.keys[max(verb - 3, 0) : verb])
    is_still_so = not lists.before_what_lasts.isdisjoint(earlier) or not lists.lasting.isdisjoint(text.keys[verb:])
    is_a_result = text.past(verb, lists.coming_about) > verb or Topic.CHILD in fact.topics
    return is_past_tense([key], language) and not (is_of_another_deed or is_reported or is_still_so or is_a_result)
