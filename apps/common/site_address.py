"""The site's address, for commands that run without the server's port or its settings."""

from contextlib import suppress
from pathlib import Path

from django.conf import settings


def note_site_address() -> None:
    # A full disk must not keep the site from being read.
    with suppress(OSError):
        _note().write_text(settings.BASE_URL, encoding="utf-8")


def site_address() -> str:
    """BASE_URL if it is set, or else the address that `serve` last had."""
    if settings.BASE_URL_IS_SET or not _note().exists():
        return settings.BASE_URL
    return _note().read_text(encoding="utf-8") or settings.BASE_URL


def _note() -> Path:
    return settings.DATA_DIR / "address"
