"""Deleting a campaign that nobody can reach, in transactions short enough to hold nobody up."""

import time
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from apps.archive.jobs import held
from apps.archive.models import Job, JobKind
from apps.campaigns.models import Campaign
from apps.common.background import Lane, nudge

POSTS_IN_A_BATCH = 100
ROUNDS_IN_A_BATCH = 10
# SQLite's writers don't queue: they try again every so often, and need a gap to get in.
SECONDS_BETWEEN_BATCHES = 0.02


def erase_later(campaign: Campaign) -> None:
    Job.objects.create(kind=JobKind.ERASURE, campaign=campaign, due_at=timezone.now())
    nudge(Lane.JOBS)


def run_erasure(job: Job) -> None:
    """It never gives up: if this fails, the job comes due again."""
    if job.campaign:
        with held(job):
            erase(job.campaign)
    job.delete()


def erase(campaign: Campaign) -> None:
    for scene in campaign.scenes.all():
        _delete_by(POSTS_IN_A_BATCH, scene.posts.all())
        _delete_by(ROUNDS_IN_A_BATCH, scene.rounds.order_by("-number"))
        scene.delete()
    campaign.delete()


def _delete_by(count: int, rows: QuerySet[Any]) -> None:
    while batch := list(rows.values_list("pk", flat=True)[:count]):
        rows.filter(pk__in=batch).delete()
        if len(batch) == count:
            time.sleep(SECONDS_BETWEEN_BATCHES)
