"""Reading the database as of one instant.

A page is many queries. Without a snapshot, a change that lands between two of them gives a state
that never was, such as a new fighter beside a round that doesn't yet list it as covert.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from django.db import connection

# Not `atomic`, which on SQLite takes the one write lock. These neither wait nor hold anyone up.
_BEGIN = {
    "sqlite": "BEGIN DEFERRED",
    "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
}
_READ = re.compile(r"[\s(]*(SELECT|WITH)\b", re.IGNORECASE)


class WriteInSnapshotError(RuntimeError):
    """Raised every time, where SQLite would fail only if someone else had just written."""


class _Snapshot:
    """An execute wrapper. It begins with the first query, so what reads nothing pays nothing."""

    def __init__(self) -> None:
        self._has_begun = False

    def __call__(self, execute: Callable[..., Any], sql: str, *details: Any) -> Any:
        if _current.get() is self:
            if not _READ.match(sql):
                raise WriteInSnapshotError(f"Use `outside_snapshot` for this: {sql[:80]}")
            self._begin()
        return execute(sql, *details)

    def _begin(self) -> None:
        # A transaction that is already open has to see its own changes, and relies on its locks.
        if not self._has_begun and not connection.in_atomic_block:
            with connection.wrap_database_errors:
                connection.connection.execute(_BEGIN[connection.vendor])
            self._has_begun = True

    def end(self) -> None:
        if self._has_begun:
            self._has_begun = False
            connection.commit()


_current: ContextVar[_Snapshot | None] = ContextVar("snapshot", default=None)


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query inside sees the same state, and none may write. An inner one joins the outer."""
    if _current.get():
        yield
        return
    taken = _Snapshot()
    token = _current.set(taken)
    try:
        with connection.execute_wrapper(taken):
            yield
    finally:
        _current.reset(token)
        taken.end()


@contextmanager
def outside_snapshot() -> Iterator[None]:
    """For the few writes that reading makes. What is read afterwards comes from a new snapshot."""
    if taken := _current.get():
        taken.end()
    token = _current.set(None)
    try:
        yield
    finally:
        _current.reset(token)
