import pytest
from support.folks import labels, texts


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("José Álvarez", "JOSE"),
        ("Łukasz Nowak", "lukasz."),
        ("Søren Ødegård", "soren odegard"),
        ("Zoë Weiß", "zoe weiss"),
        ("Siobhan O’Brien", "siobhan obrien"),
        ("Mary-Jane Watson", "mary jane"),
        ("Mary-Jane Watson", "maryjane"),
        ("Dr Amara Okoye", "Amara"),
        ("Dr Amara Okoye", "dr okoye"),
        ("John Paul Smith Jr.", "John Smith"),
        ("Anke van der Berg", "van der Berg"),
        ("Kim Ng", "Ng"),
        ("Иван Петров", "иван"),
        ("Νίκος Παππάς", "ΝΙΚΟΣ"),
        ("محمد علي", "محمد"),
        ("山田 太郎", "山田太郎"),
        ("김민수", "민수"),
        ("Link Wray", "Link Wray"),
        ("Mum ❤️", "mum"),
    ],
)
def test_a_name_is_found_however_it_is_typed(folks, name, typed):
    folks.add("Somebody Else").add(name, "likes tea")
    reply = folks.say(typed)
    assert (reply.kind, reply.people[0].name, texts(reply)) == ("card", name, ["likes tea"])


@pytest.mark.parametrize(("one", "other"), [("राम", "रमा"), ("かと", "かど"), ("Майя", "Маия")])
def test_marks_tell_names_apart_outside_latin(folks, one, other):
    folks.add(one, "likes tea").add(other, "likes coffee")
    assert (folks.lines(one), folks.lines(other)) == (["likes tea"], ["likes coffee"])


@pytest.mark.parametrize(
    ("words", "person"),
    [
        ("will Mark eat fish?", "Mark Delaney"),
        ("will mark eat fish", "Mark Delaney"),
        ("will Will eat fish?", "Will Hartley"),
        ("does will eat fish", "Will Hartley"),
        ("Will fish", "Will Hartley"),
        ("may fish", "May Tanaka"),
        ("does Mark eat fish in May?", "Mark Delaney"),
        ("marks fish", "Mark Delaney"),
        ("what fish does Hartley’s eat", "Will Hartley"),
        ("Hartley fish", "Will Hartley"),
        ("#2 fish", "Mark Delaney"),
    ],
)
def test_place_decides_whether_a_word_is_a_name(folks, words, person):
    for name in ("Will Hartley", "Mark Delaney", "May Tanaka"):
        folks.add(name, "eats fish")
    assert {line.person for line in folks.say(words).lines} == {person}


@pytest.mark.parametrize(
    "words",
    [
        "Divya allergy",
        "Divia Sharma allergy",
        "Divya Sharna allergy",
        "Divya Patel allergy",
        "what is divya patel allergic to",
        "Andreas allergy",
        "Andrea Baker allergy",
        "andrea parker allergy",
        "Andr allergy",
        "is Andera allergic to nuts?",
        "Morgan allergy",
    ],
)
def test_any_doubt_asks_and_shows_no_line(folks, words):
    for name in ("Divya", "Divya Sharma", "Andrea Rossi", "Morgan Lee", "Kit Morgan"):
        folks.add(name, "is allergic to walnuts")
    reply = folks.say(words)
    assert (reply.kind, "walnuts" in str(reply.to_dict())) == ("question", False)
    assert folks.lines(reply.choices[0].say) == ["is allergic to walnuts"]


@pytest.mark.parametrize(
    "words",
    [
        "Veronica allergy",
        "veronica allergy",
        "is Rose allergic to walnuts?",
        "stuart wifi password",
        "who raised Owen?",
        "#9",
    ],
)
def test_a_stranger_gets_nobody_elses_lines(folks, words):
    folks.add("Divya Sharma", "is allergic to walnuts", "wifi password is x9", "raised her own hens", "niece Rose is 4")
    reply = folks.say(words)
    assert (reply.kind, reply.lines) == ("nothing", ())


def test_a_surname_inside_a_sentence_is_not_a_name(folks):
    folks.add("Tom Baker", "likes tea").add("Mel Okafor", "is a baker")
    assert folks.lines("who is a baker?") == ["is a baker"]


def test_namesakes_are_told_apart(folks):
    folks.do(*["new person Sam Lee"] * 4, "link #1 sister Ada", "tag #2 choir", "remember #3 mobile 07700 900123")
    assert labels(folks.say("Sam Lee")) == [
        "Sam Lee (sister Ada, #1)",
        "Sam Lee (choir, #2)",
        "Sam Lee (phone ending 123, #3)",
        "Sam Lee (#4)",
    ]


def test_too_many_namesakes_ask_for_more_of_the_name(folks):
    folks.do(*(f"new person Sam Lee{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"))
    reply = folks.say("Sam")
    assert (len(reply.choices), "Add the surname" in reply.text) == (20, True)


def test_a_follow_up_is_about_the_one_person_just_shown(folks):
    folks.add("Mel Okafor", "lives at 4 Oak St").add("Sam Nguyen", "lives at 9 Hill Rd")
    folks.say("Mel allergy")
    assert folks.lines("and her address?") == ["lives at 4 Oak St"]
    folks.clock.advance(minutes=6)
    assert folks.lines("and her address?") == []
    folks.do("link Mel brother Sam")
    folks.say("Mel brother")
    assert labels(folks.say("where does he live?")) == ["Mel Okafor", "Sam Nguyen"]
    assert folks.lines("2") == ["lives at 9 Hill Rd"]


@pytest.fixture
def family(folks):
    folks.add("Asha Rao", "birthday 3 February").add("Mel Okafor", "is vegan").add("Ada Okafor", "is allergic to eggs")
    folks.do("link me mum Asha Rao", "link Mel daughter Ada", "link Ada dog Waffle", "remember Waffle is a beagle")
    return folks


@pytest.mark.parametrize(
    ("words", "line"),
    [
        ("my mum’s birthday", "birthday 3 February"),
        ("when is my mother's birthday?", "birthday 3 February"),
        ("Mum's birthday", "birthday 3 February"),
        ("what is Mel's kid allergic to?", "is allergic to eggs"),
        ("is Ada's mum vegan?", "is vegan"),
        ("what breed is Mel's daughter's dog?", "is a beagle"),
    ],
)
def test_a_question_follows_links(family, words, line):
    reply = family.say(words)
    assert (reply.kind, texts(reply)) == ("answer", [line])


@pytest.mark.parametrize(
    ("words", "name"),
    [("Mel's kids", "Ada"), ("whose dog is Waffle?", "Ada"), ("Waffle's owner", "Ada"), ("who has a dog?", "Waffle")],
)
def test_a_link_is_an_answer(family, words, name):
    reply = family.say(words)
    assert (reply.kind, name in reply.text) == ("answer", True)


def test_a_link_is_not_followed_to_the_wrong_relative(family):
    family.do("link Asha son Mel")
    for words in ("Mel's son allergy", "my dad's birthday", "is Ada's mum vegan?", "Mel allergy"):
        assert family.say(words).kind != "answer", words


def test_two_daughters_are_asked_about(family):
    family.do("link Mel daughter Bea")
    assert labels(family.say("what is Mel's daughter allergic to?")) == [
        "Ada Okafor",
        "Bea (Mel Okafor’s daughter, #6)",
    ]
    assert family.lines("1") == family.lines("what are Mel's daughters allergic to?") == ["is allergic to eggs"]


def test_a_fact_on_a_relatives_card_answers_unless_it_could_be_about_another(family):
    family.do("remember Mel daughter is allergic to kiwi")
    assert family.lines("Ada allergy") == ["is allergic to eggs", "daughter is allergic to kiwi"]
    family.do("link Mel daughter Bea")
    reply = family.say("Ada allergy")
    assert texts(reply) == ["is allergic to eggs"]
    assert "daughter is allergic to kiwi" in family.lines(reply.choices[0].say)


@pytest.mark.parametrize("words", ["forget Mel", "erase Mel", "erase Mel 1"])
def test_a_choice_that_destroys_is_refused_once_the_card_has_changed(folks, words):
    offered = folks.add("Mel", "likes tea").say(words).choices[0].say
    folks.do("remember Mel likes jam")
    reply = folks.say(offered)
    assert (reply.kind, "has changed since" in reply.text) == ("error", True)
    assert folks.lines("Mel") == ["likes tea", "likes jam"]


def test_a_name_in_quotes_may_be_possessive(folks):
    folks.add("Sam", "birthday 9 March").add("Sam Lee", "birthday 2 May")
    assert folks.lines('"Sam"\'s birthday') == ["birthday 9 March"]


def test_an_unknown_name_in_quotes_gets_no_guess(folks):
    reply = folks.add("Mel Okafor", "likes tea").say('forget "Mel Okafur" 1')
    assert (reply.kind, reply.choices, folks.lines("Mel")) == ("nothing", (), ["likes tea"])


@pytest.mark.parametrize(
    ("words", "picks", "lines"),
    [
        ("Mel and Mel birthday", "12", ["birthday 3 May", "birthday 4 June"]),
        ("Sam's sister's birthday", "2", ["birthday 4 June"]),
        ("Sam's sister's allergy", "2", []),
        ("dentist's birthday", "1", ["birthday 3 May"]),
        ("Mel 3", "1", ["is allergic to eggs"]),
        ("privately Mel keeps bees", "21", ["keeps bees"]),
    ],
)
def test_a_question_goes_on_with_whoever_is_chosen(folks, words, picks, lines):
    folks.add("Mel Jones", "birthday 3 May", "is my dentist", "is allergic to eggs")
    folks.add("Mel Park", "birthday 4 June", "is my dentist").add("Sam Lee")
    folks.do("link Sam sister #1", "link Sam sister #2")
    reply = folks.say(words)
    for pick in picks:
        assert reply.kind == "question"
        reply = folks.say(reply.choices[int(pick) - 1].say)
    assert [line.text for line in reply.lines] == lines
    assert ("; private" in reply.text) == words.startswith("privately")


def test_the_history_of_forgotten_namesakes_asks_which(folks):
    folks.add("Mel Jones", "likes tea").add("Mel Park", "likes jam")
    for card in ("#1", "#2"):
        folks.do(folks.say(f"forget {card}").choices[0].say)
    assert [line.text for line in folks.say(folks.say("history Mel").choices[1].say).lines] == ["likes jam"]


def test_a_forgotten_name_that_opens_with_an_ordinary_word_is_still_a_name(folks):
    folks.add("Gone Guy", "likes jazz")
    folks.do(folks.say("forget Gone Guy").choices[0].say)
    assert folks.say("privately Gone Guy likes tea").choices[0].say == "jot privately Gone Guy likes tea"
    assert folks.say("Gone Guy birthday").choices[0].label == "Bring back Gone Guy"


def test_a_private_statement_about_a_name_that_opens_with_an_ordinary_word_is_offered(folks):
    assert folks.say("privately Gone Guy likes tea").choices[0].say == "jot privately Gone Guy likes tea"
