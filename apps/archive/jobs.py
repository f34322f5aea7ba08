"""Running a job once, and soon again if its process is killed."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

from django.db import connection
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from apps.archive.models import Job, JobKind
from apps.common.background import survived
from apps.common.errors import RefusedError
from apps.common.limits import MEGABYTE

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=10)
SECONDS_BETWEEN_RENEWALS = 2
MOST_ATTEMPTS = 3
MOST_UNDER_WAY = 2
MOST_MEGABYTES_KEPT = 1000

Work = Callable[[Job], None]


class TakenOverError(Exception):
    """The lease ran out while this process stood still, and another has begun the job afresh."""


def check_room(kind: JobKind, **owner: object) -> None:
    """For one more file of this kind. `owner` picks out the jobs that share an allowance."""
    # One without a campaign has been replaced or orphaned, and is about to be cleaned up.
    own = Job.objects.filter(kind=kind, **owner).exclude(campaign=None)
    if sum(job.is_running for job in own) >= MOST_UNDER_WAY:
        raise RefusedError(_("Two files are being made already. Try again when they are done."))
    if sum(job.size for job in own) >= MOST_MEGABYTES_KEPT * MEGABYTE:
        message = _(
            "The files made for you fill the %(size)d MB that the server keeps. Try again later: "
            "a fight’s file is kept for an hour, and a campaign’s export for a day."
        )
        raise RefusedError(message % {"size": MOST_MEGABYTES_KEPT})


def run_claimed(job: Job, work: Work, *, undo: Work | None = None) -> None:
    """Whatever happens, the job ends with a file or a message. `undo` follows a failure."""
    with translation.override(job.language), held(job):
        try:
            count_attempt(job)
            work(job)
        except TakenOverError:
            return
        except RefusedError as refusal:
            _fail(job, str(refusal), undo)
        except Exception:
            fail_unexpectedly(job, undo)


def fail_unexpectedly(job: Job, undo: Work | None = None) -> None:
    logger.exception("The job failed: %s", job)
    _fail(job, _("Something went wrong on the server, and nothing was changed. Try again."), undo)


@contextmanager
def held(job: Job) -> Iterator[None]:
    """Meanwhile the lease is renewed, and whatever `job.percent` is set to is stored with it."""
    is_over = threading.Event()
    # No sweep can see a job whose transaction is still open.
    if not connection.in_atomic_block:
        threading.Thread(target=_renew, args=[job, is_over], daemon=True).start()
    try:
        yield
    finally:
        is_over.set()


def count_attempt(job: Job) -> None:
    if job.attempts >= MOST_ATTEMPTS:
        raise RefusedError(_("The server stopped each time it tried this. Tell its operator."))
    note(job, attempts=job.attempts + 1)


def note(job: Job, **fields: object) -> None:
    """Only the latest attempt may write."""
    if not Job.objects.filter(pk=job.pk, attempts=job.attempts).update(**fields):
        raise TakenOverError
    for name, value in fields.items():
        setattr(job, name, value)


def writable_path(job: Job) -> Path:
    job.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return job.path


def _fail(job: Job, message: str, undo: Work | None) -> None:
    attempt = job.attempts
    job.refresh_from_db()
    if job.is_running and job.attempts == attempt:
        if undo:
            undo(job)
        note(job, error=message, due_at=None)
        job.path.unlink(missing_ok=True)


def _renew(job: Job, is_over: threading.Event) -> None:
    while not is_over.wait(SECONDS_BETWEEN_RENEWALS):
        with survived(f"renewing {job}"):
            running = Job.objects.filter(pk=job.pk, attempts=job.attempts).exclude(due_at=None)
            running.update(due_at=timezone.now() + LEASE, percent=job.percent)
    connection.close()
