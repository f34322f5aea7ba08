"""Queries whose SQL is written once, for the few that nearly every request makes.

Building and compiling a queryset with joins takes several times as long as running it.
Only the SQL is kept: the rows are read afresh each time. All use of Django's internals is here.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import Expression, Model, QuerySet
from django.db.models.query import get_related_populators  # type: ignore[attr-defined]
from django.db.models.sql import UpdateQuery

Row = TypeVar("Row", bound=Model)


class Parameter(Expression):
    """Stands for a number or a string that is given when the query is run."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name

    def as_sql(self, compiler: object, connection: object) -> tuple[str, list[Any]]:
        return "%s", [self]


class PreparedQuery(Generic[Row]):
    """It follows `filter`, `order_by`, `select_related`, `defer` and `only`."""

    def __init__(self, queryset: QuerySet[Row]) -> None:
        self._queryset = queryset

    def fetch(self, **values: int | str | None) -> list[Row]:
        return self._plan.instances(self._run(self._plan.sql, values))

    def count(self, **values: int | str | None) -> int:
        [(count,)] = self._run(f"SELECT COUNT(*) FROM ({self._plan.sql}) AS counted", values)
        return int(count)

    def _run(self, sql: str, values: Mapping[str, int | str | None]) -> list[tuple[Any, ...]]:
        with connection.cursor() as cursor:
            cursor.execute(sql, _filled(self._plan.params, values))
            return list(cursor.fetchall())

    @cached_property
    def _plan(self) -> "_Plan[Row]":
        return _Plan(self._queryset.all())


class PreparedUpdate:
    """`queryset.update(**changes)`, for a queryset without joins. A change can be a `Parameter`."""

    def __init__(self, queryset: QuerySet[Any], **changes: object) -> None:
        self._queryset, self._changes = queryset, changes

    def run(self, **values: int | str | None) -> int:
        """How many rows it matched."""
        sql, params = self._statement
        with connection.cursor() as cursor:
            cursor.execute(sql, _filled(params, values))
            return int(cursor.rowcount)

    @cached_property
    def _statement(self) -> tuple[str, Sequence[object]]:
        query: Any = self._queryset.query.chain(UpdateQuery)
        query.add_update_values(self._changes)
        sql, params = query.get_compiler(self._queryset.db).as_sql()
        return sql, params


def _filled(params: Sequence[Any], values: Mapping[str, object]) -> list[Any]:
    return [values[each.name] if isinstance(each, Parameter) else each for each in params]


class _Plan(Generic[Row]):
    """What Django's `ModelIterable` works out on every run."""

    def __init__(self, queryset: QuerySet[Row]) -> None:
        compiler: Any = queryset.query.get_compiler(queryset.db)
        self.sql, self.params = compiler.as_sql()
        columns = [column for column, _sql, _alias in compiler.select]
        self._model, self._db, self._compiler = queryset.model, queryset.db, compiler
        self._converters = compiler.get_converters(columns)
        self._own_places = compiler.klass_info["select_fields"]
        self._own_names = [columns[place].target.attname for place in self._own_places]
        self._related = get_related_populators(compiler.klass_info, compiler.select, self._db)

    def instances(self, rows: Sequence[Sequence[object]]) -> list[Row]:
        instances = []
        for row in self._compiler.apply_converters(rows, self._converters):
            own = [row[place] for place in self._own_places]
            instances.append(self._model.from_db(self._db, self._own_names, own))
            for related in self._related:
                related.populate(row, instances[-1])
        return instances
