"""HTML with classes and no style attributes, so that it works under a strict content policy."""

import re
from functools import lru_cache
from html import escape

import nh3

from apps.markup.colours import PALETTE, nearest_hue
from apps.markup.links import link_of, with_bare_links
from apps.markup.tree import Block, Box, Mark, Paragraph, Run
from apps.markup.writers.base import Writer, tagged

LINK_REL = "nofollow noopener ugc"

_ELEMENTS = {"b": "strong", "i": "em", "u": "u", "s": "s", "sub": "sub", "sup": "sup"}
_SIZES = {"small": 80, "normal": 100, "large": 120, "larger": 150, "huge": 190}
_FONTS = {
    "mono": re.compile("mono|courier|consol"),
    "sans": re.compile("sans|arial|verdana|tahoma|helvetica|calibri|trebuchet|impact|gothic"),
    "serif": re.compile(""),
}

SPAN_CLASSES = {
    *(f"bb-{hue}" for hue in PALETTE),
    *(f"bb-{size}" for size in _SIZES),
    *(f"bb-{font}" for font in _FONTS),
}
DIV_CLASSES = {"bb-left", "bb-center", "bb-right", "bb-justify", "bb-table", "bb-spoiler"}

_SECOND_GUARD = nh3.Cleaner(
    tags={
        *_ELEMENTS.values(),
        *("p", "br", "hr", "span", "div", "a", "img", "pre", "code", "blockquote", "cite"),
        *("details", "summary", "ul", "ol", "li", "table", "tbody", "tr", "td", "th"),
    },
    attributes={
        "*": set(),
        "a": {"href"},
        "img": {"src", "alt", "loading", "referrerpolicy"},
        "ol": {"type", "start"},
        "div": {"tabindex", "role", "aria-label"},
    },
    allowed_classes={"span": SPAN_CLASSES, "div": DIV_CLASSES},
    url_schemes={"http", "https", "mailto"},
    link_rel=LINK_REL,
)


@lru_cache(maxsize=512)
def _tags(mark: Mark) -> tuple[str, str]:
    match mark.name:
        case "url":
            return f'<a href="{escape(mark.value)}" rel="{LINK_REL}">', "</a>"
        case "color":
            look = nearest_hue(mark.value)
        case "size":
            look = min(_SIZES, key=lambda size: abs(_SIZES[size] - int(mark.value)))
        case "font":
            look = next(font for font in _FONTS if _FONTS[font].search(mark.value.lower()))
        case name:
            return f"<{_ELEMENTS[name]}>", f"</{_ELEMENTS[name]}>"
    return f'<span class="bb-{look}">', "</span>"


class HtmlWriter(Writer):
    rule = "<hr/>"

    def write(self, blocks: list[Block]) -> str:
        return _SECOND_GUARD.clean(self.blocks(blocks))

    def blocks(self, blocks: list[Block]) -> str:
        return "\n".join(map(self.block, blocks))

    def paragraph(self, runs: list[Run]) -> str:
        return f"<p>{self.inline(runs)}</p>"

    def inline(self, runs: list[Run]) -> str:
        return tagged(with_bare_links(runs), _tags, self.run)

    def run(self, run: Run) -> str:
        if run.is_image:
            return self.image(run)
        return escape(run.text, quote=False).replace("\n", "<br/>\n")

    def image(self, run: Run) -> str:
        source = f'src="{escape(run.text)}" alt="{escape(self.labels.image)}"'
        return f'<img {source} loading="lazy" referrerpolicy="no-referrer"/>'

    def code(self, text: str) -> str:
        return f"<pre><code>{escape(text, quote=False)}</code></pre>"

    def quote(self, box: Box) -> str:
        author = box.value and f"<cite>{escape(box.value, quote=False)}</cite>\n"
        return f"<blockquote>{author}{self.blocks(box.children)}</blockquote>"

    def spoiler(self, box: Box) -> str:
        title = escape(box.value or self.labels.spoiler, quote=False)
        return f"<details><summary>{title}</summary>\n{self.blocks(box.children)}</details>"

    def aligned(self, box: Box) -> str:
        return f'<div class="bb-{box.value}">{self.blocks(box.children)}</div>'

    def items(self, box: Box) -> str:
        items = "\n".join(f"<li>{self.compact(item)}</li>" for item in box.boxes)
        start = "" if box.first_number == 1 else f' start="{box.first_number}"'
        return f'<ol type="{box.value}"{start}>{items}</ol>' if box.value else f"<ul>{items}</ul>"

    def table(self, box: Box) -> str:
        rows = "\n".join(f"<tr>{self.cells(row)}</tr>" for row in box.boxes)
        # The box scrolls sideways on a phone, so the keyboard must be able to reach it.
        reach = f'tabindex="0" role="group" aria-label="{escape(self.labels.table)}"'
        return f'<div class="bb-table" {reach}><table><tbody>{rows}</tbody></table></div>'

    def cells(self, row: Box) -> str:
        return "\n".join(f"<{cell.value}>{self.compact(cell)}</{cell.value}>" for cell in row.boxes)

    def compact(self, box: Box) -> str:
        match box.children:
            case [Paragraph(runs)]:
                return self.inline(runs)
            case blocks:
                return self.blocks(blocks)


class XhtmlWriter(HtmlWriter):
    """For books and downloads, which load nothing and may be printed."""

    def write(self, blocks: list[Block]) -> str:
        return self.blocks(blocks)  # The second guard's output is not XML.

    def image(self, run: Run) -> str:
        opening, closing = ("", "") if link_of(run) else _tags(Mark("url", run.text))
        return opening + escape(run.text) + closing

    def spoiler(self, box: Box) -> str:
        # Many e-book readers can't unfold <details>, and browsers print it folded.
        title = self.title(box.value or self.labels.spoiler)
        return f'<div class="bb-spoiler">{title}\n{self.blocks(box.children)}</div>'
