"""What happens by itself as a deadline nears and passes."""

from datetime import timedelta

import pytest
from django.utils import timezone

from apps.common.background import Lane, run_sweeps
from apps.resolution.deadlines.clock import Clock
from apps.resolution.deadlines.services import expire, set_clock
from apps.resolution.services.closing import reopen_round
from apps.scenes.models import Result, Round
from tests.fights import make_duel
from tests.resolution.deadlines import told

pytestmark = pytest.mark.django_db


def change_clock(duel, change):
    seen = Clock.of(duel.round)
    set_clock(duel.scene, change(seen), seen=seen, round_number=duel.round.number)


def test_one_reminder_goes_to_those_still_to_post(sweep_at):
    duel = make_duel(deadline_hours=48)
    duel.post(duel.ada)
    sweep_at(35)
    assert told("reminder") == []
    sweep_at(36)
    sweep_at(47)
    assert told("reminder") == [duel.bo.controller]


def test_the_away_get_no_reminder_and_the_master_gets_one_for_all_npcs(sweep_at):
    duel = make_duel(deadline_hours=4)
    duel.add_npc("Wolf", copies=2)
    duel.post(duel.ada)
    duel.bo.controller.user.away_until = timezone.localdate() + timedelta(days=2)
    duel.bo.controller.user.save()
    sweep_at(3)
    assert told("reminder") == [duel.master]


@pytest.mark.parametrize(("more_hours", "reminders"), [(1, 1), (24, 2)])
def test_only_a_much_later_deadline_brings_another_reminder(sweep_at, more_hours, reminders):
    duel = make_duel(deadline_hours=48)
    duel.post(duel.ada)
    sweep_at(36)
    change_clock(duel, lambda clock: clock.extended(timedelta(hours=more_hours)))
    sweep_at(47 + more_hours)
    assert told("reminder") == [duel.bo.controller] * reminders


def test_a_paused_deadline_does_nothing(sweep_at):
    duel = make_duel(deadline_hours=4, deadline_policy="close")
    change_clock(duel, Clock.paused)
    sweep_at(3.5)
    sweep_at(100)
    assert duel.round.is_open
    assert told("reminder") == told("deadline") == []


def test_the_master_is_told_once_for_each_deadline(sweep_at):
    duel = make_duel(deadline_hours=4)
    sweep_at(5)
    assert (told("deadline"), told("reminder"), duel.round.is_open) == ([duel.master], [], True)
    change_clock(duel, lambda clock: clock.extended(timedelta(hours=1)))
    assert told("deadline") == []
    sweep_at(7)
    assert told("deadline") == [duel.master]


def test_closing_uses_the_defaults_and_publishes_nothing(sweep_at):
    duel = make_duel(deadline_hours=4, deadline_policy="close")
    duel.bo.standing_default = {"steps": [duel.bolt_at(duel.ada)]}
    duel.bo.save()
    sweep_at(5)
    sweep_at(500)
    assert duel.round.is_closed
    assert duel.round.defaults == {duel.bo.key: duel.bo.standing_default}
    assert told("deadline") == [duel.master]
    assert not Result.objects.exists()


@pytest.mark.parametrize("closed_by_master", [True, False])
def test_a_round_reopened_past_its_deadline_stays_open(sweep_at, closed_by_master):
    duel = make_duel(deadline_hours=4, deadline_policy="close")
    Round.objects.update(deadline=timezone.now())
    if closed_by_master:
        duel.close()
    run_sweeps(Lane.CLOCK)
    reopen_round(duel.scene, duel.master, round_number=1)
    sweep_at(6)
    assert duel.round.is_open


def test_a_deadline_moved_while_the_sweep_waited_for_the_lock_is_kept():
    duel = make_duel(deadline_hours=4, deadline_policy="close")
    Round.objects.update(deadline=timezone.now())
    as_the_sweep_saw_it = duel.round.scene
    change_clock(duel, lambda clock: clock.extended(timedelta(hours=1)))
    expire(as_the_sweep_saw_it)
    assert duel.round.is_open


def test_one_failing_scene_does_not_stop_the_sweep(sweep_at, caplog):
    broken, sound = make_duel(deadline_hours=4), make_duel(deadline_hours=4)
    Round.objects.filter(pk=broken.round.pk).update(opening={})
    sweep_at(3)
    assert set(told("reminder")) == {sound.ada.controller, sound.bo.controller}
    assert broken.scene_key in caplog.text
