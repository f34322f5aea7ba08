"""What was done to a round, and by whom."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from apps.campaigns.models import Member
from apps.scenes.models.fighter import Fighter
from apps.scenes.models.round import Round


class AdjustmentKind(models.TextChoices):
    JOINED = "joined"  # `changes` is the fighter's whole state
    # The keys of its state that the master replaced. Conditions go one by one: "conditions" has
    # those given, and "lifted" lists those taken away.
    CHANGED = "changed"
    LEFT = "left"  # {"departure": ...}
    HANDED_OVER = "handed_over"  # {"to": a member's name, or "" for the masters}
    # {"order": [fighter key, ...]}, with "is_covert" if only the covert moved, and "is_kept" if
    # it holds the order against a changed setting; and no fighter
    REORDERED = "reordered"


class Adjustment(models.Model):
    """A master's change between two rounds, replayed in order to give the round's opening."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="adjustments")
    fighter = models.ForeignKey(Fighter, models.CASCADE, null=True, blank=True, related_name="+")
    kind = models.CharField(max_length=16, choices=AdjustmentKind)
    changes = models.JSONField()
    reason = models.CharField(max_length=300, blank=True)
    made_by = models.ForeignKey(Member, models.RESTRICT, related_name="adjustments")
    made_at = models.DateTimeField(default=timezone.now)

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
