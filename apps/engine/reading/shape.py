"""Keys, types and bounds."""

from collections.abc import Iterable, Mapping

from pydantic import ValidationError

from apps.engine import limits
from apps.engine.document import RoundDocument
from apps.engine.errors import DocumentError

_LARGEST_MAPS = {
    "fighters": limits.MAX_FIGHTERS,
    "declarations": limits.MAX_FIGHTERS,
    "abilities": limits.MAX_ABILITIES,
    "conditions": limits.MAX_CONDITIONS,
    "items": limits.MAX_ITEMS,
}

_REASONS = {
    "extra_forbidden": "unknown key",
    "missing": "this is required",
    "model_type": "should be an object",
    "dict_type": "should be an object",
    "tuple_type": "should be a list",
    "too_long": "holds more than the limit of {max_length}",
    "value_error": "{error}",
}


def read_shape(document: object) -> RoundDocument:
    if not isinstance(document, Mapping):
        raise DocumentError("document", "should be an object")
    # pydantic would read every entry of a map before it counted them.
    for key, most in _LARGEST_MAPS.items():
        entries = document.get(key)
        if isinstance(entries, Mapping) and len(entries) > most:
            raise DocumentError(key, f"holds more than the limit of {most}")
    try:
        return RoundDocument.model_validate(dict(document))
    except ValidationError as invalid:
        errors = invalid.errors(include_url=False, include_input=False)
        # A misspelt key also makes a missing one, and is the more telling of the two.
        error = next((each for each in errors if each["type"] == "extra_forbidden"), errors[0])
        if error["type"] in _REASONS:
            reason = _REASONS[error["type"]].format_map(error.get("ctx", {}))
        else:
            reason = error["msg"].removeprefix("Input ")
        raise DocumentError(place_of(error["loc"]), reason) from None


def place_of(path: Iterable[str | int]) -> str:
    """Write a path as `declarations.ada.steps[0]`."""
    parts = (
        f"[{part}]" if isinstance(part, int) else f".{part[: limits.MAX_ID_LENGTH]}"
        for part in path
        if part != "[key]"
    )
    return "".join(parts).removeprefix(".") or "document"
