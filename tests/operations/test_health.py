from contextlib import contextmanager

from django.contrib.sessions.models import Session
from django.db import connection

READ_ONLY = {"sqlite": "PRAGMA query_only={}", "postgresql": "SET default_transaction_read_only={}"}


@contextmanager
def refusing_writes():
    connection.cursor().execute(READ_ONLY[connection.vendor].format("on"))
    try:
        yield
    finally:
        connection.cursor().execute(READ_ONLY[connection.vendor].format("off"))


def test_a_database_that_can_only_be_read_is_not_healthy(transactional_db, client):
    with refusing_writes():
        answer = client.get("/healthz")
    assert (answer.status_code, answer.text) == (503, "database not writable\n")

    answer = client.get("/healthz")
    assert (answer.status_code, answer.text) == (200, "ok\n")
    assert not Session.objects.exists()


def test_asking_often_writes_once(db, client, django_assert_num_queries):
    client.get("/healthz")
    with django_assert_num_queries(1):
        assert client.get("/healthz").status_code == 200
