import os
import shutil
from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser, expect, sync_playwright

from .support import PATIENCE, Explorer, Server, serving

PROGRAMS = {"chromium": ["chromium", "chromium-browser"], "firefox": ["firefox-esr", "firefox"]}
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--disable-gpu",
]


@pytest.fixture(scope="package")
def server() -> Iterator[Server]:
    with serving("--time", "30m") as running:
        yield running


# Playwright keeps an event loop running, which must be gone before other tests start theirs.
@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    name = os.environ.get("GRAPHGAMES_BROWSER", "chromium")
    program = next(filter(None, map(shutil.which, PROGRAMS[name])), None)
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not on PATH")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        if name == "firefox":
            # This channel drives an ordinary Firefox, through WebDriver BiDi.
            yield playwright.firefox.launch(channel="moz-firefox", executable_path=program)
        else:
            yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture
def explorer(browser: Browser, server: Server) -> Iterator[Explorer]:
    """A fresh page, which must raise no error, break no policy and ask no other server."""
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        context.set_default_timeout(PATIENCE * 1000)
        page = context.new_page()
        explorer = Explorer(page, server)
        yield explorer
    assert explorer.faults == []
