"""The form in which a result stores its computed account."""

from typing import TypedDict


class StoredReason(TypedDict):
    text: str
    rule: str
    reveals: str


class StoredLine(TypedDict):
    """An `apps.reports.account.Line`, with what the master did to it."""

    key: str
    kind: str
    outcome: str
    fighters: list[str]
    text: str
    brief: str
    why: list[StoredReason]
    # The master's own words for the line, or "".
    wording: str
    is_hidden: bool
