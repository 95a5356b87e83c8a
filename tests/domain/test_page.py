"""What the page shows, and the words that it is given to send back."""

import json
import re
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st
from myfolks.adapters.sources.files import ContactFile
from myfolks.domain.actions import commands as c
from myfolks.domain.actions.values import as_value, command_from
from myfolks.domain.model.errors import MyfolksError
from myfolks.domain.model.records import Visibility
from myfolks.domain.page import card, group, overview, review, today
from myfolks.domain.page import shown as shapes
from myfolks.domain.people.who import Found, Match, New, Several
from myfolks.domain.tidy.findings import Untidy
from support.command import ROOT, vcards
from support.folks import AT_PROMPT, HELP, IN_CHAT, Folks

TRICKY = [
    *("and Sam are engaged", "to say hello", "2", ": colon", "that's all?", "when is it?", "privately", "#2", '"Sam"'),
    *("- dash", ", comma", "’s dog", "page 2", "🙂", "...", "a\n\nb", "with Sam", "line 1", "this about Sam"),
]


class Fields(dict):
    __getattr__ = dict.__getitem__


def with_fields(value):
    """So that a view is read with dots, as the page reads it."""
    if isinstance(value, dict):
        return Fields({name: with_fields(item) for name, item in value.items()})
    return list(map(with_fields, value)) if isinstance(value, list) else value


def look(folks, view, *arguments):
    return with_fields(folks.container.browsing().look(lambda turn: view(turn, *arguments)))


def send(folks, words):
    return folks.container.browsing().say(words, None)


def search(folks, words):
    return look(folks, folks.container.browsing().search, words)


def shown(folks, person_id=1):
    return look(folks, card.shown_card, person_id, 1)


@given(
    st.one_of(st.sampled_from(TRICKY), st.text(st.characters(codec="utf-8"), max_size=20).map(str.strip).filter(bool))
)
def test_a_line_is_added_and_edited_exactly_as_typed_and_on_that_card_alone(text):
    folks = Folks().add("Mel", "first words").add("Sam")
    send(folks, shown(folks).say["add"] + text)
    send(folks, shown(folks).lines[0].fix + text)
    send(folks, shown(folks, 2).say["add_privately"] + text)
    assert [line.text for line in shown(folks).lines] == [text, text]
    assert [(line.text, line.visibility) for line in shown(folks, 2).lines] == [(text, "private")]


@pytest.mark.parametrize("name", ["and Sam", "to Sam", "With Love", "C++", "ليلى"])
def test_a_tag_is_added_and_removed_by_its_words(folks, name):
    folks.add("Mel").add("Sam")
    send(folks, shown(folks).say["tag"] + name)
    assert ([tag.text for tag in shown(folks).tags], shown(folks, 2).tags) == ([name], [])
    send(folks, shown(folks).tags[0].remove)
    assert shown(folks).tags == []


def test_every_action_on_a_line_works_and_is_refused_once_the_card_has_changed():
    for place in range(4):
        folks = Folks().add("Mel", "likes tea")
        words = shown(folks).lines[0].actions[place].say
        assert [send(folks, words).kind for _ in range(2)] == ["done", "error"]


def test_typing_changes_nothing_and_leaves_an_open_question_open(folks):
    folks.add("Sam Lee", "likes tea").add("Sam Park").add("Mel Jones", "is vegan").add("Divya", "x")
    send(folks, "remember Sam plays chess")
    before = folks.changes()
    for example in (example for verb in HELP.values() for example in verb.examples):
        for length in range(len(example) + 1):
            found = search(folks, example[:length])
            assert found.reply is None or found.reply.kind != "done"
    assert folks.changes() == before
    assert send(folks, "2").lines[0].person == "Sam Park"


def test_typing_shows_names_by_their_start_then_answers_and_what_would_be_saved(folks):
    folks.add("Divya Sharma", "is vegan").add("Undo Sharp")
    assert ([one.name for one in search(folks, "shar").people], search(folks, "shar").reply) == (
        ["Divya Sharma", "Undo Sharp"],
        None,
    )
    assert search(folks, "who is vegan").reply.lines[0].text == "is vegan"
    assert "Press Enter to save" in search(folks, "remember Divya likes tea").reply.text
    assert "Takes back" in search(folks, "undo").reply.text


def test_a_question_that_starts_with_a_name_is_answered(folks):
    folks.add("Mel", "is vegan")
    assert search(folks, "Mel diet").reply.kind == "answer"


def test_people_come_in_order_a_page_at_a_time_and_show_only_ordinary_lines(folks):
    folks.add("Zoë", "likes jam", "mobile 07700 900123").do(
        "hide Zoë 1", *(f"new person Ann N{n:02}" for n in range(61))
    )
    folks.do("tag Zoë Book Club", "tag #5 book club", "tag #6 book")
    first, second = (look(folks, overview.people_page, "", offset) for offset in (0, 60))
    assert (first.total, len(first.people)) == (62, 60)
    assert [(one.name, one.about) for one in second.people] == [("Ann N60", ""), ("Zoë", "mobile 07700 900123")]
    assert [one.id for one in look(folks, overview.people_page, "book club", 0).people] == [5, 1]
    assert [(tag.name, tag.count) for tag in look(folks, overview.tags)] == [("Book Club", 2), ("book", 1)]


def test_the_coming_birthdays_are_the_nearest(folks):
    for day in range(31, 1, -3):
        folks.add(f"Ann N{day}", f"birthday {day} March")
    assert [one.day for one in look(folks, overview.coming)] == [4, 7, 10, 13, 16, 19, 22, 25]


def test_each_plan_of_one_line_is_among_what_is_coming(folks):
    folks.add("Ann", "dentist 6 March and optician 28 March")
    assert [one.day for one in look(folks, today.today).coming["items"]] == [6, 28]


def test_what_is_coming_says_that_a_later_line_may_change_it(folks):
    folks.add("Ann", "dad's birthday is 6 March", "father passed away").add("Bo", "dad's birthday is 7 March")
    notes = [one.note for one in look(folks, today.today).coming["items"]]
    assert [note.endswith("; a later line may change this") for note in notes] == [True, False]


def test_the_map_reads_a_link_from_both_ends(folks):
    folks.add("Mel").do(*(f"link Mel {words}" for words in ("mum Asha", "wife Bea", "dog Juno", "boss Cy")))
    assert [one.place for one in shown(folks).family] == ["above", "beside", "below", "apart"]
    assert [(one.place, one.relation) for one in shown(folks, 2).family] == [("below", "child")]
    send(folks, shown(folks, 2).family[0].unlink)
    assert len(shown(folks).family) == 3


def test_a_button_takes_away_only_its_own_link_or_tag(folks, tmp_path):
    book = vcards(tmp_path / "book.vcf", "FN:Mel\nCATEGORIES:choir\\, old,choir")
    folks.container.importing().run([ContactFile(book)], AT_PROMPT)
    folks.do("link Mel sister Ada", "link Mel to Ada as from school")
    send(folks, shown(folks).family[1].unlink)
    send(folks, shown(folks).tags[0].remove)
    assert [one.relation for one in shown(folks).family] == ["sister"]
    assert [tag.text for tag in shown(folks).tags] == ["choir"]


def test_the_timeline_is_newest_first_and_can_bring_a_line_back(folks):
    folks.add("Mel", "likes tea")
    for words in ("fix Mel 1 likes jam", "forget Mel 1"):
        folks.clock.advance(days=1)
        folks.do(words)
    history = shown(folks).history
    assert [(one.what, one.text) for one in history] == [
        ("Forgotten", "likes jam"),
        ("Edited", "“likes tea” became “likes jam”"),
        ("Saved", "likes tea"),
    ]
    send(folks, history[0].action.say)
    assert folks.lines("Mel") == ["likes jam"]


def test_undo_is_for_one_change_alone_and_not_once_its_line_was_touched(folks):
    folks.add("Mel")
    first, second = (send(folks, f"remember Mel likes {thing}").extra["change"] for thing in ("tea", "jam"))
    folks.say("fix Mel 2 likes honey", IN_CHAT)
    assert [send(folks, f"undo {change}").kind for change in (second, first)] == ["error", "done"]
    assert folks.lines("Mel") == ["likes honey"]
    assert "Telegram" in look(folks, overview.steps, 1).changes[1].when


def test_a_glimpse_says_that_it_is_one_and_enter_finds_everything(folks):
    folks.add("Mel", "is vegan")
    for number in range(45):
        folks.add(f"Ann N{number}", "is not vegan", "plays chess")
    glimpse, cut_short = (search(folks, words).reply for words in ("who plays chess", "who is vegan"))
    assert (len(glimpse.people), "only the start" in glimpse.text, glimpse.choices) == (6, True, ())
    assert cut_short.text == "Press Enter to look through everyone."
    assert [one.name for one in send(folks, "who is vegan").people] == ["Mel"]


def test_a_page_of_answers_has_every_line_of_each_person_on_it(folks):
    folks.add("Mel", "is allergic to walnuts")
    for number in range(40):
        folks.add(f"Ann N{number}", "is allergic to dust")
    folks.do("remember Mel is allergic to sesame")
    first = send(folks, "who is allergic")
    assert [line.text for line in first.lines[:2]] == ["is allergic to sesame", "is allergic to walnuts"]
    assert len({one.id for reply in (first, send(folks, first.choices[0].say)) for one in reply.people}) == 41


def test_tidy_comes_in_pages_and_falls_back_on_what_is_left(folks):
    assert look(folks, review.tidy_page, None, 1).findings == []
    folks.do(*(f"new person Sam Lee{number}" for number in range(review.FINDINGS_ON_A_PAGE + 1)))
    first, last = (look(folks, review.tidy_page, Untidy.JOBS, page) for page in (1, 9))
    assert (first.kind, first.has_more, len(first.findings)) == (None, True, review.FINDINGS_ON_A_PAGE)
    assert (last.page, last.has_more, len(last.findings)) == (2, False, 1)


def test_a_fix_that_is_only_typed_is_not_shown_as_done(folks):
    folks.add("Sam Lee", "hums")
    assert "until you press Enter" in search(folks, "tidy forget #1 1").reply.text


def test_saving_all_shown_saves_no_other_proposal(folks):
    folks.add("Mel Park")
    said = [f"Mel Park lives at {number} Oak Street." for number in range(1, review.MOST_PROPOSALS + 3)]
    assert sum(folks.container.proposing().capture([text]) for text in said) == len(said)
    shown = look(folks, review.review_at, 0)
    send(folks, shown.for_all_shown[0].say)
    assert folks.lines("Mel") == [one.text for one in shown.proposals] == said[:-2]
    assert look(folks, review.count_waiting) == 2


def test_a_change_comes_with_the_button_that_takes_it_back(folks):
    undo = send(folks, "new person Mel").to_dict()["undo"]
    redo = send(folks, undo["say"]).to_dict()["undo"]
    assert (undo["label"], redo["label"]) == ("Undo", "Redo")
    assert "undo" not in folks.say(redo["say"]).to_dict()
    assert shown(folks).name == "Mel"


def test_the_page_is_given_the_words_for_a_new_card_and_for_a_link(folks):
    say = look(folks, folks.container.browsing().overview).say
    send(folks, say["new_person"].format(name="Mel likes tea"))
    send(folks, shown(folks).say["link"].format(name="Ada", relation="my sister"))
    assert (shown(folks).name, shown(folks).lines) == ("Mel likes tea", [])
    assert [(one.name, one.relation) for one in shown(folks).family] == [("Ada", "sister")]
    assert [(one.what, one.text) for one in shown(folks).history] == [("Linked", "Ada as Mel likes tea’s sister")]


def test_an_alias_and_a_new_name_are_only_what_was_typed(folks):
    folks.add("Mel")
    send(folks, shown(folks).say["alias"] + "Melly")
    send(folks, shown(folks).say["rename"] + "Mel Park")
    assert (shown(folks).name, [alias.text for alias in shown(folks).aliases]) == ("Mel Park", ["Melly"])


def test_every_choice_survives_the_way_to_the_page_and_back():
    who = Found(1, 7)
    commands = (
        c.Save((c.Part(New("Dr: Who"), "hums", (who, "son")),), is_private=True),
        c.Page(c.Ask("who hums?", (who,)), 2),
        c.ThenTidy(c.SetVisibility(Several("Tom", Match.EXACT, (1, 2)), (3,), Visibility.HIDDEN)),
        c.SaveProposals((range(1, 4),)),
    )
    assert tuple(command_from(json.loads(json.dumps(as_value(one)))) for one in commands) == commands


@pytest.mark.parametrize(
    "value",
    [
        {},
        {"is": "Found", "person_id": 1},
        {"is": "Undo", "number": "1"},
        {"is": "Undo", "number": -1},
        {"is": "Undo", "numbers": 1},
        {"is": "AddPerson"},
        {"is": "Forget", "who": {"is": "Undo"}},
        {"is": ["Undo"]},
    ],
)
def test_a_value_that_is_no_command_is_refused(value):
    with pytest.raises(MyfolksError, match="not a command"):
        command_from(value)


@pytest.mark.parametrize(
    "value",
    [
        {"is": "Save", "parts": []},
        {"is": "Tag", "people": [{"is": "Found", "person_id": 1}], "tags": []},
        {"is": "Tag", "people": [{"is": "Found", "person_id": 1}], "tags": [" "]},
        {"is": "Tag", "people": [], "tags": ["a"]},
        {
            "is": "AddLink",
            "who": {"is": "Found", "person_id": 1},
            "relation": " ",
            "other": {"is": "New", "name": "Al"},
        },
        {"is": "OnACard", "who": {"is": "Me"}},
    ],
)
def test_a_command_with_nothing_in_it_changes_nothing(folks, value):
    folks.add("Mel")
    assert (folks.container.browsing().act(value, None, "").kind, folks.changes()) == ("error", 1)


def test_the_table_of_diets_has_what_was_written_on_another_card(folks):
    folks.add("Jo Webb", "partner Sam is lactose intolerant").add("Sam Webb").do(
        "link Jo partner Sam", "tag Sam dinner"
    )
    (row,) = look(folks, partial(group.table, shows_private=False), (), "dinner", group.Column.FOOD)["rows"]
    assert [(line["text"], line["details"][0]) for line in row["lines"]] == [
        ("partner Sam is lactose intolerant", "on the card of Jo Webb")
    ]


def test_each_view_has_the_fields_that_the_page_reads():
    declared = (ROOT / "page/src/types.ts").read_text()
    read = {
        name: set(re.findall(r"^  (\w+)\??:", fields, re.MULTILINE))
        for name, fields in re.findall(r"interface (\w+)[^{]*\{(.*?)\n\}", declared, re.DOTALL)
        if hasattr(shapes, name)
    }
    assert len(read) > 15
    assert {name: fields - set(getattr(shapes, name).__annotations__) for name, fields in read.items()} == {
        name: set() for name in read
    }
