"""A master makes a scene, sets it up, starts its fight and ends it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from apps.campaigns.access import get_master
from apps.campaigns.models import Campaign, Role
from apps.common.errors import RefusedError
from apps.common.http import form_view, posted
from apps.scenes.access import get_master_viewer
from apps.scenes.forms.keeping import KeepingForm
from apps.scenes.forms.line_up import LineUp
from apps.scenes.forms.scene import EndingForm, SceneForm
from apps.scenes.models import Scene
from apps.scenes.services import fights
from apps.scenes.sketches import SKETCH, line_up_map
from apps.scenes.victory import likely_winner


@form_view
def create(request: HttpRequest, campaign_key: str) -> HttpResponse:
    member = get_master(request, campaign_key)
    latest = member.campaign.scenes.order_by("created_at", "pk").last()
    form = SceneForm(posted(request), instance=_scene_like(latest, member.campaign))
    if form.is_valid():
        return redirect(
            fights.create_scene(member, key=form.submission_key, settings=form.settings)
        )
    context = {"member": member, "form": form, "latest": latest, "tab": "scenes"}
    return render(request, "scenes/create.html", context)


def _scene_like(latest: Scene | None, campaign: Campaign) -> Scene:
    """A game's deadlines, order of turns and secrets seldom differ from one scene to the next."""
    if latest is None:
        return Scene(campaign=campaign)
    settings = {name: getattr(latest, name) for name in SceneForm.Meta.fields if name != "title"}
    return Scene(campaign=campaign, **settings)


@form_view
def settings(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    form = SceneForm(posted(request), instance=viewer.scene)
    if form.is_valid():
        fights.change_settings(viewer.scene, viewer.member, form.changed_settings)
        messages.success(request, _("The scene’s settings are saved."))
        return redirect(viewer.scene)
    others = viewer.scene.campaign.members.filter(is_active=True).exclude(role=Role.MASTER)
    context = {"viewer": viewer, "form": form, "others": others, "tab": "settings"}
    return render(request, "scenes/settings.html", context)


@form_view
def start(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    if not viewer.scene.is_story:
        messages.info(request, _("The fight has already started."))
        return redirect(viewer.scene)
    line_up, refusal = LineUp(posted(request), viewer.scene), ""
    is_sketch = request.POST.get("do") == SKETCH
    if request.method == "POST" and not is_sketch and line_up.is_valid():
        try:
            fights.start_fight(viewer.scene, viewer.member, line_up.entrants())
        except RefusedError as error:
            refusal = str(error)
        else:
            return redirect(viewer.scene)
    has_ground = viewer.scene.rule_system.has("ground")
    context = {
        "viewer": viewer,
        "line_up": line_up,
        "map": line_up_map(viewer.scene, line_up.entrants()) if has_ground else "",
        "refusal": refusal,
        "tab": "start",
    }
    template = "scenes/line_up_sketch.html" if is_sketch else "scenes/start.html"
    return render(request, template, context)


@form_view
def end(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    scene = viewer.scene
    winner = scene.winner if scene.is_finished else likely_winner(viewer)
    initial = {"winner": winner, "summary": scene.summary}
    form = EndingForm(posted(request), initial=initial)
    keeping = KeepingForm(posted(request), scene)
    if form.is_valid() and keeping.is_valid():
        fights.end_fight(
            scene, viewer.member, **form.cleaned_data, kept=keeping.kept, rewards=keeping.rewards
        )
        return redirect(scene)
    return render(request, "scenes/end.html", {"viewer": viewer, "form": form, "keeping": keeping})


@require_POST
def resume(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    fights.resume_scene(viewer.scene, viewer.member)
    return redirect(viewer.scene)
