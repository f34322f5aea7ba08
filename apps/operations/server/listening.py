"""The socket, and the address at which it is reached."""

import errno
import socket

from django.conf import settings
from django.core.management import CommandError

EVERY_ADDRESS = {"0.0.0.0", "::"}
BACKLOG = 1024


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65_535:
        raise CommandError("--port must be a number from 0 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is in use. Stop what is using it, or choose another with --port."
            ) from None
        raise CommandError(f"Can't listen on --host {host} --port {port}: {error}") from None
    # Connections inherit both: a reply leaves at once, and a client that vanished is found out.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, True)
    return listener


def answer_to(host: str, port: int) -> str:
    """Accept the address that is listened on, and use it in links unless BASE_URL is set."""
    name = "localhost" if host in EVERY_ADDRESS else f"[{host}]" if ":" in host else host
    address = f"http://{name}:{port}"
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, name]
    if not settings.BASE_URL_IS_SET:
        settings.BASE_URL = address
    return address
