import re

from playwright.sync_api import expect


def test_back_and_forward(tab):
    tab.open_card("Divya Sharma")
    tab.view.locator(".who", has_text="Arjun Sharma").click()
    expect(tab.name).to_have_text("Arjun Sharma")
    tab.button("Link").click()
    expect(tab.dialog).to_be_visible()
    tab.page.go_back()
    expect(tab.name).to_have_text("Divya Sharma")
    expect(tab.dialog).to_have_count(0)
    tab.page.go_back()
    expect(tab.view).to_contain_text("Coming up")
    tab.page.go_forward()
    expect(tab.name).to_have_text("Divya Sharma")
    tab.page.reload()
    expect(tab.name).to_have_text("Divya Sharma")


def test_the_list_pages_as_it_scrolls(tab):
    total = int(re.match(r"\d+", tab.app.locator(".people h2").inner_text())[0])
    assert total > 180
    for shown in range(60, total, 60):
        expect(tab.people).to_have_count(shown)
        tab.app.locator(".scroller").evaluate("list => list.scrollTop = list.scrollHeight")
    expect(tab.people).to_have_count(total)
    ids = tab.app.locator(".people .person").evaluate_all("rows => rows.map(row => row.dataset.id)")
    assert len(set(ids)) == total
    expect(tab.button("Show more")).to_be_hidden()


def test_a_right_to_left_name_is_found_and_runs_its_own_way(tab):
    tab.box.press_sequentially("ليلى")
    expect(tab.results.locator(".name")).to_have_text("ليلى حداد")
    expect(tab.box).to_have_css("direction", "rtl")
    tab.keyboard.press("Enter")
    expect(tab.name.locator("bdi")).to_have_css("direction", "rtl")
    expect(tab.lines.first).to_have_css("direction", "ltr")


def test_what_is_typed_while_a_change_is_saved_stays_in_the_box(tab, notebook):
    notebook.say("new person Hattie Oak")
    held = []
    tab.page.route("**/api/say", lambda route: held.append(route))  # noqa: PLW0108 - Playwright wants a Python function
    with tab.page.expect_request("**/api/say"):
        tab.say("remember Hattie Oak types fast")
    tab.box.fill("Divya Sh")
    expect(tab.results).to_contain_text("Divya Sharma")
    held[0].continue_()
    expect(tab.toast).to_contain_text("Saved")
    expect(tab.box).to_have_value("Divya Sh")


def test_results_that_come_late_keep_the_focus(tab):
    tab.box.fill("Divya S")
    expect(tab.results).to_contain_text("Divya Sharma")
    held = []
    tab.page.route("**/api/search", lambda route: held.append(route))  # noqa: PLW0108 - as above
    with tab.page.expect_request("**/api/search"):
        tab.box.fill("Arjun Sh")
    tab.keyboard.press("ArrowDown")
    expect(tab.focused).to_contain_text("Divya Sharma")
    held[0].continue_()
    expect(tab.focused).to_contain_text("Arjun Sharma", timeout=10_000)


def test_with_the_keyboard_alone(tab, notebook):
    def tab_to(name):
        for _ in range(40):
            tab.keyboard.press("Tab")
            if tab.focused.and_(tab.app.get_by_label(name, exact=True)).count():
                return
        raise AssertionError(f"Tab does not reach {name}")

    def enter(text=""):
        tab.keyboard.type(text)
        tab.keyboard.press("Enter")

    tab_to("New person")
    enter()
    enter("Kit Rowan")
    expect(tab.name).to_have_text("Kit Rowan")
    tab_to("Add a line")
    enter("flies kites")
    expect(tab.lines).to_have_text(["flies kites"])
    expect(tab.view.get_by_label("Add a line")).to_be_focused()
    tab_to("Edit line 1")
    enter()
    enter(" badly")
    expect(tab.lines).to_have_text(["flies kites badly"])
    expect(tab.button("Edit line 1")).to_be_focused()
    tab_to("More for line 1")
    enter()
    tab.keyboard.press("ArrowDown")
    enter()
    expect(tab.toast).to_contain_text("is hidden")
    expect(tab.button("More for line 1")).to_be_focused()
    tab.keyboard.press("Control+z")
    expect(tab.toast).to_contain_text("Undone")
    expect(tab.view.locator(".lines .badge")).to_have_count(0)
    tab.keyboard.type("/Divya Sh")
    expect(tab.results.locator(".name")).to_have_text(["Divya Sharma"])
    tab.keyboard.press("ArrowDown")
    enter()
    expect(tab.name).to_have_text("Divya Sharma")
    assert notebook.lines_of("Kit Rowan") == ["flies kites badly"]
