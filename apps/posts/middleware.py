"""Most requests are polls with nothing new, which need neither the session nor the user."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve

from apps.common.middleware import View
from apps.posts.polling import is_personal
from apps.scenes.access import is_unchanged


def answer_idle_polls(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method == "GET" and _is_an_idle_poll(request):
            return HttpResponse(status=HTTPStatus.NO_CONTENT)
        return get_response(request)

    return middleware


def _is_an_idle_poll(request: HttpRequest) -> bool:
    stamp = request.GET.get("stamp", "")
    if not stamp or is_personal(stamp) or "\0" in stamp + request.path_info:
        return False
    try:
        match = resolve(request.path_info)
    except Resolver404:
        return False
    return match.url_name == "scene_poll" and is_unchanged(match.kwargs["scene_key"], stamp)
