from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from apps.campaigns.access import get_master
from apps.common.attachments import attachment, file_name
from apps.common.forms import refusals_shown_on
from apps.common.http import form_view, posted
from apps.common.limits import MEGABYTE, limited, reading_limited, takes_file
from apps.rulebook.access import get_spreadsheet
from apps.rulebook.forms.columns import column_choosers
from apps.rulebook.forms.spreadsheets import MAX_FILE_MEGABYTES, TableForm
from apps.sheets import ENCODINGS

# Each kind's page, whose address and tab have the same name.
HOMES = {"abilities": "rulebook", "items": "rulebook", "characters": "characters"}


@limited("upload")
@takes_file(MAX_FILE_MEGABYTES * MEGABYTE)
@form_view
def spreadsheet_import(request: HttpRequest, campaign_key: str, kind: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    spreadsheet = get_spreadsheet(master, kind)
    form = TableForm(posted(request), request.FILES or None)
    context: dict[str, object] = {"member": master, "tab": HOMES[kind], "kind": kind, "form": form}
    if form.is_valid():
        encoding, version = form.cleaned_data["encoding"] or None, form.cleaned_data["confirmed"]
        if version is not None:
            with refusals_shown_on(form):
                imported = spreadsheet.carry_out(
                    form.content, encoding, form.choices, version=version
                )
                done = _("Imported. Added: %(added)d. Updated: %(updated)d. Unchanged: %(kept)d.")
                messages.success(request, done % imported.counts)
                return redirect(HOMES[kind], campaign_key)
        preview = spreadsheet.preview(form.content, encoding, form.choices)
        read_as = preview.reading.encoding or ""
        context |= {
            "preview": preview,
            "columns": column_choosers(preview),
            "encoding": ENCODINGS.get(read_as.removesuffix("-sig"), read_as.upper()),
        }
    return render(request, "rulebook/import.html", context)


@reading_limited("download")
@require_safe
def spreadsheet_export(request: HttpRequest, campaign_key: str, kind: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    content = get_spreadsheet(master, kind).export()
    title = {"abilities": _("Abilities"), "items": _("Items"), "characters": _("Characters")}[kind]
    name = file_name(f"{master.campaign.name} - {title}", "csv")
    return attachment(content, "text/csv; charset=utf-8", name)
