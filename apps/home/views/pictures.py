"""Serving pictures. The missing and the forbidden get the same answer."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from apps.archive.access import get_link_holder
from apps.campaigns.access import get_reader
from apps.common.http import not_found
from apps.home.pictures import is_in_shared_fight, may_see, may_see_uncropped
from apps.pictures.models import SOURCE, Picture
from apps.pictures.views import serve


@require_safe
def picture(request: HttpRequest, picture_key: str, width: int) -> HttpResponse:
    found = Picture.objects.select_related("campaign").filter(key=picture_key).first()
    if found and found.campaign:
        is_allowed = may_see_uncropped if width == SOURCE else may_see
        if is_allowed(get_reader(request, found.campaign.key), found):
            return serve(found, width)
    raise not_found(request.user)


@require_safe
def shared_picture(request: HttpRequest, token: str, picture_key: str, width: int) -> HttpResponse:
    link_holder, found = get_link_holder(token), get_object_or_404(Picture, key=picture_key)
    if width == SOURCE or not is_in_shared_fight(link_holder, found):
        raise Http404
    return serve(found, width)
