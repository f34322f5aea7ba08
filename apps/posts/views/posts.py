"""Single posts: their permanent links, their history, and how far each member has read."""

from http import HTTPStatus

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from apps.posts.access import get_post
from apps.posts.history import versions_of
from apps.posts.models import Post, PostKind
from apps.posts.paging import (
    POSTS_ON_A_PAGE,
    POSTS_ON_A_ROUNDS_PAGE,
    folded_on_the_scene_page,
    is_on_the_scene_page,
    known_posts,
)
from apps.posts.thread import chat_posts, outline_of, shows_story, story_posts
from apps.posts.unread import first_unread_url, mark_read
from apps.scenes.access import get_master_viewer, get_viewer
from apps.scenes.models import Round, Scene
from apps.scenes.viewer import Viewer


class ReadForm(forms.Form):
    until = forms.DateTimeField()


@require_safe
def permalink(request: HttpRequest, scene_key: str, post_key: str) -> HttpResponse:
    viewer = get_viewer(request, scene_key)
    post, _seen = get_post(viewer, post_key)
    page = _page_in(post.round, viewer, post) if post.round else _page_of(viewer.scene, post)
    return redirect(viewer.onward(f"{page}#post-{post.key}"))


@require_safe
def history(request: HttpRequest, scene_key: str, post_key: str) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    post, seen = get_post(viewer, post_key)
    context = {"viewer": viewer, "post": seen, "versions": versions_of(viewer, post)}
    return render(request, "posts/history.html", context)


@require_safe
def first_unread(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_viewer(request, scene_key)
    return redirect(viewer.onward(first_unread_url(viewer)))


@require_POST
def read(request: HttpRequest, scene_key: str) -> HttpResponse:
    """Sent when the end of the thread scrolls into view."""
    viewer, form = get_viewer(request, scene_key), ReadForm(request.POST)
    if form.is_valid() and not viewer.member.is_visitor:
        mark_read(viewer.scene, viewer.member, form.cleaned_data["until"])
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


def _page_in(round_: Round, viewer: Viewer, post: Post) -> str:
    """The scene's own page if it has the post, since it has the composer too."""
    known = known_posts(viewer, round_, outline_of(round_).posts)
    place = known.index(post)
    is_folded = place < folded_on_the_scene_page(round_, len(known))
    if is_on_the_scene_page(viewer.scene, round_.number) and not is_folded:
        return viewer.scene.get_absolute_url()
    is_paged = len(known) > POSTS_ON_A_ROUNDS_PAGE
    query = {"page": place // POSTS_ON_A_ROUNDS_PAGE + 1} if is_paged else None
    return reverse("round", args=[viewer.scene.key, round_.number], query=query)


def _page_of(scene: Scene, post: Post) -> str:
    is_chat = post.kind == PostKind.CHAT
    posts = chat_posts(scene) if is_chat else story_posts(scene)
    is_recent = posts.filter(pk__gt=post.pk).count() < POSTS_ON_A_PAGE
    if is_recent and (is_chat or shows_story(scene)):
        return reverse("chat" if is_chat else "scene", args=[scene.key])
    page = posts.filter(pk__lt=post.pk).count() // POSTS_ON_A_PAGE + 1
    return reverse("chat" if is_chat else "story", args=[scene.key], query={"page": page})
