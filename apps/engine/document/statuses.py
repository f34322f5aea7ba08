"""The ladder of statuses, and what else a fight in words writes down (W1, W2)."""

from typing import Annotated

from pydantic import AfterValidator, Field, Strict

from apps.engine import limits

OUT = "out"
"""Stands for the last rung, whatever that is called, so renaming it brings nobody back."""

USUAL_LADDER = ("unhurt", "scratched", "wounded", OUT)


def _each_rung_once(ladder: tuple[str, ...]) -> tuple[str, ...]:
    if len(set(ladder)) < len(ladder):
        raise ValueError("a status can be on the ladder only once")
    if OUT in ladder[:-1]:
        raise ValueError(f"only the last status can be {OUT!r}")
    return ladder


Status = Annotated[str, Strict(), Field(min_length=1, max_length=limits.MAX_STATUS_LENGTH)]
Ladder = Annotated[
    tuple[Status, ...],
    Field(min_length=2, max_length=limits.MAX_STATUSES),
    AfterValidator(_each_rung_once),
]
ShortText = Annotated[str, Strict(), Field(max_length=limits.MAX_SHORT_TEXT_LENGTH)]


def rung(status: str | None, ladder: tuple[str, ...]) -> str:
    """None is the first. A status that the ladder no longer has stands until it is changed."""
    if status is None:
        return ladder[0]
    return ladder[-1] if status == OUT else status
