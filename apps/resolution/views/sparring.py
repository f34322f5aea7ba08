"""The sparring ground. Its form is sent by GET, since it changes nothing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from apps.campaigns.access import get_master
from apps.campaigns.rulebook import book_of
from apps.common.keys import new_key
from apps.common.limits import limited
from apps.reports.account import write_account
from apps.reports.charts import round_chart
from apps.resolution.desk.fragments import why_of
from apps.resolution.desk.lines import classes_of
from apps.resolution.desk.states import before_and_after
from apps.resolution.forms.sparring import CornerForm, GroundForm
from apps.resolution.sparring import SIDES, Bout, Corner, contenders_from, spar
from apps.ruleset.book import Book
from apps.scenes.models import Mode


@limited("check")
@require_safe
def ground(request: HttpRequest, campaign_key: str) -> HttpResponse:
    member = get_master(request, campaign_key)
    book = book_of(member.campaign)
    characters = list(member.campaign.characters.filter(is_retired=False).order_by("name"))
    contenders = [each for character in characters for each in contenders_from(character)]
    data = request.GET.copy() if "distance" in request.GET else None
    if data and "roll" in data:
        data["seed"] = new_key()
    form = GroundForm(data)
    corners = [CornerForm(data, side, book, contenders) for side in SIDES]
    for corner, character in zip(corners, characters, strict=False):
        corner.initial["character"] = character.key
    context: dict[str, object] = {
        "member": member,
        "form": form,
        "corners": corners,
        "characters": characters,
        "features": book.system.features,
    }
    if all(each.is_valid() for each in (form, *corners)):
        chosen = [each.corner() for each in corners]
        bout = _bout(book, form, chosen)
        context |= _shown(bout, reverse("rules", args=[campaign_key]))
        context["remarks"] = [
            (bout.names.fighter(each.side), each.contender.remark)
            for each in chosen
            if each.contender.remark
        ]
    return render(request, "resolution/sparring.html", context)


def _bout(book: Book, form: GroundForm, corners: list[Corner]) -> Bout:
    ground = form.cleaned_data
    book = book.with_rules(mode=ground["mode"] or Mode.PVP.value)
    return spar(book, corners, distance=ground["distance"], seed=ground["seed"])


def _shown(bout: Bout, rules_url: str) -> dict[str, object]:
    document, outcome, names = bout.document, bout.outcome, bout.names
    return {
        "chart": round_chart(document, outcome, names),
        "states": before_and_after(document, outcome, names),
        "lines": [
            {"text": line.text, "classes": classes_of(line, names), "why": why_of(line, rules_url)}
            for line in write_account(document, outcome, names)
        ],
        "has_dice": bout.has_dice,
    }
