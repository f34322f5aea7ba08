"""Sharing a fight, and remembering a campaign's forum."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from apps.archive.models import ForumLimit, ShareLink
from apps.campaigns.models import Campaign
from apps.campaigns.services import lock_campaign
from apps.common.errors import RefusedError
from apps.scenes.models import Scene
from apps.scenes.services.locking import changing


def share(scene: Scene, *, opens_secrets: bool) -> ShareLink:
    """Make the fight's link, or change what the present one shows."""
    with changing(scene, privately=True) as scene:
        if not scene.is_finished:
            raise RefusedError(_("Only a finished fight can be shared."))
        opened = {"secrets_opened_at": timezone.now() if opens_secrets else None}
        link, _created = ShareLink.objects.update_or_create(scene=scene, defaults=opened)
        return link


def revoke(scene: Scene) -> None:
    ShareLink.objects.filter(scene=scene).delete()


@transaction.atomic
def remember_forum(campaign: Campaign, forum: str, limit: int | None) -> None:
    campaign = lock_campaign(campaign.pk)
    campaign.forum = forum
    campaign.save(update_fields=["forum"])
    if limit is None:
        ForumLimit.objects.filter(campaign=campaign).delete()
    else:
        ForumLimit.objects.update_or_create(campaign=campaign, defaults={"length": limit})
