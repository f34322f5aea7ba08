"""Closing and reopening the round, and sending a post back."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from apps.common.forms import refusals_shown_on
from apps.common.http import form_view, go_to, posted
from apps.resolution.forms.manuscript import SendBackForm
from apps.resolution.playing import play_round
from apps.resolution.services import closing
from apps.resolution.views.drawing import field_ids, panel, redraw, seen_in
from apps.scenes.access import get_master_viewer, get_own_fighter, get_round


@require_POST
def close(request: HttpRequest, scene_key: str, number: int) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    closing.close_round(viewer.scene, viewer.member, round_number=number)
    return go_to(request, reverse("desk", args=[scene_key]))


@require_POST
def reopen(request: HttpRequest, scene_key: str, number: int) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    closing.reopen_round(viewer.scene, viewer.member, round_number=number)
    return go_to(request, reverse("desk", args=[scene_key]))


@form_view
def send_back(request: HttpRequest, scene_key: str, number: int, fighter_key: str) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    round_, fighter = get_round(viewer, number), get_own_fighter(viewer, fighter_key)
    form = SendBackForm(posted(request), auto_id=field_ids(request))
    if form.is_valid():
        with refusals_shown_on(form):
            note = form.cleaned_data["note"]
            made = closing.send_back(fighter, viewer.member, note, round_number=number)
            round_.refresh_from_db()
            round_.scene = viewer.scene
            seen = seen_in(request).after_own(version=made)
            return redraw(request, viewer, play_round(round_), seen, redraws_posts=True)
    return panel(request, "send_back", form=form)
