"""The engine's objections to a row, in the reader's language."""

from collections.abc import Container

from django.utils.translation import gettext as _
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from apps.common.numbers import format_number
from apps.sheets.rows import Spec


def out_of_bounds(model: type[BaseModel], data: Spec, columns: Container[str]) -> dict[str, str]:
    """A message for each column that `model` refuses."""
    try:
        model.model_validate(data)
    except ValidationError as refusal:
        # A list with a refused item is also reported as a whole; the item says more.
        return {_column(error, columns): _message(error) for error in reversed(refusal.errors())}
    return {}


def _column(error: ErrorDetails, columns: Container[str]) -> str:
    path = [str(step) for step in error["loc"]]
    return next((key for key in (".".join(path[:2]), *path[:1]) if key in columns), "name")


def _message(error: ErrorDetails) -> str:
    bounds = error.get("ctx", {})
    match error["type"]:
        case "greater_than_equal":
            return _("The least allowed is %(limit)s.") % {"limit": format_number(bounds["ge"])}
        case "less_than_equal":
            return _("The most allowed is %(limit)s.") % {"limit": format_number(bounds["le"])}
        case "int_type":
            return _("This must be a whole number.")
        case _:
            return _("The rules don't allow this value.")
