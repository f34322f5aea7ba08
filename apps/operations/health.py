"""Whether the database could take a post."""

import logging
import secrets

from django.contrib.sessions.models import Session
from django.core.cache.backends.locmem import LocMemCache
from django.db import Error
from django.utils import timezone

from apps.common.snapshots import outside_snapshot

logger = logging.getLogger(__name__)

# Anyone may ask, so a write that succeeded answers for this long.
TRUSTED_SECONDS = 5
# As much as a long post: a full disk may still have room for a few bytes.
TRIAL_BYTES = 32_000

# The shared cache may be on the very disk that is full.
_memory = LocMemCache("health", {})


def database_fault() -> str | None:
    try:
        Session.objects.exists()
    except Error:
        return "database unavailable"
    try:
        _memory.get_or_set("database-is-writable", _try_writing, TRUSTED_SECONDS)
    except Error as error:
        logger.error("The database can't be written to: %r", error)
        return "database not writable"
    return None


@outside_snapshot()
def _try_writing() -> bool:
    """A session that has expired signs nobody in, and is cleared away if it gets left behind."""
    Session.objects.create(
        session_key=secrets.token_hex(20),
        session_data=secrets.token_urlsafe(TRIAL_BYTES),
        expire_date=timezone.now(),
    ).delete()
    return True
