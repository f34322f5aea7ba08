"""Big fights, on the server and on a slow phone."""

import shutil
import statistics
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page, sync_playwright

from benchmarks.bench import Bench, Subject
from benchmarks.serving import own_database, serving
from benchmarks.table import Row

MOST_KILOBYTES = 300
MOST_POLL_GROWTH = 1.5
PHONE_SLOWDOWN = 4
PHONE_POLLS = 9
# From asking until the post has been drawn.
_TIME_A_POLL = """() => new Promise((done) => {
  const start = performance.now();
  const tell = () => done(performance.now() - start);
  const finish = () => requestAnimationFrame(() => setTimeout(tell));
  document.addEventListener("htmx:oobAfterSwap", finish, { once: true });
  htmx.trigger("#poller", "poll");
})"""


def big_fights(bench: Bench) -> Iterator[Row]:
    with bench.install() as install:
        for fighters in (6, 50, 200):
            install.call("crowded.prepare", str(fighters), fighters)
        install.call("crowded.prepare", "turns", 200, "turns")
        install.call("crowded.prepare_story")
        yield _poll_on_the_server(bench, install)
        yield _poll_on_a_phone(install)
        yield _page(bench, install, "scene_50", "The scene page with 50 fighters")
        yield _page(bench, install, "scene_200", "The scene page with 200 fighters")
        yield _page(bench, install, "scene_turns", "The same in Turns")
        yield _page(bench, install, "story", "A page of a story of 2,000 posts")
    if bench.postgres_url:
        with own_database(bench.postgres_url) as url, bench.install(url) as install:
            install.call("crowded.prepare", "200", 200)
            yield _page(bench, install, "scene_200", "200 fighters on PostgreSQL")


def _page(bench: Bench, install: Subject, case: str, work: str) -> Row:
    [figure] = bench.measure((install, case), runs=10)
    kilobytes = install.call("crowded.length_of", case) / 1000
    measured = f"{kilobytes:.0f} KB of HTML; {figure}"
    return Row(work, measured, f"{MOST_KILOBYTES} KB", kilobytes <= MOST_KILOBYTES)


def _poll_on_the_server(bench: Bench, install: Subject) -> Row:
    cases = ("news_6", "news_50")
    few, many = bench.measure(*((install, case) for case in cases), runs=30)
    small, large = (install.call("crowded.length_of", case) / 1000 for case in cases)
    ratio = many.milliseconds / few.milliseconds
    return Row(
        "A poll after one new post, among 6 → 50 fighters: the server’s share",
        f"{small:.1f} → {large:.1f} KB; {few} → {many}: {ratio:.2f} ×",
        f"{MOST_POLL_GROWTH} ×",
        ratio <= MOST_POLL_GROWTH,
    )


def _poll_on_a_phone(install: Subject) -> Row:
    work = f"The same until it is drawn, in a phone-sized Chromium slowed {PHONE_SLOWDOWN} times"
    if not (chromium := shutil.which("chromium-headless-shell") or shutil.which("chromium")):
        return Row(work, "not measured without `chromium` on PATH")
    with serving(install.directory) as server:
        origin = f"http://127.0.0.1:{server.port}"
        few, many = (_time_polls(install, name, chromium, origin) for name in ("6", "50"))
    measured = f"{few:.0f} → {many:.0f} ms: {many / few:.2f} ×"
    return Row(work, measured, f"{MOST_POLL_GROWTH} ×", many / few <= MOST_POLL_GROWTH)


@contextmanager
def _phone(chromium: str) -> Iterator[Page]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 360, "height": 740})
        tools = page.context.new_cdp_session(page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": PHONE_SLOWDOWN})
        yield page
        browser.close()


def _time_polls(install: Subject, name: str, chromium: str, origin: str) -> float:
    path, session = install.call("crowded.reader_of", name)
    times = []
    with _phone(chromium) as page:
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": origin}])
        for _poll in range(PHONE_POLLS):
            page.goto(origin + path, wait_until="networkidle")
            posts = page.locator("article.post").count()
            install.call("crowded.post_last", name)
            times.append(page.evaluate(_TIME_A_POLL))
            found = page.locator("article.post").count()
            assert found == posts + 1, f"among {name}: {posts} posts, then {found}"
            install.call("crowded.take_back_last", name)
    return float(statistics.median(times))
