"""The buttons beside a member."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from apps.campaigns.access import get_master, get_member
from apps.campaigns.membership import members
from apps.campaigns.membership.hand_over import hand_over as hand_name_over
from apps.campaigns.models import Member, Role
from apps.common.errors import RefusedError


@require_POST
def change_role(request: HttpRequest, campaign_key: str, member_key: str) -> HttpResponse:
    member = _get_managed_member(request, campaign_key, member_key)
    role = request.POST.get("role", "")
    if role not in Role.values:
        raise RefusedError(_("Choose a role from the list."))
    members.change_role(member, role)
    names = {"name": member.name, "role": member.get_role_display()}
    messages.success(request, _("New role for %(name)s: %(role)s.") % names)
    return redirect("members", campaign_key)


@require_POST
def remove(request: HttpRequest, campaign_key: str, member_key: str) -> HttpResponse:
    member = _get_managed_member(request, campaign_key, member_key)
    if member.user_id == request.user.pk:
        return leave(request, campaign_key)
    members.remove(member)
    messages.success(request, _("%(name)s is no longer in the campaign.") % {"name": member.name})
    return redirect("members", campaign_key)


@require_POST
def hand_over(request: HttpRequest, campaign_key: str, member_key: str) -> HttpResponse:
    name = _get_managed_member(request, campaign_key, member_key)
    heir = {each.key: each for each in name.campaign.members.all()}.get(request.POST.get("to", ""))
    if heir is None:
        raise RefusedError(_("Choose a player or a master who has an account."))
    hand_name_over(name, heir)
    names = {"name": name.name, "heir": heir.name}
    messages.success(request, _("Posts and characters handed over: %(name)s → %(heir)s.") % names)
    return redirect("members", campaign_key)


@require_POST
def leave(request: HttpRequest, campaign_key: str) -> HttpResponse:
    member = get_member(request, campaign_key)
    members.leave(member)
    messages.success(request, _("You have left “%(name)s”.") % {"name": member.campaign.name})
    return redirect("home")


def _get_managed_member(request: HttpRequest, campaign_key: str, member_key: str) -> Member:
    master = get_master(request, campaign_key)
    return get_object_or_404(master.campaign.members, key=member_key)
