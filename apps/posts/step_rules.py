"""What one step may say. `services.declaring.accept` applies these to each."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.common.numbers import format_number
from apps.engine.document import Ability, Step
from apps.posts import faults
from apps.posts.faults import Fault, Weight
from apps.posts.repertoire import Repertoire
from apps.scenes.models import Fighter
from apps.scenes.pruning import is_wasted

# The key at fault, and the words.
Objection = tuple[str, str]


def refusals_of(step: Step, fighter: Fighter, repertoire: Repertoire) -> Iterator[Fault]:
    if not repertoire.can_use(step.use) or (
        step.charged is not None and not repertoire.can_charge(step.charged)
    ):
        yield Fault(faults.unusable_ability(), about=step.id, key="use")
        return
    entry = repertoire.abilities.get(step.use)
    ability = entry.spec if entry else Ability()
    objections = [
        *(_in_aim(step, ability, fighter, repertoire) if entry else ()),
        *_in_spend(step, ability),
        *_in_items(step, ability, repertoire),
        *_in_answers(step, repertoire),
    ]
    yield from (Fault(text, about=step.id, key=key) for key, text in objections)


def doubts_about(step: Step, fighter: Fighter, repertoire: Repertoire) -> Iterator[Fault]:
    """What is allowed, but will come to nothing as things stand."""
    state, entry = repertoire.states[fighter.key], repertoire.abilities.get(step.use)
    if is_wasted(step, repertoire.round):
        yield Fault(_("This target is already down."), Weight.WASTES, about=step.id)
    for item in step.items:
        if not state.items.get(item):
            lack = faults.none_left(repertoire.book.items[item].name)
            yield Fault(lack, Weight.FLAGS, about=step.id)
    if entry and entry.spec.commands and step.target not in repertoire.creatures:
        message = _("This target doesn’t wait for your commands.")
        yield Fault(message, Weight.WARNS, about=step.id)


def _in_aim(
    step: Step, ability: Ability, fighter: Fighter, repertoire: Repertoire
) -> Iterator[Objection]:
    if len(step.also) >= ability.max_targets:
        yield "also", faults.too_many_targets(ability.max_targets)
    if (ability.hands_over or ability.commands) and step.target is None and step.to is None:
        yield "target", _("This action needs a target.")
    not_allowed = {
        "target": ability.is_for_others and step.target == fighter.key,
        "fallback": step.fallback and not repertoire.takes_fallback(ability),
        "claims_unnoticed": step.claims_unnoticed and not repertoire.can_go_unnoticed(ability),
    }
    yield from ((key, faults.not_on_offer()) for key, is_so in not_allowed.items() if is_so)


def _in_spend(step: Step, ability: Ability) -> Iterator[Objection]:
    if step.spend is None:
        return
    if ability.spend is None:
        yield "spend", faults.not_on_offer()
    elif not ability.spend.least <= step.spend <= ability.spend.most:
        bounds = {key: format_number(getattr(ability.spend, key)) for key in ("least", "most")}
        yield "spend", _("Spend from %(least)s to %(most)s.") % bounds


def _in_items(step: Step, ability: Ability, repertoire: Repertoire) -> Iterator[Objection]:
    if not (ability.readies or ability.hands_over):
        if step.items:
            yield "items", faults.not_on_offer()
    elif not step.items:
        yield "items", _("Choose an item.") if repertoire.items else _("You carry no items.")
    elif not set(step.items) <= repertoire.items.keys():
        yield "items", faults.unknown_item()
    elif not ability.hands_over and len(set(step.items)) > ability.readies:
        message = ngettext(
            "This action takes at most %(count)d item in hand.",
            "This action takes at most %(count)d items in hand.",
            ability.readies,
        )
        yield "items", message % {"count": ability.readies}


def _in_answers(step: Step, repertoire: Repertoire) -> Iterator[Objection]:
    if step.answers and not repertoire.takes_answers(step.use):
        yield "answers", faults.not_on_offer()
    elif any(
        key not in repertoire.states and key not in repertoire.attacks for key in step.answers
    ):
        yield "answers", faults.unknown_attack()
