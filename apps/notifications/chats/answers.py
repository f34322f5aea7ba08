"""What Discord's and Telegram's replies mean."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from http import HTTPStatus

from apps.notifications.chats.transport import Reply
from apps.notifications.models import Channel, Fault

SHORTEST_WAIT_SECONDS = 1
LONGEST_WAIT_SECONDS = 86_400
USUAL_WAIT = timedelta(minutes=1)
BLOCKED_BY_CLOUDFLARE = 40333


@dataclass(frozen=True)
class Delivered:
    # Set if this used up the channel's allowance.
    wait: timedelta | None


@dataclass(frozen=True)
class Throttled:
    """Nothing is wrong with the message, so this is no failed attempt."""

    detail: str
    wait: timedelta
    is_for_all_channels: bool


@dataclass(frozen=True)
class Failure:
    fault: Fault
    detail: str
    wait: timedelta | None = None
    # A Telegram group gets a new id when it becomes a supergroup.
    moved_to: str = ""


Answer = Delivered | Throttled | Failure


def read_answer(reply: Reply, channel: Channel) -> Answer:
    if 200 <= reply.status < 300:
        is_spent = reply.headers["X-RateLimit-Remaining"] == "0"
        return Delivered(_wait(reply.headers["X-RateLimit-Reset-After"]) if is_spent else None)
    detail = _detail(reply, channel)
    # Telegram puts its advice under `parameters`.
    nested = reply.body.get("parameters")
    advice = nested if isinstance(nested, dict) else reply.body
    if isinstance(new_id := advice.get("migrate_to_chat_id"), int):
        return Failure(Fault.BUSY, detail, timedelta(0), moved_to=str(new_id))
    wait = _wait(advice.get("retry_after"), reply.headers["Retry-After"])
    if reply.status == HTTPStatus.TOO_MANY_REQUESTS:
        wait = wait or _wait(reply.headers["X-RateLimit-Reset-After"]) or USUAL_WAIT
        is_global = advice.get("global") is True or "X-RateLimit-Global" in reply.headers
        return Throttled(detail, wait, is_for_all_channels=is_global)
    return Failure(_fault(reply), detail, wait)


def _fault(reply: Reply) -> Fault:
    # The services answer in JSON. Anything else is from Cloudflare or a proxy, and passes.
    if not reply.body or reply.body.get("code") == BLOCKED_BY_CLOUDFLARE:
        return Fault.UNREACHABLE
    if reply.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND):
        return Fault.SHUT_OUT
    return Fault.REJECTED if 400 <= reply.status < 500 else Fault.UNREACHABLE


def _wait(*advised: object) -> timedelta | None:
    """The longest of those that are numbers of seconds."""
    waits = []
    for advice in advised:
        with suppress(ValueError):
            if (seconds := float(str(advice))) >= 0:
                waits.append(min(max(seconds, SHORTEST_WAIT_SECONDS), LONGEST_WAIT_SECONDS))
    return timedelta(seconds=max(waits)) if waits else None


def _detail(reply: Reply, channel: Channel) -> str:
    """The service's own words, which masters read."""
    words = str(reply.body.get("description") or reply.body.get("message") or "")
    secret = channel.token.rpartition(":")[2]
    printable = "".join(filter(str.isprintable, words)).replace(secret, "…")
    return f"{reply.status or ''} {printable}".strip()[:200]
