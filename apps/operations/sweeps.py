from django.contrib.sessions.backends.db import SessionStore
from django.core.cache import cache

from apps.common.background import Lane, sweep

DAY_SECONDS = 86_400


@sweep(Lane.JOBS)
def forget_expired_sessions() -> None:
    if cache.add("sessions-cleared", True, DAY_SECONDS):
        SessionStore.clear_expired()
