"""A round as a chart."""

from django.utils.safestring import SafeString

from apps.common.types import Json
from apps.reports.names import Names


def round_chart(
    document: Json, outcome: Json, names: Names, *, shows_numbers: bool = True
) -> SafeString:
    return SafeString("")
