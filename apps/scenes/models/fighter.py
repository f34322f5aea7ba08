from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.campaigns.models import Member
from apps.characters.models import Character
from apps.common.columns import Typed
from apps.common.keys import KEY_LENGTH, new_key
from apps.engine import state
from apps.engine.document import Declaration
from apps.scenes.models.round import Round
from apps.scenes.models.scene import Scene


class Side(models.TextChoices):
    RED = "red", pgettext_lazy("side", "Red")
    BLUE = "blue", pgettext_lazy("side", "Blue")
    GREEN = "green", pgettext_lazy("side", "Green")
    GOLD = "gold", pgettext_lazy("side", "Gold")
    VIOLET = "violet", pgettext_lazy("side", "Violet")
    GREY = "grey", pgettext_lazy("side", "Grey")
    NONE = "none", pgettext_lazy("side", "On their own")


class Departure(models.TextChoices):
    FLED = "fled", _("fled")
    SURRENDERED = "surrendered", _("surrendered")
    WITHDRAWN = "withdrawn", _("out of the fight")


class Fighter(models.Model):
    """Who takes part in a fight, copied from a sheet. Its numbers are in each round's opening."""

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="fighters")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key)
    character = models.ForeignKey(
        Character, models.SET_NULL, null=True, blank=True, related_name="fighters"
    )
    # With no controller, a fighter is played by the masters.
    controller = models.ForeignKey(
        Member, models.SET_NULL, null=True, blank=True, related_name="fighters"
    )
    name = models.CharField(max_length=90)
    aliases = models.JSONField(default=list, blank=True)
    side = models.CharField(max_length=8, choices=Side)
    is_npc = models.BooleanField(default=False)
    is_summoned = models.BooleanField(default=False)
    ability_keys = models.JSONField(default=list, blank=True)
    # The declaration that stands in when a round closes without this fighter's post.
    standing_default = models.JSONField(null=True, blank=True)
    declared_by_default = Typed[Declaration | None]("standing_default", Declaration | None)
    departure = models.CharField(max_length=16, choices=Departure, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["scene", "key"], name="fighter_key")]

    def __str__(self) -> str:
        return self.name

    @property
    def is_one_of_a_kind(self) -> bool:
        """Whether it is its character itself, rather than one of any number of copies."""
        return self.character_id is not None and not (self.is_npc or self.is_summoned)

    def side_in(self, round_: Round) -> str:
        """`side` is the present one, which may be news, or a secret, to an earlier round."""
        opening = round_.states.get(self.key)
        return self.side if opening is None else opening.side or Side.NONE

    def abilities_in(self, round_: Round) -> set[str]:
        """Those on its sheet, and those that its items bring (G4)."""
        opening, definitions = round_.states[self.key], round_.book.definitions
        brought = state.item_abilities(opening, definitions)
        return {*self.ability_keys, *brought, *state.spent_abilities(opening, definitions)}

    def opposes(self, other: "Fighter") -> bool:
        return other.key != self.key and (self.side == Side.NONE or other.side != self.side)
