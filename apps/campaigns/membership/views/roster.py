"""The members page, and the two forms on it that add someone."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from apps.campaigns.access import get_master, get_member
from apps.campaigns.membership import invitations, members
from apps.campaigns.membership.forms import InvitationForm, NameForm
from apps.campaigns.models import Member, Role
from apps.common.forms import refusals_shown_on
from apps.common.limits import limited
from apps.common.text import fold


@require_safe
def show(request: HttpRequest, campaign_key: str) -> HttpResponse:
    return _page(request, get_member(request, campaign_key))


@limited("invitation")
@require_POST
def invite(request: HttpRequest, campaign_key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    form = InvitationForm(request.POST)
    if not form.is_valid():
        return _page(request, master, invitation_form=form)
    role, days = form.cleaned_data["role"], form.cleaned_data["days"]
    invitations.invite(master.campaign, role=role, days=days, key=form.submission_key)
    return redirect(reverse("members", args=[campaign_key]) + "#invitations")


@require_POST
def add_name(request: HttpRequest, campaign_key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    form = NameForm(request.POST)
    if form.is_valid():
        with refusals_shown_on(form):
            name = form.cleaned_data["name"]
            members.add_name(master.campaign, name, key=form.submission_key)
            messages.success(request, _("Added: %(name)s.") % {"name": name})
            return redirect("members", campaign_key)
    return _page(request, master, name_form=form)


def _page(request: HttpRequest, member: Member, **sent_forms: object) -> HttpResponse:
    everyone = sorted(
        member.campaign.members.filter(handed_to=None).select_related("user"),
        key=lambda each: (Role.values.index(each.role), fold(each.name)),
    )
    present = [each for each in everyone if each.is_active]
    today = timezone.localdate()
    context: dict[str, object] = {
        "member": member,
        "tab": "members",
        "present": present,
        "may_leave": any(each.is_master and each.user and each != member for each in present),
        "away": [each for each in present if each.user and each.user.has_absence_ahead(today)],
    }
    if member.is_master:
        usable = member.campaign.invitations.usable().order_by("-created_at")
        context |= {
            "former": [each for each in everyone if not each.is_active],
            "heirs": [each for each in present if each.user and each.can_write],
            "roles": Role.choices,
            "links": [
                (each, request.build_absolute_uri(each.get_absolute_url())) for each in usable
            ],
            "invitation_form": InvitationForm(),
            "name_form": NameForm(),
        }
    return render(request, "campaigns/members/list.html", context | sent_forms)
