"""What Discord and Telegram take, and what their answers mean."""

import re
from dataclasses import dataclass
from datetime import timedelta
from http import HTTPStatus

from django.utils import translation

from apps import markup
from apps.common.prose import markup_labels
from apps.notifications.chats.transport import Reply, post
from apps.notifications.models import Channel, Fault, Service

TELEGRAM_LIMIT = 4096
LONGEST_WAIT = 86_400
_MENTION = re.compile(r"(?<![\w/])@(?=\w)")
_WORD_JOINER = "\u2060"


@dataclass(frozen=True)
class Failure:
    fault: Fault
    detail: str
    wait: timedelta | None = None
    # A Telegram group gets a new id when it becomes a supergroup.
    moved_to: str = ""


def parts_of(source: str, channel: Channel) -> list[str]:
    with translation.override(channel.campaign.language):
        labels = markup_labels()
    if channel.service == Service.DISCORD:
        return markup.split(source, "discord", labels=labels)
    # Telegram has no switch against mentions, so an invisible character breaks them.
    quiet = _MENTION.sub(f"@{_WORD_JOINER}", source)
    return markup.split(quiet, "text", limit=TELEGRAM_LIMIT, labels=labels)


def send(channel: Channel, text: str) -> Failure | None:
    to_service = _to_discord if channel.service == Service.DISCORD else _to_telegram
    reply = to_service(channel, text)
    return None if 200 <= reply.status < 300 else _failure(reply, channel)


def _to_discord(channel: Channel, text: str) -> Reply:
    # Without `wait`, a dropped message gives no error.
    query = f"wait=true&thread_id={channel.thread}" if channel.thread else "wait=true"
    path = f"/api/webhooks/{channel.target}/{channel.token}?{query}"
    return post(channel.service, path, {"content": text, "allowed_mentions": {"parse": []}})


def _to_telegram(channel: Channel, text: str) -> Reply:
    topic = {"message_thread_id": int(channel.thread)} if channel.thread else {}
    payload = {"chat_id": channel.target, "text": text, **topic}
    return post(channel.service, f"/bot{channel.token}/sendMessage", payload)


def _failure(reply: Reply, channel: Channel) -> Failure:
    detail = _detail(reply, channel)
    # Telegram puts its advice under `parameters`.
    nested = reply.body.get("parameters")
    advice = nested if isinstance(nested, dict) else reply.body
    if isinstance(new_id := advice.get("migrate_to_chat_id"), int):
        return Failure(Fault.BUSY, detail, timedelta(0), moved_to=str(new_id))
    match reply.status:
        case HTTPStatus.TOO_MANY_REQUESTS:
            return Failure(Fault.BUSY, detail, _wait(advice.get("retry_after")))
        case HTTPStatus.UNAUTHORIZED | HTTPStatus.FORBIDDEN | HTTPStatus.NOT_FOUND:
            return Failure(Fault.SHUT_OUT, detail)
        case status if 400 <= status < 500:
            return Failure(Fault.REJECTED, detail)
        case _:
            return Failure(Fault.UNREACHABLE, detail)


def _wait(seconds: object) -> timedelta | None:
    if isinstance(seconds, int | float) and seconds >= 0:
        return timedelta(seconds=min(seconds, LONGEST_WAIT))
    return None


def _detail(reply: Reply, channel: Channel) -> str:
    """The service's own words, which masters read."""
    words = str(reply.body.get("description") or reply.body.get("message") or "")
    secret = channel.token.rpartition(":")[2]
    printable = "".join(filter(str.isprintable, words)).replace(secret, "…")
    return f"{reply.status or ''} {printable}".strip()[:200]
