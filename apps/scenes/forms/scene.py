"""A scene's settings, and its ending."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from apps.common.fields import NumberField, ProseField, refuse_hide
from apps.common.forms import OnceForm
from apps.engine.systems import Feature
from apps.scenes.models import Scene, Side
from apps.scenes.models.scene import TurnOrder

MAX_DEADLINE_HOURS = 24 * 60
NAMED_SIDES = [side for side in Side if side != Side.NONE]
NEEDS: dict[str, Feature] = {
    "mode": "modes",
    "turn_order": "turn_order",
    "posts_in_turn": "turn_order",
    "shows_stats": "actions",
    "shows_health": "health",
    "shows_numbers": "actions",
    "shows_pools": "actions",
    "shows_items": "actions",
    "takes_players_rolls": "actions",
}


class SceneForm(OnceForm, forms.ModelForm[Scene]):
    deadline_hours = NumberField(
        label=_("Hours for each round"),
        help_text=_("Leave it empty for no deadline. Two days are 48 hours."),
        least=1,
        most=MAX_DEADLINE_HOURS,
        whole=True,
        required=False,
    )

    class Meta:
        model = Scene
        fields = [
            "title",
            *NEEDS,
            "is_sealed",
            "deadline_hours",
            "deadline_policy",
        ]
        help_texts = {
            "takes_players_rolls": _(
                "A player rolls in the post, and the action uses those dice. "
                "Otherwise they are rolled with the result."
            ),
            "is_sealed": _("Otherwise everyone reads a post as soon as it is sent, as on a forum."),
            "posts_in_turn": _(
                "A defender reads the attack first. Actions lock once a later fighter has posted."
            ),
        }

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        system = self.instance.rule_system
        for name, feature in NEEDS.items():
            if not system.has(feature):
                del self.fields[name]
        if system.has("turn_order"):
            self.fields["deadline_hours"].help_text = _(
                "Leave it empty for no deadline. In turn order, each turn gets these hours."
            )
        if system.has("initiative") and self.instance.campaign.options.get("order_by"):
            self.fields["turn_order"].help_text = _(
                "This only breaks ties: the rule book’s options order every round by a stat."
            )
        if system.has("turn_order") and not system.has("modes"):
            self._offer_turns_without_modes()
        self._leave_out_unused_supplies()
        for side in NAMED_SIDES:
            self.fields[f"side_{side}"] = forms.CharField(
                label=side.label,
                max_length=40,
                required=False,
                initial=self.instance.side_names.get(side, ""),
            )
        for name, field in self.fields.items():
            field.show_hidden_initial = bool(self.instance.pk) and name != "once"

    def _leave_out_unused_supplies(self) -> None:
        campaign = self.instance.campaign
        if not campaign.options.get("pools") and self.instance.shows_pools is None:
            self.fields.pop("shows_pools", None)
        if not campaign.items.exists():
            self.fields.pop("shows_items", None)

    def _offer_turns_without_modes(self) -> None:
        order = self.fields["turn_order"]
        assert isinstance(order, forms.ChoiceField)
        order.choices = [(each, each.label) for each in (TurnOrder.FIXED, TurnOrder.ROTATING)]
        if self.instance.turn_order == TurnOrder.USUAL:
            self.initial["turn_order"] = TurnOrder.FIXED
        self.fields["posts_in_turn"].help_text = _("Otherwise everyone posts when they like.")

    def clean(self) -> None:
        if self.cleaned_data.get("is_sealed") and self.cleaned_data.get("posts_in_turn"):
            message = _(
                "Posting in turn lets fighters read earlier posts, so they can’t be sealed."
            )
            self.add_error("posts_in_turn", message)

    @property
    def side_fields(self) -> list[forms.BoundField]:
        return [self[f"side_{side}"] for side in NAMED_SIDES]

    @property
    def settings(self) -> dict[str, object]:
        data = self.cleaned_data
        names = {side.value: data[f"side_{side}"] for side in NAMED_SIDES if data[f"side_{side}"]}
        return {name: data[name] for name in self.Meta.fields if name in data} | {
            "side_names": names
        }

    @property
    def changed_settings(self) -> dict[str, object]:
        """Only what the master changed, so that a stale page never unseals anything."""
        changed = {"side_names" if name.startswith("side_") else name for name in self.changed_data}
        return {name: value for name, value in self.settings.items() if name in changed}


class EndingForm(forms.Form):
    winner = forms.CharField(
        label=_("Winner"),
        help_text=_("A side or a fighter. Leave it empty if nobody won."),
        max_length=200,
        required=False,
    )
    summary = ProseField(
        label=_("Summary"),
        help_text=_("A few lines for the archive."),
        max_length=5000,
        validators=[refuse_hide],
        required=False,
    )
