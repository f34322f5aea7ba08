"""One result, whole, whatever happens at the same instant."""

import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from django.db import connection

from apps.notifications.models import Notice
from apps.scenes.models import Result
from tests.factories import MasterFactory
from tests.fights import make_duel
from tests.operations.services.clients import Visitor

pytestmark = pytest.mark.services


def test_sixteen_clients_at_once_make_one_result(install):
    server = install.serve(THREADS="16", RATE_LIMITS="off")
    duel = make_duel()
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    wolves = [duel.add_npc(f"Wolf {number}", at=(number, 5)) for number in range(4)]
    masters = [duel.master, *MasterFactory.create_batch(3, campaign=duel.campaign)]
    start, edited, statuses = threading.Barrier(16), threading.Event(), []

    def write(fighter, visitor):
        post = duel.scene.posts.filter(fighter=fighter).first()
        version = post.version if post else 0
        response = visitor.post(duel, fighter, f"After {version}.", version=version)
        if version and response.status == 302:
            edited.set()
        return response

    def close(visitor):
        assert edited.wait(30)
        return visitor.close(duel)

    def keep_at(member, act):
        visitor = Visitor(server.port).sign_in(member)
        start.wait(60)
        for _ in range(200):
            is_over = Result.objects.exists()
            statuses.append(act(visitor).status)
            if is_over:
                break
        connection.close()

    crowd = [
        *[(duel.bo.controller, partial(write, duel.bo))] * 4,
        *[(duel.master, partial(write, wolf)) for wolf in wolves],
        *[(master, close) for master in masters],
        *[(master, lambda visitor: visitor.publish(duel)) for master in masters],
    ]
    with ThreadPoolExecutor(16) as pool:
        list(pool.map(keep_at, *zip(*crowd, strict=True)))

    assert set(statuses) <= {200, 302, 409}, server.log
    played = Result.objects.get().round
    assert (duel.round.number, duel.health(duel.bo), duel.round.posts.count()) == (2, 6, 0)
    *_, closing, publishing = played.changes.all()
    assert (closing.kind, publishing.kind) == ("closed", "published")
    for post in played.posts.all():
        assert (post.edited_at or post.created_at) <= closing.made_at
        assert post.revisions.count() == post.version - 1


def test_a_server_killed_while_publishing_leaves_the_round_whole(install):
    doomed = install.serve(STALL_AT="notifications_notice")
    duel = make_duel()
    duel.post(duel.ada, duel.bolt_at(duel.bo))
    duel.close()
    master = Visitor(doomed.port).sign_in(duel.master)

    def publish():
        try:
            master.publish(duel)
        finally:
            connection.close()

    # The notices come last, when the result and the next round have been written.
    with ThreadPoolExecutor(1) as pool:
        attempt = pool.submit(publish)
        doomed.says("stalled")
        doomed.stop()
    assert isinstance(attempt.exception(), ConnectionError)
    assert (duel.round.number, duel.round.state, duel.health(duel.bo)) == (1, "closed", 10)
    assert (Result.objects.count(), Notice.objects.filter(kind="result").count()) == (0, 0)

    master.port = install.serve().port
    assert master.publish(duel).status == 302
    assert (Result.objects.count(), duel.round.number, duel.health(duel.bo)) == (1, 2, 6)
