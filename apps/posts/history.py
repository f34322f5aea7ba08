"""Every version of a post, for the masters."""

from dataclasses import dataclass
from datetime import datetime

from apps.common.prose import prose_html
from apps.posts.models import Post, Revision
from apps.reports.declarations import DeclarationLine, describe_declaration
from apps.rolls.sight import see_rolls_in
from apps.rolls.wording import html_with_rolls
from apps.scenes.viewer import Viewer, names_of


@dataclass(frozen=True)
class Version:
    number: int
    entered_by: str
    written_at: datetime
    prose_html: str
    declaration: list[DeclarationLine]
    private_note: str


def versions_of(viewer: Viewer, post: Post) -> list[Version]:
    """Newest first."""
    revisions = post.revisions.select_related("entered_by").order_by("-version")
    return [
        _version(viewer, post, post, post.edited_at or post.created_at),
        *(_version(viewer, post, revision, revision.written_at) for revision in revisions),
    ]


def _version(viewer: Viewer, post: Post, writing: Post | Revision, when: datetime) -> Version:
    declaration = []
    if post.round and writing.declared is not None:
        names = names_of(list(viewer.fighters.values()), post.round)
        declaration = describe_declaration(writing.declared, names)
    html = prose_html(writing.prose, viewer.scene.campaign.language)
    return Version(
        number=writing.version,
        entered_by=writing.entered_by.name,
        written_at=when,
        prose_html=html_with_rolls(html, see_rolls_in(viewer, post.key, html)),
        declaration=declaration,
        private_note=writing.private_note,
    )
