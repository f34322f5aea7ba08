"""Which rounds each revision of the engine may have changed."""

from collections.abc import Callable, Mapping

from apps.engine import REVISION, ability_of, state
from apps.engine.document import RoundDocument
from apps.engine.references import named


def _strains_the_maximum(document: RoundDocument) -> bool:
    """Something can move a fighter's maximum health, or its health starts above it (C6)."""
    in_use = [document.conditions[key] for key in named("condition", document)]
    movers = [document.rules, document.rulings, *document.declarations.values(), *in_use]
    return "max_health" in named("stat", *movers) or any(
        state.health(each, document) > state.max_health(each, document)
        for each in document.fighters.values()
    )


def _centres_an_area_on_its_user(document: RoundDocument) -> bool:
    """Unless the area is an attack, a user who names itself is no longer spared (H3)."""
    return any(
        fighter in named("fighter", step, document.rulings)
        and ability_of(document, step).radius is not None
        and not ability_of(document, step).is_attack
        for fighter, declaration in document.declarations.items()
        for step in declaration.all_steps()
    )


# By the revision that made the correction.
MAY_CHANGE: Mapping[int, Callable[[RoundDocument], bool]] = {
    2: _strains_the_maximum,
    3: _centres_an_area_on_its_user,
}


def was_corrected_since(revision: int, document: RoundDocument) -> bool:
    """Whether a rule that bears on this round was corrected after that revision."""
    return any(MAY_CHANGE[later](document) for later in range(revision + 1, REVISION + 1))
