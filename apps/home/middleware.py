from django.http import Http404, HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from apps.campaigns.models import Campaign
from apps.common.errors import RefusedError, SignInNeededError
from apps.common.middleware import explain_refusal
from apps.scenes.models import Scene


class DeletedMeanwhileMiddleware(MiddlewareMixin):
    """A write whose campaign is deleted under it can fail at any query, and in any way.

    Whatever the error, the deletion is the reason to give. Reading has its snapshot instead.
    """

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        was_let_in = not isinstance(error, Http404 | SignInNeededError)
        if not (request.method == "POST" and was_let_in and _is_gone(request)):
            return None
        refusal = RefusedError(_("This campaign has just been deleted."))
        typed = (request.POST.get(name) for name in ("prose", "private_note", "narration"))
        refusal.words = "\n\n".join(filter(None, typed))
        return explain_refusal(request, refusal)


def _is_gone(request: HttpRequest) -> bool:
    """A scene goes only with its campaign."""
    keys = request.resolver_match.kwargs if request.resolver_match else {}
    if "scene_key" in keys:
        return not Scene.objects.filter(key=keys["scene_key"]).exists()
    if "campaign_key" in keys:
        return not Campaign.objects.filter(key=keys["campaign_key"]).exists()
    return False
