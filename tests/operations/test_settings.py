import os
import runpy
import sqlite3
from contextlib import closing

import pytest
from django.core.exceptions import ImproperlyConfigured

HTTPS = {"BASE_URL": "https://fights.example.org"}


@pytest.fixture
def load(monkeypatch):
    def load(variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return runpy.run_module("config.server_settings", run_name="config.probe")

    return load


pytestmark = pytest.mark.filterwarnings("ignore:.*found in sys.modules")


@pytest.mark.parametrize(
    "wrong",
    [
        {"BASE_URL": "fights.example.org"},
        {"BASE_URL": "https://example.org/fights"},
        {"BASE_URL": "https://example.org:port"},
        {"BASE_URL": "", "EMAIL_URL": "smtp://localhost"},
        {"ALLOWED_HOSTS": "https://example.org"},
        {"DATABASE_URL": "mysql://user:hunter2@host/name"},
        {"DATABASE_URL": "postgres://user:hunter2@host"},
        {"REDIS_URL": "localhost:6379"},
        {"REDIS_URL": "redis://:hunter2@host/first"},
        {"EMAIL_URL": "imap://user:hunter2@host", **HTTPS},
        {"EMAIL_URL": "smtp+tls://user:hunter2é@host", **HTTPS},
        {"EMAIL_URL": "smtp+tls://user:25/hunter2@host", **HTTPS},
        {"EMAIL_FROM": "nobody"},
        {"EMAIL_FROM": "nobody@"},
        {"EMAIL_FROM": "@example.org"},
        {"EMAIL_FROM": "Fights, Inc. <a@example.org>"},
        {"EMAIL_FROM": "a@example.org, b@example.org"},
        {"EMAIL_FROM": "Our fights a@example.org"},
        {"FILES_DIR": "/no/such/share"},
        {"DEBUG": "maybe"},
        {"DEBUG": "true", **HTTPS},
        {"SECRET_KEY": "hunter2", **HTTPS},
        {"TRUSTED_PROXY": "nginx"},
        {"THREADS": "0"},
        {"LOG_LEVEL": "loud"},
        {"RATE_LIMITS": "posts=5/m"},
        {"RATE_LIMITS": "post=5/week"},
        {"RATE_LIMITS": "post=5/"},
        {"ROUNDKEEPER_DATA": __file__},
    ],
    ids=lambda wrong: next(iter(wrong)),
)
def test_a_wrong_setting_is_named_and_not_repeated(load, wrong):
    with pytest.raises(ImproperlyConfigured, match=f"^{next(iter(wrong))}") as refusal:
        load(wrong)
    assert "hunter2" not in str(refusal.value)


def test_the_address_sets_hosts_origins_and_the_sender(load):
    settings = load({"BASE_URL": "https://Бой.example/", "EMAIL_URL": "smtp+tls://a:b%40@mail"})
    assert "xn--90aqo.example" in settings["ALLOWED_HOSTS"]
    assert settings["CSRF_TRUSTED_ORIGINS"] == ["https://xn--90aqo.example"]
    assert settings["DEFAULT_FROM_EMAIL"] == "Roundkeeper <roundkeeper@xn--90aqo.example>"
    mail = [settings[f"EMAIL_{name}"] for name in ("HOST", "PORT", "HOST_PASSWORD", "USE_TLS")]
    assert (settings["MAIL_IS_SET_UP"], mail) == (True, ["mail", 587, "b@", True])


@pytest.mark.parametrize("sender", ["a@localhost", "Бои <a@бой.example>", '"A, B" <a@example.org>'])
def test_a_sender_may_have_a_name(load, sender):
    assert load({"EMAIL_FROM": sender})["DEFAULT_FROM_EMAIL"] == sender


def test_limits_can_be_changed_or_switched_off(load):
    limits = load({"RATE_LIMITS": "post=5/10s, sign_up=off"})["RATE_LIMITS"]
    assert (limits["post"], limits["sign_in"], limits.get("sign_up")) == ((5, 10), (30, 60), None)
    off = load({"RATE_LIMITS": "off"})
    assert (off["RATE_LIMITS"], off["ACCOUNT_RATE_LIMITS"]) == ({}, False)


@pytest.mark.skipif(os.name != "posix", reason="Other systems have no such modes")
@pytest.mark.parametrize("was_in_use", [False, True])
def test_an_open_data_directory_shows_others_no_secret(load, tmp_path, was_in_use):
    tmp_path.chmod(0o755)
    database = "roundkeeper.sqlite3"
    names = ["secret_key", database, f"{database}-wal", f"{database}-shm"]
    if was_in_use:
        (tmp_path / "files").mkdir(mode=0o755)
        for name in names:
            (tmp_path / name).touch()
            (tmp_path / name).chmod(0o644)

    load({"ROUNDKEEPER_DATA": str(tmp_path), "DATABASE_URL": ""})
    with closing(sqlite3.connect(tmp_path / database)) as connection:
        connection.executescript("PRAGMA journal_mode=WAL; CREATE TABLE notes (text)")
        open_bits = {path.name: path.stat().st_mode & 0o077 for path in tmp_path.iterdir()}
    assert open_bits == dict.fromkeys(["files", "cache", *names], 0)


def test_servers_can_share_one_directory_of_files(load, tmp_path):
    assert load({"FILES_DIR": str(tmp_path)})["MEDIA_ROOT"] == tmp_path.resolve()
