"""Our own normal form of BBCode: lower case, every tag closed, nothing crossed."""

import re
from itertools import pairwise

from apps.markup.tokens import ATTRIBUTE, TAG_NAMES
from apps.markup.tree import Block, Box, Mark, Paragraph, Run
from apps.markup.verbatim import FIRST_PASS_TAG, FLAGS, HIDING_NAMES, disarmed, literal
from apps.markup.writers.base import Writer, tagged


def tag_starts(names: str) -> re.Pattern[str]:
    """Finds what would begin one of these tags, but not "[i miei dadi]"."""
    return re.compile(rf"\[/?(?:{names})(?: *+(?:/?\]|=)|{ATTRIBUTE})", FLAGS)


_TAG_START = tag_starts(f"{TAG_NAMES}|code|noparse|{HIDING_NAMES}")
_ENDS_A_VALUE = re.compile(rf'"(?= *+\]|{ATTRIBUTE})', FLAGS)


class BBCodeWriter(Writer):
    rule = "[hr]"

    def blocks(self, blocks: list[Block]) -> str:
        pieces = [self.block(block) for block in blocks[:1]]
        for before, block in pairwise(blocks):
            in_prose = isinstance(before, Paragraph) and isinstance(block, Paragraph)
            pieces += "\n\n" if in_prose else "\n", self.block(block)
        return "".join(pieces)

    def paragraph(self, runs: list[Run]) -> str:
        return tagged(runs, self.mark, self.run)

    def run(self, run: Run) -> str:
        return self.element("img", run.text) if run.is_image else self.escaped(run.text)

    def escaped(self, text: str) -> str:
        return _TAG_START.sub(lambda tag: literal(tag[0]), text)

    def mark(self, mark: Mark) -> tuple[str, str]:
        return self.tags(*mark)

    def tags(self, name: str, value: str = "") -> tuple[str, str]:
        return f"[{name}={value}]" if value else f"[{name}]", f"[/{name}]"

    def element(self, name: str, content: str, value: str = "") -> str:
        opening, closing = self.tags(name, value)
        return opening + content + closing

    def quoted(self, value: str) -> str:
        safe = FIRST_PASS_TAG.sub(disarmed, _ENDS_A_VALUE.sub("”", value))
        return safe and f'"{safe}"'

    def code(self, text: str) -> str:
        return self.element("code", text)

    def quote(self, box: Box) -> str:
        return self.element("quote", self.blocks(box.children), self.quoted(box.value))

    def spoiler(self, box: Box) -> str:
        return self.element("spoiler", self.blocks(box.children), self.quoted(box.value))

    def aligned(self, box: Box) -> str:
        return self.element("align", self.blocks(box.children), box.value)

    def items(self, box: Box) -> str:
        items = "".join(f"[*]{self.blocks(item.children)}\n" for item in box.boxes)
        start = "" if box.first_number == 1 else f" start={box.first_number}"
        return self.element("list", "\n" + items, box.value + start)

    def table(self, box: Box) -> str:
        rows = (self.element("tr", "".join(map(self.cell, row.boxes))) + "\n" for row in box.boxes)
        return self.element("table", "\n" + "".join(rows))

    def cell(self, cell: Box) -> str:
        return self.element(cell.value, self.blocks(cell.children))
