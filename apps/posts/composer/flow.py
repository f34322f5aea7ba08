"""One request to a composer: obey its button, keep its draft, and draw it again."""

from dataclasses import replace
from typing import TypeVar

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.text import slugify

from apps.common.forms import refusals_shown_on
from apps.common.http import go_to, is_htmx
from apps.common.keys import KEY_LENGTH
from apps.common.limits import Limit
from apps.posts.composer.controls import TRIED
from apps.posts.composer.kinds.base import Composer, DraftStatus, whole_number
from apps.posts.composer.stored import as_data, as_fields
from apps.posts.models import Draft
from apps.posts.services.drafts import (
    DraftConflictError,
    DraftRefusedError,
    Hold,
    clear_draft,
    drafts_of,
    save_draft,
)
from apps.scenes.viewer import Viewer

AnyComposer = TypeVar("AnyComposer", bound=Composer)

# These are about the request, and no part of what was written.
ENVELOPE = ("csrfmiddlewaretoken", "do", "draft_version", "tab")


def limit_of_command(request: HttpRequest) -> Limit | None:
    """A composer's drafts and live checks go to the same address as its post."""
    if request.method != "POST":
        return None
    return "post" if request.POST.get("do", "send").startswith("send") else "check"


def respond(request: HttpRequest, composer: Composer) -> HttpResponse:
    if request.method != "POST":
        return show(request, resume(composer, stored_draft(composer)))
    hold = hold_of(request, composer)
    composer = composer.filled(typed_in(request))
    # With no button named, the form was simply submitted.
    match request.POST.get("do", "send").split(":"):
        case [("send" | "send_anyway") as command]:
            return _send(request, composer, hold, anyway=command == "send_anyway")
        case ["send", manner]:
            composer.obey(manner)
            return _send(request, composer, hold, anyway=False)
        case ["discard"]:
            return _discard(request, composer, hold)
        case ["check"]:
            composer.draft = DraftStatus("saved", hold.version)
        case ["take_theirs"]:
            composer = resume(composer, stored_draft(composer))
        case ["keep_mine", version]:
            keep(composer, replace(hold, version=whole_number(version)))
        case command:
            composer.obey(":".join(command))
            keep(composer, hold)
    return show(request, composer)


def resume(composer: AnyComposer, draft: Draft | None) -> AnyComposer:
    """The composer as its draft left it, or afresh."""
    if draft and draft.fields:
        resumed = composer.filled(as_data(draft.fields))
        resumed.draft = DraftStatus("saved", draft.version)
    else:
        resumed = composer.fresh()
        resumed.draft = DraftStatus("none", draft.version if draft else 0)
    return resumed


def show(request: HttpRequest, composer: Composer) -> HttpResponse:
    template = composer.template if is_htmx(request) else "posts/composer/page.html"
    return render(request, template, {"composer": composer, "viewer": composer.viewer})


def keep(composer: Composer, hold: Hold) -> None:
    """Save the draft. `composer.draft` then says how that went."""
    try:
        composer.draft = DraftStatus("saved", save_draft(hold, as_fields(composer.data)).version)
    except DraftRefusedError as refusal:
        composer.draft = DraftStatus("unsaved", hold.version, refusal=str(refusal))
    except DraftConflictError as conflict:
        rival = conflict.rival
        rival_form = resume(composer, rival) if rival.fields else None
        composer.draft = DraftStatus("conflict", hold.version, rival, rival_form)


def stored_draft(composer: Composer) -> Draft | None:
    return drafts_of(composer.viewer.scene, composer.viewer.member).get(composer.slot)


def hold_of(request: HttpRequest, composer: Composer) -> Hold:
    return hold_on(composer.slot, request, composer.viewer)


def hold_on(slot: str, request: HttpRequest, viewer: Viewer) -> Hold:
    return Hold(
        viewer.scene,
        viewer.member,
        slot,
        version=whole_number(request.POST.get("draft_version", "")),
        tab=slugify(request.POST.get("tab", "")[:KEY_LENGTH])[:KEY_LENGTH],
    )


def typed_in(request: HttpRequest) -> QueryDict:
    data = request.POST.copy()
    for name in ENVELOPE:
        data.pop(name, None)
    return data


def _send(request: HttpRequest, composer: Composer, hold: Hold, *, anyway: bool) -> HttpResponse:
    composer.data[TRIED] = "yes"
    with refusals_shown_on(composer.text):
        if destination := composer.send(hold, anyway=anyway):
            if composer.parting_word:
                messages.info(request, composer.parting_word)
            return go_to(request, destination)
    keep(composer, hold)
    if (rival := composer.draft.rival) and not rival.fields:
        # Unlike a late autosave, a text that failed to go may well replace an emptied draft.
        keep(composer, replace(hold, version=rival.version))
    return show(request, composer)


def _discard(request: HttpRequest, composer: Composer, hold: Hold) -> HttpResponse:
    left = clear_draft(hold)
    if composer.obstacle:
        return go_to(request, composer.viewer.scene.get_absolute_url())
    return show(request, resume(composer, left))
