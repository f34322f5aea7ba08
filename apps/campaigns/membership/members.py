"""Changes to a campaign's members. Each locks the campaign, so one master always remains."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from apps.campaigns.models import Campaign, Member, Role
from apps.campaigns.services import lock_campaign
from apps.common.errors import RefusedError
from apps.common.keys import new_key
from apps.common.text import fold


@transaction.atomic
def add_name(campaign: Campaign, name: str, *, key: str | None = None) -> Member:
    """Add a player who has no account, and for whom the masters post."""
    lock_campaign(campaign.pk)
    present = campaign.members.filter(is_active=True)
    if key and (repeat := campaign.members.filter(key=key).first()):
        return repeat
    if any(fold(member.name) == fold(name) for member in present):
        raise RefusedError(_("Someone with that name is already in the campaign."))
    return campaign.members.create(key=key or new_key(), name=name, role=Role.PLAYER)


@transaction.atomic
def change_role(member: Member, role: str) -> None:
    _lock(member)
    if not member.is_active:
        raise RefusedError(_("%(name)s is no longer in the campaign.") % {"name": member.name})
    if role == Role.MASTER and member.user_id is None:
        raise RefusedError(_("Only someone with an account can be a master."))
    if role != Role.MASTER:
        _give_up_mastery(member)
    member.role = role
    member.save(update_fields=["role"])


@transaction.atomic
def leave(member: Member) -> None:
    _lock(member)
    _give_up_mastery(member)
    member.is_active = False
    member.save(update_fields=["is_active"])


@transaction.atomic
def remove(member: Member) -> None:
    leave(member)
    member.removed_at = timezone.now()
    member.save(update_fields=["removed_at"])


def _lock(member: Member) -> None:
    lock_campaign(member.campaign_id)
    member.refresh_from_db()


def _give_up_mastery(member: Member) -> None:
    masters = member.campaign.members.acting_masters()
    if not masters.contains(member):
        return
    if masters.count() == 1:
        raise RefusedError(_("A campaign needs a master. Make someone else a master first."))
    # A former master has seen these links, and could use one to become a master again.
    member.campaign.invitations.usable().filter(role=Role.MASTER).update(revoked_at=timezone.now())
