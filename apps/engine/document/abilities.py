"""What fighters can do."""

from typing import Annotated, Literal, Self

from pydantic import Field

from apps.engine import limits
from apps.engine.document import values
from apps.engine.document.amounts import AmountOrFormula, NumberOrFormula
from apps.engine.document.attack_checks import AttackCheck, Defence
from apps.engine.document.conditions import Applications
from apps.engine.document.supplies import Spend
from apps.engine.document.values import Amount, Flag, Ids, Metres, Model, Number


class Focus(Model):
    """The bonus for each turn of charge beyond the preparation, for at most `turns` (A8)."""

    damage: Number = 0
    accuracy: Number = 0
    turns: values.Rounds = 1


class Scaling(Model):
    """Adds `stat * times / per`, rounded down (H1)."""

    to: Literal["damage", "accuracy", "heal"]
    stat: values.StatId
    times: Number = 1
    per: values.Divisor = 1


class Summons(Model):
    """A creature that joins from the next round, for so many `rounds` or for good (G9)."""

    creature: values.CreatureId
    rounds: values.Duration | None = None


Restorations = Annotated[dict[values.PoolId, NumberOrFormula], Field(max_length=limits.MAX_LIST)]
Consumption = Annotated[dict[values.ItemId, values.Count], Field(max_length=limits.MAX_LIST)]


class Ability(Model):
    kind: Literal["attack", "action", "defence"] = "action"
    range: Metres | None = None
    accuracy: NumberOrFormula = 0
    damage: AmountOrFormula = 0
    heal: AmountOrFormula = 0
    applies: Applications = ()
    removes: values.ConditionIds = ()
    teleports: Flag = False
    tags: Ids = ()

    # Timeline.
    time: values.StepSeconds = 1
    cost: Amount = 1
    flight_speed: values.FlightSpeed | None = None
    flight_time: values.Seconds | None = None
    stationary: Flag = False

    # Turns.
    slot: values.Slot | None = None
    slot_pve: values.Slot | None = None
    preparation: values.Rounds = 0
    focus: Focus | None = None
    moves_while_charging: Flag = False

    # House rules.
    scaling: Annotated[tuple[Scaling, ...], Field(max_length=limits.MAX_LIST)] = ()
    blows: values.Blows = 1
    max_targets: values.Targets = 1
    radius: Metres | None = None
    spares: Literal["user", "side", "foes", "nobody"] = "user"
    damage_dice: values.DiceText | None = None
    accuracy_dice: values.DiceText | None = None
    uses: values.Uses | None = None
    cooldown: values.Rounds | None = None
    passes_blocks: Flag = False
    teleport_range: Metres | None = None

    # Pools (G3) and items (G4).
    costs: values.PoolAmounts = Field(default_factory=dict)
    spend: Spend | None = None
    restores: Restorations = Field(default_factory=dict)
    needs: values.ItemIds = ()
    consumes: Consumption = Field(default_factory=dict)
    readies: values.Slots = 0
    disarms: Flag = False
    hands_over: Flag = False

    # Checks (G5), damage types (G7), defences (G8), creatures (G9) and ground (G10).
    check: AttackCheck | None = None
    damage_type: values.DamageTypeId | None = None
    defence: Defence = Defence()
    commands: Flag = False
    summons: Summons | None = None
    pushes: NumberOrFormula = 0
    flees: Flag = False

    @property
    def is_attack(self) -> bool:
        return self.kind == "attack"

    @property
    def is_defence(self) -> bool:
        return self.kind == "defence"

    @property
    def counter(self) -> str | None:
        return self.defence.counter if self.is_defence else None

    @property
    def covers(self) -> bool:
        return self.is_defence and self.defence.covers

    @property
    def takes_supplies(self) -> bool:
        """Whether it asks anything of pools (G3) or items (G4)."""
        return bool(self.costs or self.spend or self.needs or self.consumes)

    @property
    def own_amounts(self) -> tuple[float | str, ...]:
        """Those that may be formulas (G1), apart from its check's and its defence's."""
        return self.accuracy, self.damage, self.heal, self.pushes, *self.restores.values()

    @property
    def hinders(self) -> bool:
        """Whether it sets its target back by other means than damage and conditions."""
        return bool(self.pushes or self.disarms)

    @property
    def is_for_others(self) -> bool:
        """Whether it makes no sense with its user as the target."""
        return self.is_attack or self.hands_over or self.commands

    @property
    def reaches_others(self) -> bool:
        """Whether it is worth aiming at anyone but its user."""
        if self.is_defence:
            return self.covers
        if self.is_for_others:
            return True
        # The range of a summons is that of the point where the creature appears.
        if self.range is not None and self.summons is None:
            return bool(self.range)
        heals = self.heal or any(each.to == "heal" for each in self.scaling)
        gives = any(each.to != "self" for each in self.applies)
        return any((heals, gives, self.removes, self.restores, self.hinders))

    @property
    def is_chargeable(self) -> bool:
        """Whether turns spent on it count for anything (A8)."""
        return bool(self.preparation or self.focus)

    def slot_in(self, mode: values.Mode) -> values.Slot:
        """The place that it takes in a turn's budget (A1)."""
        if self.is_defence and self.slot is None:
            return (self.slot_pve or "free") if mode == "pve" else "full"
        usual = self.slot or ("full" if self.is_attack else "short")
        return (self.slot_pve or usual) if mode == "pve" else usual

    def uses_left(self, used: int) -> int | None:
        """None if a fight has no limit to them (H5)."""
        return None if self.uses is None else max(0, self.uses - used)

    def most_blows(self, *, targets: int, fighters: int) -> int:
        """What a step with it counts against the round's limit. A lone blow counts nothing."""
        blows = self.blows * (targets if self.radius is None else fighters)
        return blows if blows > 1 else 0

    def rewritten(self, changes: "Ability") -> Self:
        """This ability with the keys that a ruling's `as` gives (C10, F6)."""
        keys = set(changes.model_fields_set)
        if keys & {"flight_speed", "flight_time"}:
            keys |= {"flight_speed", "flight_time"}
        if changes.slot is not None:
            keys.add("slot_pve")
        return self.model_copy(update={key: getattr(changes, key) for key in keys})
