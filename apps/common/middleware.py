from http import HTTPStatus

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from apps.common.errors import RefusedError, SignInNeededError
from apps.common.http import is_htmx, plain_refusal


class RefusalMiddleware(MiddlewareMixin):
    """Answer the refusals that views let through.

    A view whose form holds typed text catches `RefusedError` itself, to give the text back.
    """

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, SignInNeededError):
            return _ask_to_sign_in(request)
        if isinstance(error, RefusedError):
            return _explain(request, str(error))
        return None


def _ask_to_sign_in(request: HttpRequest) -> HttpResponse:
    if is_htmx(request):
        # A redirect would swap the sign-in page over whatever the user has typed.
        message = _("You are signed out. Sign in again in another tab, then try once more.")
        return plain_refusal(message, HTTPStatus.UNAUTHORIZED)
    return redirect_to_login(request.get_full_path() if request.method == "GET" else "/")


def _explain(request: HttpRequest, reason: str) -> HttpResponse:
    if is_htmx(request):
        return plain_refusal(reason, HTTPStatus.CONFLICT)
    return render(request, "refused.html", {"reason": reason}, status=HTTPStatus.CONFLICT)
