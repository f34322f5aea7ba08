from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from apps.accounts.access import get_user
from apps.campaigns.access import get_master
from apps.common.forms import refusals_shown_on
from apps.common.http import form_view, posted
from apps.common.limits import limited
from apps.home.deleting import delete_account, delete_campaign, led_alone
from apps.home.forms import AccountDeletionForm, CampaignDeletionForm


@form_view
def campaign(request: HttpRequest, campaign_key: str) -> HttpResponse:
    member = get_master(request, campaign_key)
    form = CampaignDeletionForm(posted(request), expected=member.campaign.name)
    if form.is_valid():
        delete_campaign(member.campaign)
        messages.success(request, _("The campaign is deleted."))
        return redirect("home")
    context = {"member": member, "form": form, "tab": "settings"}
    return render(request, "home/delete_campaign.html", context)


# It asks for the password, which a borrowed session could guess here.
@limited("sign_in")
@form_view
def account(request: HttpRequest) -> HttpResponse:
    user = get_user(request)
    form = AccountDeletionForm(posted(request), user=user)
    if form.is_valid():
        with refusals_shown_on(form):
            delete_account(user)
            auth.logout(request)
            messages.success(request, _("Your account is deleted."))
            return redirect("home")
    own, shared = led_alone(user)
    return render(request, "home/delete_account.html", {"form": form, "own": own, "shared": shared})
