"""What was done to a round, and by whom."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from apps.campaigns.models import Member
from apps.common.columns import Typed
from apps.engine.document import Fighter as State
from apps.engine.document import StateChange
from apps.engine.document.values import Model
from apps.scenes.models.fighter import Departure, Fighter
from apps.scenes.models.round import Round


class AdjustmentKind(models.TextChoices):
    JOINED = "joined"
    CHANGED = "changed"
    LEFT = "left"
    HANDED_OVER = "handed_over"
    # The only kind that has no fighter.
    REORDERED = "reordered"


class Leaving(Model):
    departure: Departure


class HandOver(Model):
    # A member's name, or "" for the masters.
    to: str


class Reordering(Model):
    order: list[str]
    # Only the covert moved.
    is_covert: bool = False
    # It holds the order against a changed setting.
    is_kept: bool = False


class Adjustment(models.Model):
    """A master's change between two rounds, replayed in order to give the round's opening."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="adjustments")
    fighter = models.ForeignKey(Fighter, models.CASCADE, null=True, blank=True, related_name="+")
    kind = models.CharField(max_length=16, choices=AdjustmentKind)
    changes = models.JSONField()
    reason = models.CharField(max_length=300, blank=True)
    made_by = models.ForeignKey(Member, models.RESTRICT, related_name="adjustments")
    made_at = models.DateTimeField(default=timezone.now)

    # What `changes` holds, for each kind in turn.
    first_state = Typed[State]("changes", State)
    change = Typed[StateChange]("changes", StateChange)
    leaving = Typed[Leaving]("changes", Leaving)
    hand_over = Typed[HandOver]("changes", HandOver)
    reordering = Typed[Reordering]("changes", Reordering)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.round}: {self.kind}"


class ChangeKind(models.TextChoices):
    POSTED = "posted", _("a new post")
    EDITED = "edited", _("a post was edited")
    SENT_BACK = "sent_back", _("a post was sent back")
    RULED = "ruled", _("a ruling was made")
    UNRULED = "unruled", _("a ruling was undone")
    ADJUSTED = "adjusted", _("the fighters were adjusted")
    RULES = "rules", _("the rules were changed")
    CLOSED = "closed", _("the round was closed")
    REOPENED = "reopened", _("the round was reopened")
    PUBLISHED = "published", _("the result was published")
    CORRECTED = "corrected", _("the round before was corrected")


class Change(models.Model):
    """What raised a round's version, so that a stale desk can say what it missed. Masters only."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="changes")
    version = models.PositiveIntegerField()
    kind = models.CharField(max_length=16, choices=ChangeKind)
    # The name of the fighter concerned, if any.
    subject = models.CharField(max_length=200, blank=True)
    # Empty when a deadline made the change.
    made_by = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["version"]
        constraints = [models.UniqueConstraint(fields=["round", "version"], name="change_version")]

    def __str__(self) -> str:
        return f"{self.round}: {self.kind}"
