"""A formula as it is being typed, with the sheets to try it on."""

from collections.abc import Mapping

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.campaigns.models import Campaign
from apps.campaigns.rulebook import book_of
from apps.common.fields import NumberField
from apps.engine import formulas, limits
from apps.engine.document import Fighter as State
from apps.engine.formulas import Name
from apps.engine.state import formula_values
from apps.ruleset.amounts import AmountField, Purpose, Wording
from apps.ruleset.amounts.examples import names_on_offer, worked_out
from apps.scenes.ledger.present import present_state

DEFAULT_SHEET = ""


class AmountHelpForm(forms.Form):
    user = forms.ChoiceField(label=_("Worked out for"), required=False)
    target = forms.ChoiceField(label=pgettext_lazy("a formula’s target", "Against"), required=False)
    spent = NumberField(
        label=pgettext_lazy("of a pool", "Spent"), least=0, most=limits.MAX_NUMBER, required=False
    )

    def __init__(self, data: Mapping[str, object], campaign: Campaign, purpose: Purpose) -> None:
        self.book, self.purpose = book_of(campaign), purpose
        characters = campaign.characters.ready_to_fight().order_by("is_npc", "name")
        self._characters = {each.key: each for each in characters}
        # A player's character against one of the master's, where there are both.
        keys = list(self._characters) or [DEFAULT_SHEET]
        super().__init__({"user": keys[0], "target": keys[-1], **data}, auto_id=False)
        sheets = [(key, each.name) for key, each in self._characters.items()]
        for name in ("user", "target"):
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = [*sheets, (DEFAULT_SHEET, _("A sheet with default stats"))]
        number = NumberField(least=-limits.MAX_NUMBER, most=limits.MAX_NUMBER, required=False)
        self._amount = AmountField(Wording.of(self.book), number, purpose=purpose)
        self.fields["amount"] = self._amount
        self.full_clean()

    def names(self) -> list[str]:
        return names_on_offer(self.book, self.purpose)

    def example(self) -> str:
        if not (stored := self._formula):
            return ""
        values = formula_values(
            formulas.parse(stored),
            self._state_of("user"),
            self.book.definitions,
            target=self._state_of("target") if self.purpose.has_target else None,
            spent=self.cleaned_data.get("spent") or 0,
        )
        return worked_out(stored, values, self.book)

    def warning(self) -> str:
        return self._amount.warning(self._formula)

    def asked_for(self) -> list[str]:
        """The fields that bear on this formula."""
        names = self._names_read
        bears = {
            "user": any(not each.of_target or not self.purpose.has_target for each in names),
            "target": self.purpose.has_target and any(each.of_target for each in names),
            "spent": Name("spent") in names,
        }
        return [name for name in bears if bears[name]]

    @property
    def _formula(self) -> str | None:
        amount = self.cleaned_data.get("amount")
        return amount if isinstance(amount, str) else None

    @property
    def _names_read(self) -> tuple[Name, ...]:
        return formulas.parse(self._formula).names if self._formula else ()

    def _state_of(self, field: str) -> State:
        character = self._characters.get(self.cleaned_data.get(field, DEFAULT_SHEET))
        return present_state(character, self.book) if character else State()
