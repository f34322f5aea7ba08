"""Keys of an ability that are each well formed, but don't go together."""

from collections.abc import Container, Mapping

from django.utils.translation import gettext as _

from apps.engine.document import Ability, Defence, Rules
from apps.engine.document.values import Model
from apps.engine.references import Reference, references
from apps.ruleset.book import Book


def ability_faults(ability: Ability) -> dict[str, str]:
    """A message for each key at fault."""
    faults: dict[str, str] = {}
    if not ability.is_attack:
        message = _("Only an attack does damage. Change the kind to attack.")
        faults |= {key: message for key in ("damage", "damage_dice") if getattr(ability, key)}
        if any(each.to != "heal" for each in ability.scaling):
            faults["scaling"] = _("Unless it is an attack, only its healing can grow with a stat.")
    if not ability.is_defence and ability.defence != Defence():
        faults["kind"] = _("Only a defence meets attacks. Change the kind, or empty its fields.")
    if ability.flight_speed is not None and ability.flight_time is not None:
        faults["flight_time"] = _("Give a flight speed or a flight time, not both.")
    return faults


def counter_fault(key: str, ability: Ability, book: Book) -> str:
    """Why the ability with that key can't be so among the book's others, or "" if it can."""
    entries = dict(book.abilities)
    entries.pop(key, None)
    if ability.counter and not (
        ability.counter in entries and entries[ability.counter].spec.is_attack
    ):
        return _("A counter-attack must be one of the rule book’s attacks.")
    defences = [entry.name for entry in entries.values() if entry.spec.counter == key]
    if defences and not ability.is_attack:
        message = _("This is the counter-attack of “%(name)s”, so it must stay an attack.")
        return message % {"name": defences[0]}
    return ""


def is_harmless_attack(ability: Ability) -> bool:
    """It would have to hit, and could be blocked, which is hardly ever meant."""
    grows = {each.to for each in ability.scaling}
    harms = ability.damage or ability.damage_dice or grows - {"heal"}
    cures = ability.removes and not ability.applies
    helps = ability.heal or grows or cures or ability.readies or ability.hands_over
    arranges = ability.commands or ability.summons or ability.flees
    aims_to_hit = ability.hinders or ability.check
    return ability.is_attack and bool(helps or arranges) and not (harms or aims_to_hit)


def slot_warnings(abilities: Mapping[str, Ability], book: Book) -> list[str]:
    """For the abilities, by name, whose slot no turn has: no other can stand in for it (A1)."""
    if not book.system.has("slots"):
        return []
    given = {"full": book.rules.full_slots, "short": book.rules.short_slots}
    messages = {
        "full": _("The options give no full actions, which these take: %(names)s."),
        "short": _("The options give no short actions, which these take: %(names)s."),
    }
    remedy = _("Choose another slot on the ability’s page.")
    warnings = []
    for slot, count in given.items():
        if count or slot in book.rules.derived:
            continue
        if names := [name for name, each in abilities.items() if _always_takes(each, slot)]:
            lack = messages[slot] % {"names": ", ".join(names)}
            warnings.append(f"{lack} {remedy}")
    return warnings


def _always_takes(ability: Ability, slot: str) -> bool:
    return ability.slot_in("pvp") == ability.slot_in("pve") == slot


def missing_options(spec: Model, rules: Rules) -> list[Reference]:
    """The damage types and pools that an entry names, and that these options lack."""
    defined: Mapping[str, Container[str]] = {"damage_type": rules.damage_types, "pool": rules.pools}
    return [
        each
        for each in references(spec)
        if each.kind in defined and each.key not in defined[each.kind]
    ]


def options_fault(name: str, spec: Model, book: Book) -> str:
    """Why the entry of that name can't go with the book's options, or "" if it can."""
    for each in missing_options(spec, book.rules):
        option = book.stat_name(each.key) if each.kind == "pool" else each.key
        message = _("“%(entry)s” uses “%(option)s”, so the options must have it.")
        return message % {"entry": name, "option": option}
    return ""
