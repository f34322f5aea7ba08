"""Queries whose SQL is written once, for the few that nearly every request makes.

Building and compiling a queryset with joins takes several times as long as running it.
Only the SQL is kept: the rows are read afresh each time. All use of Django's internals is here.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import Expression, Model, QuerySet
from django.db.models.query import get_related_populators  # type: ignore[attr-defined]
from django.utils.functional import cached_property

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
        params = [
            values[each.name] if isinstance(each, Parameter) else each for each in self._plan.params
        ]
        with connection.cursor() as cursor:
            cursor.execute(sql, params)
            return list(cursor.fetchall())

    @cached_property
    def _plan(self) -> "_Plan[Row]":
        return _Plan(self._queryset.all())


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
