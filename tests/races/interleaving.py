"""Stopping one piece of work after a query, to let another run."""

import re
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from itertools import count

from django.db import connection, transaction

_WRITE = re.compile(r'(?:INSERT(?: OR IGNORE)? INTO|UPDATE|DELETE FROM) "(\w+)"')


class Interleaver:
    """`meanwhile` runs on a connection of its own, and each try starts from the same rows."""

    def __init__(self, thread):
        self.thread, self.written = thread, set()

    def note_writes(self, execute, sql, *details):
        self.written.update(_WRITE.findall(sql))
        return execute(sql, *details)

    def tries(self, work, meanwhile, *, step=1):
        """What both gave, for each gap between the queries of `work`."""
        for gap in count(1, step):
            outcome, other = self._try(work, meanwhile, gap)
            other_outcome = other.result() if other else None
            self.restore()
            if other is None:
                assert gap > 1, "the work made no queries"
                return
            yield gap, outcome, other_outcome

    def restore(self):
        with transaction.atomic(), connection.cursor() as cursor:
            for table in sorted(self.written):
                cursor.execute(f"DELETE FROM {table}")
                cursor.execute(f"INSERT INTO {table} SELECT * FROM saved_{table}")

    def _try(self, work, meanwhile, gap):
        gaps, other = count(1), None

        def on_the_other_connection():
            with connection.execute_wrapper(self.note_writes):
                return meanwhile()

        def pause(execute, sql, *details):
            nonlocal other
            rows = execute(sql, *details)
            if not _keeps_all_writers_out(sql) and next(gaps) == gap:
                other = self.thread.submit(on_the_other_connection)
                _wait_until_done_or_blocked(other)
            return rows

        with connection.execute_wrapper(pause):
            return work(), other


@contextmanager
def interleaver():
    """Remembers the database as it is now."""
    tables = connection.introspection.django_table_names(only_existing=True)
    with connection.cursor() as cursor:
        for table in tables:
            cursor.execute(f"CREATE TEMPORARY TABLE saved_{table} AS SELECT * FROM {table}")
    with ThreadPoolExecutor(1) as thread:
        racing = Interleaver(thread)
        try:
            with connection.execute_wrapper(racing.note_writes):
                yield racing
        finally:
            thread.submit(lambda: connection.close()).result()
            connection.close()


def _keeps_all_writers_out(sql):
    is_writing = connection.in_atomic_block or sql.startswith(("BEGIN IMMEDIATE", "INSERT"))
    return connection.vendor == "sqlite" and is_writing


def _wait_until_done_or_blocked(other):
    while not wait([other], timeout=0.02).done:
        if connection.vendor == "postgresql" and _is_holding_someone_up():
            return


def _is_holding_someone_up():
    asked = """
        SELECT 1 FROM pg_locks
        WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))
    """
    return bool(connection.connection.execute(asked).fetchall())
