"""Events to JSON and back. Keys at their default are left out, to keep stored outcomes small."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from apps.engine.events import attacks, company, rounds, states, steps, supplies
from apps.engine.events.base import Event

EVENT_TYPES: Mapping[str, type[Event]] = {
    kind.code: kind
    for module in (attacks, company, rounds, states, steps, supplies)
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, Event) and hasattr(kind, "code")
}


def write_events(events: Iterable[Event]) -> list[dict[str, Any]]:
    return [
        {
            "code": event.code,
            "fighters": [],
            **_adapter(event.code).dump_python(event, mode="json", exclude_defaults=True),
        }
        for event in events
    ]


def read_events(stored: Iterable[Mapping[str, Any]]) -> list[Event]:
    return [_adapter(event["code"]).validate_python(event) for event in stored]


@cache
def _adapter(code: str) -> TypeAdapter[Event]:
    return TypeAdapter(EVENT_TYPES[code])
