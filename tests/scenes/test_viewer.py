"""Whom a viewer knows of: those whom a round lists, and those who were seen to leave."""

from apps.posts.sight import see_post
from apps.scenes.models import Departure
from apps.scenes.record import describe_adjustments
from apps.scenes.services.roster import remove_fighter


def flee(duel, fighter):
    remove_fighter(fighter, duel.master, Departure.FLED, round_number=duel.round.number)


def test_a_fighter_that_the_round_does_not_know_is_invisible(duel):
    fresh, stale = duel.viewer(duel.ada.controller), duel.viewer(duel.ada.controller)
    round_ = stale.scene.current_round
    assert len(stale.fighters) == 2

    lurker = duel.add_npc("Lurker", is_covert=True)
    post = duel.post(lurker)

    for viewer in (fresh, stale):
        assert not viewer.sees(lurker.key, round_)
        assert see_post(viewer, post, round_) is None
        said = describe_adjustments(viewer, round_, round_.adjustments.all())
        assert said == ["Joining the fight: Ada, Bo"]


def test_one_who_came_and_went_unseen_is_in_no_round(duel):
    duel.publish()
    lurker = duel.add_npc("Lurker", is_covert=True)
    flee(duel, lurker)
    viewer = duel.viewer(duel.ada.controller)

    for round_ in viewer.scene.rounds.all():
        assert not viewer.sees(lurker.key, round_)
        assert viewer.names_in(round_).fighter(lurker.key) == "someone"


def test_a_target_that_fled_keeps_its_name(duel, client_of):
    cyra = duel.add_npc("Cyra")
    duel.post(duel.ada, duel.bolt_at(cyra))
    flee(duel, cyra)
    client = client_of(duel.bo.controller)

    while_open = client.get(duel.scene.get_absolute_url()).text
    duel.publish()
    afterwards = client.get(duel.scene.get_absolute_url()).text

    for page in (while_open, afterwards):
        assert "Bolt at Cyra" in page
        assert "at someone" not in page
