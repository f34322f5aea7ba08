from http import HTTPStatus

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from apps import markup, threads
from apps.common.errors import RefusedError
from apps.common.forms import refusals_shown_on
from apps.common.http import form_view, plain_refusal, posted
from apps.common.limits import limited, takes_file
from apps.posts.composer import flow
from apps.posts.composer.context import posts_by_fighter
from apps.posts.pasting.composer import PasteComposer
from apps.posts.pasting.forms import PassageForm, ThreadForm
from apps.posts.pasting.wording import NOTICES
from apps.posts.selectors import posts_as_written
from apps.posts.services.drafts import Hold
from apps.scenes.access import get_master_viewer, get_writing_viewer


@limited("post")
@takes_file(threads.MAX_BYTES)
@form_view
def paste_round(request: HttpRequest, scene_key: str) -> HttpResponse:
    """What is pasted goes into the master's draft, and no further."""
    blank = _composer(request, scene_key)
    draft = flow.stored_draft(blank)
    form = ThreadForm(posted(request), request.FILES or None)
    if form.is_valid():
        with refusals_shown_on(form):
            _take_in(request, flow.resume(blank, draft), form)
            return redirect("paste_round", scene_key)
    composer = flow.resume(blank, draft)
    form.fields["pasted"].widget.attrs["autofocus"] = not composer.cards
    context = {"composer": composer, "viewer": blank.viewer, "form": form}
    return render(request, "posts/pasting/page.html", context)


@limited("post")
@require_POST
def confirm(request: HttpRequest, scene_key: str) -> HttpResponse:
    return flow.respond(request, _composer(request, scene_key))


@limited("check")
@takes_file(threads.MAX_BYTES)
@require_POST
def passage(request: HttpRequest, scene_key: str) -> HttpResponse:
    """The clipboard as BBCode, for any composer's text."""
    get_writing_viewer(request, scene_key)
    form = PassageForm(request.POST, request.FILES)
    if form.is_valid():
        with refusals_shown_on(form):
            post = form.passage()
            notices = [str(NOTICES[notice]) for notice in sorted(post.notices)]
            if (text := markup.with_dice_as_text(post.text)) != post.text:
                notices.append(
                    _("Pasted dice tags are not rolled. To roll one, take off its [noparse].")
                )
            return JsonResponse({"text": text, "notices": notices})
    [first, *_others] = (str(errors[0]) for errors in form.errors.values())
    return plain_refusal(first, HTTPStatus.BAD_REQUEST)


def _composer(request: HttpRequest, scene_key: str) -> PasteComposer:
    viewer = get_master_viewer(request, scene_key)
    if (round_ := viewer.scene.current_round) is None:
        raise Http404
    posts = posts_by_fighter(viewer, posts_as_written(round_))
    return PasteComposer(viewer=viewer, round=round_, posts=posts)


def _take_in(request: HttpRequest, composer: PasteComposer, form: ThreadForm) -> None:
    skipped = composer.take_in(form.posts(composer.authors.names))
    if composer.cards:
        viewer = composer.viewer
        flow.keep(
            composer, Hold(viewer.scene, viewer.member, composer.slot, composer.draft.version)
        )
    if composer.draft.rival:
        raise RefusedError(_("The page was changed in another tab just now. Paste again."))
    if skipped:
        message = ngettext(
            "%(count)d post is here already, and was skipped.",
            "%(count)d posts are here already, and were skipped.",
            skipped,
        )
        messages.info(request, message % {"count": skipped})
