from django.db import transaction

from apps.campaigns.models import Campaign
from apps.campaigns.services import lock_campaign
from apps.common.types import Json
from apps.common.versions import check_version
from apps.rulebook.services.versions import version_of


def options_version(campaign: Campaign) -> int:
    return version_of(campaign.options, campaign.system)


@transaction.atomic
def change_options(campaign: Campaign, options: Json, *, version: int) -> None:
    campaign = lock_campaign(campaign.pk)
    if campaign.options != options:
        check_version(options_version(campaign), version)
        campaign.options = options
        campaign.save(update_fields=["options"])
