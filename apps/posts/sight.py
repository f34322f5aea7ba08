"""What a viewer may see of posts. `SeenPost` lists what is allowed, and no more."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from apps.campaigns.models import Member
from apps.engine.document import Declaration
from apps.engine.references import references
from apps.pictures.faces import Face
from apps.posts.locks import why_locked
from apps.posts.models import Post
from apps.posts.rights import may_bring_back, may_delete, may_edit
from apps.reports.declarations import DeclarationLine, describe_declaration
from apps.reports.names import Names
from apps.rolls.sight import SeenRoll, see_rolls_in
from apps.rolls.wording import bbcode_with_rolls, html_with_rolls
from apps.scenes.models import Fighter, Round
from apps.scenes.viewer import Viewer


@dataclass(frozen=True)
class SeenPost:
    key: str
    kind: str
    version: int
    speaker: str
    author: str
    face: Face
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
    # A deleted post keeps these.
    rolls: list[SeenRoll] = field(default_factory=list)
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
    def prose_with_rolls(self) -> str:
        """BBCode for copies and downloads."""
        return bbcode_with_rolls(self.prose, self.rolls)

    @property
    def has_marks(self) -> bool:
        marks = [self.attacks, self.source_url, self.is_edited, self.is_flagged, self.is_sent_back]
        return self.is_entered_by_master or any(marks)


def knows_of(viewer: Viewer, post: Post, round_: Round | None) -> bool:
    """Whether the viewer may know that the post exists. `round_` is the post's."""
    if post.fighter_id is None:
        return True
    fighter = viewer.fighter_by_id(post.fighter_id)
    return bool(fighter and round_ and viewer.sees(fighter.key, round_))


def see_post(viewer: Viewer, post: Post, round_: Round | None) -> SeenPost | None:
    """`round_` is the post's. None comes back if the viewer may not know that the post exists."""
    if not knows_of(viewer, post, round_):
        return None
    fighter = viewer.fighter_by_id(post.fighter_id)
    seen = _envelope(viewer, post, fighter, round_)
    can_change = viewer.can_write and not why_locked(post, viewer.scene)
    if post.is_deleted:
        return replace(
            seen,
            speaker="",
            face=Face(seen.author),
            is_deleted=True,
            rolls=_rolls_left_by(viewer, post),
            is_entered_by_master=post.is_entered_by_master,
            can_bring_back=can_change and may_bring_back(viewer.member, post),
        )
    is_own = viewer.is_master or viewer.is_member(post.author_id)
    if fighter and round_ and _is_under_seal(viewer, round_) and not viewer.commands(fighter):
        return replace(seen, is_sealed=True)
    may_mend = viewer.is_master or bool(fighter and viewer.is_member(fighter.controller_id))
    rolls = see_rolls_in(viewer, post.key, post.prose_html, post.private_note if is_own else "")
    return replace(
        seen,
        prose=post.prose,
        prose_html=html_with_rolls(post.prose_html, rolls),
        rolls=rolls,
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


def _rolls_left_by(viewer: Viewer, deleted: Post) -> list[SeenRoll]:
    rolls = see_rolls_in(viewer, deleted.key, "")
    return rolls if viewer.is_master else [roll.without_words() for roll in rolls]


def _is_under_seal(viewer: Viewer, round_: Round) -> bool:
    return viewer.scene.is_sealed and not round_.is_published


def _envelope(
    viewer: Viewer, post: Post, fighter: Fighter | None, round_: Round | None
) -> SeenPost:
    side = fighter.side_in(round_) if fighter and round_ else ""
    return SeenPost(
        key=post.key,
        kind=post.kind,
        version=post.version,
        speaker=post.speaker,
        author=post.author.name,
        face=viewer.face(post.speaker or post.author.name, (fighter or post).character, side),
        fighter_key=fighter.key if fighter else "",
        side=side,
        attacks=post.attacks,
        created_at=post.created_at,
        is_sent_back=post.is_sent_back,
    )


def _declaration(viewer: Viewer, post: Post, round_: Round | None) -> list[DeclarationLine]:
    if post.declared is None or round_ is None:
        return []
    names = viewer.names_in(round_)
    return describe_declaration(_without_the_unseen(viewer, round_, post.declared, names), names)


def _without_the_unseen(
    viewer: Viewer, round_: Round, declaration: Declaration, names: Names
) -> Declaration:
    """A step or a response goes whole: even "a heal for someone" tells that someone is there."""
    telling = {
        path[:2]
        for kind, key, path in references(declaration)
        if kind in ("fighter", "attack")
        and not viewer.sees(names.attacker(key) if kind == "attack" else key, round_)
    }
    if not telling:
        return declaration
    shown: dict[str, Any] = {}
    for name in declaration.model_fields_set:
        value = getattr(declaration, name)
        if isinstance(value, tuple):
            shown[name] = [each for place, each in enumerate(value) if (name, place) not in telling]
        elif all(path[0] != name for path in telling):
            shown[name] = value
    return Declaration(**shown)


def _may_edit(viewer: Viewer, post: Post, fighter: Fighter | None) -> bool:
    if fighter:
        return viewer.commands(fighter) and not fighter.departure
    return may_edit(viewer.member, post)
