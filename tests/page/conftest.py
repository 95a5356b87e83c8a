"""One browser for all. Most tests share one notebook too, and each changes only people of its own."""

import shutil
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from myfolks.benchmarks.chromium import find_chromium, launch
from myfolks.benchmarks.made_up import fill
from playwright.sync_api import expect, sync_playwright
from support.command import ROOT
from support.page_servers import myfolks_web, terminal
from support.tab import PATIENCE, Tab

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="package")
def browser():
    if not (program := find_chromium()):
        pytest.skip("needs Chromium or Chrome on the path")
    with sync_playwright() as playwright:
        yield launch(playwright, program)


@pytest.fixture(scope="package")
def packages():
    if not shutil.which("node") or not (ROOT / "page/node_modules").is_dir():
        pytest.skip("needs Node, and “npm ci” in page/")
    return ROOT / "page/node_modules"


@pytest.fixture(scope="package")
def notebook(browser, tmp_path_factory):  # noqa: ARG001 - skips before the work is done
    home = tmp_path_factory.mktemp("page") / "home"
    code = fill(home, 200)
    with myfolks_web(home) as server, terminal(home) as say:
        yield SimpleNamespace(code=code, server=server, say=say, lines_of=lambda name: _texts(say(name)))


@pytest.fixture
def new_tab(browser):
    def opened(url=None, **options):
        options = {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce"} | options
        tab = Tab(contexts.enter_context(browser.new_context(**options)))
        if url:
            tab.page.goto(url)
        return tab

    with ExitStack() as contexts:
        yield opened


@pytest.fixture
def tab(new_tab, notebook):
    tab = new_tab(notebook.server.url)
    expect(tab.view).to_contain_text("Coming up")
    yield tab
    assert tab.errors == []


def _texts(reply):
    return [line["text"] for line in reply["lines"]]
