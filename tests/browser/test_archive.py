import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from apps.common.background import Lane, run_sweeps
from apps.posts.models import Post
from apps.transfer import jobs
from tests.archive.saga import COVERT, TITLE, make_saga
from tests.browser.checks import assert_usable


@pytest.fixture
def saga(transactional_db, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "files"
    saga = make_saga()
    # The browser would go looking for this picture.
    Post.objects.filter(prose__contains="[img]").update(prose_html="<p>Ёлка горит.</p>")
    return saga


def test_the_rule_book_is_narrowed_as_one_types(saga, open_page):
    page = open_page(saga.reader, phone=True)
    page.goto(reverse("rulebook", args=[saga.campaign.key]))
    page.get_by_role("searchbox").fill("BOLT damage")
    shown = page.locator(".entries > li:visible")
    expect(shown.filter(has_text="Bolt").first).to_be_visible()
    expect(shown.filter(has_not_text="bolt")).to_have_count(0)
    expect(page.get_by_role("heading", name="Conditions")).to_be_hidden()
    page.get_by_role("searchbox").fill("nothing of the kind")
    expect(page.get_by_text("Nothing in the rule book has these words.")).to_be_visible()
    page.get_by_role("searchbox").clear()
    expect(page.get_by_role("heading", name="Conditions")).to_be_visible()


def test_a_master_finds_copies_and_shares_a_fight(saga, open_page):
    page = open_page(saga.master, phone=True, permissions=["clipboard-read", "clipboard-write"])
    page.goto(saga.running.scene.get_absolute_url())
    page.get_by_role("link", name="Search").click()
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("ДУЭЛЯМИ")
    page.get_by_role("button", name="Search").click()
    assert_usable(page)
    page.get_by_role("link", name=TITLE).click()

    page.get_by_role("link", name="Copy for my forum").click()
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert TITLE in page.evaluate("navigator.clipboard.readText()")
    page.locator(".forum-choice").evaluate("details => details.open = true")
    page.get_by_label("Forum", exact=True).select_option(label="Discord")
    expect(page.locator("#part-1")).to_have_value(re.compile(r"\*\*"))
    assert_usable(page)

    page.go_back()
    page.get_by_role("link", name="Share by link").click()
    page.get_by_role("button", name="Make a link").click()
    stranger = open_page(phone=True)
    stranger.goto(page.get_by_label("The link", exact=True).input_value())
    expect(stranger.get_by_text("Ёлка горит")).to_be_visible()
    expect(stranger.get_by_text(COVERT[0])).to_have_count(0)
    frame = stranger.locator(".frame:visible h3")
    expect(frame).to_have_text("Before round 1")
    stranger.get_by_role("button", name="Next round").click()
    expect(frame).to_have_text("After round 1")
    stranger.get_by_role("button", name="Play").click()
    expect(frame).to_have_text("After round 2")
    assert_usable(stranger)


def test_a_master_exports_a_campaign_and_watches_its_import(saga, open_page, monkeypatch):
    monkeypatch.setattr(jobs, "BYTES_WITHOUT_WAITING", 0)
    page = open_page(saga.master, phone=True)
    page.goto(reverse("campaign_export", args=[saga.campaign.key]))
    page.get_by_role("button", name="Export the campaign").click()
    with page.expect_download() as download:
        page.get_by_text("Download the file").click()

    page.goto(reverse("campaign_import"))
    page.get_by_label("File").set_input_files(download.value.path())
    page.get_by_role("button", name="Import the campaign").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert_usable(page)
    run_sweeps(Lane.JOBS)
    expect(page.get_by_text("The campaign is imported")).to_be_visible()
