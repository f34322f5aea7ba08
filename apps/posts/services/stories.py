"""Posts without a declaration: the story, and the talk beside it."""

from apps.campaigns.models import Member
from apps.characters.models import Character
from apps.common.errors import RefusedError
from apps.posts.locks import why_no_story
from apps.posts.models import Post, PostKind
from apps.posts.services.content import Content, check_editable, prepare, revise
from apps.scenes.models import Scene
from apps.scenes.services.locking import changing


def post_story(
    scene: Scene, by: Member, content: Content, *, key: str, character: Character | None = None
) -> Post:
    prepared = prepare(content, scene)
    with changing(scene) as scene:
        if post := scene.posts.filter(key=key).first():
            return post
        if reason := why_no_story(scene, by):
            raise RefusedError(reason)
        return scene.posts.create(
            key=key,
            kind=PostKind.STORY,
            round=scene.current_round,
            character=character,
            speaker=character.name if character else "",
            author=by,
            entered_by=by,
            **prepared.fields,
        )


def post_chat(scene: Scene, by: Member, content: Content, *, key: str) -> Post:
    prepared = prepare(content, scene)
    with changing(scene) as scene:
        fields = {"kind": PostKind.CHAT, "author": by, "entered_by": by, **prepared.fields}
        post, _created = scene.posts.get_or_create(key=key, defaults=fields)
        return post


def edit_story(post: Post, by: Member, content: Content, *, version: int) -> Post:
    """Edit a story post or a line of chat."""
    prepared = prepare(content, post.scene)
    with changing(post.scene) as scene:
        post = scene.posts.exclude(kind=PostKind.ACTION).get(pk=post.pk)
        if not prepared.content.is_in(post):
            check_editable(post, scene, version)
            revise(post, by, prepared)
        return post
