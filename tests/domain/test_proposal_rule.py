"""Which sentences of an old chat or note are proposed, and for whom."""

import time
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from myfolks.benchmarks import proposals as benchmark
from myfolks.domain.notebook.turn import Turn
from myfolks.domain.proposals.passage import Passage
from myfolks.domain.proposals.proposing import Picker
from myfolks.domain.proposals.secrets import holds_a_secret
from support.folks import AT_PROMPT, OWNER, START, Folks, language

MEL, ASHA, TOM, MUM = "Mel Okafor", "Asha Rao", "Tom Becker", "Meena Rao"
OTHERS = (
    "Asha Patel,Alex Kim,Alex Novak,Will Hart,May Chen,Ruby Singh,Claude Martin,Mark Ellis,José Álvarez,Иван Петров"
)
FACT = "Mel is vegan."


def picker_of(folks):
    with folks.container.store().unit() as unit:
        yield Picker(Turn(unit.notebook, OWNER, START, language(), AT_PROMPT))


@pytest.fixture(scope="module")
def picker():
    folks = Folks()
    for name in (MEL, ASHA, TOM, MUM, "Dan Price", "Dad", "Gone Away", *OTHERS.split(",")):
        folks.add(name)
    folks.do(f"link me mum {MUM}", f"link me sister {ASHA}", "link me friend Dan Price", "alias Tom as Tommo")
    folks.do(folks.say("forget Gone Away").choices[0].say)
    yield from picker_of(folks)


def found(picker, text, *, by_agent=False):
    return [(fact.person.name, fact.text) for fact in picker.facts_in(Passage(text, START, by_agent))]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Mel Okafor is allergic to walnuts.", [MEL]),
        ("Mel's birthday is 14 March", [MEL]),
        ("mels birthday is on the 3rd of may", [MEL]),
        ("btw mel moved to Leeds", [MEL]),
        ("Mel’s allergic to shellfish 🙂", [MEL]),
        ("Mel: allergic to penicillin", [MEL]),
        ("My sister Asha is vegan", [ASHA]),
        ("my mum is diabetic", [MUM]),
        ("my mother was born in Pune", [MUM]),
        ("Mum doesn't drive.", [MUM]),
        ("my dad keeps bees", ["Dad"]),
        ("Tommo has a severe peanut allergy.", [TOM]),
        ("jose supports Sheffield Wednesday", ["José Álvarez"]),
        ("Иван is a vet.", ["Иван Петров"]),
        ("Alex Kim is a solicitor specialising in leases.", ["Alex Kim"]),
        ("Will is a paramedic.", ["Will Hart"]),
        ("Ruby loves horses.", ["Ruby Singh"]),
        ("Claude is allergic to eggs.", ["Claude Martin"]),
        ("I'm cooking for Tom, who is coeliac.", [TOM]),
        ("Tom, my old flatmate, is a barrister now.", [TOM]),
        ("Tom never learned to drive, which rules out the cottage.", [TOM]),
        ("I met Tom on a walking tour in 2016.", [TOM]),
        ("Tom's mobile is 07700 900481.", [TOM]),
        ("Mel is on insulin.", [MEL]),
        ("Mel is one of the partners at Lowe.", [MEL]),
        ("Mel's middle name is Grace.", [MEL]),
        ("Mel from work is vegan.", [MEL]),
        ("Mel went out and loves jazz.", [MEL]),
        ("Mel is married to Tom.", [MEL, TOM]),
        ("Mel and Tom have a daughter called Ivy.", [MEL, TOM]),
        ("Mel is vegan and Tom is teetotal.", [MEL, TOM]),
        ("Mel is Tom's manager.", [MEL, TOM]),
        ("Mel's husband Tom is a pilot.", [MEL, TOM]),
        ("Mel's dog is called Tom.", [MEL]),
        ("Mel loves Tom's cooking.", [MEL]),
        ("Mel stopped smoking.", [MEL]),
        ("Mel no longer smokes.", [MEL]),
        ("Mel used to be a nurse.", [MEL]),
        ("Mel cannot bear lilies.", [MEL]),
        ("Tom sold the shop and moved to Leeds.", [TOM]),
        ("I need a cake as Mel is vegan.", [MEL]),
        ("I need a cake, Mel's birthday is 3 May.", [MEL]),
    ],
)
def test_a_lasting_fact_is_proposed_whole(picker, text, names):
    assert found(picker, text) == [(name, text) for name in names]


@pytest.mark.parametrize(
    ("rest", "is_proposed"),
    [("so we'll leave the dog", True), ("so order her a salad", False), ("so cook something nice", False)],
)
def test_an_order_is_known_by_its_verb_as_it_is_in_a_chat(picker, rest, is_proposed):
    assert bool(found(picker, f"Mel is vegan, {rest}.")) is is_proposed


BY_FORM = {
    "state": (
        ["is in a wheelchair", "is coeliac btw", "is afraid of the dark", "is 12 weeks pregnant", "is our mentor"],
        ["is at the dentist", "is afraid we'll miss the train", "is dead tired", "is in pain"],
    ),
    "under way": (
        ["is studying law", "is living in Ely", "is training to be a vet", "is expecting twins", "is doing a PhD"],
        ["is working on the report", "is staying at the Ritz", "is expecting a call", "is studying in the library"],
    ),
    "having": (
        ["has a tattoo of a swallow", "has got a piano", "has her own flat", "doesn't have a car"],
        ["has yoga", "has the car", "has her mum with her", "has family staying", "has Tom's dog"],
    ),
    "habit": (
        ["tunes pianos", "homeschools her kids", "keeps chickens", "works nights", "coaches the juniors"],
        ["needs paracetamol", "deserves a medal", "likes the blue one", "takes over at noon", "can't drive us"],
    ),
    "deed": (
        ["bought a house last year", "had a baby girl called Nia", "survived cancer", "was made redundant"],
        ["bought a flat white", "nearly got married", "moved to the sofa", "studied the menu", "died laughing"],
    ),
    "ending": (["sold the flat", "gave up sugar", "quit drinking in 2021"], ["quit the game", "sold me on it"]),
}


@pytest.mark.parametrize(
    ("said", "lasts"),
    [
        (said, lasts)
        for both in BY_FORM.values()
        for lasts, all_ in zip((True, False), both, strict=True)
        for said in all_
    ],
)
def test_the_form_of_the_verb_and_the_topic_of_its_object_decide(picker, said, lasts):
    assert bool(found(picker, f"Mel {said}.")) is lasts


@pytest.mark.parametrize(
    ("said", "lasts"),
    [
        ("car is a red Golf", True),
        ("go-to drink is a negroni", True),
        ("hobby is collecting stamps", True),
        ("office days are Tuesday and Friday", True),
        ("phone is dead", False),
        ("address is in the spreadsheet", False),
        ("job is still queued", False),
        ("plan works for us", False),
    ],
)
def test_a_detail_needs_a_value_of_its_kind(picker, said, lasts):
    assert bool(found(picker, f"Mel's {said}.")) is lasts


@pytest.mark.parametrize(
    ("before", "sentence", "after"),
    [
        ("It rained. ", FACT, " What shall I cook?"),
        ("Notes\n- milk\n- ", "**Mel** works at Harbour Books", "\n- eggs"),
        ("1. [x] ", FACT, "\r\n2. Ring the bank."),
        ("- people\n    - ", FACT, ""),
        ("**", FACT, "** Good."),
        ("", "Mel teaches at St. Mary's with Dr. Shah.", " Lovely."),
        ("", "Mel likes sour things, e.g. pickles.", " So do I."),
        ("", "Mel lives at 4 Elm St.", " It is far."),
        ("A long week. ", "Mel Okafor grew up in Kochi and speaks a fair bit of\nGerman.", " Well."),
        ("the bus was late\n", "mel is vegan", "\nwhat a day"),
        ("", 'Mel goes by "Mo" at work.', ""),
        ("```\nx = 'a\n```\n", FACT, ""),
        ("> Who is coming?\n\n", FACT, ""),
    ],
)
def test_a_sentence_is_cut_out_exactly(picker, before, sentence, after):
    assert found(picker, before + sentence + after) == [(MEL, sentence)]


LEFT_OUT = {
    "unsure who": [
        "Alex is vegan.",
        "Asha is vegan.",
        "Mell is vegan.",
        "Mel Gibson is vegan.",
        "mel gibson is vegan",
        "I saw a Mel Gibson film. Mel lives in Malibu.",
        "Okafor is vegan.",
        "I saw Mel. She is vegan.",
        "my friend is vegan",
        "my sister Nina is vegan",
        "Nina's mum is diabetic",
        "Gone Away is vegan.",
        "I am vegan, unlike Mel.",
        "A friend of Nina and Mel is vegan.",
    ],
    "question": [
        "Mel is vegan?",
        "is mel vegan",
        "mel is vegan isn't she",
        "Will Tom eat fish",
        "tom lives in Ely right",
    ],
    "request": ["Check whether Mel is vegan", "Mel is vegan, so suggest a menu", "Mark the test as skipped"],
    "quotation": [
        f'Sam wrote "Hello. {FACT} Bye." and left.',
        f"“Hello.\n\n{FACT}”",
        f"> {FACT}",
        f"From: Sam\nSubject: lunch\n\n{FACT}",
        f"Proofread this:\n\n{FACT}",
        f"[10:32] Sam: Hello. {FACT}",
        f"Sam: did you book\nJo: Done. {FACT}",
        "Tom says Mel is vegan.",
        "Mel is vegan, according to Tom.",
    ],
    "code": [f"```\n{FACT}\n```", f"~~~\n{FACT}", f"See\n\n    {FACT}", f"`{FACT}`", f"# {FACT}", f"INFO done. {FACT}"],
    "made up": [
        f"Write a short story. {FACT}",
        f"Let's role-play. {FACT}",
        f"Suppose it rains. {FACT}",
        f"{FACT} Just kidding.",
        "Tom is 12 years old. Mel is twice as old.",
    ],
    "guess": ["Mel is probably vegan.", "Mel is vegan, I think.", "Mel might be vegan.", "Mel is vegan or something"],
    "hedge or wish": ["Mel is apparently vegan.", "Mel is vegan, not sure though.", "Mel wants to swim every day."],
    "passing": [
        "Mel stopped by for coffee.",
        "Mel didn't drive.",
        "Mel is running late",
        "Mel is in a meeting",
        "Mel has a cold.",
        "Mel is on antibiotics.",
        "Mel is one of the best.",
        "Mel's job is busy today.",
        "Mel has the kids this weekend.",
        "Mel works from home today.",
        "Mel loves that idea.",
        "Mel moved to Thursday",
        "Mel's birthday party is on 4 May.",
        "Mel drives a hard bargain.",
    ],
    "work": [
        "Tom is reviewing the PR",
        "Tom prefers tabs.",
        "The build fails on this branch. Tom likes small steps.",
        "ruby is a language",
        "Ruby supports keyword arguments.",
        "Claude is an assistant.",
        "Claude runs it in a sidecar.",
        "May works for the wedding",
    ],
    "secret": ["Mel lives at 4 Elm Road and the door code is 4471.", "Tom is a pilot and his PIN is 4821."],
}


@pytest.mark.parametrize("text", [text for texts in LEFT_OUT.values() for text in texts])
def test_all_else_is_left_out(picker, text):
    assert found(picker, text) == []


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("User's sister Asha Rao is vegan", [ASHA]),
        ("The user's mother has arthritis; avoid long walks.", [MUM]),
        ("User's manager is Tom Becker.", [TOM]),
        ("Mel Okafor (user's best friend) is based in Leeds.", [MEL]),
        ("User is married to Mel.", [MEL]),
        ("User asked for gift ideas for Mel.", []),
        ("User is vegan.", []),
    ],
)
def test_an_agent_calls_the_owner_user(picker, text, names):
    assert found(picker, text, by_agent=True) == [(name, text) for name in names]


def test_the_owners_user_is_someone_else(picker):
    assert found(picker, "The user's mother has arthritis.") == []


@pytest.mark.parametrize(
    ("text", "is_secret"),
    [
        ("her password is otter lamp", True),
        ("the code for the back gate is four four one", True),
        ("she pays with 4111 1111 1111 1111", True),
        ("her number is 4111-1111-1111-1111", True),
        ("she is 078-05-1120", True),
        ("hers is QQ 12 34 56 C", True),
        ("she banks at GB33BUKB2020", True),
        ("she uses hunter2 everywhere", True),
        ("alarm 4471", True),
        ("her mobile is +44 7700 900481", False),
        ("her email is mel.okafor84@example.org", False),
        ("she was born on 1984-03-14", False),
        ("her post code is CB7 4AB", False),
    ],
)
def test_what_looks_like_a_secret(text, is_secret):
    assert holds_a_secret(text, language().prose) is is_secret


PIECES = "Mel|Tom's|my|mum|sister|is|has|a|vegan|and|who|moved to|not|birthday|called|Dr.|#1|é|\ud800".split("|")
MARKS = [" ", " ", " ", ". ", ", ", ": ", "\n", "\n- ", "\r", '"', "'", "`", "**", "(", "-"]


@settings(max_examples=200, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from(MARKS)), max_size=14), st.booleans())
def test_any_text_gives_only_its_own_words(picker, parts, by_agent):
    text = "".join(map("".join, parts))
    assert all(
        sentence in text and sentence == sentence.strip() for _, sentence in found(picker, text, by_agent=by_agent)
    )


@pytest.mark.parametrize(
    "piece",
    [" ", ".", "\n", '"', " 'a", " ‘a", "`", "*", "-", "A", "1 ", "Aa ", "Dr. ", "Mel, ", "a\n", "write ", "Jo: x\n"],
)
def test_time_grows_only_with_length(picker, piece):
    def seconds(count):
        start = time.process_time()
        found(picker, f"{FACT} {piece * count}")
        found(picker, f"{piece * count}x\n\n{FACT}")
        return time.process_time() - start

    assert seconds(8000) < 24 * seconds(1000) + 0.1


def test_a_passage_that_names_nobody_is_not_parsed(picker):
    assert not picker.may_name_anyone("It will be fine — “melon” may do, in the café’s opinion.")
    assert all(map(picker.may_name_anyone, ("see MEL", "“José’s”", "Will do", "my mom")))


@pytest.mark.parametrize("text", ["JOSÉ", "Jose\u0301", "Meł", "это ИВАН.", "和Mel在", "Mel—and"])
def test_a_name_is_noticed_in_any_script(picker, text):
    assert picker.may_name_anyone(text)


@pytest.mark.parametrize("name", ["development", "first", "second", "third"])
def test_nine_in_ten_proposals_are_right(name):
    score = benchmark.score(Path(benchmark.__file__).with_name(f"proposals-{name}.json"))
    assert score.precision >= 90
    assert score.recall >= 70
