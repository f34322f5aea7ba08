"""Requests by the cast, and what each answered and wrote."""

import io
import re
import zipfile
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from http.cookies import SimpleCookie
from unittest import mock

from django.conf import settings
from django.core.cache import cache
from django.db import connection, transaction
from django.http import HttpResponseBase
from django.test import Client

_WRITE = re.compile(r'(?:INSERT(?: OR IGNORE)? INTO|UPDATE|DELETE FROM) "(\w+)"')
_CSRF_TOKEN = re.compile(r"\b[A-Za-z0-9]{64}\b")


@contextmanager
def undone():
    """Put the world back afterwards."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    cache.clear()


def _ignore(*arguments, **options):
    pass


@dataclass
class Answer:
    url: str
    response: HttpResponseBase
    # The tables that the request wrote to, or tried to.
    written: set

    @property
    def status(self):
        return self.response.status_code

    @property
    def destination(self):
        return self.response.get("Location") or self.response.get("HX-Redirect", "")

    @cached_property
    def text(self):
        """The body, or all the files in it if it is a zip, as an EPUB is."""
        body = self.response.getvalue()
        if body.startswith(b"PK"):
            files = zipfile.ZipFile(io.BytesIO(body))
            body = b"\n".join(name.encode() + files.read(name) for name in files.namelist())
        return _CSRF_TOKEN.sub("", body.decode(errors="replace"))

    @property
    def whole(self):
        """All that the visitor gets, but for the address that they asked for themselves."""
        headers = dict(self.response.headers)
        headers.pop("Content-Length", None)
        headers.pop("Expires", None)
        whole = f"{self.status} {sorted(headers.items())}\n{self.text}"
        return whole.replace(self.url, "…") if self.url != "/" else whole

    def __str__(self):
        _kind, error, _trace = self.response.exc_info or (None, "", None)
        return f"{self.status} {error!r:.200}" if error else str(self.status)


class Visitors:
    """One client serves the whole cast, since making one costs more than a request."""

    def __init__(self, cast):
        self.client = Client(raise_request_exception=False)
        self._first_looks = {}
        self.sessions = {part: self._sign_in(member) for part, member in cast.items()}

    def get(self, part, url, **options):
        return self.ask(part, "get", url, **options)

    def post(self, part, url, data=None, **options):
        return self.ask(part, "post", url, data, **options)

    def ask(self, part, method, url, data=None, *, htmx=False):
        self.client.cookies = SimpleCookie(self.sessions.get(part, {}))
        headers = {"HX-Request": "true"} if htmx else {}
        written = set()

        def note_writes(execute, sql, *details):
            written.update(_WRITE.findall(sql))
            return execute(sql, *details)

        # The client would copy the context of every widget's template, which no guard reads.
        with (
            connection.execute_wrapper(note_writes),
            mock.patch("django.test.client.store_rendered_templates", _ignore),
        ):
            response = getattr(self.client, method)(url, data, headers=headers)
        return Answer(url, response, written - {"django_session"})

    def try_out(self, part, method, url, data=None, **options):
        with undone():
            return self.ask(part, method, url, data, **options)

    def first_look(self, part, method, url):
        """The answer of the untouched world, which several guards need and only one asks for."""
        if (part, method, url) not in self._first_looks:
            self._first_looks[part, method, url] = self.try_out(part, method, url)
        return self._first_looks[part, method, url]

    def _sign_in(self, member):
        self.client.cookies = SimpleCookie()
        self.client.force_login(member.user)
        name = settings.SESSION_COOKIE_NAME
        return {name: self.client.cookies[name].value}
