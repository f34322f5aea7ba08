"""What an operator sees at the start."""

import json
import socket
import subprocess

import pytest
from django.urls import reverse

from apps.common.keys import new_token
from tests.operations.services.clients import Visitor
from tests.operations.services.conftest import require
from tests.operations.services.processes import MANAGE, free_port

pytestmark = pytest.mark.services

SITE = "https://fights.example.org"


def test_what_stops_the_start_is_named(install):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        nowhere = f"postgres://user:hunter2@127.0.0.1:{free_port()}/name"
        attempts = {
            f"Port {port} is in use": install.start("serve", "--port", str(port)),
            "THREADS must be": install.serve(THREADS="many"),
            "Check DATABASE_URL": install.serve(DATABASE_URL=nowhere),
            "REDIS_URL is not set": install.start("worker"),
        }
        for reason, process in attempts.items():
            status, log = process.outcome()
            assert (status, reason in log) == (1, True), log
            assert "Traceback" not in log
            assert "hunter2" not in log


def test_a_wrong_mail_password_is_named_at_the_start_and_the_site_stays_up(install, mail):
    mock = mail()
    mock.answers["AUTH"] = "535 Bad credentials"
    server = install.serve(EMAIL_URL=mock.url.replace("//", "//keeper:hunter2@"))
    server.says("No e-mail can be sent. Check EMAIL_URL.*Bad credentials")
    assert Visitor(server.port).request("/healthz").text == "ok\n"


def test_commands_explain_an_empty_data_directory(install, tmp_path):
    commands = [
        install.start(command, "Ada", "--data", tmp_path / command, DATABASE_URL="")
        for command in ("reset_password", "create_account", "changepassword")
    ]
    for command in commands:
        status, log = command.outcome()
        assert (status, "Check --data" in log, "Traceback" in log) == (1, True, False), log


def test_a_password_link_leads_to_where_the_server_listens(install):
    port = install.serve().port
    assert f"\nhttp://127.0.0.1:{port}/accounts/" in install.run("create_account", "Ada")


def test_behind_a_proxy_with_tls(install):
    server = install.serve(BASE_URL=SITE, RATE_LIMITS="sign_in=1/365d")
    checks = install.run(
        "check", "--deploy", "--fail-level=WARNING", BASE_URL=SITE,
        DJANGO_SETTINGS_MODULE="config.settings",
    )  # fmt: skip
    assert "no issues (0 silenced)" in checks

    def ask(path, form=None, *, scheme="https", sender="192.0.2.1"):
        headers = {"Host": "fights.example.org", "Origin": SITE}
        headers |= {"X-Forwarded-Proto": scheme, "X-Forwarded-For": sender}
        return Visitor(server.port).request(path, form, headers)

    login = reverse("account_login")
    assert ask(login, scheme="http").getheader("Location") == SITE + login
    assert "Secure" in ask(login).getheader("Set-Cookie")
    assert ask("/healthz", scheme="http").text == "ok\n"
    senders = ["192.0.2.1", "192.0.2.2", "192.0.2.1"]
    assert [ask(login, {}, sender=each).status for each in senders] == [200, 200, 429]

    token = new_token()
    ask(f"/invitations/{token}/mistyped/")
    server.says(r"Not Found: /invitations/\[hidden\]/")
    assert token not in server.log


def test_the_compose_file_is_valid_and_has_no_secret_of_its_own(tmp_path):
    require("docker-compose")

    def read_with(variables):
        (tmp_path / ".env").write_text(variables)
        place = ["--file", MANAGE.with_name("docker-compose.yml"), "--project-directory", tmp_path]
        command = ["docker-compose", *place, "config", "--format=json"]
        return subprocess.run(command, capture_output=True, text=True)

    example = MANAGE.with_name(".env.example").read_text()
    assert "Set POSTGRES_PASSWORD" in read_with(f"{example}\nBASE_URL={SITE}").stderr
    filled = read_with(f"{example}\nBASE_URL={SITE}\nPOSTGRES_PASSWORD=chosen")
    services = json.loads(filled.stdout)["services"]
    assert set(services) == {"web", "worker", "beat", "postgres", "redis"}
    assert all("healthcheck" in service for service in services.values())
    opened = [
        (name, port["host_ip"]) for name in services for port in services[name].get("ports", [])
    ]
    assert opened == [("web", "127.0.0.1")]
