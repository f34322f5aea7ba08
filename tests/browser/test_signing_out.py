"""What Back shows, in a Chromium that keeps pages as people's browsers do."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.conftest import find_chromium, session_cookie
from tests.browser.pages import press
from tests.fights import make_duel

NOTE = "I mean to betray Bo."
# A name for the live server. Unlike localhost, it is as insecure as plain http on a home network.
PLAIN_HOST = "testserver"


@pytest.fixture(scope="module")
def keeping_browser(launch_browser):
    browser = launch_browser(
        # Not the headless shell, which keeps no pages.
        executable_path=find_chromium(),
        ignore_default_args=["--disable-back-forward-cache"],
        args=[f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1", "--no-proxy-server"],
    )
    yield browser
    browser.close()


@pytest.fixture
def read_the_note(keeping_browser, live_server, transactional_db):
    def read(host, **options):
        duel, site = make_duel(), live_server.url.replace("localhost", host)
        duel.post(duel.ada, private_note=NOTE)
        context = keeping_browser.new_context(base_url=site, **options)
        context.add_cookies([{**session_cookie(duel.ada.controller.user), "url": site}])
        page = context.new_page()
        page.goto(duel.scene.get_absolute_url())
        expect(page.locator("body")).to_contain_text(NOTE)
        page.evaluate("window.wasKept = true")
        page.goto(reverse("preferences"))
        return page

    yield read
    for context in keeping_browser.contexts:
        context.close()


@pytest.mark.parametrize(("host", "has_scripts"), [(PLAIN_HOST, True), ("localhost", False)])
def test_back_after_signing_out_asks_to_sign_in(read_the_note, host, has_scripts):
    page = read_the_note(host, java_script_enabled=has_scripts)
    with page.expect_navigation():
        press(page, "Sign out")

    page.evaluate("history.go(-2)")

    page.wait_for_url("**/accounts/login/?next=/scenes/**", wait_until="commit", timeout=10_000)
    assert NOTE not in page.content()


def test_back_while_signed_in_shows_the_page_as_it_was_left(read_the_note):
    page = read_the_note(PLAIN_HOST)

    page.go_back(wait_until="commit")

    assert page.evaluate("window.wasKept")
    assert NOTE in page.evaluate("document.body.textContent")
