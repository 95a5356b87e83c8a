"""Proposals and agents’ corrections in Review, on a notebook of its own."""

import pytest
from myfolks.domain.model.access import agent
from myfolks.domain.model.changes import Action
from myfolks.domain.model.records import Proposal
from playwright.sync_api import expect
from support.folks import AT_PROMPT, OWNER, START, Folks
from support.page_servers import myfolks_web, terminal
from support.tab import FOREIGN, LOOSE_MARKS, MARKUP, SIDEWAYS, faults_in_view

WALNUTS, NURSE, VEGAN = "Ivy Oak is allergic to walnuts.", "Ivy Oak works as a nurse.", "Ivy Oak is vegan."
HOSTILE = f"{MARKUP} \u202e{'long' * 30}"


def fill_review(home):
    folks = Folks(home)
    folks.add("Ivy Oak").add("Ned Elm", "lives in Leeds", "works at Monzo")
    proposing = folks.container.proposing()
    assert proposing.capture([WALNUTS, NURSE]) + proposing.capture([VEGAN], is_agents_wording=True) == 3
    for text, more in (("lives in York", {"scope": "home", "valid_from": "2026-02-01"}), ("works at Wise", {})):
        call = {"person": "Ned Elm", "text": text, **more}
        assert folks.container.agents().call("remember", call, agent("desk", may_add=True))["kind"] == "done"
    folks.close()


@pytest.fixture
def server(browser, home):  # noqa: ARG001 - skips before the work is done
    fill_review(home)
    with myfolks_web(home) as server:
        yield server


def test_proposals_and_corrections_are_settled_and_taken_back(new_tab, server):
    tab = new_tab(server.url)
    badge, proposals = tab.link("Review").locator(".count"), tab.view.locator(".proposals .text")
    expect(badge).to_have_text("5")
    tab.link("Review").click()
    expect(proposals).to_have_text([WALNUTS, NURSE, VEGAN])
    marked = tab.view.get_by_role("listitem").filter(has_text="agent’s wording")
    expect(marked).to_contain_text(f"Ivy Oak{VEGAN}")
    expect(marked).to_contain_text("said 4 Mar 2026, in Hermes memory")

    tab.button("Save all 3 shown").click()
    expect(badge).to_have_text("2")
    tab.button("Undo", tab.toast).click()
    expect(proposals).to_have_count(3)
    tab.button("Skip").first.press("Enter")
    expect(proposals).to_have_text([NURSE, VEGAN])
    expect(tab.button("Skip").first).to_be_focused()
    tab.keyboard.press("Shift+Tab")
    tab.keyboard.press("Enter")
    expect(proposals).to_have_text([VEGAN])

    tab.button("Replace the older line").first.click()
    expect(badge).to_have_text("2")
    tab.button("Keep both lines").click()
    expect(badge).to_have_text("1")
    tab.button("Ivy Oak", tab.view).click()
    expect(tab.lines).to_have_text([NURSE])
    tab.open_card("Ned Elm")
    expect(tab.lines).to_have_text(["works at Wise", "lives in York", "works at Monzo"])
    expect(tab.view.locator(".lines")).to_contain_text("by the agent “desk” · scope “home” · true from 1 Feb 2026")
    assert tab.errors == []


def test_hostile_text_stays_text_on_a_phone_in_both_themes(new_tab, server, home, packages):
    with terminal(home) as say:
        say(f"rename #1 to Ivy {MARKUP}", f"rename #2 to Ned {MARKUP} {'Ong' * 30}")
    folks = Folks(home)
    with folks.container.store().unit() as unit:
        turn = folks.container.work().turn(unit, OWNER, AT_PROMPT)
        draft = turn.new_draft()
        draft.adopt(Proposal(0, 1, HOSTILE, START, f"{HOSTILE}.txt"))
        unit.commit(draft.finish(Action.PROPOSE))
    folks.close()
    tab = new_tab(server.url, bypass_csp=True, viewport={"width": 340, "height": 640})
    tab.link("Review").click()
    expect(tab.view.locator(".proposals .text").last).to_have_text(HOSTILE)
    assert tab.app.locator(FOREIGN).count() == 0
    assert (tab.app.evaluate(LOOSE_MARKS), tab.app.evaluate(SIDEWAYS), tab.errors) == ([], [], [])
    for theme in ("light", "dark"):
        tab.page.emulate_media(color_scheme=theme)
        assert faults_in_view(tab, packages) == []
