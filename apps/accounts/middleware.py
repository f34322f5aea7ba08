from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation

from apps.accounts.zones import zone_names
from apps.common import lengths

View = Callable[[HttpRequest], HttpResponse]

# static/js/signed-out.js reads it. The server never trusts it.
READER_COOKIE = "reader"


def follow_preferences(get_response: View) -> View:
    """Use the user's language and time zone, or the browser's where none was chosen."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if language := getattr(request.user, "language", ""):
            translation.activate(language)
        zone = getattr(request.user, "time_zone", "") or request.COOKIES.get("zone", "")
        with (
            timezone.override(zone if zone in zone_names() else None),
            lengths.override(feet=False),
        ):
            return get_response(request)

    return middleware


def forget_after_sign_out(get_response: View) -> View:
    """Let the browser know who is signed in, so that Back shows nobody else's pages."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        before, now = request.COOKIES.get(READER_COOKIE, ""), str(request.user.pk or "")
        if before == now:
            return response
        if before:
            # Browsers obey this only over https and on localhost; the script works anywhere.
            response["Clear-Site-Data"] = '"cache"'
        if now:
            age, is_secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
            response.set_cookie(READER_COOKIE, now, age, secure=is_secure, samesite="Lax")
        else:
            response.delete_cookie(READER_COOKIE, samesite="Lax")
        return response

    return middleware
