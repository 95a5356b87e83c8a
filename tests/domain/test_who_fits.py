"""Someone fits a question about everyone only by a line that says so. The rows are model-labelled."""

import pytest
from support.folks import labels, texts


def beside(reply):
    return [line.text for line in reply.also]


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("plays golf most Sundays, wife can't stand it", "who plays golf?"),
        ("took up golf last year", "who plays golf?"),
        ("is mad about golf", "who plays golf?"),
        ("can speak French", "who speaks French?"),
        ("got a rescue dog after her divorce", "who has a dog?"),
        ("was out walking the dog when I rang", "who has a dog?"),
        ("fosters dogs", "who has a dog?"),
        ("showed me her new tattoo", "who has a tattoo?"),
        ("married with two kids", "who has kids?"),
        ("had two kids before she was thirty", "who has kids?"),
        ("has had asthma since school", "who has asthma?"),
        ("was diagnosed with diabetes last spring", "who has diabetes?"),
        ("said she was vegan", "who is vegan?"),
        ("committed vegetarian", "who is vegetarian?"),
        ("told us she's pregnant", "anyone pregnant?"),
        ("swimming teacher", "who is a teacher?"),
        ("moved to Leeds last autumn", "who lives in Leeds?"),
        ("lives and works in Leeds", "who lives in Leeds?"),
        ("joined the choir", "who is in the choir?"),
        ("took a job at Acme", "who works at Acme?"),
        ("can't have shellfish, allergic", "who is allergic to shellfish?"),
        ("ran the Berlin marathon", "who has run a marathon?"),
    ],
)
def test_a_line_that_says_so_answers(folks, line, question):
    reply = folks.add("Mel Park", line).say(question)
    assert (reply.kind, texts(reply)) == ("answer", [line])


@pytest.mark.parametrize(
    ("line", "plain", "question"),
    [
        ("lives next to a golf course", "plays golf", "who plays golf?"),
        ("watches all the tennis", "plays tennis", "who plays tennis?"),
        ("played tennis until her knee went", "plays tennis", "who plays tennis?"),
        ("doesn't speak a word of French", "speaks French", "who speaks French?"),
        ("had a cat years ago", "has a cat", "who has a cat?"),
        ("dog died in February", "has a dog", "who has a dog?"),
        ("wants a tattoo", "has a tattoo", "who has a tattoo?"),
        ("baked a gluten free cake", "is gluten free", "who is gluten free?"),
        ("thinking about going vegan", "is vegan", "who is vegan?"),
        ("may need a pacemaker", "has a pacemaker", "who has a pacemaker?"),
        ("grew up in Leeds, lives in Bristol", "lives in Leeds", "who lives in Leeds?"),
        ("used to work at Acme, now teaches", "works at Acme", "who works at Acme?"),
        ("has two cats, allergic to pollen", "is allergic to cats", "who is allergic to cats?"),
        ("loves prawns, peanut allergy", "loves peanuts", "who likes peanuts?"),
        ("ten years at Acme this month", "works at Acme", "who works at Acme?"),
    ],
)
def test_a_line_that_only_has_the_words_is_shown_beside_those_who_fit(folks, line, plain, question):
    reply = folks.add("Mel Park", line).add("Sam Lee", plain).say(question)
    assert (texts(reply), beside(reply)) == ([plain], [line])


def test_with_nobody_who_plainly_fits_the_reply_is_unsure(folks):
    reply = folks.add("Mel Park", "watches all the tennis").say("who plays tennis?")
    assert (reply.kind, texts(reply)) == ("unsure", ["watches all the tennis"])


def test_a_count_is_of_those_who_plainly_fit_and_says_when_more_may(folks):
    folks.add("Sam Lee", "is vegan")
    for letter in "ABCDEFGHIJKLMNOPQRSTUV":
        folks.add(f"{letter}na Park", "cooks vegan")
    reply = folks.say("how many are vegan?")
    assert (reply.counts["people"], len(reply.also), "More lines" in reply.text) == (1, 20, True)


def test_a_line_in_doubt_gives_way_to_the_later_one_that_ends_it(folks):
    folks.add("Mel Park", "cooks vegan", "no longer vegan").add("Sam Lee", "is vegan")
    assert beside(folks.say("who is vegan?")) == ["no longer vegan"]


def test_where_those_who_fit_lead_to_something_else_nobody_in_doubt_is_dropped(folks):
    folks.add("Mel Park", "cooks vegan", "is allergic to nuts", "lives in Leeds").add("Sam Lee", "is vegan")
    assert "is allergic to nuts" in texts(folks.say("what can't the vegans eat?"))
    assert "cooks vegan" in texts(folks.say("who is vegan and lives in Leeds?"))
    assert labels(folks.say("tag everyone who is vegan dinner")) == ["Tag 2 people"]


def test_whoever_joined_a_group_is_not_left_out_of_its_allergies(folks):
    folks.add("Mel Park", "is in book club", "is allergic to nuts")
    folks.add("Sam Lee", "has joined book club", "is allergic to sesame")
    assert "is allergic to sesame" in texts(folks.say("who in book club has allergies?"))


@pytest.mark.parametrize("day", ["yesterday", "on the 8th"])
def test_a_condition_that_rules_out_may_name_a_day(folks, day):
    assert folks.add("Sam Lee", "is vegan").lines(f"who is vegan but isn't free {day}?") == ["is vegan"]


@pytest.mark.parametrize(
    ("question", "people"),
    [
        ("who doesn't eat pork?", {"David", "Hannah"}),
        ("who can't have soy sauce?", {"Mei"}),
        ("who can't eat pesto?", {"Al", "Hannah"}),
        ("who is allergic to pork?", set()),
        ("who doesn't drink?", {"Al"}),
    ],
)
def test_whoever_has_none_of_a_kind_has_none_of_its_sorts(folks, question, people):
    folks.add("David", "doesn't eat pork", "doesn't drink coffee").add("Hannah", "is vegan", "drinks gin, never wine")
    folks.add("Mei", "is allergic to soy").add("Al", "is allergic to nuts", "doesn't drink")
    assert {line.person for line in folks.say(question).lines} == people


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("no alcohol", "who doesn't drink?"),
        ("never touches alcohol", "who doesn't drink?"),
        ("sober since 2018", "who doesn't drink?"),
        ("gave up the booze last year", "who doesn't drink?"),
        ("hasn't eaten meat in twenty years", "who doesn't eat meat?"),
        ("no red meat at all, doctor's orders", "who doesn't eat beef?"),
        ("went vegan after that documentary", "who doesn't eat meat?"),
        ("halal food only", "who can't eat pork?"),
        ("never learned to drive", "who doesn't drive?"),
        ("is allergic to prawns", "who can't eat shellfish?"),
        ("avoids prawns and crab", "who can't eat shellfish?"),
        ("must not take ibuprofen", "who can't take ibuprofen?"),
        ("never give her peanuts", "who can't eat nuts?"),
        ("must be gluten free", "who can't eat gluten?"),
        ("not a drinker", "who doesn't drink?"),
        ("no milk", "who can't have dairy?"),
        ("sober five years", "who doesn't drink?"),
        ("can't drive until August", "who can't drive?"),
        ("2 years sober", "who doesn't drink?"),
        ("doesn't drink - get juice in", "who doesn't drink?"),
        ("can't have milk in any form", "who can't have dairy?"),
    ],
)
def test_whoever_goes_wholly_without_it_or_must_fits(folks, line, question):
    assert folks.add("Al", line).lines(question) == [line]


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("won't eat lamb", "who doesn't eat meat?"),
        ("won't eat meat unless it's well done", "who doesn't eat meat?"),
        ("does meat free Mondays", "who doesn't eat meat?"),
        ("can't stand blue cheese", "who can't have dairy?"),
        ("outgrew his milk allergy", "who can't have dairy?"),
        ("no problem with nuts", "who can't eat nuts?"),
        ("coffee, no milk", "who can't have dairy?"),
        ("didn't eat the fish", "who can't eat fish?"),
        ("shop had no eggs", "who can't eat eggs?"),
        ("no longer avoids gluten", "who can't eat gluten?"),
        ("bakes gluten free cakes for the fair", "who can't have gluten?"),
        ("tested negative for celiac", "who can't have gluten?"),
        ("not a big drinker", "who doesn't drink?"),
        ("couldn't drive until 40", "who doesn't drive?"),
        ("never drinks before 6pm", "who doesn't drink?"),
        ("doesn't drink enough water", "who doesn't drink?"),
        ("doesn't drive on motorways", "who doesn't drive?"),
    ],
)
def test_a_refusal_of_part_of_it_is_shown_but_is_no_answer(folks, line, question):
    reply = folks.add("Al", line).say(question)
    assert (reply.kind, texts(reply)) == ("unsure", [line])


ONLY_THE_WORDS = [
    ("helped Jo move to Brighton", "lives in York", "where does Mel live?"),
    ("move to Austin fell through", "lives in York", "where does Mel live?"),
    ("recommends the Thai place at 88 Mill Street", "lives at 14 Larch Close", "Mel's address"),
    ("says the coupon works at Target too", "works at Screwfix", "where does Mel work?"),
    ("got rear-ended by a BMW", "company car is a Tesla", "what car does Mel drive?"),
    ("test drove a Polestar", "inherited a Buick", "what car does Mel drive?"),
    ("fed our cat while we were away", "has an elderly beagle", "does Mel have pets?"),
    ("her local pub has two spaniels", "got a lab puppy", "does Mel have pets?"),
    ("next door plays trumpet", "plays cello", "what instrument does Mel play?"),
    ("keeps getting scam calls from 020 7946 0358", "text her on 07700 900412", "Mel's phone number"),
    ("sat next to a GP, Dr Evans, at the wedding", "GP is Dr Anand", "who is Mel's doctor?"),
]


@pytest.mark.parametrize(("line", "plain", "question"), ONLY_THE_WORDS)
def test_about_one_person_too_a_line_that_only_has_the_words_is_no_answer(folks, line, plain, question):
    alone = folks.add("Mel", line).say(question)
    assert (alone.kind, texts(alone)) == ("unsure", [line])
    folks.do(f"remember Mel: {plain}")
    both = folks.say(question)
    assert (both.kind, texts(both), beside(both)) == ("answer", [plain], [line])


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("tests showed a nut allergy", "what is Mel allergic to?"),
        ("reminded me about her shellfish allergy", "what is Mel allergic to?"),
        ("discharged on warfarin", "what medication is Mel on?"),
        ("married with two kids", "how many kids does Mel have?"),
        ("picks up the kids at 3", "does Mel have kids?"),
        ("current address is 4 Mill Lane", "where does Mel live?"),
        ("found out she lives in York", "where does Mel live?"),
        ("correct number is 07700 900222", "what's Mel's number?"),
        ("in an emergency ring 07700 900123", "what's Mel's number?"),
    ],
)
def test_other_words_before_a_fact_need_not_take_it_away(folks, line, question):
    reply = folks.add("Mel", line).say(question)
    assert (reply.kind, texts(reply)) == ("answer", [line])


@pytest.mark.parametrize("question", ["where do Mel and Sam live?", "Mel's phone and address"])
def test_such_a_line_is_still_shown_in_a_reply_of_several_parts(folks, question):
    folks.add("Mel", "helped Jo move to Brighton", "phone 07700 900123").add("Sam", "lives in Hull")
    assert beside(folks.say(question)) == ["helped Jo move to Brighton"]


def test_nor_does_it_join_the_answer_for_being_later(folks):
    reply = folks.add("Mel", "lives in York", "helped Jo move to Brighton").say("where does Mel live?")
    assert (texts(reply), beside(reply)) == (["lives in York"], ["helped Jo move to Brighton"])


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("has a carer", "who has a car?"),
        ("no energy drinks", "who doesn't drink?"),
        ("doesn't drink tea", "can Mel have wine?"),
    ],
)
def test_a_like_word_for_another_thing_is_no_answer(folks, line, question):
    assert folks.add("Mel", line).say(question).kind != "answer"


@pytest.mark.parametrize("line", ["helped Jo move to Brighton", "move to Austin fell through"])
def test_a_move_that_is_not_theirs_offers_to_replace_nothing(folks, line):
    assert labels(folks.add("Mel", "lives in York").say(f"remember Mel: {line}")) == []


def test_a_link_to_a_husband_shows_who_is_married(folks):
    folks.add("Priya").add("Arun").do("link Priya husband Arun")
    assert [(link.person, link.other) for link in folks.say("who is married?").links] == [("Priya", "Arun")]


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("loves Bristol", "who do I know in Bristol?"),
        ("supports Bristol City", "who do I know in Bristol?"),
        ("studied at Bristol", "anyone in Bristol?"),
        ("from Bristol", "anyone in Bristol?"),
        ("her sister Kate lives in Bristol", "who lives in Bristol?"),
        ("runs a vegan cafe", "who is vegan?"),
        ("likes vegan sausages", "who is vegan?"),
        ("has outgrown her egg allergy", "who has allergies?"),
        ("Freddie is allergic to dairy", "who has allergies?"),
    ],
)
def test_a_line_that_may_not_make_them_fit_is_beside_those_who_do(folks, line, question):
    folks.add("Sam Lee", "lives in Bristol", "is vegan", "allergic to kiwi").add("Mel Park", line)
    reply = folks.say(question)
    assert (reply.kind, line in texts(reply), line in beside(reply)) == ("answer", False, True)


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("moved to Bristol", "who do I know in Bristol?"),
        ("got a job in Bristol", "who do I know in Bristol?"),
        ("loves living in Bristol", "anyone in Bristol?"),
        ("14 Elm Grove, Bristol BS7 8QT", "anyone in Bristol?"),
        ("went vegan last year", "who is vegan?"),
        ("eats vegan food", "who is vegan?"),
        ("babysitter, £10 an hour", "who can babysit?"),
        ("coaches the under 9s", "who coaches?"),
    ],
)
def test_other_ways_to_fit(folks, line, question):
    reply = folks.add("Mel Park", line).say(question)
    assert (reply.kind, texts(reply)) == ("answer", [line])


def test_someone_who_has_died_no_longer_fits(folks):
    reply = folks.add("Hal", "plays bridge", "died on Sunday").add("Edith", "plays bridge").say("who plays bridge?")
    assert ([line.person_id for line in reply.lines], beside(reply)) == ([2], ["died on Sunday"])


def test_the_death_of_a_pet_comes_from_its_own_card(folks):
    folks.add("Joan", "has a spaniel called Monty").do("remember Monty died last week")
    assert beside(folks.say("who has a dog?")) == ["died last week"]


def test_a_promotion_takes_nobody_out_of_their_firm(folks):
    reply = folks.add("Helen", "head of procurement at Northwind", "got promoted to COO").say("who works at Northwind?")
    assert texts(reply) == ["head of procurement at Northwind"]


def test_which_of_a_tag_lists_only_those_who_fit_and_the_tag_may_be_singular(folks):
    folks.add("Gill", "has a cat").add("Femi", "no pets").do("tag Gill tenant", "tag Femi tenant")
    assert texts(folks.say("which tenants have pets?")) == ["has a cat"]


@pytest.mark.parametrize(
    ("question", "fits", "other"),
    [
        ("who lives near me?", "lives round the corner from us", "lives in Osaka"),
        ("who lives on their own?", "lives alone in Paris", "lives in Leeds"),
        ("who plays cards?", "plays cards on Fridays", "plays tennis"),
        ("who works for me?", "works for us on Fridays", "works at Acme"),
        ("who lives in the US?", "lives in Denver", "lives with us"),
        ("who lives in the UK?", "lives in Cardiff", "lives in Dublin"),
        ("who lives in Asia?", "moved to Osaka", "lives in Leeds"),
        ("whose mum or dad is ill?", "mum is ill", "mum came to stay"),
        ("who has a dog or a cat?", "has a beagle", "fed our cat"),
        ("who lives in France?", "lives in Paris", "lives in Paris, Texas"),
        ("who lives abroad?", "lives in Spain", "lives in London"),
        ("who can't eat nuts or fish?", "can't eat fish", "likes fish"),
        ("who can't eat nuts or drink milk?", "can't drink milk", "drinks milk"),
        ("who doesn't drink or smoke?", "doesn't drink or smoke", "smokes"),
        ("who can't have alcohol or pork?", "doesn't eat pork", "eats pork"),
        ("who has a dog?", "has a beagle", "has a dog allergy"),
        ("who has a cat?", "has a tabby", "runs a catering business"),
        ("who is married?", "wife is Joan", "wife Maureen died in 2019"),
    ],
)
def test_every_word_of_the_question_counts(folks, question, fits, other):
    assert texts(folks.add("Mel", fits).add("Sam", other).say(question)) == [fits]


@pytest.mark.parametrize(
    "question", ["who smokes now?", "who smokes a lot?", "who smokes at the moment?", "does Mel smoke these days?"]
)
def test_words_that_add_nothing_need_not_be_in_the_line(folks, question):
    assert folks.add("Mel", "smokes").say(question).kind == "answer"


@pytest.mark.parametrize(
    ("line", "question"), [("plays tennis", "does Mel play cards?"), ("works at Acme", "does Mel work for me?")]
)
def test_the_last_words_count_in_a_question_about_one_person_too(folks, line, question):
    assert folks.add("Mel", line).say(question).kind == "unsure"


@pytest.mark.parametrize("later", ["left the UK on Friday for a holiday", "quit NHS England"])
def test_to_leave_a_country_ends_no_home_in_it(folks, later):
    assert texts(folks.add("Mel", "lives in Leeds", later).say("who lives in Leeds?")) == ["lives in Leeds"]


def test_a_relative_is_shown_for_one_of_two_allergies(folks):
    folks.add("Mel", "son is allergic to eggs").add("Sam", "is allergic to nuts")
    assert beside(folks.say("anyone allergic to nuts or eggs?")) == ["son is allergic to eggs"]


@pytest.mark.parametrize(
    ("line", "is_her_own"),
    [
        ("has a cat allergy", True),
        ("dog allergy is getting worse", True),
        ("cat allergy since childhood", True),
        ("cat allergy to fish", False),
        ("dog allergies: chicken", False),
        ("cat allergic to fish", False),
    ],
)
def test_an_allergy_to_a_pet_is_not_the_pets(folks, line, is_her_own):
    assert (folks.add("Mel", line).say("what is Mel allergic to?").kind == "answer") == is_her_own


def test_a_town_within_a_country_is_not_outside_it(folks):
    assert folks.add("Mel", "lives just outside Oxford").say("who lives outside the UK?").kind == "unsure"


def test_nobody_in_a_country_does_not_pass_for_certain(folks):
    folks.add("Mel", "lives in Bergen")
    assert "try one by its name" in folks.say("who lives in Norway?").text
    assert "try one by its name" not in folks.say("who lives in Oslo?").text


def test_a_list_that_rests_on_other_words_does_not_pass_for_complete(folks):
    folks.add("Mel", "plays the cello", "is vegan")
    assert "Others may fit too" in folks.say("who plays an instrument?").text
    assert "Others may fit too" not in folks.say("who is vegan?").text


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("has been to Japan twice", "who has been to Japan?"),
        ("spent three weeks in Tokyo", "who has been to Japan?"),
        ("has an African grey parrot", "who has a parrot?"),
        ("pets: one hamster (Nugget)", "who has a hamster?"),
    ],
)
def test_a_visit_or_a_pet_that_is_told_more_exactly_fits(folks, line, question):
    reply = folks.add("Mel", line).say(question)
    assert (reply.kind, texts(reply)) == ("answer", [line])


@pytest.mark.parametrize(
    ("plain", "alike", "unlike", "question"),
    [
        ("is vegetarian", "is vegan", "is allergic to shellfish", "who is vegetarian?"),
        ("is vegetarian", "doesn't eat meat", "son is vegan", "who is vegetarian?"),
        ("is vegetarian", "won't touch meat", "isn't vegan", "who is vegetarian?"),
        ("is vegan", "doesn't eat meat", "is vegetarian", "who is vegan?"),
        ("lived in Japan for two years", "is going to Japan in May", "skis", "who has been to Japan?"),
        ("went to Japan in 2019", "wanted to go to Japan", "skis", "who has been to Japan?"),
        ("just got back from Japan", "cancelled his trip to Japan", "skis", "who has been to Japan?"),
        ("has been to Japan", "orders his knives from Japan", "skis", "who has been to Japan?"),
        ("is a teacher", "teaches chemistry", "taught me to ski", "who is a teacher?"),
    ],
)
def test_the_same_in_other_terms_is_shown_beside_the_list(folks, plain, alike, unlike, question):
    reply = folks.add("Mel", plain).add("Sam", alike).add("Tom", unlike).say(question)
    assert (texts(reply), beside(reply)) == ([plain], [alike])


def test_whoever_has_the_words_but_is_not_listed_is_named(folks):
    folks.add("Mel", "smokes").add("Sam", "brother smokes").add("Tom", "skis", "doesn't smoke")
    assert "It is also mentioned on the card of Sam, but not as an answer." in folks.say("who smokes?").text
    assert "mentioned" not in folks.say("who skis?").text


def test_to_live_somewhere_is_not_to_have_been_met_there(folks):
    folks.add("Mel", "met at the Berlin conference").add("Sam", "lives in Berlin")
    reply = folks.say("who did I meet in Berlin?")
    assert (texts(reply), beside(reply)) == (["met at the Berlin conference"], ["lives in Berlin"])
