"""Roundkeeper with the settings that `roundkeeper serve` runs under."""

import os
from pathlib import Path

import django
from django.core.management import call_command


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
    django.setup()


def set_up() -> None:
    call_command("migrate", verbosity=0)
    call_command("collectstatic", interactive=False, verbosity=0)
