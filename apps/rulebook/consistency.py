"""Keys of an ability that are each well formed, but don't go together."""

from django.utils.translation import gettext as _

from apps.campaigns.rulebook import is_attack
from apps.common.types import Json


def ability_faults(spec: Json) -> dict[str, str]:
    """A message for each key at fault."""
    faults: dict[str, str] = {}
    if not is_attack(spec):
        message = _("Only an attack does damage. Change the kind to attack.")
        faults |= {key: message for key in ("damage", "damage_dice") if spec.get(key)}
        if any(each["to"] != "heal" for each in spec.get("scaling", [])):
            faults["scaling"] = _("Unless it is an attack, only its healing can grow with a stat.")
    if spec.get("flight_speed") is not None and spec.get("flight_time") is not None:
        faults["flight_time"] = _("Give a flight speed or a flight time, not both.")
    return faults


def only_heals(spec: Json) -> bool:
    """As an attack it would have to hit, and could be blocked, which is hardly ever meant."""
    grows = {each["to"] for each in spec.get("scaling", [])}
    harms = spec.get("damage") or spec.get("damage_dice") or grows - {"heal"}
    return bool((spec.get("heal") or grows) and not harms)
