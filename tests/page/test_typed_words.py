"""No typed word is lost or goes astray, whatever is slow, refused or cut off."""

import pytest
from playwright.sync_api import expect


def draft(tab):
    return tab.view.get_by_label("Add a line")


def test_a_draft_stays_with_its_card(tab, notebook):
    notebook.say("new person Dara Aspen: hums", "link Dara Aspen friend new person Dov Aspen")
    tab.open_card("Dara Aspen")
    draft(tab).fill("is half way")
    tab.view.get_by_label("Private").check()
    tab.button("Edit line 1").click()
    tab.keyboard.type(" loud")
    tab.view.locator(".node .who").click()
    expect(tab.name).to_have_text("Dov Aspen")
    expect(draft(tab)).to_have_value("")
    expect(tab.view.get_by_label("Private")).not_to_be_checked()
    tab.page.go_back()
    expect(draft(tab)).to_have_value("is half way")
    expect(tab.view.get_by_label("Private")).to_be_checked()
    expect(tab.view.get_by_label("New words for line 1")).to_have_value("hums loud")
    assert "half way" not in tab.remembered()


def test_a_private_save_that_fails_late_returns_to_its_own_card(tab, notebook):
    notebook.say("new person Finn Beech", "new person Flo Beech")
    tab.open_card("Finn Beech")
    held = tab.hold("act")
    tab.view.get_by_label("Private").check()
    tab.write("Add a line", "is unwell")
    tab.open_card("Flo Beech")
    held[0].abort()
    expect(tab.toast).to_contain_text("still on Finn Beech’s card")
    expect(draft(tab)).to_have_value("")
    tab.button("Show them").click()
    expect(draft(tab)).to_have_value("is unwell")
    expect(tab.view.get_by_label("Private")).to_be_checked()
    tab.errors.clear()


def test_lines_typed_while_one_is_saved_are_all_saved(tab, notebook):
    notebook.say("new person Quin Cedar")
    tab.open_card("Quin Cedar")
    held = tab.hold("act")
    draft(tab).press_sequentially("rows\nsings\nbak")
    for count in (1, 2):
        tab.until(lambda count=count: len(held) == count)
        held[-1].continue_()
    expect(tab.lines).to_have_text(["sings", "rows"])
    tab.keyboard.type("es")
    expect(draft(tab)).to_have_value("bakes")


@pytest.mark.parametrize("is_cut", [False, True])
def test_the_box_never_runs_two_messages_together(tab, notebook, is_cut):
    name = f"Uma {'Elder' if is_cut else 'Damson'}"
    notebook.say(f"new person {name}")
    held = tab.hold("say")
    tab.box.press_sequentially(f"remember {name} likes plums\nremember {name} likes da")
    tab.until(lambda: held)
    held[0].abort() if is_cut else held[0].continue_()
    expect(tab.toast).to_be_visible()
    expect(tab.box).to_have_value(f"remember {name} likes da")
    assert notebook.lines_of(name) == ([] if is_cut else ["likes plums"])
    expect(tab.app.locator(".unsent")).to_have_text(f"Not done: remember {name} likes plums" if is_cut else "")
    tab.errors.clear()


def test_an_edit_is_refused_only_if_its_own_line_has_changed(tab, notebook):
    notebook.say("new person Stig Dogwood: drives a van", "remember Stig Dogwood rows")
    tab.open_card("Stig Dogwood")
    tab.button("Edit line 1").click()
    notebook.say("fix Stig Dogwood 2 sails")
    tab.write("New words for line 1", "drives a cab")
    expect(tab.lines).to_have_text(["sails", "drives a cab"])
    tab.button("Edit line 1").click()
    notebook.say("fix Stig Dogwood 1 drives a bus")
    tab.write("New words for line 1", "drives a tram")
    expect(tab.view).to_contain_text("This line has changed to “drives a bus”")
    expect(tab.view.get_by_label("New words for line 1")).to_have_value("drives a tram")
    assert notebook.lines_of("Stig Dogwood") == ["drives a bus", "sails"]


def test_the_edit_of_a_hidden_line_that_has_gone_stays_hidden(tab, notebook):
    notebook.say("new person Edda Yew: snores", "hide Edda Yew 1")
    tab.open_card("Edda Yew")
    tab.button("Edit line 1").click()
    notebook.say("forget Edda Yew 1")
    tab.write("New words for line 1", "snores loudly")
    tab.view.get_by_label("Your unsaved words").press("Enter")
    expect(tab.lines).to_have_text(["snores loudly"])
    expect(tab.view.locator(".lines .badge")).to_have_text("hidden")


def test_a_dialog_keeps_what_was_refused_and_takes_any_name_as_typed(tab):
    tab.button("New person").click()
    tab.answer("1234")
    expect(tab.dialog.get_by_role("alert")).not_to_be_empty()
    tab.keyboard.press("Escape")
    tab.button("New person").click()
    expect(tab.dialog.get_by_role("textbox")).to_have_value("1234")
    tab.answer("Dr: Who")
    expect(tab.name).to_have_text("Dr: Who")
    tab.button("Link").click()
    tab.pick("My Linh Jr.", "Son (adopted)", is_new=True)
    expect(tab.view.locator(".node .who")).to_have_text("My Linh Jr.Son (adopted)")


def test_a_question_is_answered_only_in_its_own_tab(tab, new_tab, notebook):
    notebook.say("new person Gus Fir")
    tab.say("forget Gus Fir")
    expect(tab.results.get_by_role("button", name="Forget Gus Fir")).to_be_visible()
    other = new_tab(notebook.server.url)
    other.say("yes")
    expect(other.results).to_contain_text("no open question")
    assert notebook.say("Gus Fir")["kind"] == "card"
    tab.say("yes")
    expect(tab.toast).to_contain_text("Forgot Gus Fir")
