"""Nothing makes private or hidden words more visible, nor a name that only they hold."""

import pytest
from myfolks.domain.model.access import agent
from support.command import vcards
from support.exports import bring_in, export, selection_of
from support.folks import IN_CHAT, Folks, typed

AGENT = agent("reader", may_add=False)


@pytest.mark.parametrize(
    ("hidden", "field"),
    [
        ("lives at 1 Refuge Road", "ADR;TYPE=HOME:;;1 Refuge Rd;Leeds;;LS1 1AA;UK"),
        ("new address is 1 Refuge Rd, never tell her ex", "ADR:;;1 Refuge Rd;Leeds;;;"),
        ("address 1 Refuge Rd, Leeds", "NOTE:Send cards to 1 refuge rd leeds"),
        ("burner 07700 900777", "NOTE:try +44 7700 900777 at night"),
        ("Email: Kim@Refuge.example", "EMAIL;TYPE=WORK:kim@refuge.example"),
        ("born 2 November", "BDAY:1990-11-02"),
        ("has epilepsy", "NOTE:Has epilepsy\\; likes tea"),
        ("door code is 9999", "NOTE:Door code: 9999"),
        ("works at Northwind", "NOTE:Northwind colleague"),
    ],
)
@pytest.mark.parametrize("phone", ["TEL:07700 900104\n", ""], ids=["joined", "a possible duplicate"])
def test_an_import_keeps_the_stricter_setting_in_any_layout(folks, tmp_path, hidden, field, phone):
    folks.add("Kim Adler", hidden, "phone 07700 900104").do("hide Kim 1")
    reply = bring_in(folks, vcards(tmp_path / "a.vcf", f"FN:Kim Adler\n{phone}{field}\nTITLE:Baker"))
    assert sorted(line.text for line in selection_of(folks).lines) == ["job title Baker", "phone 07700 900104"]
    assert "“" not in reply.text.partition("\n\n")[0]


@pytest.mark.parametrize("words", ["merge #1 and #2", "merge #2 and #1", "move #1 1 to #2", "move #2 1 to #1"])
@pytest.mark.parametrize("ordinary", ["door code 9999", "Door code: 9999."])
def test_so_do_a_merge_and_a_move_and_undo_takes_that_back(folks, words, ordinary):
    folks.add("Kate Lin", "door code 9999").add("Katherine Lin", ordinary, "likes tea", "door code 1111")
    assert "Kept back 1 line" in folks.do("hide Kate 1", words).text
    assert [line.text for line in selection_of(folks).lines] == ["likes tea", "door code 1111"]
    assert "9999" not in folks.say("search door", IN_CHAT).text
    folks.do("undo")
    assert ordinary in folks.lines("share Katherine")


def test_so_does_an_export_from_another_notebook(folks, tmp_path):
    folks.add("Kim Adler", "door code 9999").do("private Kim 1")
    folks.clock.advance(days=1)
    bring_in(folks, export(Folks().add("Ada Byrne").add("Kim Adler", "Door code: 9999"), tmp_path / "all.json"))
    assert (len(folks.lines("search door")), selection_of(folks).lines) == (2, [])


def is_known(folks, name):
    is_exported = name in [person.name for person in selection_of(folks).people.values()]
    assert bool(folks.say(name, AGENT).people) == is_exported
    return is_exported


@pytest.mark.parametrize(
    "messages",
    [
        ["remember privately Mel boyfriend is Tom Ray"],
        ["remember Mel boyfriend is Tom Ray", "hide Mel 1"],
        ["remember privately Mel boyfriend is Tom Ray", "unlink Mel Tom"],
        ["remember privately Mel boyfriend is Tom Ray", "fix Mel 1 is single"],
        ["remember privately Mel boyfriend is Tom Ray", "remember privately Tom is tall"],
        ["remember privately Tom Ray is ill"],
        ["remember Tom Ray is ill", "new person Ada", "private Tom 1"],
        ["remember privately Tom Ray is ill", "move Tom 1 to Mel"],
        ["privately new person Tom Ray: is ill", "forget Tom 1"],
    ],
)
def test_someone_known_only_from_private_lines_is_unknown_outside(folks, messages):
    folks.add("Mel Jones").do(*messages)
    assert not is_known(folks, "Tom Ray")
    folks.do("remember Tom Ray likes tea")
    assert is_known(folks, "Tom Ray")


@pytest.mark.parametrize(
    "messages",
    [
        ["new person Tom Ray", "remember privately Mel boyfriend is Tom Ray"],
        ["new person Tom Ray", "remember privately Tom is ill"],
        ["link Mel friend Tom Ray", "remember privately Tom is ill", "unlink Mel Tom"],
        ["remember Mel brother is Tom Ray", "unlink Mel Tom"],
        ["remember privately Tom Ray is ill", "tag Tom choir"],
    ],
)
def test_someone_whom_the_owner_has_named_openly_is_known(folks, messages):
    folks.add("Mel Jones").do(*messages)
    assert is_known(folks, "Tom Ray")


@pytest.mark.parametrize(
    ("saved", "shared", "birthday"),
    [
        ("privately Kim born 2 November 1990", "share Kim", None),
        ("Kim born 2 November 1990", "share Kim 1", None),
        ("Kim born 2 November 1990", "share Kim", "1990-11-02"),
    ],
)
def test_what_is_shared_holds_nothing_from_a_line_that_it_does_not_show(folks: Folks, saved, shared, birthday):
    folks.say("new person Kim Lee: likes tea")
    assert folks.say(f"remember {saved}").kind == "done"
    assert folks.say(shared).to_dict()["people"] == [{"id": 1, "name": "Kim Lee", "birthday": birthday}]


@pytest.mark.parametrize(
    "messages",
    [["Priya is pregnant but it's a secret"], ["Priya is pregnant", "don't share that with anyone", "yes"]],
)
def test_what_is_called_a_secret_is_not_shared(messages):
    folks = Folks().add("Priya", "likes tea")
    typed(folks, *messages)
    assert folks.lines("share Priya") == ["likes tea"]
