"""What a viewer may see of posts. `SeenPost` lists what is allowed, and no more."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from apps.campaigns.models import Member
from apps.common.types import Json
from apps.posts.locks import why_locked
from apps.posts.models import Post
from apps.posts.rights import may_bring_back, may_delete, may_edit
from apps.reports.declarations import DeclarationLine, describe_declaration
from apps.scenes.documents import strings_in
from apps.scenes.models import Fighter, Round
from apps.scenes.viewer import Viewer


@dataclass(frozen=True)
class SeenPost:
    key: str
    kind: str
    version: int
    speaker: str
    author: str
    fighter_key: str
    side: str
    attacks: str
    created_at: datetime
    # A sealed post shows that it is there, and none of what follows.
    is_sealed: bool = False
    # So does a deleted one, which doesn't even name its speaker.
    is_deleted: bool = False

    prose: str = ""
    prose_html: str = ""
    declaration: list[DeclarationLine] = field(default_factory=list)
    is_edited: bool = False
    changed_after_opponent: bool = False
    is_entered_by_master: bool = False
    source_url: str = ""
    is_sent_back: bool = False

    # For the author and the masters.
    private_note: str = ""
    sent_back_note: str = ""
    is_flagged: bool = False
    can_edit: bool = False
    can_delete: bool = False
    can_bring_back: bool = False

    @property
    def is_readable(self) -> bool:
        return not (self.is_sealed or self.is_deleted)

    @property
    def has_marks(self) -> bool:
        marks = [self.attacks, self.source_url, self.is_edited, self.is_flagged, self.is_sent_back]
        return self.is_entered_by_master or any(marks)


def see_post(viewer: Viewer, post: Post, round_: Round | None) -> SeenPost | None:
    """`round_` is the post's. None comes back if the viewer may not know that the post exists."""
    fighter = viewer.fighter_by_id(post.fighter_id)
    if post.fighter_id and not (fighter and round_ and viewer.sees(fighter.key, round_)):
        return None
    seen = _envelope(post, fighter, round_)
    can_change = viewer.can_write and not why_locked(post, viewer.scene)
    if post.is_deleted:
        return replace(
            seen,
            speaker="",
            is_deleted=True,
            is_entered_by_master=post.is_entered_by_master,
            can_bring_back=can_change and may_bring_back(viewer.member, post),
        )
    is_own = viewer.is_master or viewer.is_member(post.author_id)
    if fighter and round_ and _is_under_seal(viewer, round_) and not viewer.commands(fighter):
        return replace(seen, is_sealed=True)
    may_mend = viewer.is_master or bool(fighter and viewer.is_member(fighter.controller_id))
    return replace(
        seen,
        prose=post.prose,
        prose_html=post.prose_html,
        declaration=_declaration(viewer, post, round_),
        is_edited=post.version > 1,
        changed_after_opponent=post.changed_after_opponent,
        is_entered_by_master=post.is_entered_by_master,
        source_url=post.source_url,
        private_note=post.private_note if is_own else "",
        sent_back_note=post.sent_back_note if post.is_sent_back and may_mend else "",
        is_flagged=is_own and post.is_flagged,
        can_edit=can_change and _may_edit(viewer, post, fighter),
        can_delete=can_change and may_delete(viewer.member, post),
    )


def former_player(post: Post | None, fighter: Fighter) -> Member | None:
    """The post's author, if the fighter has since been handed to someone else."""
    if post is None or post.author_id == fighter.controller_id:
        return None
    return None if post.author.is_master else post.author


def _is_under_seal(viewer: Viewer, round_: Round) -> bool:
    return viewer.scene.is_sealed and not round_.is_published


def _envelope(post: Post, fighter: Fighter | None, round_: Round | None) -> SeenPost:
    return SeenPost(
        key=post.key,
        kind=post.kind,
        version=post.version,
        speaker=post.speaker,
        author=post.author.name,
        fighter_key=fighter.key if fighter else "",
        side=fighter.side_in(round_) if fighter and round_ else "",
        attacks=post.attacks,
        created_at=post.created_at,
        is_sent_back=post.is_sent_back,
    )


def _declaration(viewer: Viewer, post: Post, round_: Round | None) -> list[DeclarationLine]:
    if post.declaration is None or round_ is None:
        return []
    hidden = {key for key in viewer.fighters if not viewer.sees(key, round_)}
    declaration = _without(hidden, post.declaration) if hidden else post.declaration
    return describe_declaration(declaration, viewer.names_in(round_))


def _without(hidden: set[str], declaration: Json) -> Json:
    """Even "a heal for someone" would tell that someone is there."""
    shown = {
        name: [each for each in part if hidden.isdisjoint(strings_in(each))]
        if isinstance(part, list)
        else part
        for name, part in declaration.items()
    }
    return {name: part for name, part in shown.items() if hidden.isdisjoint(strings_in(part))}


def _may_edit(viewer: Viewer, post: Post, fighter: Fighter | None) -> bool:
    if fighter:
        return viewer.commands(fighter) and not fighter.departure
    return may_edit(viewer.member, post)
