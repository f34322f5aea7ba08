"""Events to JSON and back. Keys at their default are left out, to keep stored outcomes small."""

from collections.abc import Iterable, Mapping
from dataclasses import MISSING, fields
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from apps.engine.events import rounds, states, steps
from apps.engine.events.base import Event, Tally

EVENT_TYPES: Mapping[str, type[Event]] = {
    kind.code: kind
    for module in (rounds, states, steps)
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, Event) and hasattr(kind, "code")
}

_ALREADY_JSON = frozenset({str, int, float, bool, type(None), list, dict})


def write_events(events: Iterable[Event]) -> list[dict[str, Any]]:
    """By hand, since pydantic is slower at leaving the defaults out."""
    return [
        _write_fields(event, {"code": event.code, "fighters": list(event.fighters)})
        for event in events
    ]


def read_events(stored: Iterable[Mapping[str, Any]]) -> list[Event]:
    return [_adapter(event["code"]).validate_python(event) for event in stored]


def _write_fields(record: object, written: dict[str, Any]) -> dict[str, Any]:
    kind: type = type(record)
    for name, default in _defaults(kind):
        value = getattr(record, name)
        if value is default:
            continue
        if type(value) not in _ALREADY_JSON:
            written[name] = _write(value)
        elif default is MISSING or value != default:
            written[name] = value
    return written


def _write(value: object) -> object:
    if type(value) is tuple:
        return [each if type(each) in _ALREADY_JSON else _write(each) for each in value]
    if type(value) is Tally:
        return _write_tally(value)
    return _write_fields(value, {})


def _write_tally(tally: Tally) -> dict[str, Any]:
    """The commonest record by far."""
    terms = []
    for term in tally.terms:
        written = {"source": term.source, "amount": term.amount}
        terms.append(written if term.name is None else written | {"name": term.name})
    return {"total": tally.total, "terms": terms} if terms else {"total": tally.total}


@cache
def _defaults(kind: type) -> list[tuple[str, object]]:
    """But for `fighters`, which is always written."""
    return [(field.name, field.default) for field in fields(kind) if field.name != "fighters"]


@cache
def _adapter(code: str) -> TypeAdapter[Event]:
    return TypeAdapter(EVENT_TYPES[code])
