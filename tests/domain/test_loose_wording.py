"""Ties, roles, lists of details, and lines that only seem to tell a fact."""

import pytest
from myfolks.domain.model.access import Caller, Role, agent
from support.folks import labels, texts

PHONE = "phone 020 7946 0123"


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("has a dog called Juno", ("dog", "Juno")),
        ("has got a rescue cat named miso", ("cat", "miso")),
        ("has a brother, Anil", ("brother", "Anil")),
        ("has an older sister called Ada Obi", ("sister", "Ada Obi")),
        ("little sister is Tara", ("sister", "Tara")),
        ("little boy is Kai", ("little boy", "Kai")),
        ("is married to Tom", ("spouse", "Tom")),
        ("engaged to Tom", ("fiance", "Tom")),
        ("is going out with Lucy", ("partner", "Lucy")),
        ("was married to Tom", None),
        ("is not married to Tom", None),
        ("is married to Tom's brother", None),
        ("is married to a doctor", None),
        ("had a dog called Juno", None),
        ("wants a dog called Juno", None),
        ("has a dog walker called Sue", None),
        ("has a dog called after her gran", None),
        ("has a sister, Irish", None),
        ("has a brother in Leeds", None),
        ("old boss is Tom", None),
        ("dentist is Dr Wu", None),
    ],
)
def test_a_tie_is_linked_however_it_is_put(folks, text, link):
    reply = folks.add("Mel").do(f"remember Mel {text}")
    assert [(made.relation, made.other) for made in reply.links] == [link] * bool(link)
    assert len(folks.names()) == 1 + bool(link)


def test_a_spouse_is_the_husband_unless_known_to_be_a_woman(folks):
    folks.add("Mel", "is married to Sam").do("remember Sam birthday is 4 July")
    assert folks.lines("Mel's husband's birthday") == ["birthday is 4 July"]
    folks.add("Kit").do("link Kit mum Sam")
    assert folks.say("Mel's husband's birthday").kind != "answer"
    assert folks.lines("Mel's wife's birthday") == ["birthday is 4 July"]


JOBS = [
    ("works at Acme", "is a nurse", False),
    ("is a nurse", "works at Acme", False),
    ("is a nurse at Acme", "works at Wise", True),
    ("works as a chef", "job: baker", True),
    ("is a nurse", "was promoted to manager", True),
    ("is a nurse", "has retired", True),
    ("works at Acme", "got a new job", True),
    ("works at Acme", "joined Stripe", True),
    ("works at Acme", "joined stripe last week", True),
    ("joined Acme", "started at Stripe", True),
    ("works at Acme", "left Acme", True),
    ("works at Acme", "left Leeds", False),
    ("works at Acme", "joined a gym", False),
    ("works at Acme", "joined Mel for dinner", False),
    ("works at Acme", "started at Durham University", False),
    ("works at Acme", "is working on a novel", False),
    ("works at Acme", "teaches yoga on Sundays", False),
    ("works at Acme", "applied for a job at Tesco", False),
    ("is a nurse", "hates her job", False),
    ("lives in Hull", "might move to Derby", False),
    ("lives in Hull", "has a client who lives in Rome", False),
    ("drives a Skoda", "car is in the garage", False),
    ("drives a Skoda", "borrowed Tom's Volvo", False),
]


@pytest.mark.parametrize(("old", "new", "is_offered"), JOBS)
def test_only_the_same_half_of_a_fact_is_offered_for_replacing(folks, old, new, is_offered):
    assert labels(folks.add("Sam", old).do(f"remember Sam {new}")) == [f"Replace “{old}”"] * is_offered


@pytest.mark.parametrize(
    ("new", "corrections"), [("joined Stripe", 1), ("Sam joined Stripe", 1), ("Sam left Acme", 1), ("is a nurse", 0)]
)
def test_an_agents_new_employer_waits_in_review(folks, new, corrections):
    folks.add("Sam Park", "works at Acme")
    folks.container.agents().call("remember", {"person": "Sam", "text": new}, agent("codex", may_add=True))
    assert folks.say("review").counts["corrections"] == corrections


def test_the_newest_employer_comes_first(folks):
    lines = ["works at Acme", "got a lovely new job at Monzo"]
    assert folks.add("Sam", *lines).lines("where does Sam work?") == lines[::-1]


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("might move to Derby", "where does Ben live?"),
        ("hopes to live in Japan one day", "Ben address"),
        ("is thinking of moving to York", "who lives in York?"),
        ("has a job interview at Apple", "where does Ben work?"),
        ("turned down a job at Meta", "what does Ben do?"),
        ("joined the choir", "where does Ben work?"),
        ("wants to be a teacher", "who is a teacher?"),
        ("wants to learn Italian", "what languages does Ben speak?"),
        ("is thinking about getting a dog", "does Ben have a dog?"),
        ("looked after my rabbit", "Ben's pets"),
        ("is dating my little brother", "Ben's brother"),
        ("went to Mel's birthday on 1 May", "Ben's birthday"),
        ("has Tom's number 07700 900100", "Ben's number"),
        ("gave me the vet's number 01632 960111", "Ben's number"),
        ("knows someone who works at Sony", "where does Ben work?"),
        ("works with a guy who is vegan", "is Ben vegan?"),
        ("manager lives in Ware", "where does Ben live?"),
        ("is a vet, 07700 900100", "Ben's vet's number"),
        ("lives at 7 Elm Road", "number for Ben"),
    ],
)
def test_a_wish_or_someone_elses_fact_is_no_answer(folks, line, question):
    assert folks.add("Ben", line).say(question).kind in ("unsure", "nothing")


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("wants to move to Spain", "where does Ben want to move?"),
        ("applied for a job at Tesco", "what job did Ben apply for?"),
        ("might be allergic to kiwi", "Ben allergies"),
        ("wants to sell his Honda", "Ben's car"),
        ("would hate a party, works at Lidl", "where does Ben work?"),
        ("is a nurse who lives in Rye", "where does Ben live?"),
        ("cycles with a guy who is vegan", "who does Ben cycle with?"),
        ("is my neighbour", "who is my neighbour?"),
        ("is dating my brother", "who is dating my brother?"),
        ("walks Mel's dog", "does Ben walk Mel's dog?"),
        ("husband Tom's car is a Kia", "Ben's husband's car"),
        ("husband's phone is 07700 900100", "what's Ben's husband's phone number?"),
        ("dentist is Dr Wu, 01632 960333", "Ben's dentist's number"),
        (PHONE, "what's the number for Ben?"),
    ],
)
def test_the_same_words_answer_what_they_do_tell(folks, line, question):
    reply = folks.add("Ben", line).say(question)
    assert (reply.kind, texts(reply)) == ("answer", [line])


@pytest.mark.parametrize("question", ["my dog's name", "who has a dog?"])
def test_on_the_owners_card_my_dog_is_the_owners(folks, question):
    folks.do("remember I love my dog Rex")
    assert folks.say(question).kind == "answer"


@pytest.mark.parametrize("question", ["how does Mel take her coffee", "how does Mel like her coffee?"])
@pytest.mark.parametrize("way", ["takes her coffee black, no sugar", "oat flat white", "coffee with cardamom"])
def test_only_the_way_it_is_taken_says_how(folks, question, way):
    folks.add("Mel", way, "loves coffee cake", "met me for coffee", "likes coffee", "has her tea with milk")
    assert folks.lines(question) == [way]
    assert folks.lines("how does Mel take her tea") == ["has her tea with milk"]


BIRTHDAY, HOME, EMAIL = "birthday is 4 July", "lives at 4 Oak Street", "email tom@example.org"


@pytest.fixture
def tom(folks):
    folks.add("Tom", BIRTHDAY, HOME, EMAIL, "works at Acme", "home phone 01632 960001", "work phone 01632 960002")
    folks.add("Mel", "lives at 8 Ash Road", "loves fish and chips", "hates fish soup").do("link Mel husband Tom")
    return folks


@pytest.mark.parametrize(
    ("question", "lines"),
    [
        ("Tom's birthday and address", [BIRTHDAY, HOME]),
        ("what are Tom's email, address & birthday?", [EMAIL, HOME, BIRTHDAY]),
        ("where does Tom live and work", [HOME, "works at Acme"]),
        ("Tom age and birthday", [BIRTHDAY]),
        ("Tom's home and work phone", ["home phone 01632 960001", "work phone 01632 960002"]),
        ("Mel's husband's birthday and address", [BIRTHDAY, HOME]),
        ("Mel's address and her husband's email", ["lives at 8 Ash Road", EMAIL]),
        ("does Mel like fish and chips?", ["loves fish and chips"]),
    ],
)
def test_each_detail_of_a_list_is_answered(tom, question, lines):
    assert tom.lines(question) == lines


def test_a_detail_that_is_not_saved_is_named(tom):
    reply = tom.say("Tom's birthday and shoe size")
    assert (reply.kind, texts(reply), "“shoe size”" in reply.text) == ("unsure", [BIRTHDAY], True)


@pytest.mark.parametrize("question", ["Tom's birthday and Mel's address", "Mel's husband's birthday and her address"])
def test_a_list_about_two_people_is_not_answered_from_one(tom, question):
    assert tom.say(question).kind != "answer"


BY_ROLE = [
    "dentist's number",
    "dentist number",
    "what's the dentist's phone number?",
    "my dentist's number",
    "number for the dentist",
    "call my dentist",
]


@pytest.mark.parametrize(
    "told",
    [
        ["link me dentist Dr Patel"],
        ["remember Dr Patel is my dentist"],
        ["remember Dr Patel is my dentist", "yes"],
        ["remember my dentist is Dr Patel", "yes"],
    ],
)
def test_the_owners_dentist_is_found_by_role(folks, told):
    folks.add("Dr Patel", PHONE).add("Mel", "mobile 07700 900111").do(*told)
    assert [folks.lines(question) for question in BY_ROLE] == [[PHONE]] * len(BY_ROLE)


def test_without_my_the_other_cards_follow(folks):
    folks.add("Mel", "dentist is Dr Wu, 01632 960333").do("remember my dentist is Dr Ng, 01632 960444")
    assert [line.person for line in folks.say("dentist's number").lines] == ["Me", "Mel"]
    assert [line.person for line in folks.say("my dentist's number").lines] == ["Me"]


def test_two_in_one_role_are_asked_about(folks):
    folks.add("Al Green", "is my plumber", "07700 900001").add("Bo Diaz", "is my plumber", "07700 900002")
    reply = folks.say("plumber's number")
    assert (labels(reply), reply.lines) == (["Al Green", "Bo Diaz"], ())
    assert folks.lines("2") == ["07700 900002"]


def test_a_role_finds_nobody_for_someone_else(folks):
    folks.add("Dr Patel", PHONE, "is my dentist").do("link me dentist Dr Patel")
    guest = Caller(Role.READER, "telegram", "telegram:2")
    assert [folks.lines(question, guest) for question in BY_ROLE] == [[]] * len(BY_ROLE)


@pytest.mark.parametrize(("question", "topic"), [("where is Ben from?", "origin"), ("Ben shoe size", "shoe size")])
def test_what_is_missing_is_named_in_a_phrase(folks, question, topic):
    assert f"Nothing saved about “{topic}” for Ben." in folks.add("Ben").say(question).text


@pytest.mark.parametrize(
    ("lines", "question", "answer"),
    [
        (["Work: Aviva"], "where does Mel work?", 0),
        (["Role: QA lead"], "what's Mel's job?", 0),
        (["VP Sales at Datadog"], "what's Mel's job?", 0),
        (["works at Airbus", "coaches the under 8s football"], "where does Mel work?", 0),
        (["kids: Archie 5, Isla 2"], "how old are Mel's kids?", 0),
        (["two kids, Evie (7) and Sam (4)"], "how old is Evie?", 0),
        (["lives in Newtown", "sister Kate in Hobart"], "where does Mel's sister live?", 1),
        (["lives in Leeds", "call her Mrs Adeyemi"], "how should I address Mel?", 1),
        (["Mateo is gluten free", "makes amazing tamales"], "what can Mateo not eat?", 0),
        (["florist", "quoted £650"], "how much did the florist quote?", 1),
        (["flatmate", "halal only"], "what can't my flatmates eat?", 1),
        (["met at the fair in 2023", "call 26 Feb, unhappy with the invoice"], "when did I last speak to Mel?", 1),
        (["dinner at Mel's last fri"], "when did I last see Mel?", 0),
        (["lives in Leeds"], "how do I address Mel?", None),
        (["son in Year 3"], "where does Mel's son live?", None),
        (["dad is in Spain this week"], "where does Mel's dad live?", None),
        (["Work: hates it"], "where does Mel work?", None),
        (["12, Elm Grove"], "how old is Mel?", None),
        (["coffee 3 Feb, cancelled"], "when did I last see Mel?", None),
        (["call 3 Feb, no answer"], "when did I last speak to Mel?", None),
        (["tea, no sugar"], "when did I last see Mel?", None),
    ],
)
def test_notes_with_no_verb(folks, lines, question, answer):
    reply = folks.add("Mel", *lines).say(question)
    assert (texts(reply) if reply.kind == "answer" else None) == (answer if answer is None else [lines[answer]])
