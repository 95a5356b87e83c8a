"""The sentences in domain/replies/en, checked against the code that says them."""

import ast
import re
from collections import Counter
from dataclasses import fields
from string import Formatter

import pytest
from myfolks.adapters.data_files import sentences_in
from myfolks.domain.conversation.verbs import HANDLERS
from myfolks.domain.model.changes import Action
from myfolks.domain.replies import wording
from myfolks.domain.replies.help import COMMAND_GROUPS, COMMANDS, OPTIONS, VERB_GROUPS
from support.command import ROOT
from support.folks import AT_PROMPT, HELP

SENTENCES = AT_PROMPT.sentences
PLAIN_KEYS = {key.partition("/")[0] for key in SENTENCES}
AREAS = {key.partition(".")[0] for key in SENTENCES}
FORMS = {*wording._FORMS, *wording._FORMS_OF_WORDS, "", "and", "or", "&", "exact", "reference", "02"}  # noqa: SLF001
KEY = re.compile(r"([a-z_]+)\.[A-Za-z_ ]*[a-z]")


def slots_of(template):
    return [(name, form) for _, name, form, _ in Formatter().parse(template) if name is not None]


NOUNS = {form[1:] for text in SENTENCES.values() for _, form in slots_of(text) if form.startswith("#")}
TABLES = {
    "command": {kind.__name__ for kind in HANDLERS} | {"SearchFor", "PageFirst", "SaveNew", "LinkNew"},
    "count": NOUNS,
    "examples": set(HELP),
    "month": {str(number) for number in range(1, 13)},
    "option": set(OPTIONS),
    "short_month": {str(number) for number in range(1, 13)},
    "summary": set(HELP),
    "terminal": {command.usage for command in COMMANDS},
    "terminal_group": set(COMMAND_GROUPS),
    "usage": {*HELP, "new_name", "tidy link", "tidy leave"},
    "verb_group": set(VERB_GROUPS),
    "weekday": {str(number) for number in range(1, 8)},
}


@pytest.fixture(scope="module")
def nodes():
    files = [file for folder in ("domain", "services", "entrypoints/cli") for file in (ROOT / folder).rglob("*.py")]
    return [node for file in files for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))]


def literals(nodes):
    return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}


def patterns(nodes):
    """For keys that are put together, such as f"review.no_{kind}"."""
    for node in nodes:
        if isinstance(node, ast.JoinedStr):
            pattern = "".join(part.value if isinstance(part, ast.Constant) else "*" for part in node.values)
            if re.fullmatch(r"[a-z_]+\.[a-z_]*\*|\*\.[a-z_]+", pattern):
                yield re.escape(pattern).replace(r"\*", ".+")


def sayings(nodes):
    """Each key that is written in a call, with the slots that the call gives, or None if they cannot be seen."""
    for node in nodes:
        match node:
            case ast.Call(ast.Name("Said") | ast.Attribute(_, "phrase"), [key], keywords):
                given = {keyword.arg for keyword in keywords}
                for one in [key.body, key.orelse] if isinstance(key, ast.IfExp) else [key]:
                    yield from ((text, None if None in given else given) for text in literals([one]))


def test_every_key_that_is_said_has_a_sentence(nodes):
    passed_around = {text for text in literals(nodes) if (key := KEY.fullmatch(text)) and key[1] in AREAS}
    of_changes = {f"did.{action}" for action in Action}
    assert ({key for key, _ in sayings(nodes)} | passed_around | of_changes) - set(SENTENCES) == set()


def test_every_sentence_is_given_its_slots(nodes):
    for key, given in sayings(nodes):
        text = SENTENCES[key] + SENTENCES.get(f"{key}/one", "")
        wanted = {re.match(r"\w+", name)[0] for name, _ in slots_of(text)} - {"program", "it"}
        assert given is None or wanted <= given, key


def test_no_sentence_is_unused(nodes):
    is_put_together = re.compile("|".join(patterns(nodes))).fullmatch
    assert {key for key in PLAIN_KEYS - literals(nodes) if not is_put_together(key)} == set()


@pytest.mark.parametrize("area", TABLES)
def test_an_area_that_follows_a_table_has_just_its_rows(area):
    assert {key.removeprefix(f"{area}.") for key in PLAIN_KEYS if key.startswith(f"{area}.")} == TABLES[area]


def test_a_variant_is_for_one_or_for_the_fields_of_a_command():
    commands = {f"command.{kind.__name__}": {one.name for one in fields(kind)} for kind in HANDLERS}
    commands["command.SaveNew"] = commands["command.Save"]
    for key in SENTENCES.keys() - PLAIN_KEYS:
        plain, *marks = key.split("/")
        assert key.rpartition("/")[0] in SENTENCES
        assert marks == ["one"] or marks == sorted(commands[plain].intersection(marks)), key


def test_every_sentence_is_a_well_formed_template():
    for key, text in SENTENCES.items():
        assert text == text.strip(" ") != "", key
        for part in re.split("«(.*?)»", text):
            assert not {"«", "»", "\\"} & set(part), key
            for name, form in slots_of(part):
                assert re.fullmatch(r"[a-z_]+(\.[a-z_]+|\[\d])*", name), key
                assert form in FORMS or re.fullmatch(r"#[a-z ]+|some (\d+|\{\w+})|[,;·]( exact)?", form), key


def test_no_key_is_given_twice():
    files = (ROOT / "domain/replies/en").glob("*.ini")
    keys = Counter(key for file in files for key, _ in sentences_in(file.read_text(encoding="utf-8")))
    assert [key for key, count in keys.items() if count > 1] == []


def test_a_row_may_go_on_and_may_hold_a_line_break():
    text = "# a comment\n[area]\nlong: one: two\n  three\n\nbroken: \\nfour\n"
    assert dict(sentences_in(text)) == {"area.long": "one: two three", "area.broken": "\nfour"}
