"""Giving last round's orders again."""

from dataclasses import dataclass

from apps.common.types import Json
from apps.posts.composer.declaration.checking import check
from apps.posts.composer.declaration.options import Options
from apps.posts.models import Post, PostKind
from apps.posts.selectors import action_posts
from apps.posts.services.actions import Order, post_orders
from apps.posts.services.content import Content
from apps.scenes.models import Fighter, Round
from apps.scenes.pruning import is_wasted, prune
from apps.scenes.viewer import Viewer
from apps.scenes.waiting import awaited, plays


@dataclass(frozen=True)
class Repeated:
    done: list[Fighter]
    # Their orders no longer fit, or there were none.
    left_out: list[Fighter]


def last_orders(round_: Round) -> dict[str, Json]:
    posts = Post.objects.filter(
        scene_id=round_.scene_id, kind=PostKind.ACTION, round__number=round_.number - 1
    )
    return {key: each or {} for key, each in posts.values_list("fighter__key", "declaration")}


def repeat_orders(viewer: Viewer, round_: Round) -> Repeated:
    """For the master's own fighters that are still to post. What is in doubt is left to them."""
    earlier = last_orders(round_)
    # A forum player's post is theirs to write, even though a master enters it.
    own = [each for each in viewer.fighters.values() if each.is_npc and plays(viewer.member, each)]
    waiting = awaited(round_, own, action_posts(round_))
    done = [
        fighter
        for fighter in waiting
        if fighter.key in earlier and _still_fits(viewer, round_, fighter, earlier[fighter.key])
    ]
    orders = [Order(fighter, Content(declaration=earlier[fighter.key])) for fighter in done]
    post_orders(viewer.scene, viewer.member, orders, round_number=round_.number)
    return Repeated(done, [fighter for fighter in waiting if fighter not in done])


def _still_fits(viewer: Viewer, round_: Round, fighter: Fighter, declaration: Json) -> bool:
    pruned, _dropped = prune(round_, {fighter: declaration}, thoroughly=True)
    if pruned[fighter.key] != declaration:
        return False
    steps = declaration.get("steps", [])
    if any(is_wasted(step, round_.rulebook, round_.opening) for step in steps):
        return False
    return not check(Options(viewer, round_, [fighter]), fighter, declaration).breaks_rules
