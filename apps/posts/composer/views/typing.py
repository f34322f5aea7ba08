"""Saving a draft in which only the prose has changed, without drawing the composer again."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from apps import markup
from apps.posts.composer.flow import hold_on, typed_in
from apps.posts.composer.stored import as_fields
from apps.posts.services.drafts import continue_draft
from apps.scenes.access import get_writing_viewer
from apps.scenes.stamps import setting_of


@require_POST
def keep_typing(request: HttpRequest, scene_key: str) -> HttpResponse:
    """Answers with the draft's new version, or with nothing if the whole form has to be sent."""
    viewer = get_writing_viewer(request, scene_key)
    hold = hold_on(request.GET.get("slot", "").replace("\0", ""), request, viewer)
    prose = request.POST.get("prose", "")
    needs_a_word = len(prose) > markup.MAX_LENGTH or markup.has_hidden(prose)
    # The round may have closed, or the fighter changed hands.
    is_outdated = request.GET.get("setting") != setting_of(viewer.scene.stamp)
    if needs_a_word or is_outdated or not continue_draft(hold, as_fields(typed_in(request))):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return HttpResponse(str(hold.version + 1), content_type="text/plain")
