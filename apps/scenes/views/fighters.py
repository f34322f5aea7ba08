"""The master's page of one fighter: its state, its player, its leaving."""

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from apps.common.errors import RefusedError
from apps.common.forms import refusals_shown_on
from apps.common.http import form_view, posted
from apps.scenes.access import get_master_viewer, get_own_fighter
from apps.scenes.forms.fields import RoundForm
from apps.scenes.forms.roster import DepartureForm, HandOverForm
from apps.scenes.forms.state import AdjustmentForm
from apps.scenes.models import Departure, Fighter, Round
from apps.scenes.services import roster
from apps.scenes.services.locking import round_in_play
from apps.scenes.viewer import Viewer
from apps.scenes.views.roster import button_round


@form_view
def adjust(request: HttpRequest, scene_key: str, fighter_key: str) -> HttpResponse:
    viewer, round_, fighter = _get(request, scene_key, fighter_key)
    form = AdjustmentForm(posted(request), round_=round_, fighter=fighter)
    if form.is_valid():
        number, reason = form.cleaned_data["round_number"], form.cleaned_data["reason"]
        with refusals_shown_on(form):
            roster.adjust_fighter(
                fighter, viewer.member, form.change, round_number=number, reason=reason
            )
            return redirect("roster", scene_key)
    return _page(request, viewer, round_, fighter, state=form)


@require_POST
def hand_over(request: HttpRequest, scene_key: str, fighter_key: str) -> HttpResponse:
    viewer, round_, fighter = _get(request, scene_key, fighter_key)
    form = HandOverForm(request.POST, round_=round_, fighter=fighter)
    if form.is_valid():
        player, number = form.cleaned_data["controller"], form.cleaned_data["round_number"]
        with refusals_shown_on(form):
            roster.hand_over(fighter, viewer.member, player, round_number=number)
            if fighter.standing_default and player != fighter.controller:
                cleared = _(
                    "The standing default of %(name)s is cleared. The new player can set one."
                )
                messages.info(request, cleared % {"name": fighter.name})
            return redirect("roster", scene_key)
    return _page(request, viewer, round_, fighter, hand_over=form)


@require_POST
def remove(request: HttpRequest, scene_key: str, fighter_key: str) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    fighter = get_own_fighter(viewer, fighter_key)
    form = DepartureForm(request.POST)
    if form.is_valid():
        data = form.cleaned_data
        with refusals_shown_on(form):
            roster.remove_fighter(
                fighter,
                viewer.member,
                Departure(data["departure"]),
                round_number=data["round_number"],
                reason=data["reason"],
            )
            return redirect("roster", scene_key)
    return _page(request, viewer, _round_with(request, viewer, fighter), fighter, departure=form)


@require_POST
def bring_back(request: HttpRequest, scene_key: str, fighter_key: str) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    fighter = get_own_fighter(viewer, fighter_key)
    roster.bring_back(fighter, viewer.member, round_number=button_round(RoundForm(request.POST)))
    return redirect("roster", scene_key)


def _get(request: HttpRequest, scene_key: str, fighter_key: str) -> tuple[Viewer, Round, Fighter]:
    viewer = get_master_viewer(request, scene_key)
    fighter = get_own_fighter(viewer, fighter_key)
    return viewer, _round_with(request, viewer, fighter), fighter


def _round_with(request: HttpRequest, viewer: Viewer, fighter: Fighter) -> Round:
    """Without it the page can't be drawn, so a refusal takes along the reason that was typed."""
    try:
        round_ = round_in_play(viewer.scene)
        if fighter.key not in round_.states:
            raise RefusedError(_("%(name)s is no longer in the fight.") % {"name": fighter.name})
    except RefusedError as refusal:
        typed = (text for name, text in request.POST.items() if name.endswith("reason"))
        refusal.words = str(next(typed, ""))
        raise
    return round_


def _page(
    request: HttpRequest, viewer: Viewer, round_: Round, fighter: Fighter, **sent: BaseForm
) -> HttpResponse:
    context = {
        "viewer": viewer,
        "fighter": fighter,
        "tab": "roster",
        "state": AdjustmentForm(None, round_=round_, fighter=fighter),
        "hand_over": HandOverForm(None, round_=round_, fighter=fighter),
        "departure": DepartureForm(initial={"round_number": round_.number}),
        **sent,
    }
    return render(request, "scenes/fighter.html", context)
