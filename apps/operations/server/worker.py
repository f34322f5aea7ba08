"""A process that serves pages. It starts from nothing, so this is imported before Django is up."""

import asyncio
import multiprocessing
import os
import threading
from contextlib import suppress
from multiprocessing.connection import Connection

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from uvicorn.protocols.http.h11_impl import H11Protocol

from apps.common.background import Lane, nudges
from apps.operations.server.gateway import IDLE_SECONDS, Gateway
from apps.operations.server.listening import answer_to
from apps.operations.server.thread_state import keep_state_by_thread
from apps.operations.server.tuning import settle_in


class Http(H11Protocol):
    """uvicorn waits for a connection's first request for ever."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.loop.call_later(IDLE_SECONDS, self._close_if_unused)

    def _close_if_unused(self) -> None:
        if self.cycle is None:
            self.transport.close()


def start(host: str, port: int, supervisor: Connection) -> Gateway:
    keep_state_by_thread()
    application = get_wsgi_application()
    answer_to(host, port)
    settle_in()
    threading.Thread(target=_end_with_the_supervisor, daemon=True).start()
    for lane in Lane:
        threading.Thread(target=_pass_nudges_on, args=[lane, supervisor], daemon=True).start()
    return Gateway(application, threads=settings.THREADS)


def _end_with_the_supervisor() -> None:
    """If that was killed, its workers must not keep the port from the next one."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os._exit(1)


def _pass_nudges_on(lane: Lane, supervisor: Connection) -> None:
    with suppress(OSError):
        while nudges[lane].wait():
            nudges[lane].clear()
            supervisor.send(lane.value)
