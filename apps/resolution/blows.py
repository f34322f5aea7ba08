"""An action that strikes several blows or targets, each of which can be ruled on alone (G12)."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.engine.document import Ability, BlowRuling
from apps.engine.document.rulings import Rolled
from apps.engine.events import AttackLanded
from apps.engine.rolls import Thrown, dice_in_play
from apps.reports.account import Line
from apps.reports.ruling_keys import WHOLE_ACTION, Aim, split_key
from apps.resolution.playing import Play

BLOW_OUTCOMES = ("hit", "miss", "blocked")


@dataclass(frozen=True)
class Blows:
    play: Play
    step: str

    @property
    def ability(self) -> Ability:
        return self.play.declared.ability(self.step)

    @property
    def is_area(self) -> bool:
        return self.ability.radius is not None

    @property
    def has_several_targets(self) -> bool:
        return self.is_area or bool(self.play.declared.steps[self.step].step.also)

    @property
    def are_several(self) -> bool:
        return self.has_several_targets or self.ability.blows > 1

    def landed(self, aim: Aim) -> list[AttackLanded]:
        of_step = self.play.blows.get(self.step, [])
        return [each for each in of_step if aim.picks(each.target, each.blow)]

    def ruling_on(self, blow: AttackLanded) -> BlowRuling:
        return self.play.step_ruling(self.step).for_blow(blow.target, blow.blow)

    def aim_of(self, line: Line) -> Aim:
        """No more is named than tells the line from the others, so a lone blow is the action."""
        if line.kind == "ruling":
            return split_key(line.key.removeprefix(f"ruling:{self.step}:"))[0]
        is_a_rolled_healing = line.outcome == "done" and not self.is_area and self.dice(Aim())
        if not line.target or not (line.outcome in BLOW_OUTCOMES or is_a_rolled_healing):
            return WHOLE_ACTION
        return Aim(
            line.target if self.has_several_targets else None,
            line.blow if self.ability.blows > 1 else None,
        )

    def describe(self, aim: Aim) -> str:
        target = self.play.names.fighter(aim.target) if aim.target else ""
        values = {"name": target, "number": aim.blow}
        if aim.target and aim.blow:
            return _("Only blow %(number)d, on this target: %(name)s") % values
        if aim.target:
            return _("Only this target: %(name)s") % values
        return _("Only blow %(number)d") % values

    def dice(self, aim: Aim) -> dict[Rolled, Thrown]:
        met_by = next((each.met_by for each in self.landed(aim) if each.met_by), None)
        defence = self.play.declared.ability(met_by) if met_by else None
        return dice_in_play(self.ability, self.play.document.rules, defence)

    def roll_within(self, aim: Aim, purpose: Rolled) -> Aim | None:
        """The aim of the one roll that is made for these blows, or None if there are several."""
        if self.ability.blows > 1 and aim.blow is None:
            return None
        if self.is_area and purpose != "against":
            return Aim(None, aim.blow)
        return None if self.has_several_targets and aim.target is None else aim
