"""Emptying each channel's queue, in order. A part is sent again only if a kill hid its answer."""

from datetime import timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone

from apps.common.background import claimed, survived
from apps.notifications.chats.answers import Delivered, Failure, Throttled
from apps.notifications.chats.faults import report_loss
from apps.notifications.chats.protocols import parts_of, send
from apps.notifications.models import Channel, Fault, Message
from apps.notifications.retries import LEASE, MOST_ATTEMPTS, pause_after

PASSING_FAULTS = {Fault.UNREACHABLE, Fault.BUSY}
NO_PAUSE = timedelta(0)


def send_due_messages() -> None:
    waiting = Channel.objects.filter(Exists(Message.objects.filter(channel=OuterRef("pk"))))
    for channel in claimed(waiting.select_related("campaign"), lease=LEASE):
        with survived(f"channel {channel.pk}"):
            pause = _empty_queue(channel)
            _update(channel, due_at=timezone.now() + pause)


def _empty_queue(channel: Channel) -> timedelta:
    """Gives the time to leave the channel alone for."""
    while message := channel.messages.first():
        if pause := _send_message(channel, message):
            return pause
    return NO_PAUSE


def _send_message(channel: Channel, message: Message) -> timedelta:
    """Send its parts until one fails, or the service asks for a pause."""
    parts = parts_of(message.source, channel)
    pause = NO_PAUSE
    while message.parts_sent < len(parts):
        if pause:
            return pause
        match send(channel, parts[message.parts_sent]):
            case Failure() as failure:
                return _after_failure(channel, message, failure)
            case Throttled() as throttled:
                return _after_throttling(channel, throttled)
            case Delivered(wait):
                pause = wait or NO_PAUSE
        message.parts_sent, message.attempts = message.parts_sent + 1, 0
        _note_success(channel)
        if not _keep_progress(message):
            break  # The channel was removed meanwhile.
    message.delete()
    return pause


def _note_success(channel: Channel) -> None:
    now = timezone.now()
    _update(channel, last_sent_at=now, due_at=now + LEASE)
    # Word of a message that was lost stays, until a master sends a test.
    Channel.objects.filter(pk=channel.pk, fault__in=PASSING_FAULTS).update(fault="")


def _after_throttling(channel: Channel, throttled: Throttled) -> timedelta:
    now = timezone.now()
    _update(channel, fault=Fault.BUSY, fault_detail=throttled.detail, fault_at=now)
    if throttled.is_for_all_channels:
        until = now + throttled.wait
        Channel.objects.filter(service=channel.service, due_at__lt=until).update(due_at=until)
    return throttled.wait


def _after_failure(channel: Channel, message: Message, failure: Failure) -> timedelta:
    message.attempts += 1
    fault = Fault.GAVE_UP if message.attempts >= MOST_ATTEMPTS else failure.fault
    channel.target = failure.moved_to or channel.target
    _update(
        channel,
        fault=fault,
        fault_detail=failure.detail,
        fault_at=timezone.now(),
        target=channel.target,
    )
    if fault in PASSING_FAULTS:
        _keep_progress(message)
        return pause_after(message.attempts) if failure.wait is None else failure.wait
    report_loss(channel, fault)
    if fault == Fault.SHUT_OUT:
        channel.messages.all().delete()
    else:
        message.delete()
    return NO_PAUSE


def _keep_progress(message: Message) -> bool:
    row = Message.objects.filter(pk=message.pk)
    return bool(row.update(parts_sent=message.parts_sent, attempts=message.attempts))


def _update(channel: Channel, **fields: object) -> None:
    Channel.objects.filter(pk=channel.pk).update(**fields)
