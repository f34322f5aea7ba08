"""The real settings, with a throwaway data directory and a quick password hasher."""

import atexit
import os
import shutil
import tempfile

os.environ["ROUNDKEEPER_DATA"] = tempfile.mkdtemp(prefix="roundkeeper-tests-")
atexit.register(shutil.rmtree, os.environ["ROUNDKEEPER_DATA"], ignore_errors=True)
# Whatever the developer's shell has set, tests reach no real Redis or mail server.
for _name in ("BASE_URL", "EMAIL_URL", "FILES_DIR", "RATE_LIMITS", "REDIS_URL"):
    os.environ.pop(_name, None)

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

# Or each test client would begin by listing every static file.
WHITENOISE_AUTOREFRESH = True

# Quicker to empty between tests. Those that start real servers have the real one.
CACHES = {"default": {"BACKEND": "apps.operations.cache.LocalCache"}}

# With no hosts, nothing can be sent to Discord or Telegram. A test adds a mock on loopback.
CHAT_HOSTS: dict[str, str] = {}

# A live server's threads come and go, and a kept connection would block dropping the database.
DATABASES["default"]["CONN_MAX_AGE"] = 0
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that threads lock each other out as they do in production.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "PRAGMA synchronous=OFF;"
