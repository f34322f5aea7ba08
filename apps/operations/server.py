"""The web server: waitress on a socket of ours."""

import errno
import signal
import socket
import sys
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.core.wsgi import get_wsgi_application
from waitress.server import create_server

from apps.common.site_address import note_site_address

EVERY_ADDRESS = {"0.0.0.0", "::"}
MOST_UPLOAD_BYTES = 256 * 1024 * 1024


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65_535:
        raise CommandError("--port must be a number from 0 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is in use. Stop what is using it, or choose another with --port."
            ) from None
        raise CommandError(f"Can't listen on --host {host} --port {port}: {error}") from None


def answer_to(host: str, port: int) -> str:
    """Accept the address that is listened on, and use it in links unless BASE_URL is set."""
    name = "localhost" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
    address = f"http://{name}:{port}"
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, name]
    if not settings.BASE_URL_IS_SET:
        settings.BASE_URL = address
    note_site_address()
    return address


def serve(listener: socket.socket) -> None:
    """Until Ctrl-C or SIGTERM, after which the requests under way get five seconds to finish."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    server = create_server(
        get_wsgi_application(),
        sockets=[listener],
        threads=settings.THREADS,
        # An idle connection takes no thread, and every open page keeps one for its polls.
        connection_limit=500 if sys.platform == "win32" else 900,
        channel_timeout=60,
        asyncore_use_poll=True,
        max_request_body_size=MOST_UPLOAD_BYTES,
        # Behind a proxy that doesn't name the scheme, assuming http would redirect for ever.
        url_scheme=settings.BASE_URL.partition(":")[0],
        **_proxy_options(),
    )
    server.run()


def _proxy_options() -> dict[str, Any]:
    if not settings.TRUSTED_PROXY:
        return {}
    headers = {"x-forwarded-for", "x-forwarded-proto"}
    return {"trusted_proxy": settings.TRUSTED_PROXY, "trusted_proxy_headers": headers}
