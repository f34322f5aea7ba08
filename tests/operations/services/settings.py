"""The settings of the real processes that tests start."""

import os
import time

from django.db.backends.signals import connection_created

from config.settings import *  # noqa: F403

CHAT_HOSTS = {}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


def _stall(execute, sql, *details):
    """Hang just after writing to a table, so that a test can kill the process right there."""
    answer = execute(sql, *details)
    if sql.startswith("INSERT") and os.environ["STALL_AT"] in sql:
        print("stalled", flush=True)
        time.sleep(60)
    return answer


def _add_stall(connection, **details):
    connection.execute_wrappers.append(_stall)


if "STALL_AT" in os.environ:
    connection_created.connect(_add_stall)
