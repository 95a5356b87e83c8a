"""One gesture does one thing, however fast it is repeated."""

import pytest
from playwright.sync_api import expect
from support.command import reply_to, vcards
from support.page_servers import myfolks_web, terminal

GAPS_MS = (0, 120, 350)
MANY = range(2 * len(GAPS_MS) + 1)
GIVEN = "Ann Bea Cat Dot Eve Fay Gwen Hana Ida".split()


@pytest.fixture(scope="module")
def busy(browser, tmp_path_factory):  # noqa: ARG001 - skips before the work is done
    """It has enough of everything for the next row to move under the pointer each time."""
    folder = tmp_path_factory.mktemp("gestures")
    home, notes = folder / "home", folder / "notes.txt"
    reply_to(home, "setup")
    twins = [
        f"FN:{name} {family}\nTEL:07700 9{n}{at}{k}00"
        for k, family in enumerate(("Twin", "Pair"))
        for n, name in enumerate(GIVEN)
        for at in (1, 2)
    ]
    reply_to(home, "import", vcards(folder / "twins.vcf", *twins))
    with terminal(home) as say:
        say("new person Mel Okafor", "new person Sam Lee", f"tag Mel {', '.join(f'tag{n}' for n in MANY)}")
        say(
            *(f"link Mel friend new person {name} Friend" for name in GIVEN),
            *(f"alias Mel as {name}kins" for name in GIVEN),
        )
        say(*(f"remember Mel hums tune {n}" for n in range(20)), "forget Mel 1 2 3 4 5 6 7 8 9")
        say(*(f"remind me to send Sam parcel {n} today" for n in range(2 * len(MANY))))
    notes.write_text("\n\n".join(f"Sam Lee has a {pet} called {name}." for name in GIVEN for pet in ("dog", "cat")))
    reply_to(home, "backfill", notes)
    with myfolks_web(home) as server, terminal(home) as say:
        yield server, lambda: say("changes")["changes"][0]["id"]


def in_menu(menu, item):
    def find(tab, _):
        tab.view.get_by_role("button", name=menu).first.click()
        return tab.app.get_by_role("menuitem", name=item)

    return find


def first(name, within="view"):
    return lambda tab, _: getattr(tab, within).get_by_role("button", name=name, exact=isinstance(name, str)).first


def saving_a_line(tab, gap):
    tab.view.get_by_label("Add a line").fill(f"whistles {gap}")
    return tab.button("Save")


def in_a_form(opener, submit):
    def find(tab, gap):
        tab.button(opener).click()
        tab.dialog.get_by_role("textbox").fill(f"Word {'abcd'[GAPS_MS.index(gap)]}{opener[-1]}")
        return tab.button(submit, tab.dialog)

    return find


def picking(tab, gap):
    tab.button("Link").click()
    tab.dialog.get_by_label("Relation").fill(f"pal {gap}")
    tab.dialog.get_by_label("Name").fill("Sam Lee")
    return tab.dialog.locator(".person:not(.new)")


def undoing_from_the_toast(tab, gap):
    saving_a_line(tab, gap + 1).click()
    expect(tab.toast).to_contain_text(f"whistles {gap + 1}")
    return tab.button("Undo", tab.toast)


def importing(tab, gap):
    tab.link("Import").click()
    tab.give_file("a.csv", f"Full name,Phone\nNew Comer{'abcd'[GAPS_MS.index(gap)]},07700 8{gap:05}\n")
    return tab.button("Import", tab.view)


BUTTONS = {
    "merge": ("Review", lambda tab, _: tab.view.get_by_role("button", name="Merge")),
    "keep both": ("Review", lambda tab, _: tab.view.get_by_role("button", name="Keep both")),
    "save a proposal": ("Review", first("Save")),
    "skip a proposal": ("Review", first("Skip", "proposals")),
    "a fix in tidy": ("Tidy", lambda tab, _: tab.view.locator(".finding[role=group] .buttons button").first),
    "done": ("Today", first("Done")),
    "later": ("Today", in_menu("Later", "In a week")),
    "a tag's cross": ("Mel Okafor", lambda tab, _: tab.view.locator(".chip.tag button").first),
    "an alias's cross": ("Mel Okafor", lambda tab, _: tab.view.locator(".chip:not(.tag) button").first),
    "a link's cross": ("Mel Okafor", lambda tab, _: tab.view.locator(".node > .tool").first),
    "bring back": ("Mel Okafor", first("Bring back")),
    "forget": ("Mel Okafor", in_menu("More for line", "Forget")),
    "save": ("Mel Okafor", saving_a_line),
    "tag": ("Mel Okafor", in_a_form("Add a tag", "Save")),
    "alias": ("Mel Okafor", in_a_form("Add an alias", "Save")),
    "link": ("Mel Okafor", picking),
    "new person": ("Today", in_a_form("New person", "Start a card")),
    "undo in a toast": ("Mel Okafor", undoing_from_the_toast),
    "undo in changes": ("Changes", first("Undo")),
    "redo in changes": ("Changes", first("Redo")),
    "import": ("Import", importing),
}


@pytest.mark.parametrize("name", BUTTONS)
def test_a_double_click_makes_one_change(new_tab, busy, name):
    (server, last_change), (where, find) = busy, BUTTONS[name]
    tab = new_tab(server.url)
    tab.proposals = tab.view.locator(".proposals")
    expect(tab.view).to_contain_text("Coming up")
    tab.open_card(where) if " " in where else tab.link(where).click()
    for gap in GAPS_MS:
        button = find(tab, gap)
        button.hover()
        before = last_change()
        for count in (1, 2):
            # A system may not count the second as part of a double click.
            tab.page.mouse.down(click_count=count if gap < 200 else 1)
            tab.page.mouse.up(click_count=count if gap < 200 else 1)
            tab.page.wait_for_timeout(gap if count == 1 else 0)
        tab.until(lambda before=before: last_change() > before)
        expect(tab.app).not_to_have_attribute("data-settling", "")
        assert last_change() == before + 1, gap
    assert tab.errors == []


def test_no_button_acts_while_another_is_unanswered(new_tab, busy):
    server, last_change = busy
    tab, before = new_tab(server.url), last_change()
    held = tab.hold("act")
    for place in (0, 1):
        tab.button("Done", tab.view).nth(place).click()
    assert len(held) == 1
    held[0].continue_()
    expect(tab.toast).to_contain_text("Ticked off a line about Sam Lee")
    assert last_change() == before + 1
