"""A reply must not say that nothing is saved, or lose a note, because of how the words were put."""

import pytest
from support.folks import typed


@pytest.mark.parametrize(
    "question", ["any news on Mel?", "how's Mel getting on?", "what's new with Mel?", "what happened to Mel?"]
)
def test_a_question_on_how_someone_is_shows_their_card(folks, question):
    folks.do("new person Mel", "remember Mel broke her arm")
    reply = folks.say(question)
    assert (reply.kind, [line.text for line in reply.lines]) == ("card", ["broke her arm"])


@pytest.mark.parametrize("before", [[], ["remember my blood type is O positive"]])
def test_a_thing_of_mine_is_found_on_the_cards_of_others(folks, before):
    folks.do(*before, "new person Mel", "remember Mel has my hairdryer", "remember Mel lost her hairdryer")
    reply = folks.say("where's my hairdryer?")
    assert (reply.kind, [line.text for line in reply.lines]) == ("unsure", ["has my hairdryer"])


@pytest.mark.parametrize("question", ["who is my manager?", "who is my boss?"])
def test_my_manager_is_my_boss(folks, question):
    folks.do("new person Mel", "remember Mel is my manager", "new person Sam", "remember Sam is a manager")
    assert [line.text for line in folks.say(question).lines] == ["is my manager"]


def test_a_sum_may_have_its_currency_before_it(folks):
    folks.do("new person Mel", "remember Mel borrowed Rs 5000 from me")
    assert folks.say("how much does Mel owe me?").kind == "answer"


def test_news_is_shown_after_the_line_that_it_follows_was_ended(folks):
    folks.do("new person Mel", "remember Mel works at Acme", "remember Mel left Acme", "remember Mel is now with Zoho")
    assert "is now with Zoho" in [line.text for line in folks.say("where does Mel work?").also]


@pytest.mark.parametrize("note", ["josh passed his driving test", "met priya at the gym, she's a vet"])
def test_a_pronoun_after_a_new_name_in_lower_case_does_not_lose_the_note(folks, note):
    reply = typed(folks, note)
    assert reply.kind == "question"
    assert note.removeprefix("josh ") in reply.choices[0].say


def test_a_reminder_does_not_say_how_i_know_someone(folks):
    folks.do("remind me to call kemi tomorrow")
    assert folks.say("how do i know kemi?").kind == "unsure"
    assert folks.say("where is kemi?").kind == "unsure"


def test_what_is_coming_this_month_starts_today(folks):
    folks.do("new person Mel", "remember Mel is coming on Thursday")
    folks.clock.advance(days=10)
    assert not folks.say("what's coming up this month?").lines
    assert folks.say("what's on this month?").lines


def test_twins_are_children_and_a_twin_is_a_sibling(folks):
    folks.do("new person Mel", "new person Sam")
    typed(folks, "Mel has twins, Ava and Eli", "Sam has a twin called Max")
    assert "child: Ava" in folks.say("who are Mel's kids?").text
    assert folks.say("does Sam have siblings?").kind == "answer"
    assert folks.say("who are Sam's kids?").kind != "answer"


def test_a_day_after_im_is_to_come(folks):
    folks.do("new person Mel")
    assert "7 Mar" in folks.say("remember Mel: swapped shifts, im doing her saturday").text


@pytest.mark.parametrize(
    ("note", "question"),
    [
        ("Mel and Tom play chess", "does Tom play chess?"),
        ("Mel's kids love Lego", "what do Mel's kids like?"),
        ("Mel's my niece", "who is my niece?"),
        ("Mel's living in Madrid", "where does Mel live?"),
        ("My doctor is Mel", "who is my doctor?"),
        ("My friend Mel is a pilot", "what does Mel do?"),
        ("Mel is the sister of Tom", "who is Tom's sister?"),
        ("Mel and Tom are my neighbours", "who are my neighbours?"),
        ("Mel and Tom are both 35", "how old is Tom?"),
    ],
)
def test_a_plain_statement_is_saved_at_once_and_answers(folks, note, question):
    folks.do("new person Mel", "new person Tom")
    assert typed(folks, note).kind == "done"
    assert folks.say(question).kind == "answer"


@pytest.mark.parametrize(
    "words",
    [
        "Mel and Tom play dates",
        "Mel and Tom eat anything special",
        "Mel and her husband drink preferences",
        "Mel's living room",
        "My doctor is useless",
        "Mel smokes",
    ],
)
def test_words_that_may_ask_are_not_saved_unasked(folks, words):
    folks.do("new person Mel", "new person Tom")
    assert typed(folks, words).kind != "done"


def test_a_bare_habit_is_offered_as_a_note(folks):
    folks.do("new person Mel")
    assert typed(folks, "Mel smokes").choices[-1].label == "Save it for Mel"


def test_my_boss_is_who_the_later_lines_leave(folks):
    folks.do("new person Mel", "new person Tom")
    typed(folks, "Mel is my boss", "Tom is my boss now", "Mel is no longer my boss")
    assert [line.text for line in folks.say("who is my boss?").lines] == ["is my boss now"]


def test_what_i_agreed_to_do_is_to_come(folks):
    folks.do("new person Mel")
    assert "7 Mar" in typed(folks, "I agreed to babysit for Mel on Saturday").text


def test_upcoming_birthdays_of_a_month_still_warn_of_one_with_no_day(folks):
    folks.do("new person Raj", "remember Raj birthday is in March")
    assert "Left out" in folks.say("upcoming birthdays this month").text


@pytest.mark.parametrize(
    ("first", "then", "question"),
    [
        ("is looking for a job", "found a job", "who is looking for a job?"),
        ("is on maternity leave", "is back at work", "who is on maternity leave?"),
        ("is ill", "is feeling better", "who is ill?"),
        ("works from home", "is back in the office now", "who works from home?"),
        ("is expecting a baby in April", "baby was born on Tuesday", "who is expecting?"),
        ("can't drive", "passed her driving test", "can Mel drive?"),
        ("is on holiday in Greece", "got back from Greece", "who is on holiday?"),
    ],
)
def test_the_end_of_a_passing_state_comes_with_it(folks, first, then, question):
    folks.add("Mel", first, "likes jazz", then)
    assert then in folks.say(question).text


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ("takes warfarin", "took aspirin instead of warfarin by mistake"),
        ("avoids ibuprofen", "now takes paracetamol instead of ibuprofen"),
        ("takes iron tablets", "now takes liquid B12 instead of tablets"),
        ("gets migraines", "recovered from her migraine"),
    ],
)
def test_a_line_of_health_is_not_ended_by_words_that_only_look_like_an_ending(folks, first, then):
    folks.add("Mel", first, then)
    outdated = {line.text: line.outdated_by for line in folks.say(f"Mel {first.split()[-1]}?").lines}
    assert outdated[first] is None


def test_who_my_boss_now_is_does_not_go_on_the_old_ones_card(folks):
    folks.do("new person Kate", "new person Ben")
    typed(folks, "my boss is Kate", "my boss is now Ben")
    assert not folks.say("Kate").lines
    assert "boss is now Ben" in folks.say("who is my boss?").text


def test_to_have_married_someone_is_past(folks):
    folks.do("new person Priya")
    assert "28 Feb" in typed(folks, "Priya married Tom on Saturday").text


def test_my_parents_take_a_plural_verb(folks):
    assert typed(folks, "my parents live in Devon").kind == "done"
    assert folks.say("where do my parents live?").kind == "answer"


def test_what_is_said_of_my_friends_is_not_put_on_the_one_who_has_a_card(folks):
    folks.do("new person Mel")
    typed(folks, "Mel is my friend", "my friends live in Leeds")
    assert [line.text for line in folks.say("Mel").lines] == ["is my friend"]


def test_to_agree_to_a_price_is_no_promise_for_later(folks):
    folks.do("new person Mel")
    assert "28 Feb" in typed(folks, "I agreed to the price with Mel on Saturday").text
