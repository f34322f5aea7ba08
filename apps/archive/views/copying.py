"""Copy for my forum. The text will be posted in public, so it is what a plain reader may see."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.core.paginator import Page
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation

from apps.archive import pagination
from apps.archive.bbcode import post_bbcode, tale_bbcode
from apps.archive.forms import ForumForm
from apps.archive.forums import forum_of
from apps.archive.next_round import example_bbcode
from apps.archive.own_forum import forget_own_forum, keep_own_forum, own_forum
from apps.archive.round_maps import forum_address, mapped_result
from apps.archive.services import remember_forum
from apps.archive.tale import last_round_number, tale_rounds, tell_rounds
from apps.archive.viewers import plain_reader, plain_reader_past_the_seal
from apps.common.http import form_view
from apps.common.limits import reading_limited
from apps.posts.access import get_post
from apps.posts.dice.record import stray_rolls
from apps.posts.sight import see_post
from apps.scenes.access import get_master_viewer, get_round, get_viewer
from apps.scenes.forum_text import paragraphs, result_bbcode
from apps.scenes.viewer import Viewer


@form_view
def copy_result(request: HttpRequest, scene_key: str, number: int) -> HttpResponse:
    viewer = _get_copier(request, scene_key)
    round_ = get_round(viewer, number)
    # Nobody is to post after an old result, or after the end.
    is_latest = viewer.scene.is_fight and number + 1 == last_round_number(viewer)
    is_mapped = mapped_result(viewer.scene, number) is not None

    def write() -> str:
        rows = tale_rounds(viewer.scene, number, number)
        for chapter in tell_rounds(plain_reader(viewer.scene), rows):
            if result := chapter.result:
                told = result_bbcode(
                    result,
                    narration=chapter.narration,
                    with_next_up=is_latest,
                    map_address=forum_address(viewer.scene, number) if is_mapped else "",
                )
                return paragraphs([told, example_bbcode(viewer.scene) if is_latest else ""])
        raise Http404

    back = round_.get_absolute_url()
    return _offer(request, viewer, write, back=back, mapped_round=number if is_mapped else None)


@form_view
def copy_post(request: HttpRequest, scene_key: str, post_key: str) -> HttpResponse:
    viewer = _get_copier(request, scene_key)
    post, _seen = get_post(viewer, post_key)
    if post.is_deleted:
        raise Http404
    reader = plain_reader_past_the_seal if viewer.is_member(post.author_id) else plain_reader

    def write() -> str:
        seen = see_post(reader(viewer.scene), post, post.round)
        return post_bbcode(seen) if seen and not seen.is_sealed else ""

    return _offer(request, viewer, write, back=post.get_absolute_url())


@reading_limited("download")
@form_view
def copy_fight(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = _get_copier(request, scene_key)

    reader = plain_reader(viewer.scene)
    page = pagination.page_of_tale(reader, request.GET.get("page"), pagination.COPY_LENGTH)
    [passages] = page

    def write() -> str:
        tale = pagination.tell_page(reader, passages, pagination.rounds_on(reader, passages))
        if not page.has_next():
            tale = replace(tale, stray_rolls=stray_rolls(reader))
        return tale_bbcode(tale, is_continued=page.has_previous())

    return _offer(request, viewer, write, back=viewer.scene.get_absolute_url(), page=page)


def _get_copier(request: HttpRequest, scene_key: str) -> Viewer:
    """Anyone may choose a forum for themselves, but only a master for the whole campaign."""
    return (get_master_viewer if request.method == "POST" else get_viewer)(request, scene_key)


def _offer(
    request: HttpRequest,
    viewer: Viewer,
    write: Callable[[], str],
    *,
    back: str,
    page: Page[Any] | None = None,
    mapped_round: int | None = None,
) -> HttpResponse:
    """`page` is for the whole fight, which comes in several if it is long."""
    campaign = viewer.scene.campaign
    own = own_forum(request, campaign)
    forum = own or forum_of(campaign)
    sent = request.POST if request.method == "POST" else request.GET
    form = ForumForm(
        sent if request.method == "POST" or "forum" in sent else None,
        initial={"forum": forum.key, "limit": forum.own_limit},
    )
    if form.is_valid():
        forum = form.chosen
        if request.method == "POST":
            remember_forum(campaign, forum.key, forum.own_limit)
            saved = redirect(request.path)
            forget_own_forum(saved, campaign)
            return saved
    with translation.override(campaign.language):
        parts = forum.parts(write())
    context = {
        "viewer": viewer,
        "form": form,
        "forum": forum,
        "asks_for_forum": form.is_bound or not (own or campaign.forum),
        "parts": parts,
        "back": back,
        "page": page,
        "mapped_round": mapped_round,
        "map_address": forum_address(viewer.scene, mapped_round) if mapped_round else "",
    }
    response = render(request, "archive/copy.html", context)
    if form.is_valid():
        keep_own_forum(response, campaign, forum)
    return response
