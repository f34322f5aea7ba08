import pytest

from tests.fights import make_duel


@pytest.fixture
def duel(db):
    return make_duel()


@pytest.fixture
def ada(duel, client_of):
    return client_of(duel.ada.controller)


@pytest.fixture
def master(duel, client_of):
    return client_of(duel.master)
