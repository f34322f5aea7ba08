"""Keys of an ability that are each well formed, but don't go together."""

from django.utils.translation import gettext as _

from apps.engine.document import Ability


def ability_faults(ability: Ability) -> dict[str, str]:
    """A message for each key at fault."""
    faults: dict[str, str] = {}
    if not ability.is_attack:
        message = _("Only an attack does damage. Change the kind to attack.")
        faults |= {key: message for key in ("damage", "damage_dice") if getattr(ability, key)}
        if any(each.to != "heal" for each in ability.scaling):
            faults["scaling"] = _("Unless it is an attack, only its healing can grow with a stat.")
    if ability.flight_speed is not None and ability.flight_time is not None:
        faults["flight_time"] = _("Give a flight speed or a flight time, not both.")
    return faults


def only_heals_as_attack(ability: Ability) -> bool:
    """It would have to hit, and could be blocked, which is hardly ever meant."""
    grows = {each.to for each in ability.scaling}
    harms = ability.damage or ability.damage_dice or grows - {"heal"}
    return ability.is_attack and bool(ability.heal or grows) and not harms
