import pytest

from tests.supplies.armoury import make_armoury


@pytest.fixture
def armoury(db, client_of):
    return make_armoury(client_of)
