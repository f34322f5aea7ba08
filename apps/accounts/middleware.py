from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation

from apps.accounts.zones import zone_names

View = Callable[[HttpRequest], HttpResponse]


def follow_preferences(get_response: View) -> View:
    """Use the user's language and time zone, or the browser's where none was chosen."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if language := getattr(request.user, "language", ""):
            translation.activate(language)
        zone = getattr(request.user, "time_zone", "") or request.COOKIES.get("zone", "")
        with timezone.override(zone if zone in zone_names() else None):
            return get_response(request)

    return middleware
