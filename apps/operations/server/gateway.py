"""Between uvicorn's event loop and Django's few threads.

A request gets a thread only once all of it has arrived, and gives it up before the reply is sent,
so a slow client holds none. Django's own ASGI handler would start a thread, and a connection to
the database, for every request.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from weakref import WeakValueDictionary

from asgiref.wsgi import WsgiToAsgiInstance
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpResponseBase, parse_cookie
from django.urls import Resolver404, resolve

from apps.common.limits import FORM_BYTES, largest_request

IDLE_SECONDS = 60
BYTES_IN_MEMORY = 256 * 1024
# One browser's further requests wait their turn, which leaves threads for everyone else.
AT_ONCE_FOR_ONE = 2

Message = dict[str, Any]
Environ = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class Gateway:
    def __init__(self, application: WSGIHandler, *, threads: int) -> None:
        self._application = application
        self._threads = ThreadPoolExecutor(threads, "request")
        self._turns = WeakValueDictionary[str, asyncio.Semaphore]()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        with SpooledTemporaryFile(BYTES_IN_MEMORY) as body, suppress(TimeoutError, ConnectionError):
            environ = _environ(scope, body)
            environ["CONTENT_LENGTH"] = str(await _receive_body(environ, receive))
            turn = self._turns.setdefault(_browser(environ), asyncio.Semaphore(AT_ONCE_FOR_ONE))
            async with turn:
                loop = asyncio.get_running_loop()
                start, response = await loop.run_in_executor(self._threads, self._answer, environ)
            try:
                await _send_response(start, response, send)
            finally:
                response.close()

    def _answer(self, environ: Environ) -> tuple[Message, HttpResponseBase]:
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]], *_error: Any) -> Any:
            start["status"] = int(status.split()[0])
            start["headers"] = [
                (name.encode("ascii"), value.strip().encode("latin-1")) for name, value in headers
            ]

        return start, self._application(environ, start_response)


def _environ(scope: Message, body: IO[bytes]) -> Environ:
    # In WSGI, X_Forwarded_For would pass for the proxy's own X-Forwarded-For.
    headers = [(name, value) for name, value in scope["headers"] if b"_" not in name]
    adapter: Any = WsgiToAsgiInstance
    request = adapter(None)
    request.scope = {**scope, "headers": headers}
    environ: Environ = request.build_environ(request.scope, body)
    # Behind a proxy that doesn't name the scheme, assuming http would redirect for ever.
    environ["wsgi.url_scheme"] = settings.BASE_URL.partition(":")[0]
    if settings.TRUSTED_PROXY in ("*", environ.get("REMOTE_ADDR")):
        _believe_the_proxy(environ)
    return environ


def _believe_the_proxy(environ: Environ) -> None:
    # The proxy wrote the last address. Any before it are the client's own word.
    if address := environ.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2].strip():
        environ["REMOTE_ADDR"] = address
    if (scheme := environ.get("HTTP_X_FORWARDED_PROTO")) in ("http", "https"):
        environ["wsgi.url_scheme"] = scheme


def _browser(environ: Environ) -> str:
    cookies = parse_cookie(environ.get("HTTP_COOKIE", ""))
    return cookies.get(settings.SESSION_COOKIE_NAME) or str(environ.get("REMOTE_ADDR"))


async def _receive_body(environ: Environ, receive: Receive) -> int:
    """Gives its length. One that is too long is left unread, for Django to say why."""
    length = int(environ.get("CONTENT_LENGTH", 0))
    if not length and "HTTP_TRANSFER_ENCODING" not in environ:
        return 0
    body, most = environ["wsgi.input"], _largest_at(environ["PATH_INFO"])
    has_more = True
    while has_more and length <= most:
        async with asyncio.timeout(IDLE_SECONDS):
            message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionError
        body.write(message["body"])
        length, has_more = max(length, body.tell()), message["more_body"]
    body.seek(0)
    return length


def _largest_at(path: str) -> int:
    try:
        return largest_request(resolve(path).func)
    except Resolver404:
        return FORM_BYTES


async def _send_response(start: Message, response: Any, send: Send) -> None:
    await send(start)
    chunks: Iterator[bytes] = iter(response)
    for chunk in chunks:
        async with asyncio.timeout(IDLE_SECONDS):
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
        # Reading a large file must not keep the loop from the other clients.
        await asyncio.sleep(0)
    await send({"type": "http.response.body"})
