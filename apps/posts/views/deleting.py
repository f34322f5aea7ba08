"""Deleting a story post or a line of talk, and bringing it back. Both ask first."""

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from apps.common.forms import refusals_shown_on
from apps.common.http import form_view, posted
from apps.common.prose import prose_html
from apps.posts.access import get_post
from apps.posts.locks import why_locked
from apps.posts.rights import may_delete
from apps.posts.services.stories import bring_back_story, delete_story
from apps.rolls.sight import see_rolls_in
from apps.rolls.wording import html_with_rolls
from apps.scenes.access import get_writing_viewer


class DeletionForm(forms.Form):
    version = forms.IntegerField(widget=forms.HiddenInput)
    undo = forms.BooleanField(widget=forms.HiddenInput, required=False)


@form_view
def delete(request: HttpRequest, scene_key: str, post_key: str) -> HttpResponse:
    viewer = get_writing_viewer(request, scene_key)
    post, _seen = get_post(viewer, post_key)
    if not may_delete(viewer.member, post):
        raise Http404
    sent = DeletionForm(posted(request))
    if sent.is_valid():
        change = bring_back_story if sent.cleaned_data["undo"] else delete_story
        with refusals_shown_on(sent):
            change(post, viewer.member, version=sent.cleaned_data["version"])
            return redirect(post)
    text = post.revisions.latest("version") if post.is_deleted else post
    html = prose_html(text.prose, viewer.scene.campaign.language)
    context = {
        "viewer": viewer,
        "post": post,
        "prose_html": html_with_rolls(html, see_rolls_in(viewer, post.key, html)),
        "sent": sent,
        # Afresh, since the page shows the post as it is now.
        "form": DeletionForm(initial={"version": post.version, "undo": post.is_deleted}),
        "obstacle": why_locked(post, viewer.scene),
    }
    return render(request, "posts/delete.html", context)
