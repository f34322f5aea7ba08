"""The forum that a reader chose for a campaign's copies. Their browser remembers it."""

from datetime import timedelta
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse, QueryDict

from apps.archive.forms import ForumForm
from apps.archive.forums import Forum
from apps.campaigns.models import Campaign

KEPT_FOR = timedelta(days=365)


def own_forum(request: HttpRequest, campaign: Campaign) -> Forum | None:
    form = ForumForm(QueryDict(request.COOKIES.get(_cookie(campaign), "")))
    return form.chosen if form.is_valid() else None


def keep_own_forum(response: HttpResponse, campaign: Campaign, forum: Forum) -> None:
    response.set_cookie(
        _cookie(campaign),
        urlencode({"forum": forum.key, "limit": forum.own_limit or ""}),
        max_age=KEPT_FOR,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def forget_own_forum(response: HttpResponse, campaign: Campaign) -> None:
    response.delete_cookie(_cookie(campaign), samesite="Lax")


def _cookie(campaign: Campaign) -> str:
    return f"forum-{campaign.key}"
