"""English that is read belongs in language/, and English that is said in replies/. The rest of the domain has none."""

import ast
import calendar
import re

import pytest
from support.command import ROOT

DOMAIN = ROOT / "domain"

# Why these words are in no language, and are the same for everyone: the reason, the file, and the words.
NOT_LANGUAGE = [
    ("JSON Schema's own words", "agents/calls.py", "boolean integer"),
    ("JSON Schema's own words", "agents/tools.py", "type properties required description string null"),
    ("a field of a tool's result", "agents/calls.py", "notice"),
    ("the fields of a tool's result", "agents/tools.py", "kind people lines links person relation other source"),
    ("the kinds of a tool's result", "agents/tools.py", "answer unsure nothing card list question done error"),
    ("the states of a line in a tool's result", "agents/tools.py", "current earlier"),
    ("why a line is beside a tool's result", "agents/tools.py", "later health unread why"),
    ("the names of the slash commands", "chats/addressing.py", "myfolks contacts"),
    ("values in config.yaml", "chats/admission.py", "read add true on yes false off no"),
    ("marks in what an import stores", "imports/update.py", "N A G"),
    ("the names of platforms", "model/access.py", "telegram discord slack whatsapp signal"),
    ("the start of an exported id", "model/contacts.py", "myfolks"),
    ("the labels that imported lines are stored with", "model/contacts.py", "mobile cell iphone fax pager phone other"),
    ("the same for other names", "model/contacts.py", "maiden first middle last name sounds like"),
    ("the field that names a command's class", "actions/values.py", "is"),
    ("the names of a card's groups on the page", "page/card.py", "health open"),
    ("the names of the page's lists", "page/today.py", "overdue today coming undated"),
    ("the months that imported lines are stored with", "model/contacts.py", " ".join(calendar.month_name)),
    ("the sources that proposals are stored with", "proposals/proposing.py", "Hermes chat memory"),
    ("what an outline has in place of a name or a sum", "reading/outline.py", "NAME NAMES SUM"),
    ("the names of kinds of slot, which no text is matched with", "reading/slots.py", "label days"),
    ("parts of a web address", "text/shapes.py", "https www com org net io co uk dev"),
    ("Unicode's categories, and the letters that stand for them", "text/words.py", "L M Mn Nd Cf um"),
]

WORDS = re.compile(r"[ '’,-]*[A-Za-z][A-Za-z '’,-]*")
REGEX_SYNTAX = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]])*\]|\(\?P(?:<\w+>|=\w+\))|\(\?[a-z]+[:)]")


def texts(*nodes):
    """The string literals that these are, or that they list."""
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif isinstance(node, ast.Tuple | ast.List | ast.Set):
            yield from texts(*node.elts)


def words_among(*nodes):
    return [text for text in texts(*nodes) if WORDS.fullmatch(text)]


def english_in(node):
    match node:
        case ast.Compare(left, _, others):
            return words_among(left, *others)
        case ast.MatchValue(value):
            return words_among(value)
        case ast.Call(ast.Attribute(_, "startswith" | "endswith" | "removeprefix" | "removesuffix"), arguments):
            return words_among(*arguments)
        case ast.Call(ast.Attribute(ast.Constant() as text, "split")):
            return list(texts(text))
        case ast.Call(ast.Attribute(ast.Name("re")), [pattern, *_]):
            return re.findall("[A-Za-z]{2,}", REGEX_SYNTAX.sub(" ", " ".join(texts(*ast.walk(pattern)))))
        case ast.Tuple(items) | ast.List(items) | ast.Set(items) if len(words_among(*items)) > 1:
            return words_among(*items)
        case ast.Dict(keys, values) if len(keys) > 1 and all(isinstance(one, ast.Constant) for one in keys + values):
            return words_among(*keys)
    return []


def found_in(source):
    return {word for node in ast.walk(ast.parse(source)) for text in english_in(node) for word in text.split()}


def test_the_domain_holds_no_word_list_and_compares_with_no_english():
    found = {
        (file.relative_to(DOMAIN).as_posix(), word)
        for file in DOMAIN.rglob("*.py")
        if file.parent.name not in ("language", "replies")
        for word in found_in(file.read_text(encoding="utf-8"))
    }
    allowed = {(file, word) for _, file, words in NOT_LANGUAGE for word in words.split()}
    assert sorted(found - allowed) == []


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ('key == "and"', "and"),
        ('"not" in keys', "not"),
        ('key in ("or", ",")', "or"),
        ('match key:\n case "but": pass', "but"),
        ('key.startswith("un")', "un"),
        ('key.endswith(("’s", "."))', "’s"),
        ('ARTICLES = "a an the".split()', "a an the"),
        ('PETS = frozenset({"cat", "guinea pig"})', "cat guinea pig"),
        ('NUMBERS = {"one": 1, "two": 2}', "one two"),
        (r're.compile(r"\b(?:lives|moved) in\s")', "lives moved in"),
        ('re.search(f"{name} is", text)', "is"),
    ],
)
def test_each_kind_of_english_is_caught(source, words):
    assert found_in(source) == set(words.split())


@pytest.mark.parametrize(
    "source",
    [
        'key.startswith("#") or gap in (",", " ")',
        "key in language.grammar.joiners",
        'KEYS = ("line.forgotten", "line.replaced")',
        'raise MyfolksError("That is too long.")',
        r're.compile(r"(?P<year>\d{4})[a-z]+\b\s")',
    ],
)
def test_what_is_not_english_is_let_be(source):
    assert found_in(source) == set()
