import pytest

from tests.rolls.table import Table


@pytest.fixture
def table(db):
    return Table()
