from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from apps.accounts.access import get_user
from apps.common.http import form_view
from apps.common.snapshots import outside_snapshot
from apps.notifications import unsubscribing
from apps.notifications.selectors import notices_of
from apps.notifications.services import mark_read

PAGE_SIZE = 50


@require_safe
def notices(request: HttpRequest) -> HttpResponse:
    user = get_user(request)
    newest_first = notices_of(user).select_related("member__campaign").order_by("-pk")
    page = Paginator(newest_first, PAGE_SIZE).get_page(request.GET.get("page"))
    # The loaded rows stay as they were, so that this once the page shows what is new.
    shown = list(page)
    with outside_snapshot():
        mark_read(shown)
    offers_mail = settings.MAIL_IS_SET_UP and not user.wants_email
    return render(request, "notifications/notices.html", {"page": page, "offers_mail": offers_mail})


# A mail program's own Unsubscribe button posts here (RFC 8058), with no token but the link's.
@csrf_exempt
@form_view
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    subscriber = unsubscribing.get_subscriber(token)
    # Never on GET: mail filters open every link.
    if request.method == "POST":
        unsubscribing.unsubscribe(subscriber)
    is_done = request.method == "POST" or not subscriber.wants_email
    return render(request, "notifications/unsubscribe.html", {"is_done": is_done})
