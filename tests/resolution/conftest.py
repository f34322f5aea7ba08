from datetime import timedelta

import pytest
from django.utils import timezone

from apps.common.background import Lane, run_sweeps
from tests.factories import MasterFactory
from tests.fights import make_duel
from tests.resolution.desks import Desk


@pytest.fixture
def duel(db):
    return make_duel()


@pytest.fixture
def open_desk(client_of):
    def open_(duel, master=None, **options):
        return Desk(client_of(master or duel.master), duel, **options)

    return open_


@pytest.fixture
def shot(duel):
    """The id of Ada's bolt at Bo, which hits for 4, in a closed round."""
    step = duel.bolt_at(duel.bo)
    duel.post(duel.ada, step)
    duel.post(duel.bo)
    duel.close()
    return step["id"]


@pytest.fixture
def desk(duel, shot, open_desk):
    return open_desk(duel)


@pytest.fixture
def other_desk(duel, desk, open_desk):
    return open_desk(duel, MasterFactory(campaign=duel.campaign, name="Second master"))


@pytest.fixture
def sweep_at(monkeypatch):
    """Sweep twice, so many hours after the test began."""
    start = timezone.now() + timedelta(minutes=1)

    def sweep(hours):
        monkeypatch.setattr(timezone, "now", lambda: start + timedelta(hours=hours))
        run_sweeps(Lane.CLOCK)
        run_sweeps(Lane.CLOCK)

    return sweep
