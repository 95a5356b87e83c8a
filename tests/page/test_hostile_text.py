"""With no content security policy too, since Hermes's apps do not send ours."""

import re

import pytest
from support.command import reply_to, vcards
from support.page_servers import myfolks_web, terminal
from support.tab import FOREIGN, LOOSE_MARKS, MARKUP
from support.tour import tour

NAME, RELATIVE, TAG, ALIAS = (f"{word} {MARKUP}" for word in ("Mal", "Kin", "tag", "aka"))
RELATION = "x<img>y"
LINES = [
    "likes quinces <script>alert(1)</script>",
    "<a href=javascript:alert(1)>here</a> javascript:alert(1) [x](javascript:alert(1))",
    "\"'></bdi><style>*{display:none}</style><iframe src=x></iframe> &lt; ${1} {{1}}",
    "\u202egnp.exe \u2067unclosed",
]


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):  # noqa: ARG001 - skips before the work is done
    folder = tmp_path_factory.mktemp("hostile")
    twins = [f"FN:Twin\u202e {MARKUP}\nTEL:07700 90010{place}\nNOTE:{MARKUP}" for place in range(2)]
    cards = f"FN:{NAME}\nNICKNAME:{ALIAS}\nCATEGORIES:{TAG}", f"FN:{RELATIVE}", *twins
    reply_to(folder / "home", "setup")
    reply_to(folder / "home", "import", vcards(folder / f"{MARKUP}.vcf", *cards))
    with terminal(folder / "home") as say:
        say(*(f"remember #1: {line}" for line in LINES), f"link #1 to #2 as {RELATION}")
    with myfolks_web(folder / "home") as server:
        yield server


@pytest.mark.parametrize("has_policy", [True, False])
def test_it_stays_text_in_every_view(new_tab, server, has_policy):
    tab, texts = new_tab(server.url, bypass_csp=not has_policy), {}
    tab.page.on("dialog", lambda dialog: (tab.errors.append("a script ran"), dialog.dismiss()))
    for stop in tour(tab, NAME, "who likes quinces?", f"{MARKUP}.vcf"):
        assert tab.app.locator(FOREIGN).count() == 0, stop
        assert tab.app.evaluate(LOOSE_MARKS) == [], stop
        texts[stop] = "".join(tab.app.locator(".view:visible, .results:visible").all_text_contents())
    for text in (NAME, RELATIVE, TAG, ALIAS, RELATION, *LINES[:3], "gnp.exe"):
        assert text in texts["card"]
    assert [stop for stop, text in texts.items() if MARKUP not in text] == ["start", "New person", "ticking", "Import"]
    assert tab.errors == []
    ours = re.escape(server.origin) + r"/(api/[a-z]+|page\.js|page\.css|icon\.svg|)"
    assert [url for url in tab.urls if not re.fullmatch(ours, url)] == []
    assert "onerror" not in tab.remembered() + server.log.read_text()
