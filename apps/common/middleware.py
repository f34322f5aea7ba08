from collections.abc import Callable
from http import HTTPStatus

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from apps.common.errors import RefusedError, SignInNeededError
from apps.common.http import is_htmx, plain_refusal
from apps.common.snapshots import snapshot

View = Callable[[HttpRequest], HttpResponse]


def keep_private(get_response: View) -> View:
    """Pages hold one viewer's secrets, so no proxy may keep them."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if not response.has_header("Cache-Control"):
            # Not `no-store`, with which Back would forget what was typed into a form.
            patch_cache_control(response, no_cache=True)
        patch_cache_control(response, private=True)
        # One address can give a page or a fragment, and Back must not show one for the other.
        patch_vary_headers(response, ["HX-Request"])
        return response

    return middleware


def read_one_state(get_response: View) -> View:
    """A request that only reads is answered from one snapshot of the database."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method not in ("GET", "HEAD"):
            return get_response(request)
        with snapshot():
            return get_response(request)

    return middleware


def refuse_nul(get_response: View) -> View:
    """PostgreSQL can't even look for a NUL character. In a form, its field reports it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        query = request.META.get("QUERY_STRING", "")
        if "\0" in request.path or "\0" in query or "%00" in query:
            return render(request, "400.html", status=HTTPStatus.BAD_REQUEST)
        return get_response(request)

    return middleware


class RefusalMiddleware(MiddlewareMixin):
    """Answer the refusals that views let through.

    A view whose form holds typed text catches `RefusedError` itself, to give the text back.
    """

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, SignInNeededError):
            return _ask_to_sign_in(request)
        if isinstance(error, RefusedError):
            return explain_refusal(request, error)
        return None


def _ask_to_sign_in(request: HttpRequest) -> HttpResponse:
    if is_htmx(request):
        # A redirect would swap the sign-in page over whatever the user has typed.
        message = _("You are signed out. Sign in again in another tab, then try once more.")
        return plain_refusal(message, HTTPStatus.UNAUTHORIZED)
    return redirect_to_login(request.get_full_path() if request.method == "GET" else "/")


def explain_refusal(request: HttpRequest, refusal: RefusedError) -> HttpResponse:
    if is_htmx(request):
        return plain_refusal(str(refusal), HTTPStatus.CONFLICT)
    context = {"reason": str(refusal), "words": refusal.words}
    return render(request, "refused.html", context, status=HTTPStatus.CONFLICT)
