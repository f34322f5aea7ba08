import json
import os
import tempfile
from base64 import b64encode
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.db.models import Model
from django.utils import timezone
from django.utils.duration import duration_iso_string

from apps.common.snapshots import snapshot
from apps.operations.backups import layout
from apps.operations.backups.layout import BackupError, Manifest


def write_backup(path: Path) -> Manifest:
    """The file appears whole or not at all, and only its owner can read it."""
    descriptor, aside = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
                manifest = _write_tables(archive)
                _write_files(archive)
                archive.writestr(layout.MANIFEST, manifest.model_dump_json(indent=2))
            file.flush()
            os.fsync(descriptor)
        Path(aside).replace(path)
    finally:
        Path(aside).unlink(missing_ok=True)
    return manifest


def _write_tables(archive: ZipFile) -> Manifest:
    with snapshot():
        migrations = layout.applied_migrations()
        if not migrations:
            raise BackupError("This database is empty. Check --data and DATABASE_URL.")
        models = layout.models_after(migrations)
        tables = {model._meta.db_table: _write_table(archive, model) for model in models}
    return Manifest(made_at=timezone.now(), migrations=migrations, tables=tables)


def _write_table(archive: ZipFile, model: type[Model]) -> int:
    names = [column.attname for column in layout.columns_of(model)]
    count = 0
    with archive.open(layout.table_entry(model), "w", force_zip64=True) as entry:
        for row in model._base_manager.order_by("pk").values(*names).iterator(chunk_size=200):
            entry.write(json.dumps(row, default=_as_text, ensure_ascii=False).encode() + b"\n")
            count += 1
    return count


def _as_text(value: object) -> str:
    """Text that the field's `to_python` reads back. Django's own encoder drops microseconds."""
    if isinstance(value, timedelta):
        return duration_iso_string(value)
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    return str(value)


def _write_files(archive: ZipFile) -> None:
    root = Path(settings.MEDIA_ROOT)
    names = {path: layout.FILES + path.relative_to(root).as_posix() for path in root.rglob("*")}
    names[settings.DATA_DIR / layout.SECRET_KEY] = layout.SECRET_KEY
    for path, name in names.items():
        # The server is running, and may delete a finished export at any moment.
        with suppress(FileNotFoundError):
            if path.is_file():
                archive.write(path, name)
