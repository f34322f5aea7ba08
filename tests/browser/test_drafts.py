"""Each way of losing a draft, failing to."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from apps.scenes.services.roster import hand_over
from tests.browser.composing import declare, send, settle
from tests.fights import make_duel

TEXT = "A long post about the bridge."


@pytest.fixture
def duel(transactional_db):
    return make_duel()


@pytest.fixture
def page(duel, open_page):
    page = open_page(duel.ada.controller, phone=True)
    page.goto(duel.scene.get_absolute_url())
    return page


def another_tab(page, duel):
    tab = page.context.new_page()
    tab.goto(duel.scene.get_absolute_url())
    return tab


def test_an_error_a_reload_and_a_closed_tab(page, duel):
    page.locator("#id_prose").fill(TEXT)
    page.locator("#send").click()
    expect(page.locator("#declaration")).to_contain_text("Choose an action, or")
    declare(page, "Bolt")
    page.reload()
    expect(page.locator("#review")).to_contain_text("Bolt at Bo")
    expect(page.locator("#id_prose")).to_have_value(TEXT)
    page.locator("#id_prose").fill(TEXT + " More.")
    page.close()
    expect(another_tab(page, duel).locator("#id_prose")).to_have_value(TEXT + " More.")


def test_what_is_written_before_the_script_arrives_is_saved(duel, open_page):
    page, held = open_page(duel.ada.controller, phone=True), []
    page.route("**/composer/composer.js", lambda route: held.append(route))
    page.goto(duel.scene.get_absolute_url(), wait_until="commit")
    page.locator("#id_prose").fill(TEXT)
    page.locator("#declaration select").first.select_option(label="Bolt")
    held[0].continue_()
    expect(page.locator("#review")).to_contain_text("Bolt at Bo")
    expect(another_tab(page, duel).locator("#id_prose")).to_have_value(TEXT)


def test_a_dropped_connection_and_an_expired_sign_in(page, duel):
    declare(page, "Bolt")
    page.context.set_offline(True)
    page.locator("#id_prose").fill(TEXT)
    expect(page.locator("#draft-state")).to_have_text("Saved on this device only")
    cookies = page.context.cookies()
    page.context.clear_cookies(name="sessionid")
    page.context.set_offline(False)
    page.locator("#send").click()
    expect(page.locator("#failure")).to_contain_text("signed out")
    page.reload()
    page.context.add_cookies(cookies)
    page.goto(duel.scene.get_absolute_url())
    expect(page.locator("#id_prose")).to_have_value(TEXT)
    send(page)
    assert duel.round.posts.get().prose == TEXT
    assert page.evaluate("localStorage.length") == 0


def test_the_round_closing_and_being_published(page, duel):
    page.locator("#id_prose").fill(TEXT)
    declare(page, "Bolt")
    duel.close()
    page.evaluate("document.body.dispatchEvent(new Event('round:changed'))")
    expect(page.locator("#post-form")).to_contain_text("The round is closed")
    duel.publish()
    page.reload()
    expect(page.locator("#send")).to_be_disabled()
    page.get_by_role("button", name="Use it for round 2").click()
    send(page)
    assert (duel.round.number, duel.round.posts.get().prose) == (2, TEXT)


def test_a_text_left_on_the_device_by_another_form(page, duel):
    page.goto(reverse("chat", args=[duel.scene_key]))
    page.route("**/write/chat/", lambda route: route.abort())
    page.locator("#id_prose").fill(TEXT)
    page.close()
    with page.context.expect_event("response", lambda reply: reply.url.endswith("/write/chat/")):
        another_tab(page, duel)
    assert duel.scene.drafts.get().fields["prose"] == [TEXT]


def test_two_tabs(page, duel):
    other = another_tab(page, duel)
    page.locator("#id_prose").fill(TEXT)
    settle(page)
    other.locator("#id_prose").fill("Another thought.")
    expect(other.locator("#post-form blockquote")).to_contain_text(TEXT)
    other.get_by_role("button", name="Keep the one in this form").click()
    settle(other)
    page.locator("#id_prose").fill(TEXT + " More.")
    page.get_by_role("button", name="Take the other draft").click()
    expect(page.locator("#id_prose")).to_have_value("Another thought.")


def test_the_fighter_changing_hands(page, duel):
    page.locator("#id_prose").fill(TEXT)
    settle(page)
    hand_over(duel.ada, duel.master, None, round_number=1)
    page.locator("#id_prose").fill(TEXT + " Ten more paragraphs.")
    expect(page.locator("#draft-state")).to_have_text("Saved on this device only")

    page.reload()

    expect(page.get_by_text("Ten more paragraphs.")).to_be_visible()
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Discard draft").click()
    assert page.evaluate("localStorage.length") == 0


def test_a_slow_send_takes_no_typing_and_says_when_it_gives_up(page, duel):
    page.locator("#id_prose").fill(TEXT)
    declare(page, "Bolt")
    page.locator("#post-form").evaluate(
        """form => form.setAttribute("hx-request", '{"timeout": 2000}')"""
    )
    page.route("**/write/**", lambda route: None)

    page.locator("#send").click()

    expect(page.locator("#id_prose")).not_to_be_editable()
    expect(page.locator("#failure")).to_contain_text("can’t be reached")
    expect(page.locator("#id_prose")).to_be_editable()
    expect(page.locator("#id_prose")).to_have_value(TEXT)


def test_prose_alone_is_saved_the_short_way_and_the_form_carries_on(page, duel):
    declare(page, "Bolt")
    settle(page)
    with page.expect_response("**/typing/*") as saving:
        page.locator("#id_prose").fill(TEXT)
    assert saving.value.status == 200
    expect(page.locator("#draft-state")).to_have_text("Draft saved")
    expect(another_tab(page, duel).locator("#id_prose")).to_have_value(TEXT)

    page.locator("#id_prose").fill(TEXT + " [hide]Psst.[/hide]")
    expect(page.locator("#post-form-notes")).to_contain_text("will go to the private note")
    page.locator("#id_prose").fill(TEXT)
    expect(page.locator("#post-form-notes")).to_be_empty()
    send(page)
    assert duel.round.posts.get().declared.steps[0].use == duel.bolt.key
