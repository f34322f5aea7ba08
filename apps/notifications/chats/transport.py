"""One HTTP request to a chat service. Addresses hold tokens, so none leaves this module."""

import json
from dataclasses import dataclass, field
from http.client import HTTPException, HTTPMessage
from importlib.metadata import version
from urllib import request

from django.conf import settings

from apps.common.types import Json

TIMEOUT_SECONDS = 10
MOST_REPLY_BYTES = 100_000
VERSION = version("roundkeeper")


@dataclass(frozen=True)
class Reply:
    # 0 if there was no answer.
    status: int
    # Empty if it wasn't a JSON object.
    body: Json
    headers: HTTPMessage = field(default_factory=HTTPMessage)


def post(service: str, path: str, payload: Json) -> Reply:
    # Discord's Cloudflare may block an agent of any other form. Telegram takes any.
    agent = f"DiscordBot ({settings.BASE_URL}, {VERSION})"
    headers = {"Content-Type": "application/json", "User-Agent": agent}
    call = request.Request(
        settings.CHAT_HOSTS[service] + path, json.dumps(payload).encode(), headers
    )
    try:
        with _opener().open(call, timeout=TIMEOUT_SECONDS) as response:
            body = _read_json(response.read(MOST_REPLY_BYTES))
            return Reply(response.status, body, response.headers)
    except (OSError, HTTPException) as error:
        return Reply(0, {"description": type(getattr(error, "reason", error)).__name__})


def _opener() -> request.OpenerDirector:
    """Unlike the default one, it follows no redirect, and takes an error status for an answer."""
    opener = request.OpenerDirector()
    for handler in (request.ProxyHandler(), request.HTTPHandler(), request.HTTPSHandler()):
        opener.add_handler(handler)
    return opener


def _read_json(content: bytes) -> Json:
    try:
        body = json.loads(content)
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}
