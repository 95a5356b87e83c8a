import gzip
import io
import json
import os
import random
import tracemalloc
import zipfile
from datetime import UTC, date, datetime

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from myfolks.adapters.language_files import load_language
from myfolks.adapters.passages import chunks
from myfolks.adapters.passages.files import PassageFile
from myfolks.contract_tests.passage_source import PassageSourceContract
from myfolks.domain.model import limits
from myfolks.domain.model.errors import SourceError
from support.other_programs import telegram, telegram_message

FACT = "Mel Okafor is allergic to walnuts."
OTHER = "Ben lives in Leeds."
NOT_MINE = "Zed keeps bees."
SAID = datetime(2024, 3, 4, 9, 12, tzinfo=UTC)
STAMP = "2024-03-04T09:12:00.000Z"
MODIFIED = datetime(2025, 6, 1, 8, 0, tzinfo=UTC)


def message(*parts, role="user", kind="text", time=SAID, **metadata):
    return {
        "author": {"role": role, "name": None},
        "create_time": time and time.timestamp(),
        "content": {"content_type": kind, "parts": list(parts)},
        "metadata": metadata,
    }


def conversation(*messages):
    mapping = {"0": {"message": None, "parent": None}}
    mapping |= {str(n + 1): {"message": one, "parent": str(n)} for n, one in enumerate(messages)}
    return {"title": NOT_MINE, "create_time": 1700000000.5, "mapping": mapping, "current_node": str(len(messages))}


def export(texts):
    return json.dumps([conversation(message(text), message(NOT_MINE, role="assistant")) for text in texts])


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def jsonl(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def claude(content, kind="user", **fields):
    return {"type": kind, "sessionId": "s", "timestamp": STAMP, "message": {"role": kind, "content": content}, **fields}


def queued(prompt, **fields):
    return {
        "type": "attachment",
        "sessionId": "s",
        "attachment": {"type": "queued_command", "prompt": prompt, **fields},
    }


def codex(kind, **payload):
    return {"timestamp": STAMP, "type": kind, "payload": payload}


def item(*texts, role="user"):
    return {"type": "message", "role": role, "content": [{"type": "input_text", "text": text} for text in texts]}


def event(text):
    return codex("event_msg", type="user_message", message=text)


def completed(text):
    return codex("event_msg", type="item_completed", item={"type": "UserMessage", "content": [block(text)]})


def block(text):
    return {"type": "text", "text": text}


def rollout(texts, *events, source="cli"):
    context = item(
        f"# PROJECT.md instructions for /a\n\n{NOT_MINE}", f"<environment_context>{NOT_MINE}</environment_context>"
    )
    records = [codex("session_meta", id="s", source=source), codex("response_item", **context)]
    for text in texts:
        records += [codex("response_item", **item(text)), *(make(text) for make in events)]
        records += [codex("response_item", **item(NOT_MINE, role="assistant"))]
    return jsonl(*records)


FORMATS = {
    "telegram": lambda texts: telegram(
        [], {"messages": [telegram_message("Jo", 1, text, date_unixtime=f"{SAID.timestamp():.0f}") for text in texts]}
    ),
    "chatgpt": export,
    "chatgpt zip": lambda texts: zipped({"chat.html": NOT_MINE, "conversations.json": export(texts)}),
    "chatgpt zip in parts": lambda texts: zipped(
        {
            "a/conversations-001.json": export(texts[1:]),
            "a/conversations-000.json": export(texts[:1]),
            "a/shared_conversations.json": export([NOT_MINE]),
            "__MACOSX/a/._conversations-000.json": "\0",
        }
    ),
    "one conversation": lambda texts: json.dumps(conversation(*map(message, texts)), indent=2),
    "claude code": lambda texts: jsonl(
        *(one for text in texts for one in (claude(text), claude(NOT_MINE, "assistant")))
    ),
    "claude code history": lambda texts: jsonl(
        *({"display": text, "timestamp": SAID.timestamp() * 1000} for text in ["/model", *texts, "!ls"])
    ),
    "codex items": lambda texts: rollout(texts, completed),
    "codex events": lambda texts: rollout(texts, event),
    "codex with both": lambda texts: rollout(texts, event, completed),
    "codex with neither": rollout,
    "codex bare": lambda texts: jsonl(
        {"id": "s", "timestamp": STAMP, "instructions": NOT_MINE},
        {"record_type": "state"},
        item(f"<user_instructions>{NOT_MINE}</user_instructions>"),
        *map(item, texts),
        item(NOT_MINE, role="assistant"),
    ),
    "codex document": lambda texts: json.dumps(
        {"session": {"timestamp": STAMP}, "items": [*map(item, texts), item(NOT_MINE, role="assistant")]}, indent=2
    ),
    "codex history": lambda texts: jsonl(
        *({"session_id": "s", "ts": SAID.timestamp(), "text": text} for text in texts)
    ),
}
UNDATED = {
    "hermes": "\n§\n".join,
    "note": "\n\n".join,
    "chat as text": lambda texts: "".join(f"User: {text}\nAssistant: {NOT_MINE}\n\n{NOT_MINE}\n" for text in texts),
}


@pytest.fixture
def file_of(tmp_path):
    def write(content, name="file", progress=None):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        os.utime(path, (MODIFIED.timestamp(),) * 2)
        return PassageFile(path, progress, language=load_language())

    return write


@pytest.fixture
def texts_of(file_of):
    return lambda *file: [passage.text for passage in file_of(*file).passages()]


def refusal(source):
    with pytest.raises(SourceError) as failure:
        list(source.passages())
    assert source.name in str(failure.value)
    assert "Okafor" not in str(failure.value)
    assert failure.value.__suppress_context__
    return str(failure.value)


class TestEveryFormat(PassageSourceContract):
    @pytest.fixture(params=FORMATS | UNDATED)
    def source_of(self, request, file_of):
        return lambda texts: file_of((FORMATS | UNDATED)[request.param](texts))

    @pytest.fixture
    def broken_source(self, file_of):
        return file_of(export([FACT])[:-9])


@pytest.mark.parametrize("kind", FORMATS)
def test_a_chat_gives_its_own_time_and_the_owners_wording(file_of, kind):
    [passage] = file_of(FORMATS[kind]([FACT])).passages()
    assert (passage.said_at, passage.is_agents_wording) == (SAID, False)


@pytest.mark.parametrize("kind", ["chatgpt", "chatgpt zip in parts", "claude code", "note"])
def test_progress_rises_to_its_total(file_of, kind, monkeypatch):
    monkeypatch.setattr(chunks, "CHUNK_BYTES", 300)
    reports = []
    source = file_of((FORMATS | UNDATED)[kind]([FACT] * 30), progress=lambda *report: reports.append(report))
    assert len(list(source.passages())) == 30
    done, totals = zip(*reports, strict=True)
    assert len(done) > 2
    assert list(done) == sorted(done)
    assert set(totals) == {done[-1]}


@pytest.mark.parametrize("kind", ["note", "hermes"])
def test_a_file_that_is_read_whole_is_not_done_until_its_passages_are(file_of, kind):
    reports = []
    passages = file_of(
        (FORMATS | UNDATED)[kind]([FACT] * 30), progress=lambda *report: reports.append(report)
    ).passages()
    for _ in range(15):
        next(passages)
    assert 0.3 < max(done / total for done, total in reports) < 0.7


@pytest.mark.parametrize("kind", ["chatgpt", "claude code", "note", "hermes"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_windows_encodings_and_line_ends(texts_of, kind, encoding):
    texts = ["Zoë’s café is in Malmö.", FACT]
    assert texts_of((FORMATS | UNDATED)[kind](texts).replace("\n", "\r\n").encode(encoding)) == texts


class TestChatGPT:
    def test_only_what_was_typed_or_spoken_is_read(self, texts_of):
        chat = conversation(
            *(message(NOT_MINE, role=role) for role in ("system", "assistant", "tool")),
            message(NOT_MINE, kind="user_editable_context"),
            message(NOT_MINE, is_visually_hidden_from_conversation=True),
            message(NOT_MINE, is_user_system_message=True),
            message({"content_type": "image_asset_pointer", "text": NOT_MINE}, FACT, kind="multimodal_text"),
            message({"content_type": "audio_transcription", "text": OTHER}, kind="multimodal_text"),
        )
        assert texts_of(json.dumps([chat])) == [FACT, OTHER]

    def test_a_message_that_was_edited_away_is_left_out(self, texts_of):
        chat = conversation(message(FACT), message(OTHER))
        chat["mapping"]["first try"] = {"parent": "0", "message": message(NOT_MINE)}
        assert texts_of(json.dumps([chat])) == [FACT, OTHER]

    @pytest.mark.parametrize("parent", ["missing", "2"])
    def test_a_broken_tree_loses_nothing(self, texts_of, parent):
        chat = conversation(message(FACT), message(OTHER))
        chat["mapping"]["2"]["parent"] = parent
        assert texts_of(json.dumps([chat])) == [FACT, OTHER]

    def test_a_message_with_no_time_takes_its_conversations(self, file_of):
        [passage] = file_of(json.dumps([conversation(message(FACT, time=None))])).passages()
        assert passage.said_at.timestamp() == 1700000000.5

    def test_a_number_of_any_length_is_passed_over(self, texts_of):
        assert texts_of(export([FACT]).replace("1700000000.5", "7" * 5000)) == [FACT]

    def test_half_an_emoji_spoils_nothing_wherever_a_chunk_ends(self, texts_of, monkeypatch):
        for size in range(20, 45):
            monkeypatch.setattr(chunks, "CHUNK_BYTES", size)
            assert texts_of(export(["a\udc00b\ud83dc🎂 \\ud83d"])) == ["a\ufffdb\ufffdc🎂 \\ud83d"]


class TestCodingAgents:
    def test_claude_code_gives_only_what_was_typed(self, texts_of):
        flags = ("isMeta", "isSidechain", "isCompactSummary")
        transcript = jsonl(
            {"type": "summary", "summary": NOT_MINE, "leafUuid": "u"},
            {"type": "queue-operation", "sessionId": "s", "content": OTHER},
            *(claude(NOT_MINE, **{flag: True}) for flag in flags),
            claude(NOT_MINE, origin={"kind": "task-notification"}),
            claude([{"type": "tool_result", "content": NOT_MINE}, block(NOT_MINE)]),
            claude(f"<command-name>/init</command-name>\n<command-args>{NOT_MINE}</command-args>"),
            claude(f"<local-command-stdout>{NOT_MINE}"),
            claude([block("[Request interrupted by user]")]),
            claude([block(f"<ide_selection>{NOT_MINE}</ide_selection>"), {"type": "image"}, block(FACT)], uuid="1"),
            claude(FACT, uuid="1"),
            queued(NOT_MINE, commandMode="task-notification"),
            queued(NOT_MINE, origin={"kind": "peer"}),
            queued(f"{OTHER}\n<system-reminder>\n{NOT_MINE}\n</system-reminder>", commandMode="prompt"),
            claude("Put <first_name> in <b>bold</b>"),
        )
        assert texts_of(transcript) == [FACT, OTHER, "Put <first_name> in <b>bold</b>"]

    def test_a_messages_code_keeps_its_fences(self, texts_of):
        text = f"See:\n\n```\n\n{NOT_MINE}\n\n```"
        assert texts_of(jsonl(claude(text))) == [text]

    @pytest.mark.parametrize("source", [{"subagent": "review"}, "mcp"])
    def test_a_codex_session_that_an_agent_started_gives_nothing(self, texts_of, source):
        assert texts_of(rollout([NOT_MINE], event, source=source)) == []

    def test_codex_leaves_out_the_editors_context_and_what_it_adds_later(self, texts_of):
        typed = f"# Context from my IDE setup:\n{NOT_MINE}\n## My request for Codex:\n{FACT}\n"
        later = jsonl(codex("compacted", message=NOT_MINE), codex("response_item", **item(NOT_MINE)))
        assert texts_of(rollout([typed], event) + later) == [FACT]

    def test_what_was_typed_twice_comes_twice(self, texts_of):
        assert texts_of(rollout([FACT, FACT], event, completed)) == [FACT, FACT]

    def test_a_half_written_last_line_is_not_damage(self, texts_of):
        assert texts_of(jsonl(claude(FACT), claude(OTHER))[:-20]) == [FACT]
        assert texts_of(jsonl(claude(FACT), claude(OTHER))[:-1]) == [FACT, OTHER]


@pytest.mark.parametrize(
    ("name", "entries"), [("USER.md", [FACT]), ("MEMORY.md", [FACT]), ("copy.txt", [f"{FACT}\n\nSee § 4.", OTHER])]
)
def test_hermess_entries_are_the_agents_wording(file_of, name, entries):
    found = [(one.text, one.said_at, one.is_agents_wording) for one in file_of("\n§\n".join(entries), name).passages()]
    assert found == [(entry, MODIFIED, True) for entry in entries]


class TestNotes:
    def test_paragraphs_and_items_stay_as_written(self, texts_of):
        note = f"[Home](a.md)\n# People\nMel is  allergic\nto walnuts.\n- {OTHER}\n    1. {FACT}\n\n    More.\n***\nEnd"
        assert texts_of(note, "a.md") == ["[Home](a.md)", "Mel is  allergic\nto walnuts.", OTHER, FACT, "More.", "End"]

    @pytest.mark.parametrize(
        "left_out",
        [
            "```\n\n{0}\n\n```",
            "~~~text\n```\n\n{0}\n~~~",
            "````\n```\n{0}\n```\n\n{0}\n````",
            "```\n    ```\n\n{0}\n```",
            "1. ```\n\n   {0}\n   ```",
            "    {0}\n\n\t{0}",
            "> {0}\n{0}",
            "<!--\n\n{0}\n\n-->",
            "<pre>\n\n{0}\n</pre>",
            "Assistant: {0}\n{0}",
        ],
    )
    def test_code_comments_and_quotations_are_left_out(self, texts_of, left_out):
        assert texts_of(f"{FACT}\n\n{left_out.format(NOT_MINE)}\n\n{OTHER}", "a.md") == [FACT, OTHER]

    def test_a_fence_may_open_after_words_and_never_close(self, texts_of):
        assert texts_of(f"Try: ```sh\n\n{NOT_MINE}\n```\n{FACT}\n```\n\n{NOT_MINE}") == ["Try:", FACT]

    def test_an_indent_in_plain_text_is_not_code(self, texts_of):
        assert texts_of(f"\t{FACT}", "a.txt") == [FACT]

    def test_rules_around_a_paragraph_are_not_front_matter(self, texts_of):
        assert texts_of(f"---\n{FACT}\n---\n{OTHER}") == [FACT, OTHER]

    def test_a_long_run_of_lines_is_cut_only_where_a_sentence_ends(self, texts_of):
        texts = texts_of("Mel is allergic\nto walnuts.\n" * 500)
        assert len(texts) > 1
        assert all(text.startswith("Mel") for text in texts)
        assert sum(text.count("walnuts") for text in texts) == 500

    @pytest.mark.parametrize(
        ("name", "top"),
        [
            ("2020-01-01.md", f"---\ntitle: {NOT_MINE}\ndate: '2024-03-04'\n---\n"),
            ("a.md", "+++\ncreated = 2024-03-04T10:00:00\n+++\n"),
            ("2020-01-01.md", "# Monday, 4 March 2024\n## Lunch\n"),
            ("a.md", "## March 4th, 2024: lunch\n"),
            ("a.txt", "2024-03-04\n==========\n"),
            ("diary_2024_03_04.md", ""),
            ("202403040912 lunch.md", ""),
            ("2024-03-04.md", "## 2020-01-01\n## People\n"),
        ],
    )
    def test_a_note_gives_its_own_date(self, file_of, name, top):
        [passage] = file_of(top + FACT, name).passages()
        assert (passage.text, passage.said_at.date()) == (FACT, date(2024, 3, 4))

    @pytest.mark.parametrize(
        "top", ["", "# 03/04/2024\n", "# 2150-01-01\n", "# 2024-13-45\n", "Born:\n\n4 May 1985\n\n"]
    )
    def test_any_other_note_is_dated_by_its_file(self, file_of, top):
        assert list(file_of(top + FACT).passages())[-1].said_at == MODIFIED

    @pytest.mark.parametrize(
        ("mine", "its"),
        [
            ("**User:** ", "**Assistant:** "),
            ("**You**: ", "**ChatGPT**: "),
            ("You said:\n", "ChatGPT said:\n"),
            ("## User\n\n", "## Assistant\n\n"),
            ("## Prompt:\n", "## Response:\n"),
            ("[09:12] Human: ", "[09:13] Claude: "),
            ("\x1b[1mUser:\x1b[0m ", "\x1b[32mAssistant:\x1b[0m "),
            ("USER (09:12): ", "AI (09:13): "),
        ],
    )
    def test_a_chat_gives_only_the_users_turns(self, texts_of, mine, its):
        reply = f"{its}{NOT_MINE}\n\n# Bees\n- {NOT_MINE}\n```\nUser: {NOT_MINE}\n```\n{NOT_MINE}\n"
        assert texts_of(f"{mine}{FACT}\n{reply}{mine}{OTHER}\n{reply}") == [FACT, OTHER]

    @pytest.mark.parametrize("middle", ["Claude: likes jazz", "User: admin\nModel: X200", "| Name | Phone |"])
    def test_a_note_is_not_taken_for_a_chat_or_a_table(self, texts_of, middle):
        texts = texts_of(f"{FACT}\n\n{middle}\n\n{OTHER}")
        assert (len(texts), texts[0], texts[-1]) == (3, FACT, OTHER)


def patched(data, mark, offset, new):
    start = data.index(mark) + offset
    return data[:start] + new + data[start + len(new) :]


ZIP = zipped({"conversations.json": export([FACT])}, zipfile.ZIP_STORED)
INDEX = b"PK\x01\x02"
REFUSED = {
    "empty": ("a", " \n", "is empty"),
    "no conversations": ("a", "[]", "no conversations"),
    "cut export": ("a", export([FACT, OTHER])[:-40], "cut short"),
    "two exports": ("a", export([FACT]) * 2, "damaged"),
    "deep": ("a", '[{"a":' + "[" * 5000, "damaged"),
    "vast exponent": ("a", '[{"a": 1e' + "9" * 30 + ', "b": 1}]', "damaged"),
    "only half a line": ("a", jsonl(claude(FACT))[:-9], "cut short"),
    "other list": ("a", json.dumps([{"name": FACT}]), "not known"),
    "other object": ("a", json.dumps({"name": FACT}, indent=1), "not known"),
    "other lines": ("a", jsonl({"name": FACT}, [1]), "not known"),
    "failed download": ("conversations.json", FACT, "is damaged"),
    "cut zip": ("a", ZIP[:-30], "incomplete zip"),
    "changed zip": ("a", ZIP.replace(b"walnuts", b"peanuts"), "damaged"),
    "zip that understates": ("a", patched(ZIP, INDEX, 24, b"\x09\0\0\0"), "damaged"),
    "zip that is too large": ("a", patched(ZIP, INDEX, 24, b"\0\0\0\xf0"), "limit of 2,000 MB"),
    "encrypted zip": ("a", patched(ZIP, INDEX, 8, b"\x01"), "password"),
    "bzip2 zip": ("a", patched(ZIP, INDEX, 10, b"\x0c"), "Deflate"),
    "other zip": ("a", zipped({"a.txt": FACT}), "no conversations.json"),
    "docx": ("a", zipped({"[Content_Types].xml": FACT}), "plain text"),
    "gzip": ("a", gzip.compress(FACT.encode()), "Unpack"),
    "noise": ("a.txt", random.Random(1).randbytes(3000), "not text"),
    "zeros": ("a.txt", bytes(3000), "not text"),
    "picture": ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(200)), "not text"),
    "page": ("a", f"<!DOCTYPE html>{FACT}", "web page"),
    "vcard": ("a.txt", "BEGIN:VCARD\nFN:Mel Okafor\nEND:VCARD\n", "“import”"),
    "csv": ("a.txt", "Name,Phone\nMel Okafor,555 0100\n", "“import”"),
    "our export": ("a", json.dumps({"format": "myfolks", "people": [FACT]}, indent=2), "“import”"),
}


class TestRefusals:
    @pytest.mark.parametrize("case", REFUSED)
    def test_the_cause_is_named(self, file_of, case):
        name, content, cause = REFUSED[case]
        assert cause in refusal(file_of(content, f"the-{name}"))

    def test_only_a_file_is_read(self, tmp_path):
        os.mkfifo(tmp_path / "fifo")
        assert "folder" in refusal(PassageFile(tmp_path, language=load_language()))
        assert "pipe" in refusal(PassageFile(tmp_path / "fifo", language=load_language()))
        assert "Check the path" in refusal(PassageFile(tmp_path / "missing", language=load_language()))

    @pytest.mark.parametrize(
        ("limit", "content"),
        [
            ("NOTE_BYTES", FACT * 100),
            ("UNPACKED_BYTES", zipped({f"conversations-{n}.json": export([FACT]) for n in range(9)})),
            ("ZIP_INDEX_BYTES", zipped({f"{n}.png": "" for n in range(99)})),
            ("CHAT_RECORD_BYTES", export([FACT * 100])),
            ("CHAT_RECORD_BYTES", jsonl(claude(FACT * 100))),
        ],
        ids=range(5),
    )
    def test_a_limit_is_named(self, file_of, monkeypatch, limit, content):
        monkeypatch.setattr(limits, limit, 2000)
        assert "limit of" in refusal(file_of(content))

    @settings(max_examples=200, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
    @given(st.sampled_from(sorted(FORMATS)), st.floats(0, 1), st.integers(0, 9), st.binary(max_size=4))
    def test_damage_anywhere_gives_passages_or_a_refusal(self, file_of, kind, place, cut, added):
        data = FORMATS[kind]([FACT, OTHER])
        data = data.encode() if isinstance(data, str) else data
        start = int(place * len(data))
        source = file_of(data[:start] + added + data[start + cut :])
        try:
            assert all(passage.text and passage.said_at.tzinfo for passage in source.passages())
        except SourceError:
            refusal(source)


@pytest.mark.parametrize(
    ("make", "count"),
    [
        (lambda: export([FACT * 100] * 1500), 1500),
        (lambda: zipped({"conversations.json": export([FACT * 100] * 1500)}), 1500),
        (lambda: json.dumps([conversation(*[message(FACT * 100)] * 1500)]), 1500),
        (lambda: jsonl(claude([{"type": "tool_result", "content": FACT * 150_000}]), claude(FACT)), 1),
    ],
    ids=["export", "zip", "one conversation", "one line"],
)
def test_five_megabytes_are_read_in_less_than_one(file_of, monkeypatch, make, count):
    monkeypatch.setattr(limits, "CHAT_RECORD_BYTES", 100_000)
    monkeypatch.setattr(chunks, "CHUNK_BYTES", 16_000)
    source = file_of(make())
    next(source.passages())  # so that imports are not counted
    tracemalloc.start()
    try:
        assert sum(1 for _ in source.passages()) == count
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()
