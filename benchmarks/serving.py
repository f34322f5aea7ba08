"""`roundkeeper serve` on loopback, and a database for it."""

import re
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from benchmarks.subjects.install import variables_for

SECONDS_TO_START = 4


@dataclass(frozen=True)
class Server:
    pid: int
    port: int


@contextmanager
def serving(directory: Path, database_url: str = "", *, workers: int = 1) -> Iterator[Server]:
    program = str(Path(sys.executable).with_name("roundkeeper"))
    command = [program, "serve", "--port", "0", "--workers", str(workers)]
    log = directory / "server.log"
    with log.open("w") as out:
        server = subprocess.Popen(command, stdout=out, env=variables_for(directory, database_url))
    try:
        while not (greeting := re.search(r"127\.0\.0\.1:(\d+)/", log.read_text())):
            if server.poll() is not None:
                raise RuntimeError(f"The server didn't start: {log.read_text()}")
            time.sleep(0.1)
        # The workers start after the greeting.
        time.sleep(SECONDS_TO_START)
        yield Server(server.pid, int(greeting[1]))
    finally:
        server.terminate()
        server.wait()


@contextmanager
def own_database(url: str) -> Iterator[str]:
    """A new one beside the one that `url` names, which is left as it is."""
    name = f"roundkeeper_benchmark_{secrets.token_hex(4)}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(url)._replace(path=name).geturl()
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
