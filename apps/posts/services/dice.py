"""Rolling the dice tags of a post as it is saved, under the scene's lock."""

from dataclasses import replace

from apps.campaigns.models import Member
from apps.posts.locks import why_locked
from apps.posts.models import Post, PostKind
from apps.posts.services.content import Prepared, prepare
from apps.rolls.models import Place
from apps.rolls.services import Text, roll_text
from apps.rolls.voices import Voice
from apps.scenes.models import Scene


def with_dice_rolled(prepared: Prepared, post: Post, by: Member, scene: Scene) -> Prepared:
    """`post` is as it stands before this text goes in, and may not be saved yet."""
    content, is_new = prepared.content, post.pk is None
    typed = Text(content.prose, content.private_note)
    if not (scene.has_rolls or any(typed.wishes())) or (not is_new and why_locked(post, scene)):
        return prepared
    is_anothers = content.source_url or post.author.user_id is None
    is_from_the_forum = prepared.is_pasted or (by.is_master and is_anothers)
    rolled = roll_text(
        typed,
        voice_of(post, by, scene),
        post.key,
        # The forum has rolled such a post's tags already.
        earlier=typed if is_from_the_forum else Text(post.prose, post.private_note),
        # What waits while an older post is mended is meant for the next one.
        takes_waiting=is_new or post.kind == PostKind.ACTION,
    )
    if rolled == typed:
        return prepared
    return prepare(replace(content, prose=rolled.shown, private_note=rolled.private), scene)


def save_new(post: Post, prepared: Prepared, scene: Scene) -> Post:
    """Give a post that has no text yet its first."""
    for name, value in with_dice_rolled(prepared, post, post.entered_by, scene).fields.items():
        setattr(post, name, value)
    post.save()
    return post


def voice_of(post: Post, by: Member, scene: Scene) -> Voice:
    return Voice(scene, by, Place(post.kind), post.round, post.fighter, post.character)
