"""Inside the real dashboard of Hermes 0.19.0."""

import httpx
import pytest
from playwright.sync_api import expect
from support.fake_services import FakeServices
from support.first_day import first_day
from support.hermes import Hermes
from support.page_servers import hermes_dashboard

REFUSED = "only the people of the profile that it was started in"


@pytest.fixture(scope="module")
def hermes(browser, python, plugin, tmp_path_factory):  # noqa: ARG001 - skips before the work is done
    with FakeServices() as services:
        hermes = Hermes(python, tmp_path_factory.mktemp("dashboard"), services, plugin)
        hermes.new_profile("work")
        yield hermes


@pytest.fixture(scope="module")
def dashboard(hermes):
    with hermes_dashboard(hermes) as server:
        yield server


def test_from_set_up_to_undo_and_nothing_is_left_in_the_clear(new_tab, hermes, dashboard):
    tab = new_tab(dashboard.url)
    first_day(tab, hermes.shell)
    assert tab.errors == []
    assert [url for url in tab.urls if not url.startswith(f"{dashboard.origin}/")] == []
    assert any(name.endswith(".log") for name in hermes.files_holding("myfolks"))
    assert hermes.leaks() == {}


def test_another_profile_never_shows_these_people(new_tab, hermes, dashboard):
    hermes.shell("new person Odile Marchetti")
    tab = new_tab(dashboard.url)
    tab.open_card("Odile Marchetti")
    switch_to(tab, "work")
    expect(tab.view).to_contain_text(REFUSED)
    assert "Odile" not in tab.app.text_content()

    # A link in the dashboard drops the profile from the URL for a moment.
    tab.page.locator("a[href='/logs']").click()
    expect(tab.app).to_have_count(0)
    answers = []
    tab.page.on("response", lambda response: "/api/plugins/myfolks/" in response.url and answers.append(response))
    tab.page.locator("a[href='/myfolks']").click()
    expect(tab.view).to_contain_text(REFUSED)
    # Followed from the page itself, it drops it for good.
    tab.page.locator("a[href='/myfolks']").click()
    expect(tab.page).to_have_url(dashboard.url)
    with tab.page.expect_response("**/api/plugins/myfolks/**"):
        tab.button("Try again").click()
    assert {answer.json()["ok"] for answer in answers} == {False}

    switch_to(tab, "this dashboard")
    expect(tab.people.filter(has_text="Odile")).to_have_count(1)


@pytest.mark.parametrize("headers", [{}, {"X-Hermes-Session-Token": "wrong"}])
def test_the_routes_want_the_session_token(dashboard, headers):
    with httpx.Client(base_url=f"{dashboard.origin}/api/plugins/myfolks", headers=headers, trust_env=False) as client:
        for route in (
            "overview",
            "people",
            "search",
            "card",
            "say",
            "act",
            "today",
            "group",
            "setup",
            "confirm",
            "import",
        ):
            assert client.post(route, json={"words": "list"}).status_code == 401


def switch_to(tab, profile):
    tab.page.locator("#hermes-profile-switcher").get_by_role("combobox").click()
    tab.page.get_by_role("option", name=profile).click()
