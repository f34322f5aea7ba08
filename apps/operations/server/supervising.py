"""Running the workers, from `serve`'s own process."""

import multiprocessing
import socket
import threading
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection

import uvicorn
from django.core.management import CommandError
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from apps.common.background import Lane, nudges
from apps.operations.server import worker
from apps.operations.server.gateway import IDLE_SECONDS

MOST_WORKERS = 64
SECONDS_TO_FINISH = 5
# A worker that has been silent for so long is replaced.
SECONDS_TO_ANSWER = 60


def supervise(listener: socket.socket, host: str, workers: int) -> None:
    """Until Ctrl-C or SIGTERM, after which the requests under way get a moment to finish."""
    heard, told = multiprocessing.Pipe(duplex=False)
    threading.Thread(target=_hear_nudges, args=[heard], name="nudges", daemon=True).start()
    config = uvicorn.Config(
        partial(worker.start, host, listener.getsockname()[1], told),
        factory=True,
        workers=workers,
        interface="asgi3",
        lifespan="off",
        http=worker.Http,
        ws="none",
        # Every open page keeps a connection for its polls.
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=SECONDS_TO_FINISH,
        timeout_worker_healthcheck=SECONDS_TO_ANSWER,
        # The gateway reads a proxy's headers, and the settings say how to log.
        proxy_headers=False,
        server_header=False,
        log_config=None,
        access_log=False,
    )
    supervisor = Multiprocess(config, sockets=[listener])
    supervisor.run()
    if any(process.exitcode == STARTUP_FAILURE for process in supervisor.processes):
        raise CommandError("A worker failed to start. The log above says why.")


def _hear_nudges(heard: Connection) -> None:
    with suppress(EOFError):
        while True:
            nudges[Lane(heard.recv())].set()
