"""A word answers only where it has the sense of its topic. The rows are model-labelled."""

import pytest
from myfolks.domain.reading.reader import Reading
from support.folks import language, texts

SPORT, HOBBIES = "what sport does Mel play?", "what are Mel's hobbies?"
MEDICINES, PREGNANT = "what medication does Mel take?", "is Mel pregnant?"

# The question, a line that answers it, and one with the same word that does not.
PAIRS = [
    (SPORT, "runs on Sundays", "runs the village shop"),
    (SPORT, "runs the coast path every morning", "is running for treasurer"),
    (SPORT, "likes to swim", "promised to swim"),
    (SPORT, "plays for a cricket club", "does the cricket teas"),
    (SPORT, "never walked in her life", "walked me to the door"),
    (HOBBIES, "writes poems", "wrote to the council"),
    (HOBBIES, "knits the most amazing blankets", "is knitting my cuff back on"),
    (HOBBIES, "climbs the Munros", "sponsored me for the climb"),
    (HOBBIES, "her passion is old maps", "argues with real passion"),
    (PREGNANT, "is expecting in june", "is expecting a parcel"),
    (PREGNANT, "is expecting her second", "is expecting the plumber"),
    ("is Mel engaged?", "got engaged on the beach", "engaged a lawyer"),
    ("is Mel married?", "married 22 years", "did the flowers for the Harris wedding"),
    ("when is Mel moving?", "is moving to Leeds in May", "is moving the meeting to Friday"),
    ("does Mel smoke?", "smokes the odd one", "smoked a brisket"),
    ("does Mel have kids?", "picks up the kids at 3", "reads to the kids at the library"),
    ("does Mel have kids?", "has a grown-up daughter", "has sailed since she was a girl"),
    ("does Mel have kids?", "kid is 4", "was only kidding"),
    ("does Mel have a dog?", "lives in Ely with her husband and a dog", "is selling a dog bed"),
    ("what instrument does Mel play?", "has organ lessons", "signed up as an organ donor"),
    ("what did Mel study?", "studied law", "studied the menu"),
    ("what does Mel do?", "job: florist", "did a lovely job on the cake"),
    ("where did Mel go to school?", "went to school in Leeds", "teaches at a school in Leeds"),
    ("how old is Mel?", "she is twelve", "has been vegan since she was twelve"),
    ("where is Mel from?", "was brought up in Goa", "brought up the rent"),
    ("what music does Mel like?", "loves jazz", "plays the oboe"),
    (MEDICINES, "takes penicillin", "is allergic to penicillin"),
    (MEDICINES, "is on penicillin tablets", "comes out in hives with penicillin"),
    ("is Mel on any medication?", "takes codeine", "can't take codeine"),
    ("who takes penicillin?", "takes penicillin tablets", "is allergic to penicillin"),
    ("who is on penicillin?", "is on penicillin", "has a penicillin allergy"),
    ("who runs?", "runs ultras", "runs the shop"),
    ("who is retired?", "retired last year", "retired the old car"),
    ("what's Mel's favourite drink?", "drinks white wine", "has bought a coffee table"),
    ("what does Mel like?", "would like a beer, loves stout", "looks like her sister"),
    ("does Mel drive?", "drives a pickup", "saw her at pickup"),
    ("is Mel retired?", "retired district nurse", "came to Carol's retirement party"),
    ("how did I meet Mel?", "met her in a hostel", "brought cake to the meeting"),
    ("is Mel divorced?", "she and Roger divorced in 1980", "Roger divorced in 1980"),
    ("is Mel vegan?", "came round, she is vegan", "she and Tom came round he is vegan"),
    ("when is Mel's wedding?", "is having a wedding in May", "is at a wedding in May"),
    ("when is Mel's wedding?", "her wedding is on 3 May", "is a bridesmaid at Kim's wedding on 3 May"),
    ("does Mel have a cat?", "feeds her cat", "feeds the vicar's cat"),
    ("who eats eggs?", "eats eggs", "brings eggs"),
]


@pytest.mark.parametrize(("question", "line"), [(question, line) for question, line, _ in PAIRS])
def test_a_word_in_its_topics_sense_answers(folks, question, line):
    reply = folks.add("Mel", line).say(question)
    assert (reply.kind, texts(reply)) == ("answer", [line])


@pytest.mark.parametrize(("question", "line"), [(question, line) for question, _, line in PAIRS])
def test_the_word_in_another_sense_is_shown_but_is_no_answer(folks, question, line):
    reply = folks.add("Mel", line).say(question)
    assert reply.kind != "answer"
    assert [one.text for one in (*reply.lines, *reply.also)] == [line]


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("takes warfarin tablets", "who takes warfarin?"),
        ("pharmacy delivers warfarin monthly", MEDICINES),
        ("takes pills for her heart", MEDICINES),
        ("has cancer stage 2", "who has cancer?"),
        ("halal food only", "who can't eat pork?"),
        ("is allergic to penicillin", "does Mel take penicillin?"),
        ("is allergic to penicillin", "what medication should Mel avoid?"),
    ],
)
def test_what_bears_on_health_is_not_doubted_for_its_wording(folks, line, question):
    reply = folks.add("Mel", line).say(question)
    assert (reply.kind, texts(reply)) == ("answer", [line])


def test_an_allergy_to_a_medicine_comes_with_those_that_are_taken(folks):
    reply = folks.add("Mel", "penicillin allergy", "takes warfarin").say(MEDICINES)
    assert texts(reply) == ["takes warfarin"]
    assert [(line.text, line.why) for line in reply.also] == [("penicillin allergy", "health")]


def test_a_later_line_with_the_same_word_may_overturn_a_no(folks):
    reply = folks.add("Mel", "doesn't run", "is running the Boston").say("does Mel run?")
    assert set(texts(reply)) == {"doesn't run", "is running the Boston"}


def test_a_later_line_with_the_word_of_the_answer_is_part_of_it(folks):
    reply = folks.add("Mel", "is studying law", "studied the wrong cases").say("what does Mel study?")
    assert len(reply.lines) == 2


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("hates talking politics", "Mel politics"),
        ("retired from teaching", "is Mel retired?"),
        ("plans to retire in 2027", "when is Mel retiring?"),
        ("runs her own business", "does Mel have a business?"),
    ],
)
def test_a_keyword_or_a_usual_wording_is_not_doubted(folks, line, question):
    assert folks.add("Mel", line).say(question).kind == "answer"


def test_whoever_names_the_thing_is_given_any_line_about_it(folks):
    assert folks.add("Mel", "loves ginger biscuits").say("what biscuits does Mel love?").kind == "answer"


def test_a_saying_answers_nothing_but_is_not_taken_as_understood(folks):
    reply = folks.add("Mel", "let the cat out of the bag").say("does Mel have pets?")
    assert (reply.kind, [line.why for line in reply.also]) == ("nothing", ["unread"])


def test_an_unknown_verb_is_no_slip_for_a_shorter_word(folks):
    assert folks.add("Mel", "dragged me to the sales").say(MEDICINES).kind != "answer"


def test_each_saying_is_read_as_one():
    sayings = list(language().book.words_for("saying", "kinds"))
    assert len(sayings) > 500
    assert [one for one in sayings if "saying" not in Reading(one, language()).topics] == []
