"""Turning an action of the plan into a response, in one step."""

from django.http import QueryDict

from apps.posts.composer.declaration import rows
from apps.posts.composer.guessing.guesses import Guesses


def make_a_response(data: QueryDict, token: str) -> str:
    """It starts as "if an opponent attacks me". Returns the id of what should get the focus."""
    if token not in rows.tokens_in(data, rows.PLAN):
        return ""
    rows.rearrange(data, f"remove:{rows.PLAN}:{token}")
    response = rows.add_row(data, rows.RESPONSES)
    data.setlist(rows.steps_of(response), [token])
    Guesses(data).move(token, response)
    return f"id_{response}"
