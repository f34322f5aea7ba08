from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext_lazy as _

from apps.common.forms import OnceForm


class UploadForm(OnceForm):
    file = forms.FileField(label=_("File"), widget=forms.FileInput(attrs={"accept": ".zip,.json"}))

    @property
    def upload(self) -> UploadedFile:
        upload: UploadedFile = self.cleaned_data["file"]
        return upload
