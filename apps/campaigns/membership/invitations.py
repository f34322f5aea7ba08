"""Invitation links. One serves any number of people, until it expires or is revoked."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from apps.accounts.models import User
from apps.campaigns.models import Campaign, Invitation, Member
from apps.campaigns.services import lock_campaign
from apps.common.errors import RefusedError
from apps.common.keys import new_key


@transaction.atomic
def invite(campaign: Campaign, *, role: str, days: int, key: str | None = None) -> Invitation:
    lock_campaign(campaign.pk)
    earlier = Invitation.objects.filter(key=key)
    if repeat := earlier.usable().filter(campaign=campaign).first():
        return repeat
    return campaign.invitations.create(
        key=key if key and not earlier.exists() else new_key(),
        role=role,
        expires_at=timezone.now() + timedelta(days=days),
    )


@transaction.atomic
def revoke(invitation: Invitation) -> None:
    lock_campaign(invitation.campaign_id)
    Invitation.objects.usable().filter(pk=invitation.pk).update(revoked_at=timezone.now())


@transaction.atomic
def accept(invitation: Invitation, user: User) -> Member:
    """Join, or come back. Someone who is already a member keeps their role."""
    campaign = lock_campaign(invitation.campaign_id)
    member = campaign.members.filter(user=user).first()
    if member and member.is_active:
        return member
    if not admits(invitation, member):
        raise RefusedError(_("This invitation no longer works. Ask the master for a new one."))
    member = member or Member(campaign=campaign, user=user, name=user.username)
    member.role, member.is_active = invitation.role, True
    member.save()
    return member


def admits(invitation: Invitation, former: Member | None) -> bool:
    """Whether the link works now, for a newcomer or for this former member."""
    if former and former.removed_at and invitation.created_at <= former.removed_at:
        return False
    return Invitation.objects.usable().contains(invitation)
