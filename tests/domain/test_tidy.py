"""`tidy`: what it finds, what it leaves alone, and that each fix can be taken back."""

from dataclasses import replace

import pytest
from myfolks.adapters.sources.files import ContactFile
from myfolks.domain.imports.soundness import check
from myfolks.domain.model.access import Caller, Role, hosts_agent
from myfolks.domain.reading.clauses import Walk
from myfolks.domain.tidy.duplicates import Conflicts
from support import exports
from support.command import vcards
from support.folks import AT_PROMPT, IN_CHAT, OWNER, Folks, labels, texts

PAGED = replace(AT_PROMPT, page_size=10)


def cards(folks, *people):
    """Each is a name and its lines. Gives the card numbers from 1."""
    for name, *lines in people:
        number = folks.do(f"new person {name}").people[0].id
        for line in lines:
            folks.do(f"remember #{number}: {line}")


def found(folks, caller=OWNER):
    return {kind: count for kind, count in folks.say("tidy", caller).counts.items() if count}


def offer(folks, opening, caller=OWNER):
    return next((one.say for one in folks.say("tidy", caller).choices if one.label.startswith(opening)), None)


def archive(folks):
    with folks.container.store().unit() as unit:
        return unit.notebook.archive()


def bring_in(folks, tmp_path, *contacts):
    folks.container.importing().run([ContactFile(vcards(tmp_path / "book.vcf", *contacts))], AT_PROMPT)


@pytest.fixture
def untidy(folks):
    cards(
        folks,
        ("Sam Lee", "likes tea"),
        ("Sam Lee", "plays chess"),
        ("Mel Park", "is vegan", "lives in Leeds", "lives in York", "works at Monzo", "works at Wise"),
        ("Ada Obi", "keeps bees", "keeps hens", "mobile 07700 900123"),
        ("Tom Hart",),
        ("Zed Ash", "hums"),
    )
    folks.do("fix #4 2: Keeps  bees.", "fix #6 1: sister is Ada Obi")
    return folks


def test_it_counts_each_kind_and_changes_nothing(untidy):
    before, reply = untidy.changes(), untidy.say("tidy")
    assert (reply.kind, untidy.changes()) == ("list", before)
    assert reply.counts == dict.fromkeys(("duplicates", "repeats", "addresses", "jobs", "links", "empty"), 1)
    assert untidy.say("Tidy up empty cards.").counts == {"empty": 1}
    assert untidy.say("tidy Mel").kind == "error"


def test_every_fix_mends_one_finding_and_one_undo_takes_it_back(untidy):
    before, choices = archive(untidy).records, untidy.say("tidy").choices
    assert {choice.label.split()[0] for choice in choices} == {"Merge", "Keep", "Forget", "Replace", "Link", "Leave"}
    for choice in choices:
        assert labels(untidy.do(offer(untidy, choice.label))) == ["Go on tidying"]
        assert sum(untidy.say("yes").counts.values()) == 5, choice.label
        untidy.do("undo")
        assert archive(untidy).records == before, choice.label
    check(archive(untidy))


def leave_all(folks):
    while say := offer(folks, "Leave"):
        folks.do(say)
    assert found(folks).keys().isdisjoint({"addresses", "jobs", "links"})


@pytest.mark.parametrize(
    ("since", "listed_again"),
    [
        ("remember Mel hums", set()),
        ("merge Tom and Mel", set()),
        ("move Zed 1 to Tom", set()),
        ("remember Mel lives in Hull", {"addresses"}),
        ("fix Mel 5 works at Revolut", {"jobs"}),
        ("fix Zed 1 cousin is Ada Obi", {"links"}),
    ],
)
def test_what_was_left_is_listed_again_only_once_its_lines_differ(untidy, since, listed_again):
    untidy.do("new person Ada Obi")  # so that a fix links nobody unasked
    leave_all(untidy)
    untidy.do(since)
    assert found(untidy).keys() & {"addresses", "jobs", "links"} == listed_again


def test_keeping_both_lines_leaves_them_once(untidy):
    before = untidy.changes()
    untidy.do("keep both Mel 3 and 2", "tidy leave Mel 2 3")
    assert ("addresses" in found(untidy), untidy.changes()) == (False, before + 1)
    assert "left lines about Mel Park as they are" in untidy.do("undo").text
    assert untidy.say("tidy leave Mel").kind == "error"


def test_what_was_left_comes_back_from_an_export_and_goes_with_an_erase(untidy, tmp_path):
    leave_all(untidy)
    fresh = Folks()
    exports.bring_in(fresh, exports.export(untidy, tmp_path / "all.json"))
    assert found(fresh) == found(untidy)
    for name in ("Mel", "Zed"):
        fresh.do(fresh.say(f"erase {name}").choices[0].say)
    assert "Origin(" not in repr(archive(fresh))
    check(archive(fresh))


def test_a_fix_is_refused_once_its_card_has_changed(untidy):
    choices = [choice for choice in untidy.say("tidy").choices if not choice.label.startswith("Keep")]
    untidy.do(*(f"remember #{number}: sings" for number in range(2, 7)))
    before = untidy.changes()
    assert {untidy.say(choice.say).kind for choice in choices} == {"error"}
    assert untidy.changes() == before


@pytest.mark.parametrize(
    ("one", "other", "why"),
    [
        ("birthday 3 May", "birthday 4 May", "birthdays"),
        ("born 3 May 1960", "born 3 May 1990", "years of birth"),
        ("mobile 07700 900111", "mobile 07700 900222", "phones"),
        ("email a@example.org", "email b@example.org", "emails"),
        ("lives in Leeds", "home address 4 Oak St, York", "addresses"),
        ("works at Monzo", "works at Wise", "employers"),
        ("is a nurse", "is a plumber", "jobs"),
        ("dog is called Juno", "dog is called Rex", "links"),
        ("birthday 3 May", "born 3 May 1990", None),
        ("mobile 07700 900111", "phone +44 7700 900111", None),
        ("mobile 07700 900111", "email b@example.org", None),
        ("lives in Leeds", "moved to Leeds", None),
        ("used to live in Leeds", "lives in York", None),
        ("works at Monzo", "job title Engineer", None),
    ],
)
def test_merge_all_leaves_out_cards_that_conflict(folks, one, other, why):
    cards(folks, ("Sam Lee", one), ("sam lee", other))
    assert (offer(folks, "Merge all") is None) == bool(why)
    assert (f"different {why}" if why else "no conflict") in folks.say("tidy").text


@pytest.mark.parametrize("words", ["link #1 son #2", "keep both #1 and #2"])
def test_those_known_to_be_two_are_no_duplicates(folks, words):
    cards(folks, ("Sam Lee", "hums"), ("Sam Lee", "sings"))
    folks.do(words)
    assert found(folks) == {}
    cards(folks, ("Sam Lee", "drums"))
    assert found(folks) == {"duplicates": 1}
    assert offer(folks, "Merge all") is None


def test_a_pet_is_not_merged_into_a_namesake(folks):
    cards(folks, ("Mel Park", "dog is called Max"), ("Max", "fixed the boiler"))
    assert found(folks) == {"duplicates": 1}
    assert offer(folks, "Merge all") is None


def test_among_several_people_of_one_name_only_a_shared_phone_joins_cards(folks):
    cards(folks, *(("Sam Lee", f"mobile 07700 90011{end}") for end in "121"), ("Sam Lee", "hums"))
    folks.do(offer(folks, "Merge all"))
    assert [person.id for person in folks.say("people").people] == [1, 2, 4]


@pytest.fixture
def twice(folks):
    sams, mels = [("Sam Lee", "likes tea"), ("Sam Lee", "hums"), ("Sam Lee", "hums")], [("Mel Park", "sings")] * 2
    cards(folks, *sams, *mels, ("Ada Obi", "drums"), ("Ada Obi",))
    folks.do("link #2 wife #5", "link #3 wife #5", "tag #3 quince club", "hide #1 1")
    return folks


def test_merge_all_is_one_change_that_carries_everything(twice):
    before, changes = archive(twice).records, twice.changes()
    twice.do(offer(twice, "Merge all", IN_CHAT))
    assert (twice.names(), twice.changes()) == (["Ada Obi", "Mel Park", "Sam Lee"], changes + 1)
    sam = twice.say("Sam")
    assert (texts(sam), [(link.person_id, link.other_id) for link in sam.links]) == (["likes tea", "hums"], [(1, 4)])
    assert "tagged quince club" in sam.text
    after = archive(twice).records
    assert "merged the duplicate cards of Sam Lee, Mel Park and Ada Obi" in twice.do("undo").text
    assert archive(twice).records == before
    twice.do("redo")
    assert archive(twice).records == after
    check(archive(twice))


@pytest.mark.parametrize(
    "since", ["new person Sam Lee", "remember #7: hums", "keep both #6 and #7", "rename #4 to Mel Obi"]
)
def test_merge_all_merges_nobody_who_was_not_named(twice, since):
    say = offer(twice, "Merge all")
    twice.do(since)
    before = twice.changes()
    assert [twice.say(words).kind for words in (say, "tidy merge all 3", "tidy merge all")] == [
        "error",
        "error",
        "list",
    ]
    assert twice.changes() == before


def test_merge_all_outlasts_changes_to_others_and_leaves_them_alone(twice):
    say = offer(twice, "Merge all")
    twice.do("new person Zed Ash", "new person Zed Ash", say)
    assert twice.names() == ["Ada Obi", "Mel Park", "Sam Lee", "Zed Ash", "Zed Ash"]


def test_each_erase_after_merge_all_finds_the_cards_that_went(twice):
    twice.do(offer(twice, "Merge all"))
    for name, traces in (("Sam Lee", ["hums", "quince"]), ("Ada Obi", []), ("Mel Park", ["sings"])):
        twice.do(f"rename {name} to Someone Else")
        twice.say("erase Someone Else")
        twice.do("yes")
        assert [trace for trace in (name, *traces) if trace in repr(archive(twice))] == []
        check(archive(twice))


def test_after_an_erase_the_rest_of_merge_all_can_be_undone(twice):
    change = twice.do(offer(twice, "Merge all")).extra["change"]
    twice.say("erase Sam")
    twice.do("yes", f"undo {change}")
    assert twice.names() == ["Ada Obi", "Ada Obi", "Mel Park", "Mel Park"]
    check(archive(twice))


def test_an_undone_merge_all_keeps_no_trace_of_someone_erased(twice):
    twice.do(offer(twice, "Merge all"), "undo")
    twice.say("erase #3")
    twice.do("yes")
    assert "quince" not in repr(archive(twice))
    check(archive(twice))


@pytest.mark.parametrize(
    "lines",
    [
        ["knows C++", "knows C#"],
        ["home address 4 Oak St", "work address 9 Mill Rd"],
        ["lives in Leeds", "son lives in York"],
        ["lived in Leeds until 2020", "lives in York"],
        ["works at Monzo", "job title Engineer"],
        ["home phone 0113 496 0000", "home phone 0113 496 0001"],
        ["dog is called Juno"],
    ],
)
def test_what_is_not_untidy(folks, lines):
    cards(folks, ("Mel Park", *lines))
    assert found(folks) == {}


def test_lines_of_different_scopes_stand_side_by_side_also_through_a_merge(folks):
    cards(folks, ("Mel Park",))
    for scope in ("home", "work"):
        call = {"person": "Mel Park", "text": "address 4 Oak St", "scope": scope}
        assert folks.container.agents().call("remember", call, hosts_agent())["kind"] == "done"
    assert found(folks) == {}
    cards(folks, ("Mel Park", "address 4 Oak St"))
    folks.do("merge #2 and #1")
    assert len(folks.lines("Mel")) == 3


def test_a_proposal_keeps_a_card_from_being_empty_and_follows_it_into_a_merge(folks):
    cards(folks, ("Mel Park", "hums"), ("Mel Okafor",))
    assert folks.container.proposing().capture(["Mel Okafor is allergic to walnuts."]) == 1
    assert found(folks) == {}
    folks.do("rename #2 to Mel Park")
    folks.do(offer(folks, "Merge all"), "save proposal 1")
    assert folks.lines("#1") == ["hums", "Mel Okafor is allergic to walnuts."]


def test_the_same_words_about_two_days_are_no_repeat(folks):
    cards(folks, ("Mel Park", "rang today", "hums"))
    folks.clock.advance(days=3)
    folks.do("fix Mel 2: Rang today")
    assert found(folks) == {}


def test_an_imported_relative_is_linked_to_the_card_of_that_name(folks, tmp_path):
    bring_in(folks, tmp_path, "FN:Mel Park\nX-SPOUSE:Sam Lee")
    bring_in(folks, tmp_path, "FN:Sam Lee\nTEL:07700 900111")
    folks.do(offer(folks, "Link Sam Lee as Mel Park’s spouse"))
    assert [(link.relation, link.other) for link in folks.say("Mel").links] == [("spouse", "Sam Lee")]
    assert found(folks) == {}


def test_a_name_that_nobody_has_gets_a_card(folks, tmp_path):
    bring_in(folks, tmp_path, "FN:Mel Park\nX-SPOUSE:Sam Lee")
    folks.do(offer(folks, "Link a new card for Sam Lee"))
    assert (folks.names(), found(folks)) == (["Mel Park", "Sam Lee"], {})


def test_a_private_line_gives_a_private_link_and_no_new_card(untidy):
    untidy.do("fix #6 1: sister is Ada")
    assert offer(untidy, "Link a new card")
    untidy.do("private #6 1")
    assert offer(untidy, "Link a new card") is None
    assert untidy.say("tidy link #6 1 to new person").kind == "error"
    untidy.do(offer(untidy, "Link Ada Obi"))
    assert [len(untidy.say("Zed Ash", who).links) for who in (OWNER, Caller(Role.READER, "test", "Kim"))] == [1, 0]


def test_hidden_lines_never_show_in_a_chat_but_still_hold_a_fix_back(untidy):
    untidy.do("remember #1: birthday 3 May", "remember #2: birthday 4 May", "remember #5: wants a watch")
    untidy.do("hide #2 2", "hide #3 3 5", "hide #4 1 2", "hide #5 1", "hide #6 1")
    assert found(untidy) == dict.fromkeys(("duplicates", "repeats", "addresses", "jobs", "links"), 1)
    assert found(untidy, IN_CHAT) == {"duplicates": 1}
    text = untidy.say("tidy", IN_CHAT).text
    assert [words for words in ("4 May", "different", "Merge all", "Tom") if words in text] == []


def test_a_chat_gets_pages_that_add_up_to_the_whole(untidy):
    pages = [untidy.say("tidy", IN_CHAT, PAGED)]
    while labels(pages[-1])[-1] == "Show more":
        pages.append(untidy.say(pages[-1].choices[-1].say, IN_CHAT, PAGED))
    assert len(pages) == 3
    assert [label for page in pages for label in labels(page) if label != "Show more"] == labels(untidy.say("tidy"))


def test_a_page_names_everyone_whom_merge_all_takes(folks, tmp_path):
    bring_in(folks, tmp_path, *(f"FN:Sam Lee{n}\nNOTE:{note}" for n in range(203) for note in ("hums", "sings")))
    reply = folks.say("tidy", IN_CHAT, PAGED)
    folks.do(reply.choices[0].say)
    names = folks.names()
    assert len(names) == 206
    assert {name for name in names if names.count(name) == 1} == {name for name in names if f"{name} (2" in reply.text}


def test_the_work_grows_in_step_with_the_namesakes(folks, tmp_path, mocker):
    bring_in(folks, tmp_path, *(f"FN:Sam Lee\nTEL:07700 900{n:03}\nNOTE:keeps bees" for n in range(200)))
    looks, readings = mocker.spy(Conflicts, "_facts_of"), mocker.spy(Walk, "run")
    assert found(folks) == {"duplicates": 199}
    assert 200 <= looks.call_count < 5 * 200
    assert readings.call_count == 0


def test_a_fix_that_asks_first_still_offers_to_go_on(untidy):
    assert untidy.say("tidy forget Tom").kind == "question"
    assert labels(untidy.do("yes")) == ["Go on tidying"]
