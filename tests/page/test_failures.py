"""Each failure says what to do next."""

import shutil

import pytest
from playwright.sync_api import expect
from support.command import reply_to
from support.page_servers import myfolks_web


def test_with_no_token_until_the_link_is_opened(new_tab, notebook):
    tab = new_tab(notebook.server.origin)
    expect(tab.view.get_by_role("alert")).to_contain_text("Open the link that “myfolks web” printed")
    expect(tab.people).to_have_count(0)
    tab.page.goto(notebook.server.url)
    expect(tab.view).to_contain_text("Coming up")


def test_once_the_server_has_stopped_no_words_are_lost(new_tab, home):
    reply_to(home, "new person Mel")
    with myfolks_web(home) as server:
        tab = new_tab(server.url)
        tab.open_card("Mel")
    tab.write("Add a line", "likes tea")
    expect(tab.toast).to_contain_text("myfolks is not answering")
    expect(tab.view.get_by_label("Add a line")).to_have_value("likes tea")
    tab.box.fill("Mel")
    expect(tab.results).to_contain_text("myfolks is not answering")
    tab.link("Changes").click()
    expect(tab.view.get_by_role("alert")).to_contain_text("Check that it is still running")
    expect(tab.button("Try again")).to_be_visible()


def test_a_damaged_vault_until_it_is_put_back(new_tab, home):
    reply_to(home, "new person Mel")
    vault = max((path for path in home.rglob("*") if path.is_file()), key=lambda path: path.stat().st_size)
    whole = vault.read_bytes()
    vault.write_bytes(bytes(reversed(whole)))
    with myfolks_web(home) as server:
        tab = new_tab(server.url)
        expect(tab.view.get_by_role("alert")).to_contain_text("damaged")
        expect(tab.button("Set up")).to_have_count(0)
        vault.write_bytes(whole)
        tab.button("Try again").click()
        expect(tab.people).to_have_text(["Mel"])


def test_a_conflicted_copy_until_it_is_joined(new_tab, home, tmp_path):
    reply_to(home, "new person Mel")
    other = shutil.copytree(home, tmp_path / "other")
    reply_to(other, "remember Mel rows")
    copy = shutil.copy(other / "vault.db", home / "vault 2.db")
    with myfolks_web(home) as server:
        tab = new_tab(server.url)
        tab.open_card("Mel")
        expect(tab.view.get_by_role("note")).to_contain_text("Saves may be missing")
        reply_to(home, "import", copy)
        tab.write("Add a line", "likes tea")
        expect(tab.view).to_contain_text("rows")
        expect(tab.view.get_by_role("note")).to_have_count(0)


@pytest.mark.parametrize("text", ["", "\x00\x01 no contacts here"])
def test_a_bad_file(tab, text):
    tab.link("Import").click()
    tab.give_file("holiday.vcf", text)
    expect(tab.view.get_by_role("alert")).to_contain_text("holiday.vcf")
    expect(tab.button("Import", tab.view)).to_have_count(0)
