"""The system's own Chromium, for the page's tests and its benchmark."""

import shutil

from playwright.sync_api import Browser, Playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome")


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright: Playwright, program: str) -> Browser:
    """It can reach only loopback, whatever the page around ours asks for."""
    loopback_only = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
    # With no screen, a graphics card is only imitated, which is slower than doing without.
    return playwright.chromium.launch(executable_path=program, args=[*loopback_only, "--disable-gpu"])
