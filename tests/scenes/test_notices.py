from apps.scenes.services import fights, roster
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


def unread(member):
    return list(member.notices.filter(read_at=None).values_list("kind", "round_number"))


def test_a_call_to_act_is_no_longer_news_once_its_round_is_over(duel):
    duel.post(duel.ada)
    duel.post(duel.bo)
    assert unread(duel.master) == [("all_posted", 1)]

    duel.publish()
    assert unread(duel.master) == []
    assert sorted(unread(duel.ada.controller)) == [("result", 1), ("your_move", 2)]

    fights.end_fight(duel.scene, duel.master)
    assert unread(duel.ada.controller) == [("result", 1)]
