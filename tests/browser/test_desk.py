"""The master's desk in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser import mastering
from tests.browser.checks import assert_usable
from tests.browser.mastering import choose, line, open_tab, press
from tests.factories import AbilityFactory, MasterFactory
from tests.fights import make_duel


@pytest.fixture
def duel(transactional_db):
    duel = make_duel()
    duel.post(duel.ada, duel.bolt_at(duel.bo), prose="Ada raises her hand.")
    return duel


def desk_of(open_page, duel, master=None, **options):
    page = open_page(master or duel.master, **options)
    mastering.open_desk(page, duel.scene_key)
    return page


def narration(page):
    return page.locator("[name=narration]")


def test_an_undisputed_round_takes_two_clicks(open_page, duel):
    page = open_page(duel.master)
    page.goto(duel.scene.get_absolute_url())
    page.get_by_role("button", name="Close the round").click()
    expect(line(page, "Ada → Bo")).to_contain_text("hit")
    page.get_by_role("button", name="Publish round 1").dblclick()

    expect(page.locator("#result-1")).to_contain_text("Bo 6/10")
    assert (duel.round.number, duel.health(duel.bo)) == (2, 6)


def test_a_double_click_on_close_does_not_publish(open_page, duel):
    page = desk_of(open_page, duel)
    mastering.close(page)
    page.get_by_role("button", name="Publish round 1").dispatch_event("click", {"detail": 2})
    press(line(page, "Ada → Bo"), "Miss")

    assert duel.round.number == 1


def test_a_forced_hit_fells_a_caster_and_cancels_its_spell(open_page, duel):
    lance = {"kind": "attack", "damage": 10, "accuracy": -3}
    lance = AbilityFactory(campaign=duel.campaign, name="Lance", spec=lance, is_common=True)
    storm = {"kind": "attack", "damage": 5, "time": 2}
    storm = AbilityFactory(campaign=duel.campaign, name="Storm", spec=storm, is_common=True)
    duel.publish()
    duel.post(duel.ada, {"id": "lance", "use": lance.key, "target": duel.bo.key})
    duel.post(duel.bo, {"id": "storm", "use": storm.key, "target": duel.ada.key})
    page = desk_of(open_page, duel, phone=True)
    mastering.close(page)
    mastering.narrate(page, "The storm gathers.")
    choose(line(page, "Storm")).get_by_role("button", name="Reword…").click()
    page.get_by_label("Your wording").fill("Half a thought")
    choose(line(page, "Lance")).get_by_text("Why?").click()
    place = line(page, "Lance").bounding_box()["y"]
    press(line(page, "Lance"), "Hit")

    expect(line(page, "Storm").locator(".said")).to_contain_text("unable to act")
    expect(line(page, "Storm").locator(".was")).to_contain_text("hit")
    expect(page.locator(".states [data-changed]")).to_contain_text(["10/10", "6/10 → 0/10"])
    expect(narration(page)).to_have_value("The storm gathers.")
    expect(page.get_by_label("Your wording")).to_have_value("Half a thought")
    expect(line(page, "Lance").locator(".why[open]")).to_be_visible()
    expect(line(page, "Lance").locator(":focus")).to_be_visible()
    assert line(page, "Lance").bounding_box()["y"] == pytest.approx(place, abs=2)
    assert_usable(page)

    press(page, "Save")
    press(page, "Publish round 2")
    expect(page.locator("#bar")).to_contain_text("Keep or drop your wording")
    press(page, "Keep my wording")
    mastering.publish(page)
    expect(page.locator("#result-2")).to_contain_text("The storm gathers.")
    expect(page.locator("#result-2")).to_contain_text("Half a thought")
    assert (duel.health(duel.ada), duel.health(duel.bo)) == (10, 0)


def test_two_masters_at_one_desk(open_page, duel):
    duel.close()
    first = desk_of(open_page, duel)
    second = desk_of(open_page, duel, MasterFactory(campaign=duel.campaign, name="Second"))
    mastering.narrate(second, "Snow falls.")
    press(line(second, "Ada → Bo"), "Miss")

    narration(first).fill("Rain falls.")
    expect(first.locator("#their-narration")).to_have_text("Snow falls.")
    first.get_by_role("button", name="Keep both").click()
    expect(first.locator("#narration-status")).to_have_text("Saved")
    press(first, "Publish round 1")
    expect(first.locator("#news")).to_contain_text("A ruling was made: Ada · Second")
    expect(narration(first)).to_have_value("Snow falls.\n\nRain falls.")
    assert_usable(first)

    press(first, "I have seen this")
    mastering.publish(first)
    expect(first.locator("#result-1")).to_contain_text("Rain falls.")
    second.get_by_role("button", name="Publish round 1").click()
    expect(second.locator("#failure")).to_contain_text("published meanwhile")
    assert (duel.round.number, duel.health(duel.bo)) == (2, 10)


def test_the_narration_outlives_a_dropped_connection_and_a_reload(open_page, duel):
    page = desk_of(open_page, duel)
    page.route("**/narration/", lambda route: route.abort())
    narration(page).fill("Written in a tunnel.")
    expect(page.locator("#narration-status")).to_contain_text("Not saved yet")
    page.reload()
    expect(narration(page)).to_have_value("Written in a tunnel.")

    page.unroute("**/narration/")
    expect(page.locator("#narration-status")).to_have_text("Saved")
    assert duel.round.manuscript.narration == "Written in a tunnel."


def test_a_correction(open_page, duel):
    page = open_page(duel.master)
    mastering.resolve_round(page, duel.scene_key, "The bolt lands.")
    duel.post(duel.bo, prose="Bo staggers on.")
    page.get_by_role("link", name="Correct", exact=True).click()
    choose(line(page, "Ada → Bo")).get_by_role("button", name="Rule…").click()
    page.get_by_label("Final damage").fill("1")
    page.get_by_label("Reason (optional)").fill("A glancing blow")
    press(page, "Rule")
    press(page, "Publish the correction")
    expect(page.locator("#bar")).to_contain_text("Give the players a reason")
    page.get_by_label("Why is it corrected?").fill("The cloak was forgotten")
    mastering.publish(page)

    for text in ("The bolt lands.", "A glancing blow", "The cloak was forgotten", "Bo 9/10"):
        expect(page.locator("#result-1")).to_contain_text(text)
    expect(page.get_by_text("Bo staggers on.").first).to_be_visible()
    assert duel.health(duel.bo) == 9


def test_questions_and_forms_that_open_in_place(open_page, duel):
    duel.post(duel.bo, {"id": "song", "use": "other", "text": "A song"})
    page = desk_of(open_page, duel, phone=True, color_scheme="dark")
    press(page, "It succeeds")
    expect(page.get_by_text("What comes of this free-form action?")).to_be_hidden()

    page.get_by_role("button", name="Another length, or stop at…").click()
    page.get_by_label("Stop at, s").fill("soon")
    page.keyboard.press("Enter")
    expect(page.locator(".panel")).to_contain_text("Enter a number")
    expect(page.get_by_label("Stop at, s")).to_be_focused()
    page.get_by_label("Stop at, s").fill("0,6")
    press(page, "Rule")
    press(page, "Extend the round to 1 s")
    expect(page.locator("#length")).to_contain_text("The round lasts 1 s")

    open_tab(page, "Result")
    page.get_by_role("button", name="Add a private addition…").click()
    page.get_by_role("checkbox", name=duel.ada.controller.name).check()
    page.get_by_label("Private addition").fill("A glint in the reeds")
    press(page, "Save")
    page.get_by_text("Read it as a player will").click()
    page.get_by_label("Read it as").select_option(duel.ada.controller.key)
    page.get_by_role("button", name="Preview the result").click()
    expect(page.locator("#preview")).to_contain_text("A glint in the reeds")

    open_tab(page, "Posts")
    page.get_by_text("The whole post").first.click()
    page.get_by_role("button", name="Send back…").first.click()
    page.get_by_label("What should the player change?").fill("Too far")
    press(page, "Send the post back")
    expect(page.locator(".attention")).to_contain_text("The post was sent back")
    expect(page.locator(".panel, #news")).to_have_count(0)
    assert_usable(page)


def test_sparring(open_page, duel):
    page = open_page(duel.master, phone=True)
    page.goto(f"/campaigns/{duel.campaign.key}/sparring/")
    page.get_by_label("Action 1").first.select_option(label="Bolt")
    page.get_by_label("Action 2").first.select_option(label="Bolt")

    expect(page.locator(".states")).to_contain_text("10/10 → 2/10")
    assert_usable(page)


def test_a_second_tab_leaves_the_first_ones_unsaved_narration_alone(open_page, duel):
    first = open_page(duel.master)
    first.goto(f"/scenes/{duel.scene_key}/desk/")
    second = first.context.new_page()
    second.goto(first.url)
    first.route("**/narration/", lambda route: route.abort())
    narration(first).fill("A long narration.")

    narration(second).fill("Short.")
    expect(second.locator("#narration-status")).to_have_text("Saved")

    first.unroute("**/narration/")
    first.reload()
    expect(narration(first)).to_have_value("A long narration.")
    expect(first.locator("#their-narration")).to_have_text("Short.")
