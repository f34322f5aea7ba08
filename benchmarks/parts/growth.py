"""What ten times the posts and fights costs."""

from collections.abc import Iterator
from operator import attrgetter

from benchmarks.bench import Bench, Subject
from benchmarks.subjects.timing import Cost
from benchmarks.table import Row

PAGES = {"scene": "The scene page", "home": "The home page", "archive": "The archive list"}
MOST_SLOWDOWN = 1.2
# For ten times the work: linear, with the same allowance.
MOST_GROWTH = 10 * MOST_SLOWDOWN
# Less than this is the allocator's noise.
LEAST_MEGABYTES = 2
TRIES = 2


def tenfold(bench: Bench) -> Iterator[Row]:
    for name, title in PAGES.items():
        small, large = bench.measure((bench.ours, name), (bench.ours_tenfold, name))
        ratio = large.milliseconds / small.milliseconds
        yield Row(
            f"{title}, ten times the posts and fights",
            f"{small} → {large}: {ratio:.2f} ×",
            f"{MOST_SLOWDOWN} ×, the same queries",
            ratio <= MOST_SLOWDOWN and large.queries == small.queries,
        )


def transfer(bench: Bench) -> Iterator[Row]:
    for job in ("export", "import"):
        tries = [
            [_cost(bench, owner, job) for owner in (bench.ours, bench.ours_tenfold)]
            for _try in range(TRIES)
        ]
        small, large = (min(costs, key=attrgetter("seconds")) for costs in zip(*tries, strict=True))
        slowdown = large.seconds / small.seconds
        swelling = large.megabytes / max(small.megabytes, LEAST_MEGABYTES)
        yield Row(
            f"{job.title()} of 500 → 5,000 posts, a {large.file_megabytes:.0f} MB file",
            f"{small.seconds:.1f} → {large.seconds:.1f} s: {slowdown:.1f} ×; "
            f"{small.megabytes:.0f} → {large.megabytes:.0f} MB more memory: {swelling:.1f} ×",
            f"linear: {MOST_GROWTH:.0f} ×",
            max(slowdown, swelling) <= MOST_GROWTH,
        )


def _cost(bench: Bench, owner: Subject, job: str) -> Cost:
    """In a new process, since one that has worked already has memory to spare."""
    with bench.install(directory=owner.directory) as fresh:
        cost: Cost = fresh.call(f"transfers.{job}_campaign", bench.counts_cpu)
    return cost
