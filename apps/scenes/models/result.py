from django.db import models
from django.utils import timezone

from apps.campaigns.models import Member
from apps.common.columns import Typed
from apps.engine import Outcome
from apps.engine.document import Fighter as State
from apps.engine.document import RoundDocument
from apps.engine.events import DiceRolled, read_events
from apps.engine.outcome.outcome import AnEvent
from apps.scenes.account import StoredLine, StoredRuling
from apps.scenes.models.round import Round


class Result(models.Model):
    """A published round. It is never changed: a correction adds the next version.

    All but the narration holds secrets, so readers get it through `apps.scenes.sight`.
    """

    round = models.ForeignKey(Round, models.CASCADE, related_name="results")
    version = models.PositiveIntegerField()
    document = models.JSONField()
    outcome = models.JSONField()
    # The `apps.engine.REVISION` that gave the outcome. Release 0.1.0 had the first.
    engine_revision = models.PositiveIntegerField(default=1)
    # The outcome's `fighters` again, so that a thread is read without loading every event.
    closing = models.JSONField()
    # In the campaign's language.
    account = models.JSONField()
    # The master's rulings with their reasons, from which a correction starts.
    rulings = models.JSONField(default=list)
    # The keys of the fighters who post next, in order.
    next_up = models.JSONField(default=list)

    narration = models.TextField(blank=True)
    narration_html = models.TextField(blank=True)
    search_text = models.TextField(blank=True)
    correction_reason = models.CharField(max_length=300, blank=True)
    published_by = models.ForeignKey(Member, models.RESTRICT, related_name="results")
    published_at = models.DateTimeField(default=timezone.now)

    round_document = Typed[RoundDocument]("document", RoundDocument)
    round_outcome = Typed[Outcome]("outcome", Outcome)
    lines = Typed[list[StoredLine]]("account", list[StoredLine])
    stored_rulings = Typed[list[StoredRuling]]("rulings", list[StoredRuling])
    states = Typed[dict[str, State]]("closing", dict[str, State])

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "version"], name="result_version")]

    def __str__(self) -> str:
        return f"{self.round}, v{self.version}"

    @property
    def has_rolls(self) -> bool:
        return bool(self.events_of(DiceRolled))

    def events_of(self, kind: type[AnEvent]) -> list[AnEvent]:
        """Quicker than reading the whole outcome, for pages that show many results."""
        stored = (event for event in self.outcome["events"] if event["code"] == kind.code)
        return [event for event in read_events(stored) if isinstance(event, kind)]


class Whisper(models.Model):
    """A private addition to a result, for one member."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="whispers")
    recipient = models.ForeignKey(Member, models.RESTRICT, related_name="whispers")
    text = models.TextField()

    def __str__(self) -> str:
        return f"{self.result} → {self.recipient}"
