"""Running the sweeps of `apps.common.background`, with a thread for each lane."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import close_old_connections, connections

from apps.common.background import Lane, nudges, run_sweeps, survived

_under_way = {lane: threading.Lock() for lane in Lane}
_asked_for = {lane: threading.Event() for lane in Lane}


def sweep_lane(lane: Lane) -> None:
    """Sweep, or leave it to the thread that is at it, so that a slow lane takes only one."""
    _asked_for[lane].set()
    while _asked_for[lane].is_set() and _under_way[lane].acquire(blocking=False):
        try:
            _asked_for[lane].clear()
            close_old_connections()
            run_sweeps(lane)
        finally:
            _under_way[lane].release()


@contextmanager
def attending(act: Callable[[Lane], None], *, every: float | None = None) -> Iterator[None]:
    """Meanwhile, act on each lane at once, after each nudge, and `every` so many seconds."""
    stop = threading.Event()
    threads = [
        threading.Thread(target=_attend, args=(lane, act, every, stop), name=lane, daemon=True)
        for lane in Lane
    ]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for lane in Lane:
            nudges[lane].set()
        # A sweep that takes longer is cut off, which every sweep is made to survive.
        for thread in threads:
            thread.join(timeout=1)


def _attend(
    lane: Lane, act: Callable[[Lane], None], every: float | None, stop: threading.Event
) -> None:
    while not stop.is_set():
        with survived(f"the {lane} lane"):
            act(lane)
        nudges[lane].wait(every)
        nudges[lane].clear()
    connections.close_all()
