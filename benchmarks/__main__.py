"""Measure Roundkeeper, django-machina and an empty view, and print a table of the targets."""

import argparse
import os
import platform
import sqlite3
import sys
from importlib.metadata import version

from benchmarks.bench import Bench
from benchmarks.parts import crowd, growth, pages, size, stalls
from benchmarks.table import HEADING

PARTS = {
    "pages": pages.against_the_forum,
    "weight": pages.first_visit,
    "growth": growth.tenfold,
    "transfer": growth.transfer,
    "size": size.big_fights,
    "stalls": stalls.with_one_worker,
    "crowd": crowd.on_each_database,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="default: all")
    parser.add_argument("--runs", type=int, default=100, help="of each request; default: 100")
    parser.add_argument("--cpu", action="store_true", help="count CPU time, on a busy machine")
    parser.add_argument("--postgres", metavar="URL", help="a server to make a database on")
    options = parser.parse_args()
    print(environment(), HEADING, sep="\n\n", flush=True)
    with Bench(options.runs, options.cpu, options.postgres) as bench:
        for name in options.only:
            print(f"Measuring: {name}", file=sys.stderr)
            for row in PARTS[name](bench):
                print(row, flush=True)


def environment() -> str:
    return (
        f"{os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}, "
        f"Django {version('django')}, django-machina {version('django-machina')}, "
        f"SQLite {sqlite3.sqlite_version}."
    )


if __name__ == "__main__":
    main()
