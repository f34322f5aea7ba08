"""A fighter's one post of a round, and its standing default."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from apps.campaigns.models import Member, Role
from apps.common.errors import RefusedError
from apps.common.types import Json
from apps.engine.document import Declaration
from apps.posts import rolls
from apps.posts.models import Post
from apps.posts.rolls import Rolls
from apps.posts.selectors import action_posts
from apps.posts.services.attaching import Attachments, attach
from apps.posts.services.content import Content, Prepared, prepare
from apps.posts.services.declaring import Verdict, accept
from apps.posts.services.drafts import Hold, clear_sent_draft
from apps.posts.services.round_posts import RoundPosts
from apps.scenes.models import Fighter, Round, Scene
from apps.scenes.services.locking import changing, posting_for, round_in_play
from apps.scenes.viewer import Viewer

# Its name in release 0.1.0.
Table = RoundPosts


@dataclass(frozen=True)
class Order:
    """A post whose declaration is yet to be judged."""

    fighter: Fighter
    content: Content
    # Of the fighter's post as the form knew it, or 0 if there was none.
    version: int = 0


@dataclass(frozen=True)
class Posting:
    """A post whose declaration has been judged. `version` is as in an `Order`."""

    verdict: Verdict
    text: Content = field(default_factory=Content)
    version: int = 0
    rolls: Rolls = field(default_factory=dict)
    attachments: Attachments = field(default_factory=dict)
    is_pasted: bool = False

    @property
    def content(self) -> Content:
        is_flagged = self.text.is_flagged or self.verdict.is_flagged
        return replace(self.text, declaration=self.verdict.declaration, is_flagged=is_flagged)

    def prepared(self, scene: Scene) -> Prepared:
        return replace(prepare(self.content, scene), is_pasted=self.is_pasted)

    def store_rolls(self, round_: Round, by: Member) -> None:
        fighter = self.verdict.fighter
        if self.rolls:
            rolls.keeper.store(round_, by, self.rolls, fighter.name)
        if self.attachments:
            attach(self.verdict.declaration, round_, fighter, by, self.attachments)


def post_accepted(
    scene: Scene,
    by: Member,
    postings: Sequence[Posting],
    *,
    round_number: int,
    draft: Hold | None = None,
) -> list[Post]:
    """Post or edit for all these fighters, or for none. The `draft` is emptied with it."""
    for posting in postings:
        posting.verdict.enforce()
    prepared = [posting.prepared(scene) for posting in postings]
    fighters = [posting.verdict.fighter for posting in postings]
    with posting_for(scene, fighters) as scene:
        round_posts = RoundPosts(round_in_play(scene, round_number), by, group=fighters)
        posts = [
            round_posts.post(
                posting.verdict.fighter.key,
                content,
                posting.version,
                drops_the_attack=posting.verdict.drops_the_attack,
            )
            for posting, content in zip(postings, prepared, strict=True)
        ]
        for posting in postings:
            posting.store_rolls(round_posts.round, by)
        round_posts.pass_the_move()
        if draft:
            clear_sent_draft(draft)
        return posts


def post_orders(
    scene: Scene,
    by: Member,
    orders: Sequence[Order],
    *,
    round_number: int,
    draft: Hold | None = None,
) -> list[Post]:
    """Judge the orders, and post them. One that breaks a rule is posted flagged."""
    viewer = Viewer(by, _afresh(scene))
    round_ = round_in_play(viewer.scene, round_number)
    posts = action_posts(round_)
    postings = [_judged(viewer, round_, each, posts.get(each.fighter.key)) for each in orders]
    return post_accepted(viewer.scene, by, postings, round_number=round_number, draft=draft)


def post_action(
    fighter: Fighter,
    by: Member,
    content: Content,
    *,
    round_number: int,
    version: int = 0,
    draft: Hold | None = None,
) -> Post:
    """`post_orders` for one fighter. `version` is its post's, or 0 if there was none."""
    orders = [Order(fighter, content, version)]
    return post_orders(fighter.scene, by, orders, round_number=round_number, draft=draft)[0]


def set_standing_default(
    fighter: Fighter, declaration: Declaration | Json | None, *, by: Member | None = None
) -> None:
    """What the fighter does when a round closes without its post. A pass, or None, is nothing.

    It may name only what `by` can see: by default the fighter's player, or else a master.
    """
    scene = _afresh(fighter.scene)
    by = by or fighter.controller or scene.campaign.members.filter(role=Role.MASTER)[0]
    verdict = accept(Viewer(by, scene), round_in_play(scene), fighter, declaration or {})
    verdict.enforce()
    with changing(scene, privately=True) as scene:
        round_in_play(scene)
        stored = verdict.declaration.to_json() or None
        scene.fighters.filter(pk=fighter.pk).update(standing_default=stored)


def _judged(viewer: Viewer, round_: Round, order: Order, post: Post | None) -> Posting:
    fighter, content = viewer.fighters[order.fighter.key], order.content
    if post and content.columns["declaration"] == post.declaration:
        verdict = Verdict.unchanged(fighter, post)
    else:
        verdict = accept(viewer, round_, fighter, content.declaration or {}, replacing=post)
    return Posting(verdict, content, order.version)


def _afresh(scene: Scene) -> Scene:
    """A caller's copy may be of an earlier round."""
    fresh = Scene.objects.select_related("campaign", "current_round").filter(pk=scene.pk).first()
    if fresh is None:
        raise RefusedError(_("This scene no longer exists."))
    if fresh.current_round:
        fresh.current_round.scene = fresh
    return fresh
