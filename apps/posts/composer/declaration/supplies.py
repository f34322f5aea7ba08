"""A step's fields for what it spends and carries (G3, G4)."""

from django.utils.translation import gettext as _

from apps.common.fields import NumberField
from apps.common.numbers import format_number
from apps.engine import limits
from apps.engine.document import Ability, Spend
from apps.posts.composer.declaration.menu import Menu
from apps.posts.composer.declaration.subform import Subform
from apps.posts.faults import unknown_item
from apps.reports import phrases


def spend_field(spend: Spend, pool: str) -> NumberField:
    """`pool` is its name."""
    bounds = f"{format_number(spend.least)}–{format_number(spend.most)}"
    label = _("To spend: %(pool)s") % {"pool": pool}
    return NumberField(
        label=phrases.with_notes(label, [bounds] if spend.most < limits.MAX_NUMBER else []),
        least=spend.least,
        most=spend.most,
    )


def add_supply_fields(row: Subform, ability: Ability) -> None:
    menu = row.menu
    if ability.spend:
        row.fields["spend"] = spend_field(ability.spend, menu.names.stat(ability.spend.pool))
        if ability.spend.least:
            row.suggest("spend", format_number(ability.spend.least))
    if not (ability.readies or ability.hands_over):
        return
    likely = [key for key in menu.items if _is_likely(key, ability, menu)]
    chosen = row.all_entered("items")
    offered = [key for key in menu.items if key in (*likely, *chosen) or not likely]
    label = _("What to hand over") if ability.hands_over else _("What to take in hand")
    choices = [(key, _label(key, menu)) for key in offered]
    row.add_ticks("items", label, choices, unknown=unknown_item())
    if len(likely) == 1:
        row.suggest("items", likely[0])


def _is_likely(item: str, ability: Ability, menu: Menu) -> bool:
    is_worth_it = ability.hands_over or menu.items[item].spec.held
    return is_worth_it and all(state.items[item] for state in menu.own_states)


def _label(item: str, menu: Menu) -> str:
    name = menu.items[item].name
    if len(menu.own_states) != 1:
        return name
    [state] = menu.own_states
    counted = name if state.items[item] == 1 else f"{name} ×{state.items[item]}"
    return phrases.with_notes(counted, [_("in hand")] if item in state.in_hand else [])
