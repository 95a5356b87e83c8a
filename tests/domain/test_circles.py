"""A question about several people goes person by person, kin follow from links, and nobody drops out without a word."""

import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from myfolks.domain.model.access import Caller, Role, agent
from support.folks import Folks, labels, texts


def names(reply):
    return {person.name for person in reply.people}


def said(reply):
    return {(line.person, line.text) for line in reply.lines}


@pytest.fixture
def table(folks):
    folks.add("Meena Patel", "is allergic to sesame", "is a nurse", "lives in Exeter", "mobile 07700 900412")
    folks.add("Kiran Patel", "cant eat gluten", "is a nurse", "lives in Leeds")
    folks.add("Dot Harkness", "is vegan", "keeps bees", "lives in Exeter")
    folks.add("Sam Lee", "plays chess")
    folks.do("tag Dot and Sam book club", "tag Dot and Meena choir")
    return folks


@pytest.mark.parametrize(
    "question",
    [
        "what can't Meena, Kiran and Dot eat?",
        "what cant meena, kiran, dot eat",
        "meena & kiran n dot, anything they cant eat",
        "the Patels and the book club are coming; what can't they eat?",
        "what cant the patel family or dot eat",
        "what cant meena, kiran and dot eat pls",
    ],
)
def test_several_people_are_each_answered_for(table, question):
    assert set(table.lines(question)) == {"is allergic to sesame", "cant eat gluten", "is vegan"}


@pytest.mark.parametrize("words", ["except", "apart from", "other than"])
def test_a_condition_may_be_left_out_in_one_word_or_two(folks, words):
    folks.add("Ida", "likes hiking", "is vegan").add("Tom", "likes hiking")
    assert [person.name for person in folks.say(f"who likes hiking {words} vegans").people] == ["Tom"]


def test_nobody_drops_out_without_a_word(table):
    table.do("remember Kiran died in 2020")
    text = table.say("what can't Meena, Kiran, Sam and Zed eat?").text
    assert "Nobody is called Zed. Nothing saved clearly answers that for Sam Lee. Kiran Patel has died." in text


def test_a_namesake_is_asked_about_and_the_rest_of_the_list_is_kept(table):
    table.add("Sam Ray", "is allergic to kiwi")
    asked = table.say("are Meena and Sam allergic to anything?")
    assert (labels(asked), asked.lines) == (["Sam Lee", "Sam Ray"], ())
    assert set(table.lines("2")) == {"is allergic to sesame", "is allergic to kiwi"}


def test_an_unknown_name_before_a_known_one_is_not_passed_over(table):
    assert "Nobody is called Kaet" in table.say("Kaet's allergies and Meena's").text


@pytest.mark.parametrize(
    ("question", "people"),
    [
        ("book club", "Dot Sam"),
        ("show me the choir people", "Dot Meena"),
        ("who is in choir and book club?", "Dot"),
        ("everyone in choir or book club", "Dot Meena Sam"),
        ("who is in choir but not book club", "Meena"),
        ("everyone in book club except sam", "Dot"),
        ("who in the choir is vegan?", "Dot"),
        ("who are the Patels?", "Kiran Meena"),
        ("how many patels are there", "Kiran Meena"),
        ("nurses in Exeter", "Meena"),
        ("who is both a nurse and in Exeter", "Meena"),
        ("which nurses dont live in exeter", "Kiran"),
        ("anybody in exeter who keeps bees", "Dot"),
        ("who in exeter keeps bees", "Dot"),
        ("who is vegan or a nurse?", "Dot Kiran Meena"),
        ("how many people do i know in exeter", "Dot Meena"),
        ("bees", "Dot"),
        ("0412", "Meena"),
    ],
)
def test_those_who_fit(table, question, people):
    assert sorted(name.split()[0] for name in names(table.say(question))) == people.split()


def test_a_count_is_given(table):
    assert table.say("how many people do I know in Exeter?").counts["people"] == 2


def test_all_who_fit_are_tagged_as_one_change_after_asking(table):
    before = table.changes()
    assert (labels(table.say("tag everyone in Exeter devon")), table.changes()) == (["Tag 2 people"], before)
    table.do("yes")
    assert (names(table.say("people devon")), table.changes()) == ({"Meena Patel", "Dot Harkness"}, before + 1)


def test_an_offer_to_tag_is_made_again_once_more_people_fit(table):
    offered = table.say("tag everyone in Exeter devon").choices[0].say
    table.do("remember Sam lives in Exeter")
    assert labels(table.say(offered)) == ["Tag 3 people"]


LINES = ["is allergic to eggs", "is vegan", "wasp got her, ambulance came", "lives in Hull", "moved to Ely", "skis"]
LINES += ["takes warfarin 5mg", "stopped warfarin", "birthday 3 May", "son is allergic to cats"]
QUESTIONS = ["what can't {} eat?", "where do {} live?", "what medicines do {} take?", "birthdays of {}"]
GUESTS = ["Ada Byrne", "Ben Ito", "Cleo Marsh"]


@settings(max_examples=40)
@given(st.lists(st.lists(st.sampled_from(LINES), max_size=4, unique=True), min_size=3, max_size=3), st.data())
def test_a_group_is_told_what_each_member_would_be(cards, data):
    folks, question = Folks(), data.draw(st.sampled_from(QUESTIONS))
    for name, lines in zip(GUESTS, cards, strict=True):
        folks.add(name, *lines).do(f"tag {name} as choir")
    alone = [folks.say(question.format(name)) for name in GUESTS]
    answers = set().union(*(said(one) for one in alone if one.kind == "answer"))
    for who in ("the choir", "Ada, Ben and Cleo"):
        together = folks.say(question.format(who))
        assert said(together) == answers
        shown = {line.id for line in (*together.lines, *together.also)}
        assert shown >= {line.id for one in alone for line in one.also if line.why == "health"}
        assert all(name in together.text for name in GUESTS)


# Kin

FAMILY = "Ana Bo Cy Di Eli Flo Gus Hal Ike".split()


def plain_kin(parents, person):
    """`parents` has the set of each one's parents."""

    def up(some):
        return {parent for one in some for parent in parents[one]}

    def down(some):
        return {child for child in parents if parents[child] & some}

    def beside(some):
        return {other for one in some for other in down(up({one})) - {one}}

    me = {person}
    return {
        "parents": up(me),
        "children": down(me),
        "siblings": beside(me),
        "grandparents": up(up(me)),
        "grandchildren": down(down(me)),
        "aunts and uncles": beside(up(me)),
        "nieces and nephews": down(beside(me)),
        "cousins": down(beside(up(me))),
    }


@settings(max_examples=25)
@given(st.data())
def test_kin_are_those_of_a_plain_model(data):
    folks, parents = Folks(), {}
    for index, name in enumerate(FAMILY):
        folks.add(f"{name} Oak")
        parents[name] = set(data.draw(st.lists(st.sampled_from(FAMILY[:index]), max_size=1)) if index else ())
        for parent in parents[name]:
            folks.do(data.draw(st.sampled_from([f"link {name} parent {parent}", f"link {parent} child {name}"])))
    person = data.draw(st.sampled_from(FAMILY))
    for name in FAMILY:
        folks.do(f"remember {name} mobile 07700 90000{FAMILY.index(name)}")
    for relation, wanted in plain_kin(parents, person).items():
        reply = folks.say(f"phone numbers for {person} Oak's {relation}")
        found = {line.person.split()[0] for line in reply.lines} if reply.kind == "answer" else set()
        assert found == wanted, relation


def test_an_inferred_relative_comes_with_the_path_and_is_not_stored(folks):
    folks.add("Keith Ray").add("Wilf Ray", "lives in Skegness")
    folks.do("remember keith is my dad", "remember wilf is keiths dad")
    before, reply = folks.changes(), folks.say("where does grandad live")
    assert (texts(reply), folks.changes()) == (["lives in Skegness"], before)
    assert "Keith Ray is your dad; Wilf Ray is Keith Ray’s dad" in folks.say("where does my grandad live").text


def test_a_partners_child_is_not_ones_own(folks):
    folks.add("Mel").add("Tom").add("Ada").do("link Mel husband Tom", "link Tom daughter Ada")
    assert "Ada" not in names(folks.say("who are Mel's children?"))


def test_a_tie_that_a_line_states_is_quoted(folks):
    folks.add("Sarah Klein").add("Dave Klein", "is sarahs husband")
    assert said(folks.say("who is sarahs husband")) == {("Dave Klein", "is sarahs husband")}
    assert folks.say("who is my husband?").kind != "answer"
    folks.add("Ella Klein", "is dave and sarahs daughter")
    assert {link.person for link in folks.say("who are ellas parents").links} == {"Dave Klein", "Sarah Klein"}


def test_links_that_loop_and_a_card_of_500_links_end_quickly(folks):
    folks.add("Hub").add("Loop").do("link Hub parent Loop", "link Loop parent Hub")
    for number in range(500):
        folks.do(f'link Hub child new person "Kid N{number}"')
    start = time.process_time()
    assert len(folks.say("who are Hub's children?").links) == 501
    assert folks.say("who are Kid N7's cousins?").kind in ("answer", "nothing")
    assert time.process_time() - start < 5


# Facts on other cards


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("has a son Rohan who is allergic to dairy", "what is rohan allergic to"),
        ("husband Tiago's birthday is 27 May", "whens tiagos birthday"),
        ("her lodger Mateo is training to be a pilot", "what do i know about mateo"),
        ("introduced me to Wim at her 40th", "how do i know wim"),
        ("told me Wim is vegan now", "is wim vegan"),
    ],
)
def test_a_fact_counts_on_whichever_card_it_is(folks, line, question):
    reply = folks.add("Wim Dekker", "repairs bikes").add("Asha Nair", line).say(question)
    assert (reply.kind, said(reply)) == ("answer", {("Asha Nair", line)})


def test_someone_introduced_under_a_known_name_is_only_offered(folks):
    reply = folks.add("Max Weber").add("Asha Nair", "her nephew Max is allergic to dairy").say("is Max allergic?")
    assert (reply.lines, reply.also) == ((), ())
    assert "See what Asha Nair’s card says of someone called Max" in labels(reply)


@pytest.mark.parametrize("caller", [Caller(Role.READER, "test", "x"), agent("x", may_add=False)])
def test_a_private_line_on_another_card_stays_private(folks, caller):
    folks.add("Wim Dekker").add("Asha Nair").do("remember privately Asha: told me Wim is vegan now")
    assert "Asha" in folks.say("is Wim vegan?").text
    assert "Asha" not in folks.say("is Wim vegan?", caller).text


@pytest.fixture
def firm(folks):
    folks.add("Hana Sato", "is vegan", "is allergic to kiwi").add("Ken Sato", "is allergic to shellfish")
    folks.add("Sam Cole", "is vegan").add("Marta Ruiz", "is vegan", "speaks Italian")
    folks.add("Luca Rossi", "works at Siemens", "speaks Italian", "lives at 9 High Street, Leeds")
    folks.add("Otto Berg", "works at Siemens", "is an electrician", "lives at 3 Mill Lane, Swindon")
    folks.do("link Hana husband Ken", "tag Hana and Sam choir")
    return folks


@pytest.mark.parametrize(
    ("question", "people"),
    [
        ("who is vegan apart from Sam?", "Hana Marta"),
        ("apart from marta who is vegan", "Hana Sam"),
        ("who else is vegan besides Hana and Sam", "Marta"),
        ("is anyone other than Sam vegan", "Hana Marta"),
        ("who except Sam is vegan?", "Hana Marta"),
        ("who is vegan, not counting the choir", "Marta"),
        ("how many vegans apart from marta", "Hana Sam"),
    ],
)
def test_people_can_be_left_out_by_name_and_the_reply_says_so(firm, question, people):
    reply = firm.say(question)
    assert (reply.kind, {line.person.split()[0] for line in reply.lines}) == ("answer", set(people.split()))
    assert reply.text.startswith("This leaves out")


@pytest.mark.parametrize(
    ("question", "people"),
    [
        ("what can't the choir eat apart from Sam", "Hana"),
        ("what can't the choir without Sam eat", "Hana"),
        ("what can't the Satos eat, except Hana", "Ken"),
        ("what can't the vegans other than Sam and Marta eat", "Hana"),
        ("what can't Hana's family eat apart from Hana", "Ken"),
    ],
)
def test_people_can_be_left_out_of_any_circle(firm, question, people):
    assert {line.person.split()[0] for line in firm.say(question).lines} == set(people.split())


def test_a_fact_counts_though_it_is_on_the_card_of_someone_left_out(firm):
    firm.do("remember Sam: told me Hana Sato is allergic to sesame")
    assert "told me Hana Sato is allergic to sesame" in firm.lines("what can't the choir eat apart from Sam")


@pytest.mark.parametrize(
    ("question", "people"),
    [
        ("what are the vegans allergic to?", "Hana"),
        ("what are Ken and the vegans allergic to?", "Hana Ken"),
        ("what are the vegans and Ken allergic to?", "Hana Ken"),
        ("the vegans' allergies", "Hana"),
        ("where do the electricians live", "Otto"),
        ("where do people who speak Italian live?", "Luca"),
        ("where does everyone at Siemens live?", "Luca Otto"),
        ("electricians addresses", "Otto"),
        ("vegans who speak italian", "Marta"),
    ],
)
def test_those_who_fit_stand_wherever_a_name_may(firm, question, people):
    reply = firm.say(question)
    assert (reply.kind, {line.person.split()[0] for line in reply.lines}) == ("answer", set(people.split()))


def test_a_description_that_nobody_fits_does_not_drop_out_of_a_list(firm):
    assert firm.say("where do Otto and the plumbers live").text.startswith("Nothing saved says who “the plumbers” are.")


@pytest.mark.parametrize(
    ("words", "people"),
    [
        ("tag the Satos party", "Hana Ken"),
        ("tag the Satos and Otto party", "Hana Ken Otto"),
        ("tag the vegans as party", "Hana Marta Sam"),
        ("tag Hana's husband party", "Ken"),
        ("add the choir to the party list", "Hana Sam"),
    ],
)
def test_any_circle_can_be_tagged_after_asking(firm, words, people):
    asked = firm.say(words)
    assert (asked.kind, firm.say("people party").kind) == ("question", "nothing")
    firm.do(asked.choices[0].say)
    assert {name.split()[0] for name in names(firm.say("people party"))} == set(people.split())


def test_to_any_allergy_in_a_tag_those_with_none_saved_are_named(firm):
    reply = firm.say("does anyone in choir have allergies?")
    assert reply.text.startswith("Nothing saved clearly answers that for Sam Cole.")
    assert said(reply) == {("Hana Sato", "is allergic to kiwi")}


def test_someone_with_an_empty_card_is_found_in_the_lines_of_others(firm):
    firm.do("remember Otto has a lodger called Ferdinand", "remember Luca goes fishing with Ferdinand on Sundays")
    assert said(firm.say("who is Ferdinand?")) == {("Luca Rossi", "goes fishing with Ferdinand on Sundays")}


def test_a_namesake_who_is_left_out_is_asked_about(firm):
    firm.add("Sam Young", "is vegan")
    choices = firm.say("who is vegan apart from Sam?").choices
    assert [one.label.split()[1] for one in choices] == ["Cole", "Young"]
    assert names(firm.say(choices[1].say)) == {"Hana Sato", "Marta Ruiz", "Sam Cole"}


def test_whoever_is_left_out_is_not_tagged(firm):
    firm.do(firm.say("tag everyone at siemens except otto work").choices[0].say)
    assert names(firm.say("people work")) == {"Luca Rossi"}


@pytest.mark.parametrize(
    ("question", "people"),
    [
        ("who at siemens speaks italian", "Luca"),
        ("who from siemens lives in leeds", "Luca"),
        ("which siemens people speak italian", "Luca"),
        ("which of my vegan friends speak italian", "Marta"),
        ("my vegan friends", "Hana Sam Marta"),
        ("any italian speaking people?", "Luca Marta"),
        ("anyone in swindon an electrician?", "Otto"),
        ("is there an electrician i know in swindon", "Otto"),
        ("what are hana and her husband allergic to", "Hana Ken"),
        ("hana and her husband's allergies", "Hana Ken"),
        ("can i get addresses for luca and otto", "Luca Otto"),
        ("can i have otto's home address", "Otto"),
    ],
)
def test_every_word_that_says_who_is_meant_counts(firm, question, people):
    reply = firm.say(question)
    assert (reply.kind, {line.person.split()[0] for line in reply.lines}) == ("answer", set(people.split()))


def test_each_relative_is_headed_by_their_own_link_and_named_when_nothing_is_saved(folks):
    folks.add("Asha Rao", "takes warfarin").add("Vik Rao", "takes metformin")
    folks.do("link me mum Asha Rao", "link me dad Vik Rao")
    text = folks.say("what tablets do my parents take?").text
    assert ("Asha Rao (your mum)" in text, "Vik Rao (your dad)" in text) == (True, True)
    assert folks.say("my mum's birthday").text.startswith("Nothing saved about “birthday” for Asha Rao.")


@pytest.mark.parametrize("question", ["who is Zebedee married to?", "phone number for Patrick Zielinski"])
def test_an_unknown_name_is_said_to_be_unknown_wherever_it_stands(firm, question):
    assert firm.say(question).text.startswith("Nobody is called")


def test_a_surname_alone_is_asked_about(firm):
    assert labels(firm.say("where does Berg live")) == ["Otto Berg"]


def test_a_gift_closes_an_idea_that_could_be_a_verb(firm):
    firm.do("remember gift idea for Sam: skates", "remember gave Sam skates")
    assert texts(firm.say("what could I get Sam?")) == []


def test_a_height_is_no_age(firm):
    firm.do("remember Luca is 5'4\"")
    assert firm.say("how old is Luca").kind == "nothing"


@pytest.mark.parametrize(
    ("question", "people"),
    [
        ("can u get me luca + ottos addresses pls", "Luca Otto"),
        ("does anybody speak italian at pilates", "Marta"),
        ("which electricians live in swindon", "Otto"),
        ("whats the address for the electrician in swindon", "Otto"),
        ("got an address for that electrician in swindon?", "Otto"),
        ("luca otto addresses", "Luca Otto"),
        ("what are the quiz teams addresses", "Luca"),
        ("where do both my brothers live again", "Luca Otto"),
        ("what are my two brothers addresses", "Luca Otto"),
    ],
)
def test_a_group_is_found_however_loosely_it_is_asked_for(firm, question, people):
    firm.do("tag Marta pilates", "tag Luca quiz team", "link me brother Luca", "link me brother Otto")
    reply = firm.say(question)
    assert (reply.kind, {line.person.split()[0] for line in reply.lines}) == ("answer", set(people.split()))


def test_a_guest_with_no_card_is_not_answered_for_with_everyone_elses_allergies(firm):
    reply = firm.say("lotte coming for tea, any allergies?")
    assert (reply.kind, reply.lines, reply.also) == ("nothing", (), ())


@pytest.mark.parametrize(
    ("question", "people"),
    [
        ("do luca and marta both speak italian", "Luca Marta"),
        ("are the Sato's allergic to anything", "Hana Ken"),
        ("anyone in leeds whos at siemens and speaks italian?", "Luca"),
        ("addresses of everyone who works at siemens", "Luca Otto"),
    ],
)
def test_a_question_about_each_is_answered_with_what_was_asked(firm, question, people):
    reply = firm.say(question)
    assert (reply.kind, {line.person.split()[0] for line in reply.lines}) == ("answer", set(people.split()))
    assert "addresses" not in question or all(line.text.startswith("lives at") for line in reply.lines)


def test_both_of_two_tags_and_of_two_relations(firm):
    firm.do("tag Sam and Luca chess", "link me niece Marta", "link me nephew Otto")
    assert names(firm.say("whos in both choir and chess")) == {"Sam Cole"}
    assert names(firm.say("list all my nieces and nephews")) - {"Me"} == {"Marta Ruiz", "Otto Berg"}
    assert "Marta Ruiz" in names(firm.say("who r my nieces"))


def test_a_guest_with_no_card_is_found_in_other_peoples_lines(firm):
    firm.add("Noor Aziz", "her daughter Safiya is allergic to lentils")
    lines = firm.lines("allergies for safiya and ken?")
    assert lines == ["is allergic to shellfish", "her daughter Safiya is allergic to lentils"]


def test_leaving_one_out_hides_nobody_else(firm):
    firm.do("remember privately Ned Stark is allergic to nuts")
    assert "is allergic to nuts" in firm.lines("do Ned and Ken have allergies apart from Sam?")
    assert "is allergic to shellfish" in firm.lines("who in Hana's family has allergies apart from Hana?")


@pytest.mark.parametrize("thing", ["ginger", "olive oil"])
def test_a_thing_that_is_left_out_is_not_the_person_of_that_name(folks, thing):
    folks.add("Ginger Lee", "is allergic to eggs").add("Olive Day", "is allergic to kiwi")
    assert set(folks.lines(f"who has allergies other than {thing}?")) == {"is allergic to eggs", "is allergic to kiwi"}


@pytest.mark.parametrize(
    "line",
    [
        "told me about his sister and her husband Greg",
        "told me about his sister, her husband Greg is away",
        "split up with her husband Greg",
        "looks after a neighbour and her husband Greg",
    ],
)
def test_someone_elses_relative_is_not_taken_for_theirs(folks, line):
    folks.add("Pat Cole", line).add("Greg Cole", "works at Tesco")
    assert "works at Tesco" not in folks.lines("where does Pat's husband work?")


@pytest.mark.parametrize("question", ["does anyone in Hana's family have allergies?", "what can't Hana's family eat?"])
def test_a_family_takes_in_whose_it_is_and_relatives_with_no_card(firm, question):
    firm.do("remember Hana: mum is allergic to fish")
    assert {"is allergic to kiwi", "is allergic to shellfish", "mum is allergic to fish"} <= set(firm.lines(question))


def test_my_family_is_never_someone_elses(firm):
    question = "does anyone in my family have allergies?"
    assert firm.say(question).text == "Nothing saved says who “my family” are."
    firm.do("remember mum is allergic to codeine", "link me dad Otto", "remember Otto is allergic to penicillin")
    assert set(firm.lines(question)) == {"mum is allergic to codeine", "is allergic to penicillin"}


def test_people_from_a_tag_are_each_answered_for(firm):
    firm.do("tag Ken and Otto work")
    assert "Nothing saved clearly answers that for Otto Berg" in firm.say("what can't people from work eat?").text


def test_whoever_works_with_someone_at_a_firm_works_there(firm):
    firm.do("remember Marta works with Otto at Siemens")
    assert names(firm.say("who works at Siemens?")) == {"Luca Rossi", "Otto Berg", "Marta Ruiz"}


@pytest.mark.parametrize(
    ("question", "people"),
    [
        ("who has no allergies?", ["Al"]),
        ("who isn't allergic to nuts?", []),
        ("who isn't afraid of dogs?", []),
        ("who doesn't want a bike?", []),
        ("who doesn't like jazz?", ["Al", "Bo"]),
    ],
)
def test_a_denied_question_is_not_answered_by_those_of_whom_it_is_so(folks, question, people):
    folks.add("Cy", "is allergic to nuts", "is afraid of dogs", "wants a bike", "likes jazz")
    reply = folks.add("Al", "has no allergies", "doesn't like jazz").add("Bo", "hates jazz").say(question)
    assert sorted(names(reply) if reply.kind == "answer" else []) == people


def test_a_condition_that_rules_out_a_food_counts_as_an_allergy_to_it(folks):
    assert folks.add("Al", "is coeliac").say("who is allergic to gluten?").kind == "answer"


def test_an_allergy_to_one_thing_is_none_to_another_that_the_line_names(folks):
    folks.add("Nadia", "is vegan and has a sesame allergy").add("Al", "keeps fish and is allergic to nuts")
    assert names(folks.add("Bo", "is allergic to eggs. Fish too").say("who is allergic to fish?")) == {"Bo"}


@pytest.mark.parametrize(
    "later", ["is not allergic to fish", "is not allergic to other nuts", "is not allergic to peanut oil"]
)
def test_to_deny_one_allergy_ends_no_other(folks, later):
    assert labels(folks.add("Ella", "is allergic to peanuts").say(f"remember Ella {later}")) == []
    assert "is allergic to peanuts" in folks.lines("who is allergic to peanuts?")


@pytest.mark.parametrize(
    ("lines", "question"),
    [
        (["collects old maps"], "who collects old maps?"),
        (["has been to Japan"], "who has been to Japan before?"),
        (["lives in Leeds", "lives in York"], "who used to live in Leeds?"),
    ],
)
def test_a_word_for_the_past_hides_no_line_that_may_answer(folks, lines, question):
    assert lines[0] in folks.add("Al", *lines).lines(question)


def test_who_in_a_tag_has_no_car_is_whoever_is_saved_as_having_none(firm):
    firm.do("remember Sam doesn't have a car")
    assert names(firm.say("who in the choir doesn't have a car?")) == {"Sam Cole"}


@pytest.mark.parametrize(
    ("later", "has_left"),
    [
        ("has left the choir", True),
        ("is no longer in the choir", True),
        ("might quit the choir", False),
        ("loves the choir", False),
    ],
)
def test_whoever_has_left_a_tag_is_listed_with_that_line_and_can_be_untagged(firm, later, has_left):
    assert labels(firm.say(f"remember Sam {later}")) == ["Take off the tag “choir”"] * has_left
    for question in ("who is in the choir?", "who in the choir is vegan?"):
        reply = firm.say(question)
        assert (names(reply), later in [line.text for line in reply.also]) == ({"Hana Sato", "Sam Cole"}, has_left)


def test_someone_who_fits_with_no_line_is_still_named(firm):
    firm.do("remember Sam has type 2 diabetes")
    assert names(firm.say("who in the choir is not allergic to anything?")) == {"Sam Cole"}


def test_a_first_condition_may_rule_out_some_of_a_tag(firm):
    firm.do("tag Luca and Otto work")
    assert names(firm.say("who in work doesn't live in Leeds?")) == {"Otto Berg"}


def test_whoever_used_to_work_somewhere_no_longer_does(firm):
    firm.do("remember Otto has left Siemens")
    assert said(firm.say("who used to work at Siemens?")) == {
        ("Otto Berg", "works at Siemens"),
        ("Otto Berg", "has left Siemens"),
    }


@pytest.mark.parametrize("question", ["the Satos' allergies", "the Sato's allergies", "what are hana/ken allergic to"])
def test_a_family_may_own_something_and_a_slash_may_join_names(firm, question):
    assert names(firm.say(question)) == {"Hana Sato", "Ken Sato"}


@pytest.mark.parametrize("words", ["untag everyone from choir", "untag everyone choir"])
def test_a_tag_can_be_taken_off_all_who_have_it(firm, words):
    firm.do(firm.say(words).choices[0].say)
    assert firm.say("people choir").kind == "nothing"


def test_the_kids_are_the_owners(firm):
    firm.do("link me daughter Hana", "link me son Ken")
    assert names(firm.say("what can't the kids eat?")) == {"Hana Sato", "Ken Sato"}


def test_a_parent_is_not_passed_off_as_the_dad(folks):
    folks.add("Amira").add("Yusuf").add("Karim").do("link Amira son Yusuf")
    assert folks.say("who is Yusuf's dad?").text.startswith("No link says whether “dad” is the right word for Amira.")
    folks.do("link Karim wife Amira")
    assert "No link says" not in folks.say("who is Yusuf's mum?").text


@pytest.mark.parametrize("whose", ["my", "the"])
def test_a_relation_takes_in_those_who_are_tagged_so(folks, whose):
    folks.add("Priya", "is my housemate", "is vegan").add("Kofi", "is allergic to sesame").do("tag Kofi housemates")
    assert folks.lines(f"what can't {whose} housemates eat?") == ["is vegan", "is allergic to sesame"]


def test_a_role_counts_later_in_a_line_unless_someone_else_has_come_up(folks):
    folks.add("Nina", "moved in, shes my new housemate", "is vegan").add(
        "Priya", "has a friend Jo, shes my housemate", "is coeliac"
    )
    assert folks.lines("what can't my housemates eat?") == ["is vegan"]


def test_a_familys_food_takes_in_a_baby_with_no_card_but_its_home_no_grandmother(firm):
    firm.do("remember Hana: baby is allergic to egg", "remember Hana: mum lives in Hull")
    assert "baby is allergic to egg" in firm.lines("what can't the Satos eat?")
    assert firm.lines("where do the Satos live?") == []


def test_my_family_takes_in_my_childrens_partners_and_children(firm):
    firm.add("Emi", "is coeliac").do("link me daughter Hana", "link Hana daughter Emi")
    assert {line.person for line in firm.say("what can't my family eat?").lines} == {"Hana Sato", "Ken Sato", "Emi"}
    assert firm.lines("what can't the grandchildren eat?") == ["is coeliac"]


def test_those_tagged_parents_are_not_mine(firm):
    firm.do("link me mother Hana", "tag Otto parents", "remember Hana lives in Hull")
    assert firm.lines("where do my parents live?") == ["lives in Hull"]
    assert firm.lines("where do the parents live?") == ["lives at 3 Mill Lane, Swindon"]


def test_someone_shared_with_learns_no_tag_by_asking_of_a_family(firm):
    firm.do("tag Ken debtors")
    question = "who in Hana's family is in debtors?"
    assert "Ken" in firm.say(question).text
    assert "Ken" not in firm.say(question, Caller(Role.READER, "test", "x")).text


def test_whoever_still_does_it_is_shown_but_not_as_one_who_used_to(folks):
    reply = folks.add("Al", "smokes").say("who used to smoke?")
    assert (reply.kind, texts(reply)) == ("unsure", ["smokes"])


@pytest.fixture
def murphys(folks):
    folks.add("Claire Murphy", "is coeliac", "husband is Sean", "son is Finn", "daughter is Ann Doyle", "dog is Rex")
    folks.do("remember Sean is allergic to shellfish", "remember Finn is lactose intolerant")
    return folks


def test_a_family_takes_in_a_partner_and_children_who_were_saved_with_no_surname(murphys):
    assert names(murphys.say("the Murphys")) == {"Claire Murphy", "Sean", "Finn"}
    reply = murphys.say("what can't the Murphys eat?")
    assert set(texts(reply)) == {"is coeliac", "is allergic to shellfish", "is lactose intolerant"}
    assert "Sean (Sean is Claire Murphy’s husband)" in reply.text


def test_a_partner_who_has_gone_is_shown_with_that_line(murphys):
    murphys.do("remember Claire and Sean split up")
    assert [line.text for line in murphys.say("the Murphys").also] == ["Claire and Sean split up"]


@pytest.mark.parametrize("question", ["what can't my family eat?", "what can't the grandchildren eat?"])
def test_an_inferred_relative_has_their_path_in_a_circle_too(folks, question):
    folks.add("Ann Lee").add("Bo Lee", "is allergic to eggs").do("link me daughter Ann", "link Ann son Bo")
    assert "Bo Lee (Ann Lee is your daughter; Bo Lee is Ann Lee’s son)" in folks.say(question).text


@pytest.mark.parametrize("words", ["the Murphys are coming for lunch on Sunday", "the Murphys live at 22 Mill Lane"])
def test_what_is_said_of_a_family_is_offered_for_those_of_them_who_are_living(murphys, words):
    murphys.do("remember Sean died in 2020")
    assert labels(murphys.say(words)) == ["Save it for Claire Murphy and Finn", "Save it on your own card"]
    assert said(murphys.say("1")) == {("Claire Murphy", words), ("Finn", words)}


def test_a_surname_in_lower_case_is_no_part_of_a_tag(folks):
    folks.add("Josh Hill").add("Tom Reed")
    assert folks.say("tag josh and tom okafor football").kind == "question"


@pytest.mark.parametrize(
    "question",
    [
        "is anyone in the family allergic to anything",
        "what can't the in-laws eat?",
        "inlaws coming for lunch, anything they cant eat",
    ],
)
def test_relatives_with_no_my_are_the_owners(folks, question):
    folks.add("Tom Lee", "is allergic to eggs").add("Ann Lee", "is allergic to prawns").add("Jo Ray", "is coeliac")
    folks.do("link me husband Tom Lee", "link Tom mum Ann Lee")
    folks.clock.advance(hours=1)
    assert names(folks.say(question)) == {"Ann Lee" if "law" in question else "Tom Lee"}


def test_a_list_may_open_with_me(table):
    table.do("remember my job is a pilot")
    assert names(table.say("what jobs do me and Kiran have?")) == {"Me", "Kiran Patel"}


def test_a_family_of_one_counts_in_a_list(table):
    assert ("Dot Harkness", "is vegan") in said(table.say("patels and harknesses coming, what cant they eat"))


def test_a_plural_relation_is_said_of_each_name_before_it(table):
    table.do("link Meena husband Kiran Patel", "link Dot husband Sam Lee")
    assert ("Kiran Patel", "lives in Leeds") in said(table.say("where do Meena and Dot's husbands live?"))


def test_a_guest_who_is_only_in_the_other_guests_lines_is_asked_about_too(folks):
    folks.add("Nadia", "is vegetarian", "her husband Caio is allergic to crab")
    assert len(folks.lines("nadia and caio are coming to dinner what cant they eat")) == 2


def test_words_for_food_before_a_description_are_what_is_asked(folks):
    folks.add("Paolo", "works at Canva", "is gluten free").add("Rhea", "is allergic to eggs")
    assert folks.lines("dietary requirements for everyone at canva") == ["is gluten free"]


def test_who_in_a_tag_needs_a_medicine_shows_what_may_matter(folks):
    folks.add("Alfie", "has asthma, blue inhaler in his bag").add("Maya", "has an epipen").do("tag Alfie and Maya u10s")
    reply = folks.say("who in the u10s carries medication")
    assert {line.person for line in (*reply.lines, *reply.also)} == {"Alfie", "Maya"}


@pytest.mark.parametrize("question", ["any of the kids have allergies", "can the neighbours eat sesame?"])
def test_a_group_that_is_not_known_is_not_said_to_have_no_allergy(table, question):
    reply = table.say(question)
    assert (reply.kind, "does not know whom you mean" in reply.text) == ("unsure", True)
    assert ("Meena Patel", "is allergic to sesame") in said(reply)
    assert table.lines("who is allergic to the cat?") == []


@pytest.mark.parametrize(
    ("question", "fits", "does_not"),
    [
        ("who doesn't drink?", "doesn't drink", "can't have grapefruit juice"),
        ("who's turning 60?", "turns 60 in June", "owes me $60"),
    ],
)
def test_the_same_word_for_another_kind_of_thing_does_not_fit(folks, question, fits, does_not):
    assert folks.add("Al", fits).add("Bo", does_not).lines(question) == [fits]


def test_relatives_with_no_the_are_not_the_owners_just_after_a_reply_about_someone(folks):
    folks.add("Mel", "kids are allergic to nuts").add("Ben", "is allergic to eggs").do("link me son Ben")
    folks.say("Mel")
    assert "is allergic to eggs" not in folks.lines("kids allergies, does she have any?")


def test_someone_named_only_in_anothers_line_is_no_guest_where_food_is_not_asked_about(folks):
    reply = folks.add("Mel", "met Freya in hospital").say("did Mel and Freya meet in hospital?")
    assert "Nobody is called" not in reply.text


def test_they_are_the_family_that_is_named_though_nobody_was_just_shown(table):
    table.clock.advance(hours=1)
    assert names(table.say("the Patels are coming for dinner, what can't they eat?")) == {"Meena Patel", "Kiran Patel"}


def test_a_closing_please_is_not_the_question(table):
    assert said(table.say("mobiles for meena and sam pls")) == {("Meena Patel", "mobile 07700 900412")}


def test_to_list_those_of_a_kind_is_to_ask_who_they_are(table):
    assert names(table.say("list the vegans")) == {"Dot Harkness"}


def test_grandchildren_may_lack_their_apostrophe(folks):
    folks.add("Jo").add("Isaac", "birthday 19 May 2016").do("link me daughter Jo", "link Jo son Isaac")
    assert folks.lines("my grandchildrens birthdays") == ["birthday 19 May 2016"]
