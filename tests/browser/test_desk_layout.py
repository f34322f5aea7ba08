"""The desk of a six-fighter round, in Russian and with long names."""

import pytest

from tests.browser import mastering
from tests.browser.checks import assert_usable
from tests.browser.conftest import DESKTOP
from tests.browser.six_fighters import PROSE, make_six_fighters

CUT_LABELS = """() => [...document.querySelectorAll(".round-chart :is(.label span, .name)")]
    .filter((each) => each.scrollWidth > each.clientWidth
        || each.scrollHeight > each.clientHeight + 2)
    .map((each) => each.textContent)"""


def closed_round(system):
    """Each of the six writes a long post, and takes two actions."""
    fight = make_six_fighters(system)
    fight.publish()
    fighters = list(fight.scene.fighters.all())
    for number, fighter in enumerate(fighters):
        foes = [each for each in fighters if each.side != fighter.side]
        steps = [fight.bolt_at(foes[(number + blow) % len(foes)]) for blow in range(2)]
        if system == "turns":
            steps[1] = {"id": f"step-{number}", "use": "step", "toward": foes[0].key}
        fight.post(fighter, *steps, prose="\n\n".join(PROSE * 3))
    fight.close()
    return fight


@pytest.mark.parametrize("system", ["timeline", "turns"])
def test_an_undisputed_round_fits_two_screens(open_page, system):
    fight = closed_round(system)
    page = open_page(fight.master)
    mastering.open_desk(page, fight.scene_key)
    page.evaluate("document.fonts.ready")

    assert page.locator(".lines > li").count() >= 12
    assert page.evaluate("document.documentElement.scrollHeight") <= 2 * DESKTOP["height"]
    assert page.evaluate(CUT_LABELS) == []
    page.locator(".lines > li").last.scroll_into_view_if_needed()
    assert page.locator("[name=narration]").bounding_box()["y"] > 0
    assert_usable(page)
