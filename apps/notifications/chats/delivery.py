"""Emptying each channel's queue, in order. A part is sent again only if a kill hid its answer."""

from datetime import timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone

from apps.common.background import claimed, survived
from apps.notifications.chats.protocols import Failure, parts_of, send
from apps.notifications.models import Channel, Fault, Message
from apps.notifications.retries import LEASE, MOST_ATTEMPTS, pause_after

PASSING_FAULTS = {Fault.UNREACHABLE, Fault.BUSY}


def send_due_messages() -> None:
    waiting = Channel.objects.filter(Exists(Message.objects.filter(channel=OuterRef("pk"))))
    for channel in claimed(waiting.select_related("campaign"), lease=LEASE):
        with survived(f"channel {channel.pk}"):
            pause = _empty_queue(channel)
            _update(channel, due_at=timezone.now() + pause)


def _empty_queue(channel: Channel) -> timedelta:
    """Gives the time to leave the channel alone for."""
    while message := channel.messages.first():
        failure = _send_message(channel, message)
        if failure is None:
            message.delete()
        elif pause := _after_failure(channel, message, failure):
            return pause
    return timedelta(0)


def _send_message(channel: Channel, message: Message) -> Failure | None:
    for part in parts_of(message.source, channel)[message.parts_sent :]:
        if failure := send(channel, part):
            return failure
        message.parts_sent, message.attempts = message.parts_sent + 1, 0
        _note_success(channel)
        if not _keep_progress(message):
            break  # The channel was removed meanwhile.
    return None


def _note_success(channel: Channel) -> None:
    now = timezone.now()
    _update(channel, last_sent_at=now, due_at=now + LEASE)
    # Word of a message that was lost stays, until a master sends a test.
    Channel.objects.filter(pk=channel.pk, fault__in=PASSING_FAULTS).update(fault="")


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
    if fault == Fault.SHUT_OUT:
        channel.messages.all().delete()
    else:
        message.delete()
    return timedelta(0)


def _keep_progress(message: Message) -> bool:
    row = Message.objects.filter(pk=message.pk)
    return bool(row.update(parts_sent=message.parts_sent, attempts=message.attempts))


def _update(channel: Channel, **fields: object) -> None:
    Channel.objects.filter(pk=channel.pk).update(**fields)
