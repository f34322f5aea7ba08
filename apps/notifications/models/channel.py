from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from apps.campaigns.models import Campaign
from apps.common.keys import KEY_LENGTH, new_key


class Service(models.TextChoices):
    DISCORD = "discord", "Discord"
    TELEGRAM = "telegram", "Telegram"


class Fault(models.TextChoices):
    UNREACHABLE = "unreachable", _("The service didn’t answer. We will keep trying.")
    BUSY = "busy", _("The service asked us to slow down. We will try again shortly.")
    GAVE_UP = "gave_up", _("A message couldn’t be delivered for a day, and was dropped.")
    REJECTED = "rejected", _("The service refused a message.")
    SHUT_OUT = (
        "shut_out",
        _("The service no longer lets us in, so sending has stopped. A test starts it again."),
    )


class Channel(models.Model):
    """A Discord webhook or a Telegram chat that gets a campaign's public results."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="channels")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key, unique=True)
    service = models.CharField(max_length=8, choices=Service)
    name = models.CharField(max_length=60, blank=True)
    # The webhook's or the chat's id. Never an address: the hosts are fixed.
    target = models.CharField(max_length=40)
    token = models.CharField(max_length=200)
    thread = models.CharField(max_length=20, blank=True)

    # Nothing is sent before this: a sweep has the channel, or it waits to try again.
    due_at = models.DateTimeField(default=timezone.now)
    last_sent_at = models.DateTimeField(null=True, blank=True)
    fault = models.CharField(max_length=16, choices=Fault, blank=True)
    fault_detail = models.CharField(max_length=200, blank=True)
    fault_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name or self.get_service_display()

    @property
    def is_stopped(self) -> bool:
        return self.fault == Fault.SHUT_OUT


class Message(models.Model):
    """BBCode that waits to go to a channel, in as many parts as it takes."""

    channel = models.ForeignKey(Channel, models.CASCADE, related_name="messages")
    source = models.TextField()
    parts_sent = models.PositiveIntegerField(default=0)
    attempts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.channel}: {self.pk}"
