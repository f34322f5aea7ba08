from collections.abc import Callable, Mapping

from django.db import transaction
from django.db.models import F
from django.utils import translation
from django.utils.translation import gettext as _

from apps import markup
from apps.campaigns.models import Campaign
from apps.common.background import Lane, nudge
from apps.common.errors import RefusedError
from apps.notifications.models import Channel, Fault, Message

MOST_CHANNELS = 5


def broadcast(campaign: Campaign, write: Callable[[], str]) -> None:
    """Queue BBCode that anyone may read. It is written only if there is a channel to take it."""
    if channels := list(campaign.channels.exclude(fault=Fault.SHUT_OUT).select_for_update()):
        with translation.override(campaign.language):
            source = write()
        Message.objects.bulk_create(Message(channel=each, source=source) for each in channels)
        nudge(Lane.CHATS)


@transaction.atomic
def add_channel(campaign: Campaign, fields: Mapping[str, str]) -> None:
    """Adding a chat that is already there replaces its token and name."""
    Campaign.objects.filter(pk=campaign.pk).update(key=F("key"))  # Takes the campaign's lock.
    place = {name: fields[name] for name in ("service", "target", "thread")}
    if campaign.channels.exclude(**place).count() >= MOST_CHANNELS:
        message = _("A campaign can’t have more channels than %(most)s. Remove one first.")
        raise RefusedError(message % {"most": MOST_CHANNELS})
    campaign.channels.filter(**place).update_or_create(
        campaign=campaign, defaults={**fields, "fault": ""}
    )


@transaction.atomic
def send_test(channel: Channel) -> None:
    """It restarts a stopped channel. A waiting message is test enough: two clicks send one."""
    row = Channel.objects.select_for_update().filter(pk=channel.pk)
    if row.first() is None or channel.messages.exists():
        return
    row.update(fault="")
    with translation.override(channel.campaign.language):
        text = _("This is a test from Roundkeeper. Results will appear here: %(campaign)s")
    channel.messages.create(source=markup.literal(text % {"campaign": channel.campaign.name}))
    nudge(Lane.CHATS)


@transaction.atomic
def remove_channel(campaign: Campaign, key: str) -> None:
    # Locked first, so that a result being published queues nothing for a channel that is gone.
    if channel := campaign.channels.select_for_update().filter(key=key).first():
        channel.delete()
