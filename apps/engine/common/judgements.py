"""Whether a blow hits (C5, C7, C10, G5), and to what degree (G6, G12)."""

from typing import Literal, NamedTuple

from apps.engine.common.defences import Guard
from apps.engine.common.strokes import Stroke
from apps.engine.document import AttackCheck, Degree
from apps.engine.events import BlowOutcome
from apps.engine.numbers import tidy


class Judgement(NamedTuple):
    outcome: BlowOutcome
    decided_by: Literal["comparison", "ruling", "teleport"] = "comparison"
    degree: Degree | None = None
    blocked_by: tuple[str, ...] = ()
    tie_lost: bool = False

    @property
    def factor(self) -> float:
        """How much of its damage the blow deals."""
        if self.blocked_by:
            return 0
        if self.degree is not None and self.degree.factor is not None:
            return self.degree.factor
        return 1 if self.outcome == "hit" else 0

    @property
    def rule(self) -> str:
        if self.outcome == "blocked":
            return "C7"
        if self.decided_by != "comparison":
            return "C10" if self.decided_by == "ruling" else "T7"
        if self.degree is not None:
            return "G6"
        return "G5" if self.tie_lost else "C5"


def judge(
    stroke: Stroke, guard: Guard, check: AttackCheck, margin: float, natural: int | None
) -> Judgement:
    named = next((each for each in check.degrees if each.name == stroke.ruling.degree), None)
    if ruled := _as_ruled(stroke.ruling.outcome, named):
        return ruled
    if guard.teleported:
        return Judgement("miss", "teleport")
    margin = tidy(margin)
    tie_lost = margin == 0 and check.ties == "target" and guard.defended
    hits = margin >= 0 and not tie_lost
    matching = (each for each in check.degrees if _matches(each, hits, margin, natural))
    degree = named or next(matching, None)
    if degree is not None and degree.outcome is not None:
        hits, tie_lost = degree.outcome == "hit", False
    blocks = () if stroke.action.ability.passes_blocks else stroke.target.blocks
    if hits:
        return (
            Judgement("blocked", blocked_by=blocks) if blocks else Judgement("hit", degree=degree)
        )
    harms = degree is not None and (
        bool(degree.factor) or any(each.to == "target" for each in degree.applies)
    )
    return Judgement("miss", degree=degree, blocked_by=blocks if harms else (), tie_lost=tie_lost)


def _as_ruled(outcome: Literal["hit", "miss"] | None, named: Degree | None) -> Judgement | None:
    """A degree that the master names decides the blow too, if it is one that says how."""
    if named is not None:
        implied = "hit" if named.is_for_hits else named.outcome
        if outcome == "miss" and implied == "hit":
            named = None
        outcome = outcome or implied
    return None if outcome is None else Judgement(outcome, "ruling", named)


def _matches(degree: Degree, hits: bool, margin: float, natural: int | None) -> bool:
    return (
        (hits or not degree.is_for_hits)
        and _spans(degree.margin, margin)
        and _spans(degree.natural, natural)
    )


def _spans(span: tuple[float | None, float | None] | None, value: float | None) -> bool:
    if span is None or value is None:
        return span is None
    least, most = span
    return (least is None or least <= value) and (most is None or value <= most)
