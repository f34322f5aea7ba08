"""The `roundkeeper` command: the tools that need no database, and every management command."""

import argparse
import os
import sys

from config.paths import LOCALE_DIR


def main() -> None:
    program, *arguments = sys.argv
    match arguments:
        case ["resolve", *rest]:
            sys.exit(resolve(rest))
        case ["read_post", *rest]:
            sys.exit(read_post(rest))
        case ["read_sheet", *rest]:
            sys.exit(read_sheet(rest))
        case _:
            manage(program, arguments)


# Each command imports what it needs, so that `resolve` starts without Django.


def resolve(arguments: list[str]) -> int:
    from apps.engine.cli import main as resolve_document

    return resolve_document(arguments)


def read_post(arguments: list[str]) -> int:
    from apps.reader import cli

    return cli.main(arguments)


def read_sheet(arguments: list[str]) -> int:
    import django
    from django.conf import settings

    settings.configure(LOCALE_PATHS=[LOCALE_DIR], LANGUAGE_CODE="en")
    django.setup()

    from apps.sheets import cli

    return cli.main(arguments)


def manage(program: str, arguments: list[str]) -> None:
    from django.conf import settings
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line
    from django.db import OperationalError, ProgrammingError

    # The settings read the data directory as they load, before any command sees its options.
    parser = argparse.ArgumentParser(prog="roundkeeper", add_help=False, allow_abbrev=False)
    parser.add_argument("--data")
    options, rest = parser.parse_known_args(arguments)
    if options.data:
        os.environ["ROUNDKEEPER_DATA"] = options.data
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        settings.INSTALLED_APPS  # noqa: B018 (reading one setting loads them all)
    except ImproperlyConfigured as error:
        sys.exit(f"Roundkeeper can't start. {error}")
    try:
        execute_from_command_line([program, *rest])
    except (OperationalError, ProgrammingError) as error:
        # These two make the tables, so the advice below would be of no use.
        if rest[0] in {"serve", "migrate"} or "--traceback" in rest:
            raise
        reason = str(error).partition("\n")[0]
        sys.exit(
            f"The database can't be used: {reason}\n"
            f"Check --data (now {settings.DATA_DIR}) and DATABASE_URL. If they are right, "
            "start `roundkeeper serve` once, to make or update its tables."
        )
