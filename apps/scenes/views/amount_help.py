from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from apps.campaigns.access import get_master
from apps.ruleset.amounts import Purpose
from apps.scenes.forms.amount_help import AmountHelpForm


@require_safe
def show(request: HttpRequest, campaign_key: str) -> HttpResponse:
    """What static/js/amounts.js shows beneath a formula. For masters: it reads any sheet."""
    campaign = get_master(request, campaign_key).campaign
    asked = request.GET.get("purpose")
    purpose = next((each for each in Purpose if each == asked), Purpose.EFFECT)
    form = AmountHelpForm(request.GET.dict(), campaign, purpose)
    return render(request, "scenes/amount_help.html", {"form": form})
