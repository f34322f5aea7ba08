"""A long fight's file is made in the background, and kept for whoever would get the same one."""

import time
from hashlib import sha256

from django.db import transaction
from django.utils import timezone, translation

from apps.archive import jobs
from apps.archive.downloads import FORMATS
from apps.archive.models import Job, JobKind, Order, ShareLink
from apps.archive.tale import whole_tale
from apps.archive.viewers import OpenViewer, link_holder, plain_reader
from apps.campaigns.services import lock_campaign
from apps.common import lengths
from apps.common.background import Lane, nudge
from apps.common.snapshots import outside_snapshot, snapshot
from apps.posts.polling import stamp_for
from apps.rolls.sight import see_waiting_rolls
from apps.scenes.models import Scene
from apps.scenes.viewer import Viewer

POSTS_WITHOUT_WAITING = 150
SECONDS_TO_BEGIN = 2
SECONDS_BETWEEN_LOOKS = 0.25


def is_long(scene: Scene) -> bool:
    return scene.posts.count() > POSTS_WITHOUT_WAITING


def write_file(viewer: Viewer, format_key: str, job: Job | None = None) -> bytes:
    def progress(share: float) -> None:
        if job:
            # Laying the tale out is the other half.
            job.percent = int(50 * share)

    with translation.override(viewer.scene.campaign.language):
        content = FORMATS[format_key].write(whole_tale(viewer, progress))
    return content.encode() if isinstance(content, str) else content


def order_file(viewer: Viewer, format_key: str, user_id: int | None) -> Job:
    """The job that makes this file, or has made it. A failed one is given out once."""
    order = Order(
        scene=viewer.scene.key,
        format=format_key,
        member=viewer.member.key,
        is_by_link=bool(viewer.share_token),
    )
    fingerprint = _fingerprint(viewer, order)
    same = Job.objects.filter(kind=JobKind.DOWNLOAD, fingerprint=fingerprint)
    if job := same.filter(error="").first():
        return job
    campaign = viewer.scene.campaign
    with outside_snapshot(), transaction.atomic():
        lock_campaign(campaign.pk)
        if job := same.first():
            same.exclude(error="").delete()
            return job
        # Visitors have no account to count by, and so share their campaign's allowance.
        own = {"user_id": user_id} if user_id else {"user": None, "campaign": campaign}
        jobs.check_room(JobKind.DOWNLOAD, **own)
        nudge(Lane.DOWNLOADS)
        return Job.objects.create(
            kind=JobKind.DOWNLOAD,
            user_id=user_id,
            campaign=campaign,
            fingerprint=fingerprint,
            order=order.model_dump(),
            language=translation.get_language() or "en",
            due_at=timezone.now(),
        )


def made_file(job: Job) -> bytes | None:
    """Wait for it. None if it failed or went out of date, or if nothing is making downloads."""
    begun = Job.objects.filter(kind=JobKind.DOWNLOAD, attempts__gt=0)
    patient_until = time.monotonic() + SECONDS_TO_BEGIN
    with outside_snapshot():
        while (now := Job.objects.filter(pk=job.pk).first()) and now.is_running:
            if begun.filter(due_at__gt=timezone.now()).exists():
                patient_until = time.monotonic() + SECONDS_TO_BEGIN
            elif time.monotonic() >= patient_until:
                Job.objects.filter(pk=job.pk, attempts=0).delete()
                return None
            time.sleep(SECONDS_BETWEEN_LOOKS)
    return now.path.read_bytes() if now and now.has_succeeded else None


def run_download(job: Job) -> None:
    jobs.run_claimed(job, _make)


def _make(job: Job) -> None:
    order = job.ordered
    with snapshot():
        viewer = _viewer_for(order)
        # Its reader will ask by the new fingerprint, and must not get this one by the old.
        is_wanted = viewer is not None and _fingerprint(viewer, order) == job.fingerprint
        if viewer and is_wanted:
            with lengths.override(feet=viewer.scene.campaign.in_feet):
                jobs.writable_path(job).write_bytes(write_file(viewer, order.format, job))
    if is_wanted:
        jobs.note(job, percent=100, due_at=None)
    else:
        job.delete()


def _viewer_for(order: Order) -> Viewer | None:
    if order.is_by_link:
        link = ShareLink.objects.filter(scene__key=order.scene).first()
        return link_holder(link) if link else None
    if (scene := Scene.objects.filter(key=order.scene).first()) is None:
        return None
    member = scene.campaign.members.filter(key=order.member).first()
    return Viewer(member, scene) if member else plain_reader(scene)


def _fingerprint(viewer: Viewer, order: Order) -> str:
    """It changes with whatever this viewer may know, and with nothing else."""
    scene, campaign = viewer.scene, viewer.scene.campaign
    stamp = stamp_for(viewer, scene.posts.filter(round=scene.current_round))
    # These are in the file, and leave the stamp alone.
    rolls = [roll.number for roll in see_waiting_rolls(viewer)]
    wording = campaign.name, campaign.language, campaign.in_feet
    layout = campaign.copy_heading, campaign.copy_status_line
    rights = viewer.member.role, viewer.share_token, isinstance(viewer, OpenViewer)
    return sha256(repr((order, stamp, rolls, wording, layout, rights)).encode()).hexdigest()
