"""The options' values in words."""

from django.utils.translation import gettext as _

from apps.campaigns.descriptions import describe_modifier
from apps.campaigns.rulebook import RuleBook
from apps.common.fields import PLACES
from apps.common.numbers import format_number
from apps.engine.document import Rules
from apps.rulebook.options import ARMOUR_KINDS, PACES
from apps.ruleset.stats import stat_name


def default_in_words(key: str, book: RuleBook) -> str:
    return value_in_words(key, Rules(system=book["rules"]["system"]), book)


def value_in_words(key: str, rules: Rules, book: RuleBook) -> str:
    nothing = _("none")
    match key:
        case "skills":
            return ", ".join(stat_name(each, book["stats"]) for each in rules.skills) or nothing
        case "order_by":
            return stat_name(rules.order_by, book["stats"]) if rules.order_by else nothing
        case "armour":
            return str(ARMOUR_KINDS[rules.armour])
        case "run_keeps_short" | "fallback_targets":
            return _("yes") if getattr(rules, key) else _("no")
        case "pace_modifiers":
            return _pace_modifiers(rules, book) or nothing
    return format_number(getattr(rules, key), places=PLACES)


def _pace_modifiers(rules: Rules, book: RuleBook) -> str:
    return "; ".join(
        f"{PACES[pace]}: {describe_modifier(stat, amount, book)}"
        for pace, modifiers in sorted(rules.pace_modifiers.items())
        for stat, amount in sorted(modifiers.items())
    )
