"""Hundreds of players at once, against `roundkeeper serve` on loopback."""

import statistics
import time
from collections.abc import Iterator

from benchmarks.bench import Bench
from benchmarks.memory import watched
from benchmarks.players import Seat, p95, playing
from benchmarks.serving import own_database, serving
from benchmarks.table import Row

PLAYERS = 400
WORKERS = 2
SECONDS = 60
MOST_MILLISECONDS = 300
MOST_MEGABYTES = 400


def on_each_database(bench: Bench) -> Iterator[Row]:
    yield _crowd(bench, "SQLite", "")
    if not bench.postgres_url:
        yield Row(f"{PLAYERS} players on PostgreSQL", "not measured without `--postgres`")
        return
    with own_database(bench.postgres_url) as url:
        yield _crowd(bench, "PostgreSQL", url)


def _crowd(bench: Bench, database: str, database_url: str) -> Row:
    with bench.install(database_url) as install:
        seats: list[Seat] = install.call("tables.seat", PLAYERS)
        with (
            serving(install.directory, database_url, workers=WORKERS) as server,
            # Seldom, or looking would hold up the players, who share this process.
            watched(server.pid, every=1) as memory,
            playing(seats, server.port) as crowd,
        ):
            start = time.monotonic()
            time.sleep(SECONDS)
            times = crowd.milliseconds_since(start)
        lost = install.call("tables.count_lost", crowd.posts)
    is_sound = not (crowd.errors or lost)
    return Row(
        f"{PLAYERS} players for a minute on {database}, {WORKERS} workers",
        f"{len(times) / SECONDS:.0f} requests/s, median {statistics.median(times):.0f} ms, "
        f"p95 {p95(times):.0f} ms; {len(crowd.errors)} errors; "
        f"{lost} of {len(crowd.posts)} posts lost; server: {memory.peak:.0f} MB",
        f"p95 {MOST_MILLISECONDS} ms, no error or lost post, {MOST_MEGABYTES} MB",
        is_sound and p95(times) < MOST_MILLISECONDS and memory.peak < MOST_MEGABYTES,
    )
