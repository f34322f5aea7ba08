"""The forms in which a result stores its account and its rulings."""

from dataclasses import dataclass

from pydantic import JsonValue

from apps.reports.account import Gist, Reason


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredLine:
    """An `apps.reports.account.Line`, with what the master did to it."""

    key: str
    kind: str
    outcome: str
    fighters: tuple[str, ...]
    text: str
    brief: str
    why: tuple[Reason, ...]
    # The master's own words for the line, or "".
    wording: str
    is_hidden: bool
    # Release 0.1.0 stored neither.
    reveals: str = ""
    gist: Gist | None = None


@dataclass(frozen=True, slots=True)
class StoredRuling:
    """An `apps.resolution.models.Ruling`, as it stood."""

    scope: str
    subject: str
    key: str
    value: JsonValue
    reason: str
