import pytest

from tests.campaigns.cast import make_cast
from tests.factories import AbilityFactory, CharacterFactory


@pytest.fixture
def cast(db):
    return make_cast()


@pytest.fixture
def bolt(cast):
    return AbilityFactory(campaign=cast.campaign, name="Bolt")


@pytest.fixture
def ada(cast):
    return CharacterFactory(campaign=cast.campaign, owner=cast.player, name="Ada")
