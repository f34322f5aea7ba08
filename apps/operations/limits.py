"""Rate limits. `settings.RATE_LIMITS` has their sizes."""

import math
import time
from http import HTTPStatus
from ipaddress import IPv6Address, IPv6Network

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import ngettext

from apps.common.http import is_htmx, plain_refusal

# The limit that a POST to each URL name counts towards.
LIMITED = {
    "account_login": "sign_in",
    # It asks for the password, which a borrowed session could guess there.
    "account_delete": "sign_in",
    "account_signup": "sign_up",
    "action_write": "post",
    "defence_write": "post",
    "story_write": "post",
    "chat_write": "post",
    "post_edit": "post",
    "group_orders": "post",
    "paste_round": "post",
    "paste_confirm": "post",
    "invitation_create": "invitation",
    "invitation": "invitation",
    "channel_add": "channel",
    "channel_test": "channel",
}
SECRET_FIELDS = ("password", "password1", "-token", "-webhook")


class RateLimitMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        if request.method != "POST" or request.resolver_match is None:
            return None
        limit = LIMITED.get(request.resolver_match.view_name)
        if limit not in settings.RATE_LIMITS or (limit == "post" and _is_still_writing(request)):
            return None
        wait = seconds_to_wait(limit, _sender(request))
        return _refuse(request, wait) if wait else None


def _is_still_writing(request: HttpRequest) -> bool:
    """A composer's drafts and live checks go to the same address as its post."""
    return not request.POST.get("do", "send").startswith("send")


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
