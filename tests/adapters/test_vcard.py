import pytest
from myfolks.adapters.sources.vcard import read_vcards
from myfolks.domain.model import limits
from myfolks.domain.model.contacts import Skipped


def card(body, version="3.0"):
    return f"BEGIN:VCARD\nVERSION:{version}\n{body}\nEND:VCARD\n".replace("\n", "\r\n")


def read(*cards, encoding="utf-8"):
    return list(read_vcards("".join(cards).encode(encoding)))


def lines(body, version="3.0", encoding="utf-8"):
    [contact] = read(card(f"FN:Ada Byrne\n{body}", version), encoding=encoding)
    return [detail.line for detail in contact.details]


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("TEL;TYPE=CELL:07700 900101", "mobile 07700 900101"),
        ("tel;type=work,voice:020 7946 0101", "work phone 020 7946 0101"),
        ("TEL;FAX;WORK:0102", "work fax 0102"),
        ("TEL;;PREF;:0103", "phone 0103"),
        ("TEL;X-Boat shed:0104", "Boat shed phone 0104"),
        ("TEL;X-CUSTOM(CHARSET=UTF-8,ENCODING=QUOTED-PRINTABLE,=42=C3=BC=72=6F):0105", "büro phone 0105"),
        ("TEL;type=IPHONE;type=CELL;type=VOICE:\u202d0106\u202c", "mobile 0106"),
        ('TEL;VALUE=uri;TYPE="home,voice":tel:+1-555-0107;ext=4', "home phone +1-555-0107 ext. 4"),
        ("EMAIL;TYPE=INTERNET;TYPE=HOME:Ada@example.org", "home email Ada@example.org"),
        ("ADR;TYPE=HOME:;;Flat 3\\, 7 Mill Lane;London;;N1 7GU;", "home address Flat 3, 7 Mill Lane, London, N1 7GU"),
        ("ADR:;;7 Mill Lane;Leeds;;;;7 Mill Lane\\nLeeds", "address 7 Mill Lane, Leeds"),
        ('ADR;LABEL="To: 7 Mill Lane^nLeeds":;;;;;;', "address To: 7 Mill Lane, Leeds"),
        ("LABEL;WORK:1 Quay St\\nHull", "work address 1 Quay St, Hull"),
        ("BDAY:19880314", "birthday 1988-03-14"),
        ("BDAY:1988-03-14T00:00:00Z", "birthday 1988-03-14"),
        ("BDAY;VALUE=text:around Easter", "birthday around Easter"),
        ("BDAY:1988-02-31", "birthday 1988-02-31"),
        ("ORG:Smith\\; Sons;", "works at Smith; Sons"),
        ("ORG:;Sales", "department Sales"),
        ("NOTE:one\\ntwo\\, so\n on \\\\n\\", "one\ntwo, soon \\n\\"),
        ("NOTE:one\nDoor code: 12", "one\nDoor code: 12"),
        (f"NOTE:{'a' * 70}\nb", "a" * 70 + "b"),
        ("not a property", "not a property"),
        ("item1.X-ABDATE:2010-06-02\nitem1.X-ABLabel:_$!<Anniversary>!$_", "anniversary 2010-06-02"),
        ("item1.X-ABLabel:_$!<Spouse>!$_\nitem1.X-ABRELATEDNAMES:Ben", "spouse Ben"),
        ("item1.X-SHOE:41\nitem1.X-ABLabel:Shoe Size", "shoe size 41"),
        ("RELATED;TYPE=sibling;VALUE=text:Cy", "sibling Cy"),
        ("X-MS-SPOUSE:Ben", "spouse Ben"),
        ("X-ANDROID-CUSTOM:vnd.android.cursor.item/relation;Di;13;;;", "sister Di"),
        ("X-ANDROID-CUSTOM:vnd.android.cursor.item/contact_event;2019-05-04;0;Moved;;", "moved 2019-05-04"),
        ("IMPP;X-SERVICE-TYPE=Signal:x-apple:ada.1", "signal ada.1"),
        ("IMPP;TYPE=home:xmpp:ada@example.org", "xmpp ada@example.org"),
        ("X-SOCIALPROFILE;type=mastodon:https://example.org/@ada", "mastodon https://example.org/@ada"),
        ("X-CUSTOM1;VALUE=TEXT:left-handed", "left-handed"),
    ],
)
def test_a_property_becomes_a_labelled_line(body, line):
    assert lines(body) == [line]


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ("N:Byrne;Ada;May;Dr;", "Ada May Byrne"),
        ("N:王;伟;;;", "王 伟"),
        ("FN:\nORG:Acme;Sales", "Acme"),
        ("EMAIL:a@example.org", "a@example.org"),
        ("TEL:07700 900101", "07700 900101"),
    ],
)
def test_a_contact_without_a_display_name_takes_the_next_best(body, name):
    assert read(card(body))[0].name == name


def test_nicknames_groups_and_the_uid_have_their_own_fields():
    [ada] = read(card("FN:Ada\nUID:7\nNICKNAME:Addy,A\\, B\nCATEGORIES:myContacts,starred,Choir"))
    assert (ada.nicknames, ada.groups, ada.record_id, ada.details) == (("Addy", "A, B"), ("starred", "Choir"), "7", ())


@pytest.mark.parametrize("body", ["BDAY:1604-02-29", "BDAY;X-APPLE-OMIT-YEAR=2000:2000-02-29", "BDAY:1900-02-29"])
def test_a_stand_in_year_is_not_shown_as_the_year_of_birth(body):
    assert lines(body) == ["birthday 29 February"]


@pytest.mark.parametrize("written", ["--0214", "--02-14"])
def test_a_birthday_without_a_year_is_not_lost(written):
    assert lines(f"BDAY:{written}") == ["birthday 14 February"]


@pytest.mark.parametrize(
    ("kind", "member"), [("KIND", "MEMBER"), ("X-ADDRESSBOOKSERVER-KIND", "X-ADDRESSBOOKSERVER-MEMBER")]
)
def test_a_group_card_is_not_listed_as_a_person(kind, member):
    group = card(f"FN:Choir\n{kind}:group\n{member}:urn:uuid:a1")
    ada, skipped, ben = read(card("FN:Ada\nUID:A1"), group, card("FN:Ben\nUID:B2"))
    assert (ada.groups, skipped, ben.groups) == (("Choir",), Skipped("contact 2", "it is a group, not a person"), ())


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ("FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:J=C3=A4ger", "Jäger"),
        ("FN;quoted-printable:J=C3=A4ger", "Jäger"),
        ("FN;CHARSET=ISO-8859-2;QUOTED-PRINTABLE:=A3ukasz", "Łukasz"),
        ("FN;CHARSET=unicode_escape;QUOTED-PRINTABLE:J=E4ger", "Jäger"),
        ("FN;QUOTED-PRINTABLE:=A3ukasz\nNOTE;CHARSET=ISO-8859-2:x", "Łukasz"),
    ],
)
def test_accented_names_are_not_left_as_quoted_printable_codes(body, name):
    assert read(card(body, "2.1"))[0].name == name


def test_a_soft_break_without_a_leading_space_does_not_break_the_card():
    assert lines("NOTE;ENCODING=QUOTED-PRINTABLE:caf=C3=\n=A9=\nTEL: ask\nTEL:1", "2.1") == ["caféTEL: ask", "phone 1"]


@pytest.mark.parametrize("photo", ["PHOTO;ENCODING=b:AAA\n A=A!", "PHOTO;BASE64:\nAAAA\nAA=\n", "item1.photo:data:,A"])
def test_a_photo_that_cannot_be_decoded_stops_nothing(photo):
    assert lines(f"{photo}\nTEL:1") == ["phone 1"]


def test_a_card_with_only_a_family_name_does_not_crash():
    assert read(card("N:Byrne"))[0].name == "Byrne"


def test_escaped_colons_do_not_stay_and_commas_are_text():
    [ada] = read(card("FN:Byrne, Ada\nNOTE:at 1\\:30pm\nURL:http\\://example.org\nADR:;;7, Mill Lane;;;;"))
    assert (ada.name, *(d.value for d in ada.details)) == (
        "Byrne, Ada",
        "at 1:30pm",
        "http://example.org",
        "7, Mill Lane",
    )


def test_a_path_in_version_2_1_gains_no_line_break():
    assert lines("NOTE:see C:\\new", "2.1") == ["see C:\\new"]


def test_an_assistants_card_inside_another_is_not_mixed_in():
    assert lines("AGENT:\nBEGIN:VCARD\nFN:Al\nTEL:2\nEND:VCARD\nTEL:1", "2.1") == ["phone 1"]


@pytest.mark.parametrize(
    "joined", ["BEGIN:VCARD\nFN:Ada\n", "BEGIN:VCARD\nFN:Ada\nEND:VCARD", "begin:vcard\r\r\nFN:Ada\rEND:VCARD\n\ufeff"]
)
def test_cards_are_told_apart_however_they_were_joined(joined):
    assert [contact.name for contact in read(joined, card("FN:Ben"))] == ["Ada", "Ben"]


def test_a_bad_card_is_skipped_without_being_quoted(mocker):
    mocker.patch.object(limits, "CONTACT_BYTES", 100)
    junk, large, ben = read(card("\x00secret;;"), card("FN:secret" + "x" * 100), card("FN:Ben"))
    assert (junk.which, large.which, ben.name) == ("contact 1", "contact 2", "Ben")
    assert "limit" in large.why
    assert "secret" not in junk.why + large.why
