import pytest
from django.urls import reverse

from apps.campaigns.starter import install_starter_library
from tests.campaigns.cast import make_cast
from tests.rulebook.forms import as_shown


@pytest.fixture
def cast(db):
    cast = make_cast()
    install_starter_library(cast.campaign)
    return cast


@pytest.fixture
def url(cast):
    return lambda name, *args: reverse(name, args=[cast.campaign.key, *args])


@pytest.fixture
def master(cast):
    return cast.client("master")


@pytest.fixture
def fill(master):
    """What the page at an address sends, with some fields typed over."""

    def fill_(address, **typed):
        context = master.get(address).context
        names = [name for name in ("form", "numbers") if name in context]
        return as_shown(*(context[name] for name in names), **typed)

    return fill_
