from http import HTTPStatus

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from apps.common.forms import refusals_shown_on
from apps.common.http import plain_refusal
from apps.common.limits import limited
from apps.posts.dice.ahead import roll_ahead
from apps.posts.dice.forms import RollNowForm
from apps.posts.dice.record import listed_rolls
from apps.rolls.references import reference_to
from apps.rolls.sight import rolls_of, see_roll
from apps.rolls.wording import as_thrown
from apps.scenes.access import get_viewer, get_writing_viewer

ROLLS_ON_A_PAGE = 50


@require_safe
def record(request: HttpRequest, scene_key: str) -> HttpResponse:
    """Newest first. Masters see every roll, and others those that were made in their sight."""
    viewer = get_viewer(request, scene_key)
    known = [roll for roll in reversed(rolls_of(viewer.scene)) if see_roll(viewer, roll)]
    page = Paginator(known, ROLLS_ON_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "viewer": viewer,
        "tab": "rolls",
        "page": page,
        "rolls": listed_rolls(viewer, page),
    }
    return render(request, "rolls/record.html", context)


@limited("roll")
@require_POST
def roll_now(request: HttpRequest, scene_key: str) -> HttpResponse:
    """Answers with the reference to put in the text, and with what came up."""
    viewer = get_writing_viewer(request, scene_key)
    form = RollNowForm(request.POST)
    if form.is_valid():
        with refusals_shown_on(form):
            roll = roll_ahead(
                viewer.scene,
                viewer.member,
                form.wish,
                slot=form.cleaned_data["slot"],
                speaker=form.cleaned_data["speaker"],
                key=form.submission_key,
            )
            seen = see_roll(viewer, roll)
            outcome = as_thrown(seen) if seen else ""
            return JsonResponse({"reference": reference_to(roll.number), "outcome": outcome})
    [first, *_others] = (str(errors[0]) for errors in form.errors.values())
    return plain_refusal(first, HTTPStatus.BAD_REQUEST)
