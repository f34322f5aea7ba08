"""Who plays a fighter depends on the campaign's members, whose services are a layer below."""

from contextlib import suppress

from apps.campaigns.models import Member
from apps.common.errors import RefusedError
from apps.scenes.models import Scene, SceneState
from apps.scenes.services.locking import changing


def follow_member(instance: Member, raw: bool, **_signal: object) -> None:
    """Saving a member is a change to each running fight: it may have passed the move."""
    if raw:
        return
    fights = Scene.objects.filter(campaign_id=instance.campaign_id, state=SceneState.FIGHT)
    for scene in fights.order_by("pk"):
        # A scene that was deleted meanwhile is refused, and has nobody to call.
        with suppress(RefusedError), changing(scene, privately=True):
            pass
