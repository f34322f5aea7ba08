"""Choosing rolls in the composer."""

import pytest

from apps.resolution.playing import play_round
from apps.rolls import throwing
from tests.posts.composer.armoury import arm, rows
from tests.posts.composer.forms import OTHER_ROW, ROW, action_url, values_in
from tests.posts.composer.test_rolls import DICE
from tests.rolls.table import Table


@pytest.fixture
def table(db):
    table = Table("turns", takes_players_rolls=True)
    arm(table.duel, DICE)
    return table


@pytest.fixture
def roll_showing(table, monkeypatch):
    def roll(face, formula, **who):
        monkeypatch.setattr(throwing, "fair_face", lambda die: face)
        return table.roll_now(formula, **who).number

    return roll


def send(table, fighter, form):
    return table.client(fighter.controller).post(action_url(table.duel, fighter), form)


def health_after(table, fighter):
    return play_round(table.duel.round).outcome.fighters[fighter.key].health


def test_each_blow_takes_a_roll_and_the_result_names_it(table, roll_showing):
    duel = table.duel
    first, second = roll_showing(1, "1d4"), roll_showing(4, "1d4")
    chosen = {f"attach-{ROW}_1_damage": first, f"attach-{ROW}_2_damage": second}

    send(table, duel.ada, rows(duel, {"use": "claws"}) | chosen)
    duel.publish()

    assert duel.health(duel.bo) == 5
    page = table.page(table.bo, "scene")
    assert f"The player’s own roll #{second} · Ada → Bo · Claws (blow 2): damage roll: 4" in page
    assert "The master’s ruling" not in page
    assert "(rolled beforehand)" in page
    assert "rolled elsewhere" not in page


def test_faces_that_a_master_has_changed_are_no_longer_the_players(table, roll_showing):
    duel = table.duel
    chosen = {f"attach-{ROW}_all_damage": roll_showing(1, "1d8")}
    send(table, duel.ada, rows(duel, {"use": "axe"}) | chosen)

    duel.round.rulings.update(value=[8])
    duel.publish()

    assert duel.health(duel.bo) == 2
    page = table.page(table.bo, "scene")
    assert "player’s own roll" not in page
    assert "(rolled elsewhere)" in page


@pytest.mark.parametrize(("face", "health"), [(20, 10), (1, 6)])
def test_a_defender_attaches_a_roll_and_must_stand_by_it(table, roll_showing, face, health):
    duel = table.duel
    damage = roll_showing(4, "1d8", slot=duel.bo.key, by=table.bo)
    send(table, duel.bo, rows(duel, {"use": "axe"}) | {f"attach-{ROW}_all_damage": damage})
    dodge = {"prose": "", "round": 1, "steps": OTHER_ROW, f"{OTHER_ROW}-use": "dodge"}

    send(table, duel.ada, dodge | {f"attach-{ROW}_all_against": roll_showing(face, "1d20")})
    form = values_in(table.client(table.ada).get(action_url(duel, duel.ada)))
    backing_out = send(table, duel.ada, form | {f"{OTHER_ROW}-use": "claws"})

    assert "An action with a roll can’t be changed" in backing_out.text
    assert health_after(table, duel.ada) == health


def test_a_masters_own_faces_win(table, roll_showing):
    duel, url = table.duel, action_url(table.duel, table.duel.ada)
    chosen = {f"attach-{ROW}_all_damage": roll_showing(8, "1d8")}
    send(table, duel.ada, rows(duel, {"use": "axe"}) | chosen)

    master = table.client(table.master)
    master.post(url, values_in(master.get(url)) | {f"rolls-{ROW}_all_damage": "2"})

    assert health_after(table, duel.bo) == 8
    assert duel.round.rulings.get().reason == ""
