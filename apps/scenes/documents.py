"""Round documents and their parts, as typed values."""

from collections.abc import Collection
from typing import TypeVar, cast

from apps.engine import DocumentError
from apps.engine.document import RoundDocument
from apps.engine.document.values import Model
from apps.engine.reading import check_document

Value = TypeVar("Value", bound=Model)


def is_well_formed(document: RoundDocument) -> bool:
    try:
        check_document(document)
    except DocumentError:
        return False
    return True


def only(value: Value, keys: Collection[str]) -> Value:
    """The value as if no other keys had been given."""
    kept = {key: each for key, each in value.given().items() if key in keys}
    return cast(Value, value.model_construct(**kept))


def replaced(value: Value, **keys: object) -> Value:
    """The value with these keys. One that becomes None is taken out, and no default is put in."""
    news = {key: each for key, each in keys.items() if getattr(value, key) != each}
    if not news:
        return value
    changed = value.model_copy(update=news)
    return only(changed, changed.model_fields_set - {key for key in news if news[key] is None})
