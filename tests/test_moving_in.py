"""Imports from other programs, seen through the questions that are asked afterwards."""

import json
import random
import tracemalloc
from pathlib import Path

import pytest
import vobject
from myfolks.adapters.exports.vcard_writing import vcard_text
from myfolks.adapters.passages.senders import Answers
from myfolks.adapters.sources.files import ContactFile, sources_in
from myfolks.domain.exports.profiles import Selection
from myfolks.domain.model import limits
from myfolks.domain.model.errors import SourceError
from myfolks.entrypoints.cli.files import backfill, import_files
from support import other_programs as theirs
from support.folks import AT_PROMPT, OWNER, Folks, labels, language
from support.other_programs import telegram_message, zipped

FILES = {
    "monica.json": theirs.MONICA,
    "people.xlsx": theirs.WORKBOOK,
    "birthdays.ics": theirs.BIRTHDAYS,
    "birday.csv": theirs.BIRDAY,
    "takeout.zip": theirs.TAKEOUT,
    "result.json": theirs.TELEGRAM,
    "notes.zip": zipped(theirs.NOTES),
    "Ada Okoro.md": theirs.NOTES["People/Ada Okoro.md"].encode(),
}


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(tmp_path / name)

    return save


@pytest.fixture
def bring(folks, saved):
    def run(name, content=None, *options):
        path = saved(name, FILES[name] if content is None else content)
        return import_files(folks.container, [path, *options], AT_PROMPT, shows_progress=False)

    return run


def cards(*bodies):
    return "".join(f"BEGIN:VCARD\nVERSION:3.0\n{body}\nEND:VCARD\n" for body in bodies)


def links(folks, name):
    return [(link.person, link.relation, link.other) for link in folks.say(name).links]


@pytest.mark.parametrize("name", FILES)
def test_an_import_can_be_tried_is_one_change_and_changes_nothing_the_second_time(folks, bring, name):
    assert (bring(name, None, "--dry-run").counts["added"] > 0, folks.changes()) == (True, 0)
    assert (bring(name).kind, bring(name).counts["added"], folks.changes()) == ("done", 0, 1)
    folks.do("undo")
    assert folks.names() == []


class TestMonica:
    @pytest.fixture(autouse=True)
    def reply(self, bring):
        return bring("monica.json")

    def test_details_come_and_a_note_keeps_its_date(self, folks):
        lines = {line.text: line.source for line in folks.say("Addie").lines}
        assert {"phone 07700 900111", "telegram @ada", "home address 4 Elm Road, Hull", "birthday 4 May"} <= set(lines)
        assert lines["Allergic to sesame"] == "monica.json, said 2021-05-06"
        assert folks.lines("what is Ada's dog called?") == ["dog is called Rex"]

    def test_an_age_is_no_birthday(self, folks):
        assert folks.say("birthdays in January").lines == ()

    def test_a_tie_is_linked_once_and_reads_rightly_from_both_ends(self, folks):
        assert links(folks, "Ivy") == [("Ada Okoro", "child", "Ivy Okoro")]
        assert "Ada Okoro" in folks.say("who is Ivy's parent?").text
        assert folks.lines("my aunt's phone") == ["phone 07700 900111"]

    def test_what_was_open_is_open_and_nothing_else(self, folks):
        assert folks.lines("who owes me?") == ["owes me 12.50 EUR"]
        assert folks.lines("what do I owe?") == ["I owe them 20.00 EUR"]
        still_open = " ".join(folks.lines("what's open?"))
        assert [word in still_open for word in ("tickets", "exam", "key", "hall", "99")] == [True, True] + [False] * 3
        assert "gift idea: a blue scarf" in folks.lines("gift ideas for Ada")
        assert folks.lines("what have I given Ada?") == ["gift given: a teapot"]

    def test_a_repeat_keeps_its_own_days(self, folks):
        due = "remind me every 3 months from 2024-01-20: Water the plants"
        assert [due in folks.lines(f"due on {day} 2026") for day in ("20 July", "20 August")] == [True, False]

    def test_calls_and_activities_are_contact(self, folks):
        assert folks.lines("when did I last see Ada?") == ["met up on 2025-12-01: Dinner at the mill"]
        assert "Ada Okoro" in folks.say("who should I get in touch with?").text

    def test_it_says_what_it_left_and_keeps_no_secret(self, folks, reply):
        assert "Not kept: photos (1), journal entries (1)." in reply.text
        assert "NEVERKEPT" not in "".join(folks.say(name).text for name in folks.names())


class TestNotes:
    @pytest.fixture(autouse=True)
    def again(self, folks, saved, tmp_path):
        for name, text in theirs.NOTES.items():
            saved(f"vault/{name}", text)
        return lambda: folks.container.importing().run([], AT_PROMPT, sources_in(tmp_path / "vault"))

    def test_only_notes_about_people_come_and_the_others_are_counted(self, folks, again):
        reply = again()
        assert (folks.names(), reply.counts["skipped"]) == (["Ada Okoro", "Ben Ito", "Cy Dunn", "Ivy Okoro"], 4)
        assert "Not kept: embedded files (1), blocks of code (1)." in reply.text

    def test_fields_items_and_paragraphs_become_lines(self, folks, again):
        again()
        assert folks.lines("Ada") == [
            *("phone +15551234567", "telegram @ada", "birthday 1980-05-04", "sister Ivy Okoro", "country NO"),
            *("Married to Ben", "to do: return her ladder", "She keeps bees,\nand sells the honey."),
            *("Allergies: kiwi", "Started at the mill"),
        ]
        assert folks.say("Ada").lines[-1].source == "vault, said 2024-03-14"
        assert folks.lines("Ben") == ["email ben@example.org", "Likes: jazz: Mingus"]
        assert folks.lines("Cy") == ["mobile 07700 900333", "home address 4 Elm Road, Hull"]
        assert folks.lines("Ivy") == ["phone 0123456789"]
        assert [len(folks.say(f"people {tag}").people) for tag in ("choir", "climbing", "person")] == [2, 1, 0]

    def test_links_between_notes_are_links(self, folks, again):
        again()
        assert [other for _, _, other in links(folks, "Ada")] == ["Ivy Okoro", "Ben Ito"]

    def test_what_stands_under_someone_else_is_not_this_persons(self, folks, bring):
        note = (
            "## Wife\nname:: Bo Moss\ndied:: 2019-05-05\n## Kids\n### Jack\n- birthday: 2015-01-04\n"
            "- allergic to nuts\n## Notes\n- [[Dev Shah]] (brother)\n  - allergic to cats\n- ~~owes me $40~~\n"
            "## Allergies\n- [x] kiwi\n"
        )
        assert "struck-out passages (1)" in bring("@Di Moss.md", note).text
        assert ("has died" in folks.say("people").text, folks.say("Di").people[0].birthday) == (False, None)
        assert (folks.lines("what is Di allergic to?"), folks.lines("who owes me?")) == (
            ["Allergies: kiwi (ticked)"],
            [],
        )

    def test_an_edited_note_feeds_the_same_card(self, folks, again, saved):
        again()
        saved("vault/People/@Ben Ito.md", theirs.NOTES["People/@Ben Ito.md"] + "\nHas a twin.\n")
        assert (again().counts["added"], folks.lines("Ben")[-1]) == (0, "Has a twin.")

    @pytest.mark.parametrize("front", ["a: &a [x, x]\nb: [*a, *a]", "phone: [", "a: " + "[" * 5000])
    def test_front_matter_that_cannot_be_read_stays_as_text(self, folks, bring, front):
        bring("@Di Moss.md", f"---\n{front}\n---\nSings.\n")
        assert folks.lines("Di")[-1] == "Sings."
        assert len(folks.lines("Di")) > 1


def test_a_workbook_is_read_as_it_is_shown(folks, bring):
    reply = bring("people.xlsx")
    assert folks.lines("Ada") == [
        "phone 07700900111",
        'keeps "bees",\nand hens',
        "birthday 1980-05-04",
        "address 02134",
    ]
    assert folks.lines("Ben") == ["phone 7700900222", "birthday 5 March"]
    assert ("stored as numbers" in reply.text, "Passed over: the sheet “Costs”" in reply.text) == (True, True)


def test_a_calendar_gives_a_year_only_where_it_is_spelt_out(folks, bring):
    assert bring("birthdays.ics").counts["skipped"] == 4
    assert {name: folks.lines(name) for name in folks.names()} == {
        "Ada Okoro": ["birthday 1980-05-04", "anniversary 2010-06-01"],
        "Ben Ito": ["birthday 5 March"],
        "Di Moss": ["birthday 29 February"],
        "Mum": ["birthday 1 June"],
        "Chris": ["birthday 9 September"],
        "Cy Dunn": ["birthday 2 January"],
    }


def test_birdays_events_join_by_name_but_two_birthdays_are_two_people(folks, bring):
    bring("birday.csv")
    assert [folks.lines(f"#{number}") for number in (1, 2, 3)] == [
        ["birthday 1980-05-04", "bees\nand hens", "name day 4 December"],
        ["birthday 9 January"],
        ["died 2019-01-15"],
    ]


def test_takeouts_groups_repeat_nobody(folks, bring):
    reply = bring("takeout.zip")
    assert (folks.names(), reply.counts["read"]) == (["Ada Okoro", "Ben Ito"], 2)
    assert "Photos are not kept." in reply.text


def test_telegrams_contacts_come_without_its_chats(folks, bring):
    assert ("backfill" in bring("result.json").text, folks.lines("Ada")) == (True, ["phone +44 7700 900111"])


def test_a_link_to_a_notion_page_is_no_part_of_a_value(folks, bring):
    page = "0123456789abcdef" * 2
    rows = [
        f"Ada Okoro,Fernway (https://www.notion.so/Fernway-{page}?pvs=21),Ben Ito (Ben%20Ito%20{page}.md)",
        f"Ben Ito,../Firms%20ab/Old%20Mill%20{page}.md,",
    ]
    bring("a.zip", zipped({"Part-1.zip": zipped({"a.csv": "\n".join(["Full name,Company,Partner", *rows])})}))
    assert (folks.lines("Ada"), folks.lines("Ben")) == (["works at Fernway", "partner Ben Ito"], ["works at Old Mill"])


def test_any_column_settles_the_order_of_dates(folks, bring):
    bring("a.csv", "Full name,Birthday,Last spoke\nAda Okoro,04/05/1980,25/12/2024\n")
    assert "birthday 1980-05-04" in folks.lines("Ada")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"a.zip": zipped({"b.zip": theirs.TAKEOUT})}), "past the limit of one level"),
        (zipped({"a.vcf": " " * 3_000_000}), "unpacks to more than the limit of 2 MB"),
        (zipped({"a.zip": zipped({"a.csv": " " * 1_500_000}), "b.csv": " " * 1_500_000}), "unpacks to more"),
        (theirs.workbook(A=[["Name"], *[["x" * 30_000]] * 100]), "more than the limit of 2 MB"),
        (theirs.TAKEOUT[:-40], "damaged or incomplete zip"),
        (zipped({"xl/workbook.xml": "<"}), "damaged workbook"),
        (zipped({"a.jpg": "x"}), "holds no contacts"),
        (theirs.MONICA[:-9], "damaged or cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_past_a_limit_or_broken_a_file_is_refused(folks, bring, mocker, content, cause):
    mocker.patch.multiple(limits, IMPORT_BYTES=2_000_000, WORKBOOK_BYTES=2_000_000)
    reply = bring("a", content)
    assert (reply.kind, cause in reply.text, folks.changes()) == ("error", True, 0), reply.text


class TestEncodings:
    CZECH = "Full name,Notes\nJiří Dvořák,přítel z Brna\n"

    def test_a_guess_is_named(self, folks, bring):
        assert "read as Windows-1250" in bring("a.csv", self.CZECH.encode("cp1250")).text
        assert folks.names() == ["Jiří Dvořák"]

    @pytest.mark.parametrize("options", [("--encoding", "iso-8859-2"), ("--encoding=cp852",)])
    def test_the_owner_overrules_it(self, folks, bring, options):
        reply = bring("a.csv", self.CZECH.encode(options[-1].rpartition("=")[2]), *options)
        assert (folks.names(), "read as" in reply.text) == (["Jiří Dvořák"], False)

    @pytest.mark.parametrize("options", [("--encoding",), ("--encoding", "rot13"), ("--encoding", "klingon")])
    def test_a_name_that_is_no_encoding_is_refused(self, bring, options):
        assert "--encoding needs the name of an encoding" in bring("a.csv", self.CZECH, *options).text

    def test_utf_8_is_known_however_late_it_shows(self, folks, bring):
        bring("a.vcf", cards("FN:Al Bo\nPHOTO:" + "A" * 300_000, "FN:Zoë Li"))
        assert folks.names() == ["Al Bo", "Zoë Li"]


class TestWholeCards:
    BOOK = cards(
        "FN:Mum\nN:Ashby;Carol;;;\nX-MAIDENNAME:Cole\nTEL;TYPE=CELL:07700 900102\nRELATIONSHIP:MOTHER",
        "FN:Dr. Priya Anjali Menon PhD\nN:Menon;Priya;Anjali;Dr.;PhD\nBDAY:1980-05-04",
        "FN:Mary Jane van der Berg\nN:van der Berg;Mary Jane;;;\nADR;TYPE=HOME:;;4 Elm Road;;;;",
        "FN:王小明\nN:王;小明;;;\nX-PHONETIC-FIRST-NAME:Xiaoming\nX-PHONETIC-LAST-NAME:Wang\nCATEGORIES:同事,C#,C++,⭐",
        "FN:Ivy Vance\nN:Vance;Ivy;;;\nCATEGORIES:C\nitem1.TEL:07700 900555\nitem1.X-ABLABEL:WhatsApp\n"
        "item2.EMAIL:ivy@example.org\nitem2.X-ABLABEL:choir\nitem3.X-ABDATE:2016-01-08\nitem3.X-ABLABEL:graduation",
    )

    @pytest.fixture(autouse=True)
    def exported(self, folks, bring, tmp_path):
        bring("a.vcf", self.BOOK)
        with folks.container.store().unit() as unit:
            text = "".join(vcard_text(Selection(unit.notebook, language()).profiles(folks.clock.now().date())))
        (tmp_path / "out.vcf").write_bytes(text.encode())
        return text

    def test_every_name_finds_them(self, folks):
        found = [folks.say(name).people[0].name for name in ("Carol Ashby", "Carol Cole", "Xiaoming Wang")]
        assert (found, "relationship MOTHER" in folks.lines("Mum")) == (["Mum", "Mum", "王小明"], True)

    def test_a_name_that_shows_its_parts_needs_no_line(self, folks):
        assert folks.lines("Priya") == ["birthday 1980-05-04"]

    def test_the_parts_of_a_name_are_not_taken_for_health(self, folks):
        assert not [one for one in folks.say("what can't Mum eat?").also if "Ashby" in one.text]

    def test_another_reader_finds_what_came_in(self, exported):
        def told(text):
            keys = "fn n nickname tel email adr bday x-abdate x-ablabel x-maidenname x-phonetic-last-name".split()
            rows = ((key, card.contents.get(key, ())) for card in vobject.readComponents(text) for key in keys)
            return [(key, [getattr(one.value, "__dict__", one.value) for one in some]) for key, some in rows]

        assert told(exported) == told(self.BOOK)

    def test_an_export_gives_another_notebook_the_same_lines(self, folks, tmp_path):
        other = Folks()
        other.container.importing().run([ContactFile(tmp_path / "out.vcf")], AT_PROMPT)
        assert [sorted(other.lines(name)) for name in other.names()] == [sorted(folks.lines(x)) for x in folks.names()]

    def test_a_tag_keeps_its_characters(self, folks):
        assert [tag in folks.say("people").text for tag in ("同事", "C#", "C++", "⭐")] == [True] * 4
        tagged = [[one.name for one in folks.say(f"people {tag}").people] for tag in ("C#", "c", "同事", "⭐")]
        assert tagged == [["王小明"], ["Ivy Vance"], ["王小明"], ["王小明"]]
        folks.do("untag Xiaoming C++")
        assert ("C#" in folks.say("Xiaoming").text, "C++" in folks.say("Xiaoming").text) == (True, False)

    def test_a_relative_in_the_same_source_is_linked_and_any_other_is_a_line(self, folks, bring):
        ana = "FN:Ana Silva\nRELATED;TYPE=spouse:urn:uuid:2B\nX-CHILD:Leo Silva\nX-MANAGER:Tom Hart\nX-ASSISTANT:Al Bo"
        bring("a.vcf", cards(ana, "UID:2b\nFN:Rui Silva", "FN:Leo Silva", "UID:1\nFN:Al Bo", "UID:2\nFN:Al Bo"))
        assert links(folks, "Ana") == [("Ana Silva", "spouse", "Rui Silva"), ("Ana Silva", "child", "Leo Silva")]
        assert folks.lines("Ana") == ["spouse Rui Silva", "child Leo Silva", "manager Tom Hart", "assistant Al Bo"]


class TestDuplicates:
    @pytest.mark.parametrize(
        ("first", "second", "fuller"),
        [
            ("Chris", "Christopher Taylor", "Christopher Taylor"),
            ("Christopher Taylor", "Chris", "Christopher Taylor"),
            ("Bill Gray", "William Gray", "William Gray"),
            ("Carter, Ben", "Ben Carter", "Ben Carter"),
            ("Ben Carter", "Carter Ben", "Ben Carter"),
        ],
    )
    def test_one_mobile_under_two_forms_of_a_name_waits_in_review(self, folks, bring, first, second, fuller):
        bring("a.vcf", cards(f"FN:{first}\nTEL:07700 900123"))
        bring("b.vcf", cards(f"FN:{second}\nTEL:+44 7700 900123"))
        review = folks.say("review")
        assert labels(review)[0].startswith("Merge")
        folks.do(review.choices[0].say)
        assert (folks.names(), len(folks.lines(fuller))) == ([fuller], 1)

    def test_parents_who_share_a_landline_stay_two(self, bring):
        assert (
            bring("a.vcf", cards("FN:Ann Lee\nTEL:01632 960111", "FN:Bob Lee\nTEL:01632 960111")).counts["review"] == 0
        )

    def test_one_number_in_two_layouts_is_one_line(self, folks, bring):
        bring("a.vcf", cards("FN:Ann Lee\nTEL:07700 900123\nTEL:+44 7700 900123\nTEL:07700 900124"))
        assert folks.lines("Ann") == ["phone +44 7700 900123", "phone 07700 900124"]
        folks.do("remember Ann phone 07700900124")
        assert folks.say("tidy").counts["repeats"] == 1


class TestChats:
    @pytest.fixture
    def run(self, folks, saved):
        folks.add("Ada Okoro", "phone 07700 900111").add("Ben Ito")
        return lambda name, content, *more: backfill(folks.container, [saved(name, content), *more], OWNER, AT_PROMPT)

    def proposed(self, folks):
        return [(one.person, one.text, one.author) for one in folks.say("review").proposals]

    def test_each_senders_words_are_their_own(self, folks, run):
        run("chat.txt", theirs.WHATSAPP, "--me", "jo")
        assert self.proposed(folks) == [
            ("Ada Okoro", "I'm vegan now", "sender:Ada Okoro"),
            ("Ben Ito", "Ben Ito works at Tidewater.", "owner"),
        ]
        assert "said 14 Mar 2024, in chat.txt, by Ada Okoro" in folks.say("review").text

    @pytest.mark.parametrize(("options", "kind"), [((), "question"), (("--me", "Zed"), "error")])
    def test_with_no_owner_the_senders_are_listed(self, folks, run, options, kind):
        reply = run("chat.txt", theirs.WHATSAPP, *options)
        assert (reply.kind, self.proposed(folks)) == (kind, [])
        assert "“Jo Example”, “Ada Okoro” and “Ben Ito”" in reply.text

    @pytest.mark.parametrize(
        "stamp",
        [
            "[14.03.24, 21:05:09] ",
            "\u200e[3/14/24, 9:05:09\u202fPM] ",
            "14/3/2024 9:05 p. m. - ",
            "14.3.2024 klo 21.05.09 - ",
            "[2024/03/14, 21:05:09] ",
            "14.03.24 21.05.09: ",
        ],
    )
    def test_a_zip_named_after_the_other_one_shows_the_owner(self, folks, run, stamp):
        rows = ("Jo: Hello", "Ada Okoro: \u200eAda Okoro is a contact.", "Ada Okoro: I work at Tidewater")
        run("WhatsApp Chat - Ada Okoro.zip", zipped({"_chat.txt": "".join(f"{stamp}{row}\r\n" for row in rows)}))
        (one,) = folks.say("review").proposals
        assert (one.text, one.author, one.said_at[:10]) == ("I work at Tidewater", "sender:Ada Okoro", "2024-03-14")

    def test_dates_in_doubt_are_asked_about(self, folks, run):
        chat = "3/4/24, 12:05 - Jo: Hi\n3/4/24, 12:06 - +44 7700 900111: I have asthma\n"
        assert run("chat.txt", chat, "--me", "Jo").kind == "question"
        run("chat.txt", chat, "--me", "Jo", "--dates", "day-first")
        assert [(one.person, one.said_at[:10]) for one in folks.say("review").proposals] == [
            ("Ada Okoro", "2024-04-03")
        ]

    def test_once_saved_their_my_is_still_theirs(self, folks, run):
        said = (
            "I work at Tidewater.",
            "My sister lives in Perth.",
            "My mum is vegan.",
            "I owe you £5.",
            "You are vegan.",
        )
        run("chat.txt", "3/14/24, 12:05 - Jo: Hi\n3/14/24, 12:06 - Ada Okoro: " + " ".join(said), "--me", "Jo")
        folks.do("save proposals 1-3")
        assert folks.lines("where does Ada work?") == ["I work at Tidewater."]
        assert folks.lines("where does Ada's sister live?") == ["My sister lives in Perth."]
        assert [folks.say(words).kind == "answer" for words in ("where does my sister live?", "is Ada vegan?")] == [
            False
        ] * 2
        assert self.proposed(folks) == []

    def test_telegram_names_the_owner_and_forwarded_words_are_nobodys(self, folks, run):
        run("result.json", theirs.TELEGRAM)
        assert self.proposed(folks) == [
            ("Ada Okoro", "I'm allergic to kiwi.", "sender:Ada Okoro"),
            ("Ben Ito", "Ben Ito works at Tidewater.", "owner"),
        ]

    @pytest.mark.parametrize(("kind", "reply"), [("personal_chat", "done"), ("private_group", "question")])
    def test_one_chat_of_telegram_shows_the_owner_only_if_it_is_between_two(self, run, kind, reply):
        messages = [telegram_message("Ada Okoro", 2, "I'm vegan."), telegram_message("Jo", 1, "Noted")]
        found = run("result.json", json.dumps({"name": "Ada", "type": kind, "id": 2, "messages": messages}))
        assert (found.kind, found.counts.get("proposed", 1)) == (reply, 1)

    def test_a_broken_line_or_file_stops_no_other(self, run, saved):
        line = json.dumps(
            {"type": "user", "sessionId": "s", "message": {"role": "user", "content": "Ben Ito is vegan."}}
        )
        reply = run("a.jsonl", f"{line[:30]}\n{line}\n", saved("b.zip", theirs.TAKEOUT[:50]))
        assert (reply.counts["proposed"], "line 1" in reply.text, "b.zip is a damaged" in reply.text) == (1, True, True)

    def test_chatgpts_export_is_found_within_another_zip(self, run):
        message = {"author": {"role": "user"}, "content": {"content_type": "text", "parts": ["Ben Ito is vegan."]}}
        inner = zipped({"conversations.json": json.dumps([{"mapping": {"1": {"message": message}}}])})
        assert run("a.zip", zipped({"Activity/Conversations_1-chatgpt-0001.zip": inner})).counts["proposed"] == 1

    def test_a_long_chat_needs_no_more_memory_than_a_short_one(self, folks, saved):
        def peak(copies):
            source = folks.container.passage_file(Path(saved("a.txt", theirs.WHATSAPP * copies)), None, Answers("Jo"))
            tracemalloc.start()
            assert sum(1 for _ in source.passages()) == 2 * copies
            most = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            return most

        assert peak(3000) * 1.2 > peak(12_000)


PIECES = (b'"', b"[", b"{", b"}", b",", b":", b"\n", b"\\", b"\x00", b"\xff", b"null", b"9" * 30, b"[[", b"---\n", b"")
ODD_VALUES = (None, True, -1, 1e99, "", "9999-99-99", "\ud800", [], [[]], {}, {"properties": 3})


def mutants(content, seed):
    """Its bytes are changed. So is a file within a zip, and one value of JSON."""
    chance = random.Random(seed)

    def changed(data):
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(data) + 1)
            data = data[:at] + chance.choice(PIECES) + data[at + chance.randrange(6) :]
        return data

    def with_an_odd_value(value):
        if not isinstance(value, dict | list) or not value or chance.random() < 0.1:
            return chance.choice(ODD_VALUES)
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = with_an_odd_value(value[key])
        return value

    for _ in range(100):
        yield changed(content)
        if content.startswith(b"{"):
            yield json.dumps(with_an_odd_value(json.loads(content))).encode()
        elif content.startswith(b"PK"):
            files = theirs.unzipped(content)
            name = chance.choice(sorted(files))
            yield zipped(files | {name: changed(files[name])})


@pytest.mark.parametrize("name", FILES)
def test_a_mutated_file_is_imported_or_refused_clearly(name):
    kinds = set()
    for content in mutants(FILES[name], name):
        folks = Folks()
        kinds.add(folks.container.importing().run_file(ContactFile(Path(name), content=content), AT_PROMPT).kind)
    assert "done" in kinds <= {"done", "error"}


@pytest.mark.parametrize("content", [theirs.WHATSAPP, theirs.TELEGRAM], ids=["whatsapp", "telegram"])
def test_a_mutated_chat_is_read_or_refused_clearly(folks, content):
    read = 0
    for mutant in mutants(content, 1):
        try:
            read += len(
                [
                    one.text.encode()
                    for one in folks.container.passage_file(Path("a"), None, Answers("Jo"), mutant).passages()
                ]
            )
        except SourceError:
            continue
    assert read > 100
