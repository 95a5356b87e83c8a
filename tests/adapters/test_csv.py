import pytest
from myfolks.adapters.sources.files import ContactFile
from myfolks.domain.model.contacts import Field, Skipped
from myfolks.domain.model.errors import SourceError

CLEAN = "Name,Phone,Birthday,Notes\nZoë Müller,07700 900101,1988-03-14,café\nBen Ito,07700 900102,1990-04-05,\n"


@pytest.fixture
def read(tmp_path):
    def run(text, encoding="utf-8"):
        (tmp_path / "people.csv").write_bytes(text.encode(encoding))
        return ContactFile(tmp_path / "people.csv").read()

    return run


def lines(contact):
    return {detail.line for detail in contact.details}


def test_several_values_in_one_google_cell_are_not_stored_as_one(read):
    [ada] = read(
        "Name,Group Membership,Phone 1 - Type,Phone 1 - Value,Address 1 - Type,Address 1 - Street,Address 1 - City\n"
        "Ada Byrne,* myContacts ::: * starred ::: Choir,* Work,0101 ::: 0102,Home, ::: 1 Quay St,Leeds ::: Hull\n"
    ).found
    assert lines(ada) == {"work phone 0101", "work phone 0102", "home address Leeds", "home address 1 Quay St, Hull"}
    assert ada.groups == ("starred", "Choir")


def test_googles_newer_layout(read):
    [ada] = read(
        "First Name,Last Name,Nickname,File As,Organization Name,Birthday,Photo,Labels,Event 1 - Label,Event 1 - Value,"
        "Relation 1 - Label,Relation 1 - Value,Custom Field 1 - Label,Custom Field 1 - Value\n"
        "Ada,Byrne,Addy,Byrne,Acme,--03-14,https://example.org/a,Imported on 3/4 ::: * myContacts,Anniversary,"
        "2010-06-02,Spouse,Ben,Shoe,41\n"
    ).found
    assert (ada.name, ada.nicknames, ada.groups) == ("Ada Byrne", ("Addy",), ())
    assert lines(ada) == {"works at Acme", "birthday 14 March", "anniversary 2010-06-02", "spouse Ben", "shoe 41"}


@pytest.mark.parametrize(
    "headings",
    [
        "First Name;Last Name;Company;Mobile Phone;Business Phone;E-mail 2 Address;Home Street;Birthday",
        "Vorname;Nachname;Firma;Mobiltelefon;Telefon geschäftlich;E-Mail 2: Adresse;Straße privat;Geburtstag",
        "Vorname;Name;Firma;Handy;Telefon gesch\ufffdftlich;E-Mail-Adresse;Stra\ufffde privat;Geburtstag",
        "Prénom;Nom;Société;Tél. mobile;Téléphone (bureau);Adresse de messagerie;Rue (domicile);Anniversaire",
        "Nombre;Apellidos;Organización;Teléfono móvil;Teléfono del trabajo;Correo;Calle particular;Cumpleaños",
        "Nome;Cognome;Società;Cellulare;Ufficio;Indirizzo posta elettronica;Via (ab.);Compleanno",
        "Voornaam;Achternaam;Bedrijf;Mobiele telefoon;Telefoon op werk;E-mailadres;Huisadres, straat;Verjaardag",
        "Nome;Sobrenome;Empresa;Telefone celular;Telefone comercial;Endereço de email;Rua residencial;Aniversário",
        "first_name;LASTNAME;company;cell;Work phone no.;e_mail;home address;D.O.B.",
    ],
)
def test_localised_headings_are_recognised(read, headings):
    [ada] = read(f"{headings}\nAda;Byrne;Acme;0101;020 7946 0102;a@example.org;1 Quay St;14.3.1988\n").found
    assert ada.name == "Ada Byrne"
    assert lines(ada) == {
        "works at Acme",
        "mobile 0101",
        "work phone 020 7946 0102",
        "email a@example.org",
        "home address 1 Quay St",
        "birthday 1988-03-14",
    }


@pytest.mark.parametrize("text", ["a,b\n1,2\n", "Name,Category,Price\nKettle,Kitchen,20\n", "Ada,0101\nBen,0102\n"])
def test_unknown_headings_do_not_report_success(read, text):
    with pytest.raises(SourceError, match=r"people\.csv.*headings.*Full name"):
        read(text)


def test_what_outlook_fills_in_by_itself_is_dropped(read):
    [ada] = read(
        "Title,First Name,E-mail Type,E-mail Display Name,Anniversary,Gender,Priority,Private,Sensitivity,Hobby\n"
        "Capt.,Ada,SMTP,Ada (a@example.org),0/0/00,Unspecified,Low,False,Normal,chess\n"
    ).found
    assert lines(ada) == {"hobby chess"}


def test_thunderbirds_three_birthday_columns_make_one_date(read):
    ada, ben = read("Display Name,Birth Year,Birth Month,Birth Day\nAda,1988,3,4\nBen,,12,01\n").found
    assert (lines(ada), lines(ben)) == ({"birthday 1988-03-04"}, {"birthday 1 December"})


def test_linkedins_preamble_and_rows_with_only_a_date(read):
    contacts = read(
        'Notes:\n"Some emails, you may see, are missing."\n\nFirst Name,Last Name,Position,Connected On\n'
        "Ada,Byrne,Cook,02 Jan 2024\n,,,03 Jan 2024\n"
    )
    assert [lines(one) for one in contacts.found] == [{"job title Cook", "connected on 2024-01-02"}]
    assert [one.which for one in contacts.skipped] == ["row 6"]


def test_an_own_spreadsheet_keeps_every_column(read):
    [ada] = read('Name,Title,Priority,How we met,Phone\nAda,Cook,high,choir,"=""0770090011""",extra\n').found
    assert lines(ada) == {"job title Cook", "priority high", "How we met choir", "phone 0770090011", "extra"}


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((CLEAN, name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")),
        *((CLEAN.replace(",", separator), "utf-8") for separator in (";", "\t", "|", " , ")),
        *((CLEAN.replace("\n", end), "utf-8") for end in ("\r\n", "\r", "\n,,,\n\n")),
        (f"```\n{CLEAN}```\n", "utf-8"),
        (CLEAN.replace("Ben Ito", "\x1b[32mBen Ito\x1b[0m"), "utf-8"),
        (CLEAN.replace("1988-03-14", "32216"), "utf-8"),
        ("My people\nPhone\n\n" + CLEAN, "utf-8"),
        (CLEAN + "Name,Phone,Birthday,Notes\n", "utf-8"),
        (CLEAN.replace("1988-03-14", "3/14/1988").replace("1990-04-05", "4/5/1990 12:00 AM"), "utf-8"),
        (CLEAN.replace("1988-03-14", "14.03.88").replace("1990-04-05", "5.4.90"), "utf-8"),
        (CLEAN.replace("1988-03-14", "14. März 1988").replace("1990-04-05", '"April 5th, 1990"'), "utf-8"),
    ],
)
def test_another_spelling_gives_the_same_as_a_clean_file(read, text, encoding):
    assert read(text, encoding).found == read(CLEAN).found


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Наталья Петровна Смирнова", "cp1251"), ("Michał Wałęsa z Wrocławia", "cp1250"), ("João Conceição", "cp1252")],
)
def test_an_older_encoding_is_worked_out(read, name, encoding):
    assert read(f"Name,Phone\n{name},1\n", encoding).found[0].name == name


@pytest.mark.parametrize("others", ["", "Ben,13/1/1990\nCy,1/13/1990\n"])
def test_an_ambiguous_date_keeps_its_text_and_is_remarked_on(read, others):
    contacts = read(f"Name,Birthday\nAda,3/4/1988\n{others}")
    assert contacts.found[0].values(Field.BIRTHDAY) == ["3/4/1988"]
    assert ["3/4/1988" in remark for remark in contacts.remarks] == [True]


def test_a_quotation_mark_left_open_costs_only_its_row(read):
    contacts = read('Name,Notes\nAda,"oops\nBen,"two\nlines"\nCy,5" tall\n')
    assert [(one.name, *one.values(Field.NOTE)) for one in contacts.found] == [("Ben", "two\nlines"), ("Cy", '5" tall')]
    assert contacts.skipped == [Skipped("row 2", "it has a quotation mark that is never closed")]
