import json
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.forms.renderers import TemplatesSetting
from django.utils.crypto import salted_hmac

from apps.common.errors import RefusedError
from apps.common.keys import key_from, new_key


class Renderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"


class OnceForm(forms.Form):
    """A form that creates something, and is safe to send twice."""

    # It is only ever hashed, so nothing that it holds can be at fault.
    once = forms.Field(initial=new_key, required=False, widget=forms.HiddenInput)

    @property
    def submission_key(self) -> str:
        """A key for the new row: the same for a repeat of this very submission, and else new.

        The content counts too, since the Back button brings an old token to a new text.
        """
        if not self.cleaned_data.get("once"):
            return new_key()
        content = json.dumps([self[name].data for name in self.fields], default=_as_text)
        return key_from(salted_hmac(__name__, content, algorithm="sha256").digest())


def _as_text(value: object) -> str:
    """An upload counts by what it holds, since two files may have one name."""
    if not isinstance(value, UploadedFile):
        return str(value)
    digest = sha256()
    for chunk in value.chunks():
        digest.update(chunk)
    value.seek(0)
    return digest.hexdigest()


@contextmanager
def refusals_shown_on(form: forms.BaseForm) -> Iterator[None]:
    """Turn a service's refusal into an error on the form, so that nothing typed is lost."""
    try:
        yield
    except RefusedError as refusal:
        form.add_error(None, str(refusal))
