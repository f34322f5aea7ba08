"""One request to a composer: obey its button, keep its draft, and draw it again."""

from dataclasses import dataclass, replace
from typing import Literal

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.text import slugify

from apps.common.forms import refusals_shown_on
from apps.common.http import go_to, is_htmx
from apps.common.keys import KEY_LENGTH
from apps.posts.composer.controls import TRIED
from apps.posts.composer.kinds.base import Composer, no_data, whole_number
from apps.posts.models import Draft
from apps.posts.services.drafts import (
    DraftConflictError,
    Fields,
    Hold,
    clear_draft,
    drafts_of,
    save_draft,
)

# These are about the request, and no part of what was written.
ENVELOPE = ("csrfmiddlewaretoken", "do", "draft_version", "tab")


@dataclass(frozen=True)
class Sheet:
    """A composer, and how it stands with its draft. Templates get it as `sheet`."""

    composer: Composer
    state: Literal["none", "saved", "conflict"] = "none"
    draft_version: int = 0
    # In a conflict: the draft that is stored, and that draft as a form if it isn't empty.
    rival: Draft | None = None
    rival_form: Composer | None = None


def resume(composer: Composer, draft: Draft | None) -> Sheet:
    if draft and draft.fields:
        return Sheet(composer.filled(_as_data(draft.fields)), "saved", draft.version)
    return Sheet(composer.fresh(), "none", draft.version if draft else 0)


def respond(request: HttpRequest, composer: Composer) -> HttpResponse:
    if request.method != "POST":
        return show(request, resume(composer, stored_draft(composer)))
    hold = hold_of(request, composer)
    composer = composer.filled(typed_in(request))
    # With no button named, the form was simply submitted.
    match request.POST.get("do", "send").split(":"):
        case [("send" | "send_anyway") as command]:
            return _send(request, composer, hold, anyway=command == "send_anyway")
        case ["discard"]:
            return _discard(request, composer, hold)
        case ["check"]:
            return show(request, Sheet(composer, "saved", hold.version))
        case ["take_theirs"]:
            return show(request, resume(composer, stored_draft(composer)))
        case ["keep_mine", version]:
            hold = replace(hold, version=whole_number(version))
        case command:
            composer.obey(":".join(command))
    return show(request, keep(composer, hold))


def show(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    template = sheet.composer.template if is_htmx(request) else "posts/composer/page.html"
    return render(request, template, {"sheet": sheet, "viewer": sheet.composer.viewer})


def keep(composer: Composer, hold: Hold) -> Sheet:
    try:
        return Sheet(composer, "saved", save_draft(hold, _as_fields(composer.data)).version)
    except DraftConflictError as conflict:
        rival = conflict.rival
        rival_form = resume(composer, rival).composer if rival.fields else None
        return Sheet(composer, "conflict", hold.version, rival, rival_form)


def stored_draft(composer: Composer) -> Draft | None:
    return drafts_of(composer.viewer.scene, composer.viewer.member).get(composer.slot)


def hold_of(request: HttpRequest, composer: Composer) -> Hold:
    return Hold(
        composer.viewer.scene,
        composer.viewer.member,
        composer.slot,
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
    destination = None
    with refusals_shown_on(composer.writing):
        destination = composer.send_draft(hold, anyway=anyway)
    if destination is None:
        sheet = keep(composer, hold)
        if sheet.rival and not sheet.rival.fields:
            # Unlike a late autosave, a text that failed to go may well replace an emptied draft.
            sheet = keep(composer, replace(hold, version=sheet.rival.version))
        return show(request, sheet)
    if composer.parting_word:
        messages.info(request, composer.parting_word)
    return go_to(request, destination)


def _discard(request: HttpRequest, composer: Composer, hold: Hold) -> HttpResponse:
    left = clear_draft(hold)
    if composer.obstacle:
        return go_to(request, composer.viewer.scene.get_absolute_url())
    return show(request, resume(composer, left))


def _as_fields(data: QueryDict) -> Fields:
    """PostgreSQL can't store a NUL, and one must not cost the writer the draft."""
    return {
        name.replace("\0", ""): [value.replace("\0", "") for value in values]
        for name, values in data.lists()
    }


def _as_data(fields: Fields) -> QueryDict:
    data = no_data()
    for name, values in fields.items():
        data.setlist(name, list(values))
    return data
