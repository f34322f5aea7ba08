"""Exports and imports as jobs. A small one is run at once, and a large one by a sweep."""

from datetime import timedelta
from pathlib import Path

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from apps.accounts.models import User
from apps.archive.jobs import (
    LEASE,
    check_room,
    fail_unexpectedly,
    held,
    note,
    run_claimed,
    writable_path,
)
from apps.archive.models import Job, JobKind, jobs_directory
from apps.campaigns.models import Campaign
from apps.campaigns.services import check_room_for_campaign, lock_campaign
from apps.common.background import Lane, nudge
from apps.common.errors import RefusedError
from apps.common.keys import new_key
from apps.notifications.models import NoticeKind
from apps.notifications.services import notify_user
from apps.posts.models import Post
from apps.scenes.membership import follow_member
from apps.transfer.erasing import erase
from apps.transfer.exporting import Progress, write_campaign
from apps.transfer.files import CAMPAIGN_FILE
from apps.transfer.freshness import fingerprint
from apps.transfer.importing import Importer, found_campaign
from apps.transfer.references import check_campaign
from apps.transfer.rehearsal import rehearse
from apps.transfer.unpacking import check_limits, opened, unpacked_size

KEPT_FOR = timedelta(days=1)
DOWNLOADS_KEPT_FOR = timedelta(hours=1)
POSTS_WITHOUT_WAITING = 500
BYTES_WITHOUT_WAITING = 500_000


def start_export(campaign: Campaign, user: User) -> None:
    """A campaign has one export at a time: a new one replaces the last."""
    is_small = Post.objects.filter(scene__campaign=campaign).count() <= POSTS_WITHOUT_WAITING
    with transaction.atomic():
        lock_campaign(campaign.pk)
        earlier = Job.objects.filter(kind=JobKind.EXPORT, campaign=campaign)
        if earlier.exclude(due_at=None).exists():
            return
        earlier.update(campaign=None)
        check_room(JobKind.EXPORT, user=user)
        job = _held_job(new_key(), JobKind.EXPORT, user, campaign)
    _begin(job, at_once=is_small)


def start_import(upload: UploadedFile, user: User, *, key: str) -> Job:
    """One key makes one campaign."""
    CAMPAIGN_FILE.check_size(upload.size or 0)
    with transaction.atomic():
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        own = Job.objects.filter(kind=JobKind.IMPORT, user=user)
        if repeat := own.filter(key=key, error="").first():
            return repeat
        if own.exclude(due_at=None).exists():
            raise RefusedError(_("Your last import is still running. Try again when it is done."))
        check_room_for_campaign(user)
        is_taken = Job.objects.filter(key=key).exists()
        job = _held_job(new_key() if is_taken else key, JobKind.IMPORT, user)
    try:
        with held(job), writable_path(job).open("wb") as kept:
            kept.writelines(upload.chunks())
    except OSError:
        fail_unexpectedly(job)
    else:
        _begin(job, at_once=unpacked_size(job.path) <= BYTES_WITHOUT_WAITING)
    return job


def import_file(path: Path, user: User) -> Campaign:
    """An operator's import: here and now, and with no limit of size."""
    # If this process is killed, a sweep finds the job and takes back what was written.
    job = _held_job(new_key(), JobKind.IMPORT, user)
    try:
        with held(job):
            return _import(job, user, path, is_bounded=False)
    except Exception:
        _discard_unfinished(job)
        job.delete()
        raise


def run(job: Job) -> None:
    run_claimed(job, _attempt, undo=_discard_unfinished)


def run_unattended(job: Job) -> None:
    """Its user may have left the page long ago, and so gets a notice if it fails."""
    run(job)
    if not (job.error and job.user):
        return
    if job.kind == JobKind.IMPORT:
        path = reverse("campaign_import_progress", args=[job.key])
        notify_user(job.user, NoticeKind.IMPORT_FAILED, cause=job.key, path=path)
    elif job.campaign:
        path = reverse("campaign_export", args=[job.campaign.key])
        notify_user(job.user, NoticeKind.EXPORT_FAILED, cause=job.key, path=path)


def clean_up() -> None:
    over = Job.objects.filter(due_at=None)
    old = over.filter(created_at__lt=timezone.now() - KEPT_FOR)
    old |= over.filter(kind=JobKind.DOWNLOAD, created_at__lt=timezone.now() - DOWNLOADS_KEPT_FOR)
    # Looking first, since even an idle DELETE waits for SQLite's one writer.
    if (stale := old | over.filter(campaign=None, error="")).exists():
        stale.delete()
    # Listed first, since a job's row is there before its file.
    paths = list(jobs_directory().glob("*.json"))
    wanted = set(Job.objects.values_list("key", flat=True)) if paths else set()
    for path in paths:
        if path.stem not in wanted:
            path.unlink(missing_ok=True)


def _held_job(key: str, kind: JobKind, user: User, campaign: Campaign | None = None) -> Job:
    """It starts out claimed, so that no sweep takes it before it is ready."""
    return Job.objects.create(
        key=key,
        kind=kind,
        user=user,
        campaign=campaign,
        language=translation.get_language() or "en",
        due_at=timezone.now() + LEASE,
    )


def _begin(job: Job, *, at_once: bool) -> None:
    if at_once:
        run(job)
    else:
        note(job, due_at=timezone.now())
        nudge(Lane.JOBS)


def _attempt(job: Job) -> None:
    if job.kind == JobKind.IMPORT and job.user:
        _discard_unfinished(job)
        check_limits(job.path)
        _import(job, job.user, job.path, is_bounded=True)
        job.path.unlink(missing_ok=True)
    elif job.kind == JobKind.EXPORT and job.campaign:
        note(job, fingerprint=fingerprint(job.campaign))
        with writable_path(job).open("wb") as out:
            write_campaign(job.campaign, out, _progress(job, 0, 99))
        note(job, percent=100, due_at=None)
    else:
        raise RefusedError(_("The campaign or the account no longer exists."))


def _import(job: Job, user: User, path: Path, *, is_bounded: bool) -> Campaign:
    with opened(path) as export:
        keys = check_campaign(export.campaign)
        with transaction.atomic():
            campaign = found_campaign(export.campaign)
            note(job, campaign=campaign, percent=5)
        importer = Importer(campaign, export, _progress(job, 5, 70), is_bounded=is_bounded)
        importer.write(keys)
    rehearse(campaign, _progress(job, 70, 99))
    with transaction.atomic():
        master = importer.unveil(user)
        note(job, percent=100, due_at=None)
    follow_member(master, raw=False)
    return campaign


def _discard_unfinished(job: Job) -> None:
    if job.kind == JobKind.IMPORT and job.campaign:
        erase(job.campaign)
        job.campaign = None


def _progress(job: Job, start: int, end: int) -> Progress:
    def tell(share: float) -> None:
        job.percent = start + int((end - start) * share)

    return tell
