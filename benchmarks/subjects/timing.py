"""The cases that this process can be asked to time."""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db import connection

TRANSACTION_CONTROL = ("BEGIN", "SAVEPOINT", "RELEASE", "COMMIT")


@dataclass(frozen=True)
class Case:
    work: Callable[[], Any]
    # Untimed. It checks what the work gave, and undoes whatever it changed.
    settle: Callable[[Any], None]
    before: Callable[[], None] = lambda: None


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    file_megabytes: float


CASES: dict[str, Case] = {}


def clock_for(counts_cpu: bool) -> Callable[[], float]:
    return time.thread_time if counts_cpu else time.perf_counter


def sample(name: str, runs: int, counts_cpu: bool) -> list[float]:
    _keep_to_one_core()
    case, clock, milliseconds = CASES[name], clock_for(counts_cpu), []
    for _run in range(runs):
        case.before()
        start = clock()
        answer = case.work()
        milliseconds.append((clock() - start) * 1000)
        case.settle(answer)
    return milliseconds


def _keep_to_one_core() -> None:
    """The same one in every process: at any moment, a virtual machine's cores differ in speed."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def queries(name: str) -> int:
    statements = []

    def record(execute: Callable[..., object], sql: str, *rest: object) -> object:
        statements.append(sql)
        return execute(sql, *rest)

    CASES[name].before()
    with connection.execute_wrapper(record):
        answer = CASES[name].work()
    CASES[name].settle(answer)
    return sum(not sql.startswith(TRANSACTION_CONTROL) for sql in statements)


def showing(text: str, times: int = 1, status: int = 200) -> Callable[[Any], None]:
    """A check that a response is the whole page, and no shortcut."""

    def check(response: Any) -> None:
        found = response.status_code, response.text.count(text)
        assert found == (status, times), f"{text}: {found}"

    return check
