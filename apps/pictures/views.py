"""What the views of every kind of picture share. The caller has checked who is asking."""

from collections.abc import Mapping
from dataclasses import asdict

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import patch_cache_control

from apps.common.forms import refusals_shown_on
from apps.common.limits import AView, limited, takes_file
from apps.pictures import files, imaging
from apps.pictures.forms import CropForm, UploadForm
from apps.pictures.models import SOURCE, Picture
from apps.pictures.services import Slot

KEPT_SECONDS = 30 * 86_400


def serve(picture: Picture, width: int) -> HttpResponse:
    if width not in (SOURCE, *picture.shape.widths):
        raise Http404
    try:
        response = HttpResponse(files.read(picture.key, width), content_type="image/webp")
    except FileNotFoundError as error:
        raise Http404 from error
    patch_cache_control(response, private=True, max_age=KEPT_SECONDS, immutable=True)
    return response


def takes_picture(view: AView) -> AView:
    """For each view that calls `edit`."""
    return limited("upload")(takes_file(imaging.MOST_BYTES)(view))


def edit(
    request: HttpRequest, slot: Slot, template: str, context: Mapping[str, object], *, done: str
) -> HttpResponse:
    """Upload, crop or remove. The template includes pictures/editor.html; `done` is an address."""
    command = request.POST.get("do", "upload") if request.method == "POST" else ""
    upload = UploadForm()
    cropping = CropForm(initial=asdict(slot.picture.crop) if slot.picture else {})
    if command == "remove":
        slot.empty()
        return redirect(done)
    if command == "crop":
        cropping = CropForm(request.POST)
        if cropping.is_valid():
            slot.crop(cropping.crop)
            return redirect(done)
    elif command:
        upload = UploadForm(request.POST, request.FILES)
        if upload.is_valid():
            with refusals_shown_on(upload):
                slot.upload(upload.content())
                return redirect(request.path)
    editor = {
        "picture": slot.picture,
        "upload": upload,
        "cropping": cropping,
        "most_megabytes": imaging.MOST_BYTES // imaging.MEGABYTE,
        "done": done,
    }
    return render(request, template, {**context, **editor})
