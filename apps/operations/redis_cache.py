"""The cache in Redis. It stands apart so that an install without Redis never loads its client."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

from apps.operations.cache import LocalCache

logger = logging.getLogger(__name__)

Answer = TypeVar("Answer")

PATIENCE_SECONDS = 0.3
REST_SECONDS = 15


@dataclass
class _Stores:
    redis: RedisCache
    memory: LocalCache
    callers: ThreadPoolExecutor
    rests_until: float = 0

    def ask(self, question: Callable[[BaseCache], Answer]) -> Answer:
        if time.monotonic() >= self.rests_until:
            # In another thread, since a socket's timeout doesn't cover looking up its host.
            asked = self.callers.submit(question, self.redis)
            try:
                return asked.result(PATIENCE_SECONDS)
            except (RedisError, OSError) as error:
                asked.cancel()
                self.rests_until = time.monotonic() + REST_SECONDS
                logger.warning("Redis doesn't answer, so local memory stands in: %r", error)
        return question(self.memory)


@cache
def _stores_for(url: str) -> _Stores:
    """Django makes a cache object for each thread. All of them should learn of an outage."""
    timeouts = {"socket_timeout": PATIENCE_SECONDS, "socket_connect_timeout": PATIENCE_SECONDS}
    redis = RedisCache(url, {"OPTIONS": timeouts, "KEY_PREFIX": "roundkeeper"})
    return _Stores(redis, LocalCache(url, {}), ThreadPoolExecutor(4, "redis"))


class SharedCache(BaseCache):
    """Redis while it answers, and this process's memory while it doesn't."""

    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._ask = _stores_for(url).ask

    def get(self, key: str, default: Any = None, version: int | None = None) -> Any:
        return self._ask(lambda store: store.get(key, default, version))

    def set(
        self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> None:
        self._ask(lambda store: store.set(key, value, timeout, version))

    def add(
        self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> bool:
        return self._ask(lambda store: store.add(key, value, timeout, version))

    def incr(self, key: str, delta: int = 1, version: int | None = None) -> int:
        return self._ask(lambda store: store.incr(key, delta, version))

    def touch(self, key: str, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return self._ask(lambda store: store.touch(key, timeout, version))

    def delete(self, key: str, version: int | None = None) -> bool:
        return self._ask(lambda store: store.delete(key, version))

    def clear(self) -> None:
        self._ask(lambda store: store.clear())
