"""A caller who is limited to tags is answered exactly as if nobody else were in the notebook."""

import pytest
from myfolks.domain.chats.admission import Share, Visit, caller_for, read_settings
from myfolks.domain.model.access import Caller, Chat, Role, Sender, agent
from support.folks import Folks

CLIENT = agent("choir", may_add=True, tags=("Book-Club", "choir"), relays_the_owner=True)
SHARED = Caller(Role.ADDER, "telegram", "telegram:3", tags=("book club", "choir"))
WORDS = [
    *("Sam", "Sam Lee", "Sam Lee allergy", "Sam allergy", "Lee", "Ida", "Ida Lund birthday", "Idaa", "#3", "me", "Mum"),
    *(
        "my mum's birthday",
        "Mel's sister",
        "Mel's sister's birthday",
        "who is allergic to eggs?",
        "whose sister is Ida?",
    ),
    *("07700 900123", "birthdays", "eggs", "Mel and Ida allergies", "Mel", "who has a sister?"),
]


def notebook(*, with_others):
    folks = Folks().add("Mel Okafor", "is allergic to eggs").add("Sam Park", "is allergic to figs")
    folks.do("tag Mel book club", "tag Sam choir")
    if with_others:
        folks.add("Sam Lee", "is allergic to eggs").add("Ida Lund", "birthday 9 March", "mobile 07700 900123")
        folks.do("tag Ida family", "link Mel sister Ida", "link me mum Ida", "remember I am allergic to eggs")
    return folks


@pytest.fixture(scope="module")
def both():
    return notebook(with_others=True), notebook(with_others=False)


@pytest.mark.parametrize("words", WORDS)
def test_the_others_make_no_difference_to_a_reading(both, words):
    def readings(folks):
        agents = folks.container.agents()
        calls = [("recall", {"question": words}), ("search", {"words": words}), ("facts_about", {"person": words})]
        results = [agents.call(*one, CLIENT) for one in (*calls, ("upcoming", {}), ("stats", {}))]
        return [*results, agents.background(words, CLIENT), agents.index(CLIENT), folks.say(words, SHARED).to_dict()]

    assert readings(both[0]) == readings(both[1])


@pytest.mark.parametrize("name", ["Ida Lund", "Sam Lee", "Tom Becker", "me"])
def test_nobody_else_is_saved_to_and_no_card_is_started(both, name):
    def attempts(folks):
        before, arguments = folks.changes(), {"person": name, "text": "rows", "is_new": True}
        results = (
            folks.container.agents().call("remember", arguments, CLIENT),
            folks.say(f"remember {name} rows", SHARED),
        )
        assert folks.changes() == before
        return results

    assert attempts(both[0]) == attempts(both[1])


def test_a_tagged_person_is_saved_to_until_the_tag_is_taken_away():
    folks = notebook(with_others=True)
    assert folks.say("remember Sam rows", SHARED).lines[0].author == "telegram:3"
    assert folks.lines("Sam Park") == ["is allergic to figs", "rows"]
    folks.do("untag Sam Park choir")
    assert folks.say("Sam", SHARED).kind == "nothing"


@pytest.mark.parametrize(
    ("second", "tags", "problems"), [("Choir:work", ("choir",), 0), ("work", ("club", "choir"), 1)]
)
def test_two_entries_with_tags_give_the_common_ones_or_say_that_there_are_none(second, tags, problems):
    settings = read_settings({"shared_people": f"telegram:3:read:club:choir, telegram:3:read:{second}"})
    assert (settings.shared[Sender("telegram", "3")].tags, len(settings.problems)) == (tags, problems)


def test_the_setting_limits_a_shared_person_and_a_second_entry_never_widens_it():
    settings = read_settings({"shared_people": "telegram:3:add:book-club:choir, telegram:3:add, telegram:4:read:"})
    assert settings.shared == {Sender("telegram", "3"): Share(Role.ADDER, ("book-club", "choir"))}
    assert len(settings.problems) == 1
    visit = Visit(Chat("telegram", "3", "3"), is_private=True, is_the_only_one=False, shared=settings.shared)
    assert caller_for(visit, [], "").tags == ("book-club", "choir")


@pytest.mark.parametrize(
    ("value", "is_on", "problems"),
    [(True, True, 0), ("true", True, 0), ("off", False, 0), (None, False, 0), ("maybe", False, 1)],
)
def test_a_switch_is_off_unless_it_is_plainly_on(value, is_on, problems):
    settings = read_settings({"ai_tool": value})
    assert (settings.ai_tool, settings.capture, len(settings.problems)) == (is_on, False, problems)
