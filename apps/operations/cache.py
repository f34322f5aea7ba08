"""The cache, which all workers share. It is a file, unless there is Redis: see `redis_cache`."""

from pathlib import Path
from typing import Any

from diskcache import DjangoCache
from django.core.cache.backends.locmem import LocMemCache


class DiskCache(DjangoCache):  # type: ignore[misc]
    def __init__(self, directory: Path, params: dict[str, Any]) -> None:
        super().__init__(str(directory), {"SHARDS": 1, "DATABASE_TIMEOUT": 1, **params})

    def close(self, **kwargs: Any) -> None:
        """It stays open between requests, since opening the file costs far more than a count."""


class LocalCache(LocMemCache):
    """With Django's usual 300 entries, a busy minute would push the rate limits' counts out."""

    def __init__(self, name: str, params: dict[str, Any]) -> None:
        super().__init__(name, {"OPTIONS": {"MAX_ENTRIES": 10_000}, **params})
