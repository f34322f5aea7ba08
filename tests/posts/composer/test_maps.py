"""Points by name, and reach. Ada stands at (0, 0), and Bo at (10, 0)."""

import pytest

from apps.scenes.services.roster import pull_edits
from tests.fights import make_duel
from tests.maps import GATE, lay_out
from tests.posts.composer.forms import ROW, action_url, one_action, values_in

pytestmark = pytest.mark.django_db


def sent(duel, client_of, use, do="save", **fields):
    form = one_action(duel, use, **fields) | {"do": do}
    return client_of(duel.ada.controller).post(action_url(duel, duel.ada), form)


@pytest.mark.parametrize(
    ("fields", "point"), [({"landmark": "Gate", "x": "9"}, GATE.at), ({"cell": "i5"}, (2, 1))]
)
def test_a_named_place_is_declared_as_its_point(client_of, fields, point):
    duel = make_duel("turns")
    lay_out(duel.scene)
    sent(duel, client_of, "run", "send", way="to", **fields)
    assert duel.round.posts.get().declared.steps[0].to == point


def test_a_landmark_comes_back_by_name_and_leads_the_account(client_of):
    duel = make_duel("turns")
    lay_out(duel.scene)
    sent(duel, client_of, "run", "send", way="to", landmark="Gate")
    player = client_of(duel.ada.controller)
    assert values_in(player.get(action_url(duel, duel.ada)))[f"{ROW}-landmark"] == ["Gate"]
    duel.publish()
    assert "→ by “Gate”, J4 (3, 4)" in player.get(duel.scene.get_absolute_url()).text


def test_a_place_that_is_not_on_the_map_is_refused(client_of):
    duel = make_duel("turns")
    lay_out(duel.scene)
    page = sent(duel, client_of, "run", "send", way="to", landmark="Well", cell="Z9").text
    assert "no longer on the map" in page
    assert "Enter a cell from A1 to O10." in page
    assert not duel.round.posts.exists()


def test_reach_is_shown_before_a_target_or_a_goal_is_chosen(client_of):
    duel = make_duel("turns")
    duel.bolt.spec |= {"range": 12, "radius": 3}
    duel.bolt.save()
    pull_edits(duel.scene, duel.master, round_number=1)
    assert "Step reaches 3 m. Within that now: nobody." in sent(duel, client_of, "step").text
    page = sent(duel, client_of, duel.bolt.key, target="point", x="2", y="0").text
    assert "Bolt reaches 12 m. Within that now: Bo." in page
    assert "Bolt covers 3 m around. In that area now: Ada." in page

    duel.add_npc("Rat", at=(5, 5))
    assert "Within that now: everyone." in sent(duel, client_of, duel.bolt.key).text
