from collections.abc import Iterable
from typing import Any, Literal, cast

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import pgettext_lazy
from pydantic_core import from_json, to_json

from apps.campaigns.rulebook import RuleBook
from apps.common.columns import Typed
from apps.common.keys import KEY_LENGTH, new_token
from apps.engine.document import Declaration, Fighter
from apps.engine.document.values import Model
from apps.ruleset.book import Book
from apps.scenes.models.rulebook_copy import RuleBookCopy, parsed_book, stored_text
from apps.scenes.models.scene import Scene


class RoundState(models.TextChoices):
    OPEN = "open", pgettext_lazy("round state", "open")
    CLOSED = "closed", pgettext_lazy("round state", "closed")
    PUBLISHED = "published", pgettext_lazy("round state", "published")


class CallToDefend(Model):
    """A fighter was attacked after it had posted. Both are given by their keys."""

    defender: str
    attacker: str
    state: Literal["open", "declined", "answered"] = "open"


class RoundQuerySet(models.QuerySet["Round"]):
    """`rulebook` was released as a column, so it can be written wherever a column can."""

    def update(self, **columns: Any) -> int:
        if "rulebook" not in columns:
            return super().update(**columns)
        book = columns.pop("rulebook")
        return sum(
            self.filter(scene__campaign=campaign).update(
                rulebook_copy=RuleBookCopy.objects.keep(campaign, book), **columns
            )
            for campaign in set(self.values_list("scene__campaign", flat=True))
        )

    def bulk_create(self, objs: Iterable["Round"], *args: Any, **options: Any) -> list["Round"]:
        rounds = list(objs)
        for round_ in rounds:
            round_._keep_rulebook()
        return super().bulk_create(rounds, *args, **options)


class Round(models.Model):
    scene = models.ForeignKey(Scene, models.CASCADE, related_name="rounds")
    number = models.PositiveIntegerField()
    state = models.CharField(max_length=10, choices=RoundState, default=RoundState.OPEN)
    # Counts the changes to whatever the outcome depends on; each has a `Change` row.
    version = models.PositiveIntegerField(default=0)
    # Fixes the dice. Secret until the result.
    seed = models.CharField(max_length=64, default=new_token)
    # The rule book as the round opened. Read it through `book`.
    rulebook_copy = models.ForeignKey(RuleBookCopy, models.RESTRICT, related_name="rounds")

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
    # Where posts come in turn order: the key of the fighter that the deadline is for, since when,
    # and the keys of those whose turn ran out.
    turn = models.CharField(max_length=KEY_LENGTH, blank=True)
    turn_began_at = models.DateTimeField(null=True, blank=True)
    out_of_time = models.JSONField(default=list, blank=True)
    calls_to_defend = models.JSONField(default=list, blank=True)

    states = Typed[dict[str, Fighter]]("opening", dict[str, Fighter])
    declared_defaults = Typed[dict[str, Declaration]]("defaults", dict[str, Declaration])
    defence_calls = Typed[list[CallToDefend]]("calls_to_defend", list[CallToDefend])

    objects = RoundQuerySet.as_manager()

    # What `rulebook` has given out or been given.
    _own_rulebook: RuleBook | None = None

    class Meta:
        constraints = [models.UniqueConstraint(fields=["scene", "number"], name="round_number")]

    def __str__(self) -> str:
        return f"{self.scene}, {self.number}"

    def save(self, *args: Any, update_fields: Iterable[str] | None = None, **options: Any) -> None:
        names = None if update_fields is None else _as_columns(update_fields)
        if names is None or "rulebook_copy" in names:
            self._keep_rulebook()
        super().save(*args, update_fields=names, **options)

    def get_absolute_url(self) -> str:
        return reverse("round", args=[self.scene.key, self.number])

    def refresh_from_db(
        self, using: str | None = None, fields: Iterable[str] | None = None, *args: Any, **more: Any
    ) -> None:
        names = None if fields is None else _as_columns(fields)
        if names is None or "rulebook_copy" in names:
            self._own_rulebook = None
        super().refresh_from_db(using, names, *args, **more)

    @property
    def book(self) -> Book:
        """Parsed once for all the rounds that have the same one."""
        own = self._own_rulebook
        return parsed_book(stored_text(self.rulebook_copy_id) if own is None else to_json(own))

    @book.setter
    def book(self, book: Book) -> None:
        self._own_rulebook = cast(RuleBook, book.to_json())

    @property
    def rulebook(self) -> RuleBook:
        """The book as JSON, and this instance's own: to change or replace, and then save."""
        if self._own_rulebook is None:
            self._own_rulebook = from_json(stored_text(self.rulebook_copy_id))
        return self._own_rulebook

    @rulebook.setter
    def rulebook(self, book: RuleBook) -> None:
        self._own_rulebook = book

    @property
    def is_open(self) -> bool:
        return self.state == RoundState.OPEN

    @property
    def is_closed(self) -> bool:
        return self.state == RoundState.CLOSED

    @property
    def is_published(self) -> bool:
        return self.state == RoundState.PUBLISHED

    @property
    def standing_calls(self) -> list[CallToDefend]:
        """Without those whose attack has since gone out of sight, or out of the fight."""
        if not self.scene.takes_posts_in_turn or self.scene.is_sealed:
            return []
        in_view = set(self.order) - set(self.covert)
        return [call for call in self.defence_calls if call.attacker in in_view]

    def _keep_rulebook(self) -> None:
        if self._own_rulebook is not None:
            campaign = self.scene.campaign_id
            self.rulebook_copy_id = RuleBookCopy.objects.keep(campaign, self._own_rulebook)


def _as_columns(names: Iterable[str]) -> list[str]:
    return ["rulebook_copy" if name in ("book", "rulebook") else name for name in names]
