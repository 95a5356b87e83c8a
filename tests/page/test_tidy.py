"""The Tidy view, on a notebook of its own."""

import pytest
from playwright.sync_api import expect
from support.page_servers import myfolks_web, terminal
from support.tab import faults_in_view

UNTIDY = (
    *("new person Sam Lee: likes tea", "new person Sam Lee: plays chess"),
    *("new person Ada Obi: birthday 3 May", "new person Ada Obi: birthday 9 June"),
    *("new person Mel Park: lives in Leeds", "remember Mel lives in York", "remember Mel husband Sam Lee"),
    *("new person Tom Hart", "new person Uma Vine"),
)


@pytest.fixture
def untidy(new_tab, home):
    with terminal(home) as say:
        say(*UNTIDY)
        with myfolks_web(home) as server:
            tab = new_tab(server.url)
            tab.link("Tidy").click()
            yield tab, say
            assert tab.errors == []


def test_each_fix_is_one_click_and_the_list_follows(untidy, packages):
    tab, say = untidy
    findings = tab.view.locator("[data-focus^=finding] h3")
    expect(findings).to_have_count(6)
    assert faults_in_view(tab, packages) == []
    expect(tab.view.locator(".names li")).to_have_text(["Sam Lee (2 cards)"])
    tab.view.get_by_role("button", name="Merge all").click()
    expect(findings).to_have_count(5)
    expect(tab.toast.get_by_role("button")).to_have_text(["Undo", ""])
    assert [line["text"] for line in say("Sam Lee")["lines"]] == ["likes tea", "plays chess"]
    tab.button("Undo", tab.toast).click()
    expect(findings).to_have_count(6)

    say("remember Mel hums")
    tab.view.get_by_role("button", name="Replace Mel Park’s “lives in Leeds” (line").click()
    expect(tab.toast).to_contain_text("has changed")
    tab.view.get_by_role("button", name="Replace Mel Park’s “lives in Leeds” (line").click()
    expect(tab.view).not_to_contain_text("lives in")

    tab.button("Empty cards 2").press("Enter")
    expect(findings).to_have_text(["No lines and no links"] * 2)
    expect(tab.button("Empty cards 2")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        tab.keyboard.press(key)
    expect(tab.toast).to_contain_text("Forgot Tom Hart")
    expect(tab.focused).to_contain_text("Uma Vine")
    # The second click of a double click, landing on the finding that has moved up.
    tab.button("Forget Uma Vine (#7)").dispatch_event("click", {"detail": 2})
    tab.link("Changes").click()
    expect(tab.view.get_by_role("listitem").first).to_contain_text("Forgot Tom Hart")
    assert say("Uma Vine")["kind"] == "card"
