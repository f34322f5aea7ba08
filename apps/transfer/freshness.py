"""Telling whether a campaign has changed since it was exported, without exporting it again."""

from hashlib import sha256

from django.db.models import Count, Sum
from pydantic_core import to_json

from apps.campaigns.models import Campaign
from apps.common.snapshots import snapshot
from apps.resolution.models import Manuscript
from apps.scenes.models import Fighter
from apps.transfer.exporting import campaign_record


@snapshot()
def fingerprint(campaign: Campaign) -> str:
    """It moves with all that an export holds, but for how far each member has read."""
    # Open changes replace a scene's stamp, and most private ones raise a round's version.
    scenes = campaign.scenes.annotate(changes=Sum("rounds__version"))
    manuscripts = Manuscript.objects.filter(round__scene__campaign=campaign)
    fighters = Fighter.objects.filter(scene__campaign=campaign, standing_default__isnull=False)
    marks = [
        scenes.values_list("stamp", "changes"),
        # A roll ahead of its text does neither.
        campaign.scenes.annotate(count=Count("rolls")).values_list("count"),
        manuscripts.values_list("version", "narration_stamp", "left_questions"),
        fighters.values_list("key", "standing_default"),
    ]
    state = [campaign_record(campaign), *(list(rows.order_by("pk")) for rows in marks)]
    return sha256(to_json(state)).hexdigest()
