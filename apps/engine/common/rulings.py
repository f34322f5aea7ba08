"""Puts the master's rulings on the record (C10). Each takes effect in the rule that it bends."""

from collections.abc import Container, Mapping

from apps.engine.common.actions import Action, Orders
from apps.engine.common.log import FighterFields
from apps.engine.common.system import Feature
from apps.engine.common.world import World
from apps.engine.document.values import Model
from apps.engine.events import RulingApplied

_CLAUSES = {
    "length": "T2",
    "stop_at": "T3",
    "alert": "T9",
    "notice": "T10",
    "at": "T11",
    "priority": "T12",
    "waive": "A11",
    "factor": "G12",
    "rolls": "G12",
    "blows": "G12",
}
_NEEDS: Mapping[str, Feature] = {
    "length": "clock",
    "stop_at": "clock",
    "alert": "concealment",
    "notice": "concealment",
    "waive": "modes",
}


def record_opening_rulings(world: World, orders: Mapping[str, Orders]) -> None:
    log, rulings = world.log, world.document.rulings
    if not rulings.model_fields_set:
        return
    idle = {key for key, feature in _NEEDS.items() if not world.system.has(feature)}
    _record(world, rulings, {"length", "stop_at"}, log.about(), idle)
    for fighter in world.fighters.values():
        about = log.about(fighter.id)
        _record(world, fighter.ruling, {"modifiers", "alert"}, about, idle)
        for response in orders[fighter.id].responses:
            if ruling := rulings.responses.get(response):
                _record(world, ruling, None, log.about(fighter.id, response=response))
        counters = orders[fighter.id].counters.values() if world.system.has("counters") else ()
        for action in (*orders[fighter.id].actions(), *counters):
            if action.id in rulings.steps:
                about = log.about(fighter.id, action.step.target, *action.targets, cause=action)
                _record(world, action.ruling, None, about, idle | _idle_keys(world, action))


def record_closing_rulings(world: World) -> None:
    """Where nothing is worked out, a closing state overrules nothing: it is the result (W3)."""
    if not world.system.has("actions"):
        return
    for fighter in world.fighters.values():
        if fighter.ruling.after is not None:
            _record(world, fighter.ruling, {"after"}, world.log.about(fighter.id))


def _record(
    world: World,
    ruling: Model,
    keys: set[str] | None,
    about: FighterFields,
    idle: Container[str] = (),
) -> None:
    for key, value in ruling.model_dump(mode="json", include=keys, exclude_unset=True).items():
        # Only a circumstance's null ("never") is a decision.
        if value is not None or key == "at":
            rule = _CLAUSES.get(key, "C10")
            world.log.add(
                RulingApplied(**about, rule=rule, key=key, value=value, ignored=key in idle)
            )


def _idle_keys(world: World, action: Action) -> set[str]:
    """The keys of a step's ruling that can have no effect on it (A11, F4, F6)."""
    idle = set()
    rewrite = action.ruling.rewrite
    if not action.ability.is_attack:
        idle |= {"damage", "accuracy", "evasion", "notice", "factor"}
        if not action.struck_out and not action.fails:
            idle.add("outcome")
    if action.routine:
        idle |= {"target", "rolls", "blows"}
        if rewrite is None or rewrite.slot is None or not world.system.has("slots"):
            idle.add("as")
    if world.document.rules.mode == "pvp":
        idle.add("waive")
    return idle
