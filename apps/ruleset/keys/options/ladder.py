"""The campaign's ladder of statuses, typed one to a line."""

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from apps.common.text import fold
from apps.engine import limits
from apps.engine.document.statuses import OUT, USUAL_LADDER
from apps.ruleset.book import Book
from apps.ruleset.kinds import Section
from apps.ruleset.kinds.places import Control, Place
from apps.ruleset.kinds.single import Single
from apps.ruleset.statuses import rung_names


class Ladder(Single):
    def field(self, place: Place) -> forms.Field:
        return forms.CharField(
            label=self.label,
            help_text=self.help_text,
            required=False,
            validators=[_check_ladder],
            widget=forms.Textarea({"rows": 6}),
        )

    def add_fields(self, place: Place) -> list[Control]:
        controls = super().add_fields(place)
        place.form.initial[place.name] = "\n".join(rung_names(tuple(place.stored or USUAL_LADDER)))
        return controls

    def read(self, place: Place) -> list[str] | None:
        rungs = _rungs_in(place.form.cleaned_data[place.name])
        return None if rungs in ([], rung_names(USUAL_LADDER)) else rungs

    def regular_words(self, value: tuple[str, ...], book: Book) -> str:
        return " → ".join(rung_names(tuple(value)))


def _rungs_in(typed: str) -> list[str]:
    return [" ".join(line.split()) for line in typed.splitlines() if line.strip()]


def _check_ladder(typed: str) -> None:
    rungs = _rungs_in(typed)
    if not 2 <= len(rungs) <= limits.MAX_STATUSES:
        message = gettext("Write from 2 to %(most)d statuses, one to a line.")
        raise ValidationError(message % {"most": limits.MAX_STATUSES})
    if max(map(len, rungs)) > limits.MAX_STATUS_LENGTH:
        message = gettext("A status can have at most %(most)d characters.")
        raise ValidationError(message % {"most": limits.MAX_STATUS_LENGTH})
    if len(set(map(fold, rungs))) < len(rungs):
        raise ValidationError(gettext("Two of these statuses are the same."))
    if OUT in rungs[:-1]:
        raise ValidationError(gettext("Only the last status can be called “out”."))


SECTION = Section(
    "",
    [
        Ladder(
            "statuses",
            _("Statuses"),
            _("One to a line. Everyone starts on the first, and the last is out of the fight."),
            clause="W2",
        )
    ],
    needs="statuses",
)
