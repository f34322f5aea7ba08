"""What differs from one install to the next. docs/operating.md explains each setting."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from config import environment
from config.data_directory import prepare_data_directory, prepare_database_file, stored_secret_key
from config.environment import read, read_flag, read_number

try:
    DATA_DIR = prepare_data_directory(os.environ.get("ROUNDKEEPER_DATA", ""))
    SECRET_KEY = os.environ.get("SECRET_KEY") or stored_secret_key(DATA_DIR)
except OSError as error:
    raise ImproperlyConfigured(
        f"ROUNDKEEPER_DATA (or --data) must be a directory that can be written to: {error}"
    ) from None

DEBUG = read_flag("DEBUG")

MEDIA_ROOT = read(
    "FILES_DIR",
    environment.writable_directory,
    DATA_DIR / "files",
    "a directory that exists and can be written to",
)

# The address

_address = read(
    "BASE_URL",
    environment.site_address,
    "",
    "an address with no path, such as https://fights.example.org",
)
BASE_URL_IS_SET = bool(_address)
BASE_URL = _address or "http://127.0.0.1:8000"
_name = urlsplit(BASE_URL).hostname or ""
_host = f"[{_name}]" if ":" in _name else _name
ALLOWED_HOSTS: list[str] = read(
    "ALLOWED_HOSTS", environment.host_names, [], "host names, separated by commas"
)
ALLOWED_HOSTS += ["localhost", "127.0.0.1", "[::1]", _host]
CSRF_TRUSTED_ORIGINS = [_address] if _address else []
TRUSTED_PROXY = read(
    "TRUSTED_PROXY",
    environment.proxy_address,
    "127.0.0.1" if _address else "",
    "the proxy's IP address, or *",
)
THREADS = read_number("THREADS", 6, least=1, most=64)

if BASE_URL.startswith("https:"):
    if DEBUG:
        raise ImproperlyConfigured("DEBUG must be off when BASE_URL is an https address.")
    if len(SECRET_KEY) < 50 or len(set(SECRET_KEY)) < 5:
        raise ImproperlyConfigured("SECRET_KEY must be 50 or more random characters, or unset.")
    SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    # Browsers' preload lists take nothing under a year, so joining one stays a choice.
    SECURE_HSTS_SECONDS = read_number("HSTS_DAYS", 30, least=0, most=730) * 86_400
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

# The database

_database: dict[str, Any] = read(
    "DATABASE_URL",
    environment.database,
    {"ENGINE": environment.SQLITE, "NAME": DATA_DIR / "roundkeeper.sqlite3"},
    "like postgres://user:password@host:5432/name",
)
if _database["ENGINE"] == environment.SQLITE:
    prepare_database_file(Path(_database["NAME"]))
    # SQLite has no row locks. IMMEDIATE makes writers queue instead of failing halfway,
    # which works as long as transactions stay short: hence no ATOMIC_REQUESTS.
    _database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;",
    }
else:
    _database["OPTIONS"] = {"connect_timeout": 5, **_database.get("OPTIONS", {})}
DATABASES = {"default": {**_database, "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}}

# Background work and the cache

REDIS_URL = read("REDIS_URL", environment.redis_address, "", "like redis://host:6379/0")
SWEEP_SECONDS = read_number("SWEEP_SECONDS", 15, least=1, most=60)
if REDIS_URL:
    _cache = {"BACKEND": "apps.operations.redis_cache.SharedCache", "LOCATION": REDIS_URL}
else:
    _cache = {"BACKEND": "apps.operations.cache.DiskCache", "LOCATION": str(DATA_DIR / "cache")}
CACHES = {"default": _cache}

# How many times, in how many seconds. A view names its own with `apps.common.limits.limited`.
_usual_limits = {
    "sign_in": (30, 60),
    "sign_up": (30, 600),
    "post": (60, 60),
    "invitation": (30, 600),
    "channel": (20, 600),
    "check": (240, 60),
    "roll": (60, 60),
    "campaign": (20, 3600),
    "upload": (120, 3600),
    "transfer": (20, 3600),
    "download": (60, 600),
    "forum_map": (300, 600),
    "search": (60, 60),
    "change": (300, 60),
}
RATE_LIMITS = read(
    "RATE_LIMITS",
    lambda text: environment.rate_limits(text, _usual_limits),
    _usual_limits,
    f"off, or like post=120/m,sign_up=5/h,sign_in=off (the limits: {', '.join(_usual_limits)})",
)
# Ours replace two of allauth's, whose refusal drops the form. It still counts wrong passwords.
ACCOUNT_RATE_LIMITS = {"login": None, "signup": None} if RATE_LIMITS else False

# Mail and chats

_mail: dict[str, Any] = read(
    "EMAIL_URL",
    environment.mail_server,
    {},
    "like smtp+tls://user:password@host:587, in ASCII, with any / ? # in the password %-encoded",
)
MAIL_IS_SET_UP = bool(_mail)
if MAIL_IS_SET_UP and not BASE_URL_IS_SET:
    raise ImproperlyConfigured("BASE_URL must be set with EMAIL_URL, for the links in e-mails.")
globals().update(_mail)
EMAIL_TIMEOUT = 15
DEFAULT_FROM_EMAIL = read(
    "EMAIL_FROM",
    environment.sender,
    f"Roundkeeper <roundkeeper@{_host}>",
    "one e-mail address, like Name <name@example.org>",
)

# Fixed: no user and no variable chooses where the server connects to.
CHAT_HOSTS = {"discord": "https://discord.com", "telegram": "https://api.telegram.org"}

# Logs

_levels = {name: name.upper() for name in ("debug", "info", "warning", "error")}
_level = read(
    "LOG_LEVEL", lambda text: _levels[text.lower()], "WARNING", "debug, info, warning or error"
)
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "class": "config.logs.DiscreetFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s %(message)s",
        }
    },
    "handlers": {
        "stdout": {
            "class": "logging.StreamHandler",
            "stream": "ext://sys.stdout",
            "formatter": "discreet",
        }
    },
    "root": {"handlers": ["stdout"], "level": _level},
    # Django's own handlers would write around the formatter.
    "loggers": {"django": {"handlers": []}},
}
