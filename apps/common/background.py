"""Background work. The database says what is due, and a queue only says when to look.

An app registers its sweeps in its `sweeps` module:

    @sweep(Lane.JOBS)
    def run_exports() -> None:
        for job in claimed(Job.objects.all(), lease=LEASE):
            with survived(f"export {job.pk}"):
                ...

A sweep must be safe to run at any time, in two processes at once, and again after being killed.
`apps.operations.lanes` runs the sweeps: every few seconds, and after a `nudge`.
"""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from enum import StrEnum
from typing import TypeVar

from django.db import transaction
from django.db.models import Model, QuerySet
from django.utils import timezone
from django.utils.module_loading import autodiscover_modules

logger = logging.getLogger(__name__)

Sweep = Callable[[], None]
Row = TypeVar("Row", bound=Model)


class Lane(StrEnum):
    """Sweeps of one lane run in turn, and never wait for another lane."""

    CLOCK = "clock"  # quick, and only in the database
    MAIL = "mail"
    CHATS = "chats"
    DOWNLOADS = "downloads"  # seconds, with someone waiting
    JOBS = "jobs"  # may take minutes


_sweeps: dict[Lane, list[Sweep]] = {lane: [] for lane in Lane}
nudges = {lane: threading.Event() for lane in Lane}


def sweep(lane: Lane) -> Callable[[Sweep], Sweep]:
    def register(function: Sweep) -> Sweep:
        _sweeps[lane].append(function)
        return function

    return register


def nudge(lane: Lane) -> None:
    """Have the lane swept soon after this transaction commits. It never waits or fails."""
    transaction.on_commit(nudges[lane].set)


def run_sweeps(*lanes: Lane) -> None:
    """Sweep these lanes, or all, here and now. Not for use in a request."""
    autodiscover_modules("sweeps")
    for lane in lanes or Lane:
        for function in _sweeps[lane]:
            with survived(function.__name__):
                function()


@contextmanager
def survived(what: str) -> Iterator[None]:
    """Log a failure and go on, so that one bad row doesn't hold up the others."""
    try:
        yield
    except Exception:
        logger.exception("Background work failed: %s", what)


def claimed(rows: QuerySet[Row], *, lease: timedelta) -> Iterator[Row]:
    """The rows whose `due_at` has come, each given to one sweeper only.

    Claiming puts `due_at` off by the lease, so a row whose sweeper was killed comes due again.
    Whoever finishes a row empties its `due_at`; whoever needs longer puts it off further.
    """
    due = rows.filter(due_at__lte=timezone.now()).order_by("due_at", "pk")
    for pk in list(due.values_list("pk", flat=True)):
        now = timezone.now()
        # Without the joins that `rows` may have, this is one atomic test-and-set.
        unclaimed = rows.model._default_manager.filter(pk=pk, due_at__lte=now)
        if unclaimed.update(due_at=now + lease):
            yield from rows.filter(pk=pk)
