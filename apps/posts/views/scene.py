"""The scene's own page, and the poll that keeps it fresh."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe
from django_htmx.http import trigger_client_event

from apps.posts.composer.context import composer_context
from apps.posts.field import phase_of, see_field
from apps.posts.polling import is_personal, stamp_for
from apps.posts.thread import (
    ROUNDS_ON_THE_SCENE_PAGE,
    RoundRows,
    load_rounds,
    newest,
    see_chapter,
    see_posts,
    shows_story,
    story_posts,
)
from apps.scenes.access import get_viewer, is_unchanged
from apps.scenes.victory import last_standing
from apps.scenes.viewer import Viewer


@require_safe
def show(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_viewer(request, scene_key)
    rounds = _latest_rounds(viewer)
    composer = composer_context(request, viewer, rounds[-1].posts if rounds else [])
    return render(request, "posts/scene.html", {**_live_context(viewer, rounds), **composer})


@require_safe
def poll(request: HttpRequest, scene_key: str) -> HttpResponse:
    stamp = request.GET.get("stamp", "")
    if not is_personal(stamp) and is_unchanged(scene_key, stamp):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    viewer = get_viewer(request, scene_key)
    if stamp == stamp_for(viewer, viewer.scene.posts.filter(round=viewer.scene.current_round)):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    context = _live_context(viewer, _latest_rounds(viewer))
    response = render(request, "posts/update.html", {**context, "is_update": True})
    if request.GET.get("phase") != context["phase"]:
        trigger_client_event(response, "round:changed", after="settle")
    return response


def _latest_rounds(viewer: Viewer) -> list[RoundRows]:
    current = viewer.scene.current_round
    if current is None:
        return []
    first = max(1, current.number - ROUNDS_ON_THE_SCENE_PAGE + 1)
    return load_rounds(viewer.scene, first, current.number)


def _live_context(viewer: Viewer, rounds: list[RoundRows]) -> dict[str, object]:
    """All that a poll may replace. The composer is no part of it."""
    current = rounds[-1] if rounds else None
    context: dict[str, object] = {
        "viewer": viewer,
        "scene": viewer.scene,
        "tab": "thread",
        "chapters": [see_chapter(viewer, rows) for rows in rounds],
        "stamp": stamp_for(viewer, current.posts if current else []),
        "phase": phase_of(viewer, current),
        "drawn_at": timezone.now().isoformat(),
    }
    if shows_story(viewer.scene):
        story, has_earlier = newest(story_posts(viewer.scene))
        context |= {"story": see_posts(viewer, story), "has_earlier_story": has_earlier}
    if current:
        states, definitions = current.round.states, current.round.book.definitions
        standing = last_standing(viewer.fighters.values(), states, definitions)
        context |= {
            "round": current.round,
            "field": see_field(viewer, current, rounds[-2] if len(rounds) > 1 else None),
            "suggests_ending": viewer.is_master and standing is not None,
        }
    return context
