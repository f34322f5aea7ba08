"""The result post’s reworded lines, private additions and preview."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from apps.common.errors import RefusedError, StaleError
from apps.common.forms import refusals_shown_on
from apps.common.http import form_view, posted
from apps.common.keys import new_key
from apps.resolution.access import get_draft
from apps.resolution.composing import computed_account
from apps.resolution.desk.preview import preview_result
from apps.resolution.forms.manuscript import HidingForm, LineForm, NarrationForm, WhisperForm
from apps.resolution.manuscripts import manuscript_of
from apps.resolution.models import Addition
from apps.resolution.playing import play_round
from apps.resolution.services import writing
from apps.resolution.views.drawing import field_ids, panel, redraw, seen_in
from apps.scenes.access import preview_as
from apps.scenes.models import Round
from apps.scenes.viewer import Viewer


@form_view
def line(request: HttpRequest, scene_key: str, number: int, edition: int) -> HttpResponse:
    viewer, round_ = get_draft(request, scene_key, number, edition)
    initial = None if request.method == "POST" else _line_as_it_stands(request, round_)
    form = LineForm(posted(request), initial=initial, auto_id=field_ids(request))
    if form.is_valid():
        values = dict(form.cleaned_data)
        with _second_try_replaces(request, form):
            made = writing.edit_line(round_, values.pop("line"), **values)
            return _edited(request, viewer, round_, made)
    return panel(request, "line", form=form)


@require_POST
def wording(request: HttpRequest, scene_key: str, number: int, edition: int) -> HttpResponse:
    """Keep or drop a wording whose facts have changed."""
    viewer, round_ = get_draft(request, scene_key, number, edition)
    form, made = LineForm(request.POST), None
    if form.is_valid():
        key, facts = form.cleaned_data["line"], form.cleaned_data["facts"]
        made = writing.settle_wording(round_, key, facts=facts, keep="keep" in request.POST)
    return _edited(request, viewer, round_, made)


@require_POST
def hiding(request: HttpRequest, scene_key: str, number: int, edition: int) -> HttpResponse:
    viewer, round_ = get_draft(request, scene_key, number, edition)
    form = HidingForm(request.POST)
    if not form.is_valid():
        raise RefusedError(_("This form is out of date."))
    hide, show = form.cleaned_data["hide"], form.cleaned_data["show"]
    made = writing.set_hidden(round_, (hide or show).split(), is_hidden=bool(hide))
    return _edited(request, viewer, round_, made)


@form_view
def whisper(request: HttpRequest, scene_key: str, number: int, edition: int) -> HttpResponse:
    viewer, round_ = get_draft(request, scene_key, number, edition)
    stored = {each.key: each for each in manuscript_of(round_).additions}
    shown = stored.get(request.GET.get("key", ""), Addition(key=new_key()))
    form = WhisperForm(posted(request), viewer.scene.campaign, shown)
    if form.is_valid():
        values = form.cleaned_data
        if "remove" in request.POST:
            values["text"] = ""
        with _second_try_replaces(request, form):
            return _edited(request, viewer, round_, writing.save_whisper(round_, **values))
    return panel(request, "whisper", form=form)


@require_POST
def preview(request: HttpRequest, scene_key: str, number: int, edition: int) -> HttpResponse:
    viewer, round_ = get_draft(request, scene_key, number, edition)
    try:
        reader = preview_as(viewer, request.POST.get("reader", ""))
    except Http404:
        raise RefusedError(_("This form is out of date.")) from None
    manuscript, form = manuscript_of(round_), NarrationForm(request.POST)
    if "narration" in request.POST and form.is_valid():
        manuscript.narration = form.cleaned_data["narration"]
    result = preview_result(play_round(round_), manuscript, viewer.member, reader)
    result = replace(result, correction_reason=request.POST.get("correction_reason", ""))
    return panel(request, "preview", viewer=reader, scene=viewer.scene, result=result)


def _line_as_it_stands(request: HttpRequest, round_: Round) -> dict[str, object]:
    key = request.GET.get("line", "")
    lines = {each.key: each for each in computed_account(play_round(round_))}
    if key not in lines:
        raise StaleError(_("This line is no longer in the account. Reload the desk."))
    edit = manuscript_of(round_).edit_of(key)
    words = edit.wording
    computed = lines[key].text if round_.scene.shows_numbers else lines[key].brief
    return {
        "line": key,
        "facts": lines[key].text,
        "computed": computed,
        "wording": words or computed,
        "replaces": words,
        "is_hidden": edit.hidden,
    }


def _edited(request: HttpRequest, viewer: Viewer, round_: Round, made: int | None) -> HttpResponse:
    return redraw(request, viewer, play_round(round_), seen_in(request).after_own(manuscript=made))


@contextmanager
def _second_try_replaces(request: HttpRequest, form: forms.Form) -> Iterator[None]:
    """Show the other desk's words on the form, which may then replace them."""
    with refusals_shown_on(form):
        try:
            yield
        except writing.OverwriteError as conflict:
            data = request.POST.copy()
            data["replaces"] = conflict.theirs
            form.data = data
            raise
