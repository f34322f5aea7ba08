"""A player at a browser, over real HTTP."""

import gzip
import html
import re
import time
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from random import Random
from urllib.parse import urlencode

from benchmarks.prose import prose

THINKING_SECONDS = (2, 8)
# Out of a hundred turns.
POLLS, READS, POSTS = 70, 20, 10
CSRF_TOKEN = "c" * 32
_POLLER = re.compile(r'hx-get="([^"]*/poll/[^"]*)"')


@dataclass(frozen=True)
class Seat:
    number: int
    session: str
    scene_url: str
    write_url: str
    form: dict[str, str]


class Player:
    def __init__(self, seat: Seat, port: int) -> None:
        self.milliseconds: list[float] = []
        self.errors: list[str] = []
        self.posts: list[str] = []
        self._seat, self._random = seat, Random(seat.number)
        self._connection = HTTPConnection("127.0.0.1", port, timeout=30)
        self._poll_url = ""

    def play(self, until: float) -> None:
        pause = self._random.uniform(0, THINKING_SECONDS[1])
        while time.monotonic() + pause < until:
            time.sleep(pause)
            [act] = self._random.choices(
                [self._poll, self._read, self._post], [POLLS, READS, POSTS]
            )
            try:
                act() if self._poll_url else self._read()
            except (OSError, HTTPException) as error:
                self.errors.append(f"{act.__name__}: {error!r}")
                self._connection.close()
            pause = self._random.uniform(*THINKING_SECONDS)
        self._connection.close()

    def _read(self) -> None:
        self._request(self._seat.scene_url, {200})

    def _poll(self) -> None:
        self._request(self._poll_url, {200, 204})

    def _post(self) -> None:
        """The round's post, and after that edits of it. Each must be kept."""
        version = len(self.posts)
        text = f"{self._seat.number}.{version} {prose(self._seat.number)}"
        form = self._seat.form | {"prose": text, "version": str(version)}
        permalink = self._request(self._seat.write_url, {302}, urlencode(form))
        self.posts.append(text)
        self._request(permalink, {302})
        self._read()

    def _request(self, url: str, expected: set[int], body: str | None = None) -> str:
        """Gives the address that the answer leads to, if any."""
        headers = {
            "Accept-Encoding": "gzip",
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": f"sessionid={self._seat.session}; csrftoken={CSRF_TOKEN}",
            "X-CSRFToken": CSRF_TOKEN,
        }
        start = time.perf_counter()
        self._connection.request("POST" if body else "GET", url, body, headers)
        response = self._connection.getresponse()
        content = response.read()
        self.milliseconds.append((time.perf_counter() - start) * 1000)
        if response.status not in expected:
            raise HTTPException(f"{url} answered {response.status}")
        if content and (poller := _POLLER.search(gzip.decompress(content).decode())):
            self._poll_url = html.unescape(poller[1])
        return response.headers.get("Location", "")
