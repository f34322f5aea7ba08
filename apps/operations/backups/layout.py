"""What stands where in a backup."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, Literal

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model
from pydantic import BaseModel

MANIFEST = "manifest.json"
SECRET_KEY = "secret_key"
FILES = "files/"

Migration = tuple[str, str]


class BackupError(Exception):
    """The message tells the operator what is wrong."""


class Manifest(BaseModel):
    format: Literal[1] = 1
    made_at: datetime
    migrations: list[Migration]
    # The number of rows in each table.
    tables: dict[str, int]


def table_entry(model: type[Model]) -> str:
    """Each line of it is one row: a JSON object by column."""
    return f"tables/{model._meta.db_table}.jsonl"


def columns_of(model: type[Model]) -> list["Field[Any, Any]"]:
    return list(model._meta.local_concrete_fields)


def applied_migrations() -> list[Migration]:
    return sorted(MigrationLoader(connection).applied_migrations)


def models_after(migrations: Iterable[Migration]) -> list[type[Model]]:
    loader = MigrationLoader(None)
    nodes = list(migrations)
    if unknown := [".".join(node) for node in nodes if node not in loader.graph.nodes]:
        raise BackupError(f"The data is from a newer Roundkeeper ({unknown[0]}). Upgrade first.")
    models = loader.graph.make_state(nodes, real_apps=set()).apps.get_models(
        include_auto_created=True
    )
    return [model for model in models if model._meta.managed and not model._meta.proxy]
