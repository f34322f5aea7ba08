import pytest

from apps.common.errors import RefusedError
from apps.posts.rolls import RollPlace
from apps.posts.services.actions import Posting, post_accepted
from apps.posts.services.declaring import accept
from apps.scenes.models import Scene
from apps.scenes.services.roster import pull_edits
from tests.rolls.table import Table


@pytest.fixture
def table(db):
    table = Table(takes_players_rolls=True)
    duel = table.duel
    duel.bolt.spec |= {"damage": "1d6 + 1"}
    duel.bolt.save()
    pull_edits(duel.scene, duel.master, round_number=1)
    return table


def shoot(table, **rolls):
    """Ada posts a bolt for each name, with the roll that is given for it."""
    duel = table.duel
    steps = [duel.bolt_at(duel.bo) | {"id": name} for name in rolls]
    verdict = accept(duel.viewer(table.ada), duel.round, duel.ada, {"steps": steps})
    chosen = {RollPlace(name, "rolls.damage"): roll.number for name, roll in rolls.items() if roll}
    earlier = duel.round.posts.first()
    posting = Posting(verdict, version=earlier.version if earlier else 0, attachments=chosen)
    post_accepted(duel.scene, table.ada, [posting], round_number=1)


def test_the_engine_uses_the_attached_faces(table):
    roll = table.roll_now("1d6 + 100")

    shoot(table, bolt=roll)
    shoot(table, bolt=roll)
    table.duel.publish()

    face = roll.total - 100
    assert table.duel.health(table.duel.bo) == 10 - (face + 1)


def test_a_roll_is_attached_to_one_action_once(table):
    first, second = table.roll_now("1d6"), table.roll_now("1d6")
    with pytest.raises(RefusedError, match="first roll is the one that counts"):
        shoot(table, bolt=second)
    with pytest.raises(RefusedError, match="one action, once"):
        shoot(table, bolt=first, other=first)
    shoot(table, bolt=first)

    with pytest.raises(RefusedError, match="one action, once"):
        shoot(table, bolt=second)
    with pytest.raises(RefusedError, match="one action, once"):
        shoot(table, bolt=None, other=first)
    with pytest.raises(RefusedError, match="can’t be changed"):
        shoot(table, other=None)

    assert [ruling.value for ruling in table.duel.round.rulings.all()] == [[first.total]]


def test_only_the_fighters_own_roll_of_those_dice_will_do(table):
    others = [
        table.roll_now("1d20"),
        table.roll_now("1d6", slot="chat"),
        table.roll_now("1d6", slot=table.duel.bo.key, by=table.bo),
    ]
    for roll in others:
        with pytest.raises(RefusedError, match="doesn’t have the dice"):
            shoot(table, bolt=roll)

    Scene.objects.update(takes_players_rolls=False)
    with pytest.raises(RefusedError, match="can’t be attached"):
        shoot(table, bolt=table.roll_now("1d6"))
