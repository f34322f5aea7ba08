"""A fight as a file, for its campaign's readers and for holders of its link."""

from http import HTTPStatus

from django.http import FileResponse, Http404, HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.http import require_safe

from apps.archive.access import get_link_holder
from apps.archive.downloads import FORMATS
from apps.archive.downloads.preparing import is_long, made_file, order_file, write_file
from apps.archive.viewers import plain_reader
from apps.common.attachments import attachment, file_name
from apps.common.http import is_htmx
from apps.common.limits import Limit, limited_by
from apps.scenes.access import get_viewer
from apps.scenes.viewer import Viewer


def _limit(request: HttpRequest) -> Limit:
    """The page that waits for a file asks after it every two seconds."""
    return "check" if is_htmx(request) else "download"


@limited_by(_limit)
@require_safe
def download(request: HttpRequest, scene_key: str) -> HttpResponseBase:
    """Files get passed around, so one has the reader's own secrets only when asked to."""
    viewer = get_viewer(request, scene_key)
    return _file(request, viewer if request.GET.get("secrets") else plain_reader(viewer.scene))


@limited_by(_limit)
@require_safe
def shared_download(request: HttpRequest, token: str) -> HttpResponseBase:
    return _file(request, get_link_holder(token))


def _file(request: HttpRequest, viewer: Viewer) -> HttpResponseBase:
    key = request.GET.get("format", "html")
    if (kind := FORMATS.get(key)) is None:
        raise Http404
    name = file_name(viewer.scene.title, kind.extension)
    if not (is_htmx(request) or is_long(viewer.scene)):
        return attachment(write_file(viewer, key), kind.content_type, name)
    job = order_file(viewer, key, request.user.pk)
    if not (is_htmx(request) or "text/html" in request.headers.get("Accept", "")):
        # A program expects the file, and no page to wait on.
        made = made_file(job) or write_file(viewer, key)
        return attachment(made, kind.content_type, name)
    if job.has_succeeded and not is_htmx(request):
        file = job.path.open("rb")
        return FileResponse(file, as_attachment=True, filename=name, content_type=kind.content_type)
    template = "archive/preparing.html" + ("#state" if is_htmx(request) else "")
    context = {"job": job, "scene": viewer.scene}
    return render(request, template, context, status=HTTPStatus.ACCEPTED)
