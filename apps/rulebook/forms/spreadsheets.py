import base64
import binascii

from django import forms
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext_lazy as _

from apps.common.fields import ProseField
from apps.rulebook.forms.columns import chosen_meanings
from apps.sheets import ENCODINGS, Choices
from apps.sheets.limits import MAX_ROWS

# A previewed file rides in the page as Base64, and must fit DATA_UPLOAD_MAX_MEMORY_SIZE.
MAX_FILE_MEGABYTES = 3


class TableForm(forms.Form):
    """A file or pasted cells. Once it is valid, `content` is what to read."""

    file = forms.FileField(
        label=_("A file"),
        required=False,
        help_text=_("CSV, XLSX or ODS."),
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx,.ods"}),
    )
    pasted = ProseField(
        label=_("Or cells copied from a spreadsheet"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 4, "wrap": "off", "spellcheck": "false"}),
    )
    encoding = forms.ChoiceField(
        label=_("Encoding"),
        required=False,
        choices=[("", _("Work it out")), *ENCODINGS.items()],
        help_text=_("If the letters in a CSV file come out wrong, choose another."),
    )
    # The page offers the worksheets that it found. One that the file lacks counts as no choice.
    worksheet = forms.CharField(label=_("Worksheet"), required=False, strip=False)
    heading_row = forms.IntegerField(
        label=_("Row of headings"),
        required=False,
        min_value=0,
        max_value=MAX_ROWS,
        help_text=_("0 if the table has none."),
    )
    is_bestiary = forms.BooleanField(
        label=_("These are non-player characters, unless a row says otherwise"), required=False
    )
    leave_out = forms.BooleanField(
        label=_("Leave out what can’t be read, and import the rest"), required=False
    )
    # A browser won't send a chosen file twice, so the page keeps it between preview and import.
    kept = forms.CharField(required=False, widget=forms.HiddenInput)
    kept_name = forms.CharField(required=False, widget=forms.HiddenInput)
    # The version of the preview that was shown, sent by the button that confirms it.
    confirmed = forms.IntegerField(required=False)

    content: bytes | str = ""
    file_name = ""

    def clean_file(self) -> UploadedFile | None:
        file: UploadedFile | None = self.cleaned_data["file"]
        if file and (file.size or 0) > MAX_FILE_MEGABYTES * 2**20:
            message = _("The file is too large: the limit is %(size)s MB.")
            raise ValidationError(message, params={"size": MAX_FILE_MEGABYTES})
        return file

    def clean_kept(self) -> bytes:
        try:
            return base64.b64decode(self.cleaned_data["kept"].encode(), validate=True)
        except binascii.Error:
            raise ValidationError(_("Choose the file again.")) from None

    def clean(self) -> None:
        # A mistyped choice must not lose the file.
        if self.errors.keys() & {"file", "pasted", "kept", "kept_name"}:
            return
        file, pasted, kept = (self.cleaned_data[name] for name in ("file", "pasted", "kept"))
        if file and pasted.strip():
            raise ValidationError(_("Choose a file or paste cells, not both."))
        if file:
            self.content, self.file_name = file.read(), file.name
        elif pasted.strip():
            self.content = pasted
        elif kept:
            self.content, self.file_name = kept, self.cleaned_data["kept_name"]
        else:
            raise ValidationError(_("Choose a file, or paste some cells."))

    @property
    def choices(self) -> Choices:
        return Choices(
            worksheet=self.cleaned_data["worksheet"],
            heading_row=self.cleaned_data["heading_row"],
            meanings=chosen_meanings(self.data),
            is_bestiary=self.cleaned_data["is_bestiary"],
            leaves_out_unreadable=self.cleaned_data["leave_out"],
        )

    @property
    def file_to_keep(self) -> str:
        return base64.b64encode(self.content).decode() if isinstance(self.content, bytes) else ""
