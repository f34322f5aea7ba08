"""Holding a job while it runs, so that it is run once, and soon again if its process is killed."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

from django.db import connection
from django.utils import timezone
from django.utils.translation import gettext as _

from apps.archive.models import Job
from apps.common.background import survived
from apps.common.errors import RefusedError

LEASE = timedelta(seconds=10)
SECONDS_BETWEEN_RENEWALS = 2
MOST_ATTEMPTS = 3


class TakenOverError(Exception):
    """The lease ran out while this process stood still, and another has begun the job afresh."""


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


def _renew(job: Job, is_over: threading.Event) -> None:
    while not is_over.wait(SECONDS_BETWEEN_RENEWALS):
        with survived(f"renewing {job}"):
            running = Job.objects.filter(pk=job.pk, attempts=job.attempts).exclude(due_at=None)
            running.update(due_at=timezone.now() + LEASE, percent=job.percent)
    connection.close()
