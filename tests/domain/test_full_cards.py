"""On a card of many lines, several share a word or a topic. Only those that were asked for are the answer."""

import pytest
from myfolks.domain.model.access import agent


@pytest.fixture
def katie(folks):
    return folks.add(
        "Katie",
        "garage code is 4482",
        "alarm code is 9021",
        "wifi password is biscuit2019",
        "bike lock combo is 3391",
        "wears size 6 shoes",
        "wears size 12 shirts",
        "address is 2210 Blake St Apt 4B, Denver",
        "mom lives in Milwaukee",
        "brother works at Boeing",
        "doctor is Dr. Patel at One Medical",
        "is a close friend from my first job",
        "is a huge Packers fan",
        "reports to Marcus",
        "changed the garage code to 7750",
        "is a size 7 shoe now",
        "moved to 88 Pearl St, Boulder",
        "got laid off from Spotify",
        "started a new job at Stripe",
        "sold the Civic and bought a Subaru Outback",
        "tore her ACL skiing in February 2025",
        "now reports to Raj Mehta",
        "is looking at houses in Montclair",
    )


@pytest.mark.parametrize(
    ("question", "current", "outdated"),
    [
        ("katie garage code", [14], [1]),
        ("katie alarm code", [2], []),
        ("katies wifi", [3], []),
        ("katie bike lock code", [4], []),
        ("katie shoe size", [15], [5]),
        ("katie shirt size", [6], []),
        ("katie address", [16], [7]),
        ("where does katie's mom live", [8], []),
        ("where does katie's brother work", [9], []),
        ("who is katie's doctor", [10], []),
        ("how do i know katie", [11], []),
        ("what team does katie root for", [12], []),
        ("who is katie's boss", [21], [13]),
    ],
)
def test_a_later_line_about_another_thing_or_person_is_no_part_of_the_answer(katie, question, current, outdated):
    lines = katie.say(question).lines
    assert [line.number for line in lines if not line.outdated_by] == current
    assert [line.number for line in lines if line.outdated_by] == outdated


@pytest.mark.parametrize(
    ("old", "new", "question"),
    [
        ("mom lives in Milwaukee", "she has moved to Chicago now", "where does Mel's mom live?"),
        ("mum takes warfarin 3mg", "dose now 5mg", "what is Mel's mum's warfarin dose?"),
        ("mum takes warfarin 3mg", "switched to apixaban", "what is Mel's mum's warfarin dose?"),
        ("son is allergic to eggs", "is also allergic to sesame", "what is Mel's son allergic to?"),
        ("husband works at Acme", "got divorced", "where does Mel's husband work?"),
        ("door code is 1234", "keypad code is now 5678", "what is Mel's door code?"),
    ],
)
def test_news_that_may_be_of_the_same_person_or_thing_is_still_shown(folks, old, new, question):
    reply = folks.add("Mel", old, new).say(question)
    assert new in [line.text for line in (*reply.lines, *reply.also)]


def test_a_childs_fact_on_the_parents_card_is_marked_once_it_has_ended(folks):
    folks.add("Priya", "son is Arjun", "son is allergic to eggs", "son outgrew his egg allergy")
    assert [(x.number, x.outdated_by) for x in folks.say("is Arjun allergic to eggs?").lines] == [(3, None), (2, 3)]


def test_a_promotion_leaves_the_employer(folks):
    folks.add("Fatima", "is procurement director at Orbis Energy", "was promoted to chief operating officer")
    assert folks.lines("who works at Orbis?") == ["is procurement director at Orbis Energy"]
    assert folks.say("who is a director?").kind != "answer"


def test_news_of_an_office_does_not_make_someone_one_who_used_to_work_there(folks):
    folks.add("Priya", "is CFO at Halden Logistics", "office is at 12 Canal Street", "office moved to 50 Deansgate")
    assert folks.say("who used to work at Halden?").kind != "answer"


def test_our_anniversary_is_nobody_elses(folks):
    folks.add("Jordan", "our anniversary is September 18").add("Priya", "wedding anniversary is May 6")
    assert folks.lines("when's our anniversary?") == ["our anniversary is September 18"]
    assert folks.add("Al", "is a plumber, phone 07700 900123").say("what is our plumber's number?").kind == "answer"


def test_a_private_later_line_on_a_parents_card_is_kept_back(folks):
    folks.add("Priya", "son is Arjun", "son is allergic to eggs").do(
        "remember privately Priya: son outgrew his egg allergy"
    )
    reply = folks.say("is Arjun allergic to eggs?", agent("helper", may_add=False))
    assert ("son is allergic to eggs" in reply.text, "outgrew" in reply.text, "out of date" in reply.text) == (
        True,
        False,
        False,
    )


@pytest.fixture
def patient(folks):
    """A card on which most lines are about health."""
    return folks.add(
        "Brian",
        "is allergic to penicillin",
        "is on warfarin 3mg",
        "blood test on 24 March at 8.45am",
        "blood test is now 9.20",
        "started amlodipine 5mg",
        "remind me to pick up his tablets tomorrow",
        "key safe code is 4471",
        "carer is Bev",
        "pharmacy is Boots on Otley Road",
    )


@pytest.mark.parametrize(
    ("question", "numbers"),
    [
        ("what is Brian allergic to?", [1]),
        ("what is Brian's warfarin dose?", [2]),
        ("what's Brian's key safe?", [7]),
        ("where is Brian's pharmacy?", [9]),
    ],
)
def test_other_news_of_health_is_no_part_of_the_answer(patient, question, numbers):
    assert [line.number for line in patient.say(question).lines] == numbers


def test_the_street_of_their_pharmacy_is_not_their_home(patient):
    assert patient.say("where does Brian live?").kind != "answer"


@pytest.mark.parametrize("question", ["what's Brian's key safe?", "who is Brian's carer?"])
def test_a_word_that_only_sounds_like_health_brings_no_lines_about_it(patient, question):
    assert patient.say(question).also == ()


def test_a_reminder_comes_after_the_medicines_and_changes_none(patient):
    assert patient.say("what medicines does Brian take?").lines[-1].number == 6
    assert 6 not in [line.number for line in patient.say("what is Brian's warfarin dose?").also if line.why == "later"]


def test_a_later_line_that_names_the_same_thing_is_not_crowded_out(folks):
    others = [f"mustn't take {one}" for one in ("ibuprofen", "aspirin", "codeine", "naproxen", "tramadol", "morphine")]
    folks.add("Brian", "is on warfarin 3mg", "worries that the warfarin makes him bruise", *others)
    later = [line.number for line in folks.say("what is Brian's warfarin dose?").also if line.why == "later"]
    assert (len(later), later[-1]) == (5, 2)


@pytest.mark.parametrize(
    ("question", "wanted", "other"),
    [
        ("Beryl's phone number", "landline is 02 4959 1177", "pension number is 204 118 332K"),
        ("Beryl's phone number", "landline is 02 4959 1177", "policy number 1234 5678 90"),
        ("how does Beryl take her tea?", "has her tea white with no sugar", "takes warfarin 3mg at tea time"),
        ("Beryl's mobile", "mobile 07700 900123", "gift idea: new fish finder"),
    ],
)
def test_a_line_that_only_looks_alike_neither_answers_nor_changes_the_answer(folks, question, wanted, other):
    reply = folks.add("Beryl", wanted, other).say(question)
    assert [line.text for line in reply.lines] == [wanted]
    assert other not in [line.text for line in reply.also if line.why == "later"]


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("GP diagnosed her diabetes", "who has diabetes?"),
        ("doctor confirmed her nut allergy", "what is Mel allergic to?"),
        ("insurance broker 07700 900123", "what is Mel's number?"),
        ("policy number 1234 5678 90", "what is Mel's policy number?"),
    ],
)
def test_the_fact_is_hers_whoever_or_whatever_else_the_line_names(folks, line, question):
    reply = folks.add("Mel", line).say(question)
    assert (reply.kind, [one.text for one in reply.lines]) == ("answer", [line])


@pytest.mark.parametrize(
    ("old", "new", "question"),
    [
        ("lives in Leeds", "got promoted and moved to York", "where does Mel live?"),
        ("works at Acme", "left Acme after missing a promotion", "where does Mel work?"),
    ],
)
def test_other_news_that_comes_with_a_promotion_still_counts(folks, old, new, question):
    assert [line.outdated_by for line in folks.add("Mel", old, new).say(question).lines] == [None, 2]
