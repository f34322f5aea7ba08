from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from apps.campaigns.models import Member
from apps.characters.models import Character
from apps.common.columns import Typed
from apps.common.keys import KEY_LENGTH, new_key
from apps.engine.formulas import Throw
from apps.engine.limits import MAX_TYPED_FORMULA_LENGTH
from apps.scenes.models import Fighter, Round, Scene

MAX_LABEL_LENGTH = 80
NUMBERS = range(10_000, 100_000)


class Place(models.TextChoices):
    """The kind of text that a roll was made for."""

    STORY = "story", _("Story post")
    ACTION = "action", _("Fight post")
    TALK = "chat", _("Table talk")
    NARRATION = "narration", _("Narration")


class Roll(models.Model):
    """One throw of a formula. It is never deleted, and what came up is never changed.

    Readers get it through `apps.rolls.sight`.
    """

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="rolls")
    # The same for a repeat of the request that made it.
    key = models.CharField(max_length=KEY_LENGTH, default=new_key)
    # What people know it by. It is random, since a counter would tell of the rolls unseen.
    number = models.PositiveIntegerField()

    by = models.ForeignKey(Member, models.RESTRICT, related_name="rolls")
    place = models.CharField(max_length=9, choices=Place)
    round = models.ForeignKey(Round, models.CASCADE, null=True, blank=True, related_name="rolls")
    fighter = models.ForeignKey(
        Fighter, models.RESTRICT, null=True, blank=True, related_name="rolls"
    )
    character = models.ForeignKey(
        Character, models.SET_NULL, null=True, blank=True, related_name="rolls"
    )
    speaker = models.CharField(max_length=90, blank=True)

    formula = models.CharField(max_length=MAX_TYPED_FORMULA_LENGTH)
    label = models.CharField(max_length=MAX_LABEL_LENGTH, blank=True)
    faces = models.JSONField()
    total = models.IntegerField()
    # The speaker's numbers that the formula read, each with its name.
    readings = models.JSONField(default=list, blank=True)
    reads_stats = models.BooleanField(default=False)
    reads_health = models.BooleanField(default=False)
    reads_pools = models.BooleanField(default=False)
    # Outside a fight, that of a non-player character, which only the masters may read.
    reads_secret_sheet = models.BooleanField(default=False)
    # For the masters, and for whoever rolled it.
    is_secret = models.BooleanField(default=False)
    rolled_at = models.DateTimeField(default=timezone.now)

    # Each of these is set once. The text is a post's key, or a `narration_key`.
    text_key = models.CharField(max_length=20, blank=True)
    was_in_text = models.BooleanField(default=False)
    # The id of the step that uses its faces, and the key of the ruling that gives them (G12).
    step = models.CharField(max_length=80, blank=True)
    ruling_key = models.CharField(max_length=100, blank=True)

    throws = Typed[list[Throw]]("faces", list[Throw])
    values_read = Typed[list[tuple[str, float]]]("readings", list[tuple[str, float]])

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["scene", "key"], name="roll_key"),
            models.UniqueConstraint(fields=["scene", "number"], name="roll_number"),
        ]

    def __str__(self) -> str:
        return f"{self.scene}: {self.formula}"

    @property
    def face_values(self) -> list[int]:
        return [face.value for throw in self.throws for face in throw.faces]


def narration_key(round_number: int) -> str:
    """A result's narration is one text through all its corrections."""
    return f"result-{round_number}"
