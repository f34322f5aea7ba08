"""The computed account of a round: a line for all that happened, each with its reasons."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal

from apps.common.types import Json
from apps.reports.account.lines import Line, Reason
from apps.reports.names import Names

__all__ = ["Line", "Reason", "describe_ruling", "write_account"]


def write_account(
    document: Json,
    outcome: Json,
    names: Names,
    reasons: Mapping[tuple[str, str], str] = MappingProxyType({}),
) -> list[Line]:
    return []


def describe_ruling(
    key: str, value: object, names: Names, *, scope: Literal["round", "step", "response", "fighter"]
) -> str:
    return ""
