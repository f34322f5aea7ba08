from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from apps.campaigns.models import Member


class NoticeKind(models.TextChoices):
    YOUR_MOVE = "your_move", _("It is your move")
    REMINDER = "reminder", _("The deadline is near, and you have yet to post")
    ALL_POSTED = "all_posted", _("Everyone has posted")
    DEADLINE = "deadline", _("The deadline has passed")
    RESULT = "result", _("The result is published")
    CORRECTION = "correction", _("The result was corrected")
    SENT_BACK = "sent_back", _("The master sent your post back")


# These ask for something, and are stale once their round is over.
CALLS_TO_ACT = (
    NoticeKind.YOUR_MOVE,
    NoticeKind.REMINDER,
    NoticeKind.ALL_POSTED,
    NoticeKind.DEADLINE,
    NoticeKind.SENT_BACK,
)


class Notice(models.Model):
    """Word that something happened. It carries a title and a link, never hidden text."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="notices")
    kind = models.CharField(max_length=16, choices=NoticeKind)
    # Names the cause, so that one cause never notifies anyone twice.
    cause = models.CharField(max_length=80)
    title = models.CharField(max_length=200)
    round_number = models.PositiveIntegerField()
    path = models.CharField(max_length=200)
    created_at = models.DateTimeField(default=timezone.now)
    read_at = models.DateTimeField(null=True, blank=True)
    # When to try e-mailing it; empty once that is done, or was never wanted.
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        # Every page counts the unread ones, however many years' worth have been read.
        indexes = [models.Index(fields=["member", "read_at"], name="unread_notices")]
        constraints = [
            models.UniqueConstraint(fields=["member", "kind", "cause"], name="one_notice_per_cause")
        ]

    def __str__(self) -> str:
        return f"{self.title}: {self.get_kind_display()}"
