import pytest
from myfolks.adapters.sources.files import ContactFile
from myfolks.domain import limits
from support.command import vcards
from support.folks import AT_PROMPT

ADA = "FN:Ada Byrne\nTEL;TYPE=CELL:07700 900101\nBDAY:1988-03-14"


@pytest.fixture
def import_(folks, tmp_path):
    def run(*cards, path=None):
        return folks.container.importing().run(ContactFile(path or vcards(tmp_path / "phone.vcf", *cards)), AT_PROMPT)

    return run


@pytest.mark.parametrize(
    ("properties", "line"),
    [
        ("TEL;TYPE=CELL:07700 900101", "mobile 07700 900101"),
        ("TEL;TYPE=WORK,VOICE:020 7946 0101", "work phone 020 7946 0101"),
        ("EMAIL;TYPE=INTERNET;TYPE=HOME:Ada@example.org", "home email Ada@example.org"),
        ("ADR;TYPE=HOME:;;Flat 3\\, 7 Mill Lane;London;;N1 7GU;", "home address Flat 3, 7 Mill Lane, London, N1 7GU"),
        ("BDAY:19880314", "birthday 1988-03-14"),
        ("BDAY:1604-02-03", "birthday --02-03"),
        ("BDAY:--0122", "birthday --01-22"),
        ("ORG:Smith\\; Sons;Sales", "works at Smith; Sons, Sales"),
        ("NOTE:one\\ntwo at 1\\:30\\, so\n on \\\\n", "one\ntwo at 1:30, soon \\n"),
        ("item1.X-ABDATE:2010-06-02\nitem1.X-ABLabel:_$!<Anniversary>!$_", "anniversary 2010-06-02"),
        ("item1.URL:http\\://example.org\nitem1.X-ABLabel:Blog", "website (Blog) http://example.org"),
    ],
)
def test_a_property_becomes_a_labelled_line(folks, import_, properties, line):
    import_(f"FN:Ada Byrne\n{properties}")
    assert folks.lines("Ada") == [line]


@pytest.mark.parametrize(
    ("properties", "name"),
    [("N:Byrne;Ada;May;;", "Ada May Byrne"), ("FN:\nORG:Acme;Sales", "Acme"), ("EMAIL:a@example.org", "a@example.org")],
)
def test_a_contact_without_a_display_name_takes_the_next_best(folks, import_, properties, name):
    import_(properties)
    assert folks.names() == [name]


def test_an_imported_line_says_where_it_came_from(folks, import_):
    import_(ADA)
    reply = folks.say("Ada Byrne birthday")
    assert reply.text == "Ada Byrne\n2. birthday 1988-03-14\n   saved 4 Mar 2026, 09:12, from phone.vcf"
    assert reply.people[0].birthday == "1988-03-14"


def test_an_import_is_one_change_and_a_repeat_is_none(folks, import_):
    folks.add("Mel Okafor")
    counts = {"read": 2, "added": 2, "merged": 0, "unchanged": 0, "review": 0, "skipped": 0}
    assert import_(ADA, "FN:Ben Ito").counts == counts
    assert import_(ADA, "FN:Ben Ito").counts == counts | {"added": 0, "unchanged": 2}
    folks.do("undo")
    assert folks.names() == ["Mel Okafor"]


def test_someone_forgotten_is_not_imported_again(folks, import_):
    import_(ADA)
    folks.say("forget Ada")
    folks.do("yes")
    import_(ADA)
    assert folks.names() == []


def test_after_an_import_a_new_name_is_asked_about(folks, import_):
    import_(ADA)
    assert folks.say("remember Gwendolyn likes tea").choices[0].label == "New person: Gwendolyn"
    assert folks.names() == ["Ada Byrne"]


def test_bad_contacts_are_skipped_and_counted(folks, import_):
    reply = import_("FN:Secret Name\nnot a property", ADA, "NOTE:no name", f"FN:{'x' * 201}")
    assert (reply.counts["added"], reply.counts["skipped"]) == (1, 3)
    assert "contact 1: it is not well-formed" in reply.text
    assert folks.names() == ["Ada Byrne"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"", "not a vCard file"),
        (b"name,phone\n", "not a vCard file"),
        (b"BEGIN:VCARD\nFN:Ren\xe9\nEND:VCARD\n", "not UTF-8"),
        (b"BEGIN:VCARD\nFN:Cut Short\n", "no contact that can be read"),
    ],
)
def test_a_file_that_cannot_be_imported_is_named_with_the_cause(folks, import_, tmp_path, content, cause):
    path = tmp_path / "odd.vcf"
    if content is not None:
        path.write_bytes(content)
    reply = import_(path=path)
    assert (reply.kind, "odd.vcf" in reply.text, cause in reply.text) == ("error", True, True)
    assert folks.changes() == 0


@pytest.mark.parametrize("limit", ["IMPORT_BYTES", "IMPORT_PEOPLE", "CONTACT_BYTES"])
def test_past_a_limit_nothing_is_imported(folks, import_, mocker, limit):
    mocker.patch.object(limits, limit, 1)
    assert "the limit of" in import_(ADA, "FN:Ben Ito").text
    assert folks.changes() == 0
