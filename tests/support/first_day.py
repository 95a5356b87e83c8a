"""From an empty folder to a tidied card. It is the same in every host."""

from playwright.sync_api import expect

from .markers import secret, secrets_in
from .tab import address_book

ADA, BO, CY = (f"{given} {secret(family)}" for given, family in (("Ada", "Lo"), ("Bo", "Mi"), ("Cy", "Nu")))
BEES, CELLO, VIOLA, TEA = (
    f"{verb} {secret('a')}" for verb in ("keeps bees", "plays cello", "plays viola", "likes tea")
)


def first_day(tab, shell):
    """`shell` says words to the same notebook from a terminal."""
    code = _set_up(tab)
    _import(tab, shell)
    _review(tab)
    _ask(tab, shell)
    _change(tab, shell)
    _today(tab)
    remembered = tab.remembered()
    assert '"view":"card"' in remembered
    assert secrets_in(remembered) == []
    assert code not in remembered


def _set_up(tab):
    tab.button("Set up").click()
    code = tab.dialog.locator(".code").inner_text()
    assert len(code) > 20
    expect(tab.button("Continue")).to_be_disabled()
    tab.keyboard.press("Escape")
    tab.dialog.get_by_label("I have written it down").check()
    tab.button("Continue").click()
    expect(tab.view).to_contain_text("Nobody is here yet")
    expect(tab.app).not_to_contain_text(code)
    tab.page.reload()
    expect(tab.view).to_contain_text("Nobody is here yet")
    expect(tab.app).not_to_contain_text("recovery code")
    return code


def _import(tab, shell):
    cards = [f"FN:{name}\nTEL:07700 90010{place}" for place, name in enumerate((ADA, BO, BO, CY, CY))]
    tab.button("Import contacts").click()
    tab.give_file(secret("book") + ".vcf", address_book(f"{cards[0]}\nNOTE:{BEES}", *cards[1:]))
    expect(tab.view.locator(".figures li")).to_have_text(["5new", "2to review"])
    assert shell(ADA)["kind"] == "nothing"
    tab.button("Import", tab.view).click()
    expect(tab.people).to_have_text([ADA, BO, BO, CY, CY])


def _review(tab):
    for key, then in (("s", "Pair 1 of 2"), ("m", "Pair 2 of 2"), ("k", "Pair 1 of 1")):
        expect(tab.view).to_contain_text(then)
        expect(tab.view.locator(".review")).to_be_focused()
        tab.keyboard.press(key)
    expect(tab.view).to_contain_text("Nothing is waiting for review")
    expect(tab.people).to_have_count(4)


def _ask(tab, shell):
    tab.box.press_sequentially("who keeps bees?")
    expect(tab.results).to_contain_text(BEES)
    expect(tab.results).to_contain_text(ADA)
    before = shell("changes")["text"]
    tab.box.fill(f"remember {ADA} {TEA}")
    expect(tab.results).to_contain_text("Press Enter to save this")
    tab.box.fill("undo")
    expect(tab.results).to_contain_text("Nothing is changed until you press Enter")
    assert shell("changes")["text"] == before
    tab.say(f"remember {ADA} {TEA}")
    expect(tab.lines.filter(has_text=TEA)).to_have_count(1)
    expect(tab.name).to_have_text(ADA)


def _change(tab, shell):
    tab.write("Add a line", CELLO)
    expect(tab.lines.filter(has_text=CELLO)).to_have_count(1)
    tab.button("Edit line 4").click()
    tab.write("New words for line 4", VIOLA)
    expect(tab.lines.filter(has_text=VIOLA)).to_have_count(1)
    tab.choose("More for line 4", "Hide from chats")
    expect(tab.view.locator(".lines .badge")).to_have_text("hidden")
    tab.choose("More for line 3", "Forget")
    expect(tab.lines).to_have_count(3)
    assert TEA not in shell(ADA)["text"]
    tab.button("Undo", tab.toast).click()
    expect(tab.lines).to_have_count(4)
    assert [line["text"] for line in shell(ADA)["lines"]][2:] == [TEA, VIOLA]


def _today(tab):
    tab.say(f"remind me to ring {ADA} today")
    expect(tab.toast).to_contain_text("remind me")
    tab.link("Today").click()
    tab.button("Done", tab.view).click()
    expect(tab.view).not_to_contain_text("Due today")
    tab.say("who keeps bees?")
    expect(tab.results.locator(".who")).to_have_count(2)  # once more above her later lines, which share its marker
    tab.results.locator(".who").first.click()
    expect(tab.name).to_have_text(ADA)
    tab.page.go_back()
    expect(tab.box).to_have_value("who keeps bees?")
    expect(tab.results).to_contain_text(BEES)
    tab.page.go_forward()
    expect(tab.name).to_be_visible()
