"""What a later line ends, and what only sounds so. The rows are model-labelled."""

import pytest
from myfolks.domain.reading.endings import is_wholly_outdated
from myfolks.domain.reading.events import tells_of_death
from myfolks.domain.reading.facts import Holder
from myfolks.domain.reading.reader import Reading
from support.folks import labels, language


def read(line):
    return Reading(line, language(), Holder(frozenset({"al"})))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("takes warfarin", "warfarin has been stopped"),
        ("takes warfarin", "warfarin discontinued last week"),
        ("takes warfarin", "is off warfarin now"),
        ("takes warfarin", "the doctor has taken Al off warfarin"),
        ("takes warfarin", "stopped warfarin completely"),
        ("is allergic to nuts", "no longer has a nut allergy"),
        ("takes methotrexate 10mg on Mondays", "now takes methotrexate 15mg on Fridays instead"),
        ("takes warfarin", "stopped the warfarin completely"),
        ("takes warfarin 3mg", "has been on warfarin 4mg since Monday"),
        ("takes methotrexate 10mg weekly", "methotrexate is now 15mg on Mondays"),
        ("works at Acme", "gave up her job at Acme"),
        ("works at Acme", "gave up her post at Acme"),
        ("works at Hunter Water", "bought a boat when he retired"),
        ("has eczema", "eczema has cleared up"),
        ("is allergic to eggs", "outgrew his egg allergy"),
        ("plays golf", "has given up golf, bad shoulder"),
        ("drinks wine", "has given up smoking, drinking and meat"),
        ("takes warfarin", "stopped her warfarin pre op"),
        ("does yoga", "quit her yoga class"),
        ("takes warfarin", "the hospital stopped her warfarin"),
        ("takes warfarin", "came off warfarin at Christmas"),
        ("takes warfarin", "good news she stopped warfarin"),
        ("takes warfarin", "Dr Patel has stopped her warfarin"),
        ("takes warfarin", "Dr Patel took her off warfarin"),
        ("takes warfarin", "Dr Shah stopped the warfarin"),
        ("takes warfarin", "no longer allowed warfarin"),
        ("takes warfarin", "stopped warfarin in hospital"),
        ("takes warfarin", "stopped warfarin after surgery"),
        ("takes warfarin", "in May stopped warfarin"),
        ("takes warfarin", "stopped aspirin, warfarin, statins"),
        ("is allergic to eggs", "tests show no longer allergic to eggs"),
        ("works at Acme", "boss fired her"),
        ("takes metformin", "stopped metformin 500mg"),
        ("takes gliclazide", "stopped metformin, gliclazide"),
        ("takes sertraline 50mg", "sertraline reduced to half a tablet"),
        ("works at Acme", "was made redundant"),
        ("works at Acme", "took early retirement"),
        ("works at Acme", "retired aged 60"),
        ("drives a Honda", "sold her blue Honda to her brother"),
        ("plays tennis", "gave up tennis for padel"),
        ("is vegan", "no longer vegan eats fish now"),
        ("lives in Leeds", "after the divorce moved to York"),
        ("smokes", "packed in smoking after the heart scare"),
        ("takes ramipril", "GP swapped ramipril for losartan because of the cough"),
        ("works at Deloitte", "left Deloitte for a startup"),
        ("plays tennis at the club", "no longer plays tennis at the club"),
        ("is married to Alison", "divorce came through last week"),
        ("is allergic to penicillin", "is no longer allergic to penicillin after all"),
    ],
)
def test_it_ends_the_earlier_line(old, new):
    assert is_wholly_outdated(read(old), read(new))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("is allergic to strawberries", "still hasnt grown out of the strawberry allergy"),
        ("is allergic to peanuts", "never outgrew her peanut allergy"),
        ("is allergic to nuts", "no longer carries an epipen"),
        ("smokes", "has not yet given up smoking"),
        ("smokes", "never quit smoking"),
        ("takes warfarin", "was off warfarin but is back on it"),
        ("takes warfarin", "is off warfarin for 5 days before her op"),
        ("takes warfarin", "is off warfarin this week"),
        ("takes warfarin", "warfarin was stopped for a week"),
        ("takes warfarin", "warfarin was stopped but is back on it now"),
        ("takes warfarin", "the doctor hasn't taken Al off warfarin"),
        ("takes ramipril", "no change to ramipril"),
        ("takes ritalin", "ritalin is stopped at weekends"),
        ("takes warfarin", "warfarin was stopped overnight"),
        ("takes warfarin", "prescription was stopped"),
        ("has asthma", "inhaler has been stopped"),
        ("has epilepsy", "symptoms have cleared up"),
        ("uses an inhaler", "inhaler stopped working"),
        ("loves wine", "is off wine for Lent"),
        ("is a dentist", "receptionist handed in her notice"),
        ("loves painting", "sold a painting!"),
        ("works at Hunter Water", "wants to drive the Gibb River Road when he retires"),
        ("works at Hunter Water as a planner", "doctor upped the Lipitor to 40mg"),
        ("works at the hospital as a midwife", "is seeing a bloke called Martin, retired dentist"),
        ("was a teacher for 30 years", "GP Dr Costa retired, she sees Dr Abbott now"),
        ("sings in a choir", "gave up her seat at choir to an old fella"),
        ("takes warfarin", "no longer goes to the warfarin clinic"),
        ("has asthma", "no longer sees the asthma nurse"),
        ("has diabetes", "quit her diabetes group"),
        ("takes warfarin 3mg", "now takes warfarin 4mg on Mondays"),
        ("takes apixaban twice daily", "stopped the iron tablets"),
        ("takes warfarin", "pharmacy stopped stocking warfarin"),
        ("takes ritalin", "stopped ritalin at weekends"),
        ("takes warfarin", "stopped warfarin until the op"),
        ("has three horses", "sold one horse"),
        ("takes donepezil", "donepezil moved from bedtime to mornings"),
        ("has a bad shoulder", "has given up golf, bad shoulder"),
        ("likes Guinness", "his local stopped doing Guinness"),
        ("works at Brightline", "her assistant Joe is no longer with Brightline"),
        ("works at Pfizer", "half his team were let go"),
        ("has a spaniel", "her mum's spaniel was put down"),
        ("smokes", "says he'll quit smoking"),
        ("does Weight Watchers", "nearly quit Weight Watchers"),
        ("lives in Cardiff", "move to London fell through"),
        ("smokes", "no longer smokes in the car"),
        ("drives", "stopped driving after dark"),
        ("is in a book club", "gave up on this month's book club pick"),
        ("uses a CPAP machine", "swapped CPAP mask"),
        ("is on warfarin 3mg at 6pm", "warfarin is 4mg on Mondays and Fridays"),
    ],
)
def test_it_ends_nothing(old, new):
    assert not is_wholly_outdated(read(old), read(new))


@pytest.mark.parametrize(
    ("line", "has_died"),
    [
        ("passed away last winter", True),
        ("passed on this message from Jo", False),
        ("is dying next to the fire", False),
    ],
)
def test_a_death_may_be_dated_by_a_season(line, has_died):
    assert tells_of_death(read(line)) is has_died


def test_replacing_a_line_keeps_the_part_that_still_holds(folks):
    reply = folks.add("Al Ray", "is my college roommate, lives in Seattle").say("remember Al moved to Portland")
    assert labels(reply) == ["Replace “is my college roommate, lives in Seattle”, and keep “is my college roommate”"]
    folks.do("yes")
    assert folks.lines("Al") == ["is my college roommate", "moved to Portland"]


@pytest.mark.parametrize(
    ("old", "new"),
    [("lives in Seattle and loves it", "moved to Portland"), ("is head of sales, works at Acme", "left Acme")],
)
def test_a_part_that_leans_on_the_old_fact_goes_with_it(folks, old, new):
    reply = folks.add("Al Ray", old).say(f"remember Al {new}")
    assert labels(reply) == [f"Replace “{old}”"]


@pytest.mark.parametrize(
    ("old", "mark"),
    [
        ("is vegetarian", "   out of date, see line 2"),
        ("is vegetarian and allergic to cashews", "   partly out of date, see line 2"),
        ("is vegetarian, no eggs either", "   partly out of date, see line 2"),
    ],
)
def test_a_line_of_which_something_still_holds_is_only_partly_out_of_date(folks, old, mark):
    assert mark in folks.add("Al", old, "eats chicken now").say("is Al vegetarian?").text


def test_a_question_about_everyone_finds_news_that_shares_no_word_with_it(folks):
    folks.add("Al", "works at Boeing", "got laid off").add(
        "Bo", "works at Boeing", "sprained her ankle", "is fit again"
    )
    reply = folks.say("who do I know at Boeing?")
    assert [line.person for line in reply.lines] == ["Bo"]
    assert "got laid off" in [line.text for line in reply.also]
    assert [line.text for line in folks.say("who is injured?").also] == ["is fit again"]


@pytest.mark.parametrize(
    ("later", "is_a_move"), [("has shifted to Hyderabad", True), ("has shifted to Ozempic", False)]
)
def test_to_shift_is_to_move_only_to_a_place(folks, later, is_a_move):
    assert (later in folks.add("Al", "lives in Pune", later).lines("where does Al live?")) == is_a_move


@pytest.mark.parametrize(
    ("old", "new", "question", "is_ended"),
    [
        ("works at Boots", "left Boots a month ago", "where does Mel work?", True),
        ("works at Boots", "left Boots a bad review", "where does Mel work?", False),
        ("is pregnant", "lost the baby", "is Mel pregnant?", True),
    ],
)
def test_an_ending_is_told_by_all_of_its_words(folks, old, new, question, is_ended):
    assert ("out of date" in folks.add("Mel", old, new).say(question).text) == is_ended


@pytest.mark.parametrize("pause", ["stopped warfarin for two days", "paused warfarin until Monday"])
def test_a_pause_in_a_medicine_marks_nothing_as_over(folks, pause):
    reply = folks.add("Flo Marsh", "takes warfarin", pause).say("what does Flo take?")
    assert (pause in reply.text, "out of date" in reply.text, "no longer current" in reply.text) == (True, False, False)
