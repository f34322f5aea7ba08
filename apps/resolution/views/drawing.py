"""Answering the desk's requests: with the board drawn again, or with a form in its panel."""

import re

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django_htmx.http import reswap, retarget

from apps.common.http import is_htmx
from apps.resolution.desk.board import DeskBoard
from apps.resolution.desk.news import Seen
from apps.resolution.desk.screen import Screen
from apps.resolution.manuscripts import manuscript_of
from apps.resolution.models import Manuscript
from apps.resolution.playing import Play
from apps.rolls.sight import load_rolls_in
from apps.scenes.models import Round
from apps.scenes.viewer import Viewer


def desk_url(round_: Round) -> str:
    if round_.is_published:
        return reverse("correction", args=[round_.scene.key, round_.number])
    return reverse("desk", args=[round_.scene.key])


def seen_in(request: HttpRequest) -> Seen:
    """A request that doesn't say has seen nothing."""
    data = request.POST if request.method == "POST" else request.GET
    versions = (data.get(name, "") for name in ("version", "manuscript_version"))
    return Seen(*(int(each) if re.fullmatch("[0-9]{1,9}", each) else 0 for each in versions))


def board_context(
    viewer: Viewer, play: Play, manuscript: Manuscript, seen: Seen, screen: Screen
) -> dict[str, object]:
    if not screen.has_posts:
        load_rolls_in(viewer, (post.key for post in play.posts.values()))
    return {
        "viewer": viewer,
        "scene": play.round.scene,
        "round": play.round,
        "board": DeskBoard(play, manuscript, viewer.member, seen, screen),
    }


def redraw(
    request: HttpRequest,
    viewer: Viewer,
    play: Play,
    seen: Seen,
    *,
    redraws_posts: bool = False,
    **extra: object,
) -> HttpResponse:
    if request.method == "POST" and not is_htmx(request):
        return HttpResponseRedirect(desk_url(play.round))
    manuscript = manuscript_of(play.round)
    screen = Screen.sending(request, has_posts=seen == Seen.of(manuscript) and not redraws_posts)
    context = board_context(viewer, play, manuscript, seen, screen) | extra
    response = render(request, "resolution/redraw.html", context)
    return reswap(retarget(response, "#board"), "outerHTML")


def panel(request: HttpRequest, template: str, **context: object) -> HttpResponse:
    return render(request, f"resolution/panels/{template}.html", context)


def field_ids(request: HttpRequest) -> str:
    """The same form can be open in two panels at once, so its ids start with the panel's."""
    panel_id = request.headers.get("HX-Target", "")
    return f"{panel_id}-%s" if re.fullmatch(r"[\w-]{1,300}", panel_id) else "id_%s"
