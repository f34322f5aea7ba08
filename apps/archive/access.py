"""How a view gets at a shared fight or a job. The missing and the forbidden get the same answer."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from apps.accounts.access import get_user
from apps.archive.models import Job, JobKind, ShareLink
from apps.archive.viewers import link_holder
from apps.campaigns.models import Member
from apps.scenes.models import SceneState
from apps.scenes.viewer import Viewer


def get_link_holder(token: str) -> Viewer:
    """A link rests while its fight is resumed."""
    links = ShareLink.objects.select_related("scene__campaign", "scene__current_round")
    return link_holder(get_object_or_404(links, token=token, scene__state=SceneState.FINISHED))


def find_export(master: Member) -> Job | None:
    jobs = Job.objects.filter(kind=JobKind.EXPORT, campaign=master.campaign)
    return jobs.order_by("-pk").first()


def get_import(request: HttpRequest, job_key: str) -> Job:
    return get_object_or_404(Job, kind=JobKind.IMPORT, user=get_user(request), key=job_key)
