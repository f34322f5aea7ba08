"""Discord's Markdown: no tables, and neither quotes nor spoilers nest."""

import re
from collections.abc import Iterable

from apps.markup.links import link_of, with_addresses_shown, with_bare_links, with_images_as_text
from apps.markup.tree import Box, Mark, Run, keeping, nested
from apps.markup.verbatim import WORD_JOINER
from apps.markup.writers.base import Writer, prefixed
from apps.markup.writers.markdown import MarkdownWriter, emphasised, without_mentions

_EMPHASIS = {"b": "**", "i": "*", "u": "__", "s": "~~"}
_PINGS_IN_ADDRESS = re.compile("@(?=everyone|here)")


class DiscordWriter(MarkdownWriter):
    rule = Writer.rule
    marks = frozenset(_EMPHASIS)
    line_end = "\n"

    _in_quote = False
    _in_spoiler = False

    def inline(self, runs: Iterable[Run]) -> str:
        shown = keeping(self.marks, with_images_as_text(with_addresses_shown(list(runs))))
        # An address stays bare: a backslash or an asterisk would become part of it.
        return self.nodes(nested(map(_bare_if_link, with_bare_links(shown))))

    def emphasis(self, mark: Mark, text: str, neighbours: str) -> str:
        stars = _EMPHASIS[mark.name]
        apart = WORD_JOINER if "*" in neighbours else ""  # Or two runs of asterisks would merge.
        return emphasised(text, stars, stars) + apart

    def escaped(self, text: str) -> str:
        return without_mentions(super().escaped(text))

    def link(self, label: str, address: str) -> str:
        return "<" + _PINGS_IN_ADDRESS.sub("%40", address) + ">"

    def code(self, text: str) -> str:
        text = without_mentions(re.sub(r"([`|])(?=\1)", rf"\1{WORD_JOINER}", text))
        return f"```\n{text}\n```"

    def quote(self, box: Box) -> str:
        was_in_quote, self._in_quote = self._in_quote, True
        content = self.titled(box.value and box.value + ":", box)
        self._in_quote = was_in_quote
        return content if was_in_quote or self._in_spoiler else prefixed(content, "> ")

    def spoiler(self, box: Box) -> str:
        was_in_spoiler, self._in_spoiler = self._in_spoiler, True
        content = self.blocks(box.children)
        self._in_spoiler = was_in_spoiler
        if content and not was_in_spoiler:
            content = f"||{content}||"
        return "\n".join(filter(None, (self.title(box.value), content)))

    def table(self, box: Box) -> str:
        return Writer.table(self, box)


def _bare_if_link(run: Run) -> Run:
    return Run(run.text, run.marks[:1]) if link_of(run) else run
