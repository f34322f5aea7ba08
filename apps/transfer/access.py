"""How a view gets at a job. The missing and the forbidden get the same answer."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from apps.accounts.access import get_user
from apps.archive.models import Job, JobKind
from apps.campaigns.models import Member


def find_export(master: Member) -> Job | None:
    jobs = Job.objects.filter(kind=JobKind.EXPORT, campaign=master.campaign)
    return jobs.order_by("-pk").first()


def get_import(request: HttpRequest, job_key: str) -> Job:
    return get_object_or_404(Job, kind=JobKind.IMPORT, user=get_user(request), key=job_key)
