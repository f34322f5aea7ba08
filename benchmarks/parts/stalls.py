"""What the others feel while one person asks for the dearest things there are."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

from django.test.client import MULTIPART_CONTENT

from benchmarks.bench import Bench, Subject
from benchmarks.players import FORM_TYPE, Hog, headers_of, p95, playing
from benchmarks.serving import serving
from benchmarks.table import Row

PLAYERS = 100
AT_ONCE = 6
SECONDS_AT_REST = 20
# Of live checks, one straight after another, so that enough requests meet them.
VOLLEYS = 3
MOST_MILLISECONDS = 500


@dataclass(frozen=True)
class Hogger:
    hog: Hog
    install: Subject
    port: int

    def download(self) -> None:
        url = f"{self.hog.download_url}?format=epub"
        _at_once(lambda: self._send(url, None, Accept="text/html"))
        self._wait_for_the_background()

    def import_(self) -> None:
        before = self.install.call("hog.count_campaigns")
        self._send(self.hog.import_url, self.hog.import_form, MULTIPART_CONTENT)
        self._wait_for_the_background()
        assert self.install.call("hog.count_campaigns") == before + 1

    def delete(self) -> None:
        before = self.install.call("hog.count_campaigns")
        self._send(self.hog.delete_url, urlencode({"name": self.hog.campaign_name}).encode())
        self._wait_for_the_background()
        assert self.install.call("hog.count_campaigns") == before - 1

    def check(self) -> None:
        body = urlencode(self.hog.fullest_form, doseq=True).encode()
        for _volley in range(VOLLEYS):
            _at_once(lambda: self._send(self.hog.check_url, body, **{"HX-Request": "true"}))

    def _send(self, url: str, body: bytes | None, type_: str = FORM_TYPE, **headers: str) -> None:
        headers |= headers_of(self.hog.session) | {"Content-Type": type_}
        request = Request(f"http://127.0.0.1:{self.port}{url}", body, headers)
        with build_opener(ProxyHandler({})).open(request, timeout=300) as response:
            response.read()

    def _wait_for_the_background(self) -> None:
        while self.install.call("hog.is_at_work"):
            time.sleep(0.5)


DEEDS = {
    "downloads six EPUBs of 5,000 posts": Hogger.download,
    "imports {megabytes:.0f} MB, with 8,000 posts in one fight": Hogger.import_,
    "deletes a campaign of 5,000 posts": Hogger.delete,
    "sends six of the fullest live checks, among 200 fighters": Hogger.check,
}


def with_one_worker(bench: Bench) -> Iterator[Row]:
    with bench.install() as install:
        hog, seats = install.call("hog.prepare"), install.call("tables.seat", PLAYERS)
        with serving(install.directory) as server, playing(seats, server.port) as crowd:
            start = time.monotonic()
            time.sleep(SECONDS_AT_REST)
            at_rest = p95(crowd.milliseconds_since(start))
            yield Row(f"{PLAYERS} players on one worker", f"p95 {at_rest:.0f} ms")
            for deed, do in DEEDS.items():
                start = time.monotonic()
                do(Hogger(hog, install, server.port))
                end = time.monotonic()
                # For the requests that it held up to come back.
                time.sleep(2)
                felt = p95(crowd.milliseconds_since(start, end))
                yield Row(
                    f"… while someone {deed.format(megabytes=len(hog.import_form) / 1e6)}",
                    f"p95 {felt:.0f} ms, for {end - start:.0f} s",
                    f"{MOST_MILLISECONDS} ms",
                    felt < MOST_MILLISECONDS and not crowd.errors,
                )


def _at_once(do: Callable[[], None]) -> None:
    with ThreadPoolExecutor(AT_ONCE) as threads:
        for done in [threads.submit(do) for _each in range(AT_ONCE)]:
            done.result()
