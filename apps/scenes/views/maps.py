"""The master's page of a scene's map."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from apps.common.forms import refusals_shown_on
from apps.common.http import form_view, posted
from apps.common.limits import Limit, limited_by, takes_file
from apps.pictures import imaging
from apps.reports.maps import Ground, Handle, Overlay, map_of
from apps.scenes.access import get_master_viewer
from apps.scenes.forms.landmarks import landmarks_in
from apps.scenes.forms.map import MapForm
from apps.scenes.services import maps
from apps.scenes.sketches import SKETCH, bare_names
from apps.scenes.viewer import Viewer


def _limit(request: HttpRequest) -> Limit | None:
    if request.FILES:
        return "upload"
    return "check" if request.POST.get("do") == SKETCH else None


@limited_by(_limit)
@takes_file(imaging.MOST_BYTES)
@form_view
def edit(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    scene = viewer.scene
    form = MapForm(posted(request), request.FILES, scene=scene)
    if request.POST.get("do") == SKETCH:
        return HttpResponse(_sketch(viewer, form))
    if form.is_valid():
        with refusals_shown_on(form):
            known = form.cleaned_data["known"]
            maps.save_map(scene, viewer.member, form.terrain(), form.picture, known=known)
            messages.success(request, _("The map is saved."))
            return redirect("scene_map", scene_key)
        form.allow_replacing(scene)
    context = {
        "viewer": viewer,
        "form": form,
        "map": _sketch(viewer, form),
        "most_megabytes": imaging.MOST_BYTES // imaging.MEGABYTE,
        "tab": "map",
    }
    return render(request, "scenes/map.html", context)


@require_POST
def allow_on_forums(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    maps.allow_on_forums(viewer.scene, viewer.member)
    return _back_from_forum_choice(request, scene_key)


@require_POST
def forbid_on_forums(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    maps.forbid_on_forums(viewer.scene, viewer.member)
    return _back_from_forum_choice(request, scene_key)


def _back_from_forum_choice(request: HttpRequest, scene_key: str) -> HttpResponse:
    """A result's page for copying offers the choice too."""
    copied = request.POST.get("copied_round", "")
    if copied.isascii() and copied.isdigit() and len(copied) < 7:
        return redirect("copy_result", scene_key, int(copied))
    return redirect("scene_map", scene_key)


def _sketch(viewer: Viewer, form: MapForm) -> SafeString:
    round_, terrain = viewer.scene.current_round, form.sketch()
    names = viewer.names_in(round_) if round_ else bare_names(viewer.scene)
    ground = Ground.of(round_.states if round_ else {}, replace(names, terrain=terrain))
    rows = landmarks_in(form.landmarks)
    handles = {each.name: Handle(row, each.at) for row, each in rows.items()}
    overlay = Overlay(is_pickable=True, landmark_handles=handles, is_large=True)
    return map_of(ground, ground.whole_frame, overlay)
