"""The master's page of all the fighters: who joins, where they stand, in what order they go."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from apps.common.errors import RefusedError
from apps.common.forms import refusals_shown_on
from apps.scenes.absentees import absentees
from apps.scenes.access import get_master_viewer
from apps.scenes.forms.entrants import NewcomerForm
from apps.scenes.forms.fields import RoundForm
from apps.scenes.forms.roster import OrderForm, PlacesForm
from apps.scenes.models import AdjustmentKind, Round
from apps.scenes.order import moved_up
from apps.scenes.services import roster
from apps.scenes.services.locking import round_in_play
from apps.scenes.sight import see_fighters
from apps.scenes.sketches import placing_map
from apps.scenes.viewer import Viewer


@require_safe
def show(request: HttpRequest, scene_key: str) -> HttpResponse:
    return _page(request, get_master_viewer(request, scene_key))


@require_POST
def add(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    form = NewcomerForm(request.POST, scene=viewer.scene)
    if form.is_valid():
        entrant = form.entrant_into(round_in_play(viewer.scene))
        with refusals_shown_on(form):
            roster.add_fighters(viewer.scene, viewer.member, entrant, key=form.submission_key)
            return redirect("roster", scene_key)
    return _page(request, viewer, newcomer=form)


@require_POST
def place(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    round_ = round_in_play(viewer.scene)
    form = PlacesForm(request.POST, round_=round_, fighters=viewer.fighters_in(round_))
    if form.is_valid():
        number = form.cleaned_data["round_number"]
        with refusals_shown_on(form):
            roster.place_fighters(viewer.scene, viewer.member, form.places, round_number=number)
            messages.success(request, _("The positions are saved."))
            return redirect("roster", scene_key)
    return _page(request, viewer, places=form)


@require_POST
def reorder(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    form = OrderForm(request.POST)
    number = button_round(form)
    roster.reorder(viewer.scene, viewer.member, form.cleaned_data["order"], round_number=number)
    return redirect("roster", scene_key)


@require_POST
def pull_edits(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    number = button_round(RoundForm(request.POST))
    roster.pull_edits(viewer.scene, viewer.member, round_number=number)
    messages.success(request, _("This round now uses the present rule book and sheets."))
    return redirect("roster", scene_key)


def button_round(form: RoundForm) -> int:
    """The round of a form with nothing to type, which can only be invalid by being damaged."""
    if not form.is_valid():
        raise RefusedError(_("This form is out of date."))
    number: int = form.cleaned_data["round_number"]
    return number


def _page(
    request: HttpRequest,
    viewer: Viewer,
    *,
    newcomer: NewcomerForm | None = None,
    places: PlacesForm | None = None,
) -> HttpResponse:
    round_ = round_in_play(viewer.scene)
    fighters = viewer.fighters_in(round_)
    departures = round_.adjustments.filter(kind=AdjustmentKind.LEFT)
    just_left = set(departures.values_list("fighter", flat=True))
    rows = zip(
        fighters, see_fighters(viewer, round_, round_.states), _moved_up(round_), strict=True
    )
    context = {
        "viewer": viewer,
        "round": round_,
        "tab": "roster",
        "rows": list(rows),
        "absentees": [(each, each.pk in just_left) for each in absentees(viewer.fighters.values())],
        "map": placing_map(viewer, round_),
        "newcomer": newcomer or NewcomerForm(None, scene=viewer.scene),
        "places": places or PlacesForm(None, round_=round_, fighters=fighters),
    }
    return render(request, "scenes/roster.html", context)


def _moved_up(round_: Round) -> list[str]:
    """For each fighter, the order with it one place earlier; "" where it can't be moved."""
    order = round_.order
    if not round_.scene.rule_system.has("turn_order") or round_.book.rules.order_by:
        return [""] * len(order)
    return [" ".join(moved_up(key, round_.states, order) or []) for key in order]
