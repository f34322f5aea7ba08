from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from apps.engine.document import Ability
from apps.ruleset.book import Book
from apps.ruleset.keys.ability.scaling import SCALING
from apps.ruleset.kinds import Choice, Dice, Flag, Number, Option, Section, told_by_another
from apps.ruleset.units import METRES, ROUNDS, TIMES, metres


def _blows(ability: Ability, book: Book) -> Iterator[str]:
    if ability.is_attack and (count := ability.blows) > 1:
        yield ngettext("%(count)d blow", "%(count)d blows", count) % {"count": count}


def _targets(ability: Ability, book: Book) -> Iterator[str]:
    if (count := ability.max_targets) > 1:
        phrase = ngettext("up to %(count)d target", "up to %(count)d targets", count)
        yield phrase % {"count": count}


def _area(ability: Ability, book: Book) -> Iterator[str]:
    if ability.radius is not None:
        yield AREAS[ability.spares] % {"distance": metres(ability.radius)}


def _uses(ability: Ability, book: Book) -> Iterator[str]:
    if (count := ability.uses) is not None:
        yield ngettext("%(count)d use a fight", "%(count)d uses a fight", count) % {"count": count}


def _cooldown(ability: Ability, book: Book) -> Iterator[str]:
    if count := ability.cooldown:
        yield ngettext(
            "cools down for %(count)d round", "cools down for %(count)d rounds", count
        ) % {"count": count}


def _passes_blocks(ability: Ability, book: Book) -> Iterator[str]:
    if ability.is_attack and ability.passes_blocks:
        yield str(_("passes blocks"))


SPARED = {
    "user": Option(
        pgettext_lazy("who is spared", "The user"),
        _("the user"),
        "user|себя|chi la usa|self|caster|se stesso|sé",
    ),
    "side": Option(
        _("The user’s side"),
        _("the user’s side"),
        "side|союзников|alleati|allies|own side|своих|свою сторону|fazione",
    ),
    "foes": Option(
        _("Other sides"),
        _("other sides"),
        "foes|врагов|nemici|enemies|other sides|противников|чужих|avversari",
    ),
    "nobody": Option(_("Nobody"), _("nobody"), "nobody|никого|nessuno|no one|none"),
}
AREAS = {
    "user": _("everyone else within %(distance)s"),
    "side": _("everyone of other sides within %(distance)s"),
    "foes": _("the user’s side within %(distance)s"),
    "nobody": _("everyone within %(distance)s, the user too"),
}

HOUSE_RULES = Section(
    _("House rules"),
    [
        SCALING,
        Dice(
            "damage_dice",
            _("Dice for damage"),
            _("Such as 2d6+1."),
            is_superseded=True,
            facts=told_by_another,
            term=pgettext_lazy("ability key", "damage dice"),
            headings="Damage dice|Кубики урона|Dadi del danno|dice|кубики|кости|dadi|dadi danno",
        ),
        Dice(
            "accuracy_dice",
            _("Dice for accuracy"),
            _("Such as 1d20."),
            is_superseded=True,
            facts=told_by_another,
            term=pgettext_lazy("ability key", "accuracy dice"),
            headings="Accuracy dice|Кубики точности|Dadi della precisione|dadi precisione",
        ),
        Number(
            "blows",
            _("Blows"),
            _("Each is judged alone."),
            unit=TIMES,
            facts=_blows,
            headings="Blows|Удары|Colpi|hits|число ударов|ударов",
        ),
        Number(
            "max_targets",
            _("Most targets"),
            unit=TIMES,
            facts=_targets,
            headings="Targets|Цели|Bersagli|число целей|целей",
        ),
        Number(
            "radius",
            _("Radius"),
            _("It strikes everyone within."),
            unit=METRES,
            facts=_area,
            headings="Radius|Радиус|Raggio",
        ),
        Choice(
            "spares",
            _("Spared in the radius"),
            options=SPARED,
            facts=told_by_another,
            term=pgettext_lazy("ability key", "spares"),
            headings="Spares|Не задевает|Risparmia",
        ),
        Number(
            "uses",
            _("Uses in a fight"),
            _("Empty: no limit."),
            unit=TIMES,
            facts=_uses,
            term=pgettext_lazy("ability key", "uses per fight"),
            headings="Uses|Применения|Utilizzi|uses per fight|использования|применений|заряды|usi",
        ),
        Number(
            "cooldown",
            _("Cool-down, rounds"),
            _("Besides the round of its use."),
            unit=ROUNDS,
            facts=_cooldown,
            term=pgettext_lazy("ability key", "cool-down"),
            headings="Cool-down|Перезарядка|Ricarica|откат|КД",
        ),
        Number(
            "teleport_range",
            _("Longest teleport"),
            unit=METRES,
            facts=told_by_another,
            headings="Teleport range|Дальность телепортации|Gittata del teletrasporto",
        ),
        Flag(
            "passes_blocks",
            _("It passes blocks"),
            facts=_passes_blocks,
            term=pgettext_lazy("ability key", "passes blocks"),
            headings="Passes blocks|Проходит блоки|Ignora i blocchi|unblockable|пробивает щиты",
        ),
    ],
)
