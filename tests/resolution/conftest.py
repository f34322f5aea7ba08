import pytest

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
