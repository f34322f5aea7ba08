from pathlib import Path
from typing import Any

from celery import signals
from django.core.management import BaseCommand, CommandParser

from apps.operations import queue


class Command(BaseCommand):
    help = "Ask the workers to sweep every few seconds. Needs REDIS_URL."

    def add_arguments(self, parser: CommandParser) -> None:
        queue.add_pulse_option(parser)

    def handle(self, *args: str, pulse: Path | None, **options: Any) -> None:
        queue.require_broker()
        if pulse:
            signals.after_task_publish.connect(lambda **_: pulse.touch(), weak=False)
        self.stdout.write("The scheduler has started.")
        self.stdout.flush()
        # The plain scheduler keeps no file: what is due is in the database.
        queue.app.start(["--quiet", "beat", "--scheduler=celery.beat:Scheduler"])
