"""The fighters, stats and rule book's entries that a value names, found from its types.

A new key needs nothing here: giving it a type such as `FighterId` is enough.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from types import UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin, get_type_hints

from apps.engine import formulas
from apps.engine.document.amounts import MayBeFormula
from apps.engine.document.values import TRIGGER, Kind, Model, Refers

Path = tuple[str | int, ...]


class Reference(NamedTuple):
    """`path` leads to it through the value's JSON. An "ability" may be a built-in step."""

    kind: Kind
    key: str
    path: Path


_Finder = Callable[[Any, Path], Iterator[Reference]]


def references(value: Model, path: Path = ()) -> Iterator[Reference]:
    """Those in the keys that were given. The stand-in for a response's cause names nobody."""
    given = value.model_fields_set
    for name, json_key, find in _fields_that_refer(type(value)):
        if name in given and (inner := getattr(value, name)) is not None:
            yield from find(inner, (*path, json_key))


def named(kind: Kind, *values: Model) -> set[str]:
    return {each.key for value in values for each in references(value) if each.kind == kind}


@cache
def _fields_that_refer(model: type[Model]) -> list[tuple[str, str, _Finder]]:
    hints = get_type_hints(model, include_extras=True)
    return [
        (name, field.alias or name, finder)
        for name, field in model.model_fields.items()
        if (finder := _finder(hints[name]))
    ]


def _finder(hint: Any) -> _Finder | None:
    """How to find the references in a value of that type, or None if it can hold none."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        if MayBeFormula() in arguments:
            return _in_formula
        mark = next((each for each in arguments if isinstance(each, Refers)), None)
        return _in_id(mark.kind) if mark else _finder(arguments[0])
    if origin in (Union, UnionType):
        return next(filter(None, map(_finder, arguments)), None)
    if origin is tuple:
        in_item = _finder(arguments[0])
        return in_item and _in_list(in_item)
    if origin is dict:
        in_key, in_value = map(_finder, arguments)
        return _in_map(in_key, in_value) if in_key or in_value else None
    if isinstance(hint, type) and issubclass(hint, Model):
        return references
    return None


def _in_id(kind: Kind) -> _Finder:
    def find(key: str, path: Path) -> Iterator[Reference]:
        if (kind, key) != ("fighter", TRIGGER):
            yield Reference(kind, key, path)

    return find


def _in_formula(amount: float | str, path: Path) -> Iterator[Reference]:
    if isinstance(amount, str):
        for name in formulas.parse(amount).names:
            if name.key:
                yield Reference("pool" if name.kind == "left" else "stat", name.key, path)


def _in_list(in_item: _Finder) -> _Finder:
    def find(items: tuple[Any, ...], path: Path) -> Iterator[Reference]:
        for index, item in enumerate(items):
            yield from in_item(item, (*path, index))

    return find


def _in_map(in_key: _Finder | None, in_value: _Finder | None) -> _Finder:
    def find(entries: Mapping[str, Any], path: Path) -> Iterator[Reference]:
        for key, value in entries.items():
            if in_key:
                yield from in_key(key, (*path, key))
            if in_value and value is not None:
                yield from in_value(value, (*path, key))

    return find
