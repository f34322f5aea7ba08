"""Giving last round's orders again."""

from dataclasses import dataclass

from apps.engine.document import Declaration
from apps.posts.faults import Weight
from apps.posts.models import Post, PostKind
from apps.posts.selectors import action_posts
from apps.posts.services.actions import Posting, post_accepted
from apps.posts.services.declaring import Verdict, accept
from apps.scenes.defences import for_another_round
from apps.scenes.models import Fighter, Round
from apps.scenes.viewer import Viewer
from apps.scenes.waiting import awaited, plays


@dataclass(frozen=True)
class Repeated:
    done: list[Fighter]
    # Their orders no longer fit, or there were none.
    left_out: list[Fighter]


def last_orders(round_: Round) -> dict[str, Declaration]:
    posts = Post.objects.filter(
        scene_id=round_.scene_id, kind=PostKind.ACTION, round__number=round_.number - 1
    )
    stored = posts.values_list("fighter__key", "declaration")
    return {key: for_another_round(Declaration.model_validate(each or {})) for key, each in stored}


def repeat_orders(viewer: Viewer, round_: Round) -> Repeated:
    """For the master's own fighters that are still to post. What is in doubt is left to them."""
    earlier = last_orders(round_)
    # A forum player's post is theirs to write, even though a master enters it.
    own = [each for each in viewer.fighters.values() if each.is_npc and plays(viewer.member, each)]
    waiting = awaited(round_, own, action_posts(round_))
    verdicts = [
        accept(viewer, round_, each, earlier[each.key]) for each in waiting if each.key in earlier
    ]
    postings = [Posting(verdict) for verdict in verdicts if _still_fits(verdict)]
    post_accepted(viewer.scene, viewer.member, postings, round_number=round_.number)
    done = [posting.verdict.fighter for posting in postings]
    return Repeated(done, [fighter for fighter in waiting if fighter not in done])


def _still_fits(verdict: Verdict) -> bool:
    planned = {step.id for step in verdict.declaration.steps}
    wasted = {fault.about for fault in verdict.faults if fault.weight is Weight.WASTES}
    return not (verdict.refusal or verdict.is_flagged or planned & wasted)
