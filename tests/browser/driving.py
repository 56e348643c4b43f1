"""Finds Chromium, and waits on pages. The policy refuses Playwright's `wait_for_function`, so these poll."""

import os
import shutil
import time

from playwright.sync_api import Error

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def chromium_path(whole=False):
    """The browser named by PURRPLEX_CHROMIUM, else the system's, else None for Playwright's own.

    The headless shell opens a page in a quarter of the time, but only the `whole` browser installs apps.
    """
    shells = () if whole else ("chromium-headless-shell",)
    names = (os.environ.get("PURRPLEX_CHROMIUM"), *shells, "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, filter(None, names))), None)


def until(page, expression, seconds=60):
    """The value of a JavaScript expression, once it is truthy."""
    deadline = time.monotonic() + seconds
    while not (value := _value(page, expression)):
        assert time.monotonic() < deadline, f"still false after {seconds} s: {expression}"
        page.wait_for_timeout(25)
    return value


def _value(page, expression):
    try:
        return page.evaluate(expression)
    except Error as error:
        if "navigation" not in error.message:
            raise
        return None


def board_ready(page):
    until(page, "performance.getEntriesByName('board-ready').length")


def engine_ready(page):
    until(page, "window.purrplex?.engine.value.state === 'ready'")


def stored_offline(page):
    """Wait until the service worker has the whole app and answers for this page."""
    engine_ready(page)
    until(page, "!!navigator.serviceWorker.controller")


def call(page, name, **args):
    return page.evaluate("([name, args]) => window.purrplex.call(name, args)", [name, args])
