from apps.resolution.playing import play_round
from apps.resolution.services import flagging


def test_a_post_that_is_edited_while_the_round_is_played_is_judged_as_edited(duel, monkeypatch):
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    duel.round.posts.update(is_flagged=True)
    edits = [[duel.bolt_at(duel.bo) for _more_than_she_can_afford in range(4)]]

    def play_amid_an_edit(round_):
        play = play_round(round_)
        if edits:
            duel.post(duel.ada, *edits.pop())
            duel.round.posts.update(is_flagged=True)
        return play

    monkeypatch.setattr(flagging, "play_round", play_amid_an_edit)
    flagging.check_posts_again(duel.round)
    assert duel.round.posts.get().is_flagged

    duel.post(duel.ada, duel.bolt_at(duel.bo))
    duel.round.posts.update(is_flagged=True)
    flagging.check_posts_again(duel.round)
    assert not duel.round.posts.get().is_flagged
