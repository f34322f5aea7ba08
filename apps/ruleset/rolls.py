"""The faces of a roll that was made elsewhere, such as on the forum (G12)."""

import re
from collections.abc import Iterable, Mapping

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext
from django_stubs_ext import StrOrPromise

from apps.engine.document.rulings import Rolled
from apps.engine.formulas import Cup, Die, unfit_faces
from apps.engine.rolls import Thrown

Faces = list[int | None]

LABELS: Mapping[Rolled, StrOrPromise] = {
    "attack": gettext_lazy("Attack roll"),
    "accuracy": gettext_lazy("Accuracy roll"),
    "against": gettext_lazy("Target’s roll"),
    "damage": gettext_lazy("Damage roll"),
    "heal": gettext_lazy("Healing roll"),
}
HELP = gettext_lazy(
    "The faces that came up, in this order and without bonuses, such as 3 5. "
    "A die that you leave out, or mark with ?, is rolled here."
)
UNKNOWN = "?"
MAX_LENGTH = 1000

# What a forum's dice roller prints around the faces, as in "2d6+1: 3 + 5 = 9".
_BRACKETED = re.compile(r"[\[(]([0-9?\s,;+]+)[\])]")
_NOTATION = re.compile(
    r"(?<![0-9])[0-9]*[dкд][0-9]+!?(k[hl][0-9]*)?(\s*[+−-]\s*[0-9]+(?=\s*[:=]))?\s*[:=]?", re.I
)
_TOTAL = re.compile(r"(?<=[0-9?])\s*=\s*[0-9]+$")
_SEPARATORS = re.compile(r"[\s,;+/|\[\]()]+")


class FacesField(forms.Field):
    """Cleans to the faces as a ruling's `rolls` has them, with None for a die to roll here."""

    def __init__(self, purpose: Rolled, dice: Thrown, *, help_text: StrOrPromise = HELP) -> None:
        self.dice = dice
        super().__init__(
            label=f"{LABELS[purpose]}: {', '.join(_written(str(each)) for each in dice)}",
            help_text=help_text,
            required=False,
            widget=forms.TextInput({"autocomplete": "off"}),
        )

    def prepare_value(self, value: object) -> object:
        return typed_faces(value) if isinstance(value, list | tuple) else value

    def to_python(self, value: object) -> Faces:
        text = forms.CharField(required=False, max_length=MAX_LENGTH).clean(
            self.prepare_value(value)
        )
        faces = [_face(word) for word in _SEPARATORS.split(_bare(text)) if word]
        if text and not faces:
            raise _unreadable(text)
        while faces and faces[-1] is None:
            faces.pop()
        return faces

    def validate(self, value: Faces) -> None:
        if not (unfit := unfit_faces(self.dice, value)):
            return
        face, die = value[unfit[0]], self._die_after(value[: unfit[0]])
        if die is None:
            message = _("There are more faces than dice: no die is left for %(face)s.")
            raise ValidationError(message, code="too_many", params={"face": face})
        raise ValidationError(
            _("A %(die)s has no face %(face)s. Type each die’s own face, without bonuses."),
            code="no_such_face",
            params={"die": _written(f"d{die.sides}"), "face": face},
        )

    def _die_after(self, faces: Faces) -> Die | None:
        """Exploding dice take further faces, so only throwing tells whose turn it is."""
        left: list[Die] = []

        def note(die: Die) -> int:
            left.append(die)
            return 1

        cup = Cup(note, [face or 1 for face in faces])
        for each in self.dice:
            cup.throw(each)
        return left[0] if left else None


def typed_faces(faces: Iterable[int | None]) -> str:
    return " ".join(UNKNOWN if face is None else str(face) for face in faces)


def _written(notation: str) -> str:
    return notation.replace("d", pgettext("the letter in 2d6", "d"))


def _bare(text: str) -> str:
    if bracketed := _BRACKETED.findall(text):
        return " ".join(bracketed)
    return _TOTAL.sub("", _NOTATION.sub(" ", text).strip())


def _face(word: str) -> int | None:
    if word == UNKNOWN:
        return None
    if not re.fullmatch(r"[0-9]{1,9}", word):
        raise _unreadable(word)
    return int(word)


def _unreadable(text: str) -> ValidationError:
    message = _("“%(text)s” is not a face. Type the numbers that came up, such as 3 5.")
    return ValidationError(message, code="unreadable", params={"text": text})
