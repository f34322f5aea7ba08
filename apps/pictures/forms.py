from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from apps.pictures import imaging
from apps.pictures.kinds import MOST_ZOOM, Crop


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("Upload a picture"),
        widget=forms.FileInput({"accept": "image/jpeg,image/png,image/webp,image/gif,image/avif"}),
    )

    def content(self) -> bytes:
        upload: UploadedFile = self.cleaned_data["file"]
        imaging.check_size(upload.size or 0)
        return bytes(upload.read())


def _slider(label: StrOrPromise, least: int, most: int) -> forms.IntegerField:
    widget = forms.NumberInput({"type": "range"})
    return forms.IntegerField(label=label, min_value=least, max_value=most, widget=widget)


class CropForm(forms.Form):
    zoom = _slider(_("Farther or closer"), 100, MOST_ZOOM)
    across = _slider(_("Left or right"), 0, 100)
    down = _slider(_("Up or down"), 0, 100)

    @property
    def crop(self) -> Crop:
        return Crop(**self.cleaned_data)
