"""One HTTP request to a chat service. Addresses hold tokens, so none leaves this module."""

import json
from dataclasses import dataclass
from http.client import HTTPException
from urllib import request

from django.conf import settings

from apps.common.types import Json

TIMEOUT_SECONDS = 10
MOST_REPLY_BYTES = 100_000


@dataclass(frozen=True)
class Reply:
    # 0 if there was no answer.
    status: int
    body: Json


def post(service: str, path: str, payload: Json) -> Reply:
    headers = {"Content-Type": "application/json", "User-Agent": "Roundkeeper"}
    call = request.Request(
        settings.CHAT_HOSTS[service] + path, json.dumps(payload).encode(), headers
    )
    try:
        with _opener().open(call, timeout=TIMEOUT_SECONDS) as response:
            return Reply(response.status, _read_json(response.read(MOST_REPLY_BYTES)))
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
