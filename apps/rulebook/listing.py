"""The abilities and conditions as the rule book lists them."""

from dataclasses import dataclass, field

from apps.campaigns.descriptions import describe_ability, describe_condition
from apps.campaigns.rulebook import ConditionEntry, RuleBook, is_attack
from apps.common.text import fold


@dataclass(frozen=True)
class Listed:
    key: str
    entry: ConditionEntry
    facts: list[str]


@dataclass(frozen=True)
class Listing:
    attacks: list[Listed] = field(default_factory=list)
    others: list[Listed] = field(default_factory=list)
    retired: list[Listed] = field(default_factory=list)


def list_abilities(book: RuleBook) -> Listing:
    entries = book["abilities"].items()
    return _sort([Listed(key, each, describe_ability(each["spec"], book)) for key, each in entries])


def list_conditions(book: RuleBook) -> Listing:
    entries = book["conditions"].items()
    return _sort(
        [Listed(key, each, describe_condition(each["spec"], book)) for key, each in entries]
    )


def _sort(entries: list[Listed]) -> Listing:
    listing = Listing()
    for listed in sorted(entries, key=lambda each: fold(each.entry["name"])):
        if listed.entry["retired"]:
            listing.retired.append(listed)
        elif is_attack(listed.entry["spec"]):
            listing.attacks.append(listed)
        else:
            listing.others.append(listed)
    return listing
