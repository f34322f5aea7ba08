"""Turns spent on an ability before it is used (A8)."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from apps.common.numbers import format_signed
from apps.engine.document import Ability, Focus
from apps.ruleset.book import Book
from apps.ruleset.kinds import Flag, Group, Number, Section
from apps.ruleset.units import TURNS, turns


def _preparation(ability: Ability, book: Book) -> Iterator[str]:
    if count := ability.preparation:
        phrase = ngettext("%(count)d preparation turn", "%(count)d preparation turns", count)
        yield phrase % {"count": count}


def _focus(ability: Ability, book: Book) -> Iterator[str]:
    if (focus := ability.focus) and focus.turns and (bonuses := _bonuses(focus)):
        yield ngettext(
            "arcane focus: %(bonus)s a turn, for up to %(count)d turn",
            "arcane focus: %(bonus)s a turn, for up to %(count)d turns",
            focus.turns,
        ) % {"bonus": bonuses, "count": focus.turns}


def _bonuses(focus: Focus) -> str:
    bonuses = [(_("damage %(amount)s"), focus.damage), (_("accuracy %(amount)s"), focus.accuracy)]
    return ", ".join(phrase % {"amount": format_signed(by)} for phrase, by in bonuses if by)


_PER_TURN = _("For each turn of arcane focus.")

CHARGING = Section(
    _("Preparation and arcane focus"),
    [
        Number(
            "preparation",
            _("Preparation turns"),
            _("Needed before it can be used."),
            unit=TURNS,
            facts=_preparation,
            term=pgettext_lazy("ability key", "preparation"),
            headings="Preparation|Подготовка|Preparazione|preparation turns|ходы подготовки"
            "|ходов подготовки|ход подготовки|turni di preparazione|turno di preparazione",
        ),
        Group(
            "focus",
            pgettext_lazy("ability key", "arcane focus"),
            keys=[
                Number(
                    "damage",
                    _("Focus: damage"),
                    _PER_TURN,
                    headings="Focus damage|Урон фокусировки|Danno del focus"
                    "|фокусировка урон|focus danno",
                ),
                Number(
                    "accuracy",
                    _("Focus: accuracy"),
                    _PER_TURN,
                    headings="Focus accuracy|Точность фокусировки|Precisione del focus"
                    "|фокусировка точность|focus precisione",
                ),
                Number(
                    "turns",
                    _("Focus: turns"),
                    _("The most that count."),
                    unit=TURNS,
                    headings="Focus turns|Ходы фокусировки|Turni di focus"
                    "|фокусировка ходы|focus turni",
                ),
            ],
            facts=_focus,
            words=lambda focus, book: f"{_bonuses(focus)} ({turns(focus.turns)})",
        ),
        Flag(
            "moves_while_charging",
            _("The user may move while charging it"),
            fact=_("can be charged on the move"),
            term=pgettext_lazy("ability key", "can move while charging"),
            headings="Moves while charging|Движение при подготовке|Movimento in preparazione",
        ),
    ],
    needs="charges",
)
