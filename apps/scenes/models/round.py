from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from apps.common.keys import new_token
from apps.scenes.models.scene import Scene


class RoundState(models.TextChoices):
    OPEN = "open", pgettext_lazy("round state", "open")
    CLOSED = "closed", pgettext_lazy("round state", "closed")
    PUBLISHED = "published", pgettext_lazy("round state", "published")


class Round(models.Model):
    scene = models.ForeignKey(Scene, models.CASCADE, related_name="rounds")
    number = models.PositiveIntegerField()
    state = models.CharField(max_length=10, choices=RoundState, default=RoundState.OPEN)
    # Counts the changes to whatever the outcome depends on; each has a `Change` row.
    version = models.PositiveIntegerField(default=0)
    # Fixes the dice. Secret until the result.
    seed = models.CharField(max_length=64, default=new_token)
    # An `apps.campaigns.rulebook.RuleBook`, copied as the round opened.
    rulebook = models.JSONField()

    # These three are derived by `apps.scenes.openings`: a round document's `fighters` and
    # `order`, and the keys of the fighters whose part in this round is secret.
    opening = models.JSONField(default=dict)
    order = models.JSONField(default=list)
    covert = models.JSONField(default=list)
    # The standing defaults of the fighters without a post, by key, as the round closed.
    defaults = models.JSONField(default=dict)

    opened_at = models.DateTimeField(default=timezone.now)
    deadline = models.DateTimeField(null=True, blank=True, db_index=True)
    # While the deadline is paused there is none, and this holds the time that was left.
    paused_with = models.DurationField(null=True, blank=True)
    reminded_at = models.DateTimeField(null=True, blank=True)
    expired_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["scene", "number"], name="round_number")]

    def __str__(self) -> str:
        return f"{self.scene}, {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("round", args=[self.scene.key, self.number])

    @property
    def is_open(self) -> bool:
        return self.state == RoundState.OPEN

    @property
    def is_closed(self) -> bool:
        return self.state == RoundState.CLOSED

    @property
    def is_published(self) -> bool:
        return self.state == RoundState.PUBLISHED
