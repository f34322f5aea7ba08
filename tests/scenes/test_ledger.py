"""What lasts between fights is never doubled and never lost."""

import pytest
from django.urls import reverse

from apps.campaigns.models import Stat
from apps.campaigns.rulebook import book_of
from apps.common.keys import new_key
from apps.engine.document import StateChange
from apps.resolution.models import Ruling
from apps.resolution.services.publishing import correct, manuscript_of
from apps.scenes.ledger.differences import KEPT
from apps.scenes.ledger.present import present_state
from apps.scenes.ledger.rewards import Reward
from apps.scenes.models import Departure
from apps.scenes.services import keeping, roster
from apps.scenes.services.entrants import Entrant
from apps.scenes.services.fights import end_fight, resume_scene, start_fight
from tests.factories import SceneFactory
from tests.fights import Duel, make_duel

pytestmark = pytest.mark.django_db


@pytest.fixture
def duel():
    return make_duel("turns")


def rematch(duel, **entrance):
    scene = SceneFactory(campaign=duel.campaign)
    entrants = [
        Entrant(duel.ada.character, "red", (0, 0)),
        Entrant(duel.bo.character, "blue", (10, 0), **entrance),
    ]
    start_fight(scene, duel.master, entrants)
    return Duel(
        duel.campaign, duel.master, duel.bolt, duel.shield, scene.key, *scene.fighters.all()
    )


def hit_bo(duel):
    """For 4. Gives the step."""
    step = duel.bolt_at(duel.bo)
    duel.post(duel.ada, step)
    duel.publish()
    return step


def adjust_bo(duel, **change):
    roster.adjust_fighter(duel.bo, duel.master, change, round_number=duel.round.number)


def end(duel, kept=KEPT, **more):
    end_fight(duel.scene, duel.master, kept=kept, **more)


def bo(duel):
    character = duel.campaign.characters.get(name="Bo")
    return present_state(character, book_of(duel.campaign))


def correct_damage(duel, step, damage):
    round_ = duel.scene.rounds.get(number=duel.round.number - 1)
    ruling = {"scope": "steps", "subject": step["id"], "key": "damage", "value": damage}
    Ruling.objects.create(round=round_, made_by=duel.master, **ruling)
    written = manuscript_of(round_).version
    correct(round_, duel.master, "Oops", version=round_.version, manuscript_version=written)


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
    data = {"keep-is_shown": "True", "summary": "So it ended.", **typed}
    page = client.post(reverse("fight_end", args=[duel.scene_key]), data).content.decode()
    assert error in page
    assert "So it ended." in page
    assert duel.scene.is_fight


def test_an_ending_that_says_nothing_of_keeping_changes_none_of_it(duel, client):
    hit_bo(duel)
    end(duel, rewards={duel.bo.character: [Reward("stats", "evasion", 1)]})
    client.force_login(duel.master.user)
    client.post(reverse("fight_end", args=[duel.scene_key]), {"summary": "Later words."})
    assert duel.scene.summary == "Later words."
    assert (bo(duel).health, bo(duel).stats["evasion"]) == (6, 4)
