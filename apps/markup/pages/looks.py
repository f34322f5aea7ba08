"""What an element means, by the tags, classes and styles that boards and editors give it."""

import re

from apps.markup import values
from apps.markup.colours import colour
from apps.markup.pages.elements import Element
from apps.markup.tree import Mark

SIGNATURES = (".signature", ".signature_div", ".post-sig", ".sig-content", ".message-signature")
NO_PART_OF_THE_TEXT = (
    *("title", "script", "style", "template", "svg", "button", "select", "textarea"),
    *(".lastedit", ".quote-controls", ".bbCodeBlock-expandLink", ".lightbox-meta"),
)
SPOILERS = ("details", ".spoiler-box", ".bbCodeSpoiler", ".spoiler", ".spoiled")
QUOTES = ("blockquote", ".quote-box", ".quotebox", ".quote")
CODE_BOXES = (".codebox", ".code-box", ".bbCodeBlock--code")
SMILEYS = (".smilies", ".smilie", ".emoji")
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
LINES = ("div", "li", "dl", "dt", "dd", "tr", "article", "section", "aside", "cite", "pre")

_HIDING = (".hide-box", ".hidebox", ".bbCodeBlock--hide")
_CAPTIONS = ("cite", "summary", "dt", ".title", ".bbCodeBlock-title", ".bbCodeSpoiler-button")
HIDDEN_TEXT = re.compile(r"(?:скрытый текст|hidden text|testo nascosto)\b", re.IGNORECASE)
_WROTE = re.compile(r" ?\b(?:wrote|said|ha scritto|(?:на)?писал(?:\(а\)|а)?) ?:.*|:$", re.I)
_BOLD = ("bold", "bolder", "600", "700", "800", "900")


def caption_of(box: Element) -> Element | None:
    """A quotation's byline, or a spoiler's title."""
    first = next(iter(box.elements), None)
    if first is None or first.is_any(*_CAPTIONS):
        return first
    if first.tag != "div":
        return None
    if box.is_any(".spoiler-box"):
        return first
    # phpBB wraps all that a quotation holds.
    return next((each for each in first.elements[:1] if each.tag == "cite"), None)


def quoted_author(box: Element) -> str:
    caption = caption_of(box)
    named = box.get("data-username") or box.get("data-quote")
    return named or (_WROTE.sub("", caption.text) if caption else "")


def spoiler_title(box: Element) -> str:
    caption = caption_of(box)
    return (caption.find(".bbCodeSpoiler-button-title") or caption).text if caption else ""


def is_hidden_text(box: Element) -> bool:
    """Some boards draw it as a quotation, and only its caption tells."""
    if box.is_any(*_HIDING):
        return True
    caption = caption_of(box) if box.is_any(*QUOTES) and not box.is_any(*SPOILERS) else None
    return bool(caption and HIDDEN_TEXT.match(caption.text))


def is_invisible(element: Element) -> bool:
    return element.style.get("display") == "none" or "hidden" in element.attributes


def keeps_line_breaks(element: Element) -> bool:
    spacing = element.style.get("white-space", "") + element.style.get("white-space-collapse", "")
    return element.tag == "pre" or spacing.startswith(("pre", "break-spaces"))


def marks_of(element: Element) -> list[Mark]:
    style = element.style
    lines = style.get("text-decoration", "") + style.get("text-decoration-line", "")
    # Google Docs wraps all that is copied in a <b> of normal weight.
    weight = style.get("font-weight", "bold" if element.is_any("b", "strong", *HEADINGS) else "")
    is_underlined = element.is_any("u", "ins", ".bbuline", ".bbu", ".bbcode-u")
    found = {
        "b": weight in _BOLD or element.is_any(".bbcode-b"),
        "i": style.get("font-style") == "italic"
        or (element.is_any("i", "em", ".bbcode-i") and not is_underlined),
        "u": is_underlined or ("underline" in lines and element.tag != "a"),
        "s": element.is_any("s", "del", "strike", ".bbcode-s") or "line-through" in lines,
        "sub": element.tag == "sub",
        "sup": element.tag == "sup",
    }
    marks = [Mark(name) for name, is_found in found.items() if is_found]
    if ink := _chosen_colour(element):
        marks.append(Mark("color", ink))
    if element.tag == "a" and (address := values.address(element.get("href"))):
        marks.append(Mark("url", address))
    return marks


def _chosen_colour(element: Element) -> str | None:
    """A browser writes the page's own colour and font onto what it copies. Nobody chose those."""
    if not element.is_any("span", "font") or "font-family" in element.style:
        return None
    return colour(element.style.get("color") or element.get("color"))
