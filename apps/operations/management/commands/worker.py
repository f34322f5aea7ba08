from pathlib import Path
from typing import Any

from celery import signals
from django.core.management import BaseCommand, CommandParser

from apps.common.background import Lane
from apps.operations import queue
from apps.operations.database import require_database
from apps.operations.lanes import attending
from apps.operations.mail_check import start_mail_check


class Command(BaseCommand):
    help = "Do the background work that `serve` and `beat` ask for. Needs REDIS_URL."

    def add_arguments(self, parser: CommandParser) -> None:
        queue.add_pulse_option(parser)

    def handle(self, *args: str, pulse: Path | None, **options: Any) -> None:
        queue.require_broker()
        require_database()
        if pulse:
            signals.task_prerun.connect(lambda **_: pulse.touch(), weak=False)
        self.stdout.write("The worker has started.")
        self.stdout.flush()
        start_mail_check()
        # A lane takes one thread at most, so there is always one for the next message.
        threads = f"--concurrency={len(Lane) + 1}"
        alone = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
        with attending(queue.pass_on):
            queue.app.worker_main(["--quiet", "worker", "--pool=threads", threads, *alone])
