"""A fight as a file to keep."""

from collections.abc import Callable
from dataclasses import dataclass

from apps.archive.downloads import books, texts
from apps.archive.tale import Tale


@dataclass(frozen=True)
class Format:
    extension: str
    content_type: str
    write: Callable[[Tale], str | bytes]


FORMATS = {
    "html": Format("html", "text/html; charset=utf-8", books.as_html),
    "epub": Format("epub", "application/epub+zip", books.as_epub),
    "markdown": Format("md", "text/markdown; charset=utf-8", texts.as_markdown),
    "bbcode": Format("txt", "text/plain; charset=utf-8", texts.as_bbcode),
    "json": Format("json", "application/json", texts.as_json),
}
