"""A scene's stamp changes whenever its open pages must. A post leaves its first half alone."""

from django.db.models import Expression, Value
from django.db.models.functions import Concat, Left

from apps.common.keys import KEY_LENGTH, new_key

_HALF = KEY_LENGTH // 2


def stamp_after_a_post() -> Expression:
    return Concat(Left("stamp", _HALF), Value(new_key()[_HALF:]))


def setting_of(stamp: str) -> str:
    """The part that stands for all but the current round's posts and the table talk."""
    return stamp[:_HALF]
