"""What is done to a card, also while another surface changes it."""

from playwright.sync_api import expect


def test_undo_takes_back_its_own_change_and_no_later_one(tab, notebook):
    notebook.say("new person Una Alder")
    tab.open_card("Una Alder")
    tab.write("Add a line", "likes figs")
    expect(tab.lines).to_have_text(["likes figs"])
    notebook.say("remember Una Alder rows on Sundays")
    tab.button("Undo", tab.toast).click()
    expect(tab.lines).to_have_text(["rows on Sundays"])
    tab.button("Redo", tab.toast).click()
    expect(tab.lines).to_have_text(["rows on Sundays", "likes figs"])


def test_a_plain_statement_in_the_box_is_saved_and_can_be_undone(tab, notebook):
    notebook.say("new person Otto Rowan")
    tab.open_card("Otto Rowan")
    tab.say("otto hates mushrooms")
    expect(tab.lines).to_have_text(["hates mushrooms"])
    tab.button("Undo", tab.toast).click()
    expect(tab.lines).to_have_count(0)


def test_a_health_answer_shows_what_may_matter(tab, notebook):
    notebook.say("new person Pia Rowan: is allergic to figs", "remember Pia Rowan: flarb grindle")
    tab.say("what is Pia allergic to?")
    expect(tab.results).to_contain_text("These may matter too")
    expect(tab.results).to_contain_text("flarb grindle")


def test_undo_is_refused_once_another_surface_has_touched_the_line(tab, notebook):
    notebook.say("new person Ugo Birch: likes figs")
    tab.open_card("Ugo Birch")
    tab.button("Edit line 1").click()
    tab.write("New words for line 1", "likes dates")
    expect(tab.lines).to_have_text(["likes dates"])
    notebook.say("fix Ugo Birch 1 likes plums")
    tab.button("Undo", tab.toast).click()
    expect(tab.toast).to_contain_text("a later change touched the same thing")
    expect(tab.lines).to_have_text(["likes plums"])


def test_a_change_from_a_terminal_is_listed_and_can_be_undone(tab, notebook):
    notebook.say("new person Cleo Cedar", "remember Cleo Cedar carves spoons", "remember Cleo Cedar swims")
    tab.link("Changes").click()
    change = tab.view.get_by_role("listitem").filter(has_text="carves spoons")
    expect(change).to_contain_text("from the terminal")
    tab.button("Undo", change).click()
    expect(tab.toast).to_contain_text("Undone")
    assert notebook.lines_of("Cleo Cedar") == ["swims"]


def test_a_line_being_written_outlasts_another_change_to_the_card(tab, notebook):
    notebook.say("new person Drew Damson: sings bass")
    tab.open_card("Drew Damson")
    tab.view.get_by_label("Add a line").fill("is half way through")
    tab.view.get_by_label("Private").check()
    tab.choose("More for line 1", "Hide from chats")
    expect(tab.view.locator(".lines .badge")).to_have_text("hidden")
    expect(tab.view.get_by_label("Add a line")).to_have_value("is half way through")
    tab.button("Save").click()
    expect(tab.view.locator(".lines .badge")).to_have_text(["private", "hidden"])
    expect(tab.view.get_by_label("Add a line")).to_have_value("")


def test_a_question_becomes_buttons(tab, notebook):
    notebook.say("new person Quill Elm", "new person Quill Fir")
    tab.say("remember Quill juggles")
    tab.results.locator(".buttons").get_by_role("button", name="Quill Fir").click()
    expect(tab.name).to_have_text("Quill Fir")
    expect(tab.lines).to_have_text(["juggles"])
    assert notebook.lines_of("Quill Elm") == []


def test_forgetting_a_person_asks_first_and_can_be_taken_back(tab, notebook):
    notebook.say("new person Fay Gorse: knits")
    tab.open_card("Fay Gorse")
    tab.choose("More for this person", "Forget…")
    expect(tab.button("Cancel")).to_be_focused()
    tab.keyboard.press("Enter")
    expect(tab.dialog).to_have_count(0)
    assert notebook.lines_of("Fay Gorse") == ["knits"]
    tab.choose("More for this person", "Forget…")
    tab.button("Forget Fay Gorse").click()
    tab.button("Bring back", tab.view).click()
    expect(tab.lines).to_have_text(["knits"])


def test_tags_aliases_and_links_come_and_go(tab, notebook):
    notebook.say("new person Tove Hazel")
    tab.open_card("Tove Hazel")
    for opener, text in (("Add a tag", "rowing club"), ("Add an alias", "Tovey")):
        tab.button(opener).click()
        tab.answer(text)
        expect(tab.button(f"Remove {text}")).to_be_visible()
    assert "Tove Hazel" in notebook.say("Tovey")["text"]
    tab.app.get_by_label("Show only one tag").select_option("rowing club")
    expect(tab.people).to_have_text(["Tove Hazel"])
    for text in ("rowing club", "Tovey"):
        tab.button(f"Remove {text}").click()
        expect(tab.button(f"Remove {text}")).to_have_count(0)
    expect(tab.people).to_have_count(60)

    tab.button("Link").click()
    tab.pick("Linnea Holly", "daughter", is_new=True)
    tab.view.locator(".tier.below .who").click()
    expect(tab.name).to_have_text("Linnea Holly")
    expect(tab.view.locator(".tier.above .who")).to_have_text("Tove Hazelparent")
    tab.view.locator(".tier.above .node").hover()
    tab.button("Unlink Tove Hazel").click()
    expect(tab.view).to_contain_text("No links yet")


def test_rename_and_merge(tab, notebook):
    notebook.say("new person Rena Ivy: paints", "new person Morag Juniper: sculpts")
    tab.open_card("Rena Ivy")
    tab.choose("More for this person", "Rename…")
    tab.answer("Rena Larch")
    expect(tab.name).to_have_text("Rena Larch")
    expect(tab.button("Remove Rena Ivy")).to_be_visible()
    tab.choose("More for this person", "Merge with…")
    tab.pick("Morag Juniper")
    tab.button("Morag Juniper", tab.dialog.last).click()
    expect(tab.name).to_have_text("Morag Juniper")
    expect(tab.lines).to_have_text(["paints", "sculpts"])


def test_share_leaves_out_private_lines(tab):
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.open_card("Divya Sharma")
    expect(tab.view).to_contain_text("pasta machine")
    tab.button("Share").click()
    tab.button("Copy", tab.dialog).click()
    expect(tab.button("Copied")).to_be_visible()
    copied = tab.page.evaluate("navigator.clipboard.readText()")
    assert "walnuts" in copied
    assert "pasta machine" not in copied


def test_erasing_wants_the_recovery_code(tab, notebook):
    notebook.say("new person Erwin Maple: owes me a tenner")
    tab.open_card("Erwin Maple")
    tab.choose("More for this person", "Erase for good…")
    tab.dialog.get_by_role("button", name="Erase").click()
    tab.answer("not the code")
    expect(tab.dialog.get_by_role("alert")).to_contain_text("code")
    assert notebook.lines_of("Erwin Maple") == ["owes me a tenner"]
    tab.answer(notebook.code)
    expect(tab.view).to_contain_text("Coming up")
    assert notebook.say("history Erwin Maple")["kind"] == "nothing"
    assert notebook.code not in tab.remembered()
