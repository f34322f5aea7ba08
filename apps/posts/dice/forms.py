from django import forms
from django.utils.translation import gettext_lazy as _

from apps.common.forms import OnceForm
from apps.rolls.throwing import Wish


class RollNowForm(OnceForm):
    formula = forms.CharField(error_messages={"required": _("Type the dice first, such as 1d20.")})
    label = forms.CharField(required=False)
    is_secret = forms.BooleanField(required=False)
    # Which form the writer is in, as its draft is named, and who speaks in a story post.
    slot = forms.CharField()
    speaker = forms.CharField(required=False)

    @property
    def wish(self) -> Wish:
        formula, label = (
            " ".join(self.cleaned_data[name].split()) for name in ("formula", "label")
        )
        return Wish(formula, label, self.cleaned_data["is_secret"])
