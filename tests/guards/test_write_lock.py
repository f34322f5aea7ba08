"""Slow work never happens in a transaction, which on SQLite holds up everyone who writes."""

from contextlib import contextmanager
from unittest import mock

from django.core.files.uploadedfile import InMemoryUploadedFile
from django.db import connection

from apps.engine import api
from apps.resolution.manuscripts import manuscript_of
from apps.resolution.services.publishing import correct
from tests.guards.visiting import undone
from tests.transfer.sending import as_upload, packed


@contextmanager
def calls_of(owner, name):
    """For each call, whether a transaction was open, beyond those that the test itself is in."""
    outside, original, were_locked = len(connection.atomic_blocks), getattr(owner, name), []

    def note(*arguments, **options):
        were_locked.append(len(connection.atomic_blocks) > outside)
        return original(*arguments, **options)

    with mock.patch.object(owner, name, note):
        yield were_locked


def plays():
    """Every round that is played ends by this, under whatever name `play` was imported."""
    return calls_of(api, "step_outcomes")


def test_no_form_plays_a_round_inside_the_lock(samples, visitors):
    by_form = {}
    for sample in samples:
        with undone(), plays() as were_locked:
            sample.send(visitors)
        by_form.setdefault(sample.name, set()).update(were_locked)

    assert by_form["desk_publish"] == {False}
    assert [name for name, were_locked in by_form.items() if any(were_locked)] == []


def test_a_correction_plays_both_its_rounds_outside_the_lock(world):
    round_ = world.fight.scene.rounds.get(number=2)
    versions = {"version": round_.version, "manuscript_version": manuscript_of(round_).version}

    with plays() as were_locked:
        correct(round_, world.fight.master, "Another slip.", **versions)

    assert were_locked == [False, False]


def test_an_import_is_copied_and_played_outside_the_lock(world, visitors, addresses):
    form = {"file": as_upload(packed(world.foreign.campaign))}

    with calls_of(InMemoryUploadedFile, "chunks") as copies, plays() as rehearsals:
        answer = visitors.post("master", addresses["campaign_import"].url(), form)

    assert answer.status == 302
    assert set(copies) == set(rehearsals) == {False}
