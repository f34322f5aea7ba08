"""A fight as a story or a file, for its campaign's readers and for holders of its link."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from apps.archive import services
from apps.archive.access import get_link_holder
from apps.archive.downloads import FORMATS
from apps.archive.forms import ShareForm
from apps.archive.models import ShareLink
from apps.archive.replay import replay
from apps.archive.tale import last_round_number, tell, whole_tale
from apps.archive.viewers import plain_reader
from apps.common.attachments import attachment, file_name
from apps.common.http import form_view
from apps.common.limits import reading_limited
from apps.posts.thread import load_rounds
from apps.scenes.access import get_master_viewer, get_viewer
from apps.scenes.viewer import Viewer

ROUNDS_ON_A_PAGE = 20


@require_safe
def reading(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_viewer(request, scene_key)
    context = _story(request, viewer, reverse("fight_download", args=[scene_key]))
    return render(request, "archive/reading.html", context)


@require_safe
def shared(request: HttpRequest, token: str) -> HttpResponse:
    context = _story(request, get_link_holder(token), reverse("shared_download", args=[token]))
    return render(request, "archive/shared.html", context)


def _story(request: HttpRequest, viewer: Viewer, download_url: str) -> dict[str, object]:
    numbers = range(1, last_round_number(viewer) + 1)
    # An orphan, so that the unplayed last round never stands on a page alone.
    page = Paginator(numbers, ROUNDS_ON_A_PAGE, orphans=1).get_page(request.GET.get("page"))
    rounds = load_rounds(viewer.scene, page.start_index(), page.end_index())
    return {
        "viewer": viewer,
        "scene": viewer.scene,
        "page": page,
        "tale": tell(viewer, rounds, with_prologue=page.number == 1),
        "frames": replay(viewer, rounds),
        "download_url": download_url,
    }


@reading_limited("download")
@require_safe
def download(request: HttpRequest, scene_key: str) -> HttpResponse:
    """Files get passed around, so one has the reader's own secrets only when asked to."""
    viewer = get_viewer(request, scene_key)
    return _file(request, viewer if request.GET.get("secrets") else plain_reader(viewer.scene))


@reading_limited("download")
@require_safe
def shared_download(request: HttpRequest, token: str) -> HttpResponse:
    return _file(request, get_link_holder(token))


def _file(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    kind = FORMATS.get(request.GET.get("format", "html"))
    if kind is None:
        raise Http404
    with translation.override(viewer.scene.campaign.language):
        content = kind.write(whole_tale(viewer))
    return attachment(content, kind.content_type, file_name(viewer.scene.title, kind.extension))


@form_view
def share(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    if request.method == "POST" and (sent := ShareForm(request.POST)).is_valid():
        services.share(viewer.scene, opens_secrets=sent.cleaned_data["opens_secrets"])
        return redirect("fight_share", scene_key)
    link = ShareLink.objects.filter(scene=viewer.scene).first()
    context = {
        "viewer": viewer,
        "link": link,
        "address": request.build_absolute_uri(link.get_absolute_url()) if link else "",
        "form": ShareForm(initial={"opens_secrets": bool(link and link.opens_secrets)}),
    }
    return render(request, "archive/share.html", context)


@require_POST
def revoke(request: HttpRequest, scene_key: str) -> HttpResponse:
    services.revoke(get_master_viewer(request, scene_key).scene)
    messages.success(request, _("The link no longer works."))
    return redirect("fight_share", scene_key)
