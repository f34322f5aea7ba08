from http import HTTPStatus

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error:
        status = HTTPStatus.SERVICE_UNAVAILABLE
        return HttpResponse("database unavailable\n", status=status, content_type="text/plain")
    return HttpResponse("ok\n", content_type="text/plain")
