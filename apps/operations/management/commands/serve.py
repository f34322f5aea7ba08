from contextlib import AbstractContextManager
from typing import Any

from django.conf import settings
from django.core.checks import Tags
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connection

from apps.common.site_address import note_site_address
from apps.operations.database import require_database
from apps.operations.lanes import attending, sweep_lane
from apps.operations.mail_check import start_mail_check
from apps.operations.server import listening
from apps.operations.server.supervising import MOST_WORKERS, supervise


class Command(BaseCommand):
    help = "Migrate the database and serve Roundkeeper. --data DIR chooses the data directory."
    # The rest would load every view: 15 MB that only the workers need.
    requires_system_checks = [Tags.models]

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
        parser.add_argument(
            "--workers", type=int, default=1, help="processes that serve pages; default: 1"
        )

    def handle(self, *args: str, host: str, port: int, workers: int, **options: Any) -> None:
        if not 1 <= workers <= MOST_WORKERS:
            raise CommandError(f"--workers must be a number from 1 to {MOST_WORKERS}.")
        # First, so that a second copy stops before it migrates the database under the first.
        with listening.listen(host, port) as listener:
            require_database()
            call_command("migrate", interactive=False, verbosity=0)
            call_command("collectstatic", interactive=False, verbosity=0)
            connection.close()
            address = listening.answer_to(host, listener.getsockname()[1])
            note_site_address()
            self._greet(host, address)
            start_mail_check()
            with background_work():
                supervise(listener, host, workers)

    def _greet(self, host: str, address: str) -> None:
        self.stdout.write(f"Roundkeeper is at {address}/ (data: {settings.DATA_DIR})")
        if host in listening.EVERY_ADDRESS and not settings.BASE_URL_IS_SET:
            self.stdout.write("For other machines, set BASE_URL to the address that they use.")
        if settings.REDIS_URL:
            self.stdout.write("Background work is left to `roundkeeper worker` and `beat`.")
        self.stdout.flush()


def background_work() -> AbstractContextManager[None]:
    if not settings.REDIS_URL:
        return attending(sweep_lane, every=settings.SWEEP_SECONDS)
    # Imported late: an install without Redis needn't hold Celery in memory.
    from apps.operations.queue import pass_on

    return attending(pass_on)
