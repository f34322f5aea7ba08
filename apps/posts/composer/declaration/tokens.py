"""Giving rows to a declaration that was read from words, and so has no ids of its own."""

from collections.abc import Sequence

from django.http import QueryDict

from apps.engine.document import Declaration, Response, Step
from apps.posts.composer.declaration import rows
from apps.posts.composer.declaration.form import numbered_copy
from apps.posts.step_ids import new_token


def with_tokens(declaration: Declaration, *, reusing: QueryDict | None = None) -> Declaration:
    """A step takes over a row that has the same action, so that rulings and rolls stay with it."""
    data = reusing or QueryDict()
    spare = rows.tokens_in(data, rows.RESPONSES)
    responses: list[Response] = []
    for response in declaration.responses:
        _original, is_copy, number = response.id.partition("-")
        if is_copy:
            responses.append(numbered_copy(responses[1 - int(number)], int(number)))
            continue
        token = spare.pop(0) if spare else new_token()
        steps = _steps(response.steps, data, rows.steps_of(token))
        responses.append(response.model_copy(update={"id": _id_of(token), "steps": steps}))
    plan = _steps(declaration.steps, data, rows.PLAN)
    return declaration.model_copy(update={"steps": plan, "responses": tuple(responses)})


def _steps(steps: Sequence[Step], data: QueryDict, list_name: str) -> tuple[Step, ...]:
    spare = rows.tokens_in(data, list_name)

    def token_for(step: Step) -> str:
        alike = [token for token in spare if data.get(f"{token}-use") == step.use]
        return spare.pop(spare.index(alike[0])) if alike else new_token()

    return tuple(step.model_copy(update={"id": _id_of(token_for(step))}) for step in steps)


def _id_of(token: str) -> str:
    return f"read-{token}"
