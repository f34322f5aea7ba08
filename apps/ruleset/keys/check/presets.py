"""The checks that most games use. Each is only a way to fill in the fields."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.engine.document import AttackCheck
from apps.engine.document.attack_checks import Degree


@dataclass(frozen=True)
class Preset:
    label: str
    check: AttackCheck


def presets() -> dict[str, Preset]:
    """In the active language, since degrees have names."""
    d20 = AttackCheck(attack="1d20 + @accuracy", against="@target.evasion", always=True)
    opposed = AttackCheck(attack="1d20 + @accuracy", against="1d20 + @target.evasion")
    return {
        "plain": Preset(_("Plain comparison, with no dice"), AttackCheck()),
        "d20": Preset(_("d20 against a number"), d20),
        "criticals": Preset(_("d20 with criticals"), d20.model_copy(update=_criticals())),
        "opposed": Preset(_("Opposed roll"), opposed),
        "save": Preset(_("Saving throw for half"), _saving_throw()),
        "table": Preset(_("Outcome table"), _outcome_table()),
    }


def preset_of(check: AttackCheck) -> str | None:
    """The one that plays just so, whatever its degrees are called."""
    nameless = {"degrees": {"__all__": {"name"}}}
    rules = check.model_dump(exclude=nameless)
    matching = (
        key for key, each in presets().items() if each.check.model_dump(exclude=nameless) == rules
    )
    return next(matching, None)


def _criticals() -> dict[str, tuple[Degree, ...]]:
    return {
        "degrees": (
            Degree(
                name=pgettext("a degree", "Critical"), natural=(20, 20), outcome="hit", factor=2
            ),
            Degree(name=pgettext("a degree", "Fumble"), natural=(1, 1), outcome="miss"),
        )
    }


def _saving_throw() -> AttackCheck:
    saved = Degree(name=pgettext("a degree", "Saved"), margin=(None, 0), outcome="miss", factor=0.5)
    return AttackCheck(
        attack=15, against="1d20 + @target.evasion", ties="target", always=True, degrees=(saved,)
    )


def _outcome_table() -> AttackCheck:
    """Against 0 the margin is the roll itself."""
    degrees = (
        Degree(name=pgettext("a degree", "Success"), margin=(10, None), outcome="hit"),
        Degree(
            name=pgettext("a degree", "Partial success"),
            margin=(7, None),
            outcome="hit",
            factor=0.5,
        ),
        Degree(name=pgettext("a degree", "Failure"), outcome="miss"),
    )
    return AttackCheck(attack="2d6 + @accuracy", against=0, always=True, degrees=degrees)
