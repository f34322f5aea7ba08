import pytest
from django.core.cache import cache
from django.test import Client
from django.utils import translation

from apps.operations.server.tuning import settle_in
from tests.databases import new_database
from tests.fights import make_duel

__all__ = ["new_database"]


def pytest_collection_finish():
    """Or the collector would go over every loaded test and module again and again."""
    settle_in()


@pytest.fixture(autouse=True)
def _fresh_process_state():
    """Rate limits and the active language outlive a request, so they would outlive a test."""
    cache.clear()
    translation.activate("en")


@pytest.fixture
def client_of(db):
    """Make a test client that is signed in as a member."""

    def sign_in(member):
        client = Client()
        client.force_login(member.user)
        return client

    return sign_in


@pytest.fixture
def duel(db):
    return make_duel()
