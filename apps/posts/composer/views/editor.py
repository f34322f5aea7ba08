from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from apps import markup
from apps.campaigns.access import visitor
from apps.common.http import plain_refusal
from apps.common.limits import limited
from apps.common.prose import prose_html
from apps.posts.access import get_post
from apps.posts.composer.context import composer_context
from apps.posts.composer.kinds.story import NARRATOR
from apps.posts.composer.text import TextForm
from apps.posts.dice.preview import own_rolls_in, with_tags_unrolled
from apps.posts.models import PostKind
from apps.rolls.sight import see_rolls_in
from apps.rolls.wording import as_hearsay, html_with_rolls
from apps.scenes.access import get_writing_viewer
from apps.scenes.viewer import Viewer


@limited("check")
@require_POST
def preview(request: HttpRequest, scene_key: str) -> HttpResponse:
    """Prose as others will read it."""
    viewer = get_writing_viewer(request, scene_key)
    form = TextForm(request.POST.copy(), needs_prose=False)
    if errors := form.errors.get("prose"):
        return plain_refusal(str(errors[0]), HTTPStatus.BAD_REQUEST)
    shown, hidden = markup.take_hidden(form.cleaned_data["prose"])
    html = prose_html(with_tags_unrolled(shown), viewer.scene.campaign.language)
    html = html_with_rolls(html, own_rolls_in(viewer, shown))
    return render(request, "posts/editor/preview.html", {"html": html, "hides_text": bool(hidden)})


@require_safe
def quote(request: HttpRequest, scene_key: str, post_key: str) -> HttpResponse:
    viewer = get_writing_viewer(request, scene_key)
    _post, seen = get_post(viewer, post_key)
    if not seen.is_readable:
        raise Http404
    scene = viewer.scene
    # The quotation is for everyone, so it has only what everyone may know of the rolls.
    in_public = see_rolls_in(Viewer(visitor(scene.campaign), scene), seen.key, seen.prose)
    quotation = markup.quote(as_hearsay(seen.prose, in_public), seen.speaker or seen.author)
    return HttpResponse(quotation, content_type="text/plain; charset=utf-8")


@require_safe
def reply(request: HttpRequest, scene_key: str, post_key: str) -> HttpResponse:
    """To a form that the post can be quoted in: the thread's if it has one, or the table talk's."""
    viewer = get_writing_viewer(request, scene_key)
    post, _seen = get_post(viewer, post_key)
    round_, query = viewer.scene.current_round, {"quote": post.key}
    if post.kind == PostKind.CHAT or viewer.scene.is_finished:
        page = "chat"
    elif composer_context(request, viewer, round_.posts.all() if round_ else [])["composer"]:
        page = "scene"
    elif viewer.is_master:
        page, query["fighter"] = "scene", NARRATOR
    else:
        page = "chat"
    return redirect(reverse(page, args=[scene_key], query=query))
