"""How much of a scene's table talk a member has yet to read."""

from collections.abc import Sequence

from django.db.models import Exists, OuterRef

from apps.common.prepared import Parameter, PreparedQuery
from apps.common.snapshots import outside_snapshot
from apps.posts.models import Post, PostKind, ReadMark
from apps.scenes.services.locking import holding
from apps.scenes.viewer import Viewer

_scene, _member = Parameter("scene"), Parameter("member")
_is_read = Exists(
    ReadMark.objects.filter(
        scene=_scene, member=_member, talk_read_until__gte=OuterRef("created_at")
    )
)
_UNREAD = PreparedQuery(
    Post.objects.filter(~_is_read, scene=_scene, kind=PostKind.CHAT)
    .exclude(author=_member)
    .order_by()
    .only("pk")
)


def unread_talk(viewer: Viewer) -> int:
    """Nothing for a visitor, nor in a preview: what a member has read is their own affair."""
    if viewer.member.is_visitor or viewer.is_preview:
        return 0
    return _UNREAD.count(scene=viewer.scene.pk, member=viewer.member.pk)


def mark_talk_read(viewer: Viewer, shown: Sequence[Post]) -> None:
    if not (shown and unread_talk(viewer)):
        return
    scene, until = viewer.scene, max(post.created_at for post in shown)
    with outside_snapshot(), holding(scene):
        mark, _created = scene.read_marks.get_or_create(
            member=viewer.member, defaults={"read_until": scene.created_at}
        )
        mark.talk_read_until = max(mark.talk_read_until or until, until)
        mark.save(update_fields=["talk_read_until"])
