"""Several workers, several servers, and clients that are slow."""

import io
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from django.urls import reverse
from PIL import Image

from apps.common.limits import MEGABYTE
from tests.fights import make_duel
from tests.operations.services.clients import Visitor
from tests.operations.services.processes import wait_for

pytestmark = pytest.mark.services


def begin_request(port, path, length):
    client = socket.create_connection(("127.0.0.1", port), timeout=60)
    client.sendall(
        f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\na=".encode()
    )
    return client


def picture_bytes():
    file = io.BytesIO()
    Image.new("RGB", (400, 400), "teal").save(file, "PNG")
    return file.getvalue()


def is_free(port):
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


def test_slow_and_outsized_requests_hold_no_thread(install):
    port = install.serve(THREADS="1").port
    login = reverse("account_login")
    with ExitStack() as clients:
        slow = [clients.enter_context(begin_request(port, login, 3)) for _ in range(20)]
        assert Visitor(port).request("/healthz").text == "ok\n"
        slow[0].sendall(b"b")
        assert slow[0].recv(12) == b"HTTP/1.1 403"
        outsized = clients.enter_context(begin_request(port, login, 4 * MEGABYTE))
        assert outsized.recv(12) == b"HTTP/1.1 413"


def test_workers_share_their_limits_and_end_with_the_server(install):
    server = install.serve("--workers", "2", RATE_LIMITS="sign_in=10/365d")

    def try_once(_attempt):
        return Visitor(server.port).request(reverse("account_login"), {}).status

    with ThreadPoolExecutor(8) as visitors:
        statuses = list(visitors.map(try_once, range(60)))
    assert sorted(statuses) == [200] * 10 + [429] * 50

    server.kill()
    wait_for(lambda: is_free(server.port), "the workers to let the port go")


def test_two_servers_serve_one_fight(install, redis, tmp_path):
    duel, shared = make_duel(), tmp_path / "shared"
    shared.mkdir()
    common = {
        "FILES_DIR": str(shared),
        "SECRET_KEY": "the same on both",
        "RATE_LIMITS": "post=1/365d",
    }
    first = install.serve(**common).port
    second = install.serve("--data", tmp_path / "second", **common).port

    ada = Visitor(first).sign_in(duel.ada.controller)
    assert ada.post(duel, duel.ada, "Written on the first.").status == 302
    portrait = reverse("character_portrait", args=[duel.campaign.key, duel.ada.character.key])
    assert ada.upload(portrait, picture_bytes()).status == 302

    ada.port = second
    page = ada.request(duel.scene.get_absolute_url()).text
    assert "Written on the first." in page
    face = ada.request(re.search(r'src="(/[^"]*pictures/[^"]+)"', page)[1])
    assert (face.status, face.getheader("Content-Type")) == (200, "image/webp")
    assert ada.post(duel, duel.ada, "Once too often.", version=1).status == 429

    assert Visitor(second).sign_in(duel.bo.controller).post(duel, duel.bo, "Mine.").status == 302
    master = Visitor(first).sign_in(duel.master)
    master.close(duel)
    master.publish(duel)
    master.port = second
    master.publish(duel)
    assert duel.scene.rounds.get(number=1).results.count() == 1
