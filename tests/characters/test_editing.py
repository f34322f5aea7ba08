import pytest
from django.urls import reverse

from apps.campaigns.models import Member
from apps.characters.layout import SheetLayout
from apps.characters.models import Character
from apps.scenes.services.fights import end_fight
from tests.campaigns.cast import fresh
from tests.characters.pages import edit, send
from tests.factories import AbilityFactory, CampaignFactory


def test_a_master_makes_a_non_player_character_and_gives_it_away(cast, bolt):
    client, address = cast.client("master"), reverse("character_create", args=[cast.campaign.key])
    for _ in range(2):
        send(
            client,
            address + "?npc",
            name="Ogre",
            stat_max_health="",
            abilities=[bolt.key],
            once="a",
        )

    ogre = Character.objects.ready_to_fight().get()
    assert (ogre.is_npc, ogre.owner, ogre.stats["max_health"]) == (True, None, 10)
    assert ogre.abilities.get() == bolt

    edit(client, ogre, owner=cast.player.key)
    assert Character.objects.visible_to(cast.player).get() == ogre


def test_a_master_is_told_that_a_fight_under_way_keeps_its_player(client, duel):
    def warns_of(**typed):
        saved = edit(client, duel.ada.character, **typed)
        return f"In “{duel.scene.title}”, this character’s player" in client.get(saved.url).text

    client.force_login(duel.master.user)
    assert warns_of(owner=duel.bo.controller.key)
    assert fresh(duel.ada).controller == duel.ada.controller
    assert not warns_of(name="Eve")
    assert not warns_of(owner=duel.ada.controller.key)

    end_fight(duel.scene, duel.master)
    assert not warns_of(owner="")


def test_an_owner_who_left_keeps_the_character(cast, ada):
    Member.objects.filter(pk=cast.player.pk).update(is_active=False)
    edit(cast.client("master"), ada, name="Eve")
    assert (fresh(ada).name, fresh(ada).owner) == ("Eve", cast.player)


@pytest.mark.parametrize(
    "bad",
    [
        {"name": ""},
        {"name": "x" * 81},
        {"aliases": "\0"},
        {"stat-accuracy": "NaN"},
        {"stat-evasion": "1000001"},
        {"stat-max_health": "−1"},
        {"version": "x"},
    ],
)
def test_bad_input_comes_back_with_the_text(cast, ada, bad):
    response = edit(cast.client("player"), ada, description="A long life", **bad)
    assert response.context["form"].errors.keys() == bad.keys()
    assert "A long life" in response.text
    assert fresh(ada).version == 1


def test_another_campaigns_keys_are_refused(cast, ada):
    foreign = {"owner": cast.outsider.key, "abilities": [AbilityFactory().key]}
    assert (
        edit(cast.client("master"), ada, **foreign).context["form"].errors.keys() == foreign.keys()
    )


@pytest.mark.parametrize("role", ["master", "player"])
def test_a_repeat_is_harmless_and_a_stale_edit_is_refused(cast, ada, role):
    client = cast.client(role)
    for _ in range(2):
        assert edit(client, ada, description="First", stat_armour="1", version=1).status_code == 302

    response = edit(client, ada, description="Second", version=1)

    assert "Someone changed this" in response.text
    assert "Second" in response.text
    assert (fresh(ada).description, fresh(ada).version) == ("First", 2)


def test_what_was_retired_leaves_the_form_and_stays_on_the_sheet(cast, ada):
    cast.campaign.stats.create(key="luck", name="Luck", is_retired=True)
    old = AbilityFactory(campaign=cast.campaign, is_retired=True)
    ada.abilities.add(old)
    Character.objects.update(stats={"luck": 7})

    edit(cast.client("master"), ada, stat_luck="1", stat_armour="2")

    ada = fresh(ada)
    assert (ada.stats["luck"], ada.stats["armour"], ada.abilities.get()) == (7, 2, old)


def test_a_sheet_has_the_stats_that_its_campaign_uses(db):
    campaign = CampaignFactory(system="turns", options={"order_by": "reaction"})
    for key, name in [("armour", "Hide"), ("riding", "Flying"), ("full", "Deeds"), ("wit", "Wit")]:
        campaign.stats.create(key=key, name=name)
    for stat, is_retired in [("strength", False), ("full", False), ("stealth", True)]:
        spec = {"scaling": [{"to": "damage", "stat": stat}]}
        AbilityFactory(campaign=campaign, spec=spec, is_retired=is_retired)

    names = [stat.name for stat in SheetLayout.of(campaign).stats]

    assert names == ["maximum health", "accuracy", "evasion", "Hide", "strength", "reaction", "Wit"]


def test_the_form_says_what_stats_and_abilities_do(cast):
    AbilityFactory(campaign=cast.campaign, name="Spark", spec={"kind": "attack", "damage": 7})
    page = cast.client("master").get(reverse("character_create", args=[cast.campaign.key])).text
    assert "damage 7 · costs 1" in page
    assert "<strong>Vigilance.</strong> Sees through" in page
