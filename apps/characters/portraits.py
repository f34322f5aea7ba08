"""The portraits of fighters and posts, which belong to their characters."""

from typing import TypeVar

from django.db.models import Model, QuerySet

from apps.characters.models import Character
from apps.pictures.links import Link

Row = TypeVar("Row", bound=Model)

_UNNEEDED = [
    f"character__{column.name}"
    for column in Character._meta.fields
    if column.name not in ("id", "portrait")
]


def with_portraits(rows: QuerySet[Row]) -> QuerySet[Row]:
    """Rows that have a `character`, fetched so that `portrait_of` it takes no query."""
    return rows.select_related("character").defer(*_UNNEEDED)


def portrait_of(character: Character | None, share_token: str = "") -> Link | None:
    if character is None or character.portrait_id is None:
        return None
    return Link(character.portrait_id, share_token)
