"""docs/words.md is made from the table of verbs, and every example there works. Rewrite the page with `--rewrite`."""

import pytest
from myfolks.domain.replies.help import VERB_GROUPS
from support.command import ROOT
from support.folks import AT_PROMPT, HELP, Folks, language

NOTEBOOK = [
    "new person Divya Sharma: is allergic to walnuts",
    "remember Divya plays chess",
    "new person Mel Jones: lives at 4 Oak St since March 2024",
    "new person Sam Nguyen: is vegan",
    "remember Mel lived at 12 Elm Rd from 2019 until March 2024",
    "remember privately Mel wants a watch",
    "remember Mel birthday 14 March 1990",
    "alias Mel as Melly",
    "tag Mel family",
    "new person Asha Rao: birthday 3 February",
    "link me mum Asha",
    "remind me to return Mel's ladder tomorrow",
    "forget Divya 2",
    "remember Sam keeps bees",
    "undo",
]
CAPTURED = "Sam Nguyen works at Monzo. Divya is afraid of dogs."
PAGE = ROOT / "docs/words.md"
GENERATED_FROM = "\n## "


def reply_to(example):
    folks = Folks()
    folks.do(*NOTEBOOK)
    folks.container.proposing().capture([CAPTURED])
    return folks.say(example)


def sections():
    for group, names in VERB_GROUPS.items():
        yield f"{GENERATED_FROM}{AT_PROMPT.phrase(f'verb_group.{group}')}\n\n"
        yield "| Say | What it does | Example |\n|---|---|---|\n"
        for verb in map(HELP.get, names):
            others = [f"`{words}`" for words, name in language().commands.verbs.items() if name == verb.name != words]
            also = f" Also: {', '.join(others)}." if others else ""
            yield f"| `{verb.usage}` | {verb.summary}{also} | `{verb.examples[0]}` |\n"


@pytest.mark.parametrize("example", [example for verb in HELP.values() for example in verb.examples])
def test_every_example_works(example):
    reply = reply_to(example)
    asks_first = example in ("forget Sam", "erase Sam", "erase Sam 1")
    assert reply.kind in (("question",) if asks_first else ("answer", "card", "list", "done")), reply.text


def test_the_page_is_up_to_date(request):
    page = PAGE.read_text(encoding="utf-8")
    now = page.partition(GENERATED_FROM)[0] + "".join(sections())
    if request.config.getoption("--rewrite"):
        PAGE.write_text(now, encoding="utf-8")
    assert now == PAGE.read_text(encoding="utf-8")
