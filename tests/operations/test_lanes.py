import threading
from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from apps.common import background
from apps.common.background import Lane, claimed, nudge, nudges, run_sweeps, sweep
from apps.notifications.models import Channel
from apps.operations.lanes import attending, sweep_lane
from tests.notifications.chat_mock import ChannelFactory


@pytest.fixture
def no_sweeps(transactional_db, monkeypatch):
    run_sweeps(Lane.CLOCK)  # The apps' own sweeps register first, where they belong.
    monkeypatch.setattr(background, "_sweeps", {lane: [] for lane in Lane})


def test_a_long_job_holds_up_no_other_lane(no_sweeps):
    exporting, may_finish, swept = threading.Event(), threading.Event(), threading.Semaphore(0)
    sweep(Lane.JOBS)(lambda: (exporting.set(), may_finish.wait(20)))
    sweep(Lane.CLOCK)(lambda: 1 / 0)
    sweep(Lane.CLOCK)(lambda: swept.release())
    with attending(sweep_lane):
        assert exporting.wait(10)
        assert swept.acquire(timeout=10)
        nudge(Lane.CLOCK)
        assert swept.acquire(timeout=10)
        may_finish.set()


def test_a_nudge_waits_for_the_commit(transactional_db):
    nudges[Lane.MAIL].clear()
    with transaction.atomic():
        nudge(Lane.MAIL)
        assert not nudges[Lane.MAIL].is_set()
    assert nudges[Lane.MAIL].is_set()


def test_a_row_goes_to_one_sweeper_until_its_lease_ends(db, monkeypatch):
    first, second = ChannelFactory.create_batch(2)
    lease = timedelta(minutes=2)
    slow = claimed(Channel.objects.all(), lease=lease)
    assert next(slow) == first
    assert list(claimed(Channel.objects.all(), lease=lease)) == [second]
    assert list(slow) == []

    later = timezone.now() + lease
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert list(claimed(Channel.objects.all(), lease=lease)) == [first, second]
