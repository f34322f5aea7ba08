from django.db import models
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from apps.campaigns.models import Member
from apps.characters.models import Character
from apps.common.columns import Typed
from apps.common.keys import KEY_LENGTH, new_key
from apps.engine.document import Fighter as State
from apps.scenes.models.scene import Scene


class LedgerKind(models.TextChoices):
    FIGHT = "fight", pgettext_lazy("a character's history", "Fight")
    REWARD = "reward", pgettext_lazy("a character's history", "Reward")
    REST = "rest", pgettext_lazy("a character's history", "Rest")
    CHANGE = "change", pgettext_lazy("a character's history", "The master’s change")


class LedgerEntry(models.Model):
    """One difference made to a character. Its present state is its sheet with these replayed."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="ledger")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key)
    kind = models.CharField(max_length=8, choices=LedgerKind)
    # The fight that made the difference or gave the reward, and when that fight then ended.
    scene = models.ForeignKey(Scene, models.CASCADE, null=True, blank=True, related_name="ledger")
    ending = models.DateTimeField(null=True, blank=True)
    # Only what differs between the two. A rest has nothing in either.
    before = models.JSONField(default=dict)
    after = models.JSONField(default=dict)
    reason = models.CharField(max_length=300, blank=True)
    made_by = models.ForeignKey(Member, models.RESTRICT, related_name="+")
    # Its place in the ledger, which it keeps when it is replaced.
    made_at = models.DateTimeField(default=timezone.now)

    state_before = Typed[State]("before", State)
    state_after = Typed[State]("after", State)

    class Meta:
        ordering = ["made_at", "pk"]
        constraints = [models.UniqueConstraint(fields=["character", "key"], name="ledger_key")]

    def __str__(self) -> str:
        return f"{self.character}: {self.kind}"
