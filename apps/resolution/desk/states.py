"""Each fighter before and after the round."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.common.numbers import format_number
from apps.engine import Outcome
from apps.engine.document import Fighter as State
from apps.engine.document import RoundDocument
from apps.engine.state import pools
from apps.pictures.faces import Face
from apps.reports import phrases
from apps.reports.names import Names
from apps.reports.states import StateSummary, describe_state
from apps.resolution.desk.screen import digest_of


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

    @property
    def digest(self) -> str:
        return digest_of(repr(self))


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
    had, has = _marks(before, opening, names), _marks(after, closing, names)
    counted = list(_changed_supplies(opening, closing, names))
    moved = [f"{before.position} → {after.position}"] if before.position != after.position else []
    return BeforeAndAfter(
        key=key,
        name=names.fighter(key),
        face=names.face(key),
        side=names.side(key),
        health=" → ".join(dict.fromkeys([before.health_text, after.health_text])),
        share=f"{after.health_share:.2f}",
        kept=[mark for mark in has if mark in had],
        gained=[mark for mark in has if mark not in had] + counted + moved,
        lost=[mark for mark in had if mark not in has],
    )


def _marks(summary: StateSummary, state: State, names: Names) -> list[str]:
    marks = [
        _("down") if summary.is_down else "",
        _("covert") if state.covert else "",
        *summary.conditions,
        summary.charge,
        *summary.limits,
        *(phrases.with_notes(names.item(key), [_("in hand")]) for key in state.in_hand),
    ]
    return [mark for mark in marks if mark]


def _changed_supplies(opening: State, closing: State, names: Names) -> Iterator[str]:
    """Such as "Mana: 10 → 4"."""
    counts: list[tuple[str, float, float]] = [
        (names.item(key), opening.items.get(key, 0), closing.items.get(key, 0))
        for key in opening.items | closing.items
    ]
    if names.book.rules.pools:
        had, has = (pools(state, names.book.definitions) for state in (opening, closing))
        counts[:0] = [(names.stat(key), had[key].left, has[key].left) for key in had]
    for name, before, after in counts:
        if before != after:
            yield f"{name}: {format_number(before)} → {format_number(after)}"
