"""A name ends, a list goes on and a role is read in one way, whichever verb is given them."""

import pytest
from myfolks.domain.reading.names import role_phrase_at, surname_end
from myfolks.domain.text.message import Message
from support.folks import labels, language, texts, typed


@pytest.fixture
def three(folks):
    return folks.add("Mel").add("Sam").add("Tom")


def holders(reply):
    return [person.name for person in reply.people]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("John F. Kennedy is here", "John F. Kennedy"),
        ("Ada van der Berg skis", "Ada van der Berg"),
        ("Dr. Patel rang", "Dr. Patel"),
        ("Raj Tuesday", "Raj"),
        ("Ella Calpol at 2pm", "Ella"),
        ("Raj Patel's Corsa", "Raj Patel"),
        ("Dev I'll be late", "Dev"),
    ],
)
def test_where_a_name_ends(text, name):
    message = Message(text)
    assert message.typed(0, surname_end(message, 1, language())) == name


@pytest.mark.parametrize(
    ("text", "role", "may_be_over"),
    [
        ("lovely little brother Tom", "little brother", False),
        ("middle sister", "sister", False),
        ("second cousin", "second cousin", False),
        ("baby is due", "baby", False),
        ("old dentist", "dentist", True),
        ("first wife", "wife", True),
    ],
)
def test_a_role_is_found_past_the_words_that_describe_it(text, role, may_be_over):
    message = language().message(text)
    found = role_phrase_at(message, 0, language())
    assert (role.endswith(message.key(found.first, found.last)), found.may_be_over) == (True, may_be_over)
    assert found.last == text.split().index(role.split()[-1]) + 1


@pytest.mark.parametrize("text", ["old car", "new, sister", "Tom is my friend"])
def test_other_words_are_no_role(text):
    assert role_phrase_at(language().message(text), 0, language()) is None


@pytest.mark.parametrize("said", ["husband is John F. Kennedy", "husband John F. Kennedy is vegan"])
def test_a_new_card_has_the_whole_name(folks, said):
    typed(folks.add("Mel"), f"Mel's {said}")
    assert folks.names() == ["John F. Kennedy", "Mel"]


@pytest.mark.parametrize("role", ["friend", "old friend", "dear old friend"])
def test_my_role_only_says_which_person_is_meant(three, role):
    three.do("remember Tom is my friend", f"remember my {role} Tom is vegan")
    reply = three.say("is Tom vegan?")
    assert (reply.kind, holders(reply), texts(reply)) == ("answer", ["Tom"], [f"my {role} Tom is vegan"])


@pytest.mark.parametrize(
    ("role", "known"), [("dentist", "is a dentist"), ("new neighbour", "is my neighbour"), ("old dog", "is a dog")]
)
def test_someone_in_a_job_or_a_described_role_is_asked_about_unless_their_card_has_it(three, role, known):
    assert labels(typed(three, f"remember my {role} Tom is retiring")) == ["Tom", "New person: Tom"]
    assert holders(typed(three, f"Tom {known}", f"remember my {role} Tom is retiring")) == ["Tom"]


@pytest.mark.parametrize(
    ("role", "is_linked"), [("middle sister", True), ("second daughter", True), ("first wife", False)]
)
def test_a_tie_that_still_holds_is_linked(folks, role, is_linked):
    typed(folks.add("Tom"), f"Tom's {role} is Ada")
    assert ("Ada" in folks.names()) == is_linked


@pytest.mark.parametrize("names", ["Mel and Sam", "Mel & Sam", "Mel + Sam", "Mel, Sam", "Mel/Sam"])
@pytest.mark.parametrize("words", ["tag {} choir", "brief {}", "add {} to the choir list thanks"])
def test_each_verb_takes_a_list_however_it_is_joined(three, words, names):
    assert holders(three.say(words.format(names))) == ["Mel", "Sam"]
    assert holders(three.say("people choir")) == ([] if words.startswith("brief") else ["Mel", "Sam"])


@pytest.mark.parametrize("label", ["mobile", "landline", "work phone"])
def test_any_label_for_a_phone_ends_a_new_name(folks, label):
    folks.do(f"new person Kit Ray {label} 0113 496 0123")
    assert (folks.names(), folks.lines("Kit Ray")) == (["Kit Ray"], [f"{label} 0113 496 0123"])


@pytest.mark.parametrize("mark", ["?", "？", "؟"])
def test_no_question_mark_lets_an_erase_through(three, mark):
    three.say("erase Mel")
    assert labels(three.say(f"ok{mark}")) == ["Erase"]
    assert "Mel" in three.names()


def test_lines_may_be_given_as_a_run(folks):
    folks.add("Mel", "skis", "sails", "rows", "swims").do("forget Mel 1-3")
    assert folks.lines("Mel") == ["swims"]
    assert folks.say("forget Mel 4-2").kind == "nothing"
    assert "“rows”, and 2 more" in folks.say("undo").text


def test_a_sign_inside_a_word_or_before_another_spelling_lists_nobody(three):
    assert "Melanie" not in " ".join(labels(typed(three, "remember Mel/Melanie prefers email")))
    assert three.say("tag Mel R&D").kind != "error"


def test_a_newborn_is_nobody_who_had_a_card_before(folks):
    typed(folks.add("Mel").add("Rosie Tan", "is a lawyer"), "Mel had a baby girl called Rosie", "no")
    assert "lawyer" not in folks.say("what does Mel's daughter do?").text


def test_a_run_past_the_last_line_is_words_of_a_line(folks):
    reply = folks.add("Mel", "likes tea", "kids are aged 8-10").say("forget Mel 8-10")
    assert "kids are aged 8-10" in reply.text


@pytest.mark.parametrize("tag", ["+1", "OR nurse"])
def test_a_tag_in_quotes_may_open_with_a_joiner(three, tag):
    assert three.say(f'tag Mel "{tag}"').kind == "done"
