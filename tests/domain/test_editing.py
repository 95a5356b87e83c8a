"""Edits that are incomplete, needless, or said in a less usual way."""

import pytest
from myfolks.adapters.sources.files import ContactFile
from support.command import vcards
from support.folks import AT_PROMPT, labels, texts


@pytest.fixture
def folks(folks):
    return folks.add("Mel Okafor", "likes tea", "likes jam", "sister is Ada").add("Sam Lee", "plays chess")


@pytest.mark.parametrize(
    ("words", "kind", "told"),
    [
        ("forget 2", "error", "needs a name"),
        ("replace Mel", "error", "“replace NAME 2”"),
        ("replace Mel 1 with 1", "error", "one other line"),
        ("replace Mel 1 with 2 and 3", "error", "one other line"),
        ("replace Mel 1 with", "error", "what takes its place"),
        ("replace Mel 1 and 2 with likes figs", "error", "one line at a time"),
        ("private Mel", "error", "Give the line’s number"),
        ("link Mel to Sam", "error", "A link needs two names"),
        ("link Mel to Sam as her", "error", "A link needs two names"),
        ("link Mel the Sam", "error", "A link needs two names"),
        ("merge Mel", "error", "needs two names"),
        ("merge Mel and Sam Lee for now", "error", "more words after “Sam Lee”"),
        ("move Mel to Sam", "error", "Give the line’s number"),
        ("move Mel 1 to Mel", "error", "on Mel Okafor’s card already"),
        ("tag Mel", "error", "then a tag"),
        ("keep both #1 and #1", "error", "one card twice"),
        ("tidy link #1 to #3", "error", "needs a line’s number"),
        ("tidy link #1 1 to #3", "error", "names nobody to link"),
        ("erase proposal 7", "error", "no proposal 7"),
        ("erase Mel 1" + " " * 16_000, "error", "16,000"),
        ("new person " + "A" * 201, "error", "200"),
        ("new person Kit\nWu", "error", "one line"),
        ("erase Mel: passport", "nothing", "“history Mel"),
        ("fix Mel 1", "card", "its new words"),
        ("fix Mel 1 likes tea", "done", "says that already"),
        ("rename Mel to Mel Okafor", "done", "the name already"),
        ("alias Mel as Mel Okafor", "done", "means Mel Okafor"),
        ("link Mel sister Ada", "done", "Already linked"),
        ("tidy link #1 3 to #3", "done", "Already linked"),
        ("bring back Mel", "done", "here already"),
    ],
    ids=lambda value: value[:32].strip(),
)
def test_nothing_changes_and_the_reply_says_why(folks, words, kind, told):
    folks.say("help")
    before, reply = folks.changes(), folks.say(words)
    assert (reply.kind, folks.changes()) == (kind, before), reply.text
    assert told in reply.text


def test_merging_into_someone_keeps_their_name(folks):
    folks.do("merge Mel into Sam")
    assert folks.names() == ["Ada", "Sam Lee"]
    assert folks.lines("Sam") == ["plays chess", "likes tea", "likes jam", "sister is Ada"]


def test_replacing_a_line_with_words_keeps_its_number(folks):
    folks.do("replace Mel 1 with likes coffee")
    assert folks.lines("Mel") == ["likes coffee", "likes jam", "sister is Ada"]


def test_a_fix_that_is_like_no_line_is_offered_as_a_new_one(folks):
    assert labels(folks.say("fix Sam: wifi password is x9")) == ["Save it as a new line"]
    folks.do("1")
    assert folks.lines("Sam") == ["plays chess", "wifi password is x9"]


def test_a_link_is_undone_by_its_relation_alone(folks):
    folks.do("link Mel friend Sam", "unlink Mel sister")
    assert [link.relation for link in folks.say("Mel").links] == ["friend"]


def relations(folks, name):
    return [(link.relation, link.other) for link in folks.say(name).links]


def bring_in(folks, tmp_path, *contacts):
    folks.container.importing().run([ContactFile(vcards(tmp_path / "book.vcf", *contacts))], AT_PROMPT)


def test_a_relation_alone_means_the_persons_own_before_the_one_that_they_are(folks):
    folks.do("link Sam sister Mel", "unlink Mel sister")
    assert relations(folks, "Mel") == [("sister", "Mel Okafor")]


@pytest.mark.parametrize("relation", ["colleague", "chess rival"])
def test_of_two_links_between_two_people_only_the_one_named_goes(folks, relation):
    folks.do(f"link Mel {relation} Ada", f"unlink Mel {relation} Ada")
    assert relations(folks, "Mel") == [("sister", "Ada")]


def test_a_fix_of_the_relation_mends_the_link(folks):
    folks.do("fix Mel 3 cousin is Ada")
    assert relations(folks, "Mel") == [("cousin", "Ada")]


def test_a_fix_keeps_the_link_to_someone_who_has_another_name_now(folks, tmp_path):
    folks.do("rename Ada to Grace Obi", "fix Mel 3 sister is Ada, in Leeds")
    assert relations(folks, "Mel") == [("sister", "Grace Obi")]
    bring_in(folks, tmp_path, "FN:🌻")
    folks.do("merge #4 and #2", "fix Mel 3 sister is Ada, in York")
    assert relations(folks, "Mel") == [("sister", "🌻")]


def test_only_a_sentence_about_several_people_is_offered_for_the_others(folks, tmp_path):
    bring_in(folks, tmp_path, "FN:Kit Wu\nORG:Acme", "FN:Lou Ray\nORG:Acme")
    assert labels(folks.do("forget Kit 1")) == []
    folks.do("remember Kit and Lou are engaged")
    assert labels(folks.do("forget Kit 2")) == ["Do the same to this line on Lou Ray’s card"]


def test_lines_are_shared_by_number_whoever_they_are_for(folks):
    folks.do("remember Mel has 2 cats")
    assert folks.lines("share Mel 2 with Sam") == ["likes jam"]


def test_the_owners_former_name_still_finds_their_card(folks):
    folks.do("remember my shoe size is 6", "rename me to Kit Wu")
    assert "(#4; formerly Kit Wu)" in folks.do("rename me to Lou Ray").text
    assert folks.lines("Kit Wu") == ["shoe size is 6"]


def test_words_with_no_letter_are_like_only_the_lines_that_hold_them(folks):
    assert folks.say("erase Sam 🌻").kind == "nothing"
    folks.do("remember Sam grows 🌻")
    assert folks.lines("erase Sam 🌻") == ["grows 🌻"]


def test_naming_someone_who_was_forgotten_starts_no_second_card(folks):
    folks.say("forget Ada")
    folks.do("yes", "remember Sam daughter is Ada")
    assert folks.names() == ["Mel Okafor", "Sam Lee"]


def test_erasing_asks_which_of_several_lines(folks):
    assert labels(folks.say("erase Mel likes")) == ["“likes tea”", "“likes jam”"]
    assert texts(folks.say("2")) == ["likes jam"]
    folks.do("yes")
    assert sorted(folks.lines("history Mel")) == ["likes tea", "sister is Ada"]


def test_erasing_asks_which_of_two_forgotten_namesakes(folks):
    folks.do("new person Kit Wu", "new person Kit Wu")
    for card in ("#4", "#5"):
        folks.do(folks.say(f"forget {card}").choices[0].say)
    assert labels(folks.say("erase Kit Wu")) == ["Kit Wu (#4)", "Kit Wu (#5)"]
    folks.say("2")
    folks.do("yes", "bring back Kit Wu")
    assert [person.id for person in folks.say("Kit Wu").people] == [4]


@pytest.mark.parametrize(
    ("words", "cards"),
    [
        ("remember Mel and I went to Rome", ["Me", "Mel Okafor"]),
        ("remember me and Sam went to Rome", ["Me", "Sam Lee"]),
        ("remember my mum is called Asha", ["Me"]),
    ],
)
def test_whose_card_a_save_about_the_owner_goes_on(folks, words, cards):
    assert sorted(line.person for line in folks.do(words).lines) == cards


def test_a_fix_that_is_asked_for_privately_is_private(folks):
    folks.add("Kit", "likes tea")
    assert "; private" in folks.do("privately fix Kit 1 has epilepsy").text


def test_unlinking_by_a_relation_that_two_have_asks_which(folks):
    folks.do("new person Kit Ray", "link Kit dog Rex", "link Kit dog Juno")
    assert folks.say("unlink Kit dog").text.startswith("Which dog do you mean?")
    assert [link.other for link in folks.do("2").links] == ["Juno"]


def test_a_picked_choice_is_carried_out_without_being_parsed(folks, mocker):
    folks.add("Kit Ray", "likes tea").say("erase Kit 1")
    mocker.patch("myfolks.domain.conversation.dialogue.parse", side_effect=AssertionError)
    assert folks.do("erase").text.startswith("Erased 1 line")


def test_a_slip_whose_mended_words_are_refused_says_how_it_was_read(folks):
    reply = folks.add("Kit Ray", "likes tea").say("replcae Kit")
    assert (reply.kind, reply.text.splitlines()[-1]) == ("error", "That was read as “replace”.")


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("rename Mel to Mel Park please", "Mel Park (#1;"),
        ("tag Mel family thanks", "tagged family)"),
        ("new person Priya please", "Priya (#"),
    ],
)
def test_a_courtesy_is_no_part_of_a_name_or_a_tag(folks, words, shown):
    assert shown in folks.do(words).text


@pytest.mark.parametrize(
    "words",
    [
        "tag Mel family and Sam work",
        "rename Mel's cat to Tibbs",
        "link Mel kids Ann and Bob",
        "alias Mel as Melly not Mell",
        "rename Mel to Mel Park, she got married",
    ],
)
def test_words_that_may_be_several_names_change_nothing(folks, words):
    before, reply = folks.changes(), folks.say(words)
    assert (reply.kind, "in quotes" in reply.text, folks.changes()) == ("error", True, before)


@pytest.mark.parametrize("words", ["it's Ida not Ada", "Ida not Ada", "Ada to Ida"])
def test_a_fix_that_may_swap_one_word_asks_what_the_line_should_say(folks, words):
    assert [choice.say.partition(": ")[2] for choice in folks.say(f"fix Mel 3 {words}").choices] == [
        "sister is Ida",
        words,
    ]
    assert folks.lines(f"fix Mel 3: {words}") == [words]


@pytest.mark.parametrize("words", ["likes coffee not tea", "likes to swim"])
def test_a_fix_that_is_a_whole_line_asks_nothing(folks, words):
    assert folks.lines(f"fix Mel 1 {words}") == [words]


def test_my_relation_is_mine_whoever_is_named_first(folks):
    folks.do("link Sam to me as my boss")
    assert "boss: Sam Lee" in folks.say("who is my boss?").text


def test_a_new_persons_line_keeps_its_last_word(folks):
    assert folks.lines("new person Al Ng is vegan too") == ["is vegan too"]
