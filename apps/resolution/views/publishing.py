"""Publishing a result or its correction."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from apps.common.errors import RefusedError
from apps.common.http import go_to, is_htmx
from apps.resolution.access import editions_of, get_draft, published_meanwhile
from apps.resolution.forms.manuscript import CorrectionForm, NarrationForm
from apps.resolution.manuscripts import split_narration
from apps.resolution.playing import play_round
from apps.resolution.services import publishing
from apps.resolution.services.correcting import abandon_correction
from apps.resolution.views.drawing import redraw, seen_in
from apps.resolution.views.narration import NarrationState, take_narration
from apps.rolls.references import without_dice
from apps.scenes.access import get_master_viewer, get_round
from apps.scenes.models import Result, Round
from apps.scenes.viewer import Viewer


@require_POST
def publish(request: HttpRequest, scene_key: str, number: int, edition: int) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    round_ = get_round(viewer, number)
    narration = None
    try:
        if editions_of(round_) != edition - 1:
            raise published_meanwhile()
        narration = take_narration(request, round_)
        _publish(request, viewer, round_, narration)
    except RefusedError as refusal:
        if not _is_repeat(request, round_, edition):
            return _stopped(request, round_, edition, str(refusal), narration)
    if "then_end" in request.POST:
        return go_to(request, reverse("fight_end", args=[scene_key]))
    return go_to(request, f"{viewer.scene.get_absolute_url()}#result-{number}")


@require_POST
def abandon(request: HttpRequest, scene_key: str, number: int, edition: int) -> HttpResponse:
    viewer, round_ = get_draft(request, scene_key, number, edition)
    abandon_correction(round_, viewer.member)
    messages.info(request, _("The correction is abandoned. The result stands as published."))
    return redirect(viewer.scene)


def _publish(
    request: HttpRequest, viewer: Viewer, round_: Round, narration: NarrationState
) -> None:
    if not narration.is_saved:
        raise RefusedError(_("The narration isn’t saved. See the note under it."))
    seen = seen_in(request)
    if round_.is_published:
        result = publishing.correct(
            round_,
            viewer.member,
            _correction_reason(request),
            version=seen.version,
            manuscript_version=seen.manuscript_version,
            narration=narration.text,
        )
    else:
        result = publishing.publish(
            round_,
            viewer.member,
            version=seen.version,
            manuscript_version=seen.manuscript_version,
            narration=narration.text,
            ends_fight="then_end" in request.POST,
        )
    if not _tells(result, narration.text):
        raise published_meanwhile()
    if narration.has_hidden_text:
        note = _(
            "The text in [hide], [private] or [note] is kept as a private addition "
            "that only masters can read."
        )
        messages.info(request, note)


def _correction_reason(request: HttpRequest) -> str:
    form = CorrectionForm(request.POST)
    if not form.is_valid():
        raise RefusedError(form.errors["correction_reason"][0])
    return str(form.cleaned_data["correction_reason"])


def _is_repeat(request: HttpRequest, round_: Round, edition: int) -> bool:
    """Whether just what this page shows is already published, as after a double click."""
    form = NarrationForm(request.POST)
    if not (publishing.was_published_from(round_, seen_in(request).version) and form.is_valid()):
        return False
    results = round_.results.filter(version=edition).only("narration")
    return any(_tells(result, form.cleaned_data["narration"]) for result in results)


def _tells(result: Result, typed: str) -> bool:
    """Publishing takes hidden text out of a narration, and rolls its dice."""
    return without_dice(result.narration) == without_dice(split_narration(typed)[0])


def _stopped(
    request: HttpRequest, round_: Round, edition: int, why: str, narration: NarrationState | None
) -> HttpResponse:
    if not is_htmx(request):
        context = {"scene": round_.scene, "why": why, "words": request.POST.get("narration", "")}
        return render(request, "resolution/stopped.html", context)
    # Afresh, since it may have stopped for something that happened during this request.
    viewer, round_ = get_draft(request, round_.scene.key, round_.number, edition)
    play = play_round(round_)
    return redraw(request, viewer, play, seen_in(request), stopped=why, narration=narration)
