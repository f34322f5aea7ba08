"""The fighters' positions as a map."""

from collections.abc import Mapping

from django.utils.safestring import SafeString

from apps.common.types import Json
from apps.reports.names import Names


def battle_map(
    states: Mapping[str, Json], names: Names, *, outcome: Json | None = None, pickable: bool = False
) -> SafeString:
    return SafeString("")
