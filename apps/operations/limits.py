"""Holding requests to the limits that their views name. `settings.RATE_LIMITS` has the rates."""

import math
import time
from http import HTTPStatus
from ipaddress import IPv6Address, IPv6Network

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.common.http import is_htmx, plain_refusal
from apps.common.limits import MEGABYTE, View, largest_request, limit_on, stated_size

SECRET_FIELDS = ("password", "password1", "password2", "-token", "-webhook")


class SizeLimitMiddleware(MiddlewareMixin):
    """It stands above whatever reads the body, which `serve` leaves unread when it is too large."""

    def process_view(self, request: HttpRequest, view: View, *given: object) -> HttpResponse | None:
        length = request.META.get("CONTENT_LENGTH", "")
        if not str(length).isdecimal() or int(length) <= largest_request(view):
            return None
        message = _("That is too large: this page takes %(size)s MB at most.") % {
            "size": stated_size(view) // MEGABYTE
        }
        status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        if is_htmx(request):
            return plain_refusal(message, status)
        return render(request, "operations/too_large.html", {"reason": message}, status=status)


class RateLimitMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: View, *given: object) -> HttpResponse | None:
        limit = limit_on(view, request)
        if limit is None or limit not in settings.RATE_LIMITS:
            return None
        wait = seconds_to_wait(limit, _sender(request))
        return _refuse(request, wait) if wait else None


def seconds_to_wait(limit: str, sender: str) -> int:
    """Count one more attempt. It may go ahead if the answer is 0."""
    most, period = settings.RATE_LIMITS[limit]
    window, elapsed = divmod(time.time(), period)
    key = f"limit:{limit}:{sender}:{window:.0f}"
    cache.add(key, 0, period)
    try:
        count = cache.incr(key)
    except ValueError:
        # Redis went or came back between the two calls.
        count = 1
    return math.ceil(period - elapsed) if count > most else 0


def _sender(request: HttpRequest) -> str:
    if request.user.is_authenticated:
        return f"user{request.user.pk}"
    address: str = request.META.get("REMOTE_ADDR", "")
    try:
        long_address = IPv6Address(address)
    except ValueError:
        return address
    # One household has a whole /64 to choose from.
    return str(long_address.ipv4_mapped or IPv6Network((int(long_address), 64), strict=False))


def _refuse(request: HttpRequest, wait: int) -> HttpResponse:
    status = HTTPStatus.TOO_MANY_REQUESTS
    if is_htmx(request):
        response = plain_refusal(_advice(wait), status)
    else:
        context = {"advice": _advice(wait), "typed": _typed(request)}
        response = render(request, "operations/too_often.html", context, status=status)
    response["Retry-After"] = wait
    return response


def _typed(request: HttpRequest) -> list[tuple[str, str | None]]:
    """The form as it was sent, to send again. A secret is never written into a page."""
    return [
        (name, None if name.endswith(SECRET_FIELDS) else value)
        for name, values in request.POST.lists()
        for value in values
        if name != "csrfmiddlewaretoken"
    ]


def _advice(seconds: int) -> str:
    if seconds <= 90:
        return ngettext(
            "That was too often. What you typed is still here: try again in %(count)s second.",
            "That was too often. What you typed is still here: try again in %(count)s seconds.",
            seconds,
        ) % {"count": seconds}
    minutes = math.ceil(seconds / 60)
    return ngettext(
        "That was too often. What you typed is still here: try again in %(count)s minute.",
        "That was too often. What you typed is still here: try again in %(count)s minutes.",
        minutes,
    ) % {"count": minutes}
