"""Whom a declared attack is coming at, as far as can be told before the round is played (G8)."""

from collections.abc import Mapping

from apps.engine.common.combatant import Combatant
from apps.engine.common.geometry import vector, within
from apps.engine.common.targets import is_spared
from apps.engine.document import Definitions, Fighter, Step


def threatened_by(
    step: Step, user: str, states: Mapping[str, Fighter], definitions: Definitions
) -> set[str]:
    """Those that it names, or who stand in its area as the round opens."""
    ability = definitions.abilities[step.use]
    aim = states[step.target].at if step.target and step.target in states else step.to
    if ability.radius is None or aim is None:
        return states.keys() & {step.target, step.fallback, *step.also} - {user}
    attacker = Combatant(user, states[user], definitions)
    inside = [
        Combatant(key, state, definitions)
        for key, state in states.items()
        if key != user and within(abs(vector(state.at) - vector(aim)), ability.radius)
    ]
    return {each.id for each in inside if not is_spared(ability, attacker, each)}
