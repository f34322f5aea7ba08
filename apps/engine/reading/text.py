"""From bytes to JSON, more strictly than the `json` module alone."""

import json
from collections.abc import Iterator
from typing import Any

from apps.engine import limits
from apps.engine.errors import DocumentError
from apps.engine.reading.shape import place_of


class _Repeating(dict[str, Any]):
    """An object that had a `key` twice."""

    key: str


def read_json(data: bytes) -> Any:
    """NaN and Infinity are let through, so that the document's models can name their place."""
    if len(data) > limits.MAX_DOCUMENT_BYTES:
        raise DocumentError("document", f"is over the limit of {limits.MAX_DOCUMENT_BYTES} bytes")
    repeating: list[_Repeating] = []

    def read_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        read = dict(pairs)
        if len(read) == len(pairs):
            return read
        marked = _Repeating(read)
        marked.key = next(key for key, _ in pairs if read.pop(key, marked) is marked)
        repeating.append(marked)
        return marked

    try:
        value = json.loads(data.decode("utf-8-sig"), object_pairs_hook=read_object)
        if repeating:
            raise DocumentError(place_of(next(_repeats(value, ()))), "repeated key")
    except UnicodeDecodeError as error:
        raise DocumentError(f"byte {error.start}", "this is not UTF-8") from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise DocumentError(place, f"this is not JSON ({error.msg})") from None
    except RecursionError:
        raise DocumentError("document", "is nested too deeply") from None
    except DocumentError:
        raise
    except ValueError:
        raise DocumentError("document", "has a number with too many digits") from None
    return value


def _repeats(value: object, path: tuple[str | int, ...]) -> Iterator[tuple[str | int, ...]]:
    if isinstance(value, _Repeating):
        yield (*path, value.key)
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _repeats(inner, (*path, key))
