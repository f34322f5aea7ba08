import pytest
from django.urls import reverse

from apps.posts.services.actions import set_standing_default
from apps.scenes.services import roster
from apps.scenes.sight import see_fighters, see_result, see_states
from tests.fights import make_duel


def names_seen(duel, member):
    round_ = duel.round
    return [each.name for each in see_fighters(duel.viewer(member), round_, round_.states)]


def told(duel, member, result):
    seen = see_result(duel.viewer(member), result)
    return " ".join(
        [line.text for line in seen.lines]
        + [reason.text for line in seen.lines for reason in line.why]
    )


@pytest.mark.clause("C2")
def test_a_covert_fighter_is_unseen_until_it_attacks(duel):
    lurker = duel.add_npc("Lurker", is_covert=True)
    player = duel.ada.controller
    duel.post(lurker, {"id": "l1", "use": duel.shield.key})

    quiet_round = duel.publish()
    assert names_seen(duel, player) == ["Ada", "Bo"]
    assert names_seen(duel, duel.master) == ["Ada", "Bo", "Lurker"]

    duel.post(lurker, duel.bolt_at(duel.ada))
    assert "Lurker" in told(duel, player, duel.publish())
    assert names_seen(duel, player) == ["Ada", "Bo", "Lurker"]
    assert "Lurker" not in told(duel, player, quiet_round)


def test_the_master_can_reveal_a_covert_fighter(duel):
    lurker = duel.add_npc("Lurker", is_covert=True)
    roster.adjust_fighter(lurker, duel.master, {"covert": False}, round_number=1)
    assert "Lurker" in names_seen(duel, duel.ada.controller)


def test_a_covert_fighter_that_leaves_was_never_there(duel, client_of):
    lurker = duel.add_npc("Lurker", is_covert=True)
    duel.post(lurker, prose="Watching.")
    roster.remove_fighter(lurker, duel.master, "fled", round_number=1)
    duel.publish()

    page = client_of(duel.ada.controller).get(duel.scene.get_absolute_url()).text

    assert "Lurker" not in page
    assert "Watching." not in page


def test_hidden_health_and_stats_are_shown_only_for_ones_own(db):
    duel = make_duel(shows_health=False, shows_stats=False)
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    duel.publish()

    ada, bo = see_fighters(duel.viewer(duel.ada.controller), duel.round, duel.round.states)

    assert (ada.state.health_text, ada.stats) == ("10/10", {"accuracy": 3, "evasion": 3})
    assert (bo.state.health_text, bo.state.health, bo.stats) == ("hurt", None, {})


def test_hidden_numbers_stay_out_of_lines_and_reasons(db):
    duel = make_duel(shows_numbers=False)
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    result = duel.publish()

    assert "evasion 3" in told(duel, duel.master, result)
    assert "evasion 3" not in told(duel, duel.ada.controller, result)


def test_a_live_check_gets_no_numbers_of_others(duel):
    states = see_states(duel.viewer(duel.ada.controller), duel.round, duel.round.states)
    assert states[duel.bo.key].model_fields_set == {"side", "npc", "at", "conditions"}
    assert states[duel.ada.key].stats


def test_one_who_left_unseen_is_not_named_in_later_rounds(duel):
    lurker, priest = duel.add_npc("Lurker", is_covert=True), duel.add_npc("Priest")
    step = {"id": "p1", "use": duel.shield.key, "target": lurker.key}
    set_standing_default(priest, {"steps": [step]})
    roster.remove_fighter(lurker, duel.master, "fled", round_number=1)
    duel.publish()

    result = duel.publish()

    assert "Lurker" in told(duel, duel.master, result)
    assert "Lurker" not in told(duel, duel.ada.controller, result)


def test_covert_copies_leave_no_gap_in_the_numbers(duel):
    duel.add_npc("Wolf", is_covert=True, copies=3)
    duel.add_npc("Wolf", copies=2)
    assert names_seen(duel, duel.ada.controller) == ["Ada", "Bo", "Wolf 1", "Wolf 2"]
    assert len(set(names_seen(duel, duel.master))) == 7


def test_an_old_result_keeps_the_sides_that_it_had(duel):
    result = duel.publish()
    roster.adjust_fighter(duel.bo, duel.master, {"side": "red"}, round_number=2)
    seen = see_result(duel.viewer(duel.master), result)
    assert [fighter.side for fighter in seen.fighters] == ["red", "blue"]


def test_a_covert_change_of_side_shows_nowhere(duel, client_of):
    duel.post(duel.bo)
    duel.publish()
    roster.adjust_fighter(duel.bo, duel.master, {"covert": True, "side": "gold"}, round_number=2)
    player, master = client_of(duel.ada.controller), client_of(duel.master)
    story = reverse("fight_reading", args=[duel.scene_key])

    for url in (
        duel.scene.get_absolute_url(),
        story,
        reverse("workings", args=[duel.scene_key, 1, 1]),
    ):
        page = player.get(url).text
        assert "side-blue" in page
        assert "side-gold" not in page
    assert "side-gold" in master.get(story).text
