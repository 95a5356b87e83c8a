"""Invented files, in the layouts that other programs write."""

import io
import json
import zipfile
from datetime import date

from openpyxl import Workbook


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def workbook(**sheets):
    """A cell is its value, or that and its layout."""
    book, out = Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row, 1):
                value, layout = cell if isinstance(cell, tuple) else (cell, None)
                made = sheet.cell(number, column, value)
                made.number_format = layout or made.number_format
    book.save(out)
    return out.getvalue()


def record(uuid="", holds=None, /, made="2024-02-03", **properties):
    found = {"uuid": uuid, "created_at": f"{made}T09:00:00.000000Z", "properties": properties}
    return found | ({"data": collections(**holds)} if holds else {})


def collections(**kinds):
    return [{"count": len(values), "type": kind, "values": values} for kind, values in kinds.items()]


def monica(*contacts, **others):
    types = [record("t-phone", name="Phone", type="phone"), record("t-tg", name="Telegram")]
    account = {
        "data": collections(contact=list(contacts), **others),
        "instance": {"contact_field_types": types, "genders": [record("g-f", type="F")]},
        "properties": {"journal_entries": [record(title="A day", post="It rained")]},
    }
    return json.dumps({"version": "1.0-preview.1", "account": account}).encode()


def calendar(*events):
    rows = "".join(f"BEGIN:VEVENT\n{event}\nEND:VEVENT\n" for event in events)
    return f"BEGIN:VCALENDAR\nVERSION:2.0\n{rows}END:VCALENDAR\n".replace("\n", "\r\n").encode()


def telegram_message(sender, sender_id, text, **more):
    said = {"date": "2024-03-14T19:10:00", "from": sender, "from_id": f"user{sender_id}", "text": text}
    return {"id": 1, "type": "message", **said, **more}


def telegram(contacts=(), *chats):
    found = {"about": "", "personal_information": {"user_id": 1}, "contacts": {"list": list(contacts)}}
    return json.dumps(found | {"chats": {"list": list(chats)}}, indent=1).encode()


def special(day, **flags):
    return {"date": f"{day}T00:00:00.000000Z", **flags}


ADA = record(
    "c-ada",
    {
        "contact_field": [record(data="07700 900111", type="t-phone"), record(data="@ada", type="t-tg")],
        "address": [record(name="Home", street="4 Elm Road", city="Hull")],
        "note": [record(body="Allergic to sesame", made="2021-05-06")],
        "pet": [record(name="Rex", category="dog")],
        "call": [record(called_at="2025-11-03T00:00:00Z", content="about the move", contact_called=True)],
        "activity": ["a-1"],
        "debt": [
            record(amount="12.50", currency={"iso": "EUR"}, status="inprogress", in_debt=False),
            record(amount="20.00", currency={"iso": "EUR"}, status="inprogress", in_debt=True),
            record(amount="99.00", currency={"iso": "EUR"}, status="completed", in_debt=True),
        ],
        "gift": [record(name="a blue scarf", status="idea"), record(name="a teapot", status="offered")],
        "task": [record(title="Ring about the tickets", completed=False), record(title="Post the key", completed=True)],
        "reminder": [
            record(title="Wish happy birthday", initial_date="1980-05-04", frequency_type="year", delible=False),
            record(title="Water the plants", initial_date="2024-01-20", frequency_type="month", frequency_number=3),
            record(title="Ask about the exam", initial_date="2026-09-01", frequency_type="one_time"),
            record(title="Book the hall", initial_date="2024-06-01", frequency_type="one_time", inactive=True),
        ],
    },
    first_name="Ada",
    last_name="Okoro",
    nickname="Addie",
    gender="g-f",
    tags=["uni"],
    job="Nurse",
    birthdate=special("2023-05-04", is_year_unknown=True),
    stay_in_touch_frequency=30,
)
MONICA = monica(
    ADA,
    record("c-ivy", first_name="Ivy", last_name="Okoro", birthdate=special("2015-01-01", is_age_based=True)),
    record("c-me", first_name="Jo", last_name="Example"),
    user=[record(me_contact="c-me", google2fa_secret="NEVERKEPT")],
    activity=[record("a-1", summary="Dinner at the mill", happened_at="2025-12-01T00:00:00Z")],
    photo=[record(dataUrl="data:image/png;base64,AAAA")],
    relationship=[
        record(type="child", contact_is="c-ada", of_contact="c-ivy"),
        record(type="parent", contact_is="c-ivy", of_contact="c-ada"),
        record(type="uncle", contact_is="c-me", of_contact="c-ada"),
    ],
)
NOTES = {
    "People/Ada Okoro.md": "---\nname:\n  first: Ada\n  last: Okoro\nphone: +15551234567\ntelegram: @ada\n"
    "birthday: 1980-05-04\nsister: [[Ivy Okoro]]\ntags: [person, choir]\ncountry: NO\n---\n# Ada Okoro\n\n"
    "- Married to [[People/Ben Ito.md|Ben]]\n- [ ] return her ladder\n\nShe keeps bees,\nand sells the honey.\n\n"
    "## Allergies\n- kiwi\n\n## 2024-03-14\n- Started at the mill\n\n```dataview\nLIST\n```\n![[ada.png]]\n",
    "People/@Ben Ito.md": "email:: ben@example.org\n\nLikes:\n- jazz\n  - Mingus\n#climbing\n",
    "Ivy Okoro.md": "/---contact---/\n| key | value |\n| --- | --- |\n| Name | Ivy |\n| Last Name | Okoro |\n"
    "| Phone | 0123456789 |\n/---contact---/\n",
    "People/Cy Dunn.md": '---\nN.GN: Cy\nN.FN: Dunn\n"TEL[CELL]": "07700 900333"\n"ADR[HOME].STREET": 4 Elm Road\n'
    '"ADR[HOME].LOCALITY": Hull\nCATEGORIES: friends, choir\n---\n',
    "Daily/2024-03-14.md": "Saw [[Ada Okoro]].\n",
    "Recipes/Lemon Cake.md": "- lemons\n",
    "Books/Anna Karenina.md": "Long.\n",
    "Templates/Person.md": "---\ntype: contact\nphone:\n---\n",
}
WORKBOOK = workbook(
    People=[
        ["Our friends"],
        ["Name", "Phone", "Birthday", "Postcode", "Notes"],
        ["Ada Okoro", (7700900111, "00000\\ 000000"), date(1980, 5, 4), (2134, "00000"), 'keeps "bees",\nand hens'],
        ["Ben Ito", 7700900222, (date(2024, 3, 5), "d-mmm")],
    ],
    Costs=[["Item", "Price"], ["Hall", 20]],
)
BIRTHDAYS = calendar(
    "SUMMARY:Ada Okoro's Birthday\nDTSTART;VALUE=DATE:20270504\nDESCRIPTION:Ada Okoro (04/05/1980)\\nhttps://x.example",
    "SUMMARY:💍 Ada Okoro (2010)\nDTSTART;VALUE=DATE:20100601\nRRULE:FREQ=YEARLY",
    "SUMMARY:🎂 Ben Ito\nDTSTART;VALUE=DATE:19700305\nX-NEXTCLOUD-BC-UNKNOWN-YEAR:1\nX-NEXTCLOUD-BC-YEAR:1970",
    "SUMMARY:Birthday of Cy\n  Dunn\nDTSTART;VALUE=DATE:20230102\nBEGIN:VALARM\nSUMMARY:Soon\nEND:VALARM",
    "SUMMARY:Chris' Birthday\nDTSTART;VALUE=DATE:20260909",
    "SUMMARY:Chris' Birthday\nDTSTART;VALUE=DATE:20270909",
    "SUMMARY:Ada's birthday party\nDTSTART:20270505T190000",
    "SUMMARY:Di Moss's Birthday\nDTSTART;VALUE=DATE:20270228\nDESCRIPTION:Di Moss (29/02/????)",
    "SUMMARY:Mum's birthday\nDTSTART;VALUE=DATE:20270601",
    "SUMMARY:Buy cake for Tom's birthday\nDTSTART;VALUE=DATE:20270101",
    "SUMMARY:Work anniversary\nDTSTART;VALUE=DATE:20270101",
    "SUMMARY:Happy birthday!\nDTSTART;VALUE=DATE:20270101",
)
BIRDAY = (
    b"type, name, surname, yearMatter, date, notes\nBIRTHDAY,Ada,Okoro,true,1980-05-04,bees\nand hens\n"
    b"NAME_DAY,Ada,Okoro,false,2020-12-04,\nBIRTHDAY,Ada,Okoro,false,2020-01-09,\nDEATH,Otto,,true,2019-01-15,\n"
)
_CARD = "BEGIN:VCARD\r\nVERSION:3.0\r\nFN:{}\r\nCATEGORIES:myContacts,Choir\r\nEND:VCARD\r\n"
TAKEOUT = zipped(
    {
        "Takeout/Kontakte/All/All.vcf": _CARD.format("Ada Okoro") + _CARD.format("Ben Ito"),
        "Takeout/Kontakte/All/Ada Okoro.jpg": b"\xff\xd8",
        "Takeout/Kontakte/Choir/Choir.vcf": _CARD.format("Ada Okoro"),
        "Takeout/Kontakte/Phone/Phone.vcf": "",
        "Takeout/Drive/list.csv": "Full name\nCy Dunn\n",
    }
)
TELEGRAM = telegram(
    [{"first_name": "Ada", "last_name": "Okoro", "phone_number": "+44 7700 900111"}, {"date": "2024-01-01"}],
    {
        "type": "private_group",
        "id": 9,
        "messages": [
            telegram_message("Jo", 1, ["Ben Ito works at ", {"type": "bold", "text": "Tidewater"}, "."]),
            telegram_message("Ada Okoro", 2, "I'm allergic to kiwi."),
            telegram_message("Ada Okoro", 2, "I'm a pilot.", forwarded_from="Cy"),
            {"id": 4, "type": "unsupported"},
        ],
    },
)
WHATSAPP = (
    "3/14/24, 7:02\u202fPM - Messages and calls are end-to-end encrypted.\n"
    "3/14/24, 7:10\u202fPM - Jo Example: Ben Ito works at Tidewater.\n"
    "3/14/24, 7:12\u202fPM - Ada Okoro: I'm vegan now\n\nBen Ito is my landlord.\n"
    "3/14/24, 7:14\u202fPM - Ben Ito: <Media omitted>\n"
).encode()
