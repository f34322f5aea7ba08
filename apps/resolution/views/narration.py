"""Drafting the narration, and saving it as it is typed and as it is published."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from apps.resolution.access import get_draft
from apps.resolution.desk.drafting import draft_narration
from apps.resolution.forms.manuscript import NarrationForm
from apps.resolution.manuscripts import manuscript_of, split_narration
from apps.resolution.models import Manuscript
from apps.resolution.playing import play_round
from apps.resolution.services.writing import OverwriteError, save_narration
from apps.scenes.models import Round


@dataclass(frozen=True)
class NarrationState:
    """What became of the narration that a page sent."""

    # "saved", "invalid", or "conflict", where `text` and `stamp` are the other desk's.
    state: str
    text: str = ""
    stamp: str = ""
    errors: tuple[str, ...] = ()

    @property
    def is_saved(self) -> bool:
        return self.state == "saved"

    @property
    def has_hidden_text(self) -> bool:
        return self.is_saved and bool(split_narration(self.text)[1])


def narration_state(manuscript: Manuscript) -> NarrationState:
    return NarrationState("saved", manuscript.narration, manuscript.narration_stamp)


def take_narration(request: HttpRequest, round_: Round) -> NarrationState:
    if "narration" not in request.POST:
        return narration_state(manuscript_of(round_))
    form = NarrationForm(request.POST)
    if not form.is_valid():
        errors = tuple(str(error) for each in form.errors.values() for error in each)
        return NarrationState("invalid", errors=errors)
    text, known, stamp = (form.cleaned_data[name] for name in ("narration", "known", "stamp"))
    try:
        saved = save_narration(round_, text, known=known.split(), stamp=stamp)
    except OverwriteError as conflict:
        return NarrationState("conflict", conflict.theirs, conflict.stamp)
    return narration_state(saved)


@require_POST
def save(request: HttpRequest, scene_key: str, number: int, edition: int) -> HttpResponse:
    _viewer, round_ = get_draft(request, scene_key, number, edition)
    context = {"narration": take_narration(request, round_)}
    return render(request, "resolution/narration_state.html", context)


@require_safe
def sentences(request: HttpRequest, scene_key: str, number: int, edition: int) -> HttpResponse:
    """It saves nothing: only the page knows all that has been typed, so the page adds them."""
    viewer, round_ = get_draft(request, scene_key, number, edition)
    drafted = draft_narration(play_round(round_), manuscript_of(round_), viewer.member)
    return JsonResponse({"sentences": drafted})
