"""A line may tell of someone other than its card's person, and a name in it is only a name."""

import pytest
from myfolks.adapters.vault.index import Index
from support.folks import labels


def test_a_phone_after_another_persons_name_is_theirs(folks):
    line = "recommended a decorator called Paul Simms 07700 900314"
    assert labels(folks.add("Kate Morris", "mobile 07700 900233").say(f"remember Kate {line}")) == []
    assert folks.lines("what's Kate's number?") == ["mobile 07700 900233"]
    assert folks.lines("what's Paul's number?") == [line]


def test_a_given_name_finds_someone_with_no_card_but_not_a_firm(folks):
    folks.add("Rachel Stein", "introduced me to her colleague David Chen", "works at Morgan Stanley")
    assert folks.lines("how do I know David?") == ["introduced me to her colleague David Chen"]
    assert folks.lines("tell me about Morgan") == []


def test_a_question_fetches_no_more_when_many_lines_name_a_namesake(folks, monkeypatch):
    folks.add("Kate Morris", "mobile 07700 900233").add("Kate Lowe")
    matching, fetched = Index.matching, []

    def counted(*arguments):
        rows = list(matching(*arguments))
        fetched.extend(rows)
        return rows

    def rows_fetched():
        fetched.clear()
        assert folks.lines("what's Kate Morris's number?") == ["mobile 07700 900233"]
        return len(fetched)

    monkeypatch.setattr(Index, "matching", counted)
    before = rows_fetched()
    folks.add("Sam Lee", *(f"went to {place} with Kate" for place in ("Rome", "Oslo", "Leeds")))
    assert rows_fetched() == before


@pytest.mark.parametrize(
    ("line", "question", "answers"),
    [
        ("is coming to Ellie's party", "who's coming to Ellie's party?", True),
        ("is picking Ellie up on Tuesday", "who's picking up Ellie on Tuesday?", True),
        ("looks after Ellie's dog", "who looks after Ellie?", False),
    ],
)
def test_who_does_something_to_a_person_may_be_on_their_own_card(folks, line, question, answers):
    folks.add("Ellie Ray", "is in year 5").add("Anika Rao", line)
    assert folks.lines(question) == [line] * answers


@pytest.mark.parametrize("later", [None, "GP is now Dr Shah", "changed GP to Dr Shah", "left Dr Anand"])
def test_a_doctors_number_comes_from_his_card_until_a_later_line_may_have_changed_him(folks, later):
    folks.add("Dr Anand", "phone 0161 496 0000").add("Mel Jones", "GP is Dr Anand", *filter(None, [later]))
    assert ("phone 0161 496 0000" in folks.lines("what is Mel's GP's number?")) is (later is None)


@pytest.mark.parametrize(
    ("line", "question", "answers"),
    [
        ("sends regards from Tom Walker", "who likes walking?", False),
        ("is an Artisan Baker", "who is a baker?", True),
        ("booked a table for Friday", "who likes books?", False),
        ("is allergic to soy, fine with nuts", "who is allergic to nuts?", False),
    ],
)
def test_a_word_counts_only_in_the_sense_that_it_has_there(folks, line, question, answers):
    assert (folks.add("Mel Jones", line).say(question).kind == "answer") is answers


def test_a_firm_that_a_line_names_in_other_words_is_shown_beside_those_who_work_there(folks):
    folks.add("Greg Novak", "works at Globex").add("Tom Brennan", "runs procurement at Globex")
    assert [line.text for line in folks.say("who works at Globex?").also] == ["runs procurement at Globex"]


def test_a_family_needs_no_article_and_a_tag_may_follow_which(folks):
    folks.add("Ravi Sharma", "phone 07700 900111", "has two daughters").add("Uma Sharma", "phone 07700 900222")
    folks.do("tag Ravi and Uma clients")
    assert folks.lines("Sharma family phone numbers") == ["phone 07700 900111", "phone 07700 900222"]
    assert folks.lines("which clients have kids?") == ["has two daughters"]
    assert folks.say("how many of my contacts have kids?").counts["people"] == 1


def test_what_a_mother_says_of_her_son_may_matter_for_her_child(folks):
    folks.add("Noah Lee").add("Jo Lee", "told me her son cant have ibuprofen", "is allergic to ibuprofen")
    folks.do("link Noah mum Jo Lee")
    reply = folks.say("can Noah have ibuprofen?")
    assert (reply.lines, [line.text for line in reply.also]) == ((), ["told me her son cant have ibuprofen"])


def test_what_follows_who_is_said_of_the_one_who_was_introduced(folks):
    line = "introduced me to Luca Moretti, who works at Ferrero"
    assert folks.add("Luca Moretti").add("Bettina Graf", line).lines("where does Luca work?") == [line]


def test_a_pet_that_was_introduced_by_its_breed_is_the_dog_of_later_lines(folks):
    folks.add("Chloe", "has a greyhound called Biscuit", "dog can't have chicken")
    assert folks.lines("can Biscuit have chicken?") == ["dog can't have chicken"]
    folks.do("remember Chloe has a poodle called Ruby")
    assert folks.lines("can Biscuit have chicken?") == []
