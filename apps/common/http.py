from http import HTTPStatus

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from apps.common.errors import SignInNeededError

form_view = require_http_methods(["GET", "HEAD", "POST"])


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def posted(request: HttpRequest) -> QueryDict | None:
    """The data to bind a form to. Unlike `request.POST or None`, it binds an empty post too."""
    return request.POST if request.method == "POST" else None


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    """Send the whole page to `url`, whether or not htmx made the request."""
    return HttpResponseClientRedirect(url) if is_htmx(request) else HttpResponseRedirect(url)


def plain_refusal(message: str, status: HTTPStatus) -> HttpResponse:
    """An answer to htmx that static/js/failures.js shows as it stands."""
    return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")


def not_found(user: AbstractBaseUser | AnonymousUser) -> Exception:
    """What to raise for the missing and the forbidden alike."""
    return Http404() if user.is_authenticated else SignInNeededError()
