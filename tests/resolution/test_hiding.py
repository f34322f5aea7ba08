"""Hiding one blow, or a whole action."""

import re

import pytest
from django.urls import reverse

from tests.resolution.blows import STEP, strike
from tests.resolution.desks import words


@pytest.fixture
def desk(duel, open_desk):
    """Ada strikes the Orc and Bo, and each blow has a ruling."""
    orc = duel.add_npc("Orc", at=(10, 1))
    strike(duel, at=orc, step={"also": [duel.bo.key]}, max_targets=2)
    desk = open_desk(duel)
    desk.use(desk.line("→ Orc"), "Rule…", damage="7", reason="Cursed")
    desk.use(desk.line("→ Bo"), "Rule…", damage="1", reason="Lucky")
    return desk


def read_by_a_player(duel, client_of, version=1):
    client, key = client_of(duel.bo.controller), duel.scene_key
    pages = [reverse("workings", args=[key, 1, version]), reverse("copy_result", args=[key, 1])]
    read = " ".join(client.get(page).content.decode() for page in pages)
    # The example for the next round aims at someone whatever happened.
    return re.sub("Example of actions: [^;]*", "", read)


def test_a_hidden_blow_takes_only_what_tells_of_it(duel, desk, client_of):
    desk.press(f"steps/{STEP} accuracy=1")
    desk.use(desk.line("→ Orc"), "Hide")
    desk.publish()

    read = read_by_a_player(duel, client_of)
    assert "Ada → Bo · Flurry: hit" in read
    assert "Lucky" in read
    assert [secret for secret in ("→ Orc", "Cursed", "round-chart") if secret in read] == []


def test_a_whole_action_is_hidden_and_shown_again(duel, desk):
    desk.use(desk.line("→ Bo"), "Hide", on_action=True)
    assert "Flurry" not in words(desk.post("preview/", reader=duel.bo.controller.key))

    desk.use(desk.line("→ Orc"), "Show", on_action=True)
    assert [line.key for line in desk.board.lines if line.is_hidden] == []


def test_a_hidden_blow_stays_hidden_when_the_lines_change_places(duel, desk):
    desk.use(desk.line("→ Orc"), "Hide")
    orc = duel.scene.fighters.get(name="Orc")
    desk.press(f"steps/{STEP} target={duel.bo.key}")
    assert not desk.line("→ Bo").is_hidden
    desk.press(f"steps/{STEP} target={orc.key}")
    assert desk.line("→ Orc").is_hidden


def test_a_correction_brings_a_blow_back_with_its_ruling(duel, desk, open_desk, client_of):
    desk.use(desk.line("→ Bo"), "Hide")
    desk.publish()
    open_desk(duel, correcting=1).post("abandon/")
    desk = open_desk(duel, correcting=1)
    assert sum(line.is_hidden for line in desk.board.lines) == 2

    desk.use(desk.line("→ Bo"), "Show")
    desk.publish(correction_reason="Told")
    assert "Lucky" in read_by_a_player(duel, client_of, version=2)
