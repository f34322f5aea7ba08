from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from apps.common.forms import refusals_shown_on
from apps.common.http import form_view, posted
from apps.resolution.deadlines.forms import DeadlineForm, seen_token
from apps.resolution.deadlines.services import set_clock
from apps.scenes.access import get_master_viewer
from apps.scenes.services.locking import round_in_play


@form_view
def deadline(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    round_ = round_in_play(viewer.scene)
    form = DeadlineForm(posted(request), initial={"when": round_.deadline})
    if form.is_valid():
        number, seen = form.cleaned_data["seen"]
        with refusals_shown_on(form):
            set_clock(viewer.scene, form.wanted(seen), seen=seen, round_number=number)
            return redirect("deadline", scene_key)
    context = {
        "scene": viewer.scene,
        "round": round_,
        "form": form,
        # Always the present state, so that a refused form can be sent again, knowingly.
        "seen": seen_token(round_),
        "has_passed": round_.deadline and round_.deadline <= timezone.now(),
        "if_resumed": round_.paused_with and timezone.now() + round_.paused_with,
    }
    return render(request, "resolution/deadline_page.html", context)
