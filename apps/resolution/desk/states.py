"""Each fighter before and after the round."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.engine import Outcome
from apps.engine.document import Fighter as State
from apps.engine.document import RoundDocument
from apps.pictures.faces import Face
from apps.reports.names import Names
from apps.reports.states import StateSummary, describe_state


@dataclass(frozen=True, slots=True)
class BeforeAndAfter:
    key: str
    name: str
    face: Face
    side: str
    # Such as "10/10 → 6/10".
    health: str
    # For the bar, and written alike in every language.
    share: str
    kept: list[str]
    gained: list[str]
    lost: list[str]


def before_and_after(
    document: RoundDocument, outcome: Outcome, names: Names
) -> list[BeforeAndAfter]:
    """In the order of `names`."""
    return [
        _compared(key, document.fighters[key], outcome.fighters[key], names)
        for key in names.fighters
        if key in document.fighters
    ]


def _compared(key: str, opening: State, closing: State, names: Names) -> BeforeAndAfter:
    before = describe_state(opening, names, exact_health=True)
    after = describe_state(closing, names, exact_health=True)
    had, has = _marks(before, opening), _marks(after, closing)
    moved = [f"{before.position} → {after.position}"] if before.position != after.position else []
    return BeforeAndAfter(
        key=key,
        name=names.fighter(key),
        face=names.face(key),
        side=names.side(key),
        health=" → ".join(dict.fromkeys([before.health_text, after.health_text])),
        share=f"{after.health_share:.2f}",
        kept=[mark for mark in has if mark in had],
        gained=[mark for mark in has if mark not in had] + moved,
        lost=[mark for mark in had if mark not in has],
    )


def _marks(summary: StateSummary, state: State) -> list[str]:
    marks = [
        _("down") if summary.is_down else "",
        _("covert") if state.covert else "",
        *summary.conditions,
        summary.charge,
        *summary.limits,
    ]
    return [mark for mark in marks if mark]
