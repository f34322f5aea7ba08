"""The processes share the tests' own throwaway database, which is PostgreSQL or SQLite."""

import os
import shutil

import pytest
from django.db import connection

from apps.accounts.models import User
from tests.databases import url_of
from tests.operations.services.mail_mock import MailMock
from tests.operations.services.processes import Install


def require(program):
    if not shutil.which(program):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"{program} is not installed: put it on PATH")


@pytest.fixture(scope="session")
def data_dir(tmp_path_factory):
    """One for all, so that the static files are compressed once."""
    return tmp_path_factory.mktemp("data")


@pytest.fixture
def install(transactional_db, tmp_path, data_dir):
    shutil.rmtree(data_dir / "cache", ignore_errors=True)
    with Install(
        tmp_path,
        DJANGO_SETTINGS_MODULE="tests.operations.services.settings",
        ROUNDKEEPER_DATA=str(data_dir),
        DATABASE_URL=url_of(connection.settings_dict["NAME"]),
        SWEEP_SECONDS="1",
        # Without cached bytecode, each start takes three times as long.
        PYTHONDONTWRITEBYTECODE="",
    ) as install:
        yield install


@pytest.fixture
def redis(install):
    require("redis-server")
    return install.start_redis()


@pytest.fixture
def mail(install):
    """Call it once the users exist: they all want e-mail, and the install sends it here."""
    with MailMock() as mock:

        def subscribe():
            for user in User.objects.all():
                user.email, user.wants_email = f"{user.username}@example.org", True
                user.save()
            return mock

        install.variables |= {"EMAIL_URL": mock.url, "BASE_URL": "http://localhost"}
        yield subscribe
        mock.shutdown()
