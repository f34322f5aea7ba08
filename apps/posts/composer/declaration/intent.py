"""The declaration where there are no actions: at most a line of intent (W1)."""

from collections.abc import Iterator

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from apps.engine import limits
from apps.engine.document import Declaration
from apps.posts.composer.declaration.form import DeclarationForm
from apps.posts.composer.declaration.menu import Menu
from apps.posts.composer.declaration.rows import INTENT
from apps.posts.composer.declaration.subform import Subform
from apps.scenes.models import Fighter


class _LineForm(Subform):
    def build(self) -> None:
        self.fields[INTENT] = field = forms.CharField(
            label=_("Intent, in a line (optional)"),
            max_length=limits.MAX_SHORT_TEXT_LENGTH,
            required=False,
            widget=forms.TextInput({"placeholder": _("Such as “hold the bridge”")}),
        )
        # It would cut a paste silently.
        del field.widget.attrs["maxlength"]


class IntentForm(DeclarationForm):
    # An empty line is a whole declaration.
    is_blank = False

    def __init__(self, data: QueryDict, menu: Menu, *, stored: Declaration | None = None) -> None:
        self.menu, self.stored = menu, stored
        self.steps, self.responses = [], []
        self.movement = self.investments = self.stance = None
        self.line = _LineForm(data, "", menu)

    def subforms(self) -> Iterator[Subform]:
        yield self.line

    def declaration_for(self, actor: Fighter) -> Declaration:
        intent = " ".join(self.line.cleaned_data[INTENT].split()) if self.is_valid() else ""
        return Declaration(intent=intent) if intent else Declaration()
