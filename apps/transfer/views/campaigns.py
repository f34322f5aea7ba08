"""Exporting and importing a whole campaign."""

from zipfile import is_zipfile

from django.contrib import messages
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from apps.accounts.access import get_user
from apps.campaigns.access import get_master
from apps.common.attachments import file_name
from apps.common.errors import RefusedError
from apps.common.forms import refusals_shown_on
from apps.common.http import form_view, go_to, is_htmx, posted
from apps.common.limits import limited, reading_limited, takes_file
from apps.transfer.access import find_export, get_import
from apps.transfer.files import CAMPAIGN_FILE, MEGABYTE
from apps.transfer.forms import UploadForm
from apps.transfer.freshness import fingerprint
from apps.transfer.jobs import start_export, start_import
from apps.transfer.unpacking import is_within_limits


@limited("transfer")
@form_view
def export(request: HttpRequest, campaign_key: str) -> HttpResponse:
    member = get_master(request, campaign_key)
    if request.method == "POST":
        start_export(member.campaign, get_user(request))
        return redirect("campaign_export", campaign_key)
    job = find_export(member)
    if is_htmx(request):
        if job and job.is_running:
            return render(request, "progress.html", {"job": job})
        return go_to(request, request.path)
    size = job.size if job and job.has_succeeded else 0
    context = {
        "member": member,
        "tab": "settings",
        "job": job,
        "size": size,
        "is_too_large": job and size and not is_within_limits(job.path),
        "is_current": job and size and job.fingerprint == fingerprint(member.campaign),
    }
    return render(request, "transfer/export.html", context)


@reading_limited("download")
@require_safe
def export_file(request: HttpRequest, campaign_key: str) -> FileResponse:
    member = get_master(request, campaign_key)
    job = find_export(member)
    if not (job and job.has_succeeded and job.path.exists()):
        raise Http404
    suffix = "zip" if is_zipfile(job.path) else "json"
    name = file_name(member.campaign.name, f"{job.created_at:%Y-%m-%d}.{suffix}")
    return FileResponse(job.path.open("rb"), as_attachment=True, filename=name)


@limited("transfer")
@takes_file(CAMPAIGN_FILE.most_bytes)
@form_view
def import_(request: HttpRequest) -> HttpResponse:
    user = get_user(request)
    form = UploadForm(posted(request), request.FILES or None)
    if form.is_valid():
        with refusals_shown_on(form):
            job = start_import(form.upload, user, key=form.submission_key)
            if job.error:
                raise RefusedError(job.error)
            return redirect("campaign_import_progress", job.key)
    context = {"form": form, "most_megabytes": CAMPAIGN_FILE.most_bytes // MEGABYTE}
    return render(request, "transfer/import.html", context)


@require_safe
def import_progress(request: HttpRequest, job_key: str) -> HttpResponse:
    job = get_import(request, job_key)
    if job.has_succeeded:
        if job.campaign is None:
            raise Http404
        messages.success(
            request,
            _(
                "The campaign is imported. Its authors are names without accounts: invite them, "
                "then hand each name over. Start by handing your old name to yourself."
            ),
        )
        return go_to(request, reverse("members", args=[job.campaign.key]))
    if not is_htmx(request):
        return render(request, "transfer/importing.html", {"job": job})
    if job.is_running:
        return render(request, "progress.html", {"job": job})
    return go_to(request, request.path)
