"""What an import's master finds afterwards."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from apps.accounts.models import User
from apps.common.background import Lane, run_sweeps
from apps.scenes.models import Round
from apps.transfer import jobs
from tests.factories import MasterFactory
from tests.fights import make_duel
from tests.transfer.sending import packed, send


@pytest.mark.parametrize("hours_left", [-1, 1])
def test_a_deadline_that_has_passed_arrives_paused(db, client_of, hours_left):
    duel = make_duel(deadline_hours=4, deadline_policy="close")
    deadline = timezone.now() + timedelta(hours=hours_left)
    Round.objects.update(deadline=deadline)
    send(client_of(duel.master), packed(duel.campaign))
    run_sweeps(Lane.CLOCK)

    arrived = Round.objects.exclude(scene=duel.scene).get()
    clock = (None, timedelta(hours=4)) if hours_left < 0 else (deadline, None)
    assert arrived.is_open
    assert (arrived.deadline, arrived.paused_with) == clock


def test_each_running_fight_calls_the_new_master(duel, client_of):
    master = MasterFactory()
    send(client_of(master), packed(duel.campaign))

    [notice] = master.user.notices.all()
    assert notice.member.campaign.scenes.get().is_fight


def test_an_import_that_fails_in_the_background_tells_its_user(
    duel, client_of, monkeypatch, settings, mailoutbox
):
    settings.MAIL_IS_SET_UP = True
    User.objects.update(email="master@example.org", wants_email=True)
    monkeypatch.setattr(jobs, "BYTES_WITHOUT_WAITING", 0)
    client = client_of(duel.master)
    progress = send(client, b"{}").url
    run_sweeps(Lane.JOBS, Lane.MAIL)

    assert "(1 unread)" in client.get(reverse("home")).text
    assert f'href="{progress}"' in client.get(reverse("notices")).text
    [letter] = mailoutbox
    assert letter.subject == "Your campaign couldn’t be imported"
    assert progress in letter.body
