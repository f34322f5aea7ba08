"""What every ability's form starts with: what it does, how far, and at what price."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.common.numbers import format_number
from apps.engine.document import Ability
from apps.ruleset.amounts import Purpose
from apps.ruleset.book import Book
from apps.ruleset.choices import DAMAGE_TYPES
from apps.ruleset.keys.ability import sums
from apps.ruleset.keys.slots import SLOT_NAMES, SLOTS
from apps.ruleset.kinds import Choice, Formula, Number, Option, Pick, Section, told_by_another
from apps.ruleset.units import BONUS, METRES, SECONDS, metres


def _range(ability: Ability, book: Book) -> Iterator[str]:
    if ability.range == 0 and not (ability.is_attack or ability.covers):
        yield str(_("on oneself"))
    elif ability.range is not None:
        yield _("range %(distance)s") % {"distance": metres(ability.range)}


def _damage_type(ability: Ability, book: Book) -> Iterator[str]:
    if ability.is_attack and ability.damage_type:
        yield ability.damage_type


def _cost(ability: Ability, book: Book) -> Iterator[str]:
    yield _("costs %(points)s") % {"points": format_number(ability.cost)}


def _time(ability: Ability, book: Book) -> Iterator[str]:
    yield _("takes %(seconds)s s") % {"seconds": format_number(ability.time)}


def _slot(ability: Ability, book: Book) -> Iterator[str]:
    yield str(SLOT_NAMES[ability.slot_in("pvp")])


def _slot_in_pve(ability: Ability, book: Book) -> Iterator[str]:
    if (slot := ability.slot_in("pve")) != ability.slot_in("pvp"):
        yield _("in PvE: %(slot)s") % {"slot": SLOT_NAMES[slot]}


KINDS = {
    "attack": Option(
        pgettext_lazy("a kind of ability", "Attack"),
        _("an attack"),
        "attack|атака|attacco|атакующая|атакующее|нападение|offensiva|melee|ranged|ближний бой"
        "|дальний бой|mischia|a distanza",
    ),
    "action": Option(
        _("Not an attack"),
        _("no attack"),
        "action|действие|azione|other|другое|altro|support|поддержка|supporto|heal|healing"
        "|лечение|cura|defence|defense|защита|защитное|difesa",
    ),
    # The bare word has always been read as an action, such as a shield spell.
    "defence": Option(
        pgettext_lazy("a kind of ability", "Defence"),
        _("a defence"),
        "defence against attacks|защита от атак|difesa dagli attacchi|defense against attacks",
    ),
}

BASICS = Section(
    "",
    [
        Choice(
            "kind",
            pgettext_lazy("of an ability", "Kind"),
            options=KINDS,
            facts=told_by_another,
            term=pgettext_lazy("ability key", "counts as"),
            headings="Kind|Тип|Tipo|type|вид",
        ),
        Formula("damage", _("Damage"), facts=sums.damage, headings="Damage|Урон|Danno|danni|dmg"),
        Pick(
            "damage_type",
            _("Damage type"),
            among=DAMAGE_TYPES,
            only_if=lambda book: bool(book.rules.damage_types),
            facts=_damage_type,
            headings="Damage type|Тип урона|Tipo di danno|вид урона",
        ),
        Formula(
            "accuracy",
            _("Accuracy bonus"),
            unit=BONUS,
            purpose=Purpose.CHECK,
            facts=sums.accuracy,
            term=pgettext_lazy("ability key", "accuracy"),
            headings="Accuracy|Точность|Precisione|accuracy bonus|меткость|to hit|attack bonus",
        ),
        Formula(
            "heal",
            _("Healing"),
            facts=sums.healing,
            headings="Healing|Лечение|Cura|heals|исцеление|guarigione",
        ),
        Number(
            "range",
            _("Range"),
            _("Empty: any distance."),
            unit=METRES,
            facts=_range,
            headings="Range|Дальность|Gittata|distance|дистанция|portata",
        ),
        Number(
            "cost",
            _("Cost"),
            _("In concentration points."),
            needs="concentration",
            facts=_cost,
            headings="Cost|Стоимость|Costo|цена|concentration|concentration points|концентрация"
            "|очки концентрации|ОК|concentrazione|punti concentrazione",
        ),
        Number(
            "time",
            pgettext_lazy("of an ability", "Time"),
            _("From start to release."),
            unit=SECONDS,
            needs="clock",
            facts=_time,
            headings="Time|Скорость свершения|Tempo di esecuzione|cast time|casting time|время"
            "|tempo",
        ),
        Choice(
            "slot",
            _("Slot"),
            _("Usually full for an attack or a defence, and otherwise short."),
            options=SLOTS,
            blank=_("As usual"),
            needs="slots",
            facts=_slot,
            term=pgettext_lazy("ability key", "takes"),
            headings="Slot|Действие|Azione|action|action type|тип действия|слот|tipo di azione",
        ),
        Choice(
            "slot_pve",
            _("Slot in PvE"),
            options=SLOTS,
            blank=_("The same"),
            needs="modes",
            facts=_slot_in_pve,
            term=pgettext_lazy("ability key", "in PvE takes"),
            headings="Slot in PvE|Действие в PvE|Azione in PvE|PvE slot|action PvE|действие PvE"
            "|azione PvE",
        ),
    ],
)
