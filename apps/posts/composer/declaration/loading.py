"""A stored declaration as the fields that would have made it."""

from django.http import QueryDict

from apps.common.fields import PLACES
from apps.common.numbers import format_number
from apps.common.types import Json
from apps.posts.composer.declaration import rows
from apps.posts.composer.declaration.form import numbered_copy
from apps.posts.composer.declaration.options import CHARGE, PASS, SELF
from apps.posts.composer.declaration.responses import CIRCUMSTANCE
from apps.posts.composer.declaration.sections import (
    AT_ARMS_LENGTH,
    EXACT_HEADING,
    HEADINGS,
    INVEST,
    MOVE,
    STANCE,
)
from apps.posts.composer.declaration.steps import AT_A_POINT


def load_declaration(data: QueryDict, declaration: Json, actor_key: str) -> None:
    """Replace whatever declaration `data` holds."""
    for name in (rows.PLAN, rows.RESPONSES, rows.SECTIONS):
        data.setlist(name, [])
    _load_deeds(data, declaration, rows.PLAN, MOVE, actor_key)
    if invest := declaration.get("invest"):
        _unfold(data, INVEST, invest)
    if declaration.get("alert") or declaration.get("conceal"):
        _unfold(data, STANCE, {name: declaration.get(name) for name in ("alert", "conceal")})
    for response, times in _counted(declaration.get("responses", [])):
        _load_response(data, response, times, actor_key)
    if not any(declaration.values()):
        _fill(data, rows.add_row(data, rows.PLAN), {"use": PASS})


def _load_deeds(data: QueryDict, owner: Json, steps: str, section: str, actor_key: str) -> None:
    for step in owner.get("steps", []):
        token = rows.token_of(step["id"])
        data.appendlist(steps, token)
        _fill(data, token, _step_fields(step, actor_key))
    if movement := owner.get("movement"):
        _unfold(data, section, _movement_fields(movement))


def _load_response(data: QueryDict, response: Json, times: int, actor_key: str) -> None:
    token = rows.token_of(response["id"])
    data.appendlist(rows.RESPONSES, token)
    data.setlist(rows.steps_of(token), [])
    when = {"by": "", "target": ""} | response["when"]
    when |= {name: SELF for name in ("by", "target") if when[name] == actor_key}
    if when["event"] == "other":
        when["by"] = CIRCUMSTANCE
    rare = {name: response.get(name) for name in ("priority", "instead")}
    _fill(data, token, when | rare | {"times": times if times > 1 else None})
    _load_deeds(data, response, rows.steps_of(token), f"{token}-{MOVE}", actor_key)


def _step_fields(step: Json, actor_key: str) -> Json:
    if step["use"] == "charge":
        return {"use": CHARGE + step["for"]}
    fields = {name: value for name, value in step.items() if name not in ("id", "to")}
    if step.get("target") == actor_key:
        fields["target"] = ""
    if step.get("to") is not None:
        fields |= {"way": "to", "x": step["to"][0], "y": step["to"][1]}
        fields.setdefault("target", AT_A_POINT)
    for way in ("toward", "away"):
        if way in step:
            fields |= {"way": way, "whom": step[way]}
    return fields


def _movement_fields(movement: Json) -> Json:
    fields = {"pace": movement.get("pace", "normal")}
    if movement.get("keep") == AT_ARMS_LENGTH:
        return fields | {"way": "toward", "whom": movement["from"]}
    if "keep" in movement:
        return fields | {"way": "keep", "metres": movement["keep"], "whom": movement["from"]}
    if "away" in movement:
        return fields | {"way": "away", "whom": movement["away"]}
    way = "to" if "to" in movement else "direction"
    x, y = movement[way]
    heading = next((key for key, offsets in HEADINGS.items() if offsets == [x, y]), EXACT_HEADING)
    return fields | {"way": way, "heading": heading, "x": x, "y": y}


def _counted(responses: list[Json]) -> list[tuple[Json, int]]:
    counted: list[tuple[Json, int]] = []
    for response in responses:
        if counted and response == numbered_copy(counted[-1][0], counted[-1][1] + 1):
            counted[-1] = (counted[-1][0], counted[-1][1] + 1)
        else:
            counted.append((response, 1))
    return counted


def _unfold(data: QueryDict, section: str, fields: Json) -> None:
    data.appendlist(rows.SECTIONS, section)
    _fill(data, section, fields)


def _fill(data: QueryDict, prefix: str, fields: Json) -> None:
    """Whatever the part held before goes."""
    for name in [name for name in data if name.startswith(f"{prefix}-")]:
        if not name.endswith(rows.PLAN):
            del data[name]
    for name, value in fields.items():
        data.setlist(f"{prefix}-{name}", _as_typed(value))


def _as_typed(value: object) -> list[str]:
    match value:
        case None | False:
            return [""]
        case True:
            return ["on"]
        case int() | float():
            return [format_number(value, places=PLACES)]
        case list():
            return value
    return [str(value)]
