"""Serving a round's map as a PNG. The missing and the forbidden get the same answer."""

from hashlib import sha256

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils.cache import get_conditional_response, patch_cache_control
from django.utils.http import content_disposition_header, quote_etag
from django.views.decorators.http import require_safe

from apps.archive.round_maps import mapped_result, poster_of
from apps.common.limits import reading_limited
from apps.reports.maps.png import draw_png
from apps.scenes.access import get_viewer
from apps.scenes.models import Scene


@reading_limited("download")
@require_safe
def download(request: HttpRequest, scene_key: str, number: int) -> HttpResponseBase:
    response = _png(request, get_viewer(request, scene_key).scene, number)
    response["Content-Disposition"] = content_disposition_header(True, f"map-{number}.png") or ""
    return response


# One page of a forum's thread may ask for dozens.
@reading_limited("forum_map")
@require_safe
def for_forum(request: HttpRequest, token: str, number: int) -> HttpResponseBase:
    scenes = Scene.objects.select_related("campaign", "current_round")
    return _png(request, get_object_or_404(scenes, map_token=token), number)


def _png(request: HttpRequest, scene: Scene, number: int) -> HttpResponseBase:
    """Browsers ask each time, so that a correction or a change of mind takes effect at once."""
    if (result := mapped_result(scene, number)) is None:
        raise Http404
    poster = poster_of(scene, result)
    etag = quote_etag(sha256(repr(poster).encode()).hexdigest())
    response = get_conditional_response(request, etag=etag) or HttpResponse(
        draw_png(poster), content_type="image/png"
    )
    response["ETag"] = etag
    patch_cache_control(response, private=True, no_cache=True)
    return response
