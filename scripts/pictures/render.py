"""Turn the drawings beside this file into the samples' pictures and the home-screen icons.

Run it as `uv run scripts/pictures/render.py`, with `chromium` on PATH.
"""

import io
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

HERE = Path(__file__).parent
SAMPLES = HERE.parents[1] / "apps/home/samples/pictures"
ICONS = HERE.parents[1] / "static/icons"
PORTRAITS = ("ada", "bo", "cy", "skeleton", "wolf", "goblin", "imp")
BANNERS = ("bridge", "arena", "crypt", "tavern", "glade", "mine", "ferry")
PICTURES = [
    *((name, SAMPLES / f"{name}.webp", 384, 384) for name in PORTRAITS),
    *((name, SAMPLES / f"{name}.webp", 1440, 480) for name in BANNERS),
    *((each.stem, SAMPLES / f"{each.stem}.webp", 1440, 960) for each in HERE.glob("*-map.svg")),
    *(("app-icon", ICONS / f"{size}.png", size, size) for size in (180, 192, 512)),
]

with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    for name, target, width, height in PICTURES:
        page.set_viewport_size({"width": width, "height": height})
        page.goto((HERE / f"{name}.svg").resolve().as_uri())
        Image.open(io.BytesIO(page.screenshot())).save(target, quality=90, optimize=True)
