from django.contrib import messages
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from apps.accounts.access import get_user
from apps.campaigns.access import get_master
from apps.campaigns.forms import NewCampaignForm, SettingsForm
from apps.campaigns.services import change_settings, create_campaign
from apps.common.forms import refusals_shown_on
from apps.common.http import form_view, posted
from apps.common.limits import limited
from apps.pictures import views as pictures


@limited("campaign")
@form_view
def create(request: HttpRequest) -> HttpResponse:
    user = get_user(request)
    form = NewCampaignForm(posted(request), initial={"language": get_language()})
    if form.is_valid():
        with refusals_shown_on(form):
            master = create_campaign(
                user, **form.settings, starting_point=form.starting_point, key=form.submission_key
            )
            return redirect(master.campaign)
    return render(request, "campaigns/create.html", {"form": form})


@form_view
def settings(request: HttpRequest, campaign_key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    campaign = master.campaign
    form = SettingsForm(posted(request), initial=model_to_dict(campaign))
    if form.is_valid():
        with form.saving_over(campaign.version):
            change_settings(
                campaign,
                form.settings,
                version=form.cleaned_data["version"],
                add_starter_library=form.cleaned_data["add_starter_library"],
            )
            messages.success(request, _("The settings are saved."))
            return redirect("campaign_settings", campaign_key)
    context = {"member": master, "tab": "settings", "form": form}
    return render(request, "campaigns/settings.html", context)


@pictures.takes_picture
@form_view
def picture(request: HttpRequest, campaign_key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    return pictures.edit(
        request,
        master.campaign.picture_slot,
        "campaigns/picture.html",
        {"member": master, "tab": "settings"},
        done=master.campaign.get_absolute_url(),
    )
