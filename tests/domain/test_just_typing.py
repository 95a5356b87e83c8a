"""With autosave, a plain statement lands on the right cards, nothing else is saved, and a slip is mended in words."""

import time
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from myfolks.domain.model.access import Caller, Role
from support.folks import AT_PROMPT, OWNER, Folks, labels, texts, typed

TYPING = replace(AT_PROMPT, autosave=True)
NAMES = ["Mike Torres", "Sarah Klein", "Will Turner", "Mark Zhao", "Lily Parker", "Max Parker", "April Jones"]


def notebook():
    folks = Folks()
    for name in NAMES:
        folks.add(name)
    return folks


@pytest.fixture
def folks():
    return notebook()


def cards(folks):
    return {name: lines for name in folks.names() if (lines := folks.lines(f'"{name}"'))}


def links(folks, name):
    return {(link.person, link.relation, link.other) for link in folks.say(name).links}


@pytest.mark.parametrize(
    ("words", "name", "line"),
    [
        ("mike hates mushrooms", "Mike Torres", "hates mushrooms"),
        ("mikes allergic to nuts", "Mike Torres", "allergic to nuts"),
        ("lilys teacher is mrs alvarez", "Lily Parker", "teacher is mrs alvarez"),
        ("mike shoe size 10", "Mike Torres", "shoe size 10"),
        ("mike - plumber", "Mike Torres", "plumber"),
        ("will is terrified of geese", "Will Turner", "is terrified of geese"),
        ("sarah will be away every april", "Sarah Klein", "will be away every april"),
        ("mark did a triathlon", "Mark Zhao", "did a triathlon"),
        ("oh and sarah is vegan", "Sarah Klein", "is vegan"),
        ("shellfish makes mike swell up", "Mike Torres", None),
        ("turns out sarah plays the bassoon", "Sarah Klein", None),
        ("gift idea for lily: roller skates", "Lily Parker", None),
        ("had coffee w will turner today, wants intro to mark zhao", "Will Turner", None),
        ("quick call w sarah re the renewal, budget frozen til q3", "Sarah Klein", None),
        ("i owe mike £20", "Mike Torres", None),
        ("dont mention the extension to sarah", "Sarah Klein", None),
        ("mike is upset because sarah forgot", "Mike Torres", "is upset because sarah forgot"),
        ("mike thinks sarah is rude", "Mike Torres", "thinks sarah is rude"),
        ("Harriet Quayle runs a pottery studio", "Harriet Quayle", "runs a pottery studio"),
        ("met Sarah Kaminski at parkrun", "Sarah Kaminski", None),
        ("anna patel 415-555-0134", "anna patel", "415-555-0134"),
        ("mum is coeliac", "Me", None),
    ],
)
def test_a_plain_statement_is_saved_at_once(folks, words, name, line):
    reply = typed(folks, words)
    assert cards(folks) == {name: [line or words]}
    assert name in reply.text
    assert "undo" in reply.text


@pytest.mark.parametrize(
    "words",
    [
        "does mike like marzipan",
        "mike is teetotal now?",
        "mike lives where again",
        "cant remember if mike has a dog",
        "wat time is mike landing",
        "will sarah come",
        "mike likes",
        "mike works at",
        "mike shoe size",
        "mike address in 2023",
        "mikes plans for easter",
        "text mike im running late",
        "text sarah: stuck on the ring road",
        "tell sarah the match is off",
        "let sarah and mike know were here",
        "put on the song sarah sent me",
        "can you email mike the floorplan",
        "mark the date for sarah",
        "i need to call mike",
        "i said call mike not sarah",
        "that was for sarah",
        "thanks so much mike xx",
        "happy birthday sarah",
        "Good Morning",
        "mike tyson is in the new film",
        "the wifi is down again",
        "my card was declined",
        "olu is a plumber",
        "she hates lilies",
        "add mike to the meeting",
    ],
)
def test_anything_else_saves_nothing(folks, words):
    before = folks.changes()
    typed(folks, words)
    assert folks.changes() == before


@pytest.mark.parametrize(
    "words", ["Tesco closes at 10", "Lidl stopped doing the rye bread", "Golden Dragon only takes cash"]
)
def test_what_may_be_said_of_a_shop_starts_no_card_unasked(folks, words):
    before = folks.changes()
    assert labels(typed(folks, words))[-1].startswith("Save it")
    assert folks.changes() == before


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("Thandiwe", "is on a cruise"),
        ("Quillon", "is allergic to sesame"),
        ("Quillon", "sold her flat"),
        ("Quillon Marsh", "lives in Leeds"),
    ],
)
def test_a_card_is_started_where_the_name_or_the_rest_shows_a_person(folks, name, line):
    typed(folks, f"{name} {line}")
    assert cards(folks) == {name: [line]}


def test_a_second_new_person_needs_no_known_name(folks):
    typed(folks, "Priya keeps bees and Xiomara collects stamps")
    assert cards(folks) == {"Priya": ["keeps bees"], "Xiomara": ["collects stamps"]}


def test_a_name_that_looks_like_a_mistyped_question_word_opens_a_statement(folks):
    folks.add("Wen Jiang")
    typed(folks, "Wen likes oolong", "wen is mike coming")
    assert cards(folks) == {"Wen Jiang": ["likes oolong"]}


@pytest.mark.parametrize(
    "words",
    [
        "Coffee with Elena Rossi, she's a partner at Northgate Capital",
        "got Mum the kneeler, she loved it",
        "call mum sunday",
        "interview with mike 15 april 11am",
    ],
)
def test_a_note_that_was_taken_for_a_question_can_still_be_saved(folks, words):
    assert labels(typed(folks, words))[-1].startswith("Save it")


def test_a_second_sentence_goes_to_its_own_subject(folks):
    typed(folks, "Sunday lunch at Mike's. Lily passed grade 4.", whole := "Saw Sarah. Max thinks she's pregnant.")
    wanted = {"Mike Torres": ["Sunday lunch at Mike's."], "Lily Parker": ["passed grade 4."], "Sarah Klein": [whole]}
    assert cards(folks) == wanted


@pytest.mark.parametrize(
    ("words", "question", "name"),
    [
        ("My eldest daughter Susan lives in Harrogate", "who is my daughter?", "Susan"),
        ("mike is my other flatmate", "who are my flatmates?", "Mike Torres"),
    ],
)
def test_a_word_that_says_which_relative_leaves_the_relation(folks, words, question, name):
    assert name in typed(folks, words, question).text


def test_an_aside_with_who_asks_nothing(folks):
    assert labels(typed(folks, "Mike, who is vegan, lives in Hull")) == ["Save it for Mike Torres"]


@pytest.mark.parametrize("words", ["mike vegan", "lunch with mike", "mike allergic to nuts"])
def test_what_could_be_either_is_answered_and_offered(folks, words):
    reply = typed(folks, words)
    assert (reply.kind, labels(reply)[-1]) == ("nothing", "Save it for Mike Torres")


def test_the_offer_to_a_program_names_the_cards_and_does_the_same(folks):
    (offer,) = folks.say("max is vegan and lily keeps bees").choices
    assert (offer.label, cards(folks)) == ("Save it for Max Parker and Lily Parker", {})
    folks.do(offer.say)
    assert cards(folks) == {"Max Parker": ["is vegan"], "Lily Parker": ["keeps bees"]}


def test_only_the_owner_at_first_hand_saves_by_just_typing(folks):
    assert typed(folks, "mike hates olives", caller=Caller(Role.ADDER, "telegram", "Sam")).kind == "question"
    forwarded = folks.container.conversation().say("mike hates olives", OWNER, TYPING, is_first_hand=False)
    assert (forwarded.kind, cards(folks)) == ("question", {})


def test_a_marker_makes_every_part_private(folks):
    typed(folks, "mike is ill and sarahs son Tim is ill too - private")
    reader = Caller(Role.READER, "telegram", "Sam")
    assert [folks.say(name, reader).lines + folks.say(name, reader).links for name in ("Mike", "Sarah", "Tim")] == [
        ()
    ] * 3


# Several people


@pytest.mark.parametrize(
    ("words", "wanted"),
    [
        ("max is vegan and lily keeps bees", {"Max Parker": ["is vegan"], "Lily Parker": ["keeps bees"]}),
        ("remember max is vegan. lily keeps bees", {"Max Parker": ["is vegan."], "Lily Parker": ["keeps bees"]}),
        ("mike got the job sarah is off to oslo", {"Mike Torres": ["got the job"], "Sarah Klein": ["is off to oslo"]}),
        ("mike - window seat\nsarah - aisle", {"Mike Torres": ["window seat"], "Sarah Klein": ["aisle"]}),
        ("mike\nhates figs\nplays chess", {"Mike Torres": ["hates figs", "plays chess"]}),
        ("remember mike: skis and sarah sails", {"Mike Torres": ["skis and sarah sails"]}),
        ("mike skis and sarah does too", {name: ["mike skis and sarah does too"] for name in NAMES[:2]}),
        ("mike and sarah are engaged", {name: ["mike and sarah are engaged"] for name in NAMES[:2]}),
        (
            "Kind regards,\nAmara Nwosu\nHead of Sales\n+44 20 7946 0381",
            {"Amara Nwosu": ["Head of Sales", "+44 20 7946 0381"]},
        ),
    ],
)
def test_each_part_goes_on_its_own_card(folks, words, wanted):
    typed(folks, words)
    assert cards(folks) == wanted


def test_a_sentence_that_is_saved_whole_answers_only_for_each_persons_fact(folks):
    typed(folks, "max is allergic to eggs and lily to bees")
    asked = [
        "is max allergic to eggs",
        "is lily allergic to bees",
        "is max allergic to bees",
        "is lily allergic to eggs",
    ]
    assert [folks.say(question).kind for question in asked] == ["answer", "answer", "unsure", "unsure"]
    assert [person.name for person in folks.say("who is allergic to bees").people] == ["Lily Parker"]


@pytest.mark.parametrize(
    ("words", "question", "who"),
    [
        ("Max is allergic to nuts and so is Lily", "who is allergic to nuts?", {"Max", "Lily"}),
        ("Max is allergic to nuts, Lily too", "who is allergic to nuts?", {"Max", "Lily"}),
        ("Max is allergic to nuts but Lily isn't", "who is allergic to nuts?", {"Max"}),
        ("Max has a dog but Lily doesn't", "who has a dog?", {"Max"}),
        ("btw Max lives in Leeds, Lily in York", "who lives in York?", {"Lily"}),
        ("Max takes warfarin, Lily metformin", "who takes metformin?", {"Lily"}),
        ("max loves sushi but lily hates it", "who hates sushi?", {"Lily"}),
        ("Max's bday is 3 may and Lily's is 19 oct", "birthdays in October", {"Lily"}),
        ("Max's number is 07700 900123 and Lily's is 07700 900456", "07700 900456", {"Lily"}),
    ],
)
def test_a_part_that_leaves_words_out_is_saved_whole_and_read_in_full(folks, words, question, who):
    typed(folks, words)
    assert list(cards(folks).values()) == [[words], [words]]
    reply = folks.say(question)
    assert {one.name.split()[0] for one in reply.people if one.id in {x.person_id for x in reply.lines}} == who


@pytest.mark.parametrize(
    ("saved", "mend", "line"),
    [
        ("bday is 5 june 1990", "no its july", "bday is 5 july 1990"),
        ("bday is 5 june 1990", "no its 6 july", "bday is 6 july 1990"),
        ("bday is 5 june 1990", "actually it's 1991", "bday is 5 june 1991"),
        ("bday is 5 june", "no its the 6th", "bday is 6th june"),
        ("bday is 5 june", "*july", "bday is 5 july"),
        ("is off to rome in may", "i mean june", "is off to rome in june"),
        ("lives in leeds", "sorry york", "lives in york"),
        ("lives in leeds", "sorry mate", "lives in leeds"),
        ("is allergic to eggs", "no nuts", "is allergic to eggs"),
        ("gate code is 4471 since june 2020", "no its 4472", "gate code is 4471 since june 2020"),
    ],
)
def test_a_mend_changes_only_the_part_that_it_gives(folks, saved, mend, line):
    typed(folks, f"remember lily {saved}", mend)
    assert cards(folks) == {"Lily Parker": [line]}


def test_scrap_that_takes_back_only_what_was_just_saved(folks):
    typed(folks, "lily likes tea", "lily has a new job", "oops scrap that")
    assert cards(folks) == {"Lily Parker": ["likes tea"]}
    typed(folks, "lily keeps bees")
    folks.clock.advance(hours=1)
    typed(folks, "scrap that")
    assert cards(folks) == {"Lily Parker": ["likes tea", "keeps bees"]}


FACTS = ["is vegan", "keeps  bees", "has a bad knee, poor thing", "LOVES jazz 🎷", "moved to St. Ives", "can't ski"]
STATEMENTS = st.lists(
    st.tuples(st.sampled_from(NAMES), st.sampled_from(FACTS)), min_size=1, max_size=4, unique_by=lambda one: one[0]
)


@settings(max_examples=60)
@given(STATEMENTS, st.sampled_from([" and ", ", ", ". ", "\n", ", but ", "; "]), st.sampled_from([str.lower, str]))
def test_parts_are_runs_of_what_was_typed_and_one_undo_takes_all_back(statements, joiner, case):
    folks, words = notebook(), joiner.join(f"{case(name)} {fact}" for name, fact in statements)
    before = folks.changes()
    assert (folks.say(words).kind, folks.changes()) == ("question", before)
    typed(folks, words)
    saved = cards(folks)
    assert {name: [line.rstrip(".") for line in lines] for name, lines in saved.items()} == {
        x: [y] for x, y in statements
    }
    assert all(line in words for lines in saved.values() for line in lines)
    assert folks.changes() == before + 1
    folks.do("undo")
    assert cards(folks) == {}


def test_people_introduced_in_passing_get_a_card_a_link_and_their_fact(folks):
    typed(folks, "mikes wife Anna is a vet and his son Leo plays rugby", "my son Ben, born 12 June 2015")
    assert cards(folks) == {"Anna": ["is a vet"], "Leo": ["plays rugby"], "Ben": ["born 12 June 2015"]}
    assert links(folks, "Mike") == {("Mike Torres", "wife", "Anna"), ("Mike Torres", "son", "Leo")}
    assert links(folks, "Ben") == {("Me", "son", "Ben")}


@pytest.mark.parametrize(("choice", "name"), [(0, "Max Parker"), (1, "max")])
def test_a_given_name_that_another_family_has_is_asked_about(folks, choice, name):
    reply = typed(folks, "sarah skis, her son max is vegan")
    assert (labels(reply), cards(folks)) == (["Max Parker", "New person: max"], {})
    folks.do(reply.choices[choice].say)
    assert links(folks, "Sarah") == {("Sarah Klein", "son", name)}


def test_a_namesake_in_one_part_is_asked_about_without_losing_the_other(folks):
    folks.add("Mike Ray")
    typed(folks, "sarah skis and mike sails", "2")
    assert cards(folks) == {"Sarah Klein": ["skis"], "Mike Ray": ["sails"]}


@pytest.mark.parametrize("words", ["another Mike is a plumber", "new neighbour Mike has a dog"])
def test_another_of_the_same_name_is_asked_about(folks, words):
    assert labels(typed(folks, words)) == ["New person: Mike", "Save it for Mike Torres"]


@pytest.mark.parametrize(
    ("typed_name", "name"), [("chris", "Christopher Webb"), ("hannah", "Hana Sato"), ("dyvia", "Divya Rao")]
)
@pytest.mark.parametrize("rest", ["likes tea", "allergies"])
def test_a_nickname_or_a_longer_slip_asks(folks, typed_name, name, rest):
    reply = typed(folks.add(name), f"{typed_name} {rest}")
    assert (reply.kind, labels(reply)[0]) == ("question", name)


def test_a_list_is_a_tag(folks):
    folks.do("add mike and sarah to the Christmas card list")
    assert [person.name for person in folks.say("people christmas card list").people] == NAMES[:2]
    folks.do("take mike off the christmas card list")
    assert [person.name for person in folks.say("people christmas card").people] == ["Sarah Klein"]


def test_a_long_message_or_a_crowd_is_quick_or_refused_by_a_stated_limit(folks):
    crowd = [f"Ann {first}{second}ton" for first in "BCDFGHJKLMN" for second in "aeiouyrlwh"]
    for name in crowd:
        folks.add(name)
    started = time.process_time()
    assert len(typed(folks, ", ".join(f"{name} likes tea" for name in crowd[:100])).lines) == 100
    assert len(typed(folks, f"{', '.join(crowd[:99])} and {crowd[99]} are coming").lines) == 100
    assert "over 100 names" in typed(folks, ", ".join(f"{name} likes jam" for name in crowd)).text
    assert typed(folks, "mike said " + "this and that, " * 1000).kind == "done"
    assert time.process_time() - started < 8  # a second each, with room for a slow machine


# Mending


@pytest.mark.parametrize(
    ("mend", "wanted"),
    [
        ("no, I meant Sarah", {"Sarah Klein": ["lives at 41 elm rd since tuesday"]}),
        ("oops that was sarah", {"Sarah Klein": ["lives at 41 elm rd since tuesday"]}),
        ("sarah not mike", {"Sarah Klein": ["lives at 41 elm rd since tuesday"]}),
        ("actually it's 47 not 41", {"Mike Torres": ["lives at 47 elm rd since tuesday"]}),
        ("actually he lives at 47 not 41", {"Mike Torres": ["lives at 47 elm rd since tuesday"]}),
        ("not elm, oak", {"Mike Torres": ["lives at 41 oak rd since tuesday"]}),
        ("no 47", {"Mike Torres": ["lives at 47 elm rd since tuesday"]}),
        ("sorry i meant thursday", {"Mike Torres": ["lives at 41 elm rd since thursday"]}),
        ("oh and hes got a van", {"Mike Torres": ["lives at 41 elm rd since tuesday", "hes got a van"]}),
        ("he also has a van", {"Mike Torres": ["lives at 41 elm rd since tuesday", "he also has a van"]}),
    ],
)
def test_a_mend_applies_to_the_save_of_a_moment_ago_and_can_be_undone(folks, mend, wanted):
    as_saved = {"Mike Torres": ["lives at 41 elm rd since tuesday"]}
    typed(folks, "mike lives at 41 elm rd since tuesday")
    typed(folks, mend)
    assert cards(folks) == wanted
    folks.do("undo")
    assert cards(folks) == as_saved


@pytest.mark.parametrize("mend", ["no, I meant Sarah", "actually it's 47 not 41", "oh and hes got a van"])
def test_a_program_is_only_offered_a_mend(folks, mend):
    typed(folks, "mike lives at 41 elm rd")
    assert (folks.say(mend).kind, cards(folks)) == ("question", {"Mike Torres": ["lives at 41 elm rd"]})


@pytest.mark.parametrize(
    ("mend", "wanted"),
    [
        ("sorry I meant Thursday", {"Mike Torres": ["is coming on Thursday"]}),
        ("no, I meant Sarah", {"Sarah Klein": ["is coming on Tuesday"]}),
    ],
)
def test_after_a_question_a_mend_may_be_of_that_and_is_asked_about(folks, mend, wanted):
    reply = typed(folks, "mike is coming on Tuesday", "is mike coming on Friday?", mend)
    assert (reply.kind, len(reply.choices), reply.lines) == ("question", 1, ())
    typed(folks, "yes")
    assert cards(folks) == wanted


def test_after_a_question_words_that_name_the_slip_still_mend_it(folks):
    typed(folks, "mike lives at 41 elm rd", "where does mike live?", "actually it's 47 not 41")
    assert cards(folks) == {"Mike Torres": ["lives at 47 elm rd"]}


def test_scrap_that_after_a_question_takes_back_no_save(folks):
    typed(folks, "mike is vegan", "where does mike live?", "scrap that")
    assert cards(folks) == {"Mike Torres": ["is vegan"]}


def test_what_is_said_after_two_names_goes_on_both_cards(folks):
    reply = typed(folks, "Mike's sister Priya and her husband Raj are allergic to nuts")
    assert "Started cards for Priya and Raj" in reply.text
    typed(folks, "Sarah and her son Leo are allergic to nuts")
    assert {x.name for x in folks.say("who is allergic to nuts?").people} == {"Priya", "Raj", "Sarah Klein", "Leo"}


@pytest.mark.parametrize(
    "note",
    [
        "mike is ill, between us",
        "mike is ill #private",
        "mike is broke, off the record",
        "mike told me in confidence that he is leaving",
        "mike is ill, keep it to yourself",
        "mike is ill, not to be shared",
        "mike is leaving, private for now",
    ],
)
def test_what_carries_on_from_a_private_line_is_private(folks, note):
    replies = [typed(folks, words) for words in (note, "oh and he is off work")]
    assert ["It is private" in reply.text for reply in replies] == [True, True]


@pytest.mark.parametrize("mend", ["no, I meant Sarah", "actually it's 47 not 41", "oh and has a van", "he has a van"])
def test_a_mend_reaches_neither_an_older_save_nor_someone_elses(folks, mend):
    folks.say("remember Mike is 41", Caller(Role.ADDER, "telegram", "Sam"))
    typed(folks, mend)
    typed(folks, "mike lives at 41 elm rd")
    folks.clock.advance(minutes=6)
    typed(folks, mend)
    assert cards(folks) == {"Mike Torres": ["is 41", "lives at 41 elm rd"]}


def test_what_is_added_comes_with_the_line_before(folks):
    typed(folks, "mike is allergic to peanuts", "oh and kiwi")
    assert texts(folks.say("what is mike allergic to")) == ["is allergic to peanuts", "and kiwi"]


@pytest.mark.parametrize("words", ["and his address", "no its capers", "and what about sarah", "no thanks"])
def test_what_is_no_mend_changes_nothing(folks, words):
    typed(folks, "mike hates olives", words)
    assert cards(folks) == {"Mike Torres": ["hates olives"]}


def test_after_a_save_on_two_cards_a_move_asks_which_line(folks):
    typed(folks, "mike hates olives, sarah loves figs", "no i meant lily", "2")
    assert cards(folks) == {"Mike Torres": ["hates olives"], "Lily Parker": ["loves figs"]}


@pytest.mark.parametrize(
    ("messages", "line"),
    [
        (["mike takes 5mg ramipril", "actually its 10mg not 5"], "takes 10mg ramipril"),
        (["mike takes 5mg ramipril", "actually its 10 not 5"], "takes 10mg ramipril"),
        (["mikes birthday is 3rd feb", "sorry 4th feb"], "birthday is 4th feb"),
        (["mike has a scan on feb 1st at 9", "actually make that the 3rd"], "has a scan on feb 3rd at 9"),
    ],
)
def test_a_figure_is_mended_within_its_unit_or_date(folks, messages, line):
    assert texts(typed(folks, *messages)) == [line]


def test_a_surname_or_an_initial_settles_a_namesake_and_he_waits_for_that(folks):
    typed(folks.add("Tom Becker").add("Tom Alvarez"), "mike hates jam", "tom is raising a round", "he has twins")
    typed(folks, "tom is raising a round", "becker", "tom b prefers tea")
    assert cards(folks) == {"Mike Torres": ["hates jam"], "Tom Becker": ["is raising a round", "prefers tea"]}


def test_names_with_no_commas_are_a_list_and_a_question_after_them_saves_nothing(folks):
    typed(folks, "sarah is vegan")
    assert texts(typed(folks, "mike sarah and lily are coming for dinner any dietary stuff")) == ["is vegan"]
    assert typed(folks, "any present ideas for lily and mike").kind != "done"
    assert len(typed(folks, "mike sarah and lily are off to Rome").people) == 3


@pytest.mark.parametrize(
    ("words", "saved"),
    [
        ("mike also allergic to penicillin", {"Mike Torres": ["also allergic to penicillin"]}),
        ("mike now at revolut", {"Mike Torres": ["now at revolut"]}),
        ("mike off metformin now", {"Mike Torres": ["off metformin now"]}),
        ("mum off metformin now", {"Me": ["mum off metformin now"]}),
        ("mikes mum died", {"Mike Torres": ["mum died"]}),
        ("called nan", {"Me": ["called nan"]}),
        ("Gift idea for Mike: a cast-iron pan.", {"Mike Torres": ["Gift idea for Mike: a cast-iron pan."]}),
        ("Ben is a vet and Nora is allergic to kiwi", {"Ben": ["is a vet"], "Nora": ["is allergic to kiwi"]}),
        ("Ben is a vet and Zoetis is his client", {"Ben": ["is a vet and Zoetis is his client"]}),
        ("Ben works at Acme and Zoetis is next", {"Ben": ["works at Acme and Zoetis is next"]}),
        ("mike on what meds now", {}),
        ("Mike likes what food", {}),
        ("Mike and Sarah live in which city", {}),
        ("mike and sarah plan for easter", {}),
        ("remember our neighbour Jane is allergic to nuts", {}),
        ("remember the new neighbour has a sick mum", {}),
        ("mike address now", {}),
        ("mike where now", {}),
        ("mike birthday again", {}),
    ],
)
def test_hurried_news_lands_on_its_cards_and_a_hurried_question_on_none(folks, words, saved):
    typed(folks, words)
    assert cards(folks) == saved


@pytest.mark.parametrize("words", ["mum allergic to codeine", "nan in hospital ward 7", "Our anniversary is 18 June."])
def test_what_may_be_a_note_about_someone_with_no_card_can_be_saved_in_one_step(folks, words):
    offer = typed(folks, words).choices[-1]
    assert cards(folks) == {}
    typed(folks, offer.say)
    assert cards(folks) == {"Me": [words]}


@pytest.mark.parametrize(
    ("words", "relation", "others"),
    [
        ("Mike's kids are Alfie and Rosie", "kid", ["Alfie", "Rosie"]),
        ("Mike has three sons: Alfie, Theo & Hugo", "son", ["Alfie", "Theo", "Hugo"]),
        ("Mike has 2 cats called Salt and Pepper", "cat", ["Salt", "Pepper"]),
        ("Mike's parents are French and Italian", "", []),
        ("Mike's kids are Alfie and Rosie's friends", "", []),
    ],
)
def test_each_of_several_relatives_is_linked(folks, words, relation, others):
    typed(folks, words)
    assert links(folks, "Mike") == {("Mike Torres", relation, name) for name in others}


def test_a_couples_children_get_one_card_each(folks):
    typed(folks, "Mike and Sarah have two children, Anya and Leo.")
    assert links(folks, "Anya") == {("Mike Torres", "child", "Anya"), ("Sarah Klein", "child", "Anya")}


@pytest.mark.parametrize(
    ("words", "offers"),
    [
        ("mikes wife is helen", ["New card for helen, linked as wife"]),
        ("mikes kids are alfie and rosie", ["New card for alfie, linked as kid", "New card for rosie, linked as kid"]),
        ("mikes dog is poorly", []),
    ],
)
def test_a_relative_in_lower_case_is_only_offered_a_card(folks, words, offers):
    assert (labels(typed(folks, words)), links(folks, "Mike")) == (offers, set())


def test_what_a_couple_did_holds_for_the_one_named_first(folks):
    reply = typed(folks, "Mike lives in Bristol", "Mike and Sarah have moved to Bath")
    assert labels(reply) == ["Replace “lives in Bristol” for Mike Torres"]
    assert folks.say("who lives in Bristol?").lines == ()
    assert {line.person for line in folks.say("who lives in Bath?").lines} == {"Mike Torres", "Sarah Klein"}


def test_to_add_someone_to_an_unknown_group_is_asked_about(folks):
    assert (labels(typed(folks, "add mike to footy"))[0], cards(folks)) == ("Tag them “footy”", {})


def test_names_with_nothing_between_them_are_each_tagged(folks):
    typed(folks, "tag mike sarah lily footy")
    assert {person.name for person in folks.say("people footy").people} == {"Mike Torres", "Sarah Klein", "Lily Parker"}


def test_a_link_comes_with_the_line_that_ends_it_from_the_other_card(folks):
    assert labels(typed(folks, "my flatmate Chloe is vegan", "Chloe moved out"))[0].startswith("End the link to Chloe")
    assert [line.text for line in folks.say("who is my flatmate?").also] == ["moved out"]


def test_she_is_asked_about_where_the_last_line_brought_in_another_woman(folks):
    asked = typed(folks, "Mike is engaged to Priya Nair", "She is vegetarian")
    assert labels(asked) == ["Save it for Priya Nair", "Save it for Mike Torres"]
    typed(folks, "Sarah's brother is Raj", "She is a vet")
    assert cards(folks)["Sarah Klein"][-1] == "She is a vet"


@pytest.mark.parametrize(
    ("words", "people"),
    [
        ("I met Tom Fielding at a conference; he is a designer", ["Tom Fielding"]),
        ("Mike and Sarah live in Leeds", ["Mike Torres", "Sarah Klein"]),
        ("Mike and Sarah love jazz", ["Mike Torres", "Sarah Klein"]),
        ("I have a call with Sarah on Tuesday at 10am", ["Sarah Klein"]),
        ("playdate with lily cancelled", ["Lily Parker"]),
        ("Mike and Sarah work address", []),
        ("cancel playdate with lily", []),
    ],
)
def test_a_whole_sentence_goes_to_those_whom_it_is_about(folks, words, people):
    typed(folks, words)
    assert cards(folks) == {name: [words] for name in people}


def test_a_phone_after_a_relatives_name_does_not_hide_the_link(folks):
    typed(folks, "lilys mum is Jo Turner 07700 900123")
    assert links(folks, "Lily") == {("Lily Parker", "mum", "Jo Turner")}


def test_an_unknown_surname_in_a_list_is_no_part_of_the_tag(folks):
    assert typed(folks, "tag Sarah and Mike Whitfield as choir").text.startswith("Nobody is called Mike Whitfield.")


def test_a_tag_may_open_with_someones_name(folks):
    typed(folks, "tag Mike lily pond")
    assert [person.name for person in folks.say("people lily pond").people] == ["Mike Torres"]


def test_what_someone_told_me_of_another_is_not_their_own(folks):
    typed(folks, "remember Sarah: told me that Jack is allergic to sesame")
    assert folks.say("what is Sarah allergic to?").kind != "answer"


def test_a_lower_case_surname_before_and_is_asked_about(folks):
    assert (typed(folks, "mike reid and sarah owe me £8 each").kind, cards(folks)) == ("question", {})


def test_a_debt_of_two_is_open_for_each(folks):
    typed(folks, "mike torres and sarah owe me £8 each for the taxi")
    assert {line.person for line in folks.say("who owes me?").lines} == {"Mike Torres", "Sarah Klein"}


@pytest.mark.parametrize("later", ["doctor hasn't taken Mike off warfarin", "doctor won't take him off warfarin"])
def test_a_medicine_that_someone_is_not_taken_off_stands(folks, later):
    assert labels(typed(folks, "Mike takes warfarin", f"remember Mike: {later}")) == []


def test_a_couples_move_outdates_the_home_that_they_shared(folks):
    reply = typed(folks, "Mike and Sarah live in Bristol", "Mike and Sarah have moved to Bath")
    assert [label.rpartition(" for ")[2] for label in labels(reply)] == ["Mike Torres", "Sarah Klein"]
    assert folks.say("who lives in Bristol?").lines == ()


def test_working_in_it_leans_on_nothing_before(folks):
    typed(folks, "Mike has cancer and Sarah works in IT")
    assert cards(folks)["Sarah Klein"] == ["works in IT"]


@pytest.mark.parametrize(
    ("words", "offer"),
    [
        ("lily's gluten free", "Save it for Lily Parker"),
        ("running club is every Wednesday at 7pm", "Save it on your own card"),
        ("parents evening with Mrs Okafor 21 March 5pm", "Save it as a new line"),
    ],
)
def test_a_likely_note_that_is_not_saved_is_offered(folks, words, offer):
    folks.do("remember my dentist is in Leeds")
    assert offer in labels(folks.say(words, OWNER, TYPING))


@pytest.mark.parametrize("words", ["lily's diet", "it is not working", "Lily and Max phone numbers"])
def test_what_is_no_note_is_not_offered(folks, words):
    assert not [label for label in labels(folks.say(words, OWNER, TYPING)) if label.startswith("Save")]


def test_a_note_that_names_nobody_is_offered_for_whoever_was_just_saved_about(folks):
    folks.say("Mike just got engaged", OWNER, TYPING)
    offers = labels(folks.say("wedding is Sept 18 in Atlanta", OWNER, TYPING))
    assert offers == ["Save it for Mike Torres", "Save it on your own card"]
    assert [line.person for line in folks.say("1", OWNER, TYPING).lines] == ["Mike Torres"]


def test_what_both_do_is_saved_on_both_cards(folks):
    reply = folks.say("Mike and Sarah both love golf", OWNER, TYPING)
    assert (reply.kind, [line.person for line in reply.lines]) == ("done", ["Mike Torres", "Sarah Klein"])


def test_adding_several_to_a_new_group_asks_whether_it_is_one(folks):
    assert labels(folks.say("add Mike and Sarah to softball", OWNER, TYPING))[0] == "Tag them “softball”"
    folks.do("1")
    assert [person.name for person in folks.say("people softball").people] == ["Mike Torres", "Sarah Klein"]
    assert folks.say("add Lily as well", OWNER, TYPING).kind == "error"
    assert folks.say("add Mike and Sarah on holiday next week", OWNER, TYPING).kind == "done"


@pytest.mark.parametrize(
    ("line", "linked"),
    [
        ("mom is Diane and dad is Rick", ["Diane", "Rick"]),
        ("dad is Bill and his dad is George", ["Bill"]),
        ("son is Ben and my son is Jack", ["Ben"]),
        ("son Ben and wife Ada", ["Ben"]),
        ("son is Ben and daughter is Ada", ["Ben", "Ada"]),
        ("husband is Tom and his brother is Jim", ["Tom"]),
    ],
)
def test_two_relatives_in_one_line_are_linked_unless_the_second_may_be_the_firsts(folks, line, linked):
    assert [link.other for link in folks.do(f"remember Sarah: {line}").links] == linked


def test_a_verb_with_nothing_after_it_asks_about_nobody(folks):
    assert folks.say("ask", OWNER, TYPING).kind == "nothing"


@pytest.mark.parametrize(
    ("words", "is_saved"),
    [
        ("lily's no longer vegan", True),
        ("Lily outgrew her egg allergy", True),
        ("pilates with lily tomorrow", True),
        ("coffee with Lily Thursday 10am", True),
        ("lunch with Lily on 1/7", True),
        ("another gift idea for lily: linen apron", True),
        ("no brinjal for Lily, throat gets itchy", True),
        ("booked Lily's flu jab", True),
        ("calls with Lily last week", False),
        ("meetings with Lily tomorrow", False),
        ("booked anything with Lily", False),
        ("no that's for Lily not Max", False),
        ("Lily's extended family", False),
        ("Lily May 07700 900111", False),
    ],
)
def test_a_note_is_known_by_its_shape(folks, words, is_saved):
    typed(folks, words)
    assert list(cards(folks)) == ["Lily Parker"] * is_saved


@pytest.mark.parametrize(
    "words",
    [
        "I'm flying to Chicago on 11 June",
        "Chicago trip is cancelled",
        "Gary and Lynn live next door",
        "need to write Lily a thank you note",
    ],
)
def test_a_note_that_is_not_sure_enough_is_offered_a_save(folks, words):
    assert labels(typed(folks, words))[-1].startswith("Save")


def test_our_children_are_the_owners_and_not_each_others():
    folks = Folks().add("Ellie", "is in year 5")
    typed(folks, "our kids are Ellie and Jack")
    assert links(folks, "Jack") == {("Me", "kid", "Jack")}


@pytest.mark.parametrize(
    ("words", "card"),
    [
        ("I'm allergic to codeine", "Me"),
        ("I have a nut allergy", "Me"),
        ("I'm allergic to cats", "Me"),
        ("my blood type is AB negative", "Me"),
        ("i have a mammogram in 6 days", "Me"),
        ("sarahs eating meat again", "Sarah Klein"),
        ("mikes on days now thank god", "Mike Torres"),
        ("sarahs cut out the sugar", "Sarah Klein"),
        ("sarah started sertraline, dunno if its working yet", "Sarah Klein"),
        ("Sarah's parents live in Edison", "Sarah Klein"),
        ("Mike tore his ACL skiing in February 2025", "Mike Torres"),
        ("taking sarah to the eye clinic on monday 9.15", "Sarah Klein"),
        ("fyi sarah allergic to latex", "Sarah Klein"),
        ("going to the ceramics fair with sarah tomorrow", "Sarah Klein"),
        ("dr upped mikes ramipril to 10mg", "Mike Torres"),
        ("Book club is at Sarah's on 14 April", "Sarah Klein"),
    ],
)
def test_a_note_in_a_hurry_is_saved_on_its_card(folks, words, card):
    reply = typed(folks, words)
    assert (reply.kind, [line.person for line in reply.lines]) == ("done", [card])


@pytest.mark.parametrize(
    "words",
    [
        "I'm cooking for a vegan",
        "my phone is dead",
        "sarah outgrown egg allergy yet",
        "mikes phone number again",
        "I'm tired",
        "I have a coeliac coming on Friday",
        "I have a nut allergy guest on Friday",
        "my phone is at 5%",
        "my email is down since Monday",
        "sarah's swimming lessons again",
        "sarah's drinking habits again",
        "medicines prescribed to sarah this year",
    ],
)
def test_what_only_sounds_like_such_a_note_changes_nothing(folks, words):
    before = folks.changes()
    typed(folks, words)
    assert folks.changes() == before


@pytest.mark.parametrize(
    "words", ["Haircut with Tracey on Friday", "Book club is on 15 March", "match v Horsforth sat 14 mar ko 10am"]
)
def test_a_plan_with_nobody_known_is_offered_for_the_owners_card(folks, words):
    typed(folks, str(labels(typed(folks, words)).index("Save it on your own card") + 1))
    assert [(line.person, line.text) for line in folks.say("what's coming up?").lines] == [("Me", words)]


def test_a_note_on_a_stranger_that_could_be_a_question_is_offered(folks):
    assert labels(typed(folks, "Steve Marsh eats anything")) == ["Save it for Steve Marsh"]


def test_news_of_a_stranger_and_then_of_someone_known_is_asked_about(folks):
    reply = typed(folks, "Callum has left, Sarah's new assistant is Isla Reid")
    assert labels(reply) == ["New person: Callum", "Save it for Sarah Klein"]


@pytest.mark.parametrize(
    ("rest", "hers"),
    [
        (" came for tea, he's allergic to nuts", ["came for tea"]),
        (" came round. He is 6 now", ["came round"]),
        (" went to Rome, Leo is diabetic", ["went to Rome"]),
        (" are allergic to nuts, eggs and milk but he can have soya", ["are allergic to nuts, eggs and milk"]),
        (" (coeliac) are coming on Sunday", None),
        (", born 3 May 2019", None),
    ],
)
def test_what_is_said_of_the_second_of_two_alone_stays_on_his_card(folks, rest, hers):
    typed(folks, f"Sarah and her son Leo{rest}")
    assert cards(folks).get("Sarah Klein") == hers


def test_neither_of_two_people_is_saved_as_doing_it(folks):
    typed(folks, note := "neither Mike nor Sarah eats pork")
    assert cards(folks) == {"Mike Torres": [note], "Sarah Klein": [note]}
    assert folks.say("who eats pork?").kind != "answer"


@pytest.mark.parametrize("ending", ["and so is she", "and she is too"])
def test_an_allergy_that_she_shares_with_her_son_is_shown_for_her(folks, ending):
    reply = typed(folks, note := f"Sarah's son Leo is allergic to milk {ending}", "what is Sarah allergic to?")
    assert note in [line.text for line in (*reply.lines, *reply.also)]


def test_what_is_said_of_three_is_private_on_each_card(folks):
    reply = typed(folks, "Sarah and her son Leo and her daughter Ivy are broke, keep this private")
    assert cards(folks) == {name: ["are broke"] for name in ("Sarah Klein", "Leo", "Ivy")}
    assert reply.text.count("; private") >= len(reply.lines) == 3
