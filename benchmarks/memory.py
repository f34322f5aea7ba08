"""How much memory a process and its children hold at its peak."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import psutil  # type: ignore[import-untyped]

MEGABYTE = 1024 * 1024
SECONDS_BETWEEN_LOOKS = 0.01


@dataclass
class Memory:
    """Resident, in megabytes."""

    first: float
    peak: float = 0


@contextmanager
def watched(pid: int, *, every: float = SECONDS_BETWEEN_LOOKS) -> Iterator[Memory]:
    process, is_over = psutil.Process(pid), threading.Event()
    family = [process, *process.children()]

    def held() -> float:
        return sum(each.memory_info().rss for each in family) / MEGABYTE

    memory = Memory(held())

    def watch() -> None:
        while not is_over.wait(every):
            memory.peak = max(memory.peak, held())

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield memory
    finally:
        is_over.set()
        watcher.join()
