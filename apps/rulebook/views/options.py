from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from apps.campaigns.access import get_master
from apps.campaigns.models import Campaign
from apps.campaigns.rulebook import book_of
from apps.common.http import form_view, posted
from apps.common.versions import VersionedForm
from apps.rulebook.services.options import change_options, options_version
from apps.rulebook.views.pages import page
from apps.ruleset.consistency import slot_warnings
from apps.ruleset.forms import OptionsForm


@form_view
def options(request: HttpRequest, campaign_key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    campaign, data = master.campaign, posted(request)
    version = options_version(campaign)
    form = VersionedForm(data, initial={"version": version})
    numbers = OptionsForm(data, book=book_of(campaign), spec=campaign.options)
    if form.is_valid() and numbers.is_valid():
        with form.saving_over(version):
            change_options(
                campaign,
                numbers.spec,
                version=form.cleaned_data["version"],
                renamed_damage_types=numbers.renamed_damage_types,
            )
            messages.success(request, _("The options are saved."))
            _warn_of_slots(request, campaign)
            return redirect("options", campaign_key)
    return page(request, master, "options", form=form, numbers=numbers)


def _warn_of_slots(request: HttpRequest, campaign: Campaign) -> None:
    campaign.refresh_from_db()
    book = book_of(campaign)
    current = {entry.name: entry.spec for entry in book.abilities.values() if not entry.retired}
    for warning in slot_warnings(current, book):
        messages.warning(request, warning)
