"""A sword with a range of 2 m, against a fighter who stands 10 m away."""

import pytest

from apps.scenes.services.roster import place_fighters, pull_edits
from tests.fights import make_duel
from tests.posts.composer.forms import OTHER_ROW, ROW, action_url, one_action, values_in

pytestmark = pytest.mark.django_db

CHARGE = {"sections": ["move"], "move-way": "toward"}


def duel_with_swords(system):
    duel = make_duel(system)
    duel.bolt.spec["range"] = 2
    duel.bolt.save()
    pull_edits(duel.scene, duel.master, round_number=1)
    return duel


def drawn(duel, client_of, more):
    form = one_action(duel, duel.bolt.key, target=duel.bo.key) | more | {"do": "save"}
    return client_of(duel.ada.controller).post(action_url(duel, duel.ada), form).text


def moves(*kinds):
    tokens = [OTHER_ROW, "cccccccc"][: len(kinds)]
    uses = {f"{token}-use": kind for token, kind in zip(tokens, kinds, strict=True)}
    return {"steps": [*tokens, ROW], **uses}


def test_in_turns_the_moves_before_the_attack_count(client_of):
    duel = duel_with_swords("turns")
    assert "10 m away, range 2 m" in drawn(duel, client_of, {})
    assert "7 m away, range 2 m" in drawn(duel, client_of, moves("step"))
    place_fighters(duel.scene, duel.master, {duel.bo: (8, 0)}, round_number=1)
    assert "Out of reach" not in drawn(duel, client_of, moves("step", "step"))


def test_in_timeline_the_movement_counts(client_of):
    duel = duel_with_swords("timeline")
    assert "after 3 s it is still 5.5 m away" in drawn(duel, client_of, CHARGE)
    place_fighters(duel.scene, duel.master, {duel.bo: (4, 0)}, round_number=1)
    assert "Out of reach" not in drawn(duel, client_of, CHARGE)


def test_the_warning_never_blocks(client_of):
    duel = duel_with_swords("timeline")
    client, url = client_of(duel.ada.controller), action_url(duel, duel.ada)

    client.post(url, one_action(duel, duel.bolt.key, target=duel.bo.key) | CHARGE)

    post = duel.round.posts.get()
    assert not post.is_flagged
    assert post.declaration["movement"] == {"toward": duel.bo.key}
    assert values_in(client.get(url))["move-way"] == ["toward"]
