"""Creating a campaign and changing its settings."""

from typing import TypedDict

from django.db import transaction
from django.utils.translation import gettext as _

from apps.accounts.models import User
from apps.campaigns.models import Campaign, Member, Role
from apps.campaigns.starter import STARTING_POINTS, install_library, install_starter_library
from apps.common.errors import RefusedError
from apps.common.keys import new_key
from apps.common.versions import check_version

MOST_CAMPAIGNS = 100


class Settings(TypedDict):
    name: str
    description: str
    system: str
    language: str
    is_public: bool


class AllSettings(Settings):
    """With those that a new campaign isn't asked for."""

    copy_heading: str
    copy_status_line: str


def lock_campaign(campaign_id: int) -> Campaign:
    """Wait for other changes to the campaign or its members, and read it afresh."""
    return Campaign.objects.select_for_update(no_key=True).get(pk=campaign_id)


def check_room_for_campaign(user: User) -> None:
    if user.memberships.acting_masters().count() >= MOST_CAMPAIGNS:
        message = _(
            "You have as many campaigns as one master may: %(most)d, samples included. "
            "Delete one in its settings, then try again."
        )
        raise RefusedError(message % {"most": MOST_CAMPAIGNS})


@transaction.atomic
def create_campaign(
    user: User,
    *,
    name: str,
    system: str,
    language: str,
    description: str = "",
    is_public: bool = False,
    key: str | None = None,
    starting_point: str | None = None,
) -> Member:
    """Make a campaign, and return its master. One key makes one.

    Its rule book is that of the starting point, which is by default the system's own.
    """
    settings = Settings(
        name=name, description=description, system=system, language=language, is_public=is_public
    )
    campaign, is_new = Campaign.objects.get_or_create(key=key or new_key(), defaults=settings)
    if not is_new:
        if master := campaign.members.acting_masters().filter(user=user).first():
            return master
        # The key is someone else's, and must not become a way into their campaign.
        return create_campaign(user, **settings, starting_point=starting_point)
    check_room_for_campaign(user)
    install_library(campaign, STARTING_POINTS[starting_point or system].library)
    return campaign.members.create(user=user, name=user.username, role=Role.MASTER)


@transaction.atomic
def change_settings(
    campaign: Campaign, settings: Settings, *, version: int, add_starter_library: bool = False
) -> None:
    campaign = lock_campaign(campaign.pk)
    changes = {name: value for name, value in settings.items() if getattr(campaign, name) != value}
    if changes:
        check_version(campaign.version, version)
        Campaign.objects.filter(pk=campaign.pk).update(**changes, version=version + 1)
        campaign.refresh_from_db()
    if add_starter_library and "system" in changes:
        install_starter_library(campaign)
