"""HTML to a tree of elements, in linear time however it is nested or broken."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from html.parser import HTMLParser

MAX_DEPTH = 150
"""Elements nest no deeper, so whatever reads them may recurse."""
MAX_ELEMENTS = 50_000

_EMPTY = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "wbr"}
# A start tag ends these, where their end tags were left out.
_ENDS = {
    **{tag: {"p"} for tag in ("p", "div", "blockquote", "ul", "ol", "dl", "table", "pre", "hr")},
    **{tag: {"p", "dt", "dd"} for tag in ("dt", "dd")},
    **{tag: {"p", "td", "th"} for tag in ("td", "th")},
    "tr": {"p", "td", "th", "tr"},
    "li": {"p", "li"},
    "option": {"option"},
}


class TooComplexError(ValueError):
    pass


@dataclass(eq=False)
class Element:
    """A selector is a tag or a `.class`, or several with spaces between, each within the last."""

    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element | str"] = field(default_factory=list)

    @cached_property
    def names(self) -> frozenset[str]:
        """The selectors that it answers to."""
        return frozenset([self.tag, *(f".{name}" for name in self.get("class").split())])

    @cached_property
    def style(self) -> dict[str, str]:
        rules = (rule.partition(":") for rule in self.get("style").lower().split(";"))
        return {name.strip(): value.strip() for name, _colon, value in rules}

    @property
    def elements(self) -> list["Element"]:
        return [child for child in self.children if isinstance(child, Element)]

    @property
    def text(self) -> str:
        """On one line."""
        return " ".join("".join(self._texts()).split())

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")

    def is_any(self, *names: str) -> bool:
        return not self.names.isdisjoint(names)

    def find_all(self, selector: str) -> Iterator["Element"]:
        """The outermost that match."""
        name, _space, within = selector.partition(" ")
        for child in self.elements:
            if name not in child.names:
                yield from child.find_all(selector)
            elif within:
                yield from child.find_all(within)
            else:
                yield child

    def find(self, *selectors: str) -> "Element | None":
        """By the first selector that matches anything."""
        return next((found for each in selectors for found in self.find_all(each)), None)

    def _texts(self) -> Iterator[str]:
        for child in self.children:
            yield from [child] if isinstance(child, str) else child._texts()


def parse_html(html: str) -> Element:
    builder = _Builder()
    # The last tag flushes the text. `close` would too, but is quadratic in unfinished tags.
    builder.feed(html + "<wbr>")
    return builder.open[0]


class _Builder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [Element("")]
        self._count = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        while self.open[-1].tag in _ENDS.get(tag, ()):
            self.open.pop()
        element = Element(tag, {name: value or "" for name, value in attrs})
        self.open[-1].children.append(element)
        if tag not in _EMPTY:
            self.open.append(element)
        self._count += 1
        if len(self.open) > MAX_DEPTH or self._count > MAX_ELEMENTS:
            raise TooComplexError

    def handle_endtag(self, tag: str) -> None:
        for depth in range(len(self.open) - 1, 0, -1):
            if self.open[depth].tag == tag:
                del self.open[depth:]
                return

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)

    def parse_marked_section(self, i: int, report: int = 1) -> int:
        """As a browser does. The standard library raises an error on `<![anything`."""
        return self.parse_bogus_comment(i)
