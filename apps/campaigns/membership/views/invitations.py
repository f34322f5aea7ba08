from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from apps.accounts.access import get_user
from apps.campaigns.access import get_master
from apps.campaigns.membership import invitations
from apps.campaigns.membership.sign_up import remember_invitation
from apps.campaigns.models import Invitation, Member
from apps.common.http import form_view
from apps.common.limits import limited


@limited("invitation")
@never_cache
@form_view
def show(request: HttpRequest, token: str) -> HttpResponse:
    """Say what the link is for. Only a POST joins, so a chat's link preview can't."""
    invitation = Invitation.objects.select_related("campaign").filter(token=token).first()
    member = _find_membership(request, invitation) if invitation else None
    if member and member.is_active:
        return redirect(member.campaign)
    if invitation is None or not invitations.admits(invitation, member):
        return render(request, "campaigns/members/dead_link.html", status=HTTPStatus.NOT_FOUND)
    if not request.user.is_authenticated:
        remember_invitation(request, invitation)
    elif request.method == "POST":
        return redirect(invitations.accept(invitation, get_user(request)).campaign)
    return render(request, "campaigns/members/invitation.html", {"invitation": invitation})


@require_POST
def revoke(request: HttpRequest, campaign_key: str, invitation_key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    invitations.revoke(get_object_or_404(master.campaign.invitations, key=invitation_key))
    return redirect(reverse("members", args=[campaign_key]) + "#invitations")


def _find_membership(request: HttpRequest, invitation: Invitation) -> Member | None:
    if not request.user.is_authenticated:
        return None
    return invitation.campaign.members.filter(user=request.user).first()
