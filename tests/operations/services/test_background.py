"""Deadlines and notices, with a broker and without, and when its parts fail."""

import signal
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from apps.notifications.models import Notice
from apps.scenes.models import Result, Round
from tests.fights import make_duel
from tests.operations.services.clients import Visitor
from tests.operations.services.processes import wait_for

pytestmark = pytest.mark.services


def bring_deadlines_near():
    now = timezone.now()
    Round.objects.update(opened_at=now - timedelta(hours=23), deadline=now + timedelta(hours=1))


def all_sent(mock, letters):
    wait_for(lambda: len(mock.letters) >= letters, f"{letters} letters")
    wait_for(lambda: not Notice.objects.exclude(due_at=None).exists(), "an empty outbox")
    return sorted(letter["To"] for letter in mock.letters)


def addresses(*members):
    return sorted(f"{member.user.username}@example.org" for member in members)


def test_serve_alone_reminds_and_closes_and_stops_cleanly(install, mail):
    duel = make_duel(deadline_hours=24, deadline_policy="close")
    duel.post(duel.ada)
    mock, server = mail(), install.serve()
    bring_deadlines_near()
    assert all_sent(mock, 1) == addresses(duel.bo.controller)

    Round.objects.update(deadline=timezone.now())
    assert all_sent(mock, 2) == addresses(duel.bo.controller, duel.master)
    assert (duel.round.state, Result.objects.count()) == ("closed", 0)

    server.terminate()
    status, log = server.outcome()
    assert (status, "Traceback" in log) == (0, False)


def test_two_schedulers_and_two_workers_send_one_reminder(install, redis, mail, tmp_path):
    duels = [make_duel(deadline_hours=24) for _ in range(6)]
    mock = mail()
    pulses = [tmp_path / name for name in ("beat-1", "beat-2", "worker-1", "worker-2")]
    for pulse in pulses:
        install.start(pulse.name.partition("-")[0], "--pulse", pulse)
    wait_for(lambda: all(pulse.exists() for pulse in pulses), "all four to be at work")

    bring_deadlines_near()
    players = [fighter.controller for duel in duels for fighter in (duel.ada, duel.bo)]
    assert all_sent(mock, 12) == addresses(*players)
    assert Notice.objects.filter(kind="reminder").count() == 12


def test_play_goes_on_without_redis_or_a_worker_and_no_notice_is_lost(install, redis, mail):
    duel = make_duel()
    mock, players = mail(), [duel.ada.controller, duel.bo.controller]
    server = install.serve(RATE_LIMITS="sign_in=8/365d")
    worker, _beat = install.start("worker"), install.start("beat")

    def play(number):
        ada = Visitor(server.port).sign_in(duel.ada.controller)
        master = Visitor(server.port).sign_in(duel.master)
        assert ada.post(duel, duel.ada, "Words.", round_number=number).status == 302
        assert master.close(duel, number).status == master.publish(duel, number).status == 302
        assert Result.objects.count() == number

    mock.hangs = True
    play(1)
    wait_for(lambda: mock.was_called, "the worker to be in the middle of a letter")
    worker.stop()
    mock.hangs = False
    # Its claim would take two minutes to run out.
    assert Notice.objects.filter(due_at__gt=timezone.now()).update(due_at=timezone.now())
    install.start("worker")
    assert all_sent(mock, 2) == addresses(*players)

    redis.send_signal(signal.SIGSTOP)
    play(2)
    redis.stop()
    play(3)
    attempts = [Visitor(server.port).request(reverse("account_login"), {}) for _ in range(9)]
    assert (attempts[-1].status, len(mock.letters)) == (429, 2)

    install.start_redis()
    assert all_sent(mock, 4) == addresses(*players * 2)
    assert "round 2" in mock.letters[-1].get_content()
    assert "round 3" in mock.letters[-1].get_content()
