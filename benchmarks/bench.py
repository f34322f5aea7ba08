"""Processes to measure in, and timing them by turns, so that all meet the same noise."""

import os
import pkgutil
import statistics
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from multiprocessing import get_context
from pathlib import Path
from typing import Any

RUNS_IN_A_TURN = 5
# An operator's settings would change what is measured, or lead to their own data.
OPERATORS_SETTINGS = ("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "BASE_URL", "DEBUG", "THREADS")


@dataclass(frozen=True)
class Figure:
    milliseconds: float
    queries: int

    def __str__(self) -> str:
        queries = {0: "", 1: ", 1 query"}.get(self.queries, f", {self.queries} queries")
        return f"{self.milliseconds:.1f} ms{queries}"


class Subject(ProcessPoolExecutor):
    """A process with Django settings and a database of its own."""

    def __init__(self, directory: Path) -> None:
        super().__init__(1, get_context("spawn"))
        self.directory = directory

    def call(self, function: str, *arguments: object) -> Any:
        """By name, since most of `subjects` can't be imported until Django is set up."""
        return self.submit(_call, f"benchmarks.subjects.{function}", *arguments).result()


def _call(function: str, *arguments: object) -> object:
    return pkgutil.resolve_name(function)(*arguments)


class Bench(ExitStack):
    def __init__(self, runs: int, counts_cpu: bool, postgres_url: str | None) -> None:
        super().__init__()
        self.runs, self.counts_cpu, self.postgres_url = runs, counts_cpu, postgres_url
        for name in OPERATORS_SETTINGS:
            os.environ.pop(name, None)

    @cached_property
    def forum(self) -> Subject:
        subject = self._subject()
        subject.call("forum.start", subject.directory)
        subject.call("forum_cases.prepare")
        return subject

    @cached_property
    def ours(self) -> Subject:
        subject = self.install()
        subject.call("cases.prepare", 1)
        return subject

    @cached_property
    def ours_tenfold(self) -> Subject:
        subject = self.install()
        subject.call("cases.prepare", 10)
        return subject

    def install(self, database_url: str = "", *, directory: Path | None = None) -> Subject:
        """An empty Roundkeeper, or one more process of the one in `directory`."""
        subject = self._subject(directory)
        subject.call("install.start", subject.directory, database_url)
        if directory is None:
            subject.call("install.set_up")
        return subject

    def measure(self, *cases: tuple[Subject, str], runs: int | None = None) -> list[Figure]:
        """The median of each case. The first turn warms up, and is not counted."""
        times: list[list[float]] = [[] for _case in cases]
        while len(times[0]) < RUNS_IN_A_TURN + min(self.runs, runs or self.runs):
            for own, (subject, name) in zip(times, cases, strict=True):
                own += subject.call("timing.sample", name, RUNS_IN_A_TURN, self.counts_cpu)
        return [
            Figure(statistics.median(own[RUNS_IN_A_TURN:]), subject.call("timing.queries", name))
            for own, (subject, name) in zip(times, cases, strict=True)
        ]

    def _subject(self, directory: Path | None = None) -> Subject:
        directory = directory or Path(self.enter_context(tempfile.TemporaryDirectory()))
        return self.enter_context(Subject(directory))
