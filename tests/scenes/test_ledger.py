"""What lasts between fights is never doubled and never lost."""

import pytest
from django.urls import reverse

from apps.campaigns.models import Campaign, Stat
from apps.campaigns.rulebook import book_of
from apps.common.keys import new_key
from apps.engine.document import StateChange
from apps.posts.services.content import Content
from apps.posts.services.initiation import Attack, open_with_attack
from apps.scenes.ledger.present import present_state
from apps.scenes.ledger.rewards import Reward
from apps.scenes.models import Departure
from apps.scenes.services import keeping, roster
from apps.scenes.services.fights import resume_scene
from tests.factories import CharacterFactory, SceneFactory
from tests.fights import Duel, make_duel
from tests.scenes.keeping import adjust_bo, bo, correct_damage, end, ending_page, hit_bo, rematch
from tests.transfer.sending import exported, refusal, send

pytestmark = pytest.mark.django_db


@pytest.fixture
def duel():
    return make_duel("turns")


def test_a_campaign_keeps_nothing_until_its_master_chooses_to_and_then_goes_on_so(duel):
    hit_bo(duel)
    end(duel, kept=None)
    assert bo(duel).health == 10

    end(duel, kept=["health"])
    second = rematch(duel)
    assert second.health(second.bo) == 6
    hit_bo(second)
    end(second, kept=None)
    assert bo(duel).health == 2


def test_keeping_twice_counts_once_and_can_be_taken_back(duel):
    hit_bo(duel)
    end(duel)
    end(duel)
    assert bo(duel).health == 6
    end(duel, kept=[])
    assert bo(duel).health == 10
    assert not duel.scene.ledger.exists()


@pytest.mark.parametrize(("rests", "health", "entries"), [(False, 2, 1), (True, 6, 2)])
def test_a_resumed_fight_adds_only_what_it_did_since(duel, rests, health, entries):
    hit_bo(duel)
    end(duel)
    if rests:
        keeping.rest(duel.bo.character, duel.master, key=new_key())
    resume_scene(duel.scene, duel.master)
    hit_bo(duel)
    end(duel, kept=None)
    end(duel)
    assert (bo(duel).health, duel.scene.ledger.count()) == (health, entries)


def test_a_correction_reaches_what_was_kept_though_another_fight_has_followed(duel):
    step = hit_bo(duel)
    end(duel)
    second = rematch(duel)
    hit_bo(second)
    end(second)
    correct_damage(duel, step, 1)
    assert bo(duel).health == 5


@pytest.mark.parametrize("in_order", [list, reversed])
def test_two_fights_at_once_both_count(duel, in_order):
    other, shielded = rematch(duel), duel.campaign.conditions.get().key
    step = hit_bo(duel)
    adjust_bo(other, health=2, conditions={shielded: 3})
    for fight in in_order([duel, other]):
        end(fight)
    assert (bo(duel).health, bo(duel).conditions) == (0, {shielded: 3})
    correct_damage(duel, step, 1)
    assert bo(duel).health == 1


def test_what_a_fight_lifts_or_heals_is_kept_too(duel):
    shielded = duel.campaign.conditions.get().key
    adjust_bo(duel, health=3, conditions={shielded: None})
    end(duel)
    second = rematch(duel)
    assert second.round.states[second.bo.key].conditions == {shielded: None}
    adjust_bo(second, health=9, lifted=[shielded])
    end(second)
    assert (bo(duel).health, bo(duel).conditions) == (9, {})


def test_one_who_leaves_and_comes_back_is_counted_once(duel):
    hit_bo(duel)
    roster.remove_fighter(duel.bo, duel.master, Departure.FLED, round_number=2)
    duel.publish()
    roster.bring_back(duel.bo, duel.master, round_number=3)
    duel.bo = duel.scene.fighters.last()
    hit_bo(duel)
    roster.remove_fighter(duel.bo, duel.master, Departure.FLED, round_number=4)
    end(duel)
    assert bo(duel).health == 2


def test_rewards_are_replaced_and_outlast_a_rest_and_an_edit(duel):
    Stat.objects.create(campaign=duel.campaign, key="xp", name="experience")
    hit_bo(duel)
    for amount in (30, 50, 50):
        rewards = [Reward("stats", "xp", amount), Reward("stats", "max_health", 2)]
        end(duel, rewards={duel.bo.character: rewards})
    assert (bo(duel).stats["xp"], bo(duel).health) == (50, 8)

    second = rematch(duel, is_rested=True)
    roster.pull_edits(second.scene, second.master, round_number=1)
    state = second.round.states[second.bo.key]
    assert (state.stats["xp"], state.health) == (50, 12)
    end(second)
    assert bo(duel).stats["xp"] == 50


def test_a_masters_change_or_rest_that_is_sent_again_later_does_nothing(duel):
    character = duel.bo.character
    for _sent in range(2):
        keeping.rest(character, duel.master, key="rest")
        gift = [Reward("stats", "evasion", -1)]
        keeping.change_state(character, duel.master, StateChange(health=7), gift, key="change")
        assert (bo(duel).health, bo(duel).stats["evasion"]) == (7, 2)


def test_statuses_and_notes_are_kept_but_only_for_fights_of_words():
    duel = make_duel("words")
    adjust_bo(duel, status="out", note="limping")
    end(duel)
    assert (bo(duel).status, bo(duel).note) == ("out", "limping")
    second = rematch(duel, is_rested=True)
    state = second.round.states[second.bo.key]
    assert (state.status, state.note) == (None, "limping")
    duel.campaign.system = "turns"
    assert not bo(duel).note


def test_only_its_player_and_the_masters_see_a_characters_present_state(duel, client):
    hit_bo(duel)
    end(duel)
    for member, sees in [(duel.master, 1), (duel.bo.controller, 1), (duel.ada.controller, 0)]:
        client.force_login(member.user)
        page = client.get(duel.bo.character.get_absolute_url()).content.decode()
        assert page.count("Health −4") == sees


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ({"reward0-what": "stats:evasion"}, "Enter how much"),
        ({"reward7-amount": "3", **{f"reward{row}-what": "" for row in range(8)}}, "Choose what"),
        ({"reward0-what": "stats:nonsense", "reward0-amount": "1"}, "valid choice"),
    ],
)
def test_a_faulty_reward_ends_nothing_and_loses_no_summary(duel, client, typed, error):
    client.force_login(duel.master.user)
    data = {"summary": "So it ended.", **typed}
    page = client.post(reverse("fight_end", args=[duel.scene_key]), data).content.decode()
    assert error in page
    assert "So it ended." in page
    assert duel.scene.is_fight


def test_a_stale_ending_undoes_nothing_that_another_master_kept_or_gave(duel, client):
    hit_bo(duel)
    save = ending_page(duel, client)
    end(duel, rewards={duel.bo.character: [Reward("stats", "evasion", 1)]})
    save({"summary": "Later words."})
    assert duel.scene.summary == "Later words."
    assert (bo(duel).health, bo(duel).stats["evasion"]) == (6, 4)


def test_an_ending_that_is_sent_twice_counts_once_and_can_be_emptied(duel, client):
    hit_bo(duel)
    save = ending_page(duel, client)
    for _sent in range(2):
        save({"keep-health": "on", "reward0-what": "stats:evasion", "reward0-amount": "2"})
        assert (bo(duel).health, bo(duel).stats["evasion"]) == (6, 5)

    ending_page(duel, client)({"keep-health": None, "reward0-what": "", "reward0-amount": ""})
    assert not duel.scene.ledger.exists()


def test_a_new_summary_for_an_old_fight_opens_no_old_wounds(duel, client):
    hit_bo(duel)
    end(duel, kept=None)
    end(rematch(duel))
    ending_page(duel, client)({"summary": "Long ago."})
    assert bo(duel).health == 10


def test_a_creature_keeps_its_wounds_and_rests_with_its_owner_but_shares_no_reward(duel, client):
    keeper = duel.bo.character
    wolf = CharacterFactory(campaign=duel.campaign, keeper=keeper, owner=keeper.owner)
    second = rematch(duel)
    wolf_fighter = second.scene.fighters.get(character=wolf)
    roster.adjust_fighter(wolf_fighter, duel.master, {"health": 3}, round_number=1)
    reward = {"reward0-what": "stats:armour", "reward0-amount": "1"}
    ending_page(second, client)({"keep-health": "on", **reward})

    state = present_state(wolf, book_of(duel.campaign))
    assert (state.health, state.stats.get("armour"), bo(duel).stats["armour"]) == (3, None, 1)
    rematch(duel, is_rested=True)
    assert present_state(wolf, book_of(duel.campaign)).health == 10


def test_an_attack_that_opens_a_fight_brings_the_wounds_and_the_creatures(duel):
    ada, target = duel.ada.character, duel.bo.character
    wolf = CharacterFactory(campaign=duel.campaign, keeper=ada, owner=ada.owner)
    hit_bo(duel)
    end(duel)
    attack = Attack(ada, target, {"use": duel.bolt.key})
    scene = SceneFactory(campaign=duel.campaign)
    post = open_with_attack(scene, ada.owner, Content("Again!"), attack, key=new_key())

    assert [each.character for each in scene.fighters.all()] == [ada, wolf, target]
    assert post.round.states[post.declaration["steps"][0]["target"]].health == 6


@pytest.mark.parametrize("damage", [{"before": {}}, {"after": {"health": None}}])
def test_an_imported_wound_needs_the_health_before_and_after(duel, client_of, damage):
    hit_bo(duel)
    end(duel)
    file = exported(duel.campaign)
    file["scenes"][0]["ledger"][0] |= damage

    assert "scenes[0].ledger[0]" in refusal(send(client_of(duel.master), file))


def test_an_imported_campaign_has_the_ledgers_and_goes_on_keeping_them(duel, client):
    hit_bo(duel)
    end(duel, rewards={duel.bo.character: [Reward("stats", "evasion", 1)]})
    keeping.rest(duel.bo.character, duel.master, key=new_key())
    keeping.change_state(duel.bo.character, duel.master, StateChange(health=9), key=new_key())
    client.force_login(duel.master.user)
    assert send(client, exported(duel.campaign)).status_code == 302

    copy = Campaign.objects.latest("pk")
    scene, master = copy.scenes.get(), copy.members.exclude(user=None).get()
    again = Duel(copy, master, duel.bolt, duel.shield, scene.key, *scene.fighters.all())
    assert bo(again) == bo(duel)
    resume_scene(scene, master)
    again.post(again.ada, again.bolt_at(again.bo), by=master)
    again.publish()
    end(again, kept=None)
    assert (bo(again).health, bo(duel).health) == (5, 9)
