"""Two hundred players at once, against `roundkeeper serve` on loopback."""

import re
import secrets
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from benchmarks.bench import Bench
from benchmarks.memory import watched
from benchmarks.players import Player, Seat
from benchmarks.subjects.install import variables_for
from benchmarks.table import Row

PLAYERS = 200
SECONDS = 60
MOST_MEGABYTES = 300


def on_each_database(bench: Bench) -> Iterator[Row]:
    yield _crowd(bench, "SQLite", "")
    if not bench.postgres_url:
        yield Row(f"{PLAYERS} players on PostgreSQL", "not measured without `--postgres`")
        return
    with _own_database(bench.postgres_url) as url:
        yield _crowd(bench, "PostgreSQL", url)


def _crowd(bench: Bench, database: str, database_url: str) -> Row:
    with bench.install(database_url) as install:
        seats: list[Seat] = install.call("tables.seat", PLAYERS)
        with _serving(install.directory, database_url) as (pid, port), watched(pid) as memory:
            players = [Player(seat, port) for seat in seats]
            seconds = _play(players)
        sent = [text for player in players for text in player.posts]
        lost = install.call("tables.count_lost", sent)
    times = [each for player in players for each in player.milliseconds]
    errors = [each for player in players for each in player.errors]
    for error in errors[:10]:
        print(error, file=sys.stderr)
    return Row(
        f"{PLAYERS} players for a minute on {database}",
        f"{len(times) / seconds:.0f} requests/s, median {statistics.median(times):.0f} ms, "
        f"p95 {statistics.quantiles(times, n=20)[-1]:.0f} ms; {len(errors)} errors; "
        f"{lost} of {len(sent)} posts lost; server: {memory.peak:.0f} MB",
        f"no errors, no lost post, {MOST_MEGABYTES} MB",
        not errors and not lost and memory.peak < MOST_MEGABYTES,
    )


def _play(players: list[Player]) -> float:
    start = time.monotonic()
    with ThreadPoolExecutor(len(players)) as threads:
        list(threads.map(lambda player: player.play(until=start + SECONDS), players))
    return max(time.monotonic() - start, SECONDS)


@contextmanager
def _serving(directory: Path, database_url: str) -> Iterator[tuple[int, int]]:
    """The server's process id and port."""
    command = [str(Path(sys.executable).with_name("roundkeeper")), "serve", "--port", "0"]
    log = directory / "server.log"
    with log.open("w") as out:
        server = subprocess.Popen(command, stdout=out, env=variables_for(directory, database_url))
    try:
        while not (greeting := re.search(r"127\.0\.0\.1:(\d+)/", log.read_text())):
            if server.poll() is not None:
                raise RuntimeError(f"The server didn't start: {log.read_text()}")
            time.sleep(0.1)
        yield server.pid, int(greeting[1])
    finally:
        server.terminate()
        server.wait()


@contextmanager
def _own_database(url: str) -> Iterator[str]:
    """A new one beside the one that `url` names, which is left as it is."""
    name = f"roundkeeper_benchmark_{secrets.token_hex(4)}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(url)._replace(path=name).geturl()
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
