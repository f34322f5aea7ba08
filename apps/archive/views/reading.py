"""A fight as a story, for its campaign's readers and for holders of its link."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from apps.archive import pagination, services
from apps.archive.access import get_link_holder
from apps.archive.forms import ShareForm
from apps.archive.models import ShareLink
from apps.archive.replay import replay
from apps.common.http import form_view
from apps.scenes.access import get_master_viewer, get_viewer
from apps.scenes.viewer import Viewer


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
    page = pagination.page_of_tale(viewer, request.GET.get("page"), pagination.PAGE_LENGTH)
    [passages] = page
    rounds = pagination.rounds_on(viewer, passages)
    return {
        "viewer": viewer,
        "scene": viewer.scene,
        "page": page,
        "tale": pagination.tell_page(viewer, passages, rounds),
        "frames": replay(viewer, rounds),
        "download_url": download_url,
    }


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
