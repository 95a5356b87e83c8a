"""An answer shows every line that could hurt someone, and every later line that changes it."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from myfolks.domain.model.access import Caller, Role, agent, hosts_agent
from myfolks.domain.reading.clauses import Walk
from support.folks import AT_PROMPT, IN_CHAT, OWNER, Folks, labels, texts

READER = Caller(Role.READER, "telegram", "Sam")
HEALTH_QUESTIONS = [
    "what is Mel allergic to?",
    "Mel allergies",
    "what can't Mel eat?",
    "can Mel have pesto?",
    "is aloo gobi ok for Mel?",
    "Mel's coming on Friday, what shouldn't I make",
    "what does Mel take?",
    "is Mel on any medication?",
    "does Mel have any medical conditions?",
    "can Mel drink wine?",
    "Mel allergies and address",
    "Mel and Tom allergies",
]


def beside(reply, why=None):
    return [line.text for line in reply.also if why in (None, line.why)]


def saved(folks, *lines):
    folks.add("Mel Okafor")
    for line in lines:
        folks.clock.advance(days=1)
        reply = folks.do(f"remember Mel: {line}")
    return reply


# Health


MADE_UP = st.lists(st.text("bdfgklmnprvz", min_size=4, max_size=7).map("q{}x".format), min_size=1, max_size=6)


@settings(max_examples=40)
@given(MADE_UP.map(" ".join), st.sampled_from(["", "private", "hide"]), st.booleans())
def test_a_line_of_made_up_words_is_in_every_health_reply_of_whoever_may_see_it(line, kept_back, has_an_allergy):
    folks = Folks().add("Tom Ray", "is vegan")
    saved(folks, line, "lives at 4 Elm Road", *["is allergic to walnuts"] * has_an_allergy)
    if kept_back:
        folks.do(f"{kept_back} Mel 1")
    may_see = {OWNER: True, IN_CHAT: kept_back != "hide", READER: not kept_back}
    for question in HEALTH_QUESTIONS:
        for caller, sees in may_see.items():
            reply = folks.say(question, caller)
            assert (line in reply.text, line in texts(reply) + beside(reply)) == (sees, sees), question
        result = folks.container.agents().call("recall", {"question": question}, agent("claude", may_add=False))
        assert (line in json.dumps(result)) == (not kept_back), question


@pytest.mark.parametrize(
    ("question", "line"),
    [
        ("what is Mel allergic to?", "kiwi makes her tongue swell"),
        ("what is Mel allergic to?", "cats make her sneeze"),
        ("what is Mel allergic to?", "flarn = hives all over"),
        ("what is Mel allergic to?", "ended up in hospital after a prawn curry"),
        ("what is Mel allergic to?", "keeps a jext in her bag"),
        ("what can't Mel eat?", "is gf and df"),
        ("what can't Mel eat?", "jain, no root veg"),
        ("what can't Mel eat?", "type 1 diabetic"),
        ("what mustn't I feed Mel on Sunday?", "is coeliac"),
        ("babysitting tonight, what is Mel allergic to", "is allergic to peas"),
        ("can Mel have hummus?", "is allergic to sesame"),
        ("can Mel have satay?", "has a nut allergy"),
        ("can Mel eat a meringue?", "is vegan"),
        ("what does Mel take?", "zorblex 5mg bid"),
        ("what does Mel take?", "takes zorblex"),
        ("what does Mel take?", "started flunapril"),
        ("what meds is Mel on?", "toma omeprazol 20 mg en ayunas"),
    ],
)
def test_a_line_is_named_by_its_shape(folks, question, line):
    saved(folks, "supports Arsenal", line, "lives in Leeds")
    reply = folks.say(question)
    assert (reply.kind, texts(reply), beside(reply)) == ("answer", [line], [])


@pytest.mark.parametrize(
    "line",
    [
        "supports st mirren",
        "07700 900114",
        "mel@example.org",
        "bday 14 march",
        "loves kedgeree",
        "husband is allergic to cats",
        "moved from Whitby to Exeter",
    ],
)
def test_a_line_that_is_understood_to_be_about_something_else_is_only_counted(folks, line):
    saved(folks, line, "is allergic to walnuts")
    reply = folks.say("what is Mel allergic to?")
    assert (texts(reply), beside(reply), reply.counts) == (["is allergic to walnuts"], [], {"unshown": 1})
    assert "There is 1 other line on Mel Okafor’s card." in reply.text


@pytest.mark.parametrize(
    "line",
    [
        "anapix lives in the glovebox",
        "plays rugby, not since the thing at Easter",
        "loves prawns but they disagree w her",
        "son carries her pen",
        "zain is allergic to egg",
        "es alérgica a la penicilina",
        "no cats",
    ],
)
def test_a_line_that_only_looks_harmless_is_shown(folks, line):
    saved(folks, line, "is allergic to walnuts")
    reply = folks.say("what is Mel allergic to?")
    assert line in texts(reply) + beside(reply, "health")


def test_a_relatives_allergy_in_lower_case_is_no_answer(folks):
    saved(folks, "zain is allergic to egg")
    assert folks.say("what is Mel allergic to?").kind != "answer"


def test_the_likeliest_come_first(folks):
    saved(folks, "takes warfarin", "does the zorb on Mondays at work", "flarb grindle", "is allergic to walnuts")
    assert beside(folks.say("Mel allergies")) == ["takes warfarin", "flarb grindle", "does the zorb on Mondays at work"]


def test_a_dish_that_no_line_names_is_never_called_safe(folks):
    saved(folks, "is allergic to walnuts")
    reply = folks.say("can Mel have kedgeree?")
    assert (reply.kind, texts(reply)) == ("unsure", ["is allergic to walnuts"])
    assert "If in doubt, ask them." in reply.text


def test_a_linked_relatives_card_is_read_in_the_same_way(folks):
    folks.add("Ada Okafor", "flarb grindle").add("Mel Okafor").do("link Mel daughter Ada Okafor")
    assert beside(folks.say("what is Mel's daughter allergic to?"), "health") == ["flarb grindle"]


@pytest.mark.parametrize("voice", [AT_PROMPT, replace(AT_PROMPT, page_size=8)])
def test_a_long_card_comes_in_pages_and_loses_no_line(folks, voice):
    lines = [f"flarb grindle {number}" for number in range(70)]
    folks.add("Mel Okafor", "hates the hospital", *lines, "is allergic to walnuts")
    reply = folks.say("Mel allergies", voice=voice)
    assert beside(reply)[0] == "hates the hospital"
    assert f"{71 - len(reply.also)} more lines may matter" in reply.text
    seen = beside(reply)
    while "Show more" in labels(reply):
        reply = folks.say(reply.choices[labels(reply).index("Show more")].say, voice=voice)
        seen += beside(reply)
    assert sorted(seen) == sorted(["hates the hospital", *lines])


def test_a_question_about_everyone_shows_a_broader_allergy(folks):
    folks.add("Mel Okafor", "is allergic to walnuts").add("Tom Ray", "has a nut allergy", "loves walnut cake")
    reply = folks.say("who is allergic to walnuts?")
    assert (texts(reply), beside(reply, "health")) == (["is allergic to walnuts"], ["has a nut allergy"])


# Later lines


REPLACED = [
    ("takes warfarin 5mg at night", "warfarin lowered to 2.5", "what does Mel take?"),
    ("takes warfarin 5mg at night", "takes warfarin 2.5mg at night", "what's Mel's warfarin dose?"),
    ("is on 40mg prednisolone", "has been tapered down to 15mg", "how much prednisolone does Mel take?"),
    ("takes metformin 500mg twice a day", "stopped metformin", "what meds is Mel on?"),
    ("takes simvastatin", "switched from simvastatin to atorvastatin", "what does Mel take?"),
    ("lives in Whitby", "moved from Whitby to Exeter", "where does Mel live?"),
    ("lives in whitby", "moved to ripon", "where does Mel live?"),
    ("works at N26", "left n26, now cto at trade republic", "where does Mel work?"),
    ("is a teacher", "retired at Easter", "what does Mel do?"),
    ("is married to Phil", "divorce came through last month", "is Mel married?"),
    ("is pregnant", "had a little girl on Tuesday", "is Mel pregnant?"),
    ("has a spaniel called Monty", "had to have Monty put to sleep", "does Mel have a dog?"),
    ("dad is in a care home", "dad passed away last week", "how is Mel's dad?"),
    ("is vegetarian", "eats meat again", "is Mel vegetarian?"),
    ("is vegan", "gave up being vegan", "is Mel vegan?"),
    ("is allergic to eggs", "has grown out of the egg allergy", "Mel allergies"),
    ("mobile is 07700 900231", "has a new number 07700 900874", "Mel phone"),
]


@pytest.mark.parametrize(("old", "new", "question"), REPLACED)
def test_a_line_that_replaces_the_answer_leads_it_and_changes_nothing(folks, old, new, question):
    saved(folks, old, new)
    reply = folks.say(question)
    assert [(line.text, line.outdated_by, line.state) for line in reply.lines] == [
        (new, None, "current"),
        (old, 2, "current"),
    ]
    assert "out of date, see line 2" in reply.text


@pytest.mark.parametrize(("old", "new"), [row[:2] for row in REPLACED if "tapered" not in row[1]])
def test_the_save_offers_to_replace(folks, old, new):
    assert f"Replace “{old}”" in labels(saved(folks, old, new))


@pytest.mark.parametrize(
    ("old", "new", "question"),
    [
        ("is allergic to eggs and sesame", "has grown out of the egg allergy", "Mel allergies"),
        ("is allergic to sesame", "is no longer allergic to eggs", "Mel allergies"),
        ("is allergic to penicillin", "stopped the penicillin", "Mel allergies"),
        ("is allergic to peanuts", "had peanuts again and came up in hives", "Mel allergies"),
        ("takes insulin 10 units every morning", "insulin 14 units at night", "what does Mel take?"),
        ("lives in Leeds", "no longer works in Leeds", "where does Mel live?"),
        ("lives in Leeds", "daughter moved to Perth", "where does Mel live?"),
        ("works at Acme", "also works at the lido", "where does Mel work?"),
        ("works at Acme", "quit smoking", "where does Mel work?"),
        ("works at Acme", "husband got made redundant", "where does Mel work?"),
        ("has two dogs, Rex and Max", "Rex died", "does Mel have a dog?"),
        ("dad lives in Ripon", "mum died in May", "where does Mel's dad live?"),
    ],
)
def test_a_line_that_still_holds_is_neither_marked_nor_offered(folks, old, new, question):
    assert [label for label in labels(saved(folks, old, new)) if label.startswith("Replace")] == []
    assert [line.outdated_by for line in folks.say(question).lines if line.text == old] == [None]


def test_a_move_that_is_still_to_come_is_shown_but_replaces_nothing(folks):
    saved(folks, "lives in Leeds", "is moving to Exeter")
    reply = folks.say("where does Mel live?")
    assert {(line.text, line.outdated_by) for line in reply.lines} == {
        ("lives in Leeds", None),
        ("is moving to Exeter", None),
    }


@pytest.mark.parametrize(
    ("old", "new", "question"),
    [
        ("is allergic to peanuts", "also tree nuts", "what is Mel allergic to?"),
        ("works as a chef", "jacked it in", "what is Mel's job?"),
        ("plays rugby", "has hung up her boots", "does Mel still play rugby?"),
        ("works at Acme", "hates the Acme canteen", "where does Mel work?"),
        ("lives in Leeds", "died on 2 March", "where does Mel live?"),
        ("drinks four coffees a day", "cut down to one", "how much coffee does Mel drink?"),
        ("is learning the violin", "gave it up for cello", "what instrument is Mel learning?"),
        ("has a puppy called Milo", "pup's name is actually Marlo", "what is Mel's puppy called?"),
        ("wears size 8 shoes", "got measured, actually a 9", "what shoe size is Mel?"),
    ],
)
def test_a_line_that_touches_the_answer_comes_with_it(folks, old, new, question):
    saved(folks, old, new)
    reply = folks.say(question)
    assert {old, new} <= {*texts(reply), *beside(reply, "later")}


@pytest.mark.parametrize("new", ["bought a new sofa", "had coffee with me in Leeds", "loves jazz", "stopped metformin"])
def test_a_later_line_about_something_else_stays_away(folks, new):
    saved(folks, "lives in Leeds", new)
    assert new not in folks.say("where does Mel live?").text


@pytest.mark.parametrize(
    ("old", "new", "question"),
    [
        ("lives in Bristol", "moved to Aberdeen", "who lives in Bristol?"),
        ("works at Infosys", "left Infosys, started at Zoho", "who works at Infosys?"),
        ("is vegan", "isn't vegan any more", "who is vegan?"),
        ("is a teacher", "retired", "who is a teacher?"),
    ],
)
def test_a_question_about_everyone_passes_over_the_old_line_and_says_why(folks, old, new, question):
    saved(folks.add("Tom Ray", old), old, new)
    reply = folks.say(question)
    assert ([person.name for person in reply.people], beside(reply, "later")) == (["Tom Ray"], [new])


def test_the_allergy_that_remains_is_still_found_among_everyone(folks):
    saved(folks, "is allergic to eggs and sesame", "has grown out of the egg allergy")
    assert texts(folks.say("who is allergic to sesame?")) == ["is allergic to eggs and sesame"]
    assert folks.say("who is allergic to eggs?").kind != "answer"


def test_an_outdated_line_answers_a_question_about_before(folks):
    saved(folks, "lives in Swindon", "just moved to Falmouth")
    assert texts(folks.say("where did Mel live before Falmouth?")) == ["lives in Swindon"]


def test_a_divorce_leads_the_link_and_the_save_offers_to_end_it(folks):
    folks.add("Mel Okafor").add("Phil Okafor", "mobile 07700 900123").do("link Mel husband Phil Okafor")
    (offer,) = folks.do("remember Mel and Phil got divorced").choices
    assert texts(folks.say("who is Mel's husband?")) == ["Mel and Phil got divorced"]
    assert beside(folks.say("Mel's husband's phone"), "later") == ["Mel and Phil got divorced"]
    folks.do(offer.say)
    assert folks.say("Mel").links == ()


def test_a_linked_persons_death_comes_with_the_link(folks):
    folks.add("Mel Okafor").add("Phil Okafor", "died in 2020").do("link Mel husband Phil Okafor")
    assert beside(folks.say("who is Mel's husband?"), "later") == ["died in 2020"]


def test_a_later_line_that_the_caller_may_not_see_leaves_no_trace(folks):
    saved(folks, "lives in Whitby", "moved to Exeter")
    folks.do("private Mel 2")
    reply = folks.say("where does Mel live?", READER)
    assert ([x.outdated_by for x in reply.lines], reply.also, reply.counts) == ([None], (), {"unshown": 0})


# When nothing answers


def test_up_to_five_lines_that_were_not_understood_are_shown(folks):
    saved(folks, "lives in Leeds", *(f"flarb grindle {number}" for number in range(7)))
    reply = folks.say("Mel shoe size")
    assert (reply.kind, len(beside(reply, "unread")), reply.counts) == ("nothing", 5, {"unshown": 3})


@pytest.mark.parametrize(
    ("question", "line"),
    [
        ("what is Mel's thesis about?", "is writing a thesis"),
        ("what's the combination to Mel's safe?", "safe 12 at the bank"),
        ("what is Mel's phone number?", "phone after 1"),
        ("what did Mel's mum die of?", "mum died last November"),
        ("what year was Mel born?", "birthday 7 September"),
        ("what dose of amlodipine is Mel on?", "takes amlodipine for blood pressure"),
        ("what's Mel's favourite opera?", "opera mad"),
        ("who is Mel marrying?", "getting married in August at her parents' farm"),
        ("what is Mel's narrowboat called?", "lives on a narrowboat at Braunston"),
        ("who do I know in Berlin?", "email mel.berlin@example.com"),
    ],
)
def test_a_line_that_does_not_give_what_was_asked_is_no_answer(folks, question, line):
    saved(folks, line)
    assert folks.say(question).kind in ("unsure", "nothing")


@pytest.mark.parametrize(
    ("question", "line"),
    [
        ("what did Mel bake for the school fair in May 2023?", "baked a lemon drizzle for the school fair"),
        ("I'm posting a parcel, what is Mel's address?", "lives at 4 Elm Road"),
        ("when is Mel's recitle?", "recital is on June 7"),
        ("when is Mel's wedding?", "engaged to Stefan, wedding is 12 June 2027"),
        ("how old is Mel?", "my daughter, born 3 March 2018"),
    ],
)
def test_a_date_an_aside_or_a_slip_does_not_cost_the_answer(folks, question, line):
    saved(folks, line)
    reply = folks.say(question)
    assert (reply.kind, texts(reply)) == ("answer", [line])


def test_a_date_that_the_line_goes_against_does(folks):
    saved(folks, "baked a lemon drizzle for the school fair in June 2021")
    assert folks.say("what did Mel bake for the school fair in May 2023?").kind != "answer"


@pytest.mark.parametrize("typed", ["Jean-Baptise", "Jaen-Baptiste"])
def test_a_slip_in_half_of_a_hyphenated_name_is_asked_about(folks, typed):
    folks.add("Jean-Baptiste Roux", "likes whisky")
    assert labels(folks.say(f"What's {typed}'s favourite drink?")) == ["Jean-Baptiste Roux"]


# Agents


def test_an_agents_budget_drops_also_first_and_says_so(folks):
    saved(folks, *(f"flarb grindle {number}" for number in range(40)), "is allergic to walnuts")

    def recall(budget):
        arguments = {"question": "what is Mel allergic to?", "char_budget": budget}
        return folks.container.agents().call("recall", arguments, agent("claude", may_add=False))

    whole, cut = recall(100_000), recall(900)
    assert ({line["why"] for line in whole["also"]}, len(whole["also"]), whole["left_out"]) == ({"health"}, 40, 0)
    assert (len(cut["lines"]), cut["left_out"] + len(cut["also"])) == (1, 40)
    assert "did not fit in “also”" in cut["message"]
    assert len(json.dumps(cut)) <= 900


def test_the_memory_provider_adds_later_lines_but_no_others(folks):
    saved(folks, "takes warfarin 5mg", "flarb grindle", "warfarin lowered to 2.5")
    shown = folks.container.agents().background("what medicine does Mel take?", hosts_agent())
    assert shown.index("lowered to 2.5") < shown.index("warfarin 5mg")
    assert "flarb" not in shown


def test_a_later_mention_of_food_is_no_part_of_an_allergy_and_never_leads_it(folks):
    later = ["recommended the falafel", "can't stand ramen", "gave up ramen"]
    lines = folks.add("Omar", "is allergic to shellfish", *later).lines("what is Omar allergic to?")
    assert (lines[0], later[0] in lines) == ("is allergic to shellfish", False)


def test_what_is_said_of_dad_on_another_card_may_matter_and_names_that_card(folks):
    folks.do("new person Bill Jones", "link me dad Bill Jones")
    folks.add("Dr Mehta", "put dad's ramipril up to 10mg")
    folks.add("Mel Park", "her elderly dad takes warfarin", "is worried, dad has cancer")
    reply = folks.say("what tablets does dad take?")
    assert beside(reply) == ["put dad's ramipril up to 10mg"]
    assert "Dr Mehta" in reply.text


def test_news_on_the_card_of_whom_an_answer_names_comes_with_it(folks):
    folks.add("Mel Park", "carer is Grace, she comes on Mondays")
    folks.add("Grace Obi", "now comes on Tuesdays", "is now seeing a therapist on Mondays")
    assert beside(folks.say("when does Mel's carer come?"), "later") == ["now comes on Tuesdays"]
    folks.do("private Grace 1")
    assert beside(folks.say("when does Mel's carer come?", READER)) == []


def test_a_line_that_was_replaced_does_not_come_back_from_a_partners_card(folks):
    folks.do("remember Priya Shah's husband is Dev", "remember Priya and Dev are vegetarian")
    folks.do("remember Dev eats fish now", "yes")
    assert folks.lines("is Dev vegetarian?") == []


def test_a_relative_with_no_card_is_beside_those_who_have_allergies(folks):
    folks.add("Mel Park", "baby is allergic to egg").add("Sam Lee", "is allergic to nuts")
    reply = folks.say("who has allergies?")
    assert (texts(reply), beside(reply, "health")) == (["is allergic to nuts"], ["baby is allergic to egg"])


def test_a_line_that_holds_the_name_asked_for_is_shown_if_it_was_not_understood(folks):
    folks.add("Mel Park", "left Acme and is now at Globex").add("Sam Lee", "banks with Globex")
    assert beside(folks.say("who works at Globex?"), "unread") == [
        "banks with Globex",
        "left Acme and is now at Globex",
    ]
    folks.add("Tom Ray", "works at Globex")
    assert beside(folks.say("who works at Globex?"), "unread") == ["left Acme and is now at Globex"]


BETWEEN = ("birthday is 3 May", "is left-handed")


@pytest.mark.parametrize(
    ("old", "new", "question"),
    [
        ("is on the parish board", "resigned from the board", "is Mel on the parish board?"),
        ("is planning a loft conversion", "scrapped the loft idea", "is Mel doing a loft conversion?"),
        ("lives with Ben", "Ben moved out", "who does Mel live with?"),
        ("is a waitress at Luigi's", "does real estate full time", "what does Mel do?"),
        ("can't drive", "passed her test", "can Mel drive?"),
        ("gets the train to work", "cycles in every day", "how does Mel get to work?"),
        ("lives in Slough", "completed on the semi", "where does Mel live?"),
        ("shoe size 4", "measured at Clarks, she's a 5", "what size shoes does Mel wear?"),
        ("wears glasses", "had LASIK", "does Mel wear glasses?"),
    ],
)
def test_news_with_the_same_word_or_of_the_same_sphere_comes_with_the_answer(folks, old, new, question):
    reply = folks.add("Mel Park", old, *BETWEEN, new).say(question)
    assert {old, new} <= {*texts(reply), *beside(reply, "later")}


@pytest.mark.parametrize(
    ("old", "new", "question"),
    [
        ("plays the bass", "started therapy, likes it", "what instrument does Mel play?"),
        ("supports Arsenal", "signed with Shopify, started Monday", "which team does Mel support?"),
        ("has a canary", "the bridge club has changed to Mondays", "what pet does Mel have?"),
        ("grew up in Recife", "arrived in Porto with two bags", "where did Mel grow up?"),
        ("husband is a teacher", "has been made country director", "what does Mel's husband do?"),
        ("works at Acme", "son got a job at the council", "where does Mel work?"),
        ("can't swim", "wife is a swimming coach", "can Mel swim?"),
        ("number is 07700 900123", "email is mel@example.com", "what's Mel's number?"),
    ],
)
def test_news_of_another_sphere_or_person_stays_away(folks, old, new, question):
    reply = folks.add("Mel Park", old, *BETWEEN, new).say(question)
    assert (texts(reply), beside(reply, "later")) == ([old], [])


@pytest.mark.parametrize(
    ("old", "new", "question"),
    [
        ("daughter Sofia is eight", "Sofia started middle school", "what is Mel's daughter's name?"),
        ("husband is Gareth", "Gareth is training for a triathlon", "who is Mel married to?"),
        ("husband is Gareth", "truck finally died", "who is Mel's husband?"),
        ("collects fountain pens", "gave up the apartment", "what does Mel collect?"),
    ],
)
def test_a_line_that_adds_nothing_to_the_answer_is_no_part_of_it(folks, old, new, question):
    assert texts(folks.add("Mel Park", old, *BETWEEN, new).say(question)) == [old]


def test_a_change_to_the_thing_that_answers_is_read_first(folks):
    saved(folks, "takes warfarin", "now takes apixaban instead of warfarin")
    assert texts(folks.say("what does Mel take?")) == ["now takes apixaban instead of warfarin", "takes warfarin"]


def test_a_change_to_another_allergy_does_not_lead_the_one_that_is_asked_about(folks):
    saved(folks, "is allergic to nuts and dairy", "can have dairy now")
    assert folks.lines("is Mel allergic to nuts?")[0] == "is allergic to nuts and dairy"


def test_news_of_two_people_comes_with_the_link_between_them(folks):
    folks.add("Mel Park").add("Sam Lee").do("link Mel friend Sam", "remember Mel and Sam fell out")
    assert beside(folks.say("who are Mel's friends?"), "later") == ["Mel and Sam fell out"]


def test_among_everyone_only_news_of_the_same_sphere_comes_with_a_line(folks):
    folks.add("Mel Park", "lives in Leeds", *BETWEEN, "completed on the semi")
    folks.add("Sam Lee", "lives in Leeds", *BETWEEN, "likes the village pub")
    assert beside(folks.say("who lives in Leeds?"), "later") == ["completed on the semi"]


@pytest.mark.parametrize(
    ("old", "new", "question"),
    [
        ("is allergic to nuts", "has outgrown it", "who is allergic to nuts?"),
        ("takes sertraline", "is no longer on anything", "who takes sertraline?"),
        ("works at Deloitte", "switched to KPMG", "who works at Deloitte?"),
        ("boyfriend is Rob", "is now with Finn", "who is Mel's boyfriend?"),
        ("husband is David", "says Dave died", "who is Mel's husband?"),
        ("dentist's number is 0113 496 0111", "says it's 0113 496 0999 now", "Mel's dentist's number"),
        ("has dialysis every Monday", "goes on Fridays now", "what's coming up?"),
    ],
)
def test_a_change_that_does_not_say_of_what_comes_with_a_fact_that_it_may_well_change(folks, old, new, question):
    assert beside(folks.add("Mel Park", old, *BETWEEN, new).say(question), "later") == [new]


@pytest.mark.parametrize(
    ("occasion", "new", "is_shown"),
    [
        ("dad's birthday is 10 March", "father passed away", True),
        ("husband's birthday is 10 March", "was widowed", True),
        ("wedding anniversary is 10 March", "got divorced", True),
        ("dad's birthday is 10 March", "got divorced", False),
        ("birthday is 10 March", "father passed away", False),
    ],
)
def test_an_occasion_is_listed_with_the_loss_that_may_have_ended_it(folks, occasion, new, is_shown):
    reply = folks.add("Mel Park", occasion, "is left-handed", new).say("what's coming up?")
    assert (texts(reply), beside(reply, "later")) == ([occasion], [new] if is_shown else [])


def test_many_lines_of_the_same_sphere_do_not_crowd_out_an_ending(folks):
    folks.add("Mel Park", "plays chess", "gave up chess", *(f"did some knitting, row {n}" for n in range(60)))
    assert folks.lines("does Mel play chess?")[0] == "gave up chess"
    assert folks.say("who plays chess?").kind != "answer"


def test_a_diary_is_not_read_for_a_question_about_home(folks, mocker):
    diary = [f"ran a race in {town} on 3 May 2024" for town in ("Leeds", "Oslo", "Lima")]
    folks.add("Mel Park", "lives at 12 Elm Road in Leeds", "is left-handed", *diary)
    folks.container.language().forget_words()
    readings = mocker.spy(Walk, "run")
    assert (folks.lines("where does Mel live?"), readings.call_count) == (["lives at 12 Elm Road in Leeds"], 1)


def test_of_many_lines_that_only_share_its_sphere_the_newest_comes_with_the_answer(folks):
    hobbies = ["went birdwatching", "did some knitting", "tried pottery"]
    reply = folks.add("Mel Park", "plays chess", *BETWEEN, *hobbies).say("does Mel play chess?")
    assert beside(reply, "later") == ["tried pottery"]


def test_a_later_change_that_cannot_be_tied_to_the_answer_is_counted(folks):
    folks.add("Mel Park", "does the crossword", "birthday is 3 May", "prefers kakuro now")
    assert "A later one tells of some change. See it with “Mel Park 3”." in folks.say("Mel crossword").text
    assert folks.lines("Mel Park 3") == ["prefers kakuro now"]
    assert "later" not in folks.say("Mel birthday").text
    folks.do("private Mel 3")
    assert "later" not in folks.say("Mel crossword", READER).text


@pytest.mark.parametrize(
    ("old", "new", "question"),
    [
        ("drives the minibus", "can't drive for six weeks", "who drives the minibus?"),
        ("is a Packers fan", "is a Vikings fan not Packers, my bad", "who's a Packers fan?"),
    ],
)
def test_a_question_about_everyone_shows_the_news_that_one_about_a_person_would(folks, old, new, question):
    assert beside(folks.add("Ken Hall", old, new).say(question), "later") == [new]


def test_news_on_a_relatives_card_comes_with_the_line_that_names_them(folks):
    folks.do("remember my boss is Dana Whitfield", "remember Dana: leaving, my new boss is Steve Park")
    assert beside(folks.say("who's my boss?"), "later") == ["leaving, my new boss is Steve Park"]


def test_news_that_stands_by_itself_is_neither_shown_nor_counted_as_a_change(folks):
    folks.add("Mel Park", "lives in Leeds", "birthday is 3 May", "has a new puppy")
    reply = folks.say("where does Mel live?")
    assert (beside(reply), "some change" in reply.text) == ([], False)
    folks.do("remember Mel is actually really funny")
    assert beside(folks.say("where does Mel live?")) == []


def test_an_update_does_not_make_someone_one_who_used_to(folks):
    assert folks.add("Mel Park", "works at Acme", "got promoted").say("who used to work at Acme?").kind != "answer"
