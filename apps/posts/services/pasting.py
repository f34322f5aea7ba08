"""Posting what a master has brought from the forum, and remembering where it came from."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.db.models import Q
from pydantic import BaseModel, Field

from apps.campaigns.models import Member
from apps.posts.models import ForumName, PastedPost, Post
from apps.posts.services.actions import Posting, post_accepted
from apps.posts.services.drafts import Hold
from apps.scenes.models import Scene
from apps.scenes.services.locking import changing
from apps.threads import MAX_NAME_LENGTH


class Original(BaseModel, frozen=True):
    """What a forum post is known again by."""

    author: str = Field(max_length=MAX_NAME_LENGTH, pattern="^[^\0]*$")
    number: str = Field(pattern="^[0-9]{0,18}$")
    digest: str = Field(pattern="^[0-9a-f]{32}$")


@dataclass(frozen=True)
class Pasted:
    """With no `posting`, the master has left it out."""

    author: str
    posting: Posting | None = None
    originals: Sequence[Original] = ()


def post_pasted(
    scene: Scene, by: Member, pasted: Sequence[Pasted], *, round_number: int, draft: Hold
) -> list[Post]:
    """All of them or none, as `post_accepted`."""
    postings = [replace(each.posting, is_pasted=True) for each in pasted if each.posting]
    posts = post_accepted(scene, by, postings, round_number=round_number, draft=draft)
    with changing(scene, by=by, privately=True):
        for post, each in zip(posts, (each for each in pasted if each.posting), strict=True):
            for original in each.originals:
                PastedPost.objects.get_or_create(post=post, **original.model_dump())
        _remember_authors(scene, pasted)
    return posts


def _remember_authors(scene: Scene, pasted: Sequence[Pasted]) -> None:
    """Whom an author plays in other fights stays. One who was only left out plays nobody."""
    played: defaultdict[str, set[int | None]] = defaultdict(set)
    for each in pasted:
        if each.author:
            character = each.posting.verdict.fighter.character_id if each.posting else None
            played[each.author].add(character)
    here = Q(character__in=scene.fighters.values("character")) | Q(character=None)
    for name, characters in played.items():
        rows = ForumName.objects.filter(here, campaign_id=scene.campaign_id, name=name)
        if characters != {None}:
            rows.delete()
            characters.discard(None)
        elif rows.exists():
            continue
        ForumName.objects.bulk_create(
            ForumName(campaign_id=scene.campaign_id, name=name, character_id=character)
            for character in characters
        )
