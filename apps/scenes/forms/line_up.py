"""The form that starts a fight: who takes part, on which side and from where."""

from collections import Counter
from dataclasses import replace

from django import forms
from django.http import QueryDict
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from apps.characters.models import Character
from apps.scenes.forms.cells import PlaceField
from apps.scenes.forms.entrants import StandingForm
from apps.scenes.forms.resting import rest_field, the_weary
from apps.scenes.models import Scene
from apps.scenes.placing import place_in_line, places_taken_by, within
from apps.scenes.services.entrants import Entrant
from apps.scenes.sides import likely_fighters, propose_sides
from apps.scenes.viewer import side_name


class CandidateForm(StandingForm):
    """One character's row. A side or a point that is left empty is proposed."""

    takes_part = forms.BooleanField(required=False)

    def __init__(self, data: QueryDict, *, scene: Scene, character: Character) -> None:
        super().__init__(data, scene=scene, prefix=character.key)
        self.scene, self.character = scene, character
        self.side_taken = ""
        self.fields["takes_part"].label = character.name
        self.fields["copies"].disabled = not character.is_npc
        self.fields["copies"].widget.attrs["placeholder"] = 1
        side = self.fields["side"]
        assert isinstance(side, forms.ChoiceField)
        side.required = False
        side.choices = [("", pgettext_lazy("side", "As proposed")), *side.widget.choices]
        if scene.terrain.landmarks or scene.terrain.grid:
            self.fields["place"] = PlaceField(scene.terrain)

    @property
    def side_name(self) -> str:
        """One that isn't ticked has no side yet."""
        return side_name(self.scene, self.side_taken) if self.side_taken else _("Side")

    @property
    def standing_fields(self) -> list[forms.BoundField]:
        names = ["side", "copies"] if self.character.is_npc else ["side"]
        if self.scene.rule_system.has("ground"):
            names += ["place", "x", "y"]
        return [self[name] for name in names if name in self.fields]

    def clean(self) -> None:
        if place := self.cleaned_data.get("place"):
            self.cleaned_data["x"], self.cleaned_data["y"] = place


class LineUp:
    """Every character that could fight, each with a form of its own.

    With no data, those who have spoken in the story are ticked.
    """

    def __init__(self, data: QueryDict | None, scene: Scene) -> None:
        self.scene = scene
        # Creatures come with their keepers.
        ready = scene.campaign.characters.ready_to_fight().filter(keeper=None)
        characters = list(ready.order_by("is_npc", "name"))
        if data is None:
            data = _ticking(characters, likely_fighters(scene))
        self.forms = [CandidateForm(data, scene=scene, character=each) for each in characters]
        weary = the_weary(characters)
        for form in self.forms:
            if form.character in weary:
                form.fields["enters"] = rest_field(weary[form.character])
        self._take_sides()

    @cached_property
    def chosen(self) -> list[CandidateForm]:
        return [form for form in self.forms if form["takes_part"].data]

    def is_valid(self) -> bool:
        return all(form.is_valid() for form in self.chosen)

    def entrants(self) -> list[Entrant]:
        """A field with a mistake counts as empty, so that the rest can be drawn."""
        entrants = {}
        on_side: Counter[str] = Counter()
        # The covert stand at the end of their side's line, where they leave no gap in it.
        for form in sorted(self.chosen, key=lambda each: each.cleaned_data["is_covert"]):
            side = form.side_taken
            if on_side[side]:
                on_side[side] += places_taken_by(form.copies_given) - 1
            place = place_in_line(side, on_side[side])
            if self.scene.map_picture_id or self.scene.terrain.grid:
                place = within(self.scene.terrain, place)
            entrants[form] = replace(form.entrant(form.character, place), side=side)
            on_side[side] += 1
        return [entrants[form] for form in self.chosen]

    def _take_sides(self) -> None:
        for form in self.chosen:
            form.full_clean()
        sides = {form.character: form.cleaned_data.get("side") for form in self.chosen}
        given = {character: side for character, side in sides.items() if side}
        proposed = propose_sides(list(sides), given)
        for form in self.chosen:
            form.side_taken = proposed[form.character]


def _ticking(characters: list[Character], ids: set[int]) -> QueryDict:
    ticked = (f"{each.key}-takes_part" for each in characters if each.pk in ids)
    return QueryDict.fromkeys(ticked, "on")
