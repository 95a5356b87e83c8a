"""Whatever happens around set-up, the code that the owner confirms is the one that works."""

import pytest
from playwright.sync_api import expect
from support.command import reply_to
from support.page_servers import myfolks_web
from support.tab import faults_in_view


@pytest.fixture
def server(home):
    with myfolks_web(home) as server:
        yield server


def offered(tab, button):
    tab.button(button).click()
    return tab.dialog.locator(".code").inner_text()


def confirm(tab):
    tab.dialog.get_by_label("I have written it down").check()
    tab.button("Continue").click()


def assert_settled(tab, home, code):
    expect(tab.dialog).to_have_count(0)
    expect(tab.view).to_contain_text("Nobody is here yet")
    expect(tab.view).not_to_contain_text("recovery code")
    assert (reply_to(home, "recover", stdin=code.encode())["kind"], reply_to(home, "setup")["kind"]) == (
        "done",
        "error",
    )
    assert code not in tab.remembered()


def test_a_reload_a_second_tab_and_later_all_lead_to_the_same_code(new_tab, server, home):
    tab, second = new_tab(server.url), new_tab(server.url)
    expect(second.button("Set up")).to_be_visible()
    code = offered(tab, "Set up")
    tab.page.reload()
    assert offered(tab, "Get the code") == code
    tab.button("Later").click()
    expect(tab.dialog).to_have_count(0)
    assert (offered(tab, "Get the code"), offered(second, "Set up")) == (code, code)
    for one in (second, tab):
        confirm(one)
        assert_settled(one, home, code)
        assert one.errors == []


def test_a_double_click_shows_one_code(new_tab, server, home):
    tab = new_tab(server.url)
    tab.button("Set up").evaluate("button => (button.click(), button.click())")
    code = tab.dialog.locator(".code").inner_text()
    confirm(tab)
    assert_settled(tab, home, code)


def test_after_a_restart_another_code_is_offered(new_tab, server, home):
    first = offered(tab := new_tab(server.url), "Set up")
    server.stop()
    confirm(tab)
    expect(tab.dialog.get_by_role("alert")).to_contain_text("not confirmed yet")
    with myfolks_web(home) as restarted:
        code = offered(tab := new_tab(restarted.url), "Get the code")
        expect(tab.dialog).to_contain_text("replaces an earlier code")
        confirm(tab)
        assert_settled(tab, home, code)
    assert reply_to(home, "recover", stdin=first.encode())["kind"] == "error"


def test_a_code_that_a_terminal_has_replaced_is_refused(new_tab, server, home):
    offered(tab := new_tab(server.url), "Set up")
    code = reply_to(home, "setup")["recovery_code"]
    confirm(tab)
    expect(tab.dialog).to_contain_text("from the terminal, and confirmed. Keep that one")
    expect(tab.button("Get a code")).to_have_count(0)
    tab.button("Close").click()
    assert_settled(tab, home, code)


def test_a_code_that_another_server_has_replaced_leads_to_a_new_one(new_tab, server, home, packages):
    first = offered(tab := new_tab(server.url), "Set up")
    assert faults_in_view(tab, packages) == []
    with myfolks_web(home) as another:
        second = offered(new_tab(another.url), "Get the code")
    confirm(tab)
    expect(tab.dialog).to_contain_text("no longer works")
    assert faults_in_view(tab, packages) == []
    code = offered(tab, "Get a code")
    assert code not in (first, second)
    confirm(tab)
    assert_settled(tab, home, code)
