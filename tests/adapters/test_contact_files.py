import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from myfolks.adapters.sources.files import ContactFile, sources_in
from myfolks.domain.model import limits
from myfolks.domain.model.errors import SourceError

VCARD = (
    b"BEGIN:VCARD\r\nVERSION:2.1\r\nN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:M=C3=BCller;=\r\nAda\r\n"
    b'item1.TEL;TYPE="cell,voice":tel:0101\r\nitem1.X-ABLabel:_$!<Home>!$_\r\nBDAY:1988-03-14\r\n'
    b"ADR:;;1 Quay St\\, Hull\r\nPHOTO;BASE64:AA\r\n AA\r\nIMPP:xmpp:a%40b\r\nEND:VCARD\r\n"
)
TABLE = (
    b"Name,Birthday,Notes,Phone 1 - Type,Phone 1 - Value,Home City,Birth Month\r\n"
    b'Ada,14/3/1988,"a\r\n""b""",Work,1 ::: 2,Hull,\r\nBen,4,,,,,May\r\n'
)
PIECES = st.binary(max_size=4) | st.sampled_from(
    [
        *(bytes([one]) for one in b'",;:=\\\r\n\t \x00\x1b\xff09'),
        b"BEGIN:VCARD\n",
        b"END:VCARD\n",
        b"\xc2\xb2",
        b";ENCODING=B",
    ]
)


@pytest.fixture
def file(tmp_path):
    def make(content, progress=None):
        (tmp_path / "odd.txt").write_bytes(content)
        return ContactFile(tmp_path / "odd.txt", progress)

    return make


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (b"My phone\n\n" + VCARD, "Ada Müller"),
        (VCARD.decode().encode("utf-16"), "Ada Müller"),
        (b"BEGIN:VCARD\nFN:Ren\xe9\nEND:VCARD\n", "René"),
        (b'Name,Notes\nCy,"sent this:\nBEGIN:VCARD\nFN:Di\nEND:VCARD"\n', "Cy"),
    ],
)
def test_the_format_is_told_by_content(file, content, name):
    contacts = file(content).read()
    assert (contacts.source, [one.name for one in contacts.found]) == ("odd.txt", [name])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"name,phone\n", "no contact"),
        (b"Dear Ada,\nhello\n", "not a vCard file"),
        (b"PK\x03\x04", "damaged or incomplete zip"),
        (b"BEGIN:VCALENDAR\n", "calendar"),
    ],
)
def test_a_file_that_is_not_contacts_is_named_with_the_cause(file, content, cause):
    with pytest.raises(SourceError, match=rf"odd\.txt .*{cause}"):
        file(content).read()


def test_a_file_cut_short_is_remarked_on(file):
    contacts = file(VCARD + b"BEGIN:VCARD\nFN:Ben\nTEL:07").read()
    assert (len(contacts.found), ["stops in the middle" in one for one in contacts.remarks]) == (2, [False, True])


@pytest.mark.parametrize("content", [VCARD * 2, TABLE + b"Cy" * 100], ids=["vcard", "csv"])
@pytest.mark.parametrize(("limit", "value"), [("IMPORT_BYTES", 1), ("IMPORT_PEOPLE", 1), ("CONTACT_BYTES", 150)])
def test_past_a_limit_the_file_is_refused_before_any_contact_is_read(file, mocker, content, limit, value):
    mocker.patch.object(limits, limit, value)
    progress = mocker.Mock()
    with pytest.raises(SourceError, match="the limit of"):
        file(content, progress).read()
    progress.assert_not_called()


@pytest.mark.parametrize("content", [VCARD * 450, b"Name\n" + b"Ada\n" * 450], ids=["vcard", "csv"])
def test_progress_is_reported_now_and_then(file, content):
    reports = []
    file(content, lambda *report: reports.append(report)).read()
    assert reports == [(200, 450), (400, 450), (450, 450)]


def test_a_folder_gives_its_contact_files_but_nothing_hidden(tmp_path):
    for name in ("b.VCF", "a.csv", "photo.jpg", "._b.vcf", ".git/c.txt", "old/d.tsv"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("Full name\nAda Okoro\n")
    (tmp_path / "loop").symlink_to(tmp_path)
    assert [source.read().source for source in sources_in(tmp_path)] == ["a.csv", "b.VCF", "d.tsv"]


@pytest.mark.parametrize("start", [b"BEGIN:VCARD\nFN:A\nTEL", b"BEGIN:VCARD\nFN:A\nBDAY:", b"Name,Phone\nA,", b""])
@pytest.mark.parametrize("piece", [b";", b'"', b"\\", b"\r", b"1 ", b";a=b,", b'a",b,"c\n', b"=\n", b"\xe9"])
def test_repetition_takes_no_more_than_a_moment(file, start, piece):
    began = time.process_time()
    read_or_refuse(file(start + piece * 50_000))
    assert time.process_time() - began < 5


@settings(max_examples=600)
@given(
    st.sampled_from([VCARD * 2, TABLE]), st.lists(st.tuples(st.integers(0, 500), st.integers(0, 6), PIECES), max_size=8)
)
def test_a_mutated_file_gives_contacts_or_a_clear_error(tmp_path_factory, content, edits):
    for place, length, piece in edits:
        at = place % len(content)
        content = content[:at] + piece + content[at + length :]
    path = tmp_path_factory.getbasetemp() / "mutated"
    path.write_bytes(content)
    for contact in read_or_refuse(ContactFile(path)):
        assert contact.name.encode()
        assert all(detail.value.encode() and detail.line.encode() for detail in contact.details)


def read_or_refuse(source):
    try:
        return source.read().found
    except SourceError:
        return []
