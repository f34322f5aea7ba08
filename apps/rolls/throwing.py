"""From what a writer asks for to a roll, by the engine's formulas (G1)."""

import secrets
from typing import NamedTuple

from django.utils import translation
from django.utils.translation import gettext as _

from apps.common.errors import RefusedError
from apps.engine import formulas
from apps.engine.formulas import Cup, Die, Formula, FormulaError, Name
from apps.engine.state import formula_values
from apps.rolls.models import MAX_LABEL_LENGTH, Roll
from apps.rolls.voices import Voice
from apps.ruleset.amounts import Wording, explain

_SHOWN_OF_A_FORMULA = 60

# The system's own randomness, which nobody can foresee or replay.
chance = secrets.SystemRandom()


class Wish(NamedTuple):
    formula: str
    label: str = ""
    is_secret: bool = False

    @classmethod
    def behind(cls, roll: Roll) -> "Wish":
        return cls(roll.formula, roll.label, roll.is_secret)


def fair_face(die: Die) -> int:
    return chance.randint(1, die.sides)


def throw(wish: Wish, voice: Voice) -> Roll:
    """The roll, unsaved. No refusal depends on what came up, so none is a way to roll again."""
    if len(wish.label) > MAX_LABEL_LENGTH:
        message = _("What a roll is for takes at most %(most)d characters.")
        raise _refusal(wish, message % {"most": MAX_LABEL_LENGTH})
    formula = _read(wish, voice)
    values = _values(wish, formula, voice)
    result = formulas.evaluate(formula, values, Cup(fair_face))
    with translation.override(voice.scene.campaign.language):
        vocabulary = Wording.of(voice.book).vocabulary()
    roll = Roll(
        scene=voice.scene,
        by=voice.member,
        place=voice.place,
        round=voice.round,
        fighter=voice.fighter,
        character=voice.character,
        speaker=voice.speaker,
        formula=wish.formula,
        label=wish.label,
        is_secret=wish.is_secret,
        total=int(result.total),
        reads_stats=any(name.kind != "health" for name in formula.names),
        reads_health=any(map(_tells_health, formula.names)),
        reads_pools=any(name.key in voice.book.rules.pools for name in formula.names),
        reads_secret_sheet=bool(values) and voice.has_secret_sheet,
    )
    roll.throws = list(result.throws)
    roll.values_read = [(vocabulary.spell(name), value) for name, value in values.items()]
    return roll


def _read(wish: Wish, voice: Voice) -> Formula:
    try:
        stored = Wording.of(voice.book).read(wish.formula)
    except FormulaError as error:
        raise _refusal(wish, explain(error, wish.formula)) from None
    if not (isinstance(stored, str) and formulas.parse(stored).dice):
        raise _refusal(wish, _("It has no dice, such as 1d20."))
    return formulas.parse(stored)


def _values(wish: Wish, formula: Formula, voice: Voice) -> dict[Name, float]:
    if not formula.names:
        return {}
    if any(name.of_target or name.kind == "spent" for name in formula.names):
        raise _refusal(wish, _("A roll can read only the speaker’s own numbers."))
    if voice.state is None:
        raise _refusal(
            wish, _("Nobody with an approved sheet speaks here, so it can’t read stats.")
        )
    return formula_values(formula, voice.state, voice.book.definitions)


def _tells_health(name: Name) -> bool:
    """A scene hides the maximum along with health itself."""
    return name.kind == "health" or name.key == "max_health"


def _refusal(wish: Wish, reason: str) -> RefusedError:
    message = _("“%(formula)s” can’t be rolled. %(reason)s")
    return RefusedError(message % {"formula": wish.formula[:_SHOWN_OF_A_FORMULA], "reason": reason})
