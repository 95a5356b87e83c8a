"""Before a dinner: no guest is dropped, and no allergy lands on the wrong person or is ended by a part of it."""

import pytest
from myfolks.domain.model.access import Caller, Role
from support.folks import Folks, labels, texts, typed

EGGS = "is allergic to eggs"


@pytest.fixture
def folks():
    folks = Folks()
    for name in ("Mel Jones", "Sam Lee"):
        folks.add(name)
    return folks


def beside(reply):
    return [line.text for line in reply.also]


@pytest.mark.parametrize(
    "question",
    [
        "Mel is bringing Sam, any allergies?",
        "Mel is coming with Sam, what can't they eat?",
        "what can't Mel eat, and what about Sam?",
        "Mel is coming with her partner, any allergies?",
        "what can't Mel plus partner eat?",
        "what can't Mel's lot eat?",
        "what can't Mel and family eat?",
        "what can't the Joneses eat?",
        "choir are coming with Mel, any allergies?",
    ],
)
def test_a_guest_outside_the_list_is_not_passed_over(folks, question):
    reply = typed(folks, "Mel is vegan", f"Sam {EGGS}", "link Mel partner Sam", "tag Sam choir", question)
    assert (EGGS in beside(reply), "You may also mean Sam Lee" in reply.text) == (True, True)


@pytest.mark.parametrize(
    "question", ["is Mel allergic to Sam's cat?", "can Mel eat the cake Sam made?", "does Mel live near Sam?"]
)
def test_a_name_that_is_no_guest_brings_no_lines(folks, question):
    assert EGGS not in typed(folks, "Mel is vegan", f"Sam {EGGS}", question).text


def test_another_guests_private_line_stays_private(folks):
    typed(folks, "Mel is vegan", f"remember privately Sam {EGGS}")
    reply = folks.say("Mel is bringing Sam, any allergies?", Caller(Role.READER, "telegram", "Kit"))
    assert EGGS not in reply.text


@pytest.mark.parametrize(
    ("line", "follower", "choices"),
    [
        ("Mel is bringing Sam on Friday", "he's allergic to fish", ["Sam Lee", "Mel Jones"]),
        ("Mel's husband Raj is coeliac", "she's allergic to fish", ["Mel Jones", "Raj (Mel Jones’s husband, #3)"]),
        ("Mel's daughter is 4", "she's allergic to fish", ["Mel Jones’s daughter", "Mel Jones"]),
        ("Mel's boyfriend is allergic to kiwi", "also allergic to fish", ["Mel Jones’s boyfriend", "Mel Jones"]),
        ("Mel's husband is a vet", "she's allergic to fish", []),
        ("Mel is Sam's sister", "she's allergic to fish", []),
        ("Mel has two kids", "she's allergic to fish", []),
        ("Mel has a dog", "she's allergic to fish", []),
        ("had coffee with Mel", "she's allergic to fish", []),
    ],
)
def test_a_note_with_no_name_asks_if_the_last_one_was_about_two(folks, line, follower, choices):
    reply = typed(folks, line, follower)
    assert (reply.kind, labels(reply)) == ("question" if choices else "done", [f"Save it for {x}" for x in choices])


@pytest.mark.parametrize(
    ("line", "follower"),
    [("eldest is doing GCSEs", "her youngest has chickenpox"), ("twins were born in 2020", "they're called Al and Bo")],
)
def test_one_answer_saves_a_follow_up_that_was_only_offered(folks, line, follower):
    reply = typed(folks, f"Mel's {line}", follower)
    offer = next(choice for choice in reply.choices if choice.label.startswith("Save it for Mel"))
    assert follower in texts(folks.do(offer.say))[0]


def test_what_is_saved_for_a_relative_with_no_card_is_not_the_persons_own(folks):
    typed(folks, "Mel's daughter is 4", "she's allergic to peanuts", "1")
    asked = ("what is Mel allergic to?", "what is Mel's daughter allergic to?")
    assert [folks.say(one).kind == "answer" for one in asked] == [False, True]


@pytest.mark.parametrize("echo", ["so is Sam", "Sam too", "Sam is too", "same for Sam"])
def test_an_echo_offers_the_last_line(folks, echo):
    typed(folks, f"Mel {EGGS}", echo, "yes")
    assert folks.lines("Sam") == [EGGS]


@pytest.mark.parametrize(
    "messages",
    [
        ["Mel's son is allergic to nuts"],
        ["rang Mel"],
        ["Mel is vegan and lives in York"],
        ["Mel is vegan", "is Mel ill?"],
    ],
)
def test_an_echo_offers_no_line_that_would_say_something_else(folks, messages):
    assert not any(label.startswith("Save “") for label in labels(typed(folks, *messages, "Sam too")))


@pytest.mark.parametrize(
    ("messages", "line"),
    [
        (["oh and fish"], "and fish"),
        (["sorry, and sesame"], "and sesame"),
        (["prawns give a rash", "yes"], "prawns give a rash"),
        (["had Mel over, she's allergic to nuts"], "had Mel over, she's allergic to nuts"),
    ],
)
def test_one_more_restriction_is_not_lost(folks, messages, line):
    typed(folks, "Mel can't have eggs", *messages)
    assert folks.lines("Mel") == ["can't have eggs", line]


def test_a_follow_up_is_found_by_its_kind_of_food(folks):
    reply = typed(
        folks, "Mel is allergic to prawns", "and almonds", "Sam has a nut allergy", "who is allergic to nuts?"
    )
    assert beside(reply) == ["and almonds"]


def test_she_is_not_taken_for_someone_with_a_mans_name(folks):
    folks.add("Tom Hill")
    assert typed(folks, "Mel is vegan", "Tom is coeliac", "she also can't have soy").kind == "question"


def test_a_pronoun_that_cannot_be_the_relative_turns_back(folks):
    typed(folks, "Mel's husband Raj is coeliac and she is allergic to nuts")
    assert (folks.lines("Raj"), folks.lines("Mel")) == (["is coeliac"], ["she is allergic to nuts"])


def test_whoever_is_said_to_be_in_a_group_is_shown_without_its_tag(folks):
    reply = typed(folks, "tag Mel choir", "Sam joined the choir", f"Sam {EGGS}", "what can't the choir eat?")
    assert beside(reply) == [EGGS]


def test_a_guest_with_no_card_is_found_where_his_name_stands_twice(folks):
    line = "has two kids, Ava and Leo. Leo is allergic to peanuts"
    assert line in texts(typed(folks, f"remember Mel: {line}", "what can't Sam and Leo eat?"))


def test_the_medicine_that_she_fetches_for_another_is_not_hers(folks):
    assert typed(folks, "Mel picks up Bill's insulin on Fridays", "what medication is Mel on?").kind != "answer"


def test_a_note_about_both_parents_reaches_each(folks):
    typed(folks, "link me mum Mel", "link me dad Sam", f"mum is vegan, dad {EGGS}")
    assert (folks.lines("Mel"), folks.lines("Sam")) == (["is vegan"], [EGGS])


@pytest.mark.parametrize(
    ("relation", "line", "is_shown"),
    [
        ("son", "kids are allergic to sesame", True),
        ("son", "youngest is allergic to sesame", True),
        ("son", "daughter is allergic to sesame", False),
        ("husband", "partner is allergic to sesame", True),
        ("husband", "is allergic to sesame and so is her husband", True),
        ("husband", "is allergic to sesame", False),
    ],
)
def test_a_line_about_a_wider_relation_may_be_about_them(folks, relation, line, is_shown):
    reply = typed(folks, f"link Mel {relation} Sam", "Sam is vegan", f"remember Mel: {line}", "what can't Sam eat?")
    assert (line in beside(reply)) is is_shown


@pytest.mark.parametrize(
    ("line", "is_hers"),
    [
        ("plus one is allergic to nuts", False),
        ("is bringing a friend with a nut allergy", False),
        ("is bringing someone who is allergic to nuts", False),
        ("is a loving mum with a nut allergy", True),
    ],
)
def test_the_allergy_of_whoever_she_brings_is_shown_but_is_not_hers(folks, line, is_hers):
    reply = typed(folks, f"remember Mel: {line}", "what can't Mel eat?")
    assert (reply.kind == "answer", line in reply.text) == (is_hers, True)


def test_an_allergy_outlasts_the_reminder_that_told_it(folks):
    line = "remind me to buy oat milk, Mel is allergic to dairy"
    assert line in beside(typed(folks, line, "done", "what can't Mel eat?"))


@pytest.mark.parametrize(
    ("old", "new", "is_ended"),
    [
        ("is allergic to nuts", "is fine with almonds now", False),
        ("is allergic to eggs", "can have baked egg now", False),
        ("is allergic to raw egg", "can eat egg baked in cakes now", False),
        ("takes metformin 500mg with breakfast", "takes metformin 1000mg in the evening now", False),
        ("takes morphine 10mg twice a day", "now has morphine 5mg for breakthrough pain", False),
        ("takes morphine 10mg twice a day", "now takes morphine 5mg", True),
        ("takes ramipril", "stopped the new tablets", False),
        ("is lactose intolerant", "can eat hard cheese now", False),
        ("is allergic to eggs", "can have eggs now", True),
        ("is vegetarian", "eats chicken now", True),
    ],
)
def test_a_part_of_an_allergy_or_another_dose_does_not_end_it(folks, old, new, is_ended):
    assert labels(typed(folks, f"Mel {old}", f"Mel {new}")) == ([f"Replace “{old}”"] if is_ended else [])


@pytest.mark.parametrize(
    ("family", "food"), [("alliums", "garlic"), ("legumes", "hummus"), ("nightshades", "tomatoes"), ("citrus", "lemon")]
)
def test_a_family_of_foods_takes_in_its_members(folks, family, food):
    line = f"is allergic to {family}"
    assert texts(typed(folks, f"Mel {line}", f"who can't eat {food}?")) == [line]


@pytest.mark.parametrize(
    ("notes", "question"),
    [
        (["Mel's son is Leo", "Sam's son is Finn", f"Sam {EGGS}"], "what can't Mel and Sam's families eat?"),
        (["Mel's son is Leo", f"Leo's brother Max {EGGS}"], "what can't Mel's family eat?"),
        (["Mel's son is Leo", f"Leo's brother Max {EGGS}"], "what can't Mel's kids eat?"),
        (["Sam's wife is Anna", f"Sam's son Max {EGGS}"], "what can't Anna's kids eat?"),
        (["Mel had a baby girl called Rosie", f"Rosie {EGGS}"], "what can't Mel's kids eat?"),
        ([f"Mel's husband Raj {EGGS}", "Sam's wife is Jo"], "what can't Mel, Sam and their other halves eat?"),
        (["Mel and Sam are married", f"Mel {EGGS}"], "what can't Sam and his wife eat?"),
        ([f"Mel's son Leo {EGGS}", "Sam's son is Finn"], "do Mel's or Sam's kids have allergies?"),
    ],
)
def test_nobody_of_a_household_is_dropped_whichever_card_has_the_link(folks, notes, question):
    typed(folks, *notes)
    reply = folks.say(question)
    assert EGGS in [*texts(reply), *beside(reply)]


def test_a_baby_that_someone_had_is_linked_but_not_a_dog(folks):
    assert "daughter: Rosie" in typed(folks, "Mel had a baby girl called Rosie").text
    typed(folks, "Mel had a dog called Rex")
    assert "Rex" not in folks.names()


def test_a_line_beside_a_reply_about_two_has_its_name(folks):
    typed(folks, "Mel is allergic to kiwi")
    assert "first:\nMel Jones\n1. is allergic to kiwi" in folks.say("are Mel and Sam ok with nuts?").text


def test_they_are_all_whom_the_last_reply_showed(folks):
    reply = typed(folks, f"Mel {EGGS}", "Sam is vegan", "Mel and Sam are coming on Saturday", "what can't they eat?")
    assert texts(reply) == [EGGS, "is vegan"]


@pytest.mark.parametrize("line", ["used to live in Osaka and is allergic to soy", "was a chef until 2020, coeliac"])
def test_an_allergy_is_not_over_with_the_rest_of_its_line(folks, line):
    reply = typed(folks, f"Mel {line}", "what can't Mel eat?")
    assert (texts(reply), "no longer current" in reply.text) == ([line], False)


def test_a_parents_own_allergy_after_the_childs_goes_on_her_card(folks):
    typed(folks, f"Mel's son Oscar {EGGS}, and Mel herself is allergic to prawns")
    assert (folks.lines("Oscar"), folks.lines("Mel")) == ([EGGS], ["herself is allergic to prawns"])


def test_new_guests_in_a_list_with_commas_each_get_a_card():
    folks = Folks()
    typed(folks, f"Priya is vegan, Tom {EGGS}, Hannah is coeliac and Josh can't have dairy")
    assert (folks.names(), folks.lines("Tom")) == (["Hannah", "Josh", "Priya", "Tom"], [EGGS])


def test_they_in_a_second_question_are_not_whoever_was_last_shown(folks):
    reply = typed(folks, f"Mel {EGGS}", "Sam is vegan", "who is coming to dinner and what can't they eat?")
    assert texts(reply) != ["is vegan"]


def test_a_wider_allergy_after_an_apology_is_saved(folks):
    typed(folks, "Mel is allergic to prawns")
    folks.clock.advance(days=9)
    assert typed(folks, "sorry, Mel is allergic to all shellfish, not just prawns").kind == "done"


def test_a_course_of_tablets_ends_whatever_else_its_line_says(folks):
    typed(folks, "Mel takes amoxicillin until 7 March, makes her sleepy")
    folks.clock.advance(days=30)
    assert "no longer current" in folks.say("Mel").text
