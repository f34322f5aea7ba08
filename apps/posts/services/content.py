"""What a writer sends, and putting it into a post without losing what was there."""

from dataclasses import dataclass, replace

from django.utils import timezone
from django.utils.translation import gettext as _

from apps import markup
from apps.campaigns.models import Member
from apps.common.errors import RefusedError, StaleError
from apps.common.prose import html_and_search_text, with_hidden_in_note
from apps.common.types import Json
from apps.engine.document import Declaration
from apps.posts.locks import why_locked
from apps.posts.models import Post, Revision
from apps.scenes.models import Scene


@dataclass(frozen=True)
class Content:
    prose: str = ""
    private_note: str = ""
    declaration: Declaration | Json | None = None
    is_flagged: bool = False
    source_url: str = ""

    @property
    def columns(self) -> Json:
        if isinstance(self.declaration, Declaration):
            return {**vars(self), "declaration": self.declaration.to_json()}
        return dict(vars(self))

    def is_in(self, post: Post) -> bool:
        return all(getattr(post, name) == value for name, value in self.columns.items())


@dataclass(frozen=True)
class Prepared:
    """Content with its parsing done, which is too slow to do while holding the lock."""

    content: Content
    html: str
    search_text: str
    # It came from the forum, which has rolled its dice tags already.
    is_pasted: bool = False

    @property
    def fields(self) -> Json:
        return {**self.content.columns, "prose_html": self.html, "search_text": self.search_text}


def prepare(content: Content, scene: Scene) -> Prepared:
    """Text in [hide] goes to the private note: secrets are fields, never markup."""
    prose, note = with_hidden_in_note(content.prose, content.private_note)
    if max(len(prose), len(note)) > markup.MAX_LENGTH:
        message = _("This would make the post or its private note longer than %(most)s characters.")
        raise RefusedError(message % {"most": markup.MAX_LENGTH})
    shown = replace(content, prose=prose, private_note=note)
    return Prepared(shown, *html_and_search_text(shown.prose, scene.campaign.language))


def check_editable(post: Post, scene: Scene, version: int) -> None:
    if reason := why_locked(post, scene):
        raise RefusedError(reason)
    if post.version != version:
        raise StaleError(_("This post was changed elsewhere after you opened this form."))


def revise(post: Post, by: Member, prepared: Prepared) -> None:
    """Keep the post's present text as a revision, then replace it."""
    Revision.objects.create(
        post=post,
        version=post.version,
        prose=post.prose,
        private_note=post.private_note,
        declaration=post.declaration,
        entered_by_id=post.entered_by_id,
        written_at=post.edited_at or post.created_at,
    )
    for name, value in prepared.fields.items():
        setattr(post, name, value)
    post.version += 1
    post.entered_by = by
    post.edited_at = timezone.now()
    post.save()
