"""A master moves and pauses a deadline."""

from datetime import UTC, datetime, timedelta

import pytest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from tests.fights import make_duel

# Rome's clocks go forward on the 28th, at 02:00.
NOW = datetime(2027, 3, 26, 20, tzinfo=UTC)
DEADLINE = NOW + timedelta(hours=24)


@pytest.fixture
def duel(db, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: NOW)
    duel = make_duel(deadline_hours=24)
    duel.master.user.time_zone = "Europe/Rome"
    duel.master.user.save()
    return duel


@pytest.fixture
def open_form(duel, client_of):
    """Load the page, and give a function that presses its buttons."""
    client, url = client_of(duel.master), reverse("deadline", args=[duel.scene_key])

    def load():
        seen = client.get(url).context["seen"]
        return lambda action, **fields: client.post(url, {"seen": seen, "action": action, **fields})

    return load


def test_a_double_click_extends_once(duel, open_form):
    press = open_form()
    assert [press("hour").status_code, press("hour").status_code] == [302, 302]
    assert duel.round.deadline == DEADLINE + timedelta(hours=1)
    open_form()("hour")
    assert duel.round.deadline == DEADLINE + timedelta(hours=2)


def test_a_passed_deadline_is_extended_from_now_and_once(duel, open_form, monkeypatch):
    late = DEADLINE + timedelta(hours=5)
    press = open_form()
    for click in (late, late + timedelta(seconds=1)):
        monkeypatch.setattr(timezone, "now", lambda click=click: click)
        assert press("hour").status_code == 302
    assert duel.round.deadline == late + timedelta(hours=1)


def test_one_more_day_keeps_the_hour_across_daylight_saving(duel, open_form):
    open_form()("day")
    assert duel.round.deadline == DEADLINE + timedelta(hours=23)


@pytest.mark.parametrize(
    ("typed", "stored"),
    [("2027-03-27T09:00", "2027-03-27T08:00Z"), ("2027-03-28T09:00", "2027-03-28T07:00Z")],
)
def test_a_typed_time_is_in_the_masters_zone(duel, open_form, typed, stored):
    open_form()("move", when=typed)
    assert duel.round.deadline == datetime.fromisoformat(stored)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("2027-03-28T02:30", "The clocks change"),
        ("2027-10-31T02:30", "The clocks change"),
        ("2027-03-01T10:00", "in the future"),
        ("9999-12-31T23:59", "within a year"),
        ("0001-01-01T00:00", "in the future"),
        ("NaN", "valid date"),
        ("", "required"),
    ],
)
def test_a_bad_time_is_explained_and_kept(duel, open_form, typed, reason):
    page = open_form()("move", when=typed).text
    assert reason in page
    assert typed in page
    assert duel.round.deadline == DEADLINE


def test_a_pause_keeps_the_time_that_was_left(duel, open_form, monkeypatch):
    open_form()("pause")
    assert (duel.round.deadline, duel.round.paused_with) == (None, timedelta(hours=24))
    monkeypatch.setattr(timezone, "now", lambda: NOW + timedelta(days=5))
    open_form()("hour")
    open_form()("resume")
    assert (duel.round.deadline, duel.round.paused_with) == (NOW + timedelta(hours=145), None)


def test_a_stale_page_changes_nothing(duel, open_form):
    stale = open_form()
    open_form()("remove")
    assert "was changed after you opened" in stale("day").text
    duel.publish()
    assert "has been published" in stale("day").text
    assert "out of date" in stale("day", seen="x").text
    assert duel.round.deadline == DEADLINE


def test_a_player_has_no_controls(duel, client_of):
    url = reverse("deadline", args=[duel.scene_key])
    player = client_of(duel.ada.controller)
    assert [player.get(url).status_code, player.post(url).status_code] == [404, 404]


def test_the_line_is_in_the_readers_zone_and_costs_no_query(duel, django_assert_num_queries):
    context = {"viewer": duel.viewer(duel.ada.controller), "round": duel.round}
    with timezone.override("Europe/Moscow"), django_assert_num_queries(0):
        line = render_to_string("resolution/deadline.html", context)
    assert "27 March 2027, 23:00" in line
    assert "href" not in line
