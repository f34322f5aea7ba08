"""Roundkeeper as a worker of `roundkeeper serve` has it."""

import os
from pathlib import Path

import django
from django.core.management import call_command

from apps.operations.server.thread_state import keep_state_by_thread
from apps.operations.server.tuning import settle_in


def variables_for(directory: Path, database_url: str) -> dict[str, str]:
    return {
        **os.environ,
        "DJANGO_SETTINGS_MODULE": "config.settings",
        "ROUNDKEEPER_DATA": str(directory),
        "DATABASE_URL": database_url,
        "ALLOWED_HOSTS": "testserver",
        # Still counted, but one player sends hundreds of posts.
        "RATE_LIMITS": "post=100000/m,check=100000/m,change=100000/m",
    }


def start(directory: Path, database_url: str) -> None:
    os.environ.update(variables_for(directory, database_url))
    keep_state_by_thread()
    django.setup()
    settle_in()


def set_up() -> None:
    call_command("migrate", verbosity=0)
    call_command("collectstatic", interactive=False, verbosity=0)
