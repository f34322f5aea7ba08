"""Jobs that outlast a request: who holds one, and the deleting of a large campaign."""

import pytest
from django.urls import reverse
from django.utils import timezone

from apps.archive import jobs, services
from apps.archive.models import Job, JobKind, ShareLink
from apps.campaigns.models import Campaign
from apps.common.background import Lane, run_sweeps
from apps.home import deleting
from apps.posts.models import Post
from apps.scenes.services.fights import end_fight
from apps.transfer import erasing
from tests.operations.services.processes import wait_for


def test_a_running_job_keeps_its_lease_and_tells_its_progress(transactional_db, monkeypatch):
    monkeypatch.setattr(jobs, "SECONDS_BETWEEN_RENEWALS", 0.05)
    job = Job.objects.create(kind=JobKind.IMPORT, due_at=timezone.now())
    with jobs.held(job):
        job.percent = 40
        wait_for(Job.objects.filter(percent=40).exists, "a renewal")
    assert Job.objects.get().due_at > job.due_at


def test_an_attempt_that_was_taken_over_writes_nothing(db):
    first = Job.objects.create(kind=JobKind.IMPORT, due_at=timezone.now())
    jobs.count_attempt(first)
    jobs.count_attempt(Job.objects.get())

    with pytest.raises(jobs.TakenOverError):
        jobs.note(first, due_at=None)
    assert Job.objects.get().is_running


def test_a_large_campaign_is_closed_at_once_and_erased_later(duel, client, client_of, monkeypatch):
    monkeypatch.setattr(deleting, "POSTS_DELETED_AT_ONCE", 0)
    monkeypatch.setattr(erasing, "POSTS_IN_A_BATCH", 1)
    monkeypatch.setattr(erasing, "ROUNDS_IN_A_BATCH", 1)
    for _round in range(2):
        duel.post(duel.ada, duel.bolt_at(duel.bo))
        duel.publish()
    end_fight(duel.scene, duel.master)
    services.share(duel.scene, opens_secrets=False)
    Campaign.objects.update(is_public=True)
    player, link = client_of(duel.bo.controller), ShareLink.objects.get().get_absolute_url()
    scene_url = duel.scene.get_absolute_url()

    deleting.delete_campaign(duel.campaign)

    assert Post.objects.exists()
    assert (player.get(scene_url).status_code, client.get(link).status_code) == (404, 404)
    assert duel.campaign.name not in player.get(reverse("home")).text
    run_sweeps(Lane.JOBS)
    assert (Campaign.objects.count(), Post.objects.count(), Job.objects.count()) == (0, 0, 0)
