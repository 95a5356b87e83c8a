"""Times the page in Chromium, from a key going down to its result being painted.

Usage: python benchmarks/page.py [PEOPLE ...]
"""

import json
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from myfolks.benchmarks.chromium import find_chromium, launch
from myfolks.benchmarks.made_up import add_years, fill
from playwright.sync_api import Browser, Page, sync_playwright

_OF_THE_DEMO = 120
_NAMES = ("Divya Sharma", "Kwame Mensah", "Priya Gupta", "Okafor", "Saoirse Quinn", "Thandiwe Zhang")
_QUESTIONS = (
    "who is vegan?",
    "who is allergic to walnuts?",
    "what is Divya Sharma allergic to?",
    "who works at Harbour Books?",
    "who used to live in Lisbon?",
    "when is Divya Sharma's birthday?",
    "what's coming up?",
)
# A task queued from an animation frame runs once that frame has been painted.
_STOPWATCH = """
const painted = () => new Promise(done => requestAnimationFrame(() => {
    const {port1, port2} = new MessageChannel();
    port1.onmessage = () => done(performance.now());
    port2.postMessage(0);
}));
const shadow = () => document.querySelector('main > div').shadowRoot;
const changed = (selector, wanted) => new Promise(done => {
    const part = shadow().querySelector(selector);
    const observer = new MutationObserver(() => part.querySelector(wanted) && (observer.disconnect(), done()));
    observer.observe(part, {childList: true});
}).then(painted);
window.timeNextKey = (selector, wanted) => {
    const pressed = new Promise(done => addEventListener('keydown', done, {once: true, capture: true}));
    window.taken = Promise.all([pressed, changed(selector, wanted)]).then(([key, end]) => end - key.timeStamp);
};
addEventListener('DOMContentLoaded', () => window.taken = changed('.view', '.panel'));
"""


def main(sizes: list[int]) -> None:
    if not (program := find_chromium()):
        sys.exit("This needs Chromium or Chrome on the path.")
    with sync_playwright() as playwright:
        browser = launch(playwright, program)
        for people in sizes:
            with tempfile.TemporaryDirectory() as folder:
                fill(Path(folder, "home"), _OF_THE_DEMO)
                add_years(Path(folder, "home"), people)
                with _served(Path(folder, "home")) as url:
                    _report(people, _measure(browser, url))


@contextmanager
def _served(home: Path) -> Iterator[str]:
    command = [str(Path(sys.executable).with_name("myfolks")), "--home", str(home), "--json", "web", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:  # noqa: S603
        try:
            yield json.loads(next(iter(server.stdout or ())))["url"]
        finally:
            server.terminate()


def _measure(browser: Browser, url: str) -> dict[str, list[float]]:
    with browser.new_context() as context:
        context.add_init_script(_STOPWATCH)
        page = context.new_page()
        page.goto(url)
        first, again = page.evaluate("taken"), []
        for _ in range(5):
            page.reload()
            again.append(page.evaluate("taken"))
        names, cards = [], []
        for name in _NAMES:
            names += _type(page, name)
            if page.locator(".with-first").count():
                cards.append(_press(page, "Enter", ".view", ".card-head"))
        return {
            "open the page, server just started": [first],
            "open the page again": again,
            "a key of a name": names,
            "a key of a question": [taken for question in _QUESTIONS for taken in _type(page, question)],
            "open a card": cards,
        }


def _type(page: Page, words: str) -> list[float]:
    """Each letter waits for the last one's result, so that every key has a result of its own."""
    page.get_by_role("searchbox").fill("")
    times = [_press(page, letter, ".results", "*") for letter in words]
    if page.locator(".results > .problem").count():
        sys.exit(page.locator(".results").inner_text())
    return times


def _press(page: Page, key: str, part: str, wanted: str) -> float:
    page.evaluate("([part, wanted]) => timeNextKey(part, wanted)", [part, wanted])
    page.keyboard.press(key)
    return float(page.evaluate("taken"))


def _report(people: int, figures: dict[str, list[float]]) -> None:
    print(f"\n{f'{people:,} people, in ms':36}{'times':>7}{'median':>8}{'95th':>8}{'worst':>8}")
    for what, times in figures.items():
        high = sorted(times)[len(times) * 95 // 100]
        print(f"{what:36}{len(times):7}{statistics.median(times):8.0f}{high:8.0f}{max(times):8.0f}")


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [5000])
