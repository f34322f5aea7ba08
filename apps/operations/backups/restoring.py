import json
import shutil
import zlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from django.conf import settings
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from apps.accounts.models import User
from apps.campaigns.models import Campaign
from apps.operations.backups import layout
from apps.operations.backups.layout import BackupError, Manifest, Migration

BATCH_ROWS = 200


def restore_backup(path: Path, *, replace: bool) -> Manifest:
    """The rows go in by one transaction: if it fails, the database holds what it held."""
    try:
        with ZipFile(path) as archive:
            manifest = _read_manifest(archive)
            models = layout.models_after(manifest.migrations)
            if not replace and _holds_data():
                raise BackupError("This database is in use. To overwrite it, add --replace.")
            _migrate_to(manifest.migrations)
            _replace_rows(archive, manifest, models)
            _restore_files(archive)
    except (BadZipFile, zlib.error, KeyError, ValueError) as error:
        raise BackupError(f"{path} is damaged, or is not a Roundkeeper backup.") from error
    except DatabaseError as error:
        raise BackupError(f"The database refused the backup: {error}") from error
    call_command("migrate", interactive=False, verbosity=0)
    return manifest


def _read_manifest(archive: ZipFile) -> Manifest:
    if archive.testzip() or any(".." in Path(name).parts for name in archive.namelist()):
        raise BadZipFile
    return Manifest.model_validate_json(archive.read(layout.MANIFEST))


def _holds_data() -> bool:
    tables = connection.introspection.table_names()
    return any(
        model._meta.db_table in tables and model._base_manager.exists()
        for model in (User, Campaign)
    )


def _migrate_to(migrations: list[Migration]) -> None:
    if not set(layout.applied_migrations()) <= set(migrations):
        raise BackupError("This database is newer than the backup. Restore into an empty one.")
    executor = MigrationExecutor(connection)
    pending = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [(step, False) for step, _ in pending if (step.app_label, step.name) in migrations]
    executor.migrate(migrations, plan)


def _replace_rows(archive: ZipFile, manifest: Manifest, models: list[type[Model]]) -> None:
    # Both databases check foreign keys at the commit, so the order of tables doesn't matter.
    with transaction.atomic(), connection.cursor() as cursor:
        for model in models:
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(model._meta.db_table)}")
        for model in models:
            rows = _rows(archive, model)
            while batch := list(islice(rows, BATCH_ROWS)):
                cursor.executemany(_insert_statement(model), batch)
            if model._base_manager.count() != manifest.tables[model._meta.db_table]:
                raise BadZipFile
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _insert_statement(model: type[Model]) -> str:
    """Plain SQL, since saving through the model would fill some columns in afresh."""
    quote = connection.ops.quote_name
    names = [quote(str(column.column)) for column in layout.columns_of(model)]
    places = ", ".join(["%s"] * len(names))
    return f"INSERT INTO {quote(model._meta.db_table)} ({', '.join(names)}) VALUES ({places})"


def _rows(archive: ZipFile, model: type[Model]) -> Iterator[list[str]]:
    columns = layout.columns_of(model)
    with archive.open(layout.table_entry(model)) as entry:
        for row in map(json.loads, entry):
            yield [
                column.get_db_prep_save(column.to_python(row[column.attname]), connection)
                for column in columns
            ]


def _restore_files(archive: ZipFile) -> None:
    for name in archive.namelist():
        if name == layout.SECRET_KEY:
            _extract(archive, name, settings.DATA_DIR / name)
        elif name.startswith(layout.FILES) and not name.endswith("/"):
            _extract(archive, name, Path(settings.MEDIA_ROOT, *Path(name).parts[1:]))


def _extract(archive: ZipFile, name: str, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600)
    with archive.open(name) as source, path.open("wb") as target:
        shutil.copyfileobj(source, target)
