"""What every page must satisfy."""

from axe_playwright_python.sync_playwright import Axe


def assert_usable(page):
    """The page doesn't scroll sideways, and axe finds nothing serious in it."""
    overflow = page.evaluate("document.documentElement.scrollWidth - window.innerWidth")
    assert overflow <= 0, f"{page.url} is {overflow} px too wide"
    serious = [
        (violation["id"], [node["html"] for node in violation["nodes"]])
        for violation in Axe().run(page).response["violations"]
        if violation["impact"] in {"serious", "critical"}
    ]
    assert serious == [], f"{page.url}: {serious}"
