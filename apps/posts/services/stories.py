"""Posts without a declaration: the story, and the talk beside it."""

from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.characters.models import Character
from apps.common.errors import RefusedError
from apps.posts.locks import why_no_story
from apps.posts.models import Post, PostKind
from apps.posts.rights import may_bring_back
from apps.posts.services.content import Content, check_editable, prepare, revise
from apps.posts.services.dice import save_new, with_dice_rolled
from apps.scenes.models import Scene
from apps.scenes.services.locking import changing


def post_story(
    scene: Scene, by: Member, content: Content, *, key: str, character: Character | None = None
) -> Post:
    prepared = prepare(content, scene)
    with changing(scene, only_posts=True) as scene:
        if post := scene.posts.filter(key=key).first():
            return post
        if reason := why_no_story(scene, by):
            raise RefusedError(reason)
        post = Post(
            scene=scene,
            key=key,
            kind=PostKind.STORY,
            round=scene.current_round,
            character=character,
            speaker=character.name if character else "",
            author=author_of_story(by, character),
            entered_by=by,
        )
        return save_new(post, prepared, scene)


def author_of_story(by: Member, character: Character | None) -> Member:
    """What a master enters for a player's character is that player's post."""
    return character.owner if character and character.owner and not character.is_npc else by


def post_chat(scene: Scene, by: Member, content: Content, *, key: str) -> Post:
    prepared = prepare(content, scene)
    with changing(scene, only_posts=True) as scene:
        if post := scene.posts.filter(key=key).first():
            return post
        post = Post(scene=scene, key=key, kind=PostKind.CHAT, author=by, entered_by=by)
        return save_new(post, prepared, scene)


def edit_story(post: Post, by: Member, content: Content, *, version: int) -> Post:
    """Edit a story post or a line of chat."""
    prepared = prepare(content, post.scene)
    with changing(post.scene) as scene:
        post = _as_it_is_now(post, scene)
        if post.is_deleted:
            raise RefusedError(deleted_reason())
        prepared = with_dice_rolled(prepared, post, by, scene)
        if not prepared.content.is_in(post):
            check_editable(post, scene, version)
            revise(post, by, prepared)
        return post


def delete_story(post: Post, by: Member, *, version: int) -> None:
    """Empty the post, so that no page, search or copy has its text. A revision keeps it."""
    nothing = prepare(Content(source_url=post.source_url), post.scene)
    with changing(post.scene) as scene:
        post = _as_it_is_now(post, scene)
        if not post.is_deleted:
            check_editable(post, scene, version)
            post.is_deleted = True
            revise(post, by, nothing)


def bring_back_story(post: Post, by: Member, *, version: int) -> None:
    """Undo a deletion."""
    if not post.is_deleted:
        return
    if not may_bring_back(by, post):
        raise RefusedError(_("Only whoever deleted this post can bring it back."))
    last = post.revisions.latest("version")
    text = prepare(Content(last.prose, last.private_note, source_url=post.source_url), post.scene)
    with changing(post.scene) as scene:
        post = _as_it_is_now(post, scene)
        if post.is_deleted:
            check_editable(post, scene, version)
            post.is_deleted = False
            revise(post, last.entered_by, text)


def deleted_reason() -> str:
    return _("This post has been deleted.")


def _as_it_is_now(post: Post, locked: Scene) -> Post:
    return locked.posts.exclude(kind=PostKind.ACTION).get(pk=post.pk)
