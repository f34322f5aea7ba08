"""The desk, for the round in play and for a correction."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from apps.resolution.access import get_draft
from apps.resolution.desk.news import Seen
from apps.resolution.desk.screen import Screen
from apps.resolution.forms.manuscript import CorrectionForm, NarrationForm
from apps.resolution.manuscripts import manuscript_of
from apps.resolution.playing import play_round
from apps.resolution.services.correcting import prepare_correction
from apps.resolution.services.locking import check_correctable
from apps.resolution.views.drawing import board_context, redraw, seen_in
from apps.resolution.views.narration import narration_state
from apps.scenes.access import get_master_viewer, get_round
from apps.scenes.models import Round
from apps.scenes.viewer import Viewer


@require_safe
@never_cache
def desk(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    scene = viewer.scene
    if not scene.is_fight or scene.current_round is None:
        return redirect(scene)
    return _page(request, viewer, scene.current_round)


@require_safe
@never_cache
def correction(request: HttpRequest, scene_key: str, number: int) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    round_ = get_round(viewer, number)
    if not round_.is_published:
        return redirect("desk", scene_key)
    check_correctable(viewer.scene, round_)
    prepare_correction(round_, viewer.member)
    return _page(request, viewer, round_)


@require_safe
def board(request: HttpRequest, scene_key: str, number: int, edition: int) -> HttpResponse:
    """The board again. A page that only looks for news says what it has `shown` so far."""
    viewer, round_ = get_draft(request, scene_key, number, edition)
    if request.GET.get("shown") == str(Seen.of(manuscript_of(round_))):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return redraw(request, viewer, play_round(round_), seen_in(request), redraws_posts=True)


@require_safe
def pictures(request: HttpRequest, scene_key: str, number: int, edition: int) -> HttpResponse:
    """The chart and the map, which a redraw leaves out while they are out of view."""
    viewer, round_ = get_draft(request, scene_key, number, edition)
    manuscript = manuscript_of(round_)
    context = board_context(viewer, play_round(round_), manuscript, seen_in(request), Screen())
    return render(request, "resolution/pictures.html", context)


def _page(request: HttpRequest, viewer: Viewer, round_: Round) -> HttpResponse:
    manuscript = manuscript_of(round_)
    members = viewer.scene.campaign.members.filter(is_active=True).order_by("name")
    seen, screen = Seen.of(manuscript), Screen.new(request)
    context = board_context(viewer, play_round(round_), manuscript, seen, screen) | {
        "form": NarrationForm(
            initial={"narration": manuscript.narration, "known": manuscript.narration_stamp}
        ),
        "narration": narration_state(manuscript),
        "correction_form": CorrectionForm(use_required_attribute=False),
        "readers": sorted(members, key=lambda member: member.is_master),
        "tab": "" if round_.is_published else "desk",
    }
    return render(request, "resolution/desk.html", context)
