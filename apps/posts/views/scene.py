"""The scene's own page, and the poll that keeps it fresh."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe
from django_htmx.http import trigger_client_event

from apps.posts.composer.context import composer_context
from apps.posts.field import Field, phase_of
from apps.posts.news import Shown, news_since
from apps.posts.paging import known_posts
from apps.posts.polling import stamp_for
from apps.posts.thread import (
    RoundRows,
    latest_rounds,
    newest,
    outline_of,
    see_in_full,
    see_on_the_scene_page,
    see_posts,
    shows_story,
    story_posts,
)
from apps.scenes.access import get_viewer
from apps.scenes.models import Round
from apps.scenes.victory import last_standing
from apps.scenes.viewer import Viewer

Context = dict[str, object]


@require_safe
def show(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_viewer(request, scene_key)
    rounds = latest_rounds(viewer.scene)
    composer = composer_context(request, viewer, rounds[-1].posts if rounds else [])
    return render(request, "posts/scene.html", {**_whole_thread(viewer, rounds), **composer})


@require_safe
def poll(request: HttpRequest, scene_key: str) -> HttpResponse:
    """`apps.posts.middleware` has already answered most of those with nothing new."""
    viewer, stamp = get_viewer(request, scene_key), request.GET.get("stamp", "")
    if stamp == stamp_for(viewer, viewer.scene.posts.filter(round=viewer.scene.current_round)):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    if context := _only_the_news(viewer, Shown.read(request.GET.get("shown", ""))):
        template = "posts/news.html"
    else:
        template, context = "posts/update.html", _whole_thread(viewer, latest_rounds(viewer.scene))
    response = render(request, template, {**context, "is_update": True})
    if request.GET.get("phase") != context["phase"]:
        trigger_client_event(response, "round:changed", after="settle")
    return response


def _only_the_news(viewer: Viewer, shown: Shown | None) -> Context | None:
    round_ = viewer.scene.current_round
    if not (shown and round_):
        return None
    current = outline_of(round_)
    news = news_since(shown, viewer, round_, known_posts(viewer, round_, current.posts))
    if news is None:
        return None
    field = Field(viewer, [current])
    posters = {post.fighter_id for post in news.added}
    return _status(viewer, current) | {
        "field": field,
        "shown": news.shown,
        "edited": see_in_full(viewer, round_, news.edited),
        "added": see_in_full(viewer, round_, news.added),
        "card_moves": [field.move_of(each) for each in field.with_cards if each.pk in posters],
    }


def _whole_thread(viewer: Viewer, rounds: list[RoundRows]) -> Context:
    """All that a poll may replace. The composer is no part of it."""
    current = rounds[-1] if rounds else None
    chapters = [see_on_the_scene_page(viewer, rows) for rows in rounds]
    context = _status(viewer, current) | {"chapters": chapters}
    if shows_story(viewer.scene):
        story, has_earlier = newest(story_posts(viewer.scene))
        context |= {"story": see_posts(viewer, story), "has_earlier_story": has_earlier}
    if current:
        known = known_posts(viewer, current.round, current.posts)
        context |= {
            "field": Field(viewer, rounds),
            "shown": Shown.of(viewer, current.round, known, chapters[-1].folded),
        }
    return context


def _status(viewer: Viewer, current: RoundRows | None) -> Context:
    return {
        "viewer": viewer,
        "scene": viewer.scene,
        "round": current.round if current else None,
        "tab": "thread",
        "stamp": stamp_for(viewer, current.posts if current else []),
        "phase": phase_of(viewer, current),
        "drawn_at": timezone.now().isoformat(),
        "suggests_ending": viewer.is_master and current and _is_decided(viewer, current.round),
    }


def _is_decided(viewer: Viewer, round_: Round) -> bool:
    standing = last_standing(viewer.fighters.values(), round_.states, round_.book.definitions)
    return standing is not None
