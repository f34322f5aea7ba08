"""A page that can't do something says why where the person is looking, and keeps the text."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from apps.posts.services.content import Content
from apps.posts.services.stories import post_story
from tests.browser.composing import declare, send
from tests.factories import CharacterFactory
from tests.fights import make_duel

TEXT = "A long post about the bridge."


@pytest.fixture
def duel(transactional_db):
    return make_duel()


def fill_the_disk(page, *, draws=True):
    """Whatever would write fails. With `draws`, a request that only checks the form still works."""

    def answer(route):
        request = route.request
        if request.method == "GET" or (draws and "do=check" in request.post_data):
            return route.continue_()
        return route.fulfill(status=507, content_type="text/html", body="")

    page.route("**/scenes/**", answer)


@pytest.mark.parametrize("draws", [True, False])
def test_a_reload_while_nothing_can_be_saved(duel, open_page, draws):
    page = open_page(duel.ada.controller, phone=True)
    page.goto(duel.scene.get_absolute_url())
    fill_the_disk(page, draws=draws)
    page.locator("#id_prose").fill(TEXT)
    page.locator("select[name$='-use']").select_option(label="Bolt")

    for text in (TEXT, TEXT + " More."):
        page.reload()
        expect(page.locator("#id_prose")).to_have_value(text)
        expect(page.locator("#draft-state")).to_have_text("Saved on this device only")
        if draws:
            expect(page.locator("#review")).to_contain_text("Bolt at Bo")
        page.locator("#id_prose").fill(TEXT + " More.")

    page.unroute_all(behavior="wait")
    send(page)
    post = duel.round.posts.get()
    assert (post.prose, len(post.declaration["steps"])) == (TEXT + " More.", 1)
    assert page.evaluate("localStorage.length") == 0


def test_every_other_text_outlives_such_a_reload(duel, open_page):
    page, key = open_page(duel.master), duel.scene_key
    fill_the_disk(page)
    for url, field in (
        (reverse("chat", args=[key]), "#id_prose"),
        (reverse("scene", args=[key], query={"fighter": "narrator"}), "#id_prose"),
        (reverse("desk", args=[key]), "#id_narration"),
    ):
        page.goto(url)
        page.locator(field).fill(url)
        page.reload()
        expect(page.locator(field)).to_have_value(url)


def test_a_round_that_has_just_closed_says_so_by_the_button(duel, open_page):
    page = open_page(duel.ada.controller, phone=True)
    page.goto(duel.scene.get_absolute_url())
    page.locator("#id_prose").fill(TEXT)
    declare(page, "Bolt")
    duel.close()

    page.locator("#send").click()

    expect(page.locator("#post-form").get_by_text("The round is closed")).to_be_in_viewport(ratio=1)
    expect(page.locator("#send")).to_be_in_viewport()


def test_a_refused_form_far_down_its_page(duel, open_page):
    CharacterFactory(campaign=duel.campaign, name="Cy")
    page = open_page(duel.master, phone=True)
    page.goto(reverse("roster", args=[duel.scene_key]))
    form = page.locator("form:has([name=copies])")
    form.locator("[name=copies]").fill("2")
    form.locator("button").click()
    expect(page.get_by_text("can be in a fight only once")).to_be_in_viewport()


def test_quoting_from_a_page_without_a_form(duel, open_page):
    post_story(duel.scene, duel.master, Content(TEXT), key="bridge")
    page = open_page(duel.ada.controller, phone=True)
    page.goto(reverse("round", args=[duel.scene_key, 1]))

    page.get_by_role("button", name="Quote").click()

    expect(page.locator("#draft-state")).to_have_text("Draft saved")
    expect(page.locator("#id_prose")).to_be_in_viewport()
    page.reload()
    assert page.locator("#id_prose").input_value().count(TEXT) == 1
