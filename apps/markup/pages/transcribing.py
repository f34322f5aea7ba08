"""Elements to BBCode. Tags that were typed in the text stay tags, as in a plain paste."""

import re
from dataclasses import dataclass, replace

from apps.markup import values
from apps.markup.pages import looks
from apps.markup.pages.elements import Element
from apps.markup.tree import Mark
from apps.markup.writers.base import Labels
from apps.markup.writers.bbcode import BBCodeWriter

# The edges of blocks. However many meet, they make one line break, or one blank line.
_LINE, _PARAGRAPH = "\x01", "\x02"
_SPACE = f" \n{_LINE}{_PARAGRAPH}"
_GAP = re.compile(f"[{_SPACE}]+")
_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
_WRITER = BBCodeWriter(Labels())


@dataclass
class Transcript:
    text: str = ""
    had_signature: bool = False
    # One came without its body, since a browser copies only what it shows.
    had_closed_spoiler: bool = False
    # Whether the HTML said anything that its plain text doesn't.
    has_markup: bool = False


@dataclass(frozen=True)
class _Place:
    """What an element inherits."""

    marks: frozenset[str] = frozenset()
    keeps_line_breaks: bool = False
    # In a spoiler or in hidden text, where it is no news that something is out of sight.
    is_folded: bool = False
    caption: Element | None = None


def transcribe(element: Element) -> Transcript:
    scribe = _Scribe()
    text = _GAP.sub(_closed_up, scribe.contents(element, _Place()))
    return replace(scribe.transcript, text=text.strip())


def _closed_up(gap: re.Match[str]) -> str:
    least = 2 if _PARAGRAPH in gap[0] else 1 if _LINE in gap[0] else 0
    return "\n" * min(max(gap[0].count("\n"), least), 2) or " "


class _Scribe:
    def __init__(self) -> None:
        self.transcript = Transcript()

    def contents(self, element: Element, place: _Place) -> str:
        pieces = [
            _text(child, place) if isinstance(child, str) else self._element(child, place)
            for child in element.children
        ]
        return "".join(pieces)

    def _element(self, element: Element, place: _Place) -> str:
        if element.is_any(*looks.SIGNATURES):
            self.transcript.had_signature = True
            return ""
        if element is place.caption or element.is_any(*looks.NO_PART_OF_THE_TEXT):
            return ""
        if looks.is_hidden_text(element) or (looks.is_invisible(element) and not place.is_folded):
            inside = self._inside_box(element, replace(place, is_folded=True))
            return inside and self._block("hide", inside)
        if element.is_any(*looks.SPOILERS):
            return self._spoiler(element, place)
        if element.is_any(*looks.QUOTES):
            inside = self._inside_box(element, place)
            return inside and self._block("quote", inside, looks.quoted_author(element))
        if code := _code_in(element):
            verbatim = _Scribe().contents(code, _Place(keeps_line_breaks=True))
            return self._block("code", verbatim)
        return self._plain(element, place)

    def _plain(self, element: Element, place: _Place) -> str:
        match element.tag:
            case "br":
                return "\n"
            case "hr":
                return f"{_LINE}[hr]{_LINE}"
            case "img":
                return self._image(element)
        inside = self._formatted(element, place)
        match element.tag:
            case "ul" | "ol" if "[*]" in inside:
                numbering = "=1" if element.tag == "ol" else ""
                self.transcript.has_markup = True
                return f"{_LINE}[list{numbering}]{_LINE}{inside}[/list]{_LINE}"
            case "li" if inside.strip(_SPACE):
                return f"{_LINE}[*]{inside.strip(_SPACE)}{_LINE}"
            case "table" | "tr":
                return self._block(element.tag, inside)
            case "td" | "th":
                return _WRITER.element(element.tag, inside.strip(_SPACE))
        if element.is_any("p", *looks.HEADINGS):
            return _PARAGRAPH + inside + _PARAGRAPH
        is_line = element.is_any(*looks.LINES) or element.style.get("display") == "block"
        return _LINE + inside + _LINE if is_line else inside

    def _formatted(self, element: Element, place: _Place) -> str:
        marks = [mark for mark in looks.marks_of(element) if mark.name not in place.marks]
        if marks or looks.keeps_line_breaks(element):
            place = replace(
                place,
                marks=place.marks.union(mark.name for mark in marks if mark.name != "color"),
                keeps_line_breaks=place.keeps_line_breaks or looks.keeps_line_breaks(element),
            )
        inside = self.contents(element, place)
        for mark in reversed(marks):
            inside = self._marked(inside, mark)
        return inside

    def _marked(self, text: str, mark: Mark) -> str:
        words = text.strip(_SPACE)
        if not words or words == mark.value:
            return text
        self.transcript.has_markup = True
        before, _words, after = text.partition(words)
        return before + _WRITER.element(mark.name, words, mark.value) + after

    def _spoiler(self, box: Element, place: _Place) -> str:
        title = looks.spoiler_title(box)
        inside = self._inside_box(box, replace(place, is_folded=True))
        self.transcript.had_closed_spoiler |= not inside
        return self._block("spoiler", inside, title)

    def _inside_box(self, box: Element, place: _Place) -> str:
        """Boards wrap a box's body in a <blockquote>, which is then no quotation of its own."""
        is_wrapper = not box.is_any("blockquote", "details")
        wrapped = [each for each in box.elements if each.tag == "blockquote"]
        body = wrapped[0] if is_wrapper and len(wrapped) == 1 else None
        place = replace(place, caption=looks.caption_of(box))
        unwrapped = [
            Element("div", children=body.children) if body and child is body else child
            for child in box.children
        ]
        return self.contents(Element("div", children=unwrapped), place).strip(_SPACE)

    def _block(self, name: str, inside: str, title: str = "") -> str:
        self.transcript.has_markup = True
        value = _WRITER.quoted(_NOT_TEXT.sub("", title))
        return _LINE + _WRITER.element(name, inside.strip(_SPACE), value) + _LINE

    def _image(self, image: Element) -> str:
        source = image.get("src")
        address = values.address(source) if "://" in source else None
        if image.is_any(*looks.SMILEYS) or not address:
            return _text(image.get("alt"), _Place())
        self.transcript.has_markup = True
        return _WRITER.element("img", address)


def _code_in(element: Element) -> Element | None:
    if element.is_any(*looks.CODE_BOXES):
        return element.find("code", "pre")
    # A bare <pre> may be a whole text file, whose tags are meant.
    match element.tag, element.children:
        case "pre", [Element(tag="code") as code]:
            return code
    return None


def _text(text: str, place: _Place) -> str:
    text = _NOT_TEXT.sub("", text).replace("\t", " ").replace("\xa0", " ")
    return text if place.keeps_line_breaks else text.replace("\n", " ")
