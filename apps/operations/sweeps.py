from importlib import import_module

from django.conf import settings
from django.core.cache import cache

from apps.common.background import Lane, sweep

DAY_SECONDS = 86_400


@sweep(Lane.JOBS)
def forget_expired_sessions() -> None:
    if cache.add("sessions-cleared", True, DAY_SECONDS):
        import_module(settings.SESSION_ENGINE).SessionStore.clear_expired()
