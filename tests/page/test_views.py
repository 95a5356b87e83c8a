"""Today, a card at a glance, its history, groups, finding things, and importing."""

import re

import pytest
from playwright.sync_api import expect
from support.other_programs import NOTES, WHATSAPP
from support.tab import address_book

DROP = """(app, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    const drop = new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true});
    return app.querySelector('.people').dispatchEvent(drop);
}"""


def test_today_has_done_and_later_and_no_private_word(tab, notebook):
    notebook.say("new person Tod Ash", "remember privately Tod Ash remind me to ask about the biopsy today")
    tab.page.reload()
    row = tab.view.locator(".due li", has_text="Tod Ash")
    expect(row).to_contain_text("private")
    expect(tab.app).not_to_contain_text("biopsy")
    tab.button("Later", row).click()
    tab.app.get_by_role("menuitem", name="In a week").click()
    expect(row).to_contain_text("in 7 days")
    tab.button("Done", row).click()
    expect(row).to_have_count(0)


def test_getting_in_touch_can_be_put_off_and_then_goes_on(tab, notebook):
    row = tab.view.locator(".in_touch li", has_text="Meena Iyer")
    tab.button("Later", row).click()
    tab.app.get_by_role("menuitem", name="Tomorrow").click()
    expect(row).to_have_count(0)
    assert "every month" in notebook.lines_of("Meena Iyer")[0]
    tab.keyboard.press("Control+z")
    expect(row).to_have_count(1)


def test_a_card_is_grouped_and_its_phone_can_be_copied_or_called(tab):
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.open_card("Divya Sharma")
    expect(tab.view.locator(".glance h3")).to_have_text(["Health", "Contact", "Dates", "Open", "Gifts"])
    expect(tab.view.locator(".glance section").first).to_contain_text("walnuts and sesame")
    expect(tab.view).to_contain_text("Last contact")
    expect(tab.view.get_by_role("link", name="Call")).to_have_attribute("href", "tel:07700900481")
    tab.button("Copy").click()
    expect(tab.button("Copied")).to_be_visible()
    assert tab.page.evaluate("navigator.clipboard.readText()") == "07700 900481"
    expect(tab.view.locator(".inferred")).to_have_text("Nikhil Iyerniece or nephewthrough Kavya Iyer")


def test_a_large_family_and_a_long_card_fit(tab, notebook):
    notebook.say("new person Big Bay", *(f"link Big Bay son new person Son{x} Bay" for x in "abcdefghi"))
    notebook.say(*(f"remember Big Bay hums tune {number}" for number in range(101)))
    tab.open_card("Big Bay")
    tab.write("Add a line", "whistles")
    expect(tab.lines.filter(has_text="whistles")).to_be_in_viewport()
    for node in tab.view.locator(".map .node").all():
        expect(node).to_be_in_viewport(ratio=1)


def test_the_picker_tells_namesakes_apart_and_offers_another(tab, notebook):
    notebook.say("new person Pim Cork", "new person Wen Cork: is a dentist", "new person Wen Cork: phone 07700 900321")
    tab.open_card("Pim Cork")
    tab.write("Add a line", "hums")
    tab.choose("More for line 1", "Move to…")
    tab.dialog.get_by_label("Name").fill("Wen")
    picks = tab.dialog.locator(".person")
    expect(picks).to_contain_text(["is a dentist", "phone …321", "New card for Wen"])
    picks.last.click()
    expect(tab.toast).to_contain_text("Moved a line to Wen:")


def test_history_tells_what_became_what_and_marks_what_is_private(tab, notebook):
    notebook.say("new person Hal Dale: rows", "fix Hal Dale 1 sails", "private Hal Dale 1", "tag Hal Dale C++")
    notebook.say("tag Hal Dale C#", "alias Hal Dale as Halo", "rename Hal Dale to Hal Dean")
    notebook.say("link Hal Dean friend new person Ian Dale", "unlink Hal Dean friend", "remember Hal Dean skis", "undo")
    tab.open_card("Hal Dean")
    told = (
        "Undone: saved",
        "Unlinked Ian Dale",
        "Linked Ian Dale",
        "Renamed Hal Dale to Hal Dean",
        "alias “Halo”",
        "“C#”",
    )
    for words in (*told, "“rows” became “sails”", "Made a line about Hal Dean private"):
        expect(tab.history.filter(has_text=words).first).to_be_visible()
    expect(tab.history.filter(has_text="became").locator(".badge")).to_have_text("private")
    tab.link("Changes").click()
    expect(tab.view.get_by_role("listitem").filter(has_text="Made a line").first.locator(".badge")).to_have_text(
        "private"
    )
    older = tab.view.get_by_role("listitem").filter(has_text="Tagged Hal Dale “C++”").last
    tab.button("Undo", older).click()
    expect(tab.button("Redo", older)).to_be_visible()
    assert ("C++" in notebook.say("Hal Dean")["text"], "C#" in notebook.say("Hal Dean")["text"]) == (False, True)


def test_a_line_that_a_merge_repeated_is_not_called_untrue(tab, notebook):
    notebook.say("new person Jo Elm: rows", "new person Joan Elm: rows", 'merge "Jo Elm" into "Joan Elm"')
    tab.open_card("Joan Elm")
    expect(tab.history.filter(has_text="Merged")).to_have_count(1)
    expect(tab.view).not_to_contain_text("No longer true")


def test_ctrl_z_goes_back_through_the_saves_and_the_toast_leaves(tab, notebook):
    notebook.say("new person Zed Fig")
    tab.page.clock.install()
    tab.open_card("Zed Fig")
    for count, words in enumerate(("rows", "sings"), 1):
        tab.write("Add a line", words)
        expect(tab.toast).to_contain_text(f"Saved a line about Zed Fig: “{words}”")
        expect(tab.lines).to_have_count(count)
    tab.page.clock.fast_forward(11_000)
    expect(tab.toast).to_have_count(0)
    for keys, said in (("Control+z", "Undone.*sings"), ("Control+z", "Undone.*rows"), ("Control+Shift+z", "Redone")):
        tab.keyboard.press(keys)
        expect(tab.toast).to_contain_text(re.compile(said))
    expect(tab.lines).to_have_text(["rows"])


def test_after_forget_the_focus_stays_among_the_lines(tab, notebook):
    notebook.say("new person Foy Gum: rows", "remember Foy Gum sings", "remember Foy Gum skis")
    tab.open_card("Foy Gum")
    tab.choose("More for line 2", "Forget")
    expect(tab.button("More for line 1")).to_be_focused()


def test_a_table_drops_nobody_and_leaves_private_lines_out_unless_asked(tab, notebook):
    notebook.say("new person Gia Host: is vegan", "new person Gil Host", "tag Gia Host and Gil Host supper")
    notebook.say("remember privately Gia Host is allergic to figs")
    tab.say("what can't the supper people eat?")
    tab.button("As a table", tab.results).click()
    expect(tab.view.locator("tbody tr")).to_contain_text(["1 private line left out", "Gil HostNothing saved"])
    expect(tab.view).not_to_contain_text("figs")
    tab.view.get_by_label("With private lines").check()
    expect(tab.view.get_by_role("table")).to_contain_text("figs")
    tab.page.emulate_media(media="print")
    expect(tab.box).to_be_hidden()


def test_a_tags_table_outlasts_a_reload_and_ticked_people_are_tagged_together(tab, notebook):
    tab.app.get_by_label("Show only one tag").select_option("family")
    expect(tab.people).to_have_count(3)
    tab.button("As a table").click()
    tab.button("Addresses").click()
    tab.page.reload()
    expect(tab.view.locator("tbody tr").first).to_contain_text("14 Orchard Row")
    expect(tab.people).to_have_count(3)
    assert "family" not in tab.remembered()
    tab.button("Tick people").click()
    for place in (0, 2):
        tab.people.nth(place).click()
    tab.button("Tag…").click()
    tab.answer("picnic")
    expect(tab.toast).to_contain_text("Tagged Arjun Sharma and Kavya Iyer “picnic”")
    assert notebook.say("people picnic")["counts"]["people"] == 2


@pytest.mark.parametrize(
    ("saved", "words", "shown"),
    [
        (
            ["new person Vera Chessington", "new person Kit Haw: plays chess"],
            "chess",
            ["Vera Chessington", "plays chess"],
        ),
        (["new person Sher Holm: lives at 221 Baker Street"], "221", ["Baker Street"]),
        ([], "book club", ["Divya Sharma"]),
        ([], "bees", ["keeps bees"]),
        ([f"new person Alexa {x}son" for x in "ABCDEFGHIJ"], "Alexa", ["Show everyone of this name"]),
    ],
)
def test_a_bare_word_finds_names_tags_and_lines(tab, notebook, saved, words, shown):
    notebook.say("people", *saved)
    tab.box.fill(words)
    for text in shown:
        expect(tab.results).to_contain_text(text)


def test_more_results_go_below_and_back_returns_to_them(tab):
    tab.say("search example.org")
    expect(tab.results.locator(".quoted")).to_have_count(30)
    tab.results.get_by_role("button", name="more").click()
    expect(tab.results.locator(".quoted")).to_have_count(60)
    tab.results.locator(".who").first.click()
    expect(tab.name).to_be_visible()
    tab.page.go_back()
    expect(tab.results.locator(".quoted")).to_have_count(30)
    assert "example.org" not in tab.remembered()
    tab.page.go_back()
    expect(tab.view).to_contain_text("Coming up")
    expect(tab.box).to_have_value("")


def test_files_dropped_anywhere_are_previewed_by_name(tab):
    files = [["a.vcf", address_book("FN:Ada Dropp\nPHOTO:x")], ["b.csv", "Full name\nBo Dropp\n"], ["c.jpg", "x"]]
    assert tab.app.evaluate(DROP, files) is False
    for words in ("2 would be added", "Ada Dropp and Bo Dropp", "Photos are not kept", "1 file of another kind"):
        expect(tab.view).to_contain_text(words)


def test_a_folder_and_then_a_chat(tab, tmp_path):
    for name, text in NOTES.items():
        (tmp_path / "vault" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "vault" / name).write_text(text)
    (tmp_path / "chat.txt").write_bytes(WHATSAPP)
    tab.link("Import").click()
    tab.view.get_by_label("Choose a folder").set_input_files(tmp_path / "vault")
    tab.button("Import", tab.view).click()
    expect(tab.toast).to_contain_text("Imported 4 people from vault")
    tab.link("Import").click()
    tab.view.get_by_label("Choose a chat").set_input_files(tmp_path / "chat.txt")
    expect(tab.view.get_by_role("alert")).to_contain_text("Which is you?")
    tab.view.get_by_label("Your name in the chat").fill("Jo")
    tab.view.get_by_label("Choose a chat").set_input_files(tmp_path / "chat.txt")
    expect(tab.view.locator(".proposals")).to_contain_text("I'm vegan now")


def test_a_slow_preview_never_replaces_a_later_one_and_a_failure_is_told_anywhere(tab):
    tab.link("Import").click()
    held = tab.hold("import")
    for count, name in enumerate(("Abandoned", "Wanted"), 1):
        tab.give_file("a.vcf", address_book(f"FN:Ann {name}"))
        tab.until(lambda count=count: len(held) == count)
    held[1].continue_()
    expect(tab.view).to_contain_text("Ann Wanted")
    with tab.page.expect_response("**/import"):
        held[0].continue_()
    tab.button("Import", tab.view).click()
    tab.until(lambda: len(held) == 3)
    assert held[2].request.post_data_json["content"] == held[1].request.post_data_json["content"]
    tab.link("Changes").click()
    expect(tab.view).to_contain_text("Undoing one")
    held[2].abort()
    expect(tab.toast).to_contain_text("not answering")
    tab.errors.clear()
