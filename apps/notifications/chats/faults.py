"""Telling the masters that a chat is missing results."""

from django.urls import reverse
from django.utils import timezone

from apps.notifications.models import Channel, Fault, NoticeKind
from apps.notifications.services import notify


def report_loss(channel: Channel, fault: str) -> None:
    """Of each stop, and once a day of messages that were dropped."""
    now, is_stopped = timezone.now(), fault == Fault.SHUT_OUT
    notify(
        channel.campaign.members.acting_masters(),
        NoticeKind.CHAT_STOPPED if is_stopped else NoticeKind.CHAT_LOST,
        cause=f"channel/{channel.key}/{now.timestamp() if is_stopped else now.date()}",
        title=str(channel),
        path=reverse("channels", args=[channel.campaign.key]),
    )
