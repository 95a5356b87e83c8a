import csv
import io
import re
import unicodedata

import pytest
import vobject
from hypothesis import given, settings
from hypothesis import strategies as st
from myfolks.adapters.exports.csv_cells import guarded, unguarded
from myfolks.adapters.exports.files import ExportFiles
from myfolks.adapters.sources.files import ContactFile
from myfolks.contract_tests.exports import ExportsContract
from myfolks.domain.reading.details import detail_of
from support.exports import archive_of, bring_in, cards, export
from support.folks import Folks, language
from support.radicale import radicale

LINES = (
    "mobile +44 7700 900123",
    "work phone is 020 7946 0101",
    "work phone 020 7946 0101",
    "phone 07700900456",
    "home email ada@example.org",
    "home address 9 Quay Street, Leeds; rear door",
    "birthday is 14 March",
    "anniversary 2015-06-20",
    "works at Acme, Inc.",
    "job title Head of Tea",
    "website https://example.org/a,b",
    "keeps bees\n\n- and hens\n• and → geese",
    "sums up;=1+1 in C:\\new",
    "likes " + "crème 🍮 王" * 30,
)


class TestExportFiles(ExportsContract):
    @pytest.fixture
    def exports(self):
        return ExportFiles()

    @pytest.fixture
    def wanted(self, tmp_path):
        return lambda name: str(tmp_path / name)

    @pytest.fixture
    def incoming(self, tmp_path):
        return lambda place: ContactFile(tmp_path / place)


@pytest.fixture
def full(folks):
    folks.add("Ada Byrne", *LINES).add("王伟").add("Hugo Lindt", "MARK old", "MARK forgotten", "MARK hidden")
    folks.add("Mark Gone", "MARK of a forgotten person").say("forget Mark Gone")
    folks.do("yes", "fix Hugo 1 likes figs", "forget Hugo 2", "hide Hugo 3", "link Ada brother Hugo")
    folks.do("remember privately Hugo's sister is Ada Byrne", "alias Ada as Addy", "tag Ada as chess")
    return folks


@pytest.fixture(params=["people.vcf", "people.csv"])
def file(tmp_path, request):
    return tmp_path / request.param


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("her number is 020 7946 0101.", "phone 020 7946 0101"),
        ("Cell: +1 (415) 555-0101", "mobile +1 (415) 555-0101"),
        ("Ada@Example.org", "email Ada@Example.org"),
        ("was born on 14 March 1988", "birthday 1988-03-14"),
        ("lives at 9 Quay Street", "address 9 Quay Street"),
        ("works as a nurse", "job title nurse"),
        ("old phone 020 7946 0101", None),
        ("mum’s phone is 020 7946 0101", None),
        ("phone 020 7946 0101, never after nine", None),
        ("email is best", None),
        ("address is unknown", None),
        ("works at night", None),
        ("works at Acme as a nurse", None),
        ("birthday 3/4/1988", None),
        ("birthday party on 3 May", None),
        ("work anniversary 3 May", None),
    ],
)
def test_a_line_is_a_detail_only_if_it_is_just_that(text, line):
    detail = detail_of(text, language())
    assert (detail and detail.line) == line


def test_another_reader_finds_each_property(full, tmp_path):
    data = export(full, tmp_path / "people.vcf").read_bytes()
    rows = data.split(b"\r\n")
    assert all(len(row) <= 75 and "\n" not in row.decode() for row in rows)
    ada, wang, hugo = vobject.readComponents(data.decode(), validate=True)
    assert (ada.n.value.given, ada.n.value.family, wang.fn.value) == ("Ada", "Byrne", "王伟")
    assert (ada.nickname.value, ada.categories.value) == ("Addy", ["chess"])
    assert [(tel.value, tel.params.get("TYPE")) for tel in ada.tel_list] == [
        ("+44 7700 900123", ["CELL"]),
        ("020 7946 0101", ["WORK"]),
        ("07700900456", None),
    ]
    assert (ada.email.value, ada.adr.value.street) == ("ada@example.org", "9 Quay Street, Leeds; rear door")
    assert ada.bday.value == "--03-14"
    assert (ada.org.value, ada.title.value, ada.x_anniversary.value) == (["Acme, Inc."], "Head of Tea", "2015-06-20")
    assert ada.url.value == "https://example.org/a,b"
    assert ada.note.value.endswith(f"• {LINES[-2]}\n• {LINES[-1]}\n→ brother: Hugo Lindt")
    assert hugo.note.value == "• likes figs\n→ Ada Byrne’s brother"


def test_cards_come_back_the_same_from_a_carddav_server(full, tmp_path):
    text = export(full, tmp_path / "people.vcf").read_bytes().decode()
    with radicale(tmp_path / "server") as server:
        for number, card in enumerate(text.split("BEGIN:VCARD")[1:]):
            server.put(str(number), "BEGIN:VCARD" + card)
    stored = tmp_path / "stored.vcf"
    stored.write_bytes(b"".join(path.read_bytes() for path in (tmp_path / "server").glob("**/contacts/*.vcf")))
    fresh = Folks()
    bring_in(fresh, stored)
    assert cards(fresh) == cards(full)


def test_only_ordinary_current_lines_leave(full, file):
    text = export(full, file).read_text()
    assert "likes figs" in text
    assert not [word for word in ("MARK", "Mark Gone", "sister") if word in text]


def test_an_empty_notebook_gets_the_same_people_and_lines(full, file):
    fresh = Folks()
    assert "links" in bring_in(fresh, export(full, file)).text
    assert cards(fresh) == cards(full)
    ada = archive_of(fresh).people[0]
    assert (ada.aliases, ada.tags) == (("Addy",), ("chess",))
    assert bring_in(fresh, file).counts["unchanged"] == 3


@pytest.mark.parametrize(
    "words", ["people", "fix Hugo 1 likes jam", "forget Ada 1", "merge Ada and Hugo", "erase Hugo", "erase Ada 7"]
)
def test_its_own_notebook_gets_nothing_twice_and_nothing_back(full, file, words):
    export(full, file)
    if full.say(words).kind == "question":
        full.do("yes")
    before = archive_of(full)
    assert bring_in(full, file).kind == "done"
    assert archive_of(full).lines == before.lines
    assert full.names() == sorted(person.name for person in before.people if not person.forgotten)


@pytest.mark.parametrize("words", ["merge Ada and Hugo", "untag Ada chess", "unalias Ada as Addy"])
def test_its_own_notebook_is_left_as_the_owner_made_it_since(full, file, words):
    export(full, file)
    full.do(words)
    before = archive_of(full)
    assert bring_in(full, file).counts["unchanged"] == 3
    assert archive_of(full) == before


def test_what_was_added_elsewhere_joins_the_card(full, file):
    export(full, file).write_bytes(file.read_bytes().replace(b"likes figs", b"likes plums"))
    counts = bring_in(full, file).counts
    assert (counts["merged"], counts["unchanged"]) == (1, 2)
    assert ("Hugo Lindt", ["likes figs", "likes plums"]) in cards(full)


def test_the_table_has_a_row_for_each_person(full, tmp_path):
    data = export(full, tmp_path / "people.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbfName,")
    ada, _, _ = csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=""))
    assert (ada["Birthday"], ada["Email"], ada["Company"]) == ("14 March", "ada@example.org", "Acme, Inc.")
    assert ada["Phone"] == "'+44 7700 900123\n020 7946 0101\n07700900456"


RISKY = st.text("=+-@＝＋ \t\r\n;,\"'\u00a0a0", min_size=1, max_size=10)


@given(RISKY)
def test_a_guard_comes_off_again(text):
    assert unguarded(guarded(text)) == text


@settings(max_examples=40)
@given(RISKY, RISKY)
def test_no_cell_is_a_formula_however_it_is_split(tmp_path, name, text):
    folks = Folks()
    folks.say(f"new person {name}Ada")
    folks.say(f"remember #1 says {text}")
    folks.say(f"tag #1 as {name}x")
    table = export(folks, tmp_path / "people.csv").read_bytes().decode("utf-8-sig")
    for separator in ",;\t":
        for row in csv.reader(io.StringIO(table, newline=""), delimiter=separator):
            assert not [cell for cell in row if unicodedata.normalize("NFKC", cell).lstrip().startswith(tuple("=+-@"))]


@settings(max_examples=25)
@given(st.text(st.characters(exclude_categories=["Cs"]), min_size=1))
def test_any_line_is_known_again(file, text):
    folks = Folks().add("Ada Byrne")
    folks.say(f"remember #1 says {text}")
    before = archive_of(folks)
    assert bring_in(folks, export(folks, file)).counts["unchanged"] == 1
    assert archive_of(folks) == before


@pytest.mark.parametrize("phone", ["020 7946 0101", ""], ids=["joined", "a possible duplicate"])
def test_an_import_does_not_make_private_words_a_tag_or_a_nickname(tmp_path, phone):
    folks = Folks().add("Kit Marlowe", "phone 020 7946 0101")
    folks.do("remember privately Kit is in Alcoholics Anonymous", "remember privately Kit has epilepsy")
    table = tmp_path / "in.csv"
    table.write_text(f"Name,Phone,Nickname,Tags\nKit Marlowe,{phone},Epilepsy Kit,Alcoholics Anonymous;chess\n")
    for reply in (bring_in(folks, table, is_trial=True), bring_in(folks, table)):
        assert "Left out 2 tags or aliases" in reply.text
        assert not re.search("alcohol|epilep", reply.text, re.IGNORECASE)
    bring_in(folks, table)
    exported = export(folks, tmp_path / "out.vcf").read_text()
    assert "chess" in exported
    assert not re.search("alcohol|epilep", exported, re.IGNORECASE)
