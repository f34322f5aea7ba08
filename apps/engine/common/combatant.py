"""A fighter while the round is played."""

from collections.abc import Mapping
from typing import Self

from apps.engine.common.actions import Action
from apps.engine.common.body import NO_MODIFIERS, Body
from apps.engine.document import Definitions, Fighter, FighterRuling, RoundDocument
from apps.engine.document.values import Pace

_NO_RULING = FighterRuling()


class Combatant(Body):
    """`opening` is its state as the round began."""

    def __init__(
        self,
        fighter_id: str,
        opening: Fighter,
        definitions: Definitions,
        ruling: FighterRuling = _NO_RULING,
    ) -> None:
        super().__init__(fighter_id, opening, definitions)
        self.ruling = ruling
        self.charging = opening.charging
        self.revealed = opening.revealed
        self.covert = opening.covert
        self.used = dict(opening.used)
        self.cooldowns = dict(opening.cooldowns)
        self.newly_cooling: set[str] = set()
        self.sequels: set[str] = set()  # Conditions that others led to in this round (G7).
        self.initiative = opening.initiative
        self.awaits_command = opening.obeys is not None
        self.fleeing: Action | None = None
        self.escape_barred = False

        # The maximum that health was last held to, by which a fall is noticed (C6).
        self.last_max_health = self.max_health
        if ruling.modifiers:
            self._masters_modifiers = ruling.modifiers
            self._forget(ruling.modifiers)

    @classmethod
    def in_document(cls, document: RoundDocument, fighter_id: str) -> Self:
        ruling = document.rulings.fighters.get(fighter_id, _NO_RULING)
        return cls(fighter_id, document.fighters[fighter_id], document, ruling)

    def invest(self, gains: Mapping[str, float]) -> None:
        self._gains = gains
        self._forget(gains)

    def set_pace(self, pace: Pace | None) -> None:
        self._pace = pace
        for modifiers in self._rules.pace_modifiers.values():
            self._forget(modifiers)

    def leave_the_round(self) -> None:
        """Investments, the pace and the master's modifiers hold for one round."""
        self._gains = self._masters_modifiers = NO_MODIFIERS
        self._pace = None
        self._stats.clear()
