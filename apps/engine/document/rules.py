"""A campaign's options. All are accepted under every system, which reads only its own."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from apps.engine import formulas, limits
from apps.engine.document import values
from apps.engine.document.amounts import Derivation, NumberOrFormula
from apps.engine.document.attack_checks import AttackCheck, DamageType
from apps.engine.document.statuses import USUAL_LADDER, Ladder
from apps.engine.document.supplies import Pool
from apps.engine.document.values import Factor, Flag, Metres, Model, RoundSeconds, Slots, StatId
from apps.engine.stats import DEFAULT_SKILLS


class Rules(Model):
    system: values.SystemKey
    feet: Flag = False  # Whether pages show distances in feet. A document always has metres.

    # Timeline: the round's length (T2), investments (T6), ambushes (T9) and speed (T14).
    min_length: RoundSeconds = 3
    patience: RoundSeconds = 10
    fallback_length: RoundSeconds = 3
    investment_gain: Factor = 1
    skills: Annotated[tuple[StatId, ...], Field(max_length=limits.MAX_STATS)] = DEFAULT_SKILLS
    surprise_factor: Factor = 2
    base_speed: values.Speed = 1
    speed_per_strength: Factor = 0.1
    riding_base: Factor = 0.5
    riding_per_point: Factor = 0.1
    riding_limit: Factor = 1
    pace_normal: Factor = 1
    pace_fast: Factor = 2
    pace_careful: Factor = 0.5

    # Turns: the budget (A1) and moves (A6, A7).
    mode: values.Mode = "pvp"
    full_slots: Slots = 1
    short_slots: Slots = 2
    step_metres: Metres = 3
    walk_metres: Metres = 6
    run_factor: Factor = 1.5
    run_keeps_short: Flag = False

    # Words: from the best to the worst, which is out of the fight (W2).
    statuses: Ladder = USUAL_LADDER

    # House rules: armour (H2), fallbacks (H6), modifiers by pace (H7) and the order of turns (H8).
    armour: Literal["points", "percent"] = "points"
    armour_penalty: Factor = 0
    fallback_targets: Flag = False  # Whether forms offer them. One that is named always counts.
    pace_modifiers: dict[values.Pace, values.StatAmounts] = Field(default_factory=dict)
    order_by: StatId | None = None

    # Derived stats (G2), pools (G3), hands (G4), checks (G5), damage types (G7), initiative (G11).
    derived: dict[StatId, Derivation] = Field(default_factory=dict, max_length=limits.MAX_STATS)
    pools: dict[StatId, Pool] = Field(default_factory=dict, max_length=limits.MAX_STATS)
    hands: Slots = 2
    check: AttackCheck = AttackCheck()
    damage_types: dict[values.Id, DamageType] = Field(
        default_factory=dict, max_length=limits.MAX_STATS
    )
    initiative: Annotated[tuple[NumberOrFormula, ...], Field(max_length=limits.MAX_LIST)] = ()

    @field_validator("derived")
    @classmethod
    def _no_cycle(cls, derived: dict[str, float | str]) -> dict[str, float | str]:
        formulas.check_no_cycle(derived)
        return derived
