"""A stored declaration as the fields that would have made it."""

from collections.abc import Mapping, Sequence

from django.http import QueryDict

from apps.common import lengths
from apps.common.fields import PLACES
from apps.common.numbers import format_number
from apps.engine.document import Declaration, Movement, Response, Step
from apps.posts.composer.declaration import rows
from apps.posts.composer.declaration.form import numbered_copy
from apps.posts.composer.declaration.menu import CHARGE, PASS, SELF
from apps.posts.composer.declaration.responses import CIRCUMSTANCE
from apps.posts.composer.declaration.sections import (
    EXACT_HEADING,
    HEADINGS,
    INVEST,
    MOVE,
    STANCE,
)
from apps.posts.composer.declaration.steps import AT_A_POINT
from apps.posts.step_ids import token_of

# Of a subform's fields, by name.
Values = Mapping[str, object]

_DISTANCES = ("x", "y", "metres", "limit")


def load_declaration(data: QueryDict, declaration: Declaration, actor_key: str) -> None:
    """Replace whatever declaration `data` holds."""
    for name in (rows.PLAN, rows.RESPONSES, rows.SECTIONS):
        data.setlist(name, [])
    _load_deeds(data, declaration, rows.PLAN, MOVE, actor_key)
    if declaration.intent:
        data[rows.INTENT] = declaration.intent
    if declaration.invest:
        _unfold(data, INVEST, declaration.invest)
    if declaration.alert or declaration.conceal:
        _unfold(data, STANCE, {"alert": declaration.alert, "conceal": declaration.conceal})
    for response, times in _counted(declaration.responses):
        _load_response(data, response, times, actor_key)
    if not any(value for _key, value in declaration):
        _fill(data, rows.add_row(data, rows.PLAN), {"use": PASS})


def _load_deeds(
    data: QueryDict, owner: Declaration | Response, steps: str, section: str, actor_key: str
) -> None:
    for step in owner.steps:
        token = token_of(step.id)
        data.appendlist(steps, token)
        _fill(data, token, _step_fields(step, actor_key))
    if owner.movement:
        _unfold(data, section, _movement_fields(owner.movement))


def _load_response(data: QueryDict, response: Response, times: int, actor_key: str) -> None:
    token = token_of(response.id)
    data.appendlist(rows.RESPONSES, token)
    data.setlist(rows.steps_of(token), [])
    when = {"by": "", "target": ""} | response.when.to_json()
    when |= {name: SELF for name in ("by", "target") if when[name] == actor_key}
    if response.when.event == "other":
        when["by"] = CIRCUMSTANCE
    rare = {"priority": response.priority, "instead": response.instead}
    _fill(data, token, when | rare | {"times": times if times > 1 else None})
    _load_deeds(data, response, rows.steps_of(token), f"{token}-{MOVE}", actor_key)


def _step_fields(step: Step, actor_key: str) -> Values:
    """A key of `Step` fills the field of its name."""
    if step.use == "charge":
        return {"use": f"{CHARGE}{step.charged}"}
    fields = {name: value for name, value in step.to_json().items() if name not in ("id", "to")}
    if step.target == actor_key:
        fields["target"] = ""
    if step.to is not None:
        fields |= {"way": "to", "x": step.to[0], "y": step.to[1]}
        fields.setdefault("target", AT_A_POINT)
    for way, whom in (("toward", step.toward), ("away", step.away)):
        if whom:
            fields |= {"way": way, "whom": whom}
    return fields


def _movement_fields(movement: Movement) -> Values:
    manner = {"pace": movement.pace, "limit": movement.metres}
    if offsets := movement.to or movement.direction:
        x, y = offsets
        heading = next((key for key, each in HEADINGS.items() if each == [x, y]), EXACT_HEADING)
        way = "to" if movement.to else "direction"
        return {**manner, "way": way, "heading": heading, "x": x, "y": y}
    if movement.away:
        return {**manner, "way": "away", "whom": movement.away}
    if movement.toward:
        return {**manner, "way": "toward", "whom": movement.toward}
    return {**manner, "way": "keep", "metres": movement.keep, "whom": movement.keep_from}


def _counted(responses: Sequence[Response]) -> list[tuple[Response, int]]:
    counted: list[tuple[Response, int]] = []
    for response in responses:
        if counted and response == numbered_copy(counted[-1][0], counted[-1][1] + 1):
            counted[-1] = (counted[-1][0], counted[-1][1] + 1)
        else:
            counted.append((response, 1))
    return counted


def _unfold(data: QueryDict, section: str, fields: Values) -> None:
    data.appendlist(rows.SECTIONS, section)
    _fill(data, section, fields)


def _fill(data: QueryDict, prefix: str, fields: Values) -> None:
    """Whatever the subform held before goes."""
    for name in [name for name in data if name.startswith(f"{prefix}-")]:
        if not name.endswith(rows.PLAN):
            del data[name]
    for name, value in fields.items():
        shown = value
        if name in _DISTANCES and isinstance(value, int | float):
            shown = lengths.from_metres(value)
        data.setlist(f"{prefix}-{name}", _as_typed(shown))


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
