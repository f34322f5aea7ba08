"""The interpreter of a process that serves pages. docs/performance.md has the gains."""

import gc
import sys

from django.urls import reverse

# A page makes about this many objects, and most are freed as it ends. Python's default is 700.
OBJECTS_BETWEEN_COLLECTIONS = 20_000
# After each query a request waits this long for a busy thread to give way. The default is 5 ms.
SECONDS_BETWEEN_THREADS = 0.001


def settle_in() -> None:
    """Load the program, and have the collector leave it alone from now on."""
    # This imports every view, which the first request would otherwise wait for.
    reverse("home")
    gc.collect()
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    sys.setswitchinterval(SECONDS_BETWEEN_THREADS)
