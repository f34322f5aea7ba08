"""The master's private work on a round, until a result makes it public."""

from django.db import models
from django.utils import timezone

from apps.campaigns.models import Member
from apps.common.columns import Typed
from apps.engine.document.values import Model
from apps.scenes.account import StoredRuling
from apps.scenes.models import Round


class Scope(models.TextChoices):
    """Where in a round document's `rulings` a ruling goes."""

    ROUND = "round"
    STEPS = "steps"
    RESPONSES = "responses"
    FIGHTERS = "fighters"


class Ruling(models.Model):
    """One key of the document's `rulings`, as a row of its own so that it can be undone alone."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="rulings")
    scope = models.CharField(max_length=10, choices=Scope)
    # The id of the step, response or fighter; empty for the round.
    subject = models.CharField(max_length=80, blank=True)
    # Such as "outcome", or "after.health" for a key within a key. See also `reports.ruling_keys`.
    key = models.CharField(max_length=100)
    value = models.JSONField(null=True, blank=True)
    reason = models.CharField(max_length=300, blank=True)
    made_by = models.ForeignKey(Member, models.RESTRICT, related_name="rulings")
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["round", "scope", "subject", "key"], name="one_ruling")
        ]

    def __str__(self) -> str:
        return f"{self.round}: {self.key}"

    @property
    def place(self) -> tuple[str, str, str]:
        return self.scope, self.subject, self.key

    @property
    def as_stored(self) -> StoredRuling:
        return StoredRuling(self.scope, self.subject, self.key, self.value, self.reason)


class LineEdit(Model):
    wording: str = ""
    hidden: bool = False
    # The computed text that was reworded.
    facts: str = ""


_NO_EDIT = LineEdit()


class Addition(Model):
    """A whisper in the making, for the members whose keys are in `to`."""

    key: str = ""
    to: tuple[str, ...] = ()
    text: str = ""


class Manuscript(models.Model):
    """The master's own words for a round's result. Playing the round again never touches them."""

    round = models.OneToOneField(Round, models.CASCADE, related_name="manuscript")
    narration = models.TextField(blank=True)
    # Names the last save of the narration. Only a page that knows it may replace the text.
    narration_stamp = models.CharField(max_length=32, blank=True)
    line_edits = models.JSONField(default=dict, blank=True)
    whispers = models.JSONField(default=list, blank=True)
    # The keys of the engine's questions that the master answered by leaving things as they are.
    left_questions = models.JSONField(default=list, blank=True)
    # Counts the changes to the lines and the additions.
    version = models.PositiveIntegerField(default=0)

    # By line key, or by one of the marks of `apps.resolution.hiding`.
    edits = Typed[dict[str, LineEdit]]("line_edits", dict[str, LineEdit])
    additions = Typed[list[Addition]]("whispers", list[Addition])

    def __str__(self) -> str:
        return str(self.round)

    def edit_of(self, line: str) -> LineEdit:
        return self.edits.get(line, _NO_EDIT)
