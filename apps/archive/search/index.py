"""Each database's own full-text index over the `search_text` of posts and results.

The database keeps it up to date, so no way of writing a row can leave it behind.
"""

from collections.abc import Sequence
from typing import Any

from django.db import connection, connections
from django.db.backends.utils import CursorWrapper
from django.db.models import Q
from django.db.models.expressions import RawSQL

from apps.archive.search.terms import Spelling
from apps.posts.models import Post
from apps.scenes.models import Result

Indexed = type[Post] | type[Result]


class _SQLite:
    def install(self, cursor: CursorWrapper, table: str) -> None:
        index = f"{table}_search"
        cursor.execute("SELECT 1 FROM sqlite_master WHERE name = %s", [f"{index}_on_update"])
        if cursor.fetchone():
            return
        add = f"INSERT INTO {index} (rowid, search_text) VALUES (new.id, new.search_text);"
        remove = (
            f"INSERT INTO {index} ({index}, rowid, search_text) "
            "VALUES ('delete', old.id, old.search_text);"
        )
        trigger = f"CREATE TRIGGER IF NOT EXISTS {index}_on"
        for statement in (
            f"CREATE VIRTUAL TABLE IF NOT EXISTS {index} USING fts5(search_text, "
            f"content={table}, content_rowid=id, tokenize='unicode61 remove_diacritics 0')",
            f"INSERT INTO {index} ({index}) VALUES ('rebuild')",
            f"{trigger}_insert AFTER INSERT ON {table} BEGIN {add} END",
            f"{trigger}_delete AFTER DELETE ON {table} BEGIN {remove} END",
            f"{trigger}_update AFTER UPDATE OF search_text ON {table} BEGIN {remove} {add} END",
        ):
            cursor.execute(statement)

    def rows(self, table: str, spellings: Sequence[Spelling]) -> RawSQL:
        query = " OR ".join(
            f'"{" ".join(words)}"' + "*" * is_start for words, is_start in spellings
        )
        return RawSQL(f"SELECT rowid FROM {table}_search WHERE {table}_search MATCH %s", [query])


class _PostgreSQL:
    # Its parser would drop <Italian speech> as a tag, and in some locales read « as a letter.
    _MARKS = r"[!-/:-@[-`{-~\u00a0-\u00bf\u2000-\u2bff]"
    _VECTOR = f"to_tsvector('simple', regexp_replace(search_text, '{_MARKS}', ' ', 'g'))"

    def install(self, cursor: CursorWrapper, table: str) -> None:
        index = f"{table}_search"
        cursor.execute(f"CREATE INDEX IF NOT EXISTS {index} ON {table} USING gin ({self._VECTOR})")

    def rows(self, table: str, spellings: Sequence[Spelling]) -> RawSQL:
        query = " | ".join(" <-> ".join(words) + ":*" * is_start for words, is_start in spellings)
        matches = f"{self._VECTOR} @@ to_tsquery('simple', %s)"
        return RawSQL(f"SELECT id FROM {table} WHERE {matches}", [query])


_DIALECTS: dict[str, _SQLite | _PostgreSQL] = {"sqlite": _SQLite(), "postgresql": _PostgreSQL()}


def spelled(model: Indexed, spellings: Sequence[Spelling]) -> Q:
    """The rows that have any of these. Their words are letters and digits, and need no escaping."""
    return Q(pk__in=_DIALECTS[connection.vendor].rows(model._meta.db_table, spellings))


def install_indexes(using: str, **_signal: Any) -> None:
    """This follows each `migrate`, since a migration that alters a table loses its triggers."""
    database = connections[using]
    tables = database.introspection.table_names()
    with database.cursor() as cursor:
        for model in (Post, Result):
            if model._meta.db_table in tables:
                _DIALECTS[database.vendor].install(cursor, model._meta.db_table)
