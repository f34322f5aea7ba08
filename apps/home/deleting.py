"""Deleting an account or a campaign, for good."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import override

from apps.accounts.models import User
from apps.archive.models import ShareLink
from apps.campaigns.membership.members import leave
from apps.campaigns.models import Campaign, Member, Role
from apps.common.errors import RefusedError
from apps.common.keys import new_key
from apps.notifications.models import Notice
from apps.posts.models import Post
from apps.scenes.models import Adjustment, AdjustmentKind, Round
from apps.transfer.erasing import erase_later

POSTS_DELETED_AT_ONCE = 200


def delete_campaign(campaign: Campaign) -> None:
    """A large one is closed to everyone at once, and its rows go in the background."""
    row = Campaign.objects.filter(pk=campaign.pk)
    with transaction.atomic():
        # Every lock that a writer starts with, so that none is halfway when its rows go.
        _lock(row, no_key=True)
        for rows in (campaign.scenes, campaign.characters, campaign.channels):
            _lock(rows.all())
        # Only now keep new rows from pointing at it: those writers needed that to finish.
        _lock(row)
        if Post.objects.filter(scene__campaign=campaign).count() <= POSTS_DELETED_AT_ONCE:
            row.delete()
        else:
            _shut_everyone_out(campaign)
            erase_later(campaign)


def _shut_everyone_out(campaign: Campaign) -> None:
    """To its people and to the clock, it is then as good as gone."""
    Campaign.objects.filter(pk=campaign.pk).update(is_public=False)
    campaign.members.update(is_active=False, user=None)
    campaign.scenes.update(map_token=None, stamp=new_key())
    Round.objects.filter(scene__campaign=campaign).exclude(deadline=None).update(deadline=None)
    campaign.invitations.all().delete()
    campaign.channels.all().delete()
    Notice.objects.filter(member__campaign=campaign).delete()
    ShareLink.objects.filter(scene__campaign=campaign).delete()


def _lock(rows: QuerySet[Any], *, no_key: bool = False) -> None:
    list(rows.select_for_update(no_key=no_key).order_by("pk").values_list("pk"))


def led_alone(user: User) -> tuple[list[Campaign], list[Campaign]]:
    """The campaigns with no other master: those that nobody else is in, and those with others."""
    own, shared = [], []
    for member in user.memberships.acting_masters().select_related("campaign"):
        others = member.campaign.members.filter(is_active=True, user__isnull=False)
        roles = set(others.exclude(pk=member.pk).values_list("role", flat=True))
        if not roles:
            own.append(member.campaign)
        elif Role.MASTER not in roles:
            shared.append(member.campaign)
    return own, shared


@transaction.atomic
def delete_account(user: User) -> None:
    """Posts stay, under their characters' names. Campaigns that were the user's alone go too."""
    campaigns = Campaign.objects.filter(pk__in=user.memberships.values("campaign"))
    _lock(campaigns, no_key=True)
    own, shared = led_alone(user)
    if shared:
        message = _("You are the only master of: %(names)s. Name another master, or delete them.")
        raise RefusedError(message % {"names": ", ".join(map(str, shared))})
    for campaign in own:
        delete_campaign(campaign)
    for member in user.memberships.select_related("campaign"):
        # Through the usual door, which also revokes the links that a master has seen.
        leave(member)
        for each in (member, *member.campaign.members.filter(handed_to=member)):
            _forget(each)
    user.delete()


def _forget(member: Member) -> None:
    with override(member.campaign.language):
        nameless = _("A former member")
    hand_overs = Adjustment.objects.filter(
        round__scene__campaign=member.campaign, kind=AdjustmentKind.HANDED_OVER
    )
    hand_overs.filter(changes__to=member.name).update(changes={"to": nameless})
    for private in (member.drafts, member.notices, member.read_marks):
        private.all().delete()
    member.name, member.is_active, member.user = nameless, False, None
    member.save(update_fields=["name", "is_active", "user"])
