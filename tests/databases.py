"""A second database, of the kind that the tests run on."""

import os
from urllib.parse import urlsplit

import pytest
from django.db import connection


def url_of(database_name):
    if connection.vendor == "sqlite":
        return f"sqlite:///{database_name}"
    return urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{database_name}").geturl()


@pytest.fixture
def new_database(transactional_db, tmp_path):
    if connection.vendor == "sqlite":
        yield url_of(tmp_path / "new.sqlite3")
        return
    name = f"{connection.settings_dict['NAME']}_restored"
    with connection.cursor() as cursor:
        cursor.execute(f'CREATE DATABASE "{name}"')
        yield url_of(name)
        cursor.execute(f'DROP DATABASE "{name}" WITH (FORCE)')
