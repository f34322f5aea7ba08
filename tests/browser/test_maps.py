"""From a picture to a fight on it."""

from pathlib import Path

from playwright.sync_api import expect

from apps.home import samples
from tests.browser.checks import assert_usable
from tests.browser.pages import press
from tests.factories import CharacterFactory, MasterFactory, SceneFactory

PICTURE = Path(samples.__file__).parent / "pictures" / "bridge-map.webp"


def spot(page, east, south):
    """On the screen, given in shares of the picture."""
    expect(page.locator("#sketch.htmx-request, #sketch.htmx-settling")).to_have_count(0)
    box = page.locator("#sketch .backdrop").bounding_box()
    return box["x"] + east * box["width"], box["y"] + south * box["height"]


def drag(page, handle, east, south):
    handle.hover()
    to = spot(page, east, south)
    page.mouse.down()
    page.mouse.move(*to, steps=3)
    page.mouse.up()


def save(page):
    with page.expect_navigation():
        press(page, "Save")


def test_a_master_scales_a_picture_names_a_gate_and_drags_a_fight_onto_it(open_page):
    master = MasterFactory()
    scene = SceneFactory(campaign=master.campaign)
    for name in ("Ada", "Bo", "Rat"):
        CharacterFactory(campaign=master.campaign, name=name, is_npc=name == "Rat")
    page = open_page(master)
    page.goto(f"/scenes/{scene.key}/map/")
    with page.expect_navigation():
        page.get_by_label("Background picture").set_input_files(PICTURE)

    page.mouse.click(*spot(page, 0.25, 0.25))
    page.keyboard.type("Gate")
    page.get_by_role("switch", name="Mark a known distance").check()
    for east in (0.25, 0.75):
        page.mouse.click(*spot(page, east, 0.5))
    page.keyboard.type("24")
    assert_usable(page)
    save(page)
    scene.refresh_from_db()
    assert round(scene.terrain.width) == 48

    page.goto(f"/scenes/{scene.key}/start/")
    ada, bo, rat = page.locator(".candidate").all()
    drag(page, ada.locator(".face"), 0.5, 0.75)
    page.get_by_role("button", name="Ada: drag it").press("ArrowRight")
    bo.get_by_role("checkbox", name="Bo").check()
    expect(bo.locator("summary")).to_have_text("Blue")
    bo.locator("summary").click()
    bo.get_by_label("Landmark").fill("gate")
    rat.get_by_role("checkbox", name="Rat").check()
    expect(bo.locator("summary")).to_have_text("Red")
    drag(page, page.get_by_role("button", name="Rat: drag it"), 0.75, 0.5)
    assert_usable(page)
    with page.expect_navigation():
        press(page, "Start the fight")

    scene.refresh_from_db()
    states = scene.current_round.states
    standing = {
        fighter.name: (fighter.side, *map(round, states[fighter.key].at))
        for fighter in scene.fighters.all()
    }
    assert standing == {"Ada": ("red", 1, -8), "Bo": ("red", -12, 8), "Rat": ("blue", 12, 0)}
