import gzip

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.six_fighters import make_six_fighters
from tests.pictures.drawing import BLUE, colour_at, halves, saved, stored

FIRST_VISIT_BYTES = 150_000
BROKEN_WORDS = r"""labels => labels.flatMap(({ firstChild: text }) =>
    [...(text.data ?? "").matchAll(/\p{L}+/gu)].filter(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
    }).map(([word]) => word))"""


@pytest.mark.parametrize("has_scripts", [True, False])
def test_a_player_uploads_and_crops_a_portrait_on_a_phone(open_page, duel, has_scripts):
    character = duel.ada.character
    page = open_page(duel.ada.controller, phone=True, java_script_enabled=has_scripts)
    page.goto(character.get_absolute_url())
    page.get_by_role("button", name="Add a portrait").click()

    photo = {"name": "me.png", "mimeType": "image/png", "buffer": saved(halves())}
    page.get_by_label("Upload a picture").set_input_files(photo)
    if has_scripts:
        canvas = page.locator("canvas")
        canvas.drag_to(
            canvas, source_position={"x": 220, "y": 125}, target_position={"x": 30, "y": 125}
        )
        assert_usable(page)
    else:
        page.get_by_role("button", name="Upload", exact=True).click()
        page.get_by_label("Left or right").press("End")
    page.get_by_role("button", name="Save").click()

    expect(page.locator(".person .face img")).to_be_visible()
    character.refresh_from_db()
    assert colour_at(stored(character.portrait, 48), 0.1, 0.5) == BLUE

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Change the portrait").click()
    page.get_by_role("button", name="Remove the picture").click()
    expect(page.locator(".person .face")).to_have_attribute("data-monogram", "A")


def test_six_long_names_fit_a_phone(open_page):
    fight = make_six_fighters()
    page, responses = open_page(fight.player, phone=True, color_scheme="dark"), []
    page.on("response", lambda response: responses.append(response))

    page.goto(fight.scene.get_absolute_url())
    code = [each for each in responses if each.request.resource_type not in ("font", "image")]
    assert sum(len(gzip.compress(each.body())) for each in code) < FIRST_VISIT_BYTES
    page.locator("#unfold_invest").click()
    expect(page.get_by_label("Осторожное передвижение")).to_be_visible()
    assert page.locator(".control label").evaluate_all(BROKEN_WORDS) == []
    assert_usable(page)

    page.goto(reverse("members", args=[fight.campaign.key]))
    tabs, links = (
        [each.bounding_box() for each in page.locator(selector).all()]
        for selector in ("nav.tabs a", ".masthead a")
    )
    assert len({box["y"] for box in tabs}) == 1
    assert page.locator(".masthead").bounding_box()["height"] < 2 * 44
    assert min(min(box["width"], box["height"]) for box in tabs + links) >= 44
    expect(page.locator("nav.tabs [aria-current]")).to_be_in_viewport(ratio=0.9)


def test_the_app_can_be_added_to_a_home_screen(open_page):
    page = open_page(phone=True)
    page.goto("/")

    read = page.context.new_cdp_session(page).send("Page.getAppManifest")

    assert read["errors"] == []
    icons = [page.request.get(icon["url"]) for icon in read["manifest"]["icons"]]
    assert [icon.headers["content-type"] for icon in icons] == ["image/png"] * 2
