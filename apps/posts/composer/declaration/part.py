"""What the rows and sections of a declaration form share."""

from collections.abc import Iterator, Sequence

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from apps.common.fields import NumberField
from apps.common.types import Json
from apps.engine import limits
from apps.engine.document import TRIGGER
from apps.posts.composer.controls import LiveForm, Option
from apps.posts.composer.declaration.options import Options


def unknown_fighter() -> str:
    """One message for the hidden, the departed and the invented, so that it tells nothing."""
    return _("That fighter is not in the fight. Choose another.")


class Part(LiveForm):
    """Its fields depend on what has been chosen in it so far."""

    def __init__(
        self, data: QueryDict, prefix: str, options: Options, *, has_trigger: bool = False
    ) -> None:
        super().__init__(data, prefix)
        self.token = prefix
        self.options = options
        # Whether it belongs to a response that someone sets off, and so can name them.
        self.has_trigger = has_trigger
        # The names of the fields that are folded away under "More".
        self.rare: list[str] = []
        # What the engine has to say: the text, and whether it is only a warning.
        self.problems: list[tuple[str, bool]] = []
        self.build()

    def build(self) -> None:
        raise NotImplementedError

    def common_fields(self) -> Iterator[forms.BoundField]:
        return (self[name] for name in self.fields if name not in (*self.rare, "x", "y"))

    def rare_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.rare]

    def uses_rare_fields(self) -> bool:
        return any(map(self.entered, self.rare))

    def has_point(self) -> bool:
        return "x" in self.fields

    def add_fighter(
        self, name: str, label: str, *, blank: str | None = None, extra: Sequence[Option] = ()
    ) -> None:
        """A required one starts as whoever set the response off, or as the sole opponent."""
        trigger = [(TRIGGER, self.options.names.fighter(TRIGGER))] if self.has_trigger else []
        if not self.has_trigger and self.entered(name) == TRIGGER:
            del self.typed[self.add_prefix(name)]
        choices = [*trigger, *self.options.targets, *extra]
        self.add_choice(name, label, choices, blank=blank, unknown=unknown_fighter())
        if blank is None:
            self.suggest(name, TRIGGER if self.has_trigger else self.options.sole_opponent)

    def add_point(self) -> None:
        for name, label in (("x", _("East (x), m")), ("y", _("North (y), m"))):
            self.fields[name] = NumberField(
                label=label, least=-limits.MAX_METRES, most=limits.MAX_METRES
            )

    def add_metres(self, label: str, *, required: bool = True) -> None:
        self.fields["metres"] = NumberField(
            label=label, least=0, most=limits.MAX_METRES, required=required
        )

    def add_flag(self, name: str, label: str) -> None:
        self.fields[name] = forms.BooleanField(label=label, required=False)

    def point(self) -> list[float]:
        return [self.cleaned_data["x"], self.cleaned_data["y"]]

    def given(self, *names: str) -> Json:
        """Those of the fields that have a value, as a document leaves its defaults out."""
        values = {name: self.cleaned_data.get(name) for name in names}
        return {
            name: value
            for name, value in values.items()
            if value not in (None, "", []) and value is not False
        }
