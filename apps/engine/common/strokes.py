"""A step as it reaches one fighter once: what its formulas read, and its dice (G1, G12, H4)."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from apps.engine import formulas
from apps.engine.common.actions import Action
from apps.engine.common.combatant import Combatant
from apps.engine.common.tallies import tally
from apps.engine.common.workings import worked
from apps.engine.document import BlowRuling
from apps.engine.events import Reading, Source, Tally
from apps.engine.formulas import Cup, Name


class Stroke(NamedTuple):
    """A blow, or the one time that a step that is no attack reaches a target.

    `of_user` was read at release. `place` is that of the fighter that the step named, so that
    sending the step elsewhere rolls nothing; in an area there is none.
    """

    seed: str
    action: Action
    of_user: Mapping[Name, Reading]
    target: Combatant
    place: int | None
    number: int
    ruling: BlowRuling

    def read(self, name: Name) -> Reading:
        return self.target.read(name) if name.of_target else self.of_user[name]

    def amount(self, amount: float | str, purpose: str, source: Source = "ability") -> Tally:
        if not isinstance(amount, str):
            return tally((source, amount, None))
        return worked(amount, source, self.read, self.cup(purpose))

    def cup(self, purpose: str) -> Cup:
        """Everyone in an area shares a roll, but for what each rolls against it."""
        action = self.action
        use = (action.counter_of, "counter") if action.counter_of else (action.step.use,)
        in_area = self.target.id if purpose == "against" else 0
        place = in_area if self.place is None else self.place
        source = formulas.seeded(
            self.seed, action.user, *use, action.nth, place, self.number, purpose
        )
        given = next((faces for key, faces in self.ruling.rolls.items() if key == purpose), ())
        return Cup(source, given)


def place_in_step(action: Action, target: str) -> int | None:
    if action.ability.radius is not None:
        return None
    return action.targets.index(target) if action.targets else 0


def read_user(
    user: Combatant, action: Action, further: Iterable[float | str | None] = ()
) -> dict[Name, Reading]:
    """All that the ability's formulas, and any `further` ones, read of its user."""
    return {
        name: user.read(name, action.spent)
        for amount in (*action.ability.own_amounts, *further)
        if isinstance(amount, str)
        for name in formulas.parse(amount).names
        if not name.of_target
    }
