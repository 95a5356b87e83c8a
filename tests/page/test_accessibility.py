"""axe, and the width of a phone, in every view and dialog."""

import pytest
from playwright.sync_api import expect
from support.page_servers import myfolks_web
from support.tab import SIDEWAYS, faults_in_view
from support.tour import tour


@pytest.fixture
def faults_in(packages):
    return lambda tab: faults_in_view(tab, packages)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_serious(new_tab, notebook, faults_in, theme):
    tab = new_tab(notebook.server.url, color_scheme=theme)
    # The list is the same in every view, and axe is slow on a long one.
    expect(tab.people.first).to_be_visible()
    tab.app.get_by_label("Show only one tag").select_option("book club")
    expect(tab.people).to_have_count(1)
    found = {stop: faults_in(tab) for stop in tour(tab, "Divya Sharma", "who is learning to sail?")}
    tab.say(f"new person Axel {theme}wood")
    expect(tab.name).to_contain_text("Axel")
    found["an empty card, and its undo"] = faults_in(tab)
    assert {stop: faults for stop, faults in found.items() if faults} == {}


def test_axe_finds_nothing_serious_on_the_first_run(new_tab, home, faults_in):
    def check():
        for theme in ("light", "dark"):
            tab.page.emulate_media(color_scheme=theme)
            assert faults_in(tab) == []

    with myfolks_web(home) as server:
        tab = new_tab(server.url)
        expect(tab.button("Set up")).to_be_visible()
        check()
        tab.button("Set up").click()
        tab.dialog.get_by_label("I have written it down").check()
        check()
        tab.button("Continue").click()
        expect(tab.view).to_contain_text("Nobody is here yet")
        check()
    tab.say("remember Mel likes tea")
    expect(tab.toast).to_be_visible()
    tab.link("Changes").click()
    expect(tab.button("Try again")).to_be_visible()
    check()
    tab.view.evaluate("view => view.append(document.createElement('button'))")
    assert [fault.partition(":")[0] for fault in faults_in(tab)] == ["button-name"]


def test_nothing_scrolls_sideways_on_a_phone(new_tab, notebook):
    name = f"Wide {'Ong' * 15}"
    notebook.say(f"new person {name}: posts at example.org/{'long' * 30}", f"remember {name} yodels")
    notebook.say(f"link {name} friend Meena Iyer")
    notebook.say(*(f"link {name} sister new person {given} Wideman" for given in ("Ann", "Bea", "Cat")))
    tab = new_tab(notebook.server.url, viewport={"width": 340, "height": 640}, has_touch=True)
    found = {stop: tab.app.evaluate(SIDEWAYS) for stop in tour(tab, name, "who yodels?")}
    assert {stop: wide for stop, wide in found.items() if wide} == {}
