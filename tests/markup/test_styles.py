import re
from pathlib import Path

import pytest

from apps.markup.colours import PALETTE
from apps.markup.writers.html import DIV_CLASSES, SPAN_CLASSES

CSS = (Path(__file__).parents[2] / "static/css/markup.css").read_text(encoding="utf-8")
PAGES = ("fbf8f2", "1b1a18")


def luminance(colour):
    channels = (part / 255 for part in bytes.fromhex(colour))
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def light_and_dark(declaration):
    return re.search(re.escape(declaration) + r": light-dark\(#(\w+), #(\w+)\)", CSS).groups()


def test_every_class_has_a_style():
    assert set(re.findall(r"\.(bb-[a-z]+)", CSS)) == SPAN_CLASSES | DIV_CLASSES


@pytest.mark.parametrize("hue", [hue for hue in PALETTE if hue != "ink"])
def test_colours_are_readable_on_both_themes(hue):
    for backgrounds in (PAGES, light_and_dark("--bb-tint")):
        assert min(map(contrast, light_and_dark(f".bb-{hue} {{ color"), backgrounds)) >= 4.5
