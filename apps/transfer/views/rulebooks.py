"""Sharing a rule book alone."""

from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from apps.campaigns.access import get_master
from apps.campaigns.models import Member
from apps.common.attachments import attachment, file_name
from apps.common.errors import RefusedError, StaleError
from apps.common.forms import refusals_shown_on
from apps.common.http import form_view, posted
from apps.common.limits import limited, reading_limited, takes_file
from apps.transfer.exporting import rulebook_file
from apps.transfer.files import RULEBOOK_FILE
from apps.transfer.forms import UploadForm
from apps.transfer.records import RuleBookRecord
from apps.transfer.rulebook_preview import merge_as_previewed, preview_merge
from apps.transfer.rulebooks import read_rulebook


@reading_limited("download")
@require_safe
def export(request: HttpRequest, campaign_key: str) -> HttpResponse:
    campaign = get_master(request, campaign_key).campaign
    name = file_name(campaign.name, "rulebook.json")
    return attachment(rulebook_file(campaign), "application/json", name)


@limited("upload")
@takes_file(RULEBOOK_FILE.most_bytes)
@form_view
def import_(request: HttpRequest, campaign_key: str) -> HttpResponse:
    member = get_master(request, campaign_key)
    if previewed := request.POST.get("previewed"):
        with_options = "with_options" in request.POST
        book, version = _unpacked(previewed)
        try:
            merge_as_previewed(member.campaign, book, with_options=with_options, version=version)
        except StaleError as refusal:
            return _preview(request, member, book, str(refusal))
        messages.success(request, _("The rule book is imported."))
        return redirect("rulebook", campaign_key)
    form = UploadForm(posted(request), request.FILES or None)
    if form.is_valid():
        with refusals_shown_on(form):
            RULEBOOK_FILE.check_size(form.upload.size or 0)
            return _preview(request, member, read_rulebook(form.upload.read()))
    context = {"member": member, "tab": "rulebook", "form": form}
    return render(request, "transfer/rulebook_import.html", context)


def _preview(
    request: HttpRequest, member: Member, book: RuleBookRecord, refusal: str = ""
) -> HttpResponse:
    preview = preview_merge(member.campaign, book)
    context = {
        "member": member,
        "tab": "rulebook",
        "book": book,
        "preview": preview,
        "refusal": refusal,
        # The checked book rides in the page, signed, so the server keeps nothing meanwhile.
        "previewed": signing.dumps([book.to_json(), preview.version], salt=__name__, compress=True),
    }
    return render(request, "transfer/rulebook_preview.html", context)


def _unpacked(previewed: str) -> tuple[RuleBookRecord, int]:
    """The book, and the version of the preview that was shown."""
    try:
        book, version = signing.loads(previewed, salt=__name__)
    except signing.BadSignature as error:
        raise RefusedError(_("This preview is out of date. Choose the file again.")) from error
    return RuleBookRecord.model_validate(book), version
