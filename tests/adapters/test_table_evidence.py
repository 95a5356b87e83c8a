"""Only a file of people is imported, and never its secrets."""

import re
from pathlib import Path

import pytest
from myfolks.adapters.sources.files import ContactFile
from myfolks.domain.model.errors import SourceError
from support.command import reply_to


def cases(name):
    parts = re.split(r"(?m)^=== (.*)\n", Path(__file__).with_name(name).read_text(encoding="utf-8"))[1:]
    return [pytest.param(title, text, id=title) for title, text in zip(parts[::2], parts[1::2], strict=True)]


def read(text):
    return ContactFile(Path("some.csv"), content=text.encode()).read()


def lines(contacts):
    return {detail.line for contact in contacts.found for detail in contact.details}


def refusal(text):
    with pytest.raises(SourceError) as caught:
        read(text)
    return str(caught.value)


@pytest.mark.parametrize(("title", "text"), cases("tables_of_other_things.txt"))
def test_a_file_of_other_things_is_refused_with_a_way_out_and_none_of_its_words(title, text):
    said = refusal(text)
    assert re.search("Full name|remove or rename", said), title
    assert not re.search("made-up|Anna|Ada|example", said)


@pytest.mark.parametrize(("title", "text"), cases("tables_of_people.txt"))
def test_a_file_of_people_gives_them_all(title, text):
    assert len(read(text).found) == int(title.split()[0])


@pytest.mark.parametrize(
    ("headings", "rows", "advice", "mended"),
    [
        ("Name,Room", "Boss,1\nLittle Chef,2", "names Full name", "Full name,Room"),
        ("", "Boss\nLittle chef", "add a first line", "Full name"),
        ("Name,Login,URL,PIN", "Tom Ray,tr,a.example,1", "names Full name", "Full name,Login,URL"),
        ("Date,Name,Amount", "1/2/2026,Tom Ray,5", "columns with “amount”", "Date,Name,Fee"),
        ("Name,Task,Deadline", "Tom Ray,cake,May", "“task” or “deadline”", "Name,Brings,By"),
    ],
)
def test_the_way_out_works(headings, rows, advice, mended):
    assert advice in refusal(f"{headings}\n{rows}\n")
    assert len(read(f"{mended}\n{rows}\n").found) == len(rows.splitlines())


def test_a_plain_list_says_which_lines_it_skipped():
    contacts = read("# Choir\n1. Anna Weber\n2. Tom Ray\n3. Sam Lee\n4. Mel Ito\nask who else is coming\n")
    assert [one.name for one in contacts.found] == ["Anna Weber", "Tom Ray", "Sam Lee", "Mel Ito"]
    assert [one.which for one in contacts.skipped] == ["line 1", "line 6"]


@pytest.mark.parametrize(
    "heading",
    "Password,Email password,wifiPassword,PIN,Card PIN,TOTP,Security answer 1,Card no.,CVV2,API_KEY,Token,"
    "WLAN-Passwort,Mot de passe,Contraseña,Codice di sicurezza,Wachtwoord,Senha,Número do cartão".split(","),
)
def test_a_column_of_secrets_is_left_out_and_named(heading):
    contacts = read(f"Name,{heading},Email\nAnna Weber,x9f3,anna@example.org\n")
    assert lines(contacts) == {"email anna@example.org"}
    assert [(f"“{heading}” was left out" in one, "x9f3" in one) for one in contacts.remarks] == [(True, False)]


@pytest.mark.parametrize("value", ["4111 1111 1111 1111", "otpauth://totp/a?secret=AAAA", "sk-" + "a1" * 12])
def test_a_secret_is_also_told_by_its_cells(value):
    contacts = read(f"Name,Extra\nAnna Weber,{value}\n")
    assert (lines(contacts), "“Extra”" in contacts.remarks[0]) == (set(), True)


def test_a_secret_with_a_separator_in_it_does_not_spill():
    assert lines(read("Name,Password\nAnna Weber,x9,f3\n")) == set()


@pytest.mark.parametrize(
    ("heading", "value"),
    [("Secret Santa", "Tom"), ("Bus pass", "zone 2"), ("Pass", "yes"), ("PIN code", "411001"), ("Christmas card", "1")],
)
def test_what_only_sounds_like_a_secret_is_kept(heading, value):
    contacts = read(f"Name,City,{heading}\nPriya Rao,Pune,{value}\n")
    assert (len(lines(contacts)), contacts.remarks) == (2, [])


@pytest.mark.parametrize(
    "text",
    [
        "Name,Custom Field 1 - Label,Custom Field 1 - Value\nAda,Bank PIN ::: Shoe,x9f3 ::: 41\n",
        "BEGIN:VCARD\nFN:Ada\na.X-FIELD:x9f3\na.X-ABLabel:PIN\nb.X-FIELD:41\nb.X-ABLabel:Shoe\nX-PASSWORD:x9f3\nEND:VCARD",
        "BEGIN:VCARD\nFN:Ada\nTEL;X-PIN:1234\nb.X-FIELD:41\nb.X-ABLabel:Shoe\nEND:VCARD",
    ],
)
def test_a_field_labelled_as_a_secret_is_left_out(text):
    contacts = read(text)
    assert (lines(contacts), "“pin” were left out" in contacts.remarks[0]) == ({"shoe 41"}, True)


def test_the_reply_names_the_column_and_the_card_lacks_it(home, tmp_path):
    (tmp_path / "club.csv").write_text("Name,Phone,Password\nAnna Weber,07700 900101,x9f3\n")
    assert "“Password” was left out" in reply_to(home, "import", tmp_path / "club.csv")["text"]
    assert [line["text"] for line in reply_to(home, "Anna")["lines"]] == ["phone 07700 900101"]
