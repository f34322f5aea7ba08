from datetime import timedelta

import pytest
from django.utils import timezone

from tests.notifications.chat_mock import ChatMock


@pytest.fixture
def let_pass(monkeypatch):
    def let_pass(**duration):
        later = timezone.now() + timedelta(**duration)
        monkeypatch.setattr(timezone, "now", lambda: later)

    return let_pass


@pytest.fixture
def chat(db, settings, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ChatMock() as mock:
        settings.CHAT_HOSTS = {"discord": mock.url, "telegram": mock.url}
        yield mock
        mock.shutdown()
