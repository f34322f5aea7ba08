"""The rest of the thread: earlier rounds, the story before the fight, and the table talk."""

from dataclasses import replace
from http import HTTPStatus

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from apps.engine import limits
from apps.posts.composer.context import chat_form_context
from apps.posts.field import Field
from apps.posts.models import Post
from apps.posts.paging import POSTS_ON_A_PAGE, POSTS_ON_A_ROUNDS_PAGE, known_posts
from apps.posts.talk import mark_talk_read
from apps.posts.thread import (
    chat_posts,
    latest_rounds,
    load_rounds,
    newest,
    see_chapter,
    see_posts,
    story_posts,
)
from apps.scenes.access import get_round, get_viewer, is_unchanged
from apps.scenes.viewer import Viewer


@require_safe
def one_round(request: HttpRequest, scene_key: str, number: int) -> HttpResponse:
    viewer = get_viewer(request, scene_key)
    round_ = get_round(viewer, number)
    [rows] = load_rounds(viewer.scene, round_.number, round_.number)
    page = _page(request, known_posts(viewer, rows.round, rows.posts), POSTS_ON_A_ROUNDS_PAGE)
    on_the_page = replace(rows, posts=list(page), result=None if page.has_next() else rows.result)
    chapter = see_chapter(viewer, on_the_page)
    context = {"viewer": viewer, "tab": "thread", "chapter": chapter, "page": page}
    return render(request, "posts/round.html", context)


@require_safe
def everyone(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_viewer(request, scene_key)
    if not (rounds := latest_rounds(viewer.scene)):
        return redirect(viewer.onward(viewer.scene.get_absolute_url()))
    field = Field(viewer, rounds, most_cards=limits.MAX_FIGHTERS)
    context = {"viewer": viewer, "tab": "thread", "field": field}
    return render(request, "posts/everyone.html", context)


@require_safe
def story(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_viewer(request, scene_key)
    page = _page(request, story_posts(viewer.scene))
    if request.GET.get("page") == "1" and not page.paginator.count and viewer.scene.current_round:
        return redirect(viewer.onward(reverse("round", args=[scene_key, 1])))
    context = {"viewer": viewer, "tab": "thread", "page": page, "posts": see_posts(viewer, page)}
    return render(request, "posts/story.html", context)


@require_safe
def chat(request: HttpRequest, scene_key: str) -> HttpResponse:
    """The newest talk with the form below it or, with `?page=`, a page of the earlier talk."""
    viewer = get_viewer(request, scene_key)
    if "page" in request.GET:
        page = _page(request, chat_posts(viewer.scene))
        context = {"viewer": viewer, "tab": "chat", "page": page, "posts": see_posts(viewer, page)}
        return render(request, "posts/story.html", context)
    context = {**_newest_chat(viewer), **chat_form_context(request, viewer)}
    return render(request, "posts/chat.html", context)


@require_safe
def chat_poll(request: HttpRequest, scene_key: str) -> HttpResponse:
    if is_unchanged(scene_key, request.GET.get("stamp", "")):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    context = {**_newest_chat(get_viewer(request, scene_key)), "is_update": True}
    return render(request, "posts/chat.html#talk", context)


def _newest_chat(viewer: Viewer) -> dict[str, object]:
    posts, has_earlier = newest(chat_posts(viewer.scene))
    mark_talk_read(viewer, posts)
    return {
        "viewer": viewer,
        "scene": viewer.scene,
        "tab": "chat",
        "posts": see_posts(viewer, posts),
        "has_earlier": has_earlier,
    }


def _page(
    request: HttpRequest, posts: QuerySet[Post] | list[Post], size: int = POSTS_ON_A_PAGE
) -> Page[Post]:
    paginator = Paginator(posts, size)
    return paginator.get_page(request.GET.get("page") or paginator.num_pages)
