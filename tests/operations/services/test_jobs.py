"""Large exports and imports, done by a real worker."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from apps.archive.models import Job
from apps.common.keys import new_key
from apps.posts.models import Post
from apps.transfer import jobs
from tests.fights import make_duel
from tests.operations.services.processes import wait_for

pytestmark = pytest.mark.services


def finished(job):
    wait_for(lambda: Job.objects.filter(pk=job.pk, due_at=None).exists(), "the job's end")
    job.refresh_from_db()
    assert job.error == ""
    return job


def test_a_worker_exports_and_imports_a_campaign(install, redis, data_dir, settings, monkeypatch):
    settings.MEDIA_ROOT = data_dir / "files"
    monkeypatch.setattr(jobs, "POSTS_WITHOUT_WAITING", 0)
    monkeypatch.setattr(jobs, "BYTES_WITHOUT_WAITING", 0)
    duel = make_duel()
    duel.post(duel.ada, duel.bolt_at(duel.bo), prose="Worth keeping.")
    duel.publish()

    jobs.start_export(duel.campaign, duel.master.user)
    export = Job.objects.get()
    assert not export.path.exists()
    install.start("worker")
    install.start("beat")
    upload = SimpleUploadedFile("campaign.json", finished(export).path.read_bytes())
    imported = finished(jobs.start_import(upload, duel.master.user, key=new_key())).campaign

    assert imported != duel.campaign
    assert Post.objects.get(scene__campaign=imported).prose == "Worth keeping."
