"""The attacks that are coming at a fighter, and the field by which a defence picks among them."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.engine.document import Declaration
from apps.posts.composer.declaration.menu import Menu
from apps.posts.composer.declaration.subform import Subform
from apps.posts.faults import unknown_attack
from apps.posts.repertoire import is_area
from apps.reports.declarations import describe_answer, describe_step
from apps.reports.names import DeclaredAttack
from apps.scenes.attacks import coming_at
from apps.scenes.defences import can_be_met, defence_against


@dataclass(frozen=True)
class Incoming:
    attacker: str
    action: str
    # What the declaration does about it, where that can be told.
    answer: str = ""
    is_unmet: bool = False
    is_at_an_ally: bool = False


def incoming(menu: Menu, declaration: Declaration) -> list[Incoming]:
    own = [_met(attack, menu, declaration) for attack in menu.incoming]
    return own + [_covered(attack, menu, declaration) for attack in _coverable(menu)]


def add_answers_field(row: Subform) -> None:
    """It is folded away until there are attacks to choose between."""
    menu = row.menu
    defended = [*(actor.key for actor in menu.actors), row.entered("target")]
    coming = [attack.step.id for attack in coming_at(defended, menu.attacks, menu.round)]
    chosen = [key for key in row.all_entered("answers") if key in menu.attacks]
    attacks = [(key, describe_answer(key, menu.names)) for key in dict.fromkeys(coming + chosen)]
    attackers = [
        (fighter.key, _("%(name)s: any attack") % {"name": fighter.name})
        for fighter in menu.others
        if fighter in menu.opponents or fighter.key in row.all_entered("answers")
    ]
    label = _("Only against (with none ticked, it meets every attack)")
    row.add_ticks("answers", label, [*attacks, *attackers], unknown=unknown_attack())
    if len(coming) < 2:
        row.rare.append("answers")


def _met(attack: DeclaredAttack, menu: Menu, declaration: Declaration) -> Incoming:
    names = menu.names
    said = names.fighter(attack.attacker), describe_step(attack.step, names)
    if not can_be_met(attack, menu.book):
        return Incoming(*said, _("no defence meets it"))
    if not menu.has("answers"):
        return Incoming(*said)
    if defence := defence_against(attack, declaration, menu.book):
        return Incoming(*said, _("met by: %(defence)s") % {"defence": names.ability(defence.use)})
    return Incoming(*said, _("no defence declared"), is_unmet=menu.book.rules.mode == "pvp")


def _coverable(menu: Menu) -> list[DeclaredAttack]:
    """The attacks on its allies that a bodyguard could take. Areas aren't covered."""
    if not any(menu.names.definition(use).covers for use in menu.defences):
        return []
    allies = {fighter.key for fighter in menu.allies}
    actors = {actor.key for actor in menu.actors}
    return [
        attack
        for attack in menu.attacks.values()
        if attack.step.target in allies
        and attack.attacker not in actors
        and attack not in menu.incoming
        and not is_area(menu.names.definition(attack.step.use))
        and can_be_met(attack, menu.book)
    ]


def _covered(attack: DeclaredAttack, menu: Menu, declaration: Declaration) -> Incoming:
    names = menu.names
    covers = (
        _("met by: %(defence)s") % {"defence": names.ability(step.use)}
        for step in declaration.steps
        if names.definition(step.use).covers
        and step.target == attack.step.target
        and step.meets(attack.step.id, attack.attacker)
    )
    said = names.fighter(attack.attacker), describe_step(attack.step, names)
    return Incoming(*said, answer=next(covers, ""), is_at_an_ally=True)
