from pathlib import Path

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from apps.campaigns.models import Campaign
from apps.common.columns import Typed
from apps.common.keys import KEY_LENGTH, new_key, new_token
from apps.engine.document.values import Model
from apps.scenes.models import Scene


class ShareLink(models.Model):
    """Lets anyone who has it read one finished fight. Revoking deletes it."""

    scene = models.OneToOneField(Scene, models.CASCADE, related_name="share_link")
    token = models.CharField(max_length=64, default=new_token, unique=True)
    secrets_opened_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return str(self.scene)

    def get_absolute_url(self) -> str:
        return reverse("shared_fight", args=[self.token])

    @property
    def opens_secrets(self) -> bool:
        """A fight that was resumed since has new secrets, which nobody chose to open."""
        opened, finished = self.secrets_opened_at, self.scene.finished_at
        return opened is not None and finished is not None and opened >= finished


class ForumLimit(models.Model):
    """The longest post that a campaign's forum takes, where that isn't the usual length."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="forum_limit")
    length = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"{self.campaign}: {self.length}"


class JobKind(models.TextChoices):
    EXPORT = "export"
    IMPORT = "import"
    DOWNLOAD = "download"
    ERASURE = "erasure"


class Order(Model):
    """Which fight a download is of, and through whose eyes: a member's, or else a visitor's."""

    scene: str
    format: str
    member: str
    is_by_link: bool


class Job(models.Model):
    """Work too long for a request. It outlives its user and campaign, to be cleaned up."""

    key = models.CharField(max_length=KEY_LENGTH, default=new_key, unique=True)
    kind = models.CharField(max_length=8, choices=JobKind)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    # What it works on, or what an import has written so far.
    campaign = models.ForeignKey(Campaign, models.SET_NULL, null=True, blank=True, related_name="+")
    # What an export's campaign, or a download's fight, was like as it began.
    fingerprint = models.CharField(max_length=64, blank=True, default="")
    order = models.JSONField(null=True, blank=True)
    ordered = Typed[Order]("order", Order)
    language = models.CharField(max_length=8)
    percent = models.PositiveSmallIntegerField(default=0)
    attempts = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    # Empty once the job is over, one way or the other.
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"

    @property
    def path(self) -> Path:
        """Whatever it holds, the suffix is 0.1.0's, whose jobs may still be here."""
        return jobs_directory() / f"{self.key}.json"

    @property
    def size(self) -> int:
        """Of its file, if it has one."""
        try:
            return self.path.stat().st_size
        except FileNotFoundError:
            return 0

    @property
    def is_running(self) -> bool:
        return self.due_at is not None

    @property
    def has_succeeded(self) -> bool:
        return not self.is_running and not self.error


def jobs_directory() -> Path:
    return Path(settings.MEDIA_ROOT) / "transfers"
