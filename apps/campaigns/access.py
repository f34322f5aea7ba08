"""How a view gets at a campaign. The missing and the forbidden get the same answer."""

from django.http import HttpRequest

from apps.campaigns.models import Campaign, Member, Role
from apps.common import lengths
from apps.common.http import not_found


def get_reader(request: HttpRequest, campaign_key: str) -> Member:
    """Any member, or an unsaved stand-in for a visitor to a public campaign."""
    if member := find_member(request, campaign__key=campaign_key):
        return member
    if campaign := Campaign.objects.filter(key=campaign_key, is_public=True).first():
        lengths.activate(feet=campaign.in_feet)
        return visitor(campaign)
    raise not_found(request.user)


def get_member(request: HttpRequest, campaign_key: str) -> Member:
    if member := find_member(request, campaign__key=campaign_key):
        return member
    raise not_found(request.user)


def get_writer(request: HttpRequest, campaign_key: str) -> Member:
    """A player or a master."""
    member = get_member(request, campaign_key)
    if not member.can_write:
        raise not_found(request.user)
    return member


def get_master(request: HttpRequest, campaign_key: str) -> Member:
    member = get_member(request, campaign_key)
    if not member.is_master:
        raise not_found(request.user)
    return member


def find_member(request: HttpRequest, **where: object) -> Member | None:
    if not request.user.is_authenticated:
        return None
    members = Member.objects.select_related("campaign")
    try:
        member = members.get(user_id=request.user.pk, is_active=True, **where)
    except Member.DoesNotExist:
        return None
    lengths.activate(feet=member.campaign.in_feet)
    return member


def visitor(campaign: Campaign) -> Member:
    return Member(campaign=campaign, role=Role.READER, key="")
