"""Marking the posts that break the rules, once a correction has moved the ground under them."""

from apps.engine.checks import Problem
from apps.posts.models import Post
from apps.resolution.playing import Play, play_round
from apps.scenes.models import Round
from apps.scenes.pruning import is_wasted
from apps.scenes.services.locking import changing


def check_posts_again(round_: Round) -> None:
    """The round is played outside the lock, and once more if it changed meanwhile."""
    while misjudged := _misjudged(play_round(round_)):
        with changing(round_.scene) as scene:
            played, round_ = round_, scene.rounds.get(pk=round_.pk)
            if round_.version == played.version:
                Post.objects.bulk_update(misjudged, ["is_flagged"])
                return


def _misjudged(play: Play) -> list[Post]:
    """The posts whose mark was wrong, with the right one set but not saved."""
    round_ = play.round
    at_fault = {each.fighter for each in play.outcome.problems if not Problem(each.code).warning}
    misjudged = []
    for key, post in play.posts.items():
        steps = post.declared.steps if post.declared else ()
        is_futile = any(is_wasted(step, round_) for step in steps)
        if post.is_flagged != (is_futile or key in at_fault):
            post.is_flagged = not post.is_flagged
            misjudged.append(post)
    return misjudged
