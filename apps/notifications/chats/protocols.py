"""What Discord and Telegram take."""

from django.utils import translation

from apps import markup
from apps.common.prose import markup_labels
from apps.notifications.chats.answers import Answer, read_answer
from apps.notifications.chats.transport import Reply, post
from apps.notifications.models import Channel, Service

TELEGRAM_LIMIT = 4096
GENERAL_TOPIC = 1


def parts_of(source: str, channel: Channel) -> list[str]:
    with translation.override(channel.campaign.language):
        labels = markup_labels()
    if channel.service == Service.DISCORD:
        return markup.split(source, "discord", labels=labels)
    return markup.split(source, "telegram", limit=TELEGRAM_LIMIT, labels=labels)


def send(channel: Channel, text: str) -> Answer:
    to_service = _to_discord if channel.service == Service.DISCORD else _to_telegram
    return read_answer(to_service(channel, text), channel)


def _to_discord(channel: Channel, text: str) -> Reply:
    # Without `wait`, a dropped message gives no error.
    query = f"wait=true&thread_id={channel.thread}" if channel.thread else "wait=true"
    path = f"/api/v10/webhooks/{channel.target}/{channel.token}?{query}"
    return post(channel.service, path, {"content": text, "allowed_mentions": {"parse": []}})


def _to_telegram(channel: Channel, text: str) -> Reply:
    # The General topic has a number in links, but Telegram refuses a message that names it.
    number = int(channel.thread or GENERAL_TOPIC)
    topic = {} if number == GENERAL_TOPIC else {"message_thread_id": number}
    payload = {"chat_id": channel.target, "text": text, **topic}
    return post(channel.service, f"/bot{channel.token}/sendMessage", payload)
