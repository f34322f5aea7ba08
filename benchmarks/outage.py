"""How long requests take while Redis is up, frozen and stopped.

uv run python -m benchmarks.outage

It needs redis-server, and makes a throwaway SQLite install.
"""

import os
import signal
import tempfile
import time
from pathlib import Path

import django

OUTAGES = {"up": signal.SIGCONT, "frozen": signal.SIGSTOP, "stopped": signal.SIGKILL}
STEPS = ["sign in", "post", "close", "publish"]
ROUNDS = 3


def main() -> None:
    with tempfile.TemporaryDirectory() as directory:
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        os.environ.update(
            DJANGO_SETTINGS_MODULE="config.settings",
            ROUNDKEEPER_DATA=directory,
            # So that publishing has a worker to nudge.
            EMAIL_URL="consolemail://",
            BASE_URL="http://localhost",
        )
        django.setup()
        print(f"The slowest request in {ROUNDS} rounds, in seconds")
        print(f"{'Redis':8}", *(f"{step:>8}" for step in STEPS))
        for state, outage in OUTAGES.items():
            slowest = measure(Path(directory), outage)
            print(f"{state:8}", *(f"{slowest[step]:8.2f}" for step in STEPS))


def measure(directory: Path, outage: signal.Signals) -> dict[str, float]:
    """With a new server each time, since one that has met an outage leaves Redis alone."""
    from tests.fights import make_duel
    from tests.operations.services.clients import Visitor
    from tests.operations.services.processes import Install

    slowest = dict.fromkeys(STEPS, 0.0)

    def timed(step, request, *arguments, **options):
        start = time.perf_counter()
        answer = request(*arguments, **options)
        slowest[step] = max(slowest[step], time.perf_counter() - start)
        return answer

    with Install(directory) as install:
        redis = install.start_redis()
        port = install.serve().port
        duel = make_duel()
        master = Visitor(port).sign_in(duel.master)
        redis.send_signal(outage)
        for number in range(1, ROUNDS + 1):
            ada = timed("sign in", Visitor(port).sign_in, duel.ada.controller)
            timed("post", ada.post, duel, duel.ada, "Words.", round_number=number)
            timed("close", master.close, duel, number)
            timed("publish", master.publish, duel, number)
        assert (duel.round.number, duel.scene.posts.count()) == (ROUNDS + 1, ROUNDS)
    return slowest


if __name__ == "__main__":
    main()
