"""From JSON to a `RoundDocument` that can be played, or to an error that names the place."""

from collections.abc import Mapping
from typing import Any

from apps.engine.document import RoundDocument
from apps.engine.reading.declarations import check_declarations
from apps.engine.reading.references import check_references
from apps.engine.reading.shape import read_shape


def read_document(document: Mapping[str, Any]) -> RoundDocument:
    shaped = read_shape(document)
    check_references(shaped)
    check_declarations(shaped)
    return shaped
