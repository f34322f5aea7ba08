"""Celery. Its one task carries nothing but a lane's name, so a lost message loses no work."""

import logging
import ssl
from pathlib import Path
from urllib.parse import urlsplit

from celery import Celery, signals
from django.conf import settings
from django.core.management import CommandError, CommandParser
from kombu.exceptions import OperationalError
from redis import RedisError

from apps.common.background import Lane
from apps.operations.lanes import sweep_lane

logger = logging.getLogger(__name__)

TASK = "roundkeeper.sweep"
# Longer than the time between two sweeps, by when another message has been sent.
EXPIRES_SECONDS = 120
# Left to itself, Celery takes any certificate. Options in the address replace these.
VERIFIED_TLS = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}

app = Celery("roundkeeper", broker=settings.REDIS_URL, fixups=[])
app.conf.update(
    task_default_queue="roundkeeper",
    task_ignore_result=True,
    task_publish_retry=False,
    broker_transport_options={"socket_timeout": 5, "socket_connect_timeout": 5},
    broker_use_ssl=VERIFIED_TLS if urlsplit(settings.REDIS_URL).scheme == "rediss" else None,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    worker_enable_remote_control=False,
    beat_schedule={
        lane.value: {
            "task": TASK,
            "args": [lane.value],
            "schedule": settings.SWEEP_SECONDS,
            "options": {"expires": EXPIRES_SECONDS},
        }
        for lane in Lane
    },
)


@signals.setup_logging.connect
def keep_our_logging(**details: object) -> None:
    """Celery leaves logging alone if anything listens for this."""


@app.task(name=TASK)
def sweep(lane: str) -> None:
    sweep_lane(Lane(lane))


def pass_on(lane: Lane) -> None:
    """Hand a nudge to the workers. This runs in the lane's thread, where waiting harms nobody."""
    try:
        sweep.apply_async((lane.value,), expires=EXPIRES_SECONDS)
    except (OperationalError, RedisError, OSError) as error:
        logger.warning("Redis doesn't answer, so the %s lane waits for it: %r", lane, error)


def add_pulse_option(parser: CommandParser) -> None:
    parser.add_argument("--pulse", type=Path, help="a file to keep touching, for a health check")


def require_broker() -> None:
    if not settings.REDIS_URL:
        raise CommandError("REDIS_URL is not set. Without it, `serve` does the background work.")
