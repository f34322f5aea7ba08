"""Exporting the long campaign and importing it again, as the background jobs do."""

import os
import shutil
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from apps.accounts.models import User
from apps.archive.models import Job, JobKind
from apps.campaigns.models import Campaign
from apps.posts.models import Post
from apps.transfer import jobs
from benchmarks.memory import MEGABYTE, watched
from benchmarks.subjects.timing import Cost, clock_for


def export_campaign(counts_cpu: bool) -> Cost:
    job = Job.objects.create(kind=JobKind.EXPORT, campaign=_original(), **_owned())
    seconds, megabytes = _run(job, counts_cpu)
    shutil.copy(job.path, _kept_file())
    return _cost(seconds, megabytes)


def import_campaign(counts_cpu: bool) -> Cost:
    job = Job.objects.create(kind=JobKind.IMPORT, **_owned())
    shutil.copy(_kept_file(), job.path)
    seconds, megabytes = _run(job, counts_cpu)
    posts = [Post.objects.filter(scene__campaign=each) for each in (_original(), job.campaign)]
    assert posts[0].count() == posts[1].count()
    return _cost(seconds, megabytes)


def _run(job: Job, counts_cpu: bool) -> tuple[float, float]:
    clock = clock_for(counts_cpu)
    with watched(os.getpid()) as memory:
        start = clock()
        jobs.run(job)
        seconds = clock() - start
    assert job.percent == 100, job.error
    return seconds, memory.peak - memory.first


def _cost(seconds: float, megabytes: float) -> Cost:
    return Cost(seconds, megabytes, _kept_file().stat().st_size / MEGABYTE)


def _original() -> Campaign:
    return Campaign.objects.earliest("pk")


def _owned() -> dict[str, object]:
    return {"user": User.objects.earliest("pk"), "language": "en", "due_at": timezone.now()}


def _kept_file() -> Path:
    return Path(settings.DATA_DIR) / "export.json"
