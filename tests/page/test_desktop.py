"""The module for Hermes Desktop, against a stub of its SDK. The app itself is not run."""

import os
import re
import subprocess

import httpx
import pytest
from playwright.sync_api import expect
from support.command import ROOT, reply_to
from support.page_servers import myfolks_web

PLUGIN = ROOT / "desktop/plugin.js"
WINDOW = """<!doctype html><html lang="en"><title>Desktop</title>
<body style="margin: 0; color: #eee; background: #111"><main style="height: 100vh"></main>
<script type="module" src="/app.js"></script>"""
START = "import plugin from './desktop/plugin.js'; desktop.plugin = plugin; plugin.register(desktop.context);"
REFUSED_BY_THE_APP = {
    "eval": (r"\beval\s*\(|\bnew\s+Function\b", "eval('1')"),
    "an import at run time": (r"\b(import|require)\s*\(", "import('x')"),
    "a script tag": (r"""<script|(createElement|\bel)\(\s*["'`]script""", "createElement('script')"),
    "a change of prototype": (r"\.prototype\b|__proto__|setPrototypeOf", "Array.prototype.x = 1"),
    "the app's own markup": (r"data-slot|document\.body|hermesDesktop", "observe(document.body)"),
    "a string that ends like an import": (r"""(?m)^(?!import ).*\bfrom\s*["'`]""", "x = 'Saved from'"),
}


@pytest.fixture(scope="module")
def bundle(packages):
    command = [packages / ".bin/esbuild", "--bundle", "--format=esm"]
    command.append("--alias:@hermes/plugin-sdk=./tests/support/desktop_stub.js")
    env = os.environ | {"NODE_PATH": str(packages)}
    return subprocess.run(command, input=START, cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True, check=True).stdout


@pytest.fixture
def desktop(new_tab, bundle):
    """Each request goes to the last of `servers`, as the app's go to the active profile."""

    def opened(servers):
        def pass_on(path, options):
            headers = {"Authorization": f"Bearer {servers[-1].url.partition('=')[2]}"}
            answer = client.request(
                options["method"], f"{servers[-1].origin}/api{path}", json=options["body"], headers=headers
            )
            return answer.status_code, answer.text

        tab, origin = new_tab(), servers[0].origin
        tab.page.expose_function("passOn", pass_on)
        tab.page.route(f"{origin}/app", lambda route: route.fulfill(body=WINDOW, content_type="text/html"))
        tab.page.route(f"{origin}/app.js", lambda route: route.fulfill(body=bundle, content_type="text/javascript"))
        tab.page.goto(f"{origin}/app")
        tab.page.evaluate("desktop.entries.find(entry => entry.area === 'palette').data.run()")
        return tab

    with httpx.Client(trust_env=False, timeout=None) as client:
        yield opened


def test_it_registers_mounts_and_unmounts(desktop, notebook):
    tab = desktop([notebook.server])
    assert tab.page.evaluate("desktop.plugin.id") == "myfolks"
    entries = tab.page.evaluate("desktop.entries.map(({id, area, data}) => [id, area, Object.keys(data), data.path])")
    assert len({entry[0] for entry in entries}) == 3
    assert [entry[1:] for entry in entries] == [
        ["routes", ["path"], "/myfolks"],
        ["sidebar", ["path", "label", "codicon"], "/myfolks"],
        ["palette", ["id", "label", "keywords", "run"], None],
    ]
    tab.open_card("Divya Sharma")
    expect(tab.page.locator("[data-theme=dark]")).to_have_count(1)

    tab.page.evaluate("desktop.host.navigate('/chat')")
    expect(tab.app).to_have_count(0)
    asked = tab.page.evaluate("""() => {
        const asked = [];
        desktop.context.rest = async path => asked.push(path);
        for (const name of ['focus', 'popstate']) dispatchEvent(new Event(name));
        return asked;
    }""")
    assert asked == []
    assert tab.errors == []


def test_it_saves_and_never_into_another_profile_than_the_one_shown(desktop, notebook, home):
    with myfolks_web(home) as server:
        tab = desktop(servers := [server])
        tab.button("Set up").click()
        tab.dialog.get_by_label("I have written it down").check()
        tab.button("Continue").click()
        tab.say("remember Mel likes tea")
        expect(tab.lines).to_have_text(["likes tea"])
    assert "likes tea" in reply_to(home, "Mel")["text"]
    servers.append(notebook.server)
    before = notebook.say("changes")["text"]
    tab.write("Add a line", "was meant for the first profile")
    expect(tab.people).to_have_count(60)
    assert notebook.say("changes")["text"] == before
    assert tab.errors == []


def test_it_imports_only_what_the_app_provides():
    imported = re.findall(r"""(?m)^\s*import\b[^"']*["']([^"']+)""", PLUGIN.read_text())
    assert set(imported) == {"@hermes/plugin-sdk", "react"}


@pytest.mark.parametrize(("pattern", "example"), REFUSED_BY_THE_APP.values(), ids=REFUSED_BY_THE_APP)
def test_it_holds_nothing_that_the_app_refuses(pattern, example):
    assert re.search(pattern, example)
    assert re.findall(pattern, PLUGIN.read_text()) == []
