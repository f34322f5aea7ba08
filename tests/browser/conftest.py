"""Chromium against a live server. Every page is watched for script and policy errors."""

import os
import shutil
from pathlib import Path

import pytest
from django.conf import settings
from django.test import Client
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 900}
CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome"]

# Playwright keeps an event loop running, which Django mistakes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
expect.set_options(timeout=15_000)


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


def find_chromium(*preferred):
    names = [os.environ.get("CHROMIUM", ""), *preferred, *CHROMIUM_NAMES]
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    return stop("Chromium is not installed: put it on PATH, or set CHROMIUM to its path")


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # The headless shell opens a page for less than half the processor time.
    chromium = find_chromium("chromium-headless-shell")
    # With no graphics card, it would spend processor time on playing one.
    flags = ["--disable-gpu", "--disable-software-rasterizer"]
    return {**browser_type_launch_args, "executable_path": chromium, "args": flags}


@pytest.fixture
def open_page(browser, live_server, transactional_db):
    """Open a page in a browser of its own, signed in as `member` if one is given."""
    contexts, faults = [], []

    def note_policy_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def note_server_error(response):
        if response.status == 500:
            faults.append(f"500 from {response.url}")

    def open_(member=None, *, phone=False, **options):
        viewport = PHONE if phone else DESKTOP
        # Fades take time to draw, and axe would report the colours of one that is halfway.
        context = browser.new_context(
            base_url=live_server.url, viewport=viewport, reduced_motion="reduce", **options
        )
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", note_policy_breach)
        context.on("response", note_server_error)
        if member:
            context.add_cookies([{**session_cookie(member.user), "url": live_server.url}])
        return context.new_page()

    yield open_
    for context in contexts:
        context.close()
    assert faults == []


def session_cookie(user):
    client = Client()
    client.force_login(user)
    name = settings.SESSION_COOKIE_NAME
    return {"name": name, "value": client.cookies[name].value}
