"""How a character enters a fight: on which side and from where."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from apps.characters.models import Character
from apps.common.fields import NumberField
from apps.common.forms import OnceForm
from apps.engine.limits import MAX_FIGHTERS
from apps.engine.state import is_down
from apps.ruleset.fields import CoordinateField
from apps.ruleset.keys.state.editors import covert_label
from apps.scenes.forms.fields import side_field
from apps.scenes.forms.resting import RESTED, rest_field, the_weary
from apps.scenes.models import Round, Scene, Side
from apps.scenes.placing import place_beside
from apps.scenes.services.entrants import Entrant, Point


class StandingForm(forms.Form):
    """How a character enters."""

    x = CoordinateField("x", required=False)
    y = CoordinateField("y", required=False)
    copies = NumberField(
        label=_("Copies"), least=1, most=MAX_FIGHTERS, whole=True, initial=1, required=False
    )
    is_covert = forms.BooleanField(
        label=_("Covert: hidden from the players until it attacks"), required=False
    )

    def __init__(self, data: QueryDict | None, *, scene: Scene, **options: Any) -> None:
        super().__init__(data, **options)
        self.fields["side"] = side_field(scene)
        self.fields["is_covert"].label = covert_label(scene.rule_system)

    @property
    def copies_given(self) -> int:
        return self.cleaned_data.get("copies") or 1

    def entrant(self, character: Character, unless_given: Point) -> Entrant:
        data = self.cleaned_data
        (x, y), (given_x, given_y) = unless_given, (data.get("x"), data.get("y"))
        return Entrant(
            character,
            side=data.get("side", ""),
            at=(x if given_x is None else given_x, y if given_y is None else given_y),
            copies=self.copies_given,
            is_covert=data["is_covert"],
            is_rested=data.get("enters") == RESTED,
        )


class NewcomerForm(OnceForm, StandingForm):
    character = forms.ModelChoiceField(
        Character.objects.none(), label=_("Character"), to_field_name="key", empty_label=None
    )

    def __init__(self, data: QueryDict | None, *, scene: Scene) -> None:
        super().__init__(data, scene=scene, initial={"side": Side.BLUE})
        field = self.fields["character"]
        assert isinstance(field, forms.ModelChoiceField)
        present = scene.fighters.filter(departure="", is_summoned=False)
        fighting = present.filter(character__is_npc=False).values("character")
        characters = scene.campaign.characters.ready_to_fight().exclude(pk__in=fighting)
        field.queryset = characters.order_by("-is_npc", "name")
        if weary := the_weary(list(field.queryset.filter(is_npc=False))):
            returning = _("One who left this fight comes back as it left.")
            self.fields["enters"] = rest_field(f"{' · '.join(weary.values())}. {returning}")

    def entrant_into(self, round_: Round) -> Entrant:
        """One in view is placed as if there were no covert, whom its place would betray."""
        data = self.cleaned_data
        unseen = [] if data["is_covert"] else round_.covert
        known = [round_.states[key] for key in round_.order if key not in unseen]
        allies = [state for state in known if state.side == data["side"]]
        standing = [state for state in allies if not is_down(state, round_.book.definitions)]
        place = place_beside(
            data["side"],
            allies=[state.at for state in standing or allies],
            taken=[state.at for state in known],
            copies=self.copies_given,
        )
        return self.entrant(data["character"], place)
