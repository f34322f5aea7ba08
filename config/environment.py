"""Reading what an operator sets. A wrong value stops the start, and is named.

No message repeats a value, since many hold passwords.
"""

import os
import re
from collections.abc import Callable
from email.utils import parseaddr
from ipaddress import ip_address
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from django.core.mail.message import sanitize_address

Value = TypeVar("Value")

SQLITE = "django.db.backends.sqlite3"
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400}


def read(name: str, parse: Callable[[str], Value], default: Value, expected: str) -> Value:
    text = os.environ.get(name, "").strip()
    try:
        return parse(text) if text else default
    except (ValueError, LookupError, ImproperlyConfigured):
        raise ImproperlyConfigured(f"{name} must be {expected}.") from None


def read_flag(name: str) -> bool:
    words = dict.fromkeys(["1", "true", "yes", "on"], True)
    words |= dict.fromkeys(["0", "false", "no", "off"], False)
    return read(name, lambda text: words[text.lower()], False, "true or false")


def read_number(name: str, default: int, *, least: int, most: int) -> int:
    def parse(text: str) -> int:
        _require(least <= int(text) <= most)
        return int(text)

    return read(name, parse, default, f"a whole number from {least} to {most}")


def site_address(text: str) -> str:
    parts = urlsplit(text)
    _require(parts.scheme in {"http", "https"} and parts.hostname and parts.port != 0)
    _require(not (parts.path.strip("/") or parts.query or parts.fragment or parts.username))
    # Browsers send a name in another script in its ASCII form.
    address = f"{parts.scheme}://{parts.netloc.encode('idna').decode().lower()}"
    _require(" " not in address)
    return address


def host_names(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    _require(all(re.fullmatch(r"\*|[\w.-]+|\[[\da-f:]+\]", name) for name in names))
    return names


def proxy_address(text: str) -> str:
    return text if text == "*" else str(ip_address(text))


def redis_address(text: str) -> str:
    parts = urlsplit(text)
    _require(parts.scheme in {"redis", "rediss"} and parts.hostname and parts.port != 0)
    _require(re.fullmatch(r"/?\d*", parts.path))
    return text


def database(text: str) -> dict[str, Any]:
    _require(urlsplit(text).scheme in {"postgres", "postgresql", "sqlite"})
    config: dict[str, Any] = environ.Env.db_url_config(text)
    _require(config["NAME"] and config["NAME"] != ":memory:")
    return config


def mail_server(text: str) -> dict[str, Any]:
    parts = urlsplit(text)
    is_smtp = parts.scheme in {"smtp", "smtp+tls", "smtp+ssl"} and parts.hostname
    _require(is_smtp or parts.scheme in {"consolemail", "filemail"})
    # A bare "/", "?" or "#" in a password ends the host's part early.
    _require(not is_smtp or "@" not in parts.path + parts.query + parts.fragment)
    config: dict[str, Any] = environ.Env.email_url_config(text)
    # smtplib can sign in with nothing else.
    _require(f"{config['EMAIL_HOST_USER']}{config['EMAIL_HOST_PASSWORD']}".isascii())
    usual_ports = {"smtp+tls": 587, "smtp+ssl": 465}
    return {**config, "EMAIL_PORT": parts.port or usual_ports.get(parts.scheme, 25)}


def sender(text: str) -> str:
    # Django reads the sender in this way for each letter.
    _name, address = parseaddr(sanitize_address(text, "utf-8"))
    _require(re.fullmatch(r"\S+@\S+", address) and "\n" not in text)
    return text


def rate_limits(text: str, usual: dict[str, tuple[int, int]]) -> dict[str, tuple[int, int]]:
    """`off`, or changes to the usual limits, such as `post=120/m,sign_up=off`."""
    if text == "off":
        return {}
    limits = dict(usual)
    for change in text.split(","):
        name, rate = map(str.strip, change.split("="))
        del limits[name]
        if rate != "off":
            limits[name] = _rate(rate)
    return limits


def _rate(text: str) -> tuple[int, int]:
    times, period = text.split("/")
    seconds = int(period[:-1] or 1) * _SECONDS[period[-1]]
    _require(int(times) > 0 and seconds > 0)
    return int(times), seconds


def _require(condition: object) -> None:
    if not condition:
        raise ValueError


def writable_directory(text: str) -> Path:
    """It is never made here: a share that failed to mount must stop the start."""
    path = Path(text).expanduser().resolve()
    if not (path.is_dir() and os.access(path, os.W_OK)):
        raise ValueError(text)
    return path
