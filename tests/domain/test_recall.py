import importlib.util

import pytest
from support.command import ROOT
from support.folks import texts

ANSWERS = [
    ("Mel allergy", "is allergic to walnuts"),
    ("mel alergies", "is allergic to walnuts"),
    ("Mel allergy", "is alergic to kiwi"),
    ("is Mel allergic to nuts?", "is allergic to walnuts"),
    ("can Mel eat walnuts?", "is allergic to nuts"),
    ("can Mel eat chicken?", "is vegetarian"),
    ("should I offer Mel a glass of wine?", "has been sober since 2018"),
    ("does Mel like olives?", "hates olives"),
    ("what food does Mel dislike?", "doesn't like olives"),
    ("what can't Mel eat?", "is coeliac"),
    ("does Mel have a dog?", "has a labrador"),
    ("what's Mel's dog called?", "has a beagle named Rex"),
    ("what does Mel do?", "is a paediatric nurse"),
    ("where does Mel work?", "works at Monzo"),
    ("what does Mel's husband do?", "husband is a plumber"),
    ("what does Mel drive?", "has a blue Skoda"),
    ("Mel address", "14 Elm Road, Reading RG1 5JT"),
    ("Mel phone number", "07700 900123"),
    ("Mel email", "mel@example.org"),
    ("when is Mel's birthday?", "born 3 March 1988"),
    ("how old is Mel's son?", "has a son, aged 5"),
    ("where is Mel from?", "grew up in Leeds"),
    ("how do I know Mel?", "met at a pottery class"),
    ("what did I lend Mel?", "borrowed my drill"),
    ("Mel's favourite colour", "favorite color is teal"),
    ("what did Mel take up after leaving work?", "took up woodturning a few weeks after leaving work, and loves it"),
    ("where is Mel's husband from?", "husband grew up in Cork"),
    ("what is Mel saving for?", "is saving for a flat"),
    ("what does mel colect", "collects stamps"),
    ("who is the teacher of the daughter of Mel?", "daughter's teacher is Mrs Hahn"),
    ("what injury does Mel have?", "left Achilles torn"),
    ("does Mel drink beer?", "quit Guinness"),
    ("Mel eats cheese?", "is vegan"),
    ("what is the job of the husband of Mel?", "husband is a plumber"),
    ("where does Mel work?", "is an engineer at Ford"),
    ("Mel 花生", "对花生过敏"),
    ("Mel Geburtstag", "Geburtstag ist im Mai"),
]
NO_ANSWERS = [
    ("Mel allergy", "son is allergic to nuts"),
    ("Mel allergy", "has a son who is allergic to nuts"),
    ("what is Mel's son allergic to?", "is allergic to nuts"),
    ("Mel allergy", "says Sam is allergic to nuts"),
    ("Mel birthday", "husband's birthday is 4 July"),
    ("Mel birthday", "wants a watch for her birthday"),
    ("how old is Mel?", "birthday 14 March"),
    ("is Mel allergic to peanuts?", "is allergic to walnuts"),
    ("what can't Mel eat?", "is allergic to penicillin"),
    ("Mel cat", "dog is called Juno"),
    ("what's Mel's dog called?", "is afraid of dogs"),
    ("Mel dog", "is allergic to dogs"),
    ("what's Mel's dog called?", "has a dog"),
    ("Mel job", "dentist is Dr Patel"),
    ("Mel job", "work phone 020 7946 0000"),
    ("where does Mel live?", "work address 1 Bank St"),
    ("Mel work address", "lives at 4 Oak St"),
    ("Mel address", "email address is mel@example.org"),
    ("Mel address", "gym is at 5 High Street"),
    ("where does Mel live?", "used to live in Leeds"),
    ("Mel phone", "hates phone calls"),
    ("Mel phone", "vet's number is 020 7946 0000"),
    ("which school does Mel's son go to?", "son starts school in September"),
    ("what food does Mel hate?", "loves sushi, hates flying"),
    ("why did Mel move?", "moved to Leeds in 2022"),
    ("when is Mel's surgery?", "needs knee surgery"),
    ("what did I borrow from Mel?", "borrowed my drill"),
    ("Mel home address", "speaks French at home"),
    ("Mel religion", "lives at 3 Church Road"),
    ("does Mel like coffee?", "likes tea"),
    ("does Mel like white wine?", "loves red wine"),
    ("what car does Mel drive?", "is an engineer at Ford"),
    ("what fruit does Mel like?", "loves working at Apple"),
    ("what is the phone of the husband of Mel?", "phone is 07700 900123"),
]


@pytest.mark.parametrize(("question", "line"), ANSWERS)
def test_this_line_answers(folks, question, line):
    reply = folks.add("Mel Okafor", "plays chess on Sundays", line).say(question)
    assert (reply.kind, texts(reply)) == ("answer", [line])


@pytest.mark.parametrize(("question", "line"), NO_ANSWERS)
def test_this_line_does_not(folks, question, line):
    assert folks.add("Mel Okafor", line).say(question).kind in ("unsure", "nothing")


def test_every_line_that_answers_is_given(folks):
    allergies = ["is allergic to walnuts", "can't eat shellfish", "penicillin allergy", "carries an EpiPen"]
    assert sorted(folks.add("Sam", "likes tea", *allergies).lines("Sam allergies")) == sorted(allergies)


def test_one_detail_of_several_people(folks):
    reply = (
        folks.add("Mel", "is vegan")
        .add("Sam", "is allergic to kiwi")
        .add("Tom")
        .say("what can't Mel, Sam and Tom eat?")
    )
    assert (reply.kind, texts(reply)) == ("answer", ["is vegan", "is allergic to kiwi"])
    assert reply.text.startswith("Nothing saved clearly answers that for Tom.")


def test_nothing_saved_is_not_no_and_offers_the_card(folks):
    reply = folks.add("Sam Nguyen", "plays chess").say("Sam allergies")
    assert reply.text.startswith("Nothing saved about “allergies” for Sam Nguyen.")
    assert folks.say("yes").kind == "card"


def test_a_name_on_the_card_stands_for_its_relation(folks):
    folks.add("Mel", "has a beagle named Rex", "Rex is scared of fireworks")
    assert folks.lines("what is Mel's dog scared of?") == ["Rex is scared of fireworks"]
    assert folks.say("what is Mel scared of?").kind == "unsure"


def test_the_line_that_names_a_relative_comes_before_lines_about_them(folks):
    folks.add("Mel", "wife is called Nele", "Nele has shoe size 41")
    assert folks.lines("who is Mel married to?")[0] == "wife is called Nele"


@pytest.mark.parametrize("firm", ["Apple", "Tesla", "Shell"])
def test_a_firm_whose_name_is_a_word_can_be_left(folks, firm):
    folks.add("Mel", f"works at {firm}", f"has left {firm}")
    assert folks.lines("where does Mel work?")[0] == f"has left {firm}"


@pytest.mark.parametrize(
    ("question", "names"),
    [
        ("who is vegan?", {"Mel", "Tom"}),
        ("anyone vegn", {"Mel", "Tom"}),
        ("who eats meat?", {"Sam"}),
        ("who has a dog?", {"Tom"}),
        ("do I know a dentist?", {"Sam"}),
        ("who is +44 7700 900412?", {"Mel"}),
        ("(07700) 900-412", {"Mel"}),
        ("whose birthday is in March?", {"Tom"}),
    ],
)
def test_a_question_with_no_name_searches_everyone(folks, question, names):
    folks.add("Mel", "is vegan", "mobile 07700 900412", "is afraid of dogs", "dentist is Dr Patel")
    folks.add("Tom", "vegan since last year", "has a whippet", "birthday 9 March", "mobile 07701 900412")
    folks.add("Sam", "is not vegan", "sister is vegan", "loves steak", "is a dentist")
    reply = folks.say(question)
    assert (reply.kind, {line.person for line in reply.lines}) == ("answer", names)


def test_a_name_without_a_card_is_found_in_the_lines(folks):
    assert folks.add("Mel", "works at Monzo").lines("Monzo") == ["works at Monzo"]


def test_a_question_reads_no_more_lines_in_a_larger_notebook(folks, mocker):
    from myfolks.domain.model.records import Line

    def lines_read():
        spy = mocker.spy(Line, "__init__")
        for words in ("Mel allergy", "who is allergic to walnuts?", "who is 07700 900412?", "birthdays"):
            assert folks.say(words).lines
        mocker.stop(spy)
        return spy.call_count

    folks.add("Mel", "is allergic to walnuts", "mobile 07700 900412", "birthday 9 March")
    folks.add("Sam")  # any change makes the store read afresh
    few = lines_read()
    for number in range(50):
        folks.add(f"Other N{number}", "is allergic to cats", f"mobile 07700 9001{number:02}", "birthday 9 July")
    folks.add("Kit")
    assert lines_read() == few


@pytest.mark.parametrize(
    ("name", "least", "most"),
    [
        ("recall-everyday", {"direct": 87, "first": 93, "asked": 100}, {"wrong": 2, "false": 3, "wrong person": 0}),
        ("health", {"whole": 100, "named": 75}, {"noise": 10, "padding": 65}),
        ("recall-chatty", {"direct": 45, "first": 74}, {"wrong": 5, "false": 5.5, "wrong person": 0}),
        ("recall-chatty-second", {"direct": 41, "first": 70}, {"wrong": 5, "false": 5.5, "wrong person": 0}),
    ],
)
def test_the_benchmark_does_not_slip(name, least, most):
    spec = importlib.util.spec_from_file_location("benchmark", ROOT / "benchmarks/recall.py")
    spec.loader.exec_module(benchmark := importlib.util.module_from_spec(spec))
    score = benchmark.score(ROOT / f"benchmarks/{name}.json")
    assert all(score.per_cent(figure) >= value for figure, value in least.items()), str(score)
    assert all(score.per_cent(figure) <= value for figure, value in most.items()), str(score)


@pytest.mark.parametrize("opening", ["what is", "what's", "whats", "What was"])
@pytest.mark.parametrize(
    ("detail", "line"),
    [("phone number", "mobile 07700 900123"), ("phone", "mobile 07700 900123"), ("car", "drives a Golf")],
)
def test_what_and_a_detail_are_no_phrase_across_the_name(folks, opening, detail, line):
    folks.add("Mel", line, "has an iPhone")
    reply = folks.say(f"{opening} Mel's {detail}?")
    assert (reply.kind, reply.lines[0].text) == ("answer", line)
    assert folks.lines("what phone does Mel have?") == ["has an iPhone"]


@pytest.mark.parametrize(
    "question", ["which days is Mel in the office?", "when is Mel in the office?", "Mel office days"]
)
def test_office_days_are_days_in_the_office(folks, question):
    reply = folks.add("Mel", "office days are Monday and Tuesday", "likes tea").say(question)
    assert (reply.kind, len(reply.lines)) == ("answer", 1)


@pytest.mark.parametrize("later", ["left Boots early", "they fired her husband"])
def test_a_job_outlasts_news_that_only_sounds_like_its_end(folks, later):
    reply = folks.add("Mel", "works at Boots", later).say("where does Mel work?")
    assert texts(reply)[0] == "works at Boots"
