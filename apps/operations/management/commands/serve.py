from typing import Any

import waitress
from django.conf import settings
from django.core.management import BaseCommand, CommandParser, call_command
from django.core.wsgi import get_wsgi_application


class Command(BaseCommand):
    help = "Migrate the database and serve Roundkeeper. --data DIR chooses the data directory."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: str, host: str, port: int, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        call_command("collectstatic", interactive=False, verbosity=0)
        self.stdout.write(f"Roundkeeper is at http://{host}:{port}/ (data: {settings.DATA_DIR})")
        self.stdout.flush()
        waitress.serve(get_wsgi_application(), host=host, port=port)
