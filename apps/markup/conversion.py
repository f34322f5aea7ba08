from collections.abc import Callable
from functools import partial

from apps.markup.dialects import DIALECTS
from apps.markup.parser import parse
from apps.markup.splitting import Splitter
from apps.markup.tree import Box, Kind
from apps.markup.writers.base import Labels, Writer
from apps.markup.writers.bbcode import BBCodeWriter
from apps.markup.writers.boards import BOARDS, BoardWriter
from apps.markup.writers.discord import DiscordWriter
from apps.markup.writers.html import HtmlWriter, XhtmlWriter
from apps.markup.writers.markdown import DiscourseWriter, MarkdownWriter
from apps.markup.writers.text import TelegramWriter, TextWriter

ENGLISH = Labels()

WRITERS: dict[str, Callable[[Labels], Writer]] = {
    "html": HtmlWriter,
    "xhtml": XhtmlWriter,
    "text": TextWriter,
    "markdown": MarkdownWriter,
    "bbcode": BBCodeWriter,
    "discourse": DiscourseWriter,
    "discord": DiscordWriter,
    "telegram": TelegramWriter,
    **{key: partial(BoardWriter, board) for key, board in BOARDS.items()},
}


def convert(source: str, to: str = "html", *, labels: Labels = ENGLISH) -> str:
    """The BBCode `source`, without its hidden parts, in the format `to`."""
    return _writer(to, labels).write(parse(source))


def html_and_text(source: str, *, labels: Labels = ENGLISH) -> tuple[str, str]:
    """Both from one parse. The `labels` are for the HTML."""
    blocks = parse(source)
    return HtmlWriter(labels).write(blocks), TextWriter(ENGLISH).write(blocks)


def split(source: str, to: str, *, limit: int | None = None, labels: Labels = ENGLISH) -> list[str]:
    """The converted text in parts that each fit `limit` (by default the target's own)."""
    writer = _writer(to, labels)
    dialect = DIALECTS.get(to)
    if limit is None and dialect:
        limit = dialect.limit
    blocks = parse(source)
    if limit is None:
        return [whole] if (whole := writer.write(blocks)) else []
    return Splitter(writer, limit, dialect.measure if dialect else len).split(blocks)


def quote(source: str, author: str) -> str:
    """`source` as a quotation. Its open tags are closed, so they can't swallow the reply."""
    quotation = Box(Kind.QUOTE, " ".join(author.split()), parse(source))
    return BBCodeWriter(ENGLISH).write([quotation]) + "\n"


def _writer(to: str, labels: Labels) -> Writer:
    if to not in WRITERS:
        raise ValueError(f"Unknown format {to!r}. The formats are: {', '.join(WRITERS)}.")
    return WRITERS[to](labels)
