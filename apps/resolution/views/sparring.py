"""The sparring ground. Its form is sent by GET, since it changes nothing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from apps.campaigns.access import get_master
from apps.campaigns.rulebook import RuleBook, copy_rulebook
from apps.common.keys import new_key
from apps.engine.events import DiceRolled
from apps.reports.account import write_account
from apps.reports.charts import round_chart
from apps.resolution.desk.fragments import why_of
from apps.resolution.desk.lines import classes_of
from apps.resolution.desk.states import state_changes
from apps.resolution.forms.sparring import CornerForm, GroundForm
from apps.resolution.sparring import SIDES, Bout, spar
from apps.scenes.models import Mode


@require_safe
def ground(request: HttpRequest, campaign_key: str) -> HttpResponse:
    member = get_master(request, campaign_key)
    book = copy_rulebook(member.campaign)
    characters = list(member.campaign.characters.filter(is_retired=False).order_by("name"))
    data = request.GET.copy() if "distance" in request.GET else None
    if data and "roll" in data:
        data["seed"] = new_key()
    form = GroundForm(data)
    corners = [CornerForm(data, side, book, characters) for side in SIDES]
    for corner, character in zip(corners, characters, strict=False):
        corner.initial["character"] = character.key
    context: dict[str, object] = {
        "member": member,
        "form": form,
        "corners": corners,
        "characters": characters,
    }
    if all(each.is_valid() for each in (form, *corners)):
        context |= _shown(_bout(book, form, corners), reverse("rules", args=[campaign_key]))
    return render(request, "resolution/sparring.html", context)


def _bout(book: RuleBook, form: GroundForm, corners: list[CornerForm]) -> Bout:
    ground = form.cleaned_data
    book["rules"]["mode"] = ground["mode"] or Mode.PVP.value
    chosen = [each.corner() for each in corners]
    return spar(book, chosen, distance=ground["distance"], seed=ground["seed"])


def _shown(bout: Bout, rules_url: str) -> dict[str, object]:
    document, outcome, names = bout.document, bout.outcome, bout.names
    return {
        "chart": round_chart(document, outcome, names),
        "states": state_changes(document, outcome, names),
        "lines": [
            {"text": line.text, "classes": classes_of(line, names), "why": why_of(line, rules_url)}
            for line in write_account(document, outcome, names)
        ],
        "has_dice": any(event["code"] == DiceRolled.code for event in outcome["events"]),
    }
