"""The reader alone, with no vault. Every line is on Mel Jones's card. The rows are model-labelled.

`scripts/read` shows what the reader makes of a row that fails.
"""

from dataclasses import asdict, fields
from datetime import date

import pytest
from myfolks.domain.reading.ellipsis import as_said_of
from myfolks.domain.reading.events import birthdays_among, day_of_meeting, occasions_in, tells_of_death
from myfolks.domain.reading.facts import Fact, Holder
from myfolks.domain.reading.reader import Reading
from myfolks.domain.reading.terms import Term
from myfolks.domain.reading.ties import Tie, tie_in
from support.folks import language

SAVED = date(2025, 6, 11)  # a Wednesday

# A sentence, a topic in it, and how that fact stands. It is Mel's own.
HERS = [
    ("smokes like a chimney", "smoking", "so"),
    ("is badly allergic to walnuts", "allergy", "so"),
    ("shes alergic to kiwi", "allergy", "so"),
    ("doesn't drink but smokes", "smoking", "so"),
    ("not a morning person, loves coffee", "coffee", "so"),
    ("stopped by with her dog", "dog", "so"),
    ("can't stop playing tennis", "sport", "so"),
    ("never stopped smoking", "smoking", "so"),
    ("still hasn't quit smoking", "smoking", "so"),
    ("not only vegan but coeliac", "diet", "so"),
    ("used to smoke, now runs marathons", "running", "so"),
    ("quit her job and plays golf", "sport", "so"),
    ("son is vegan but she eats meat", "meat", "so"),
    ("her sister gave her a guitar", "instrument", "so"),
    ("is a nurse who lives in Rome", "home", "so"),
    ("Mel is diabetic", "diabetes", "so"),
    ("is vegan cos son allergic to eggs", "diet", "so"),
    ("doesn't smoke", "smoking", "denied"),
    ("doesnt smoke", "smoking", "denied"),
    ("DOESN’T SMOKE", "smoking", "denied"),
    ("has never smoked", "smoking", "denied"),
    ("non-smoker", "smoking", "denied"),
    ("no allergies", "allergy", "denied"),
    ("isn't actually allergic to nuts", "allergy", "denied"),
    ("ex-smoker", "smoking", "denied"),
    ("aint vegan", "diet", "denied"),
    ("has no kids", "child", "denied"),
    ("hasn't got a car", "car", "denied"),
    ("neither smokes nor drinks", "smoking", "denied"),
    ("is vegan", "meat", "denied"),
    ("stopped smoking", "smoking", "ended"),
    ("no longer smokes", "smoking", "ended"),
    ("quit smoking last year", "smoking", "ended"),
    ("has given up smoking", "smoking", "ended"),
    ("doesn't smoke anymore", "smoking", "ended"),
    ("doesnt smoke any more", "smoking", "ended"),
    ("packed in smoking", "smoking", "ended"),
    ("isn't vegan any longer", "diet", "ended"),
    ("used to smoke", "smoking", "ended"),
    ("used to live in Leeds", "home", "ended"),
    ("former teacher", "teacher", "ended"),
    ("previously worked at Monzo", "employer", "ended"),
    ("is getting used to living in Leeds", "home", "so"),
    ("perhaps lives in Derby", "home", "doubted"),
    ("possibly lives in Derby", "home", "doubted"),
    ("prob lives in Derby", "home", "doubted"),
    ("lives in Derby I think", "home", "doubted"),
    ("is vegan, maybe", "diet", "doubted"),
    ("i think she's vegan", "diet", "doubted"),
    ("not sure if she smokes", "smoking", "doubted"),
    ("might be allergic to cats", "allergy", "doubted"),
    ("may have asthma", "breathing", "doubted"),
    ("apparently works at Google", "employer", "doubted"),
    ("is thinking of moving to Spain", "moving", "doubted"),
    ("is considering moving to Spain", "moving", "doubted"),
    ("wants to be a nurse", "occupation", "doubted"),
    ("wanna get a dog", "dog", "doubted"),
    ("is trying to quit smoking", "smoking", "doubted"),
    ("works at Monzo and lives in Derby, I think", "home", "doubted"),
    ("works at Monzo and lives in Derby, I think", "employer", "so"),
    ("might move soon but works at Monzo", "employer", "so"),
]
# A sentence, a topic in it, and whose fact that is.
OTHERS = [
    ("son is allergic to eggs", "allergy", "son"),
    ("is vegan cos son allergic to eggs", "allergy", "son"),
    ("avoids nuts because her daughter is allergic", "allergy", "daughter"),
    ("her husband Raj is coeliac", "cannot eat", "husband"),
    ("hubby works at Monzo", "employer", "hubby"),
    ("mum has diabetes", "diabetes", "mum"),
    ("dad's got cancer", "cancer", "dad's"),
    ("daughter's birthday is 8 March", "birthday", "daughter's"),
    ("has a brother who lives in Rome", "home", "brother"),
    ("has a son with asthma", "breathing", "son"),
    ("loves cheese and her wife is vegan", "diet", "wife"),
    ("dog is allergic to chicken", "allergy", "dog"),
    ("says Priya is pregnant", "pregnancy", "Priya"),
    ("dentist is on Mill Road", "@street", "dentist"),
    ("sister is a nurse and lives in York", "home", "sister"),
]
VALUES = [
    ("is allergic to walnuts", "allergy", "walnuts"),
    ("allergic to bee stings, carries an epipen", "allergy", "bee stings"),
    ("loves dark chocolate but hates olives", "dislike", "olives"),
    ("doesn't like olives", "dislike", "olives"),
    ("is terrified of spiders", "fear", "spiders"),
    ("lives in Derby", "home", "Derby"),
    ("mobile 07700 900123", "@phone", "07700 900123"),
    ("reach her on mel@example.org", "@email", "mel@example.org"),
    ("born 3 March 1988", "@date", "3 March 1988"),
]
ROLES = [
    ("is a dentist", "dentist"),
    ("works as a nurse", "nurse"),
    ("she's a plumber now", "plumber"),
    ("nurse, lives in Ware", "nurse"),
    ("just qualified as a solicitor", "solicitor"),
    ("is my neighbour", "neighbour"),
    ("is a practising dentist", "dentist"),
]
# A sentence, and the first and last day on which it holds.
BOUNDS = [
    ("lives in Derby", None, None),
    ("vegan since March 2024", "2024-03-01", None),
    ("lived in Leeds from 2019 until 2022", "2019-01-01", "2022-12-31"),
    ("at Monzo 2019-2022", "2019-01-01", "2022-12-31"),
    ("was in Paris between 2010 and 2012", "2010-01-01", "2012-12-31"),
    ("in Lisbon till Friday", None, "2025-06-13"),
    ("on leave until the 5th of August", None, "2025-08-05"),
    ("moved to York in 2021", "2021-01-01", None),
    ("starts at Stripe next Monday", "2025-06-16", None),
    ("not back until September", None, None),
    ("kept a shell from the 2019 trip", None, None),
]
DAYS = [
    ("has surgery tomorrow", "2025-06-12"),
    ("surgery tmrw", "2025-06-12"),
    ("exam on Friday", "2025-06-13"),
    ("flies home in 3 days", "2025-06-14"),
    ("had a baby two days ago", "2025-06-09"),
    ("wedding is on 2 Jan", "2026-01-02"),
    ("got engaged on 2 Jan", "2025-01-02"),
]
TIES = [
    ("dog is called Juno", "dog", "Juno"),
    ("dog's name is juno", "dog", "juno"),
    ("has a cat named Biscuit", "cat", "Biscuit"),
    ("just got a puppy called Rex", "puppy", "Rex"),
    ("her little sister is Ada", "sister", "Ada"),
    ("husband Raj Patel, a GP", "husband", "Raj Patel"),
    ("is married to Sam", "spouse", "Sam"),
    ("she's married to Sam", "spouse", "Sam"),
    ("going out with Tom", "partner", "Tom"),
]
BIRTHDAYS = [
    ("birthday is 14 March", None, 3, 14),
    ("bday March 14th", None, 3, 14),
    ("b'day 14 mar", None, 3, 14),
    ("born in Leeds on 3 May 1988", 1988, 5, 3),
    ("DOB 1988-05-03", 1988, 5, 3),
    ("turns 40 on 2 July", None, 7, 2),
    ("it's her birthday tomorrow", None, 6, 12),
    ("3rd of May is her birthday", None, 5, 3),
]
DEATHS = ["died in 2020", "passed away last week", "sadly died of cancer", "Mel died 3 May", "she passed away"]
MEETINGS = [
    ("saw her yesterday", "2025-06-10"),
    ("met for lunch today", "2025-06-11"),
    ("rang her on Monday", "2025-06-09"),
    ("caught up with her today", "2025-06-11"),
]
LEFT_OVER = [
    ("is allergic to walnuts", ""),
    ("Mel no longer smokes", ""),
    ("phone 07700 900123", ""),
    ("birthday is 14 March", ""),
    ("is allergic to quorbles", "quorbles"),
    ("loves zorbing", "zorbing"),
    ("对花生过敏", "对花生过敏"),
]

# None of these says that the topic is so of Mel, now.
NOT_HERS = [
    ("is vegan cos son allergic to eggs", "allergy"),
    ("no nuts in the house as her son is allergic", "allergy"),
    ("kids allergic to peanuts", "allergy"),
    ("her boyfriend's a smoker", "smoking"),
    ("is worried about her dad's diabetes", "diabetes"),
    ("looks after her mum, who has dementia", "memory trouble"),
    ("married to a doctor", "@role"),
    ("needs a plumber", "@role"),
    ("dentist is Dr Patel", "@role"),
    ("is seeing a therapist", "@role"),
    ("wants to be a nurse", "@role"),
    ("walks Sam's dog", "dog"),
    ("feeds my cat", "cat"),
    ("borrowed Tom's car", "car"),
    ("gave me the vet's number 01632 960123", "@phone"),
    ("lives on Church Road", "place of worship"),
    ("loves hot dogs", "dog"),
    ("has a dog called Olive", "food"),
    ("shoe size is 6", "@age"),
    ("would love a puppy", "dog"),
    ("tested negative for diabetes", "diabetes"),
    ("if she moves to Spain she'll sell up", "moving"),
]
NO_TIES = [
    "dog is sick",
    "dad called Sam",
    "old boss is Tom",
    "sister is Ada's teacher",
    "cat's name is unknown",
    "isn't married to Sam",
    "brother is in Spain",
    "husband is French",
]
NO_BIRTHDAYS = [
    "daughter's birthday is 8 March",
    "birthday party on 3 May",
    "twins born 3 May",
    "Ada's bday is 3 May",
    "birthday is 03/04",
    "gave birth on 3 May",
    "birthday is not 3 May",
]
NO_DEATHS = [
    "cat died",
    "her dad passed away in May",
    "phone died",
    "died laughing",
    "nearly died in 2020",
    "is dying to see Hamilton",
    "hasn't died",
    "might have died",
]
NO_MEETINGS = ["saw Hamilton", "met her husband at uni", "haven't seen her", "should ring her", "might see her Friday"]


def birthdays(sentence):
    reading = read(sentence)
    return birthdays_among(occasions_in(reading), reading.day)


def read(sentence):
    return Reading(sentence, language(), Holder(frozenset({"mel", "jones"})), SAVED)


def standing(fact):
    return "doubted" if fact.is_doubted else "ended" if fact.is_ended else "denied" if fact.is_denied else "so"


def words_of(reading, fact):
    return reading.message.span(fact.first, fact.last)


def is_hers(fact):
    return not fact.owner and not fact.belongs_to


def day(text):
    return text and date.fromisoformat(text)


@pytest.mark.parametrize(("sentence", "topic", "expected"), HERS)
def test_a_fact_is_so_or_denied_or_ended_or_doubted(sentence, topic, expected):
    assert {standing(fact) for fact in read(sentence).about(topic) if is_hers(fact)} == {expected}


@pytest.mark.parametrize(("sentence", "topic", "whose"), OTHERS)
def test_a_fact_can_be_someone_elses(sentence, topic, whose):
    reading = read(sentence)
    assert {fact.owner and words_of(reading, fact.owner) for fact in reading.about(topic)} == {whose}


@pytest.mark.parametrize(("sentence", "topic", "value"), VALUES)
def test_a_value_is_a_span_of_the_text(sentence, topic, value):
    reading = read(sentence)
    assert reading.value_of(reading.about(topic)[0]) == value


@pytest.mark.parametrize(("sentence", "role"), ROLES)
def test_a_role_is_what_she_is(sentence, role):
    reading = read(sentence)
    assert {words_of(reading, fact) for fact in reading.written if fact.is_role} == {role}


@pytest.mark.parametrize(("sentence", "start", "end"), BOUNDS)
def test_words_say_when_a_line_holds(sentence, start, end):
    timing = read(sentence).timing
    assert (timing.start, timing.end) == (day(start), day(end))


@pytest.mark.parametrize(("sentence", "expected"), DAYS)
def test_a_day_is_counted_from_the_day_of_saving(sentence, expected):
    assert [(one.first, one.last) for one in read(sentence).timing.dates] == [(day(expected), day(expected))]


@pytest.mark.parametrize(("sentence", "relation", "name"), TIES)
def test_a_tie_names_someone(sentence, relation, name):
    assert tie_in(read(sentence)) == Tie(relation, name)


@pytest.mark.parametrize(("sentence", "year", "month", "day_of_month"), BIRTHDAYS)
def test_a_birthday(sentence, year, month, day_of_month):
    assert [(one.year, one.month, one.day) for one in birthdays(sentence)] == [(year, month, day_of_month)]


@pytest.mark.parametrize("sentence", DEATHS)
def test_a_death(sentence):
    assert tells_of_death(read(sentence))


@pytest.mark.parametrize(("sentence", "expected"), MEETINGS)
def test_a_meeting(sentence, expected):
    assert day_of_meeting(read(sentence)) == day(expected)


@pytest.mark.parametrize(("sentence", "expected"), LEFT_OVER)
def test_words_that_were_not_understood_are_left_over(sentence, expected):
    assert "".join(word.text for word in read(sentence).unread) == expected


@pytest.mark.parametrize(("sentence", "topic"), NOT_HERS)
def test_what_is_no_fact_of_hers(sentence, topic):
    facts = read(sentence).about(topic)
    assert not [fact for fact in facts if is_hers(fact) and standing(fact) == "so" and not fact.stance]


@pytest.mark.parametrize("sentence", NO_TIES)
def test_what_is_no_tie(sentence):
    assert tie_in(read(sentence)) is None


@pytest.mark.parametrize("sentence", NO_BIRTHDAYS)
def test_what_is_not_her_birthday(sentence):
    assert not list(birthdays(sentence))


@pytest.mark.parametrize("sentence", NO_DEATHS)
def test_what_is_not_her_death(sentence):
    assert not tells_of_death(read(sentence))


@pytest.mark.parametrize("sentence", NO_MEETINGS)
def test_what_is_no_meeting(sentence):
    assert day_of_meeting(read(sentence)) is None


def test_a_fact_opens_with_the_fields_of_its_term_in_their_order():
    term = Term(*range(len(fields(Term))))
    assert {one.name: getattr(Fact(*term.meaning), one.name) for one in fields(Term)} == asdict(term)


@pytest.mark.parametrize(
    ("line", "verbs"),
    [
        ("plays chess and wants to swim", ["plays", "wants", "swim"]),
        ("wrote two plays", ["wrote"]),
        ("loves a swim", ["loves"]),
        ("her plants died", ["died"]),
        ("helped Jo move to Brighton", ["helped", "move"]),
        ("has run a marathon", ["has", "run"]),
        ("is cook at the Crown", ["is"]),
        ("iced latte", []),
        ("doctor upped the dose", ["upped"]),
        ("tallies the votes", ["tallies"]),
        ("watched the royal wedding", ["watched"]),
        ("lives in Reading", ["lives"]),
    ],
)
def test_a_word_is_a_verb_by_its_form_and_its_place(line, verbs):
    reading = Reading(line, language())
    assert [word.key for at, word in enumerate(reading.words) if reading.is_a_verb(at)] == verbs


@pytest.mark.parametrize(
    ("line", "of_mel", "of_sam"),
    [
        ("Mel's dog is a lab and Sam's is a pug", "dog is a lab", "dog is a pug"),
        ("Mel's birthday is 3 May, Sam's 19 Oct", "birthday is 3 May", "birthday is 19 Oct"),
        ("Mel is allergic to eggs, Tom to fish and Sam to bees", "is allergic to eggs", "is allergic to bees"),
        ("Mel's allergic to eggs and Sam to bees", "allergic to eggs", "allergic to bees"),
        ("Mel owes me £10 and Sam £20", "owes me £10", "owes me £20"),
        ("Mel is allergic to cats but Sam loves them", "is allergic to cats", "loves cats"),
        ("Mel doesn't drink and neither does Sam", None, "doesn't drink"),
        ("Mel has asthma and is vegan, same for Sam", None, "is vegan"),
        ("Mel is vegan but Sam is not", None, "is not vegan"),
        ("mels bday is 3 may and sams is 19 oct", "bday is 3 may", "bday is 19 oct"),
        ("Mel's cat died and so did Sam's", None, "cat died"),
        ("Mel's son is vegan and so is Sam", None, "is vegan"),
        ("Mel has diabetes and Sam hates it", None, None),
        ("Mel is allergic to nuts and Sam forgot it", None, None),
        ("Mel invited Tom and Sam too", None, None),
        ("Mel went to Rome in May with Tom and Sam in the car", None, None),
        ("Mel has two kids, Jo 7 and Sam 5", None, None),
        ("Mel is allergic to nuts and quorn to a degree", None, None),
        ("Mel takes warfarin and bisoprolol too", None, None),
        ("Mel has cancer and Sam works in IT", None, None),
    ],
)
def test_words_that_are_left_out_are_put_back_for_each_person(line, of_mel, of_sam):
    assert [as_said_of(frozenset([x]), line, language()) for x in ("mel", "sam")] == [of_mel or line, of_sam or line]
