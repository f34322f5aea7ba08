from asgiref.local import Local

from apps.operations.server.thread_state import LOCALS


def test_django_still_keeps_a_requests_state_where_the_worker_replaces_it():
    assert all(isinstance(getattr(module, name), Local) for module, name in LOCALS)
