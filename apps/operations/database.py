from django.core.management import CommandError
from django.db import DatabaseError, connection


def require_database() -> None:
    """Stop a command with the name of the setting to look at, instead of a traceback."""
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        is_file = connection.vendor == "sqlite"
        setting = "ROUNDKEEPER_DATA (or --data)" if is_file else "DATABASE_URL"
        raise CommandError(f"The database can't be opened. Check {setting}: {error}") from None
