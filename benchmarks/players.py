"""Players at their browsers, over real HTTP."""

import gzip
import html
import re
import statistics
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from random import Random
from urllib.parse import urlencode

from benchmarks.prose import prose

THINKING_SECONDS = (2, 8)
SECONDS_TO_ARRIVE = 30
# Out of a hundred turns.
POLLS, READS, AUTOSAVES, POSTS = 60, 8, 30, 2
CSRF_TOKEN = "c" * 32
FORM_TYPE = "application/x-www-form-urlencoded"
POLLER = re.compile(r'hx-get="([^"]*/poll/[^"]*)"')
_DRAFT_VERSION = re.compile(r'name="draft_version" value="(\d+)"')


@dataclass(frozen=True)
class Seat:
    number: int
    session: str
    scene_url: str
    write_url: str
    typing_url: str
    form: dict[str, str]


@dataclass(frozen=True)
class Hog:
    """A master with a very long campaign, and what it takes to ask for the dearest things."""

    session: str
    download_url: str
    import_url: str
    import_form: bytes
    delete_url: str
    campaign_name: str
    check_url: str
    fullest_form: dict[str, list[str]]


@dataclass
class Crowd:
    """What its players have met. Each request has its start, and how many milliseconds it took."""

    requests: list[tuple[float, float]] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    posts: list[str] = field(default_factory=list)
    is_over: threading.Event = field(default_factory=threading.Event)

    def milliseconds_since(self, start: float, until: float = float("inf")) -> list[float]:
        return [took for began, took in self.requests if start <= began <= until]


def p95(milliseconds: list[float]) -> float:
    return statistics.quantiles(milliseconds, n=20)[-1]


def headers_of(session: str) -> dict[str, str]:
    return {"Cookie": f"sessionid={session}; csrftoken={CSRF_TOKEN}", "X-CSRFToken": CSRF_TOKEN}


@contextmanager
def playing(seats: list[Seat], port: int) -> Iterator[Crowd]:
    """It begins once everyone has opened the scene."""
    crowd = Crowd()
    with ThreadPoolExecutor(len(seats)) as threads:
        players = [Player(seat, port, crowd) for seat in seats]
        games = [threads.submit(player.play) for player in players]
        try:
            while not (crowd.errors or all(player.has_arrived for player in players)):
                time.sleep(0.1)
            yield crowd
        finally:
            crowd.is_over.set()
    for game in games:
        game.result()
    for error in crowd.errors[:10]:
        print(error, file=sys.stderr)


class Player:
    def __init__(self, seat: Seat, port: int, crowd: Crowd) -> None:
        self._seat, self._crowd, self._random = seat, crowd, Random(seat.number)
        self._connection = HTTPConnection("127.0.0.1", port, timeout=30)
        self._poll_url, self._draft_version = "", "0"
        self._posts, self._is_typing = 0, False

    @property
    def has_arrived(self) -> bool:
        return bool(self._poll_url)

    def play(self) -> None:
        acts = [self._poll, self._read, self._type, self._post]
        pause = self._random.uniform(0, SECONDS_TO_ARRIVE)
        while not self._crowd.is_over.wait(pause):
            [act] = self._random.choices(acts, [POLLS, READS, AUTOSAVES, POSTS])
            try:
                act() if self.has_arrived else self._read()
            except (OSError, HTTPException) as error:
                self._crowd.errors.append(f"{act.__name__}: {error!r}")
                self._connection.close()
            pause = self._random.uniform(*THINKING_SECONDS)
        self._connection.close()

    def _read(self) -> None:
        self._request(self._seat.scene_url, {200})
        self._is_typing = False

    def _poll(self) -> None:
        self._request(self._poll_url, {200, 204}, is_htmx=True)

    def _type(self) -> None:
        """A page's first autosave has the whole form drawn again, and the later ones don't."""
        form = self._form(f"{self._random.random()} {prose(self._seat.number)}") | {"do": "save"}
        if self._is_typing:
            self._draft_version = self._request(self._seat.typing_url, {200}, form)
        else:
            self._request(self._seat.write_url, {200}, form, is_htmx=True)
        self._is_typing = True

    def _post(self) -> None:
        """The round's post, and after that edits of it. Each must be kept."""
        text = f"{self._seat.number}.{self._posts} {prose(self._seat.number)}"
        permalink = self._request(self._seat.write_url, {302}, self._form(text))
        self._posts += 1
        self._crowd.posts.append(text)
        self._request(permalink, {302})
        self._read()

    def _form(self, text: str) -> dict[str, str]:
        versions = {"version": str(self._posts), "draft_version": self._draft_version}
        # Each post leads to a new page, which is a new tab to the server.
        return self._seat.form | {"prose": text, "tab": f"tab{self._posts}", **versions}

    def _request(
        self,
        url: str,
        expected: set[int],
        form: dict[str, str] | None = None,
        *,
        is_htmx: bool = False,
    ) -> str:
        """Gives the address that the answer leads to, or else its text."""
        headers = headers_of(self._seat.session) | {"Accept-Encoding": "gzip"}
        headers |= {"Content-Type": FORM_TYPE, "HX-Request": str(is_htmx).lower()}
        start = time.monotonic()
        self._connection.request(
            "POST" if form else "GET", url, urlencode(form) if form else None, headers
        )
        response = self._connection.getresponse()
        content = response.read()
        self._crowd.requests.append((start, (time.monotonic() - start) * 1000))
        if response.status not in expected:
            raise HTTPException(f"{url} answered {response.status}")
        is_packed = response.headers.get("Content-Encoding") == "gzip"
        text = (gzip.decompress(content) if is_packed else content).decode()
        if poller := POLLER.search(text):
            self._poll_url = html.unescape(poller[1])
        if version := _DRAFT_VERSION.search(text):
            self._draft_version = version[1]
        return response.headers.get("Location", text)
