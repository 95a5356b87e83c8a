import pytest
from support.folks import labels, texts


@pytest.fixture
def folks(folks):
    return folks.add("Mel Okafor").add("Sam Nguyen").add("Will Hartley")


def saved(reply):
    assert reply.kind == "done", reply.text
    return [(line.person, line.text) for line in reply.lines]


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("remember that Mel hates lilies", "hates lilies"),
        ("Note: Mel, hates lilies.", "hates lilies."),
        ("please add to Mel: shoe size 6", "shoe size 6"),
        ("save for Mel shoe size 6", "shoe size 6"),
        ("don’t forget Mel’s gate code is 12-34", "gate code is 12-34"),
        ("remember mels gate code is 1234", "gate code is 1234"),
        ("remember Mel - likes tea", "likes tea"),
        ("remember Mel :) always", ":) always"),
        ("remember Mel will visit Sam in May", "will visit Sam in May"),
        ("remember Mel Netflix password is x", "Netflix password is x"),
        ('remember "Mel Okafor" Tuesday is gym day?', "Tuesday is gym day?"),
        ("remember the spare key is with Mel", "the spare key is with Mel"),
        ("remember I met Mel for lunch", "I met Mel for lunch"),
        ("remember my friend Mel is vegan", "my friend Mel is vegan"),
        ("remember to ring Mel", "to ring Mel"),
        ("remember will ring Mel back", "will ring Mel back"),
        ("remember Yesterday Mel called", "Yesterday Mel called"),
        ("remember Met Mel at the gym", "Met Mel at the gym"),
        ("remember Bumped into Mel today", "Bumped into Mel today"),
        ("remember this about Mel: likes yam", "likes yam"),
        ("remember Lunch with Mel went well", "Lunch with Mel went well"),
    ],
)
def test_the_line_is_the_words_after_the_name(folks, words, text):
    assert saved(folks.say(words)) == [("Mel Okafor", text)]


@pytest.mark.parametrize(
    ("words", "name", "text"),
    [
        ("remember Priya likes tea", "Priya", "likes tea"),
        ("remember priya likes tea", "priya", "likes tea"),
        ("remember Priya Shah’s birthday is 2 May", "Priya Shah", "birthday is 2 May"),
        ("remember Anke van der Berg shoe size 6", "Anke van der Berg", "shoe size 6"),
        ("remember Dr. Amara Okoye is Mel's GP", "Dr. Amara Okoye", "is Mel's GP"),
        ("remember Mohammed likes tea", "Mohammed", "likes tea"),
        ("new person Tom Cruise likes tea", "Tom Cruise", "likes tea"),
        ("remember Rose grows dahlias", "Rose", "grows dahlias"),
        ('remember "the plumber" charges £60', "the plumber", "charges £60"),
        ("remember I am allergic to nuts", "Me", "am allergic to nuts"),
        ("remember my shoe size is 9", "Me", "shoe size is 9"),
    ],
)
def test_someone_new_gets_a_card(folks, words, name, text):
    reply = folks.say(words)
    assert saved(reply) == [(name, text)]
    assert reply.text.startswith("Saved." if name == "Me" else f"Started a card for {name}")


@pytest.mark.parametrize(
    "words",
    [
        "remember divya shah likes tea",
        "remember mel patel likes tea",
        "remember Mel Patel likes tea",
        "remember Mell likes tea",
        "remember mel smith likes tea",
        "remember MEL SMITH LIKES TEA",
        "remember Mel Okafor Jr likes tea",
        "remember Dr Mel is nice",
        "remember Met Priya at the conference",
        "remember Mel and Kit are cousins",
        "remember will do the dishes",
        "new person she",
        "remember Parking is free on Sundays",
        "remember Address is 4 Oak St",
        "remember The bins go out on Monday",
        "remember She likes tea",
        "remember milk is in the fridge",
        "remember Buy milk",
        "remember 王伟对花生过敏",
    ],
)
def test_in_doubt_nothing_is_saved_and_nobody_is_made(folks, words):
    assert folks.say(words).kind in ("question", "error")
    assert folks.changes() == 3


def test_a_sentence_about_two_is_one_change_on_both_cards(folks):
    text = "Mel and Sam are engaged"
    assert saved(folks.say(f"remember {text}")) == [("Mel Okafor", text), ("Sam Nguyen", text)]
    folks.do("undo")
    assert folks.lines("Mel") == folks.lines("Sam") == []


@pytest.mark.parametrize(
    ("text", "answers", "people"),
    [
        ("will and sam like tea", [], ["Will Hartley", "Sam Nguyen"]),
        ("Mel and I went to Rome", [], ["Mel Okafor", "Me"]),
        ("lunch with Mel and Sam on Friday", [], ["Mel Okafor", "Sam Nguyen"]),
        ("Mel, Sam and Zed are in Rome", ["1"], ["Mel Okafor", "Sam Nguyen", "Zed"]),
        ("Mel and Kit are cousins", ["2"], ["Mel Okafor"]),
        ("Zoe and Yan are engaged", ["1", "1"], ["Zoe", "Yan"]),
        ("I met Sam Hardy", ["2"], ["Sam Hardy"]),
        ("Met Priya at the conference", ["1"], ["Priya"]),
    ],
)
def test_the_whole_sentence_goes_to_everyone_it_names(folks, text, answers, people):
    replies = [folks.say(words) for words in (f"remember {text}", *answers)]
    assert saved(replies[-1]) == [(person, text) for person in people]


@pytest.mark.parametrize("text", ["June 5 is Sam's party", "hope to see Sam soon", "Mark the date for Sam's party"])
def test_a_name_that_is_only_a_word_does_not_take_the_line(folks, text):
    folks.add("June").add("Hope").add("Mark")
    assert saved(folks.say(f"remember {text}")) == [("Sam Nguyen", text)]


def test_a_save_about_my_mum_goes_to_whoever_is_linked_so(folks):
    folks.do("link me mum Mel")
    for words in ("my mum likes roses", "Mum likes roses"):
        assert saved(folks.say(f"remember {words}")) == [("Mel Okafor", "likes roses")]


@pytest.mark.parametrize(
    ("words", "left"), [("hide Mel 1", []), ("forget Mel 1", []), ("fix Mel 1 they wed", ["they wed"])]
)
def test_what_is_done_to_a_line_about_two_is_offered_for_its_twin(folks, words, left):
    folks.do("remember Mel and Sam are engaged", words, "yes")
    assert folks.lines("share Sam") == left


def test_a_change_with_no_name_asks_about_the_one_just_shown(folks):
    folks.do("remember Mel likes tea")
    assert labels(folks.say("change 1 to likes jam")) == ["Mel Okafor"]
    assert saved(folks.say("yes")) == [("Mel Okafor", "likes jam")]
    assert folks.say("forget Mel likes skiing").kind == "nothing"


def test_choosing_a_namesake_does_not_alter_the_sentence(folks):
    folks.add("Sam Whitfield")
    for text in ("Mel and Sam are engaged", "the key is with Sam"):
        folks.say(f"remember privately {text}")
        reply = folks.say("2")
        assert saved(reply)[-1] == ("Sam Whitfield", text)
        assert "private" in reply.text


def test_lines_that_differ_only_in_case_may_be_two_passwords(folks):
    folks.do("remember Mel wifi is aBc", "remember Mel wifi is abc", "remember Mel Wifi is abc.")
    assert folks.lines("Mel") == ["wifi is aBc", "wifi is abc"]


@pytest.mark.parametrize("words", ["remember when Mel's birthday is", "remember Mel’s birthday?"])
def test_a_question_after_remember_is_a_question(folks, words):
    folks.do("remember Mel birthday 14 March")
    assert folks.say(words).kind == "answer"


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("Mel got a new job at Monzo", "got a new job at Monzo"),
        ("mel's birthday is 3 May", "birthday is 3 May"),
        ("Priya moved to Leeds", "moved to Leeds"),
        ("send Mel the photos", "send Mel the photos"),
        ("book a table", "book a table"),
    ],
)
def test_words_with_no_save_word_are_only_offered(folks, words, text):
    assert folks.say(words).kind == "question"
    assert folks.changes() == 3
    assert texts(folks.say("yes")) == [text]


@pytest.mark.parametrize(
    "text",
    ["dog's name Juno", "dog’s name is Juno", "dog is Juno", "dog is called Juno", "dog Juno", "Dog is Juno, a lab"],
)
def test_naming_a_pet_links_it_in_the_same_change(folks, text):
    assert [(link.relation, link.other) for link in folks.say(f"remember Mel's {text}").links] == [("dog", "Juno")]
    folks.do("undo")
    assert "Juno" not in folks.names()


@pytest.mark.parametrize(
    "text",
    [
        "dog is sick",
        "dog is juno",
        "mum is Irish",
        "son is 5",
        "dog is OK",
        "cat is called after her gran",
        "dog's vet is Sue",
        "dad called back",
        "dad called Monday",
        "son called yesterday",
        "daughter's name is unknown",
        "baby's name is TBC",
    ],
)
def test_other_words_are_only_a_line(folks, text):
    reply = folks.say(f"remember Mel's {text}")
    assert (reply.kind, reply.links, len(folks.names())) == ("done", (), 3)


def test_a_card_with_details_is_linked_only_when_asked(folks):
    folks.add("Bella", "email bella@example.org").add("Rex")
    assert folks.say("remember Mel's dog is Rex").links[0].other == "Rex"
    for name in ("Bella", "Rex", "Will"):
        reply = folks.say(f"remember Sam's dog is {name}")
        assert (reply.links, labels(reply)[0].startswith(f"Link {name}")) == ((), True)


def test_a_link_follows_a_fix_only_while_the_name_stays(folks):
    folks.do("remember Mel dog is Juno", "fix Mel 1 has a dog, Juno")
    assert [link.other for link in folks.say("Mel").links] == ["Juno"]
    folks.do("fix Mel 1 dog is Milo")
    assert [link.other for link in folks.say("Mel").links] == ["Milo"]


@pytest.mark.parametrize(
    ("words", "link"),
    [
        ("link Mel best friend Sam", ("best friend", "Sam Nguyen")),
        ("link mel sister is ada okafor", ("sister", "ada okafor")),
        ("link Mel to Sam as her mentor", ("mentor", "Sam Nguyen")),
        ("link Mel's boss #3", ("boss", "Will Hartley")),
        ("link Mel friend me", ("friend", "Me")),
    ],
)
def test_link(folks, words, link):
    assert [(made.relation, made.other) for made in folks.say(words).links] == [link]


@pytest.mark.parametrize("words", ["link Mel dog Sam", "link Mel friend Sam Patel", "link Mel friend Sma"])
def test_a_doubtful_link_asks_and_can_make_a_card(folks, words):
    reply = folks.say(words)
    assert (reply.kind, labels(reply)[0]) == ("question", "Sam Nguyen")
    assert folks.say("2").links[0].other_id == 4


@pytest.mark.parametrize(
    ("words", "name", "lines"),
    [
        ("new person Lisa, allergic to nuts", "Lisa", ["allergic to nuts"]),
        ("Neuer Kontakt: Lisa Roth, allergisch gegen Nüsse", "Lisa Roth", ["allergisch gegen Nüsse"]),
        ("new person Lisa, the vet: likes tea", "Lisa, the vet", ["likes tea"]),
        ("new person Roth, Lisa", "Roth, Lisa", []),
    ],
)
def test_a_remark_after_a_new_name_is_a_line(folks, words, name, lines):
    assert [person.name for person in folks.do(words).people] == [name]
    assert folks.lines(f'"{name}"') == lines
