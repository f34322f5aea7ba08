"""Django keeps a request's language, time zone and URL prefix in asgiref's `Local`.

All threads share its lock, and a page takes it thousands of times. Once two requests overlap they
hand it to and fro at each, which slows both. A worker's requests are plain threads, and
need no lock. These names are Django's internals, so check them when upgrading it.
"""

import threading

from django.urls import base as urls
from django.utils import timezone
from django.utils.translation import trans_real

LOCALS = ((trans_real, "_active"), (timezone, "_active"), (urls, "_prefixes"), (urls, "_urlconfs"))


def keep_state_by_thread() -> None:
    for module, name in LOCALS:
        setattr(module, name, threading.local())
