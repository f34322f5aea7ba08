"""Pools and items from the sheet, through a fight, to the next."""

import pytest
from django.http import QueryDict
from django.urls import reverse

from apps.posts.composer.attack import AttackForm
from apps.resolution.decisions import Decision
from apps.resolution.forms.fighters import FighterForm
from apps.resolution.models import Scope
from apps.resolution.playing import play_round
from apps.resolution.services.ruling import decide
from apps.resolution.sparring import contenders_from
from apps.scenes.forum_text import result_bbcode
from apps.scenes.overrides import overrides_in
from apps.scenes.services.entrants import Entrant
from apps.scenes.services.keeping import rest
from apps.scenes.services.roster import add_fighters
from apps.scenes.sight import see_result
from apps.scenes.viewer import Viewer
from tests.factories import CharacterFactory, SceneFactory
from tests.forms import forms_in
from tests.rulebook.forms import as_shown
from tests.supplies.armoury import step


def adjust(armoury, duel, **typed):
    address = reverse("fighter", args=[duel.scene_key, duel.ada.key])
    return armoury.send(address, action=address, **typed)


def form_with(armoury, address, field):
    forms = forms_in(armoury.client.get(address))
    return next(form.action for form in forms if field in form.values)


def supplies_of(duel):
    state = duel.round.states[duel.ada.key]
    return state.pools, state.items, state.in_hand


def test_a_fighter_joins_with_its_sheets_items_and_spends_them(armoury):
    duel = armoury.duel()
    armoury.campaign.characters.update(items={}, in_hand=[])

    duel.post(duel.ada, step("blast", duel.bo), step("drink"))
    duel.publish()
    duel.post(duel.ada, step("slash", duel.bo))
    duel.publish()

    assert supplies_of(duel) == ({"mana": 4}, {"sword": 1, "potion": 1}, ("sword",))
    assert duel.health(duel.bo) == 5


def test_a_campaigns_own_status_line_has_the_pools(armoury):
    armoury.campaign.copy_status_line = "{name} | {state}"
    armoury.campaign.save()
    duel = armoury.duel()
    duel.post(duel.ada, step("blast", duel.bo))
    result = duel.publish()

    assert "Ada | Mana 4/10" in result_bbcode(see_result(duel.viewer(duel.master), result))


@pytest.mark.parametrize("shows_pools", [True, False])
def test_a_formulas_working_gives_a_pools_maximum_only_with_the_pool(armoury, shows_pools):
    spec = {"kind": "attack", "damage": "min(@mana, 2)"}
    armoury.campaign.abilities.filter(key="blast").update(spec=spec)
    duel = armoury.duel(shows_pools=shows_pools)
    duel.post(duel.ada, step("blast", duel.bo))
    result = duel.publish()

    lines = see_result(duel.viewer(duel.bo.controller), result).lines
    workings = [why.text for line in lines for why in line.why if why.rule == "G1"]
    assert workings
    assert any("10" in text for text in workings) == shows_pools


def test_a_retired_item_or_one_newer_than_the_round_is_left_behind(armoury):
    armoury.campaign.items.filter(key="sword").update(is_retired=True)
    duel = armoury.duel()
    armoury.campaign.items.create(key="axe", name="Axe", spec={"held": True})
    cy = CharacterFactory(campaign=armoury.campaign, items={"axe": 1, "torch": 1}, in_hand=["axe"])

    add_fighters(duel.scene, duel.master, Entrant(cy, "red", (0, 1)), key="cy")

    assert supplies_of(duel)[1:] == ({"potion": 2}, ())
    assert (duel.round.states["cy"].items, duel.round.states["cy"].in_hand) == ({"torch": 1}, ())


def test_an_adjustment_holds_only_what_the_master_changed(armoury):
    duel = armoury.duel()

    adjust(armoury, duel, pools_mana="3", items_torch="1", in_hand_torch="on")

    changes = {"pools": {"mana": 3}, "items": {"torch": 1}, "in_hand": ["sword", "torch"]}
    assert duel.round.adjustments.last().changes == changes
    assert supplies_of(duel)[1] == {"sword": 1, "potion": 2, "torch": 1}


@pytest.mark.parametrize(
    ("typed", "message"),
    [({"pools_mana": "11"}, "from 0 to 10"), ({"in_hand_torch": "on"}, "a count of 1 or more")],
)
def test_an_impossible_state_is_refused_with_its_cause(armoury, typed, message):
    assert message in adjust(armoury, armoury.duel(), **typed).text


def test_only_the_item_that_was_adjusted_and_corrected_counts_as_overridden(armoury):
    duel = armoury.duel()
    duel.post(duel.ada, step("drink"))
    duel.publish()
    adjust(armoury, duel, items_potion="7", items_torch="1")
    states = duel.scene.rounds.get(number=1).states

    [override] = overrides_in(duel.round, draft=states)

    assert override.change.to_json() == {"items": {"potion": 7}}


def test_a_ruling_on_one_item_keeps_earlier_ones_and_leaves_the_rest_to_the_rules(armoury):
    duel = armoury.duel()
    duel.post(duel.ada, step("drink"))
    duel.close()
    ruled = Decision(Scope.FIGHTERS, duel.ada.key, {"after.items": {"torch": 1}})
    decide(duel.round, duel.master, ruled)

    def form(data=None):
        return FighterForm(data, play_round(duel.round), duel.ada.key, auto_id="%s")

    shown = as_shown(form())
    drawn = {f"initial-{name}": value for name, value in shown.items()}
    sent = form(shown | drawn | {"items-buckler": "2"})

    assert sent.is_valid()
    assert sent.decision().values == {"after.items": {"buckler": 2, "torch": 1}}


@pytest.mark.parametrize(
    ("settings", "shown"),
    [
        ({}, {"Mana", "Potion"}),
        ({"shows_stats": False}, set()),
        ({"shows_stats": False, "shows_items": True}, {"Potion"}),
        ({"shows_pools": False}, {"Potion"}),
        ({"shows_items": False}, {"Mana"}),
    ],
)
def test_a_scene_says_whose_pools_and_items_are_seen(armoury, client_of, settings, shown):
    duel = armoury.duel(**settings)
    adjust(armoury, duel, pools_mana="7", items_potion="9")
    duel.publish()

    def seen_by(fighter):
        page = client_of(fighter.controller).get(duel.scene.get_absolute_url()).text
        marks = {"Mana": ["Mana 7", "Mana\u00a010"], "Potion": ["Potion ×9", "Sword"]}
        return {name for name, texts in marks.items() if any(text in page for text in texts)}

    assert seen_by(duel.bo) == shown
    assert seen_by(duel.ada) == {"Mana", "Potion"}


def test_the_settings_hide_pools_and_give_them_back_to_the_stats(armoury):
    duel = armoury.duel()
    address = reverse("scene_settings", args=[duel.scene_key])
    action = form_with(armoury, address, "title")

    for typed, stored in (("False", False), ("", None)):
        armoury.send(address, action=action, shows_pools=typed)
        assert (duel.scene.shows_pools, duel.scene.shows_items) == (stored, None)


def test_the_next_fight_starts_without_what_was_spent_and_a_rest_gives_back_only_pools(armoury):
    duel = armoury.duel()
    duel.post(duel.ada, step("blast", duel.bo), step("drink"))
    duel.publish()
    address = reverse("fight_end", args=[duel.scene_key])

    ticks = {"keep-pools": "on", "keep-items": "on"}
    armoury.send(address, action=form_with(armoury, address, "winner"), **ticks)

    assert supplies_of(armoury.duel()) == ({"mana": 4}, {"sword": 1, "potion": 1}, ("sword",))
    rest(armoury.sheet("Ada"), armoury.master, key="rest")
    assert supplies_of(armoury.duel())[:2] == ({"mana": 10}, {"sword": 1, "potion": 1})


def test_a_story_can_be_opened_with_an_attack_that_an_item_brings(armoury):
    ada, story = armoury.sheet("Ada"), SceneFactory(campaign=armoury.campaign)

    form = AttackForm(QueryDict(mutable=True), Viewer(ada.owner, story), ada)

    assert set(form.abilities) == {"blast", "slash"}


def test_the_sparring_ground_has_a_sheets_items(armoury):
    [contender] = contenders_from(armoury.sheet("Ada"))

    assert (contender.sheet.items["potion"], contender.sheet.in_hand) == (2, ["sword"])
