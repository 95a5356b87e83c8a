"""A walk through every view and dialog, which changes nothing. It pauses at each, and gives its name."""

from playwright.sync_api import expect

from .tab import address_book


def tour(tab, name, question, file_name="more.vcf"):
    expect(tab.view).to_contain_text("Coming up")
    yield "start"
    yield from _form(tab, "New person", tab.button("New person").click)
    for stop, words, shown in (
        ("names", name[:-1], ".matches"),
        ("answer", question, ".quoted"),
        ("preview", f'remember "{name}": hums', "text=Press Enter"),
    ):
        tab.box.fill("")
        tab.box.fill(words)
        expect(tab.results.locator(shown).first).to_be_visible()
        yield stop
    tab.open_card(name)
    yield from _card(tab)
    tab.button("myfolks, start").click()
    tab.button("Tick people").click()
    tab.people.first.click()
    yield "ticking"
    tab.button("As a table").click()
    expect(tab.view.get_by_role("table")).to_be_visible()
    yield "table"
    views = {"Review": "Is this one person?", "Tidy": "Tidy", "Changes": "Changes", "Import": "Bring people in"}
    for link, heading in views.items():
        tab.link(link).click()
        expect(tab.view.get_by_role("heading", name=heading, exact=True)).to_be_visible()
        yield link
    tab.give_file(file_name, address_book("FN:Perpetua Newcomer"))
    expect(tab.view).to_contain_text("What this would do")
    yield "trial"
    tab.give_file(file_name, "")
    expect(tab.view.get_by_role("alert")).to_be_visible()
    yield "bad file"


def _card(tab):
    yield "card"
    tab.button("Edit line 1").click()
    tab.button("More for this person").click()
    yield "editing, and a menu"
    tab.keyboard.press("Escape")
    for opener in ("Add a tag", "Link", "Share"):
        yield from _form(tab, opener, tab.button(opener).click)
    for item in ("Rename…", "Merge with…", "Forget…"):
        yield from _form(tab, item, lambda item=item: tab.choose("More for this person", item))
    tab.choose("More for this person", "Erase for good…")
    tab.dialog.get_by_role("button", name="Erase").click()
    yield from _form(tab, "the code", tab.dialog.get_by_label("Recovery code").wait_for)


def _form(tab, name, opening):
    opening()
    expect(tab.dialog).to_be_visible()
    yield name
    tab.keyboard.press("Escape")
    expect(tab.app.locator("dialog")).to_have_count(0)
