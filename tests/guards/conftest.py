import gc

import pytest
from django.test import override_settings
from django.utils import translation

from tests.guards.addresses import addresses_in
from tests.guards.samples import samples_in
from tests.guards.visiting import Visitors, undone
from tests.guards.world import make_world


@pytest.fixture(scope="package")
def world(django_db_setup, django_db_blocker, tmp_path_factory):
    """It is built once, in a transaction that holds each test's own."""
    settings = override_settings(
        MEDIA_ROOT=tmp_path_factory.mktemp("files"), MAIL_IS_SET_UP=True, RATE_LIMITS={}
    )
    with settings, django_db_blocker.unblock(), undone(), translation.override("en"):
        yield make_world()


@pytest.fixture(scope="package")
def visitors(world):
    return Visitors(world.cast)


@pytest.fixture(scope="package")
def addresses(world, visitors):
    return addresses_in(world, visitors)


@pytest.fixture(scope="package")
def samples(world, visitors, addresses):
    with undone():
        return samples_in(world, visitors, addresses)


@pytest.fixture(autouse=True)
def _in_the_world(world, db):
    """Each test's changes are undone. What outlives it is kept from the collector, for speed."""
    gc.freeze()
    yield
    gc.unfreeze()
