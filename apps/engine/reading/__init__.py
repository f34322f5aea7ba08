"""From JSON to a `RoundDocument` that can be played, or to an error that names the place."""

from collections.abc import Mapping
from typing import Any

from apps.engine.document import RoundDocument
from apps.engine.reading.declarations import check_declarations
from apps.engine.reading.references import check_references
from apps.engine.reading.shape import read_shape


def read_document(document: Mapping[str, Any]) -> RoundDocument:
    shaped = read_shape(document)
    check_document(shaped)
    return shaped


def check_document(document: RoundDocument) -> None:
    """Raise `DocumentError` unless its parts fit together."""
    check_references(document)
    check_declarations(document)
