"""An attack's flight and blows, and the defences that meet them."""

from dataclasses import dataclass
from typing import Literal

from apps.engine.events.base import Number, Reaction, Tally
from apps.engine.events.steps import StepEvent

BlowOutcome = Literal["hit", "miss", "blocked"]
Defence = Literal[
    "reflex",  # T8: it reacted in time.
    "too_slow",  # T8: it did not.
    "unnoticed",  # T10.
    "unable",  # C8.
    "declared",  # A5: its `defend` step has a slot.
    "undeclared",  # A5: in PvP it has no such step, or lost it.
    "pve",  # A5: everyone defends.
    "always",  # G5: the check counts whatever the target can do.
]


@dataclass(slots=True, kw_only=True)
class AttackReleased(StepEvent):
    """Timeline. The attack is in flight until `lands`, over `distance` metres (T7)."""

    code = "attack_released"
    lands: Number
    distance: Number


@dataclass(slots=True, kw_only=True)
class AttackLanded(StepEvent):
    """One blow on one target. `blow` counts the blows on that target from 1 (H3).

    `decided_by` is the comparison of accuracy and evasion (C5), the master (C10) or the target's
    teleport (T7). `defence` says why evasion counted or not, and in Timeline `reaction.at`
    stands against this event's `time`. Only a hit has `damage`, which is after armour (`armour`
    is the target's stat, in points or percent). `blocked_by` are the conditions that stopped
    it. A `late` blow landed after the round's end (T4).

    A `degree` (G6) goes by the margin and by `natural`, unless it is `degree_ruled`. By it a miss
    too may have `damage`, or `blocked_by` if a block spared the target that. `tie_lost` marks a
    tie that went to the target (G5). The defence step `met_by` met the blow (G8), which was meant
    for the ally that the target `covered`. `resistance` is the target's, in percent (G7).
    """

    code = "attack_landed"
    target: str
    outcome: BlowOutcome
    accuracy: Tally
    evasion: Tally
    defended: bool
    defence: Defence
    decided_by: Literal["comparison", "ruling", "teleport"] = "comparison"
    blow: int = 1
    reaction: Reaction | None = None
    damage: Tally | None = None
    armour: Number = 0
    heal: Tally | None = None
    blocked_by: tuple[str, ...] = ()
    late: bool = False
    degree: str | None = None
    degree_ruled: bool = False
    natural: int | None = None
    tie_lost: bool = False
    damage_type: str | None = None
    resistance: Number = 0
    met_by: str | None = None
    covered: str | None = None


@dataclass(slots=True, kw_only=True)
class Covered(StepEvent):
    """This defence takes the step `attack`, meant for its `target`, on its own user (G8)."""

    code = "covered"
    attack: str


@dataclass(slots=True, kw_only=True)
class Countered(StepEvent):
    """This defence answers the step `attack` of `target`. The step `counter` follows (G8)."""

    code = "countered"
    attack: str
    counter: str


@dataclass(slots=True, kw_only=True)
class CounterOutOfRange(StepEvent):
    """This defence keeps its counter, since `target`, who made `attack`, is beyond `reach`."""

    code = "counter_out_of_range"
    attack: str
    distance: Number
    reach: Number


@dataclass(slots=True, kw_only=True)
class AttackFoundNobody(StepEvent):
    """An attack on an area caught nobody, which counts as a miss (H3)."""

    code = "attack_found_nobody"
    radius: Number
    late: bool = False


@dataclass(slots=True, kw_only=True)
class DiceRolled(StepEvent):
    """`total` is the `faces` plus the bonus in `dice`, for one blow on `target` (H4).

    `given` are the indexes of the faces that a ruling gave (G12).
    """

    code = "dice_rolled"
    purpose: Literal["accuracy", "damage"]
    dice: str
    faces: tuple[int, ...]
    total: int
    blow: int = 1
    given: tuple[int, ...] = ()
