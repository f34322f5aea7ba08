from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from apps.campaigns.models import Member


class NoticeKind(models.TextChoices):
    YOUR_MOVE = "your_move", _("It is your move")
    DEFEND = "defend", _("You were attacked: you may add or change a defence")
    REMINDER = "reminder", _("The deadline is near, and you have yet to post")
    ALL_POSTED = "all_posted", _("Everyone has posted")
    DEADLINE = "deadline", _("The deadline has passed")
    RESULT = "result", _("The result is published")
    CORRECTION = "correction", _("The result was corrected")
    SENT_BACK = "sent_back", _("The master sent your post back")
    ONLY_YOURS = "only_yours", _("Only your fighters are still to post")
    CLOSED = "closed", _("The round is closed: publish its result")
    OUT_OF_TIME = "out_of_time", _("Your time ran out, and the turn has passed on")
    SHEET_APPROVED = "sheet_approved", _("A master approved your sheet")
    SHEET_DECLINED = "sheet_declined", _("A master declined your sheet")
    CHAT_STOPPED = "chat_stopped", _("Sending to this chat has stopped")
    CHAT_LOST = "chat_lost", _("A message didn’t reach this chat")
    IMPORT_FAILED = "import_failed", _("Your campaign couldn’t be imported")
    EXPORT_FAILED = "export_failed", _("Your campaign couldn’t be exported")


# These ask for something, and are withdrawn once it is no longer wanted.
CALLS_TO_ACT = (
    NoticeKind.YOUR_MOVE,
    NoticeKind.DEFEND,
    NoticeKind.REMINDER,
    NoticeKind.ALL_POSTED,
    NoticeKind.DEADLINE,
    NoticeKind.SENT_BACK,
    NoticeKind.ONLY_YOURS,
    NoticeKind.CLOSED,
)


class Notice(models.Model):
    """Word that something happened. It carries a title and a link, never hidden text."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="notices", db_index=False
    )
    # Empty for what belongs to no campaign, such as an import that failed.
    member = models.ForeignKey(
        Member, models.CASCADE, null=True, blank=True, related_name="notices"
    )
    kind = models.CharField(max_length=16, choices=NoticeKind)
    # Names the cause, so that one cause never notifies anyone twice.
    cause = models.CharField(max_length=80)
    title = models.CharField(max_length=200, blank=True)
    round_number = models.PositiveIntegerField(null=True, blank=True)
    path = models.CharField(max_length=200)
    created_at = models.DateTimeField(default=timezone.now)
    read_at = models.DateTimeField(null=True, blank=True)
    # When to try e-mailing it; empty once that is done, or was never wanted.
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        # Every page counts the unread ones, however many years' worth have been read.
        indexes = [models.Index(fields=["user", "read_at"], name="unread_notices")]
        constraints = [
            models.UniqueConstraint(fields=["member", "kind", "cause"], name="one_notice_per_cause")
        ]

    def __str__(self) -> str:
        return ": ".join(filter(None, [self.title, self.get_kind_display()]))

    def save(self, *args: Any, **options: Any) -> None:
        if self.member:
            self.user_id = self.member.user_id
        super().save(*args, **options)

    @property
    def subject(self) -> str:
        """What it is about: a round of a scene, or whatever its title names."""
        if self.round_number is None:
            return self.title
        return _("%(title)s, round %(number)s") % {"title": self.title, "number": self.round_number}
