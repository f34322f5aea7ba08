"""Choosing who fights, on which side and from where."""

from collections import Counter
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
from apps.scenes.placing import place_beside, place_in_line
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

    def entrant(self, character: Character, unless_given: Point) -> Entrant:
        data = self.cleaned_data
        x, y = unless_given
        at = (x if data["x"] is None else data["x"], y if data["y"] is None else data["y"])
        is_rested = data.get("enters") == RESTED
        return Entrant(
            character, data["side"], at, data["copies"] or 1, data["is_covert"], is_rested
        )


class CandidateForm(StandingForm):
    """One character's row on the page that starts a fight."""

    takes_part = forms.BooleanField(required=False)

    def __init__(
        self, data: QueryDict | None, *, scene: Scene, character: Character, side: str
    ) -> None:
        super().__init__(data, scene=scene, prefix=character.key, initial={"side": side})
        self.character = character
        self.fields["takes_part"].label = character.name
        if not character.is_npc:
            self.fields["copies"].disabled = True


class LineUp:
    """Every character that could fight, each with a form of its own."""

    def __init__(self, data: QueryDict | None, scene: Scene) -> None:
        # Creatures come with their keepers.
        ready = scene.campaign.characters.ready_to_fight().filter(keeper=None)
        characters = list(ready.order_by("is_npc", "name"))
        self.forms = [
            CandidateForm(data, scene=scene, character=character, side=side)
            for character, side in zip(characters, _likely_sides(characters), strict=True)
        ]
        weary = the_weary(characters)
        for form in self.forms:
            if form.character in weary:
                form.fields["enters"] = rest_field(weary[form.character])

    def is_valid(self) -> bool:
        return all(form.is_valid() for form in self._chosen())

    def entrants(self) -> list[Entrant]:
        """The covert stand at the end of their side's line, where they leave no gap in it."""
        entrants = {}
        on_side: Counter[str] = Counter()
        for form in sorted(self._chosen(), key=lambda each: each.cleaned_data["is_covert"]):
            side = form.cleaned_data["side"]
            entrants[form] = form.entrant(form.character, place_in_line(side, on_side[side]))
            on_side[side] += 1
        return [entrants[form] for form in self._chosen()]

    def _chosen(self) -> list[CandidateForm]:
        return [form for form in self.forms if form["takes_part"].data]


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
            copies=data["copies"] or 1,
        )
        return self.entrant(data["character"], place)


def _likely_sides(characters: list[Character]) -> list[str]:
    """Players against the master's characters if there are any, or else against each other."""
    if any(character.is_npc for character in characters):
        return [Side.BLUE if character.is_npc else Side.RED for character in characters]
    return [Side.BLUE if place % 2 else Side.RED for place in range(len(characters))]
