"""What each tag stands for, and how its value is read."""

from collections.abc import Callable

from apps.markup import values
from apps.markup.colours import colour
from apps.markup.tree import Kind

_Reader = Callable[[str], str | None]


def _always(value: str) -> _Reader:
    """The reader for a tag that takes no value: "[b=3]" is somebody's game data."""
    return lambda given: None if given else value


SYNONYMS = {"strike": "s", "colour": "color", "details": "spoiler"}
# The size of each, in percent.
HEADINGS = {"h1": "180", "h2": "150", "h3": "120", "h4": "100", "h5": "100", "h6": "100"}
# With no closing tag anywhere in the post, these are words in brackets: "[OOC] Back on Monday".
ONLY_IN_PAIRS = {"ooc", "details", "sub", "sup", *HEADINGS}
MARKS: dict[str, _Reader] = {
    **dict.fromkeys(("b", "i", "u", "s", "sub", "sup"), _always("")),
    "color": colour,
    "size": values.size,
    "font": values.font,
    "url": values.address,
}
BOXES: dict[str, tuple[Kind, _Reader]] = {
    "quote": (Kind.QUOTE, values.author),
    "spoiler": (Kind.SPOILER, str),
    "ooc": (Kind.SPOILER, lambda title: title or "OOC"),
    "align": (Kind.ALIGN, values.alignment),
    **{side: (Kind.ALIGN, _always(side)) for side in ("left", "center", "right", "justify")},
    "list": (Kind.LIST, values.numbering),
    "ul": (Kind.LIST, _always("")),
    "ol": (Kind.LIST, _always("1")),
    "*": (Kind.ITEM, _always("")),
    "li": (Kind.ITEM, _always("")),
    "table": (Kind.TABLE, lambda _layout: ""),
    "tr": (Kind.ROW, _always("")),
    "td": (Kind.CELL, lambda _layout: "td"),
    "th": (Kind.CELL, lambda _layout: "th"),
}
PARENTS = {Kind.ITEM: (Kind.LIST,), Kind.ROW: (Kind.TABLE,), Kind.CELL: (Kind.ROW, Kind.TABLE)}
ONLY_CHILD = {Kind.LIST: Kind.ITEM, Kind.TABLE: Kind.ROW, Kind.ROW: Kind.CELL}
