from apps.scenes.services import roster
from tests.factories import MemberFactory
from tests.fights import make_duel


def is_told_to_move(member):
    return member.notices.filter(kind="your_move").exists()


def test_a_fighters_new_player_is_told(duel):
    heir = MemberFactory(campaign=duel.campaign)
    roster.hand_over(duel.bo, duel.master, heir, round_number=1)
    assert is_told_to_move(heir)


def test_the_next_in_turn_is_told_when_the_one_before_leaves(db):
    duel = make_duel("turns", posts_in_turn=True)
    assert not is_told_to_move(duel.bo.controller)
    roster.remove_fighter(duel.ada, duel.master, "fled", round_number=1)
    assert is_told_to_move(duel.bo.controller)
