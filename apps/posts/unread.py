"""Where a member left off reading a scene."""

from datetime import datetime

from django.urls import reverse
from django.utils import timezone

from apps.campaigns.models import Member
from apps.characters.portraits import with_portraits
from apps.notifications.services import mark_read_within
from apps.posts.models import PostKind, ReadMark
from apps.posts.paging import is_on_the_scene_page
from apps.posts.sight import see_post
from apps.scenes.models import Result, Scene
from apps.scenes.services.locking import holding
from apps.scenes.viewer import Viewer


def mark_read(scene: Scene, member: Member, until: datetime) -> None:
    until = min(max(until, scene.created_at), timezone.now())
    with holding(scene):
        mark, created = ReadMark.objects.get_or_create(
            scene=scene, member=member, defaults={"read_until": until}
        )
    if not created and mark.read_until < until:
        ReadMark.objects.filter(pk=mark.pk, read_until__lt=until).update(read_until=until)
    mark_read_within(scene.get_absolute_url(), member, until)


def first_unread_url(viewer: Viewer) -> str:
    """The earliest post or result that the viewer hasn't read, or else the thread's end."""
    scene = viewer.scene
    mark = scene.read_marks.filter(member_id=viewer.member.pk).first()
    since = mark.read_until if mark else datetime.min.replace(tzinfo=scene.created_at.tzinfo)
    unread = [*_first_post(viewer, since), *_first_result(scene, since)]
    return min(unread)[1] if unread else f"{scene.get_absolute_url()}#latest"


def _first_post(viewer: Viewer, since: datetime) -> list[tuple[datetime, str]]:
    posts = viewer.scene.posts.filter(created_at__gt=since).exclude(kind=PostKind.CHAT)
    for post in with_portraits(posts).select_related("round", "author").iterator(chunk_size=20):
        if not viewer.is_member(post.entered_by_id) and see_post(viewer, post, post.round):
            return [(post.created_at, post.get_absolute_url())]
    return []


def _first_result(scene: Scene, since: datetime) -> list[tuple[datetime, str]]:
    results = Result.objects.filter(round__scene=scene, published_at__gt=since)
    return [
        (published_at, f"{round_url(scene, number)}#result-{number}")
        for published_at, number in results.order_by("pk").values_list(
            "published_at", "round__number"
        )[:1]
    ]


def round_url(scene: Scene, number: int) -> str:
    """The scene's own page if it shows that round, since it has the composer too."""
    if is_on_the_scene_page(scene, number):
        return scene.get_absolute_url()
    return reverse("round", args=[scene.key, number])
