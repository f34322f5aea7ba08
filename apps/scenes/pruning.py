"""Fitting a declaration to a round that has changed since it was written.

A step that names a fighter who has left, or an ability that is gone, is dropped with a reason.
It must never make the round's document malformed.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from apps.campaigns.rulebook import RuleBook, is_attack, usable_abilities
from apps.common.types import Json
from apps.engine import limits
from apps.engine.document.abilities import Ability
from apps.engine.document.values import TRIGGER
from apps.engine.stats import DEFAULT_SKILLS
from apps.reports.states import is_down
from apps.scenes.documents import document_among, is_well_formed
from apps.scenes.models import Fighter, Round

FIGHTER_FIELDS = ("target", "toward", "away", "from", "by")


class DropReason(TextChoices):
    FIGHTER_LEFT = "fighter_left", _("it names a fighter who has left the fight")
    ABILITY_GONE = "ability_gone", _("the ability is retired, or no longer on the sheet")
    RULES_CHANGED = "rules_changed", _("it no longer fits the rule book")
    TOO_MANY_BLOWS = "too_many_blows", _("the round has more blows than can be worked out")


@dataclass(frozen=True)
class Dropped:
    fighter: str
    # Tells it from the fighter's other drops, whatever else is dropped.
    name: str
    # What was dropped, as a declaration of its own, so that it can be put into words.
    part: Json
    reason: DropReason


def prune(
    round_: Round, declared: Mapping[Fighter, Json], *, thoroughly: bool = False
) -> tuple[dict[str, Json], list[Dropped]]:
    """The declarations by fighter key, and what they lost.

    `thoroughly` also tries each step on the engine, for abilities that were edited since, and
    holds the round to its limit of blows.
    """
    declarations: dict[str, Json] = {}
    dropped: list[Dropped] = []
    blows_left = limits.MAX_BLOWS_IN_ROUND
    for fighter, declaration in declared.items():
        pruner = _Pruner(round_, fighter, thoroughly, blows_left)
        declarations[fighter.key] = pruner.declaration(declaration)
        dropped += pruner.dropped
        blows_left = pruner.blows_left
    return declarations, dropped


def is_wasted(step: Json, book: RuleBook, states: Mapping[str, Json]) -> bool:
    """Whether it attacks only fighters who are down. That is allowed, but hardly ever meant."""
    ability = book["abilities"].get(step["use"])
    if ability is None or not is_attack(ability["spec"]):
        return False
    targets = [step[name] for name in ("target", "fallback") if name in step]
    return bool(targets) and all(key in states and is_down(states[key]) for key in targets)


@dataclass
class _Pruner:
    round: Round
    fighter: Fighter
    is_thorough: bool
    blows_left: int
    dropped: list[Dropped] = field(default_factory=list)

    def declaration(self, declaration: Json) -> Json:
        pruned = self._actions(declaration)
        if "invest" in pruned:
            pruned["invest"] = self._investments(pruned["invest"])
        if "responses" in pruned:
            kept = [each for each in pruned["responses"] if self._keeps_response(each)]
            pruned["responses"] = [self._actions(each) for each in kept]
        return pruned

    def _actions(self, owner: Json) -> Json:
        """The steps and the movement of a plan or of a response."""
        pruned = dict(owner)
        if "steps" in owner:
            steps = map(self._without_absent_extras, owner["steps"])
            pruned["steps"] = [step for step in steps if self._keeps_step(step)]
        if self._names_the_absent(owner.get("movement") or {}):
            name = f"movement:{owner.get('id', '')}"
            self._drop(name, {"movement": pruned.pop("movement")}, DropReason.FIGHTER_LEFT)
        return pruned

    def _investments(self, invest: Json) -> Json:
        skills = self.round.rulebook["rules"].get("skills", DEFAULT_SKILLS)
        if lapsed := {skill: points for skill, points in invest.items() if skill not in skills}:
            self._drop("invest", {"invest": lapsed}, DropReason.RULES_CHANGED)
        return {skill: points for skill, points in invest.items() if skill in skills}

    def _keeps_response(self, response: Json) -> bool:
        if self._names_the_absent(response["when"]):
            self._drop(response["id"], {"responses": [response]}, DropReason.FIGHTER_LEFT)
            return False
        return True

    def _without_absent_extras(self, step: Json) -> Json:
        """Spare targets who have left are left out, and one takes an absent target's place."""
        step = dict(step)
        also = [key for key in step.pop("also", []) if self._is_present(key)]
        if "fallback" in step and not self._is_present(step["fallback"]):
            del step["fallback"]
        if "target" in step and not self._is_present(step["target"]):
            if "fallback" in step:
                step["target"] = step.pop("fallback")
            elif also:
                step["target"] = also.pop(0)
        return {**step, "also": also} if also else step

    def _keeps_step(self, step: Json) -> bool:
        if reason := self._fault(step):
            self._drop(step["id"], {"steps": [step]}, reason)
        return reason is None

    def _fault(self, step: Json) -> DropReason | None:
        ability = step.get("for", step["use"])
        if self._names_the_absent(step):
            return DropReason.FIGHTER_LEFT
        if ability in self._unusable:
            return DropReason.ABILITY_GONE
        if self.is_thorough and not self._is_well_formed(step):
            return DropReason.RULES_CHANGED
        if self.is_thorough and not self._take_blows(step):
            return DropReason.TOO_MANY_BLOWS
        return None

    def _take_blows(self, step: Json) -> bool:
        entry = self.round.rulebook["abilities"].get(step["use"])
        ability = Ability.model_validate(entry["spec"] if entry else {})
        targets = 1 + len(step.get("also", []))
        blows = ability.most_blows(targets=targets, fighters=len(self.round.opening))
        if blows > self.blows_left:
            return False
        self.blows_left -= blows
        return True

    @cached_property
    def _unusable(self) -> set[str]:
        book = self.round.rulebook
        return set(book["abilities"]) - set(usable_abilities(book, self.fighter.ability_keys))

    def _is_well_formed(self, step: Json) -> bool:
        # Within a response, since only there may a step name the trigger.
        response = {"id": "response", "when": {"event": "attack"}, "steps": [step]}
        declaration = {"steps": [step]} if self.round.scene.has_turns else {"responses": [response]}
        declarations = {self.fighter.key: declaration}
        return is_well_formed(document_among(self.round.rulebook, self.round.opening, declarations))

    def _names_the_absent(self, part: Json) -> bool:
        return any(not self._is_present(part[name]) for name in FIGHTER_FIELDS if name in part)

    def _is_present(self, key: str) -> bool:
        return key == TRIGGER or key in self.round.opening

    def _drop(self, name: str, part: Json, reason: DropReason) -> None:
        self.dropped.append(Dropped(self.fighter.key, name, part, reason))
