"""Deleting an account or a campaign, for good."""

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import override

from apps.accounts.models import User
from apps.campaigns.membership.members import leave
from apps.campaigns.models import Campaign, Member, Role
from apps.common.errors import RefusedError
from apps.scenes.models import Adjustment, AdjustmentKind


def delete_campaign(campaign: Campaign) -> None:
    with transaction.atomic():
        # Holding the scenes' locks keeps a post from arriving among the rows being deleted.
        list(campaign.scenes.select_for_update().values_list("pk"))
        campaign.delete()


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
    list(campaigns.select_for_update().order_by("pk").values_list("pk"))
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
